"""The one short second comment that tells of a fix, since an edit notifies nobody. No I/O.

The diagnosis ends with an invisible note of the errors that await a fix. A record could not stand in for that: after a
lost answer it doesn't tell which attempt GitHub took, and after a restore or in the Action there is none.
"""

from dataclasses import replace
from datetime import timedelta

from workers.comment.fixes import fix_sentences
from workers.comment.model import Composed
from workers.issue.plan import Plan, Write
from workers.issue.state import IssueState
from workers.said import DIAGNOSIS, FIXED, awaiting_in, marker
from workers.thread import digest

TOLD_WITHIN = timedelta(days=60)  # of the issue's opening


def awaited_errors(state: IssueState, comment: Composed | None) -> list[str]:
    """The digests of those that the comment names, or ever named, with no fix. None stands for its withdrawal."""
    shown, fixed = (comment.findings, comment.fixes) if comment else ((), {})
    before, awaited = awaiting_in(state.comment.body or ""), []
    for index in range(len(state.diagnosis.findings)):
        if index not in fixed and (index in shown or _digest_of(state, index) in before):
            awaited.append(_digest_of(state, index))
    return awaited


def with_fix_notice(plan: Plan, state: IssueState, comment: Composed | None) -> Plan:
    """It is owed when the comment named a failure with no fix, and now names the fix."""
    thread, config = state.thread, state.config
    if not (comment and plan.diagnosis_write and state.comment.shown) or DIAGNOSIS in plan.deletions:
        return plan
    if not (config.comment_on.fix_landed and config.takes(thread.title, thread.author, thread.labels)):
        return plan
    if thread.closed_at or state.now - thread.created_at > TOLD_WITHIN:
        return plan
    own = state.comments.get(FIXED)
    if own and (own.id or own.taken_down):
        return plan
    awaiting = awaiting_in(state.comment.body or "")
    for index, fix in comment.fixes.items():
        # A record with no comment is a promise that a crash left unkept.
        if own or _digest_of(state, index) in awaiting:
            write = Write(FIXED, f"{marker(FIXED)}\n{fix_sentences(fix, state.diagnosis.language)}")
            return replace(plan, promised=(*plan.promised, FIXED), writes=(*plan.writes, write))
    return plan


def _digest_of(state: IssueState, index: int) -> str:
    return digest(state.diagnosis.findings[index].failure.root.text)
