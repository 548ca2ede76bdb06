"""`/knownfail approve ID`: activate a signature as its approver saw it."""

from collections.abc import Iterator

from signatures import Signature
from workers import teaching
from workers.commands.context import Answer, CommandContext, Effect
from workers.commands.parser import own_words
from workers.said import QuotedAnswer, Said
from workers.store import Session, command_runs, past_threads, verdicts
from workers.store.drafts import DRAFTED
from workers.store.signatures import changes_of, taught

EXAMPLES_SHOWN = 5


def prepare(context: CommandContext) -> Effect:
    context.signature()
    issue, say, id, teacher = context.issue, context.say, context.id, context.teacher()

    def effect(session: Session) -> Answer:
        seen = command_runs.last_shown(session, issue.row.id, id)
        signature = teaching.current(session, teacher, id)
        if _changed_unseen(session, context, seen.get("revision")):
            return show(session, context, teacher, id, "changed_since") or Answer("", say.about("is_off", id))
        examples_from = (issue.thread.number, *seen.get("examples_from", ()))
        approved = teaching.approve(session, teacher, id, examples_from=examples_from)
        if not issue.thread.closed_at:
            issue.update(session, may_start=True)
        # All that was left to approve are examples that they haven't seen.
        unseen = approved.signature == signature and show(session, context, teacher, id, "to_approve")
        return unseen or Answer()

    return effect


def show(session: Session, context: CommandContext, teacher: teaching.Teacher, id: str, heading: str) -> Answer | None:
    """A reply with what `approve` would activate, if anything."""
    signature = teaching.current(session, teacher, id)
    proposed = verdicts.proposed_for(session, teacher.repository.id, id)
    examples = [(number, proposal.excerpt) for number, proposal in proposed.items()][:EXAMPLES_SHOWN]
    if not signature or (signature.state == "active" and not examples and heading == "to_approve"):
        return None
    row = taught(session, teacher.repository.id, id)
    seen = {"revision": row.revision if row else 0, "examples_from": [number for number, _ in examples]}
    said = Said(answers=tuple(_sources_of_fix(session, teacher.repository.id, signature)))
    return Answer("", context.say.proposal(heading, signature, examples), {id: seen}, said)


def _sources_of_fix(session: Session, repository_id: int, signature: Signature) -> Iterator[QuotedAnswer]:
    """The reply that the fix was drafted from, so that what shows the fix goes when that does."""
    fix = signature.fix
    if not (fix and isinstance(fix, str)):
        return
    changes = changes_of(session, repository_id, signature.id)
    for number in {change.issue_number for change in changes if change.action in DRAFTED and change.issue_number}:
        for anchor, reply in past_threads.replies_in(session, repository_id, [number]).items():
            if fix in own_words(reply):
                yield QuotedAnswer(number, anchor, fix)
                break


def _changed_unseen(session: Session, context: CommandContext, shown_revision: int | None) -> bool:
    """After it was shown on this issue, or after the command was written, other than by its writer from here."""
    assert context.comment
    # GitHub's time is cut to the second, so the delivery's is used where it is as good.
    written_at = context.comment.created_at.replace(microsecond=999_999)
    written_at = min(written_at, context.delivery.received_at) if context.delivery else written_at
    for change in changes_of(session, context.issue.job.repository.id, context.id):
        if (change.who, change.issue_number) == (context.who, context.issue.thread.number):
            continue
        if shown_revision is not None and change.revision > shown_revision:
            return True
        if change.at > written_at:
            # Missed commands run late, as after a restore, and then only the order of their writing tells.
            earlier = (
                None if context.delivery or change.action in DRAFTED else command_runs.command_behind(session, change)
            )
            if earlier is None or earlier > context.comment.id:
                return True
    return False
