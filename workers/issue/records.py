"""Brings the records of the bot's comments into line with what GitHub shows. It writes nothing there."""

from dataclasses import replace

from signatures import current_id
from workers.deliveries import CAUGHT_UP
from workers.github.edits import deletions_in, versions_of
from workers.issue.unrecorded import said_in
from workers.issue_context import IssueContext
from workers.said import DIAGNOSIS, LISTED_WITHIN, Said, purpose_of
from workers.store import comments
from workers.store.tables import OwnComment, now
from workers.thread import Comment


def update_records(issue: IssueContext) -> None:
    job, records = issue.job, issue.records()
    for comment in issue.own:
        if (purpose := purpose_of(comment.body)) and purpose not in records:
            records[purpose] = OwnComment(purpose=purpose, deleted=False, taken_down=[])
    changes = {purpose: _changes_to(issue, record) for purpose, record in records.items()}
    if _deletion_was_missed(issue, records):
        changes[DIAGNOSIS] = {"deleted": True}
    if any(changes.values()):
        with job.write() as session:
            for purpose, values in changes.items():
                comments.update_record(session, issue.row.id, purpose, **values)
    if any(record.watch_until and record.watch_until > now() for record in records.values()):
        job.again_at = now() + LISTED_WITHIN


def note_ratings(issue: IssueContext) -> None:
    """Note the thumbs on the diagnosis, which have no webhook. People rated it as it is before this run's edit."""
    record = issue.records().get(DIAGNOSIS)
    if not (record and record.said and (shown := issue.shown(record))):
        return
    with issue.job.read() as session:
        noted = comments.ratings_of(session, issue.row.id)
    # Thumbs stay on a comment that is edited; those given to what it said before are not this signature's.
    before = [thumbs for id, thumbs in noted.items() if current_id(id) not in record.said.signature_ids]
    up = max(0, shown[0].thumbs_up - sum(up for up, _ in before))
    down = max(0, shown[0].thumbs_down - sum(down for _, down in before))
    # A comment that took another's place starts with none, which takes back nobody's word.
    changed = {id: (up, down) for id in record.said.signature_ids if noted.get(id, (0, 0)) != (up, down)}
    if changed and (up or down or not record.taken_down):
        with issue.job.write() as session:
            comments.record_ratings(session, issue.row.id, changed)


def _changes_to(issue: IssueContext, record: OwnComment) -> dict[str, object]:
    """The columns of a record that are no longer true, with their new values."""
    values: dict[str, object] = {}
    if record.watch_until and record.watch_until <= now():
        values["watch_until"] = None
    if shown := issue.shown(record):
        said = record.said or _said_in_history(issue, shown[0])
        said = replace(said, signature_ids=tuple(map(current_id, said.signature_ids)))
        values |= {"github_id": shown[0].id, "deleted": False, "said": said}
    elif record.github_id:
        heard = any(d.action == "deleted" and d.facts.get("comment") == record.github_id for d in issue.job.deliveries)
        if heard or not record.posted_at or record.posted_at + LISTED_WITHIN <= now():
            values |= {"deleted": True, "said": None}
    return {column: value for column, value in values.items() if getattr(record, column) != value}


def _said_in_history(issue: IssueContext, comment: Comment) -> Said:
    said = said_in(comment.body)
    if comment.updated_at != comment.created_at:
        for version in versions_of(issue.job.github, comment.node_id):
            said = said.quoting_also(said_in(version.text))
    return said


def _deletion_was_missed(issue: IssueContext, records: dict[str, OwnComment]) -> bool:
    """After a restore, and in the Action, only the issue's timeline knows of a comment that came and went."""
    job, record = issue.job, records.get(DIAGNOSIS)
    if (record and issue.shown(record)) or all(delivery.action != CAUGHT_UP for delivery in job.deliveries):
        return False
    for deletion in deletions_in(job.github, job.repository.name, issue.thread.number, issue.thread.is_pull_request):
        if deletion.author == job.service.accounts.login().removesuffix("[bot]"):
            issue.deleted_at = deletion.at
    if not issue.deleted_at:
        return False
    if record:
        return record.github_id is None and record.posted_at is not None and record.posted_at <= issue.deleted_at
    return not any(other.github_id and not issue.shown(other) for other in records.values())  # or it was a reply
