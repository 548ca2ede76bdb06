"""A repository's CI job: store its finished runs, work out the breaks, and wake the threads that they concern.

There is one for each repository, so runs never race. It writes nothing to GitHub.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from functools import cache, partial
from itertools import pairwise
from typing import cast

from signatures import GitHistory
from workers.breaks.history import with_history, with_release
from workers.breaks.logs import TRY_AGAIN_AFTER
from workers.breaks.model import REMEMBERED_FOR, Break, Cause, Run
from workers.breaks.timeline import breaks_in
from workers.breaks.watching import EVENTS, Watcher
from workers.deliveries import BREAK_CHANGED, CAUGHT_UP, RELEASED, Facts
from workers.github.errors import Refused
from workers.github.runs import list_runs, open_pull_of, run_from
from workers.job_context import JobContext, Outcome
from workers.jobs import mirror
from workers.jobs.files import refresh_files
from workers.mirrors import mirror_key
from workers.store import Session, breaks, queue
from workers.store.ci_tables import BranchFailure, StoredRun
from workers.store.sightings import failure_in
from workers.store.tables import now

LOOKS_BACK = timedelta(days=3)  # for a run that was missed, has a log to read, or may be a break's doing
RUNS_RECALLED = 30  # of each workflow, where there is no database
PULLS_LOOKED_UP = 50  # at a time


def run(job: JobContext) -> Outcome:
    is_released = any(delivery.action == RELEASED for delivery in job.deliveries)
    if is_released:
        _wake_for_release(job)
    try:
        branches = _store_runs(job)
        changed = _update_breaks(job, branches, is_released)
        _wake_failed_pulls(job)
    except Refused as error:
        if error.status not in (403, 404):
            raise
        return Outcome("silent", f"CI can't be watched; `knownfail doctor` names the missing permission: {error}")
    with job.write() as session:
        breaks.prune(session, job.repository.id, branches)
    return Outcome("done", "a break has changed" if changed else "no break has changed")


def read_branch(job: JobContext, branch: str) -> None:
    """Work out a branch's breaks from the last few runs of the workflows that have failed on it."""
    watcher = Watcher(job)
    for event in EVENTS:
        listed = partial(list_runs, job.github, job.repository.name, branch=branch, event=event, per_page=RUNS_RECALLED)
        for workflow_id in sorted({each.workflow_id for each in listed(status="failure")}):
            runs = list(filter(watcher.watches, listed(workflow_id, status="completed")))[::-1]
            for before, each in pairwise([*runs[:1], *runs]):  # a pass that follows a pass is no news
                if {before.conclusion, each.conclusion} != {"success"} or each is runs[-1]:
                    watcher.store(each)
    _update_breaks(job, {branch}, is_released=False)


def _store_runs(job: JobContext) -> set[str]:
    """Returns the branches whose runs may have changed."""
    since = now() - LOOKS_BACK
    runs = [run_from(delivery.facts["run"]) for delivery in job.deliveries if "run" in delivery.facts]
    with job.read() as session:
        runs += [row.run for row in breaks.pending_runs(session, job.repository.id, since) if row.run.jobs]
    if any(delivery.action == CAUGHT_UP for delivery in job.deliveries):
        created = f">={since:%Y-%m-%d}"
        runs += list_runs(job.github, job.repository.name, status="completed", created=created, per_page=100)
    if not runs:
        return set()
    refresh_files(job)
    watcher, branches = Watcher(job), set()
    for each in runs:
        if watcher.watches(each):
            watcher.store(each)
            branches.add(each.branch)
        elif each.event in ("pull_request", "push"):
            _store_run_of_pull(job, each)
    return branches and branches | watcher.drop_other_branches()


def _store_run_of_pull(job: JobContext, run: Run) -> None:
    """It costs no request: a failure waits for a break, and a success matters only after a failure."""
    with job.write() as session:
        earlier = breaks.runs_on(session, job.repository.id, run.head)
        known = session.get(StoredRun, run.id)  # under another name if its branch was watched until now
        if known and (known.branch != run.head or (known.run.conclusion and known.run.attempt >= run.attempt)):
            return
        has_failed = run.conclusion in ("failure", "timed_out")
        if has_failed or earlier:
            breaks.save_run(session, job.repository.id, run.head, run, pending=has_failed)
        _wake(session, job, {row.pull for row in earlier if row.pull}, BREAK_CHANGED)


def _breaks_on(job: JobContext, branches: set[str]) -> tuple[Sequence[BranchFailure], list[Break], dict[int, Run]]:
    """As the stored runs show them, with the stored failures and those runs by id."""
    with job.read() as session:
        failures = breaks.failures(session, job.repository.id)
        causes = {row.id: cast(Cause, row.cause) for row in failures}
        runs = [[row.run for row in breaks.runs_on(session, job.repository.id, name)] for name in branches if failures]
    found = [each for its in runs for each in breaks_in(its, causes, now())]
    return failures, found, {each.id: each for its in runs for each in its}


