"""Collects what deciding needs, from GitHub and the database. It writes nothing to GitHub."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from signatures import GitHistory, mask
from workers.analysis import withdrawn_in
from workers.breaks.hits import hits_of
from workers.deliveries import CAUGHT_UP, HISTORY
from workers.github.edits import versions_of
from workers.github.threads import fetch_reply, fetch_thread
from workers.issue.pipeline import Pipeline
from workers.issue.remembering import remember_thread
from workers.issue.state import Changes, Instructions, IssueState, OwedAnswer, OwnLabels
from workers.issue_context import IssueContext
from workers.job_context import JobContext
from workers.said import MARKER_START, Said
from workers.store import Session, advice, command_runs, comments, past_threads
from workers.store.memory import StoredMemory
from workers.store.repositories import remember_issue
from workers.store.tables import now
from workers.thread import PostId, added_lines

FETCH_AWAITED = timedelta(days=1)  # after which a log no longer counts as new


def open_issue(job: JobContext) -> IssueContext | None:
    """Read the job's thread from GitHub. None if the issue is gone."""
    with job.read() as session:
        records = comments.records_of(session, job.repository.id, job.row.number).values()
    recorded = {record.github_id for record in records if record.github_id and not record.deleted}
    written = {d.facts["comment"] for d in job.deliveries if d.event == "issue_comment" and d.action == "created"}
    unclear = any(record.posted_at and not record.github_id for record in records)
    thread = fetch_thread(job.github, job.repository.name, job.row.number, recorded | written, always_list=unclear)
    if thread is None:
        return None
    if thread.repository and thread.repository != job.repository.name:  # a write to the old name is not followed
        job.service.update_repository(job.repository, name=thread.repository)
    marked = [
        comment for comment in thread.comments if comment.body.startswith(MARKER_START) and comment.id not in recorded
    ]
    login = job.service.accounts.login() if marked else ""
    own_ids = recorded | {comment.id for comment in marked if comment.author == login}
    own = [comment for comment in thread.comments if comment.id in own_ids]
    peoples = tuple(comment for comment in thread.comments if comment.id not in own_ids and not comment.by_bot)
    moves = [delivery.received_at for delivery in job.deliveries if delivery.facts.get("moved")]
    with job.write() as session:
        row = remember_issue(session, job.repository.id, thread)
        row.moved_in_at = max(moves, default=row.moved_in_at)
    return IssueContext(job, replace(thread, repository=job.repository.name, comments=peoples), row, own)


def diagnosed(issue: IssueContext, history: GitHistory | None) -> IssueState:
    """The issue's state, but for what other threads and the history tell. It is remembered for later reports."""
    state = Pipeline(history=history).diagnose(issue.thread, issue.paste, issue.analyzer(), now(), issue.verdicts())
    remember_thread(issue, state)
    state = replace(state, breaks=hits_of(issue, state.diagnosis.findings))
    row = issue.row
    instructions = Instructions(row.muted, row.muted_by, row.asked, row.may_start, row.note, row.note_said or Said())
    is_new = bool(row.awaits_history and row.new_log_at and now() - row.new_log_at < FETCH_AWAITED)
    return replace(state, changes=_changes(issue), instructions=instructions, new_before_fetch=is_new)


def with_memory(
    session: Session, repository_id: int, state: IssueState, history: GitHistory | None = None
) -> IssueState:
    """Add what the repository's other threads, and its history if there is one, tell of each failure."""
    number, withdrawn = state.thread.number, withdrawn_in(state.verdicts)
    memory = StoredMemory(session, repository_id, number, state.config.trusted, withdrawn)
    return Pipeline(memory, history).recall(state)


def with_own_writes(issue: IssueContext, state: IssueState) -> IssueState:
    """Add the bot's comments and labels and the answers that it owes, which every `apply` changes."""
    own = issue.bot_comments()
    with issue.job.read() as session:
        runs = command_runs.unanswered(session, issue.row.id)
        owed = [OwedAnswer(r.comment_id, r.reaction, r.reply, r.reply_purpose, r.reply_said or Said()) for r in runs]
        said = [*(each.said for each in own.values()), *(each.said for each in owed)]
        quoted = {answer.anchor: answer.number for each in said for answer in each.answers}
        replies = past_threads.replies_in(session, issue.job.repository.id, set(quoted.values()))
        labels = comments.labels_of(session, issue.job.repository.id, issue.thread.number)
        state = replace(state, heard=replace(state.heard, given=advice.given_on(session, issue.row.id)))
    for anchor in quoted.keys() - replies.keys():  # not remembered is not yet deleted, as after a restore
        replies[anchor] = mask(fetch_reply(issue.job.github, issue.job.repository.name, quoted[anchor], anchor))
    given = frozenset(name for name, label in labels.items() if label.added and label.done)
    removable = frozenset(name for name, label in labels.items() if label.added or not label.done)
    return replace(
        state, now=now(), comments=own, replies=replies, labels=OwnLabels(given, removable), owed=tuple(owed)
    )


def _changes(issue: IssueContext) -> Changes:
    """What the job's deliveries tell."""
    deliveries, thread = issue.job.deliveries, issue.thread
    new_posts: set[PostId] = set()
    added: defaultdict[PostId, frozenset[str]] = defaultdict(frozenset)
    for delivery in deliveries:
        post = delivery.facts.get("comment")
        if delivery.action in ("opened", "created") and not delivery.facts.get("moved"):
            new_posts.add(post)
        elif delivery.action == "edited":
            added[post] |= frozenset(delivery.facts.get("added", ()))
    if missed := [datetime.fromisoformat(d.facts["since"]) for d in deliveries if d.action == CAUGHT_UP]:
        since = min(missed)
        new_posts.update(comment.id for comment in thread.comments if comment.created_at >= since)
        new_posts.update([None] if thread.created_at >= since else [])
        for post, lines in _missed_edits(issue, since):
            added[post] |= lines
    labels = frozenset(d.facts.get("label", "").casefold() for d in deliveries if d.action == "labeled")
    pulls = frozenset(d.facts["pull"] for d in deliveries if "pull" in d.facts)
    actions = {delivery.action for delivery in deliveries}
    return Changes(
        frozenset(new_posts),
        dict(added),
        labels,
        "unlocked" in actions,
        pulls,
        HISTORY in actions,
        ci_news=frozenset(d.facts["failure"] for d in deliveries if "failure" in d.facts),
    )


def _missed_edits(issue: IssueContext, since: datetime) -> Iterator[tuple[PostId, frozenset[str]]]:
    """The lines that were edited into older posts since then, by their edit history."""
    thread = issue.thread
    posts: list[tuple[PostId, str, str]] = [(None, thread.node_id, thread.body)] if thread.created_at < since else []
    posts += [(c.id, c.node_id, c.body) for c in thread.comments if c.created_at < since <= c.updated_at]
    for post, node_id, text in posts:
        versions = versions_of(issue.job.github, node_id)
        if versions and versions[-1].written_at >= since:
            before = [version.text for version in versions if version.written_at < since]
            yield post, frozenset(added_lines(before[-1] if before else "", text))
