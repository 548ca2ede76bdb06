"""Runs and breaks as plain values. Both are stored, so fields may be added but never renamed."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import PureWindowsPath
from typing import Literal

from signatures import Failure, Position

REMEMBERED_FOR = timedelta(days=90)  # as long as GitHub keeps a run
UNREBASED_FOR = timedelta(days=30)  # after a fix, in which a pull request may still lack it
ON_PULL_REQUESTS = ("reanalyze", "mute")  # the commands that work there

# outside: a download, or whatever made a commit fail that had passed. runner: CI's own machine, which says nothing of
# anyone else's. flaky: a commit that had failed passed.
Cause = Literal["commit", "outside", "runner", "flaky"]


@dataclass(frozen=True, slots=True)
class JobResult:
    """One attempt at one job."""

    id: int
    name: str
    outcome: Literal["passed", "failed", "none"]  # none: skipped or cancelled
    ended_at: datetime
    failed_step: str = ""
    passed_steps: tuple[str, ...] = ()  # kept only where the job failed
    skipped_steps: tuple[str, ...] = ()  # kept only where it passed
    failures: tuple[int, ...] = ()  # the ids of the build failures in its log


@dataclass(frozen=True, slots=True)
class Run:
    id: int
    workflow_id: int
    event: str
    branch: str
    sha: str
    created_at: datetime  # a re-run keeps it, so it gives the commit's place on the branch
    attempt: int = 1
    conclusion: str = ""
    head_repository_id: int = 0
    head_owner: str = ""
    jobs: tuple[JobResult, ...] = ()  # of every attempt

    @property
    def head(self) -> str:
        """As GitHub names a pull request's branch."""
        return f"{self.head_owner}:{self.branch}"


@dataclass(frozen=True, slots=True, order=True)
class Build:
    """One job at one commit. Builds sort by the commit's place on the branch, then by time."""

    pushed_at: datetime
    first_run: int  # at that commit; it orders pushes of the same second
    ended_at: datetime
    job_id: int
    run_id: int
    job: str
    sha: str

    @property
    def place(self) -> tuple[datetime, int]:
        return self.pushed_at, self.first_run

    @property
    def path(self) -> str:
        """Of its page, below the repository's."""
        return f"actions/runs/{self.run_id}/job/{self.job_id}"


@dataclass(frozen=True, slots=True)
class Change:
    """A commit, and the pull request that it came with."""

    sha: str
    pull: int | None = None

    @property
    def ref(self) -> str:
        return f"#{self.pull}" if self.pull else self.sha


@dataclass(frozen=True, slots=True)
class Span:
    """The changes between two builds."""

    changes: tuple[Change, ...] = ()  # one for each pull request; the likeliest first, where history ranked them
    likely: bool = False  # history singles the first one out
    why: tuple[str, str] = ("", "")  # it does; Markdown, in English and Chinese


@dataclass(frozen=True, slots=True)
class Break:
    """A stretch of one branch in which CI shows one failure."""

    failure_id: int
    branch: str
    cause: Cause
    green: Build | None  # the last that passed before
    red: Build  # the first that shows the failure
    last_red: Build
    fixed: Build | None = None  # the first that passes again
    run_ids: tuple[int, ...] = ()  # those that it is worked out from, which are kept
    # From the repository's history.
    broken_in: Span = field(default_factory=Span)
    fixed_in: Span = field(default_factory=Span)
    fixed_only_ci: bool = False  # those changes touch nothing but workflows, which helps nobody else
    is_not_in_code: bool = False  # it came with changes to workflows or docs alone, or went with one to docs
    changed_at: datetime | None = None  # when the first of the changes before it was committed
    last_release: str | None = None  # from before the break
    fix_release: str | None = None

    @property
    def is_open(self) -> bool:
        return self.fixed is None and self.cause != "flaky"

    @property
    def went_by_itself(self) -> bool:
        return self.fixed is not None and self.fixed.sha == self.last_red.sha

    @property
    def concerns_reporters(self) -> bool:
        return self.cause != "runner" and not self.fixed_only_ci

    def may_fail_pulls(self, now: datetime) -> bool:
        """Whether pull requests' logs are worth reading for it."""
        return self.cause != "flaky" and (not self.fixed or now - self.fixed.ended_at < UNREBASED_FOR)

    @property
    def ends(self) -> tuple[Cause, str | None, str, str | None]:
        """All that its history depends on."""
        return self.cause, self.green.sha if self.green else None, self.red.sha, self.fixed.sha if self.fixed else None

    @property
    def fix(self) -> str | None:
        """The change that fixed it, or else the first commit that is known to hold that."""
        if len(self.fixed_in.changes) == 1:
            return self.fixed_in.changes[0].ref
        return self.fixed.sha if self.fixed else None


@dataclass(frozen=True, slots=True)
class Hit:
    """A break whose failure an issue has."""

    broken: Break
    position: Position = "unknown"  # of what the reporter built
    reporter: str | None = None  # that commit or tag
    by_version: bool = False  # they state only a version, which later commits bear too

    @property
    def explains(self) -> bool:
        """Whether the break can be the reason for the report."""
        return self.broken.cause != "flaky" and (self.position != "before" or self.by_version)


@dataclass(frozen=True, slots=True)
class PullChecks:
    """What CI makes of a pull request's newest commit."""

    head: str
    base: str  # the branch
    finished: bool = False  # some run has failed, or all have ended
    failed_jobs: int = 0
    explained_jobs: int = 0  # those that show nothing but breaks
    breaks: tuple[tuple[Break, str], ...] = ()  # of its base, that its jobs show; each with the branch's own error
    spares_failing_files: bool = False  # every break names a file, and the change is known to touch none of them
    is_running: bool = False  # so more jobs may fail


def stem_of(path: str) -> str:
    """All that a source file, its header and its object have in common, in any build folder."""
    return PureWindowsPath(path).name.lstrip(".").partition(".")[0]


def failing_files(failure: Failure) -> set[str]:
    """Their stems."""
    subjects = [each.subjects for each in (failure.root, *failure.related)]
    paths = [each[key] for each in subjects for key in ("file", "header") if key in each]
    paths += [each["target"] for each in subjects if each.get("target", "").endswith(".obj")]
    return set(map(stem_of, paths))
