"""CI with no lasting database: each run of the Action works the breaks out again, from GitHub's list of runs."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import chain, islice

from workers.breaks.hits import earliest_report
from workers.breaks.model import Break
from workers.breaks.watching import Watcher
from workers.deliveries import BREAK_CHANGED, CAUGHT_UP
from workers.github.client import Json
from workers.github.errors import Refused
from workers.github.runs import open_pull_of, run_from
from workers.github.threads import issue_number_of
from workers.issue.unrecorded import cites_runs
from workers.issue_context import IssueContext
from workers.job_context import JobContext, Outcome
from workers.jobs.ci_run import read_branch
from workers.jobs.files import refresh_files
from workers.said import DIAGNOSIS, purpose_of
from workers.store import breaks, queue
from workers.store.tables import now

NEWS_FOR = timedelta(days=1)  # since the run that was to tell of it may have been cancelled
THREADS_READ = 30
_PAGES_READ = 5


def recall_breaks(issue: IssueContext) -> None:
    """Those of the default branch, for an issue that has a failure."""
    job = issue.job
    if job.config.comment_on.ci and issue.analyzer().diagnose(issue.paste.posts).findings:
        with suppress(Refused):  # the workflow grants no `actions: read`
            read_branch(job, job.repository.default_branch)


def run_ci(job: JobContext) -> Outcome:
    """Stands in for the CI job."""
    run = run_from(job.deliveries[0].facts["run"])
    refresh_files(job)
    if run.branch == job.repository.default_branch and Watcher(job).watches(run):
        read_branch(job, run.branch)
        return Outcome("done", f"{_tell_of_breaks(job)} threads are compared with the branch")
    number = open_pull_of(job.github, job.repository.name, run)
    if not number:
        return Outcome("ignored", "the run is not of the default branch, or an open pull request's newest commit")
    read_branch(job, job.github.get(f"{job.path}/pulls/{number}")["base"]["ref"])
    _wake(job, [number], ())
    return Outcome("done", f"#{number} is compared with its base")


def _tell_of_breaks(job: JobContext) -> int:
    """Nobody remembers which threads have a failure, so those that may are read again. Returns how many."""
    with job.read() as session:
        known = [each for row in breaks.failures(session, job.repository.id) for each in row.breaks]
    news = [each for each in known if (each.fixed or each.red).ended_at > now() - NEWS_FOR]
    numbers: set[int] = set()
    if ended := [each for each in news if each.fixed]:
        fixes = [each.fixed.path for each in known if each.fixed]
        for comment in _listed(job, "issues/comments", ended, sort="updated", direction="desc"):
            body = comment.get("body") or ""
            if purpose_of(body) == DIAGNOSIS and cites_runs(body) and not any(path in body for path in fixes):
                numbers.add(issue_number_of(comment))
    if begun := [each for each in news if each.is_open]:
        for issue in _listed(job, "issues", begun, state="open"):
            opened_at = datetime.fromisoformat(issue["created_at"])  # a later one's own run knew of the break
            is_timely = any(earliest_report(each) <= opened_at <= each.red.ended_at for each in begun)
            if is_timely and "pull_request" not in issue:
                numbers.add(issue["number"])
    newest = sorted(numbers)[-THREADS_READ:]
    _wake(job, newest, begun)
    return len(newest)


def _listed(job: JobContext, what: str, its: Sequence[Break], **query: object) -> Iterator[Json]:
    """What has changed since these breaks can first have been met."""
    since = min(map(earliest_report, its))
    pages = job.github.pages(f"{job.path}/{what}", since=f"{since:%Y-%m-%dT%H:%M:%SZ}", **query)
    return chain.from_iterable(islice(pages, _PAGES_READ))


def _wake(job: JobContext, numbers: Iterable[int], begun: Sequence[Break]) -> None:
    """As after missed deliveries, so that each looks whether someone has deleted the bot's comment."""
    with job.write() as session:
        for number in numbers:
            enqueue = partial(queue.enqueue, session, job.repository.id, "issue", number)
            enqueue(action=CAUGHT_UP, facts={"since": now().isoformat()})
            for each in begun:
                enqueue(action=BREAK_CHANGED, facts={"failure": each.failure_id})
