"""Works a branch's breaks out from its runs. It is pure, so neither their order of arrival nor a repeat matters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from workers.breaks.model import Break, Build, Cause, JobResult, Run

JOB_AWAITED = timedelta(hours=6)  # the longest that GitHub lets one run

_Builds = list[tuple[Build, JobResult]]


@dataclass
class _Streak:
    """One job's builds that show one failure, with none that passes between them."""

    green: Build | None
    reds: list[Build] = field(default_factory=list)
    fixed: Build | None = None
    follows_flake: bool = False
    failed: list[Build] = field(default_factory=list)  # the reds, and those that failed in a way that may hide it
    is_nightly: bool = False  # no push runs the job
    is_gone: bool = False  # `fixed` is only the first pass of a workflow that no longer has the job

    @property
    def is_flaky(self) -> bool:
        first, last = self.reds[0], self.reds[-1]
        if self.fixed is None:
            return self.follows_flake and first.sha == last.sha
        # An old commit that fails when it is run again says nothing of the later ones, which had passed by then.
        is_old_news = self.failed_unchanged and self.fixed.ended_at < first.ended_at
        return self.fixed.sha == last.sha or is_old_news

    @property
    def failed_unchanged(self) -> bool:
        return self.green is not None and self.green.sha == self.reds[0].sha


def breaks_in(runs: Iterable[Run], causes: Mapping[int, Cause], now: datetime) -> list[Break]:
    """One branch's breaks, oldest first. `causes` has what each failure's kind alone tells."""
    newest = {run.id: run for run in sorted(runs, key=lambda run: run.attempt)}
    ordered = sorted(newest.values(), key=lambda run: (run.created_at, run.id))
    streaks: defaultdict[int, list[_Streak]] = defaultdict(list)
    by_job = _builds_by_job(ordered)
    by_id = {build.job_id: build for builds in by_job.values() for build, _ in builds}
    for builds in by_job.values():
        for failure_id in {id for _, job in builds for id in job.failures if id in causes}:
            for streak in _streaks(builds, failure_id):
                last = streak.reds[-1]
                streak.is_nightly = all(newest[build.run_id].event == "schedule" for build, _ in builds)
                if not streak.fixed and (without := _passed_without(last.job, newest[last.run_id], ordered)):
                    streak.fixed, streak.is_gone = by_id[without.jobs[0].id], True
                streaks[failure_id].append(streak)
    breaks = []
    for failure_id, its in streaks.items():
        for group in _overlapping(its, now):
            if not all(streak.is_gone for streak in group):  # or nobody knows what became of the failure
                breaks.append(_joined(group, failure_id, ordered[0].branch, causes[failure_id], now))
    return sorted(breaks, key=lambda each: (each.red, each.failure_id))


def _builds_by_job(runs: Sequence[Run]) -> dict[tuple[int, str], _Builds]:
    builds: defaultdict[tuple[int, str], _Builds] = defaultdict(list)
    places: dict[str, tuple[datetime, int]] = {}
    pushed: defaultdict[str, set[int]] = defaultdict(set)  # the workflows that each commit's push has started
    tip = ""
    for run in runs:
        if run.event == "push":
            if run.sha != tip and run.workflow_id in pushed[run.sha]:  # the branch was reset to it
                del places[run.sha], pushed[run.sha]
            pushed[tip := run.sha].add(run.workflow_id)
        place = places.setdefault(run.sha, (run.created_at, run.id))
        for job in run.jobs:
            builds[run.workflow_id, job.name].append(
                (Build(*place, job.ended_at, job.id, run.id, job.name, run.sha), job)
            )
    return {job: sorted(its, key=lambda pair: pair[0]) for job, its in builds.items()}


def _streaks(builds: _Builds, failure_id: int) -> Iterator[_Streak]:
    steps = {job.failed_step for _, job in builds if failure_id in job.failures}
    streak = _Streak(None)
    for build, job in builds:
        if failure_id in job.failures:
            streak.reds.append(build)
        elif _got_past(job, steps):
            streak.fixed = build
            if streak.reds:
                yield streak
            streak = _Streak(build, follows_flake=bool(streak.reds) and streak.is_flaky)
            continue
        if job.outcome == "failed":
            streak.failed.append(build)
    if streak.reds:
        yield streak


def _got_past(job: JobResult, steps: set[str]) -> bool:
    """Whether the job did the steps that the failure comes from. One that stopped earlier proves nothing."""
    if job.outcome == "passed":
        return steps.isdisjoint(job.skipped_steps)
    return job.outcome == "failed" and steps.issubset(job.passed_steps)


def _passed_without(name: str, red: Run, runs: Sequence[Run]) -> Run | None:
    """A job that was removed or renamed never passes again, and would keep its break open for ever."""
    names, first = {job.name for job in red.jobs}, None
    for run in runs[runs.index(red) + 1 :]:
        if (run.workflow_id, run.event) != (red.workflow_id, red.event):
            continue
        # A matrix that was skipped is listed as one job, under another name.
        hides_jobs = any(job.outcome == "none" and job.name not in names for job in run.jobs)
        if any(job.name == name for job in run.jobs):
            first = None
        elif run.conclusion == "success" and run.jobs and not hides_jobs:
            first = first or run
    return first


def _overlapping(streaks: Sequence[_Streak], now: datetime) -> Iterator[list[_Streak]]:
    """The jobs of a matrix, and other workflows, share a break. A flake takes no part in another job's."""
    yield from ([streak] for streak in streaks if streak.is_flaky)
    group: list[_Streak] = []
    for streak in sorted((each for each in streaks if not each.is_flaky), key=lambda each: each.reds[0]):
        fixed, begins = _fix_of(group, now), streak.reds[0].place
        if fixed and (fixed.place < begins or streak.green == fixed):
            yield group
            group = []
        group.append(streak)
    if group:
        yield group


def _fix_of(streaks: Sequence[_Streak], now: datetime) -> Build | None:
    """The first pass that no job contradicts. The others are awaited, but one may not run for weeks, or ever."""

    def agrees(streak: _Streak, fixed: Build) -> bool:
        if streak.fixed and streak.fixed.place <= fixed.place:
            return True
        has_had_its_say = streak.fixed or streak.is_nightly or now - fixed.ended_at > JOB_AWAITED
        return bool(has_had_its_say) and streak.failed[-1].place < fixed.place

    passes = sorted(streak.fixed for streak in streaks if streak.fixed)
    return next((fixed for fixed in passes if all(agrees(streak, fixed) for streak in streaks)), None)


def _joined(streaks: Sequence[_Streak], failure_id: int, branch: str, by_kind: Cause, now: datetime) -> Break:
    red = streaks[0].reds[0]
    first = [streak for streak in streaks if streak.reds[0].sha == red.sha]
    cause = by_kind
    fixed, last_red = _fix_of(streaks, now), max(streak.reds[-1] for streak in streaks)
    if streaks[0].is_flaky:
        is_an_outage = cause == "outside" and fixed and fixed.sha == last_red.sha  # which others met too
        cause = "outside" if is_an_outage else "flaky"
    elif cause == "commit" and any(streak.failed_unchanged or streak.follows_flake for streak in first):
        cause = "outside"
    ends = [build for streak in streaks for build in (streak.green, streak.reds[0], streak.reds[-1], streak.fixed)]
    return Break(
        failure_id=failure_id,
        branch=branch,
        cause=cause,
        green=max((streak.green for streak in first if streak.green), default=None),
        red=red,
        last_red=last_red,
        fixed=fixed,
        run_ids=tuple(sorted({build.run_id for build in ends if build})),
    )
