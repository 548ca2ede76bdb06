"""What the bot's comment remembers for it where there is no database."""

from dataclasses import replace

from pydantic import BaseModel, ConfigDict, ValidationError

from signatures import COMMENT, Phrases
from workers.analysis import withdrawn_in
from workers.issue.decide import decide, write_blocked_reason
from workers.issue.plan import Plan, Write
from workers.issue.state import IssueState
from workers.issue.unrecorded import cites_runs
from workers.said import DIAGNOSIS, marker

_START, _END = "<!-- knownfail-state ", " -->"


class Carried(BaseModel):
    """Comments already posted hold this, so keys may be added but never renamed."""

    model_config = ConfigDict(frozen=True)

    asked: bool = False
    muted_by: str = ""
    withdrawn: tuple[str, ...] = ()
    taken_down: tuple[int, ...] = ()  # the ids of the comments whose place it took

    @property
    def orders(self) -> tuple[str, ...]:
        """What must not be forgotten, even if that takes a comment of its own."""
        return (self.muted_by, *self.withdrawn) if self.muted_by or self.withdrawn else ()

    def paragraph(self, say: Phrases) -> str:
        if self == Carried():
            return ""
        shown = [say("carries_mute") if self.muted_by else "", say("carries_not") if self.withdrawn else ""]
        hidden = _START + self.model_dump_json(exclude_defaults=True).replace("--", "-\\u002d") + _END
        return f"{hidden}\n{say('space').join(filter(None, shown))}".strip()


def decide_and_carry(state: IssueState) -> Plan:
    """The service's plan, with what commands have ordered written into the comment."""
    own, say = state.comment, Phrases(COMMENT, state.diagnosis.language)
    plan = replace(decide(state), given=())  # the next run could not tell which advice a reply follows
    if plan.wait_until or write_blocked_reason(state):
        return plan
    is_deleted = DIAGNOSIS in plan.deletions
    carried = Carried(
        asked=state.instructions.asked,
        muted_by=state.instructions.muted_by,
        withdrawn=tuple(sorted(withdrawn_in(state.verdicts))),
        taken_down=(*own.taken_down, own.id) if is_deleted and own.id else own.taken_down,
    )
    kept = None if is_deleted else own.body
    write = plan.diagnosis_write
    # One that only ever carried has no diagnosis to withdraw, and a break stays true when its runs are out of reach.
    outlasts_runs = kept and cites_runs(kept) and state.diagnosis.findings and not (state.breaks or carried.withdrawn)
    if write and not plan.comment and kept and (outlasts_runs or not _split(kept)[0]):
        write = replace(write, body=kept)
    if not write and carried.orders != carried_in(kept or "").orders and not own.was_deleted(state.now):
        write = Write(DIAGNOSIS, kept, own.said) if kept else Write(DIAGNOSIS, "")
    if not write:
        return plan
    write = replace(write, body=with_carried(write.body, carried, say))
    outcome = "unchanged" if plan.outcome == "edited" and own.reads(write.body) else plan.outcome
    return replace(plan, outcome=outcome, writes=(write, *(w for w in plan.writes if w.purpose != DIAGNOSIS)))


def carried_in(body: str) -> Carried:
    """Only the paragraph above the footer counts: higher up, a quoted log could imitate one."""
    first_line = _split(body)[1].partition("\n")[0]
    try:
        return Carried.model_validate_json(first_line.removeprefix(_START).removesuffix(_END))
    except ValidationError:
        return Carried()


def with_carried(body: str, carried: Carried, say: Phrases) -> str:
    above, _, footer = _split(body) if body else ([], "", say("footer"))
    text = "\n\n".join(filter(None, [*above, carried.paragraph(say), footer]))
    return f"{marker(DIAGNOSIS)}\n{text}"


def _split(body: str) -> tuple[list[str], str, str]:
    """A comment's own paragraphs, the one that carries, and the footer."""
    *above, footer = body.replace("\r\n", "\n").partition("\n")[2].strip().split("\n\n")
    carrying = above.pop() if above and above[-1].startswith(_START) else ""
    return above, carrying, footer
