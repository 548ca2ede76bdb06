"""Adds to a break what the repository's history tells: the changes at its ends, and the releases around it."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath

from signatures import Failure, GitHistory, HistoryError, pull_in_subject
from workers.breaks.model import Break, Change, Span
from workers.github.client import Json
from workers.github.compare import CompareAncestry
from workers.job_context import JobContext

PULLS_ASKED = 10  # for commits whose message names none
FILES_COMPARED = 300  # the most that GitHub lists
_WORKFLOWS, _DOCS = r"\.github/.*", r".*\.(md|rst)"


def with_history(job: JobContext, broken: Break, failure: Failure, history: GitHistory | None) -> Break:
    """Without the mirror, the changes stay unranked and no earlier release is named."""
    if broken.cause != "commit":  # what came from outside may have gone by itself, so no change is credited either
        return broken
    if broken.fixed and (fix := _compared(job, broken.last_red.sha, broken.fixed.sha)):
        if _touches_only(_DOCS, fix, failure):
            return replace(broken, is_not_in_code=True)
        only_ci = _touches_only(f"{_WORKFLOWS}|{_DOCS}", fix, failure)
        broken = replace(broken, fixed_in=_span(_changes_in(job, fix["commits"])), fixed_only_ci=only_ci)
    if broken.green and (between := _compared(job, broken.green.sha, broken.red.sha)):
        commits = between["commits"]
        changes = _changes_in(job, commits)
        broken = replace(
            broken,
            broken_in=_span(changes),
            changed_at=min(datetime.fromisoformat(each["commit"]["committer"]["date"]) for each in commits),
            is_not_in_code=_touches_only(f"{_WORKFLOWS}|{_DOCS}", between, failure),
        )
        with suppress(HistoryError):
            if history and history.resolve(broken.red.sha):
                broken = replace(broken, last_release=history.last_release_before(commits[0]["sha"]))
                broken = replace(broken, broken_in=_ranked(broken, changes, failure, history))
    return with_release(job, broken, history)


def with_release(job: JobContext, broken: Break, history: GitHistory | None) -> Break:
    if not broken.fixed or broken.cause != "commit":
        return broken
    with suppress(HistoryError):
        has_it = history and history.resolve(broken.fixed.sha)
        ancestry = history if history and has_it else CompareAncestry(job.github.find, job.repository.name)
        return replace(broken, fix_release=ancestry.first_release(broken.fixed.sha, broken.red.sha))
    return broken


def _compared(job: JobContext, old: str, new: str) -> Json | None:
    """None if a forced push parted the two, or GitHub lists only some of the commits between them."""
    found: Json | None = job.github.find(f"{job.path}/compare/{old}...{new}")
    return found if found and found["status"] == "ahead" and found["total_commits"] == len(found["commits"]) else None


def _touches_only(pattern: str, comparison: Json, failure: Failure) -> bool:
    """And no file that the failure names."""
    paths = [file["filename"] for file in comparison.get("files", ())]
    is_named = any(PurePosixPath(path).name in failure.excerpt for path in paths)
    return 0 < len(paths) < FILES_COMPARED and not is_named and all(re.fullmatch(pattern, path) for path in paths)


def _changes_in(job: JobContext, commits: list[Json]) -> dict[str, Change]:
    """By commit, newest first. A merged branch's commits belong to the merge that brought them in."""
    by_sha = {commit["sha"]: commit for commit in commits}
    mainline = [commits[-1]]
    while mainline[-1]["parents"] and (parent := by_sha.get(mainline[-1]["parents"][0]["sha"])):
        mainline.append(parent)
    changes: dict[str, Change] = {}
    for commit in reversed(mainline):
        pull = pull_in_subject(commit["commit"]["message"])
        if not pull and len(mainline) <= PULLS_ASKED:
            pull = _merged_pull_of(job, commit["sha"])
        brought = [commit["sha"]]
        while brought:
            if (sha := brought.pop()) in by_sha and sha not in changes:
                changes[sha] = Change(commit["sha"], pull)
                brought += [parent["sha"] for parent in by_sha[sha]["parents"]]
    return dict(reversed(changes.items()))


def _merged_pull_of(job: JobContext, sha: str) -> int | None:
    """One that was merged by rebasing leaves no trace in the message."""
    pulls = job.github.find(f"{job.path}/commits/{sha}/pulls") or []
    return next((pull["number"] for pull in pulls if pull["merged_at"]), None)


def _span(changes: dict[str, Change]) -> Span:
    return Span(tuple({change.ref: change for change in changes.values()}.values()))


def _ranked(broken: Break, changes: dict[str, Change], failure: Failure, history: GitHistory) -> Span:
    from signatures import culprits_between  # a start needn't compile its patterns

    if len(broken.broken_in.changes) < 2 or not broken.green:
        return broken.broken_in
    english = culprits_between(history, failure, broken.green.sha, broken.red.sha)
    ranked = {end.commit: changes[end.commit] for end in english if end.commit in changes}
    span = _span({**ranked, **changes})
    if not (ranked and english[0].basis == "likely"):
        return span
    chinese = culprits_between(history, failure, broken.green.sha, broken.red.sha, "zh")
    return replace(span, likely=True, why=(english[0].why, chinese[0].why))
