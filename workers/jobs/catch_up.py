"""GitHub never redelivers by itself, so look for issues that changed without a delivery."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain

from workers.breaks.model import ON_PULL_REQUESTS
from workers.commands.parser import parse
from workers.deliveries import CAUGHT_UP, RELEASED
from workers.github.client import PAGE_SIZE, Json
from workers.github.edits import issues_edited_at
from workers.github.errors import Missing, Refused
from workers.github.graph import ask_issues
from workers.github.threads import comment_from, issue_number_of
from workers.job_context import JobContext, Outcome
from workers.roles import check_writers
from workers.said import MARKER_START
from workers.store import breaks, past_threads, queue, upkeep
from workers.store.deliveries import deliveries_to_issue
from workers.store.repositories import find_issue, has_namesake
from workers.store.tables import NOT_LISTENING, TOKEN_ACCOUNT, Delivery, now
from workers.thread import WORKFLOW_ACCOUNT, Comment, PostId, digest

OVERLAP = timedelta(minutes=2)  # lists lag, and clocks differ
PAUSE = timedelta(hours=1)  # when the issues can't be listed
NOT_FOUND = "not-found"  # the action of a delivery for an issue that seems gone
CHECKED_EVERY = timedelta(days=1)
ASKED_AT_ONCE = 100
READ_AT_ONCE = 10  # where GraphQL is refused, every issue seems gone
_SECOND = timedelta(seconds=1)


def run(job: JobContext) -> Outcome:
    repository, started = job.repository, now()
    if repository.caught_up_at == NOT_LISTENING:
        return Outcome("done", "the repository sends no webhooks")
    since = max(repository.caught_up_at - OVERLAP, repository.first_seen_at)
    try:
        missed, name = dict(_missed(job, since)), repository.name
        if missed or _has_namesake(job):
            job.confirm_name()
            missed = missed if repository.name == name else dict(_missed(job, since))
    except Refused as error:
        return _refused(job, error)
    # In one commit, or an issue could run its commands before it can know of another's earlier ones.
    with job.write() as session:
        for number, (commands, background) in sorted(missed.items()):
            queue.enqueue(
                session,
                repository.id,
                "issue",
                number,
                action=CAUGHT_UP,
                facts={"since": since.isoformat(), "commands": commands},
                background=background,
            )
        if breaks.has_runs(session, repository.id):
            queue.enqueue(session, repository.id, "ci", action=CAUGHT_UP)
    job.service.update_repository(repository, caught_up_at=started)
    _look_for_tags(job)
    _look_for_vanished(job)
    check_writers(job)
    return Outcome("done", f"{len(missed)} issues to read again")


def _missed(job: JobContext, since: datetime) -> Iterator[tuple[int, tuple[list[int], bool]]]:
    """The number of each issue to read again, the ids of its new comments that hold a command, and whether it can wait.

    It can if no post was missed or deleted. Most such issues were changed by the bot's own comment.
    """
    threads = list(_listed(job, "issues", since, state="all"))
    pulls = [thread for thread in threads if "pull_request" in thread]
    _wake_pulls(job, pulls)
    issues = [thread for thread in threads if "pull_request" not in thread]
    comments: defaultdict[int, list[Comment]] = defaultdict(list)  # that were written or edited since then
    for data in _listed(job, "issues/comments", since) if any(each.get("comments") for each in threads) else ():
        if not (data.get("body") or "").startswith(MARKER_START):
            comments[issue_number_of(data)].append(comment_from(data))
    for pull in pulls:
        if commands := _missed_commands(job, pull["number"], comments[pull["number"]], since):
            yield pull["number"], (commands, False)
    older = [issue["number"] for issue in issues if datetime.fromisoformat(issue["created_at"]) < since]
    edited_at = issues_edited_at(job.github, job.repository.name, older)
    for listed in issues:
        number = listed["number"]
        with job.read() as session:
            issue = find_issue(session, job.repository.id, number)
            deliveries = deliveries_to_issue(session, job.repository.id, number)
        read = issue and (issue.updated_at, issue.comments)
        changed = read != (datetime.fromisoformat(listed["updated_at"]), listed.get("comments", 0))
        # A later delivery may have had the thread read, but only a post's own lets it start a comment.
        posts: list[tuple[PostId, datetime, datetime | None]]
        posts = [(None, datetime.fromisoformat(listed["created_at"]), edited_at.get(number))]
        posts += [(c.id, c.created_at, c.updated_at) for c in comments[number]]
        told = all(_was_told(deliveries, since, *post) for post in posts)
        if changed or not told:
            commands = [c.id for c in comments[number] if c.created_at >= since and parse(c.body)]
            yield number, (commands, told and issue is not None and listed.get("comments", 0) >= issue.comments)


def _missed_commands(job: JobContext, number: int, comments: Sequence[Comment], since: datetime) -> list[int]:
    """On a pull request, where nothing else in the thread is read."""
    its = [c for c in comments if (command := parse(c.body)) and command.name in ON_PULL_REQUESTS]
    with job.read() as session:
        deliveries = deliveries_to_issue(session, job.repository.id, number) if its else ()
    return [c.id for c in its if not _was_told(deliveries, since, c.id, c.created_at, None)]


def _look_for_tags(job: JobContext) -> None:
    """While a comment waits for a release. Each list of tags is delivered once, as its digest is the delivery's id."""
    with job.read() as session:
        if not breaks.awaiting_release(session, job.repository.id):
            return
    tags = job.github.find(f"{job.path}/tags", per_page=PAGE_SIZE) or ()
    guid = f"tags-{job.repository.id}-{digest(' '.join(tag['name'] for tag in tags))}"
    with job.write() as session:
        if tags and not queue.was_delivered(session, guid):
            queue.enqueue(session, job.repository.id, "ci", action=RELEASED, guid=guid)


