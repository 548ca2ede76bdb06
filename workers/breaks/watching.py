"""Stores the runs of the default and release branches, with the failures in their logs."""

from dataclasses import replace
from fnmatch import fnmatchcase
from urllib.parse import quote

from signatures import Finding, Kind
from workers.breaks.logs import LOGS_AN_HOUR, analyzer_of, build_failures, read_logs
from workers.breaks.model import Cause, Run
from workers.github.compare import CompareAncestry
from workers.github.errors import Missing
from workers.github.runs import jobs_of, list_runs
from workers.job_context import JobContext
from workers.store import breaks
from workers.store.ci_tables import StoredRun

RUNS_LOOKED_BACK = 10
RUNS_LOOKED_ON = 30
# These build the branch's own commit. Any other event may build a stranger's code under the branch's name.
EVENTS = ("push", "schedule")
_FROM_OUTSIDE = (Kind.DOWNLOAD, Kind.CHECKSUM)
# Fewer than `is_of_the_machine` has: where CI passed before, a missing header or library is usually a commit's doing.
_OF_THE_RUNNER = (Kind.OUT_OF_MEMORY, Kind.RESOURCE_LIMIT, Kind.PERMISSION, Kind.COMPILER_CRASH, Kind.MISSING_PROGRAM)


class Watcher:
    def __init__(self, job: JobContext) -> None:
        self._job = job
        self._is_branch: dict[str, bool] = {}
        self._stored: set[tuple[int, int]] = set()

    def watches(self, run: Run) -> bool:
        is_own = run.event in EVENTS and run.head_repository_id == self._job.repository.id
        return is_own and (run.branch == self._job.repository.default_branch or self._is_release_branch(run.branch))

    def drop_other_branches(self) -> set[str]:
        """Those that were deleted or renamed, or that the config no longer names. No run would end their breaks."""
        job, default = self._job, self._job.repository.default_branch
        with job.read() as session:
            names = breaks.branches_of(session, job.repository.id) - {default}
            broken = {each.branch for _, each in breaks.open_breaks(session, [job.repository.id])}
        dropped = {
            name for name in names if not (self._is_release_branch(name) if name in broken else self._matches(name))
        }
        for name in sorted(dropped):
            to = default if not self._matches(name) and self._became(name, default) else None
            with job.write() as session:
                breaks.move_runs(session, job.repository.id, name, to)
        return {*dropped, default} if dropped else set()

    def _matches(self, name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in self._job.config.release_branches)

    def _is_release_branch(self, name: str) -> bool:
        if name not in self._is_branch and self._matches(name):
            # The run of a pushed tag gives the tag as its branch.
            self._is_branch[name] = bool(self._job.github.find(f"{self._job.path}/commits/heads/{quote(name)}"))
        return self._is_branch.get(name, False)

    def _became(self, old: str, new: str) -> bool:
        """Whether one branch's runs go on where the other's end."""
        job = self._job
        with job.read() as session:
            last = breaks.runs_on(session, job.repository.id, old)[0].run
            follows = all(row.id > last.id for row in breaks.runs_on(session, job.repository.id, new))
        return follows and bool(CompareAncestry(job.github.find, job.repository.name).descends(new, last.sha))

    def store(self, run: Run) -> None:
        """With the runs before it that were missed, back to the last that passed."""
        job = self._job
        if self._is_stored(run):
            return
        with job.read() as session:
            is_broken = any(each.branch == run.branch for _, each in breaks.open_breaks(session, [job.repository.id]))
        if is_broken or run.conclusion == "failure":
            for earlier in self._runs_before(run):
                self._store(earlier)
        self._store(run)  # last, since it marks all of this as done

    def store_between(self, red: Run, green: Run) -> None:
        """The first few runs after a failure, since one that was missed may hold the fix."""
        between = [each for each in reversed(self._listed_before(green, "completed", 100)) if each.id > red.id]
        for each in between[:RUNS_LOOKED_ON]:
            self._store(each)

    def _runs_before(self, run: Run) -> list[Run]:
        found = []
        for status, most in (("completed", RUNS_LOOKED_BACK), ("success", 1)):
            for each in self._listed_before(run, status, most):
                found.append(each)
                if each.conclusion == "success":
                    return found
        return found

    def _listed_before(self, run: Run, status: str, most: int) -> list[Run]:
        """Of its workflow, newest first."""
        job = self._job
        query = {"branch": run.branch, "event": run.event, "created": f"<={run.created_at:%Y-%m-%dT%H:%M:%SZ}"}
        listed = list_runs(job.github, job.repository.name, run.workflow_id, status=status, per_page=most, **query)
        return [each for each in listed if each.id < run.id and self.watches(each)]

    def _is_stored(self, run: Run) -> bool:
        with self._job.read() as session:
            row = session.get(StoredRun, run.id)
        is_whole = row is not None and row.run.attempt >= run.attempt and not row.pending
        return is_whole or (run.id, run.attempt) in self._stored

    def _store(self, run: Run) -> None:
        job, repository_id = self._job, self._job.repository.id
        if self._is_stored(run):
            return
        self._stored.add((run.id, run.attempt))
        try:
            results = jobs_of(job.github, job.repository.name, run.id, "all")
        except Missing:  # it was deleted
            return
        logs = read_logs(job, results, LOGS_AN_HOUR)
        causes = {excerpt: self._cause_of(excerpt) for its in logs.excerpts.values() for excerpt in its}
        with job.write() as session:
            ids = {excerpt: breaks.failure_id(session, repository_id, excerpt, causes[excerpt]) for excerpt in causes}
            jobs = []
            for result in results:
                failures = filter(None, (ids[excerpt] for excerpt in logs.excerpts.get(result.id, ())))
                jobs.append(replace(result, failures=tuple(dict.fromkeys(failures))))
            breaks.save_run(session, repository_id, run.branch, replace(run, jobs=tuple(jobs)), logs.pending)

    def _cause_of(self, excerpt: str) -> Cause | None:
        return next(map(cause_of, build_failures(analyzer_of(self._job), excerpt.encode())), None)


def cause_of(finding: Finding) -> Cause:
    """What a failure's kind alone tells. CI that installs what it lacked has fixed nothing for anyone else."""
    kind = finding.failure.root.kind
    if kind in _FROM_OUTSIDE:
        return "outside"
    is_not_installed = finding.environment.facts.get("owner") in ("system", "sdk") or kind is Kind.MISSING_PACKAGE
    return "runner" if kind in _OF_THE_RUNNER or is_not_installed else "commit"
