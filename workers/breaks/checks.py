"""Compares a pull request's failed jobs with the breaks of its base. Its logs are a stranger's, and open none."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain, islice

from signatures import Failure, mask
from workers.breaks.logs import FAILURES_A_LOG, PULL_LOGS_AN_HOUR, read_logs
from workers.breaks.model import Break, PullChecks, Run, failing_files, stem_of
from workers.github.client import Json
from workers.github.compare import CompareAncestry
from workers.github.runs import jobs_of, list_runs
from workers.job_context import JobContext
from workers.store import breaks
from workers.store.ci_tables import BranchFailure
from workers.store.sightings import failure_in
from workers.store.tables import now

RUNS_READ = 5  # of one commit, those that failed
FILES_LISTED = 300
BREAKS_SHOWN = 3
BREAKS_TRIED = 3  # of one failure, the newest
_EVENTS = ("pull_request", "push")


def checks_of(job: JobContext, pull: Json, asked: bool) -> tuple[PullChecks, list[str]]:
    """And the excerpts of the failures. No log is read unless the base has had a break, or someone asked."""
    name, head, base = job.repository.name, pull["head"]["sha"], pull["base"]["ref"]
    listed = [run for run in list_runs(job.github, name, head_sha=head, per_page=100) if run.event in _EVENTS]
    runs = list({(run.workflow_id, run.event): run for run in reversed(listed)}.values())
    if (
        runs and asked and runs[0].event == "pull_request"
    ):  # so that the end of its next run wakes it, even with no break
        with job.write() as session:
            breaks.save_run(session, job.repository.id, runs[0].head, runs[0], pending=False)
            breaks.note_pull(session, runs[0].id, pull["number"])
    failed = [run for run in runs if run.conclusion in ("failure", "timed_out")]
    if not failed:
        return PullChecks(
            head, base, finished=bool(runs) and all(run.conclusion not in ("", "cancelled") for run in runs)
        ), []
    with job.read() as session:
        known = [
            row for row in breaks.failures(session, job.repository.id) if any(b.branch == base for b in row.breaks)
        ]
    if not (asked or any(each.may_fail_pulls(now()) for row in known for each in row.breaks)):
        return PullChecks(head, base, finished=True, failed_jobs=len(failed)), []
    ancestry = CompareAncestry(job.github.find, name)
    shown: dict[Break, str] = {}  # with the branch's own error
    failing: defaultdict[Break, set[str]] = defaultdict(set)
    excerpts: list[str] = []
    failed_jobs, explained_jobs = len(failed[RUNS_READ:]), 0
    for run in failed[:RUNS_READ]:
        results = jobs_of(job.github, name, run.id, "latest")
        logs = read_logs(job, results, PULL_LOGS_AN_HOUR)
        failed_jobs += max(1, sum(result.outcome == "failed" for result in results))
        for its in logs.excerpts.values():
            found = [_break_of(excerpt, known, run, base, ancestry) for excerpt in its]
            for broken, ours, theirs in filter(None, found):
                shown[broken] = mask(theirs.root.text)
                failing[broken] |= failing_files(ours) | failing_files(theirs)
            explained_jobs += 0 < len(found) < FAILURES_A_LOG and all(found)  # or the log may hold more
            excerpts += its
        if logs.pending and not shown:
            return PullChecks(head, base), excerpts
    checks = PullChecks(
        head=head,
        base=base,
        finished=True,
        failed_jobs=failed_jobs,
        explained_jobs=explained_jobs,
        breaks=tuple(islice(shown.items(), BREAKS_SHOWN)),
        spares_failing_files=bool(shown) and _spares(job, pull["number"], failing.values()),
        is_running=not all(run.conclusion for run in runs),
    )
    return checks, excerpts


def _break_of(
    excerpt: str, known: Sequence[BranchFailure], run: Run, base: str, ancestry: CompareAncestry
) -> tuple[Break, Failure, Failure] | None:
    """With the failure as this log has it, and as the branch's own has it."""
    if not (ours := failure_in(excerpt)):
        return None
    for row in breaks.same_as(ours, known):
        its = [each for each in row.breaks if each.branch == base and each.cause != "flaky"]
        for broken in sorted(its, key=lambda each: each.red, reverse=True)[:BREAKS_TRIED]:
            if (theirs := failure_in(row.excerpt)) and _built_it(run, broken, ancestry):
                return broken, ours, theirs
    return None


def _built_it(run: Run, broken: Break, ancestry: CompareAncestry) -> bool:
    """Whether what the run built had the break, and not yet its fix."""
    fixed, began = broken.fixed, (broken.green or broken.red).pushed_at
    if fixed and broken.went_by_itself:
        return began <= run.created_at <= fixed.ended_at
    if fixed and ancestry.descends(run.sha, fixed.sha) is not False:
        return False
    ran_meanwhile = run.created_at >= began and not (fixed and run.created_at > fixed.pushed_at)
    if broken.cause != "commit":
        return ran_meanwhile
    # The run of a `pull_request` event builds a merge with the base as it then was.
    merged_it = run.event == "pull_request" and ran_meanwhile and run.created_at >= broken.red.pushed_at
    return merged_it or bool(ancestry.descends(run.sha, broken.red.sha))


def _spares(job: JobContext, number: int, failing: Collection[set[str]]) -> bool:
    """`failing` has each break's files."""
    files = list(islice(chain.from_iterable(job.github.pages(f"{job.path}/pulls/{number}/files")), FILES_LISTED))
    touched = {stem_of(file[key]) for file in files for key in ("filename", "previous_filename") if file.get(key)}
    return len(files) < FILES_LISTED and all(its and its.isdisjoint(touched) for its in failing)
