"""A pull request's job: keep it as it is now, and have the issues that it may fix read again. It posts nothing."""

from dataclasses import replace
from pathlib import PurePosixPath

from signatures import threads_named
from workers.github.errors import Refused
from workers.github.pulls import approvers_of, files_of, pull_from
from workers.issue.news import FIX_AWAITED
from workers.issue.remembering import refresh
from workers.job_context import JobContext, Outcome
from workers.jobs.files import refresh_files
from workers.roles import PEOPLE_ASKED, is_trusted
from workers.store import Session, breaks, past_threads, queue
from workers.store.queue import OWN_EVENT
from workers.store.sightings import failure_in
from workers.store.tables import PastThread, now
from workers.thread import Pull, squeezed

FAILURES_COMPARED = 200
ISSUES_WOKEN = 20
_SHORTEST_NAME = 4


def run(job: JobContext) -> Outcome:
    refresh_files(job)
    try:
        pull = fetch_pull(job, job.row.number)
        actions = {delivery.action for delivery in job.deliveries}
        pull = pull and as_merged(job, pull, is_reworded="edited" in actions and "closed" not in actions)
    except Refused as error:  # an account that may not read pull requests still answers issues
        return Outcome("silent", f"the pull request can't be read: {error}")
    repository_id, number = job.repository.id, job.row.number
    columns = past_threads.pull_columns(pull) if pull else {}
    with job.read() as session:
        known = past_threads.find(session, repository_id, number)
        changed = not (known and pull) or any(getattr(known, c) != v for c, v in columns.items() if c != "updated_at")
        fixed = _may_fix(session, job, pull) if pull and changed else []
    with job.write() as session:
        if pull:
            past_threads.remember(session, repository_id, number, columns)
            was_opened = not actions.isdisjoint(("opened", "reopened"))
            if was_opened and breaks.look_up_pull_again(session, repository_id, pull.head):
                queue.wake(session, repository_id, "ci")
        else:
            past_threads.forget(session, repository_id, number)
        if changed:
            # Only a webhook says that it has just happened, and only then may it start a comment.
            is_news = any(delivery.event != OWN_EVENT for delivery in job.deliveries)
            named_in = past_threads.mentioning(session, repository_id, number)
            refresh(session, repository_id, {*fixed, *named_in}, {"pull": number} if is_news else None)
    return Outcome("done", "the pull request is remembered" if pull else "the pull request is gone")


def fetch_pull(job: JobContext, number: int) -> Pull | None:
    """With its files if they may have changed, and its approvals if it needs one."""
    data = job.github.find(f"{job.path}/pulls/{number}")
    if not data:
        return None
    pull = pull_from(data)
    if not _may_be_offered(pull):
        return replace(pull, files=(), approvers=())
    with job.read() as session:
        known: PastThread | None = past_threads.find(session, job.repository.id, number)
    is_same = known and known.files and (known.head, known.base) == (pull.head, pull.base)
    files = tuple(known.files) if known and is_same else files_of(job.github, job.repository.name, number)
    approvers: tuple[str, ...] = ()
    if not (pull.merged_at or is_trusted(job, pull.author)):
        everyone = approvers_of(job.github, job.repository.name, pull)
        approvers = tuple(login for login in everyone[:PEOPLE_ASKED] if is_trusted(job, login))
    return replace(pull, files=files, approvers=approvers)


def as_merged(job: JobContext, pull: Pull, is_reworded: bool) -> Pull:
    """Without what was added to a stranger's text after its merge, since that could make it the fix of anything."""
    if not pull.merged_at:
        return pull
    with job.read() as session:
        known = past_threads.find(session, job.repository.id, pull.number)
    if not (is_reworded or (known and known.merged_at)):
        return pull
    title, body = (known.title, known.body) if known else ("", "")
    today = past_threads.pull_columns(pull)
    if (title, body) == (today["title"], today["body"]) or is_trusted(job, pull.author):
        return pull
    words, lines = set(today["title"].split()), set(today["body"].splitlines())
    return replace(
        pull,
        title=" ".join(word for word in title.split() if word in words),
        body="\n".join(line for line in body.splitlines() if line in lines),
    )


def _may_be_offered(pull: Pull) -> bool:
    return bool(pull.merged_at) or not (pull.draft or pull.closed_at)


def _may_fix(session: Session, job: JobContext, pull: Pull) -> list[int]:
    """The recent open issues whose number, failing file, subject or error it names. Their own jobs weigh that."""
    if not _may_be_offered(pull):
        return []
    text = f"{pull.title}\n{pull.body[: past_threads.TEXT_KEPT]}"
    named, words = set(threads_named(text, job.repository.name)), squeezed(text).lower()
    files = {PurePosixPath(path).name for path in pull.files or ()}
    found = []
    for number, excerpt in past_threads.open_failures(
        session, job.repository.id, now() - FIX_AWAITED, FAILURES_COMPARED
    ):
        if failure := failure_in(excerpt):
            subjects = dict(failure.root.subjects)
            file = PurePosixPath(subjects.pop("file", "").replace("\\", "/")).name
            signs = [squeezed(sign).lower() for sign in (failure.root.message, *subjects.values())]
            if number in named or file in files or any(sign in words for sign in signs if len(sign) >= _SHORTEST_NAME):
                found.append(number)
    return sorted(set(found), key=lambda number: (number not in named, -number))[:ISSUES_WOKEN]
