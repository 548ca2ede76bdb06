"""Takes a reply's words out of the signatures that were drafted from it, once it no longer says them."""

from collections.abc import Iterable, Sequence

from signatures import mask
from workers import teaching
from workers.deliveries import CAUGHT_UP
from workers.issue.closing import answer_in
from workers.issue.quotes import reply_holds
from workers.issue_context import IssueContext
from workers.job_context import JobContext
from workers.store import past_threads
from workers.store.drafts import QUOTED, drafted_fixes, forget_fix
from workers.store.tables import SignatureChange
from workers.teaching.drafts import fill_in
from workers.thread import Comment


def update_drafts(issue: IssueContext) -> None:
    """A draft that loses its fix gets the answer that the thread gives now, if any."""
    job, comments = issue.job, issue.thread.comments
    if not any(delivery.action in ("edited", "deleted", CAUGHT_UP) for delivery in job.deliveries):
        return
    for change in forget_unsaid_fixes(job, comments):
        fix = answer_in(job, comments)
        teacher = teaching.Teacher(job.repository, issue.analyzer().catalog, change.who, change.issue_number)
        with job.write() as session:
            fill_in(session, teacher, change.signature_id, {"fix": fix})


def forget_unsaid_fixes(job: JobContext, comments: Sequence[Comment]) -> list[SignatureChange]:
    """Those that came from the job's issue, and that none of these comments holds. Gives the changes that set them."""
    repository, number = job.repository, job.row.number
    with job.read() as session:
        drafted = drafted_fixes(session, repository.id, number)
        remembered = past_threads.replies_in(session, repository.id, [number]).values()
    forgotten = []
    for change, fix in drafted:
        # Only 0.1.0 left a reply's words unmarked. Any others are a maintainer's own.
        was_said = change.action == QUOTED or _is_in(fix, remembered, repository.name)
        if was_said and not _is_in(fix, (mask(each.body) for each in reversed(comments)), repository.name):
            with job.write() as session:
                forget_fix(session, repository.id, change.signature_id, fix)
            forgotten.append(change)
    return forgotten


def _is_in(fix: str, replies: Iterable[str], repository: str) -> bool:
    return any(reply_holds(reply, fix, repository) for reply in replies)