def _update_breaks(job: JobContext, branches: set[str], is_released: bool) -> bool:
    failures, found, runs = _breaks_on(job, branches)
    told = {_key(each) for row in failures for each in row.breaks}
    gaps = {(each.last_red.run_id, each.fixed.run_id) for each in found if each.fixed and _key(each) not in told}
    for red, green in sorted(gaps):
        Watcher(job).store_between(runs[red], runs[green])
    if gaps:
        failures, found, _ = _breaks_on(job, branches)
    any_changed = False
    with ExitStack() as stack:

        @cache
        def history() -> GitHistory | None:
            mirror.run(job)
            return stack.enter_context(job.service.mirrors.open(mirror_key(job.repository.id)))

        for row in failures:
            current = [each for each in row.breaks if each.branch not in branches]
            for broken in (each for each in found if each.failure_id == row.id):
                if known := next((each for each in row.breaks if _key(each) == _key(broken)), None):
                    current.append(replace(known, last_red=broken.last_red, run_ids=broken.run_ids))
                elif failure := failure_in(row.excerpt):
                    current.append(with_history(job, broken, failure, history() if broken.cause == "commit" else None))
            if is_released:
                current = [with_release(job, each, history()) if _awaits_release(each) else each for each in current]
            any_changed |= _save(job, row, sorted(current, key=lambda each: (each.red, each.branch)))
    return any_changed


def _key(broken: Break) -> object:
    """Equal for two accounts of a break that the same would be said of."""
    return broken.branch, broken.ends, broken.fixed and broken.last_red.sha


def _awaits_release(broken: Break) -> bool:
    is_recent = broken.last_red.ended_at > now() - REMEMBERED_FOR
    return bool(broken.fixed) and broken.cause == "commit" and not broken.fix_release and is_recent


def _save(job: JobContext, row: BranchFailure, current: Sequence[Break]) -> bool:
    """Threads are woken in the same transaction, so that a crash can't leave them untold."""

    def told(its: Sequence[Break]) -> Iterator[object]:
        return ((_key(each), each.fix_release) for each in its)

    if tuple(current) == row.breaks:
        return False
    is_news = set(told(current)) != set(told(row.breaks))
    with job.read() as session:
        numbers = breaks.threads_with(session, row) if is_news else set()
        if set(map(_key, current)) - set(map(_key, row.breaks)):
            numbers |= breaks.failed_pulls(session, job.repository.id, now() - LOOKS_BACK)
    with job.write() as session:
        breaks.save_breaks(session, row.id, current)
        _wake(session, job, numbers, BREAK_CHANGED, {"failure": row.id})
    if is_news:
        # A job that read the old breaks either still runs, or has stored its failures by now.
        with job.read() as session:
            late = breaks.being_read(session, job.repository.id) | breaks.threads_with(session, row)
        with job.write() as session:
            _wake(session, job, late - numbers, BREAK_CHANGED, {"failure": row.id})
    return is_news


def _wake_for_release(job: JobContext) -> None:
    with job.read() as session:
        numbers = breaks.awaiting_release(session, job.repository.id)
    if numbers:
        mirror.run(job)  # one that was fetched a moment ago would pass for fresh, and lack the tag
        with job.write() as session:
            _wake(session, job, numbers, RELEASED)


def _wake_failed_pulls(job: JobContext) -> None:
    """A pull request's run may end before the run that shows its base to be broken, so it waits for one."""
    repository = job.repository
    with job.read() as session:
        if not any(
            each.may_fail_pulls(now()) for row in breaks.failures(session, repository.id) for each in row.breaks
        ):
            return
        waiting = [row for row in breaks.pending_runs(session, repository.id, now() - LOOKS_BACK) if not row.run.jobs]
    if not job.config.comment_on.pull_requests:
        return
    if len(waiting) > PULLS_LOOKED_UP:
        job.again_at = now() + TRY_AGAIN_AFTER
    for row in waiting[:PULLS_LOOKED_UP]:
        number = open_pull_of(job.github, repository.name, row.run)
        with job.write() as session:
            breaks.note_pull(session, row.id, number)
            _wake(session, job, [number] if number else [], BREAK_CHANGED)


def _wake(session: Session, job: JobContext, numbers: Iterable[int], action: str, facts: Facts | None = None) -> None:
    for number in sorted(numbers):
        queue.enqueue(session, job.repository.id, "issue", number, action=action, facts=facts, background=True)
