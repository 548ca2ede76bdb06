"""Joins listed issues with their comments, and records their failures."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from signatures import mask
from workers.github.client import PAGE_SIZE, Json
from workers.github.closing import fixes_of
from workers.github.threads import comment_from, issue_number_of, thread_from
from workers.issue.paste import paste_of
from workers.issue.remembering import columns_of
from workers.issue.state import IssueState
from workers.job_context import JobContext
from workers.jobs.catch_up import OVERLAP
from workers.roles import maintainer_answered, note_roles
from workers.said import MARKER_START
from workers.store import Session, past_issues, past_threads, replays, sightings, verdicts
from workers.store.repositories import analyzer_for, remember_issue
from workers.store.tables import now
from workers.thread import Thread

ISSUES_PER_COMMIT = 20  # on SQLite, deliveries wait for the commit
_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


def hold_comments(job: JobContext, listed: Sequence[Json]) -> None:
    held = []
    for data in listed:
        comment = comment_from(data)
        on_a_pull_request = data.get("html_url", "").split("/")[-2:-1] == ["pull"]
        if not (on_a_pull_request or comment.by_bot or comment.body.startswith(MARKER_START)):
            held.append((issue_number_of(data), replace(comment, body=mask(comment.body))))
    if held:
        with job.write() as session:
            past_issues.hold_comments(session, job.repository.id, held)


def record_issues(job: JobContext, listed: Sequence[Json]) -> None:
    threads = [thread for thread in map(thread_from, listed) if not (thread.is_pull_request or thread.by_bot)]
    for first in range(0, len(threads), ISSUES_PER_COMMIT):
        _record(job, threads[first : first + ISSUES_PER_COMMIT])


def record_fixes(job: JobContext, after: int) -> int | None:
    """What closed the next hundred issues that have a failure. Gives the last one's number, or None at the end."""
    with job.read() as session:
        numbers = past_issues.closed_with_failure(session, job.repository.id, after, PAGE_SIZE)
    if not numbers:
        return None
    fixes = fixes_of(job.github, job.repository.name, numbers)
    with job.write() as session:
        past_issues.record_fixes(session, job.repository.id, fixes)
    return numbers[-1]


def _record(job: JobContext, threads: Sequence[Thread]) -> None:
    repository, numbers = job.repository, [thread.number for thread in threads]
    with job.read() as session:
        analyzer = analyzer_for(repository, job.service.catalogs.of(session, repository.id))
        comments = past_issues.held_comments(session, repository.id, numbers)
        judged = verdicts.on_issues(session, repository.id, numbers)
    read = []
    for thread in threads:
        thread = replace(thread, repository=repository.name, comments=tuple(comments[thread.number]))
        paste = paste_of(thread, job.service.settings.github_url)
        state = IssueState.read(thread, paste, analyzer, now(), judged[thread.number])
        has_failure = bool(state.diagnosis.findings)
        note_roles(job, thread, has_failure)
        read.append((state, columns_of(state), has_failure and maintainer_answered(job, thread)))
    long_bodies = {each.number: mask(each.body) for each in threads if len(each.body) > 2 * past_threads.END_KEPT}
    with job.write() as session:
        # An issue's own job has read it better, with its attachments.
        live = past_issues.with_own_job(session, repository.id, numbers)
        for state, columns, answered in read:
            number = state.thread.number
            known = past_threads.find(session, repository.id, number)
            if number not in live:
                _store(session, job, state, answered)
            if number in long_bodies:
                replays.hold_body(session, repository.id, number, long_bodies[number])
            if number not in live or not (known and known.updated_at):  # 0.1.0 kept no text
                failures = [finding.failure for finding in state.diagnosis.findings]
                past_threads.remember(session, repository.id, number, columns, failures)


def _store(session: Session, job: JobContext, state: IssueState, answered: bool) -> None:
    thread, findings = state.thread, state.diagnosis.findings
    issue = remember_issue(session, job.repository.id, thread)
    # GitHub lets only its author and those with triage close an issue, so no permission need be asked for.
    closer = thread.closed_by if thread.closed_at else ""
    issue.closed_at, issue.answered = thread.closed_at, answered
    issue.closed_by_maintainer = closer not in ("", thread.author) and not closer.endswith("[bot]")
    if thread.updated_at >= job.repository.caught_up_at - OVERLAP:
        issue.updated_at = _NEVER  # if its delivery was lost, catching up must still find it unread
    group_ids = [sightings.groups_of(session, job.repository.id, finding.failure).own for finding in findings]
    sightings.record_findings(session, issue, findings, group_ids, state.paste.posts)
