"""The one short second comment that tells of a fix, since an edit notifies nobody. No I/O.

The diagnosis ends with an invisible note of the errors that await a fix. A record could not stand in for that: after a
lost answer it doesn't tell which attempt GitHub took, and after a restore or in the Action there is none.
"""

import re
from dataclasses import replace
from datetime import timedelta

from workers.comment.fixes import fix_sentences
from workers.comment.model import Composed
from workers.issue.plan import Plan, Write
from workers.issue.state import IssueState
from workers.said import DIAGNOSIS, FIXED, marker
from workers.thread import digest

TOLD_WITHIN = timedelta(days=60)  # of the issue's opening
_AWAITING = re.compile(r"\n<!-- knownfail-awaits ([0-9a-f ]+) -->\s*\Z")  # higher up, a quoted log could imitate one


def with_awaited_fixes(comment: Composed, state: IssueState) -> str:
    """The comment's body, with its note."""
    unfixed = [_digest_of(state, index) for index in comment.findings if index not in comment.fixes]
    return f"{comment.body}\n<!-- knownfail-awaits {' '.join(unfixed)} -->" if unfixed else comment.body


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
    note = _AWAITING.search(state.comment.body or "")
    awaiting = note[1].split() if note else []
    for index, fix in comment.fixes.items():
        # A record with no comment is a promise that a crash left unkept.
        if own or _digest_of(state, index) in awaiting:
            write = Write(FIXED, f"{marker(FIXED)}\n{fix_sentences(fix, state.diagnosis.language)}")
            return replace(plan, promised=(*plan.promised, FIXED), writes=(*plan.writes, write))
    return plan


def _digest_of(state: IssueState, index: int) -> str:
    return digest(state.diagnosis.findings[index].failure.root.text)