def _wake_pulls(job: JobContext, listed: Sequence[Json]) -> None:
    """This also keeps them current where the App or the webhook sends no events of pull requests."""
    for pull in listed:
        with job.read() as session:
            known = past_threads.find(session, job.repository.id, pull["number"])
        if not known or known.updated_at != datetime.fromisoformat(pull["updated_at"]):
            with job.write() as session:
                queue.enqueue(session, job.repository.id, "pull", pull["number"], action=CAUGHT_UP)


def _listed(job: JobContext, what: str, since: datetime, **query: object) -> Iterator[Json]:
    pages = job.github.pages(f"{job.path}/{what}", since=f"{since:%Y-%m-%dT%H:%M:%SZ}", **query)
    for item in chain.from_iterable(pages):
        user = item.get("user") or {}
        if user.get("type") != "Bot" or (what == "issues" and user["login"] == WORKFLOW_ACCOUNT):
            yield item


def _was_told(
    deliveries: Sequence[Delivery], since: datetime, post: PostId, created_at: datetime, edited_at: datetime | None
) -> bool:
    """Whether deliveries told of all that has happened to a post since then."""
    its = [delivery for delivery in deliveries if delivery.facts.get("comment") == post]
    if created_at >= since and not any(delivery.action in ("opened", "created") for delivery in its):
        return _caught_up_with(deliveries, created_at)
    # An unedited comment's `updated_at` may be a second late.
    if edited_at and edited_at >= since and edited_at > created_at + _SECOND:
        told = any(delivery.action == "edited" and delivery.received_at >= edited_at for delivery in its)
        return told or _caught_up_with(deliveries, edited_at)
    return True


def _caught_up_with(deliveries: Sequence[Delivery], at: datetime) -> bool:
    # GitHub's stamps are whole seconds, so it may have happened up to one later than it says.
    earlier = (delivery for delivery in deliveries if delivery.action == CAUGHT_UP)
    return any(datetime.fromisoformat(each.facts["since"]) <= at <= each.received_at - _SECOND for each in earlier)


def _look_for_vanished(job: JobContext) -> None:
    """Ask for the stored issues in turn, since no list shows a deletion or a transfer.

    Only the issue's own job, on REST's word, forgets it.
    """
    repository = job.repository
    with job.read() as session:
        numbers = upkeep.unchecked_issues(session, repository.id, now() - CHECKED_EVERY, ASKED_AT_ONCE)
    if not numbers:
        return
    answers = ask_issues(job.github, repository.name, numbers, "number")
    missing = [number for number in numbers if not answers[number]]
    for number in missing[:READ_AT_ONCE]:
        with job.write() as session:
            queue.enqueue(session, repository.id, "issue", number, action=NOT_FOUND)
    with job.write() as session:
        upkeep.mark_checked(session, repository.id, set(numbers).difference(missing[READ_AT_ONCE:]))


def _has_namesake(job: JobContext) -> bool:
    with job.read() as session:
        return has_namesake(session, job.repository)


def _refused(job: JobContext, error: Refused) -> Outcome:
    # Its issues may only be switched off, which must not cost a repository its data.
    installation_id, accounts = job.repository.installation_id, job.service.accounts
    of_the_app = installation_id != TOKEN_ACCOUNT
    if isinstance(error, Missing) and of_the_app and accounts.has_lost(installation_id, job.repository.id):
        job.service.update_repository(job.repository, removed_at=now())  # that delivery was missed too
        return Outcome("gone", "the App no longer reaches the repository")
    job.again_at = now() + PAUSE
    return Outcome("silent", f"the issues can't be listed: {error}")
