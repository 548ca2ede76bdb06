"""Finds the breaks that an issue's failures are, and places the reporter in each."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from signatures import Ancestry, Finding, Position, is_sha, tag_for
from workers.breaks.model import Break, Hit, Span
from workers.github.compare import CompareAncestry
from workers.github.errors import Refused
from workers.issue_context import IssueContext
from workers.store import breaks
from workers.store.ci_tables import BreakHit

# How far a report may be from a break, before or after, when nothing else says that it is of the same one.
NEAR = timedelta(days=14)
BREAKS_PLACED = 3  # for one failure, the newest


def hits_of(issue: IssueContext, findings: Sequence[Finding]) -> dict[int, Hit]:
    """By the finding's index. They are recorded too, so that the issue hears when a break changes."""
    job, written_at = issue.job, {comment.id: comment.created_at for comment in issue.thread.comments}
    with job.read() as session:
        known = breaks.failures(session, job.repository.id)
        before = breaks.hits_of(session, issue.row.id) if known else {}
    ancestry, hits = CompareAncestry(job.github.find, job.repository.name), {}
    for index, finding in enumerate(findings if known else ()):
        pasted_at = written_at.get(issue.paste.origins[finding.failure.post].comment or 0, issue.thread.created_at)
        its = [each for row in breaks.same_as(finding.failure, known) for each in row.breaks]
        its = [_for_reporters(each, before.get(each.failure_id)) for each in its]
        its = [each for each in its if each.concerns_reporters and pasted_at >= earliest_report(each)]
        # A flake is only ever mentioned to take back what was said.
        its = [each for each in its if each.cause != "flaky" or each.failure_id in before]
        newest = sorted(its, key=lambda each: each.red, reverse=True)[:BREAKS_PLACED]
        placed = [_placed(each, finding.environment.facts, ancestry) for each in newest]
        if likely := [hit for hit in placed if _is_timely(hit, pasted_at)]:
            hits[index] = max(likely, key=partial(_fit, pasted_at, job.repository.default_branch))
    errors = [index for index, finding in enumerate(findings) if finding.failure.severity == "error"]
    is_duplicate = all(index in hits and hits[index].explains and hits[index].position != "fixed" for index in errors)
    if hits or before:
        with job.write() as session:
            breaks.record_hits(
                session, issue.row.id, [row_of(hit.broken, False, is_duplicate) for hit in hits.values()]
            )
    return hits if job.config.comment_on.ci else {}


def row_of(broken: Break, is_pull: bool, is_duplicate: bool = False) -> BreakHit:
    where = {"branch": broken.branch, "red": broken.red.sha}
    return BreakHit(failure_id=broken.failure_id, is_pull=is_pull, is_duplicate=is_duplicate, **where)


def _for_reporters(broken: Break, told: BreakHit | None) -> Break:
    """They build the code, and not the workflow."""
    if broken.is_not_in_code:  # a newer compiler, say, with which no earlier commit builds either
        broken = replace(broken, cause="outside", broken_in=Span())
    if broken.fixed_only_ci and told and told.red == broken.red.sha:  # what they were told still holds
        broken = replace(broken, fixed=None, fixed_in=Span(), fix_release=None, fixed_only_ci=False)
    return broken


def earliest_report(broken: Break) -> datetime:
    """A report from before the last commit that passed, or before any later one was made, is of something else."""
    if not broken.green:
        return broken.red.pushed_at - NEAR
    if broken.cause == "outside":  # in a quiet repository, that commit may be months old
        return max(broken.green.pushed_at, broken.red.ended_at - NEAR)
    return max(broken.green.pushed_at, min(broken.changed_at or broken.green.pushed_at, broken.red.pushed_at))


def _is_timely(hit: Hit, pasted_at: datetime) -> bool:
    """Whether a break that had already ended can still be what the reporter met."""
    fixed = hit.broken.fixed
    if not fixed or pasted_at <= fixed.ended_at or hit.position == "affected":
        return True
    takes_an_update = hit.broken.cause == "commit" or bool(hit.broken.fixed_in.changes)
    return takes_an_update and hit.explains and pasted_at - fixed.ended_at < NEAR


def _fit(pasted_at: datetime, default_branch: str, hit: Hit) -> tuple[bool, ...]:
    """Greater for the break that the reporter more likely met."""
    was_open = not hit.broken.fixed or pasted_at <= hit.broken.fixed.ended_at
    return hit.position == "affected", hit.explains, was_open, hit.broken.branch == default_branch


def _placed(broken: Break, facts: Mapping[str, str], ancestry: Ancestry) -> Hit:
    commit, version = facts.get("commit", ""), facts.get("version")
    with suppress(Refused):  # without the permission to read contents
        if broken.cause == "commit" and is_sha(commit) and (found := ancestry.resolve(commit)):
            return Hit(broken, _position(broken, found[0], ancestry), found[0])
        # No other commit may stand in for a fork's, or a local one.
        tag = tag_for(version, ancestry.tags()) if broken.cause == "commit" and version and not commit else None
        if tag and (found := ancestry.resolve(tag)):
            return Hit(broken, _position(broken, found[0], ancestry), tag, by_version=True)
    return Hit(broken)


def _position(broken: Break, built: str, ancestry: Ancestry) -> Position:
    """A commit that CI never built, between two that differ, stays unknown."""
    if not ancestry.descends(built, broken.red.sha):
        return "before" if broken.green and ancestry.descends(broken.green.sha, built) else "unknown"
    if not broken.fixed or ancestry.descends(broken.last_red.sha, built):
        return "affected"
    if ancestry.descends(built, broken.fixed.sha):
        return "fixed" if broken.fixed_in.changes else "unknown"  # with none, the branch was reset
    return "affected" if len(broken.fixed_in.changes) == 1 else "unknown"
