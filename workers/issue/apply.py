"""Carries a plan out, on GitHub and in the database. It decides nothing, and is safe to repeat."""

from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import quote

from workers.github.errors import Refused
from workers.issue import settle
from workers.issue.plan import Plan
from workers.issue.state import IssueState
from workers.issue_context import IssueContext
from workers.job_context import Later
from workers.said import DIAGNOSIS, Said
from workers.store import Session, advice, answers, command_runs, comments, past_threads, sightings
from workers.store.tables import Issue


def apply(issue: IssueContext, state: IssueState, plan: Plan) -> None:
    job = issue.job
    with job.write() as session:
        store_findings(session, issue.row, state)
        answers.note_advice(session, issue.row.id, plan.advice)
        issue.update(session, diagnosis=plan.comment.body if plan.comment else "")
        if plan.writes:
            past_threads.record_mentions(session, issue.row, _mentioned(state, plan) - {state.thread.number})
        if plan.drop_note:
            issue.update(session, note="", note_said=None)
        # If the job stops halfway, the next run could no longer tell that these are owed.
        for purpose in plan.promised:
            comments.update_record(session, issue.row.id, purpose)
        if DIAGNOSIS in plan.deletions and plan.outcome == "commented":
            issue.update(session, may_start=True)
    for comment_id in plan.duplicates:
        settle.delete(issue, comment_id)
    for purpose in plan.deletions:
        settle.take_down(issue, purpose)
    if plan.wait_until:
        raise Later(plan.wait_until, plan.reason)
    for write in plan.writes:
        settle.write(issue, write)
    if plan.given:
        with job.write() as session:
            advice.store_given(session, issue.row.id, plan.given)
    for name in plan.remove_labels:
        _label(issue, [name], added=False)
    if plan.add_labels:
        _label(issue, plan.add_labels, added=True)
    for comment_id, reaction in plan.reactions:
        with suppress(Refused):  # the command was deleted, or its writer blocks the bot's account
            job.send("POST", f"/issues/comments/{comment_id}/reactions", {"content": reaction})
        with job.write() as session:
            command_runs.note_reacted(session, comment_id)
    if state.owed:
        with job.write() as session:
            command_runs.note_answered(session, [owed.comment_id for owed in state.owed])


def store_findings(session: Session, row: Issue, state: IssueState) -> None:
    """Make an issue's stored failures those of the state."""
    findings = state.diagnosis.findings
    group_ids = [state.earlier[index].group_id for index in range(len(findings))]
    sightings.record_findings(session, row, findings, group_ids, state.paste.posts)


def _mentioned(state: IssueState, plan: Plan) -> set[int]:
    """The threads that the bot's comments will name or have quoted, once the plan is carried out."""
    said = {purpose: own.said for purpose, own in state.comments.items() if purpose not in plan.deletions}
    for write in plan.writes:
        said[write.purpose] = write.said.quoting_also(said.get(write.purpose, Said()))
    numbers: set[int] = set()
    for each in said.values():
        numbers.update(each.threads, (answer.number for answer in each.answers))
    return numbers


def _label(issue: IssueContext, names: Sequence[str], added: bool) -> None:
    """A label is recorded before it is written, so that its echo isn't taken for a maintainer's command."""

    def record(session: Session, done: bool = False) -> None:
        comments.record_labels(session, issue.row.id, names, added, done)

    path = f"/issues/{issue.thread.number}/labels"
    with suppress(Refused):  # a token without the right to label still comments
        if added:
            issue.job.send("POST", path, {"labels": list(names)}, first=record)
        else:
            issue.job.send("DELETE", f"{path}/{quote(names[0], safe='')}", first=record)
    with issue.job.write() as session:
        record(session, done=True)
