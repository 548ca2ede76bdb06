"""What CI saw: runs, the failures in their logs, breaks, and the threads that hit them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Row, delete, func, select, update
from sqlalchemy.orm import Session

from signatures import Failure, same_failure
from workers.breaks.model import REMEMBERED_FOR, Break, Run, failing_files
from workers.store.ci_tables import BranchFailure, BreakHit, ReadLog, StoredRun
from workers.store.database import insert
from workers.store.sightings import failure_in, groups_of
from workers.store.tables import Issue, Job, OwnComment, StoredFailure, now

FAILURES_COMPARED = 200  # the newest
RUNS_KEPT = 100  # of one workflow on one branch, besides those that a break rests on
MOST_WOKEN = 200


def failures(session: Session, repository_id: int) -> Sequence[BranchFailure]:
    """Newest first."""
    its = select(BranchFailure).filter_by(repository_id=repository_id)
    return session.scalars(its.order_by(BranchFailure.seen_at.desc(), BranchFailure.id).limit(FAILURES_COMPARED)).all()


def same_as(failure: Failure, known: Sequence[BranchFailure]) -> list[BranchFailure]:
    return [row for row in known if (theirs := failure_in(row.excerpt)) and _is_same(failure, theirs)]


def _is_same(a: Failure, b: Failure) -> bool:
    """An error that names nothing but its place, such as a linter's, is another one in another file."""
    ours, theirs = failing_files(a), failing_files(b)
    names_more = bool(a.root.subjects.keys() - {"file", "line", "code", "flag"})
    return (names_more or not (ours and theirs and ours.isdisjoint(theirs))) and same_failure(a, b)


def failure_id(session: Session, repository_id: int, excerpt: str, cause: str | None) -> int | None:
    """The id of a watched branch's failure, which is stored if it is new and has a `cause`."""
    failure = failure_in(excerpt)
    row = (
        min(same_as(failure, failures(session, repository_id)), key=lambda row: row.id, default=None)
        if failure
        else None
    )
    if row is None:
        if not (failure and cause):
            return None
        session.add(row := BranchFailure(repository_id=repository_id, excerpt=excerpt, cause=cause))
    row.seen_at = now()
    session.flush()
    return row.id


def save_breaks(session: Session, failure_id: int, breaks: Sequence[Break]) -> None:
    session.execute(update(BranchFailure).filter_by(id=failure_id).values(breaks=tuple(breaks)))


def save_run(session: Session, repository_id: int, branch: str, run: Run, pending: bool) -> None:
    row = StoredRun(id=run.id, repository_id=repository_id, branch=branch, run=run, created_at=run.created_at)
    row.pending = pending
    session.merge(row)


def runs_on(session: Session, repository_id: int, branch: str) -> Sequence[StoredRun]:
    """Newest first."""
    its = select(StoredRun).filter_by(repository_id=repository_id, branch=branch)
    return session.scalars(its.order_by(StoredRun.created_at.desc(), StoredRun.id.desc())).all()


def branches_of(session: Session, repository_id: int) -> set[str]:
    """Those that have stored runs, without the pull requests'."""
    its = select(StoredRun.branch).filter_by(repository_id=repository_id).where(~StoredRun.branch.contains(":"))
    return set(session.scalars(its.distinct()))


def move_runs(session: Session, repository_id: int, branch: str, to: str | None) -> None:
    """To the branch's new name, or with none out of the database."""
    for row in runs_on(session, repository_id, branch):
        if to:
            row.branch, row.run = to, replace(row.run, branch=to)
        else:
            session.delete(row)


def pending_runs(session: Session, repository_id: int, since: datetime) -> Sequence[StoredRun]:
    its = select(StoredRun).filter_by(repository_id=repository_id, pending=True).where(StoredRun.created_at >= since)
    return session.scalars(its.order_by(StoredRun.id.desc())).all()


def note_pull(session: Session, run_id: int, number: int | None) -> None:
    session.execute(update(StoredRun).filter_by(id=run_id).values(pull=number, pending=False))


def look_up_pull_again(session: Session, repository_id: int, sha: str | None) -> bool:
    """Have the failed runs of a commit looked up again, which had no pull request when they ended. True if any did."""
    its = select(StoredRun).filter_by(repository_id=repository_id, pull=None, pending=False)
    newest = session.scalars(its.where(StoredRun.branch.contains(":")).order_by(StoredRun.id.desc()).limit(RUNS_KEPT))
    failed = [row for row in newest if row.run.sha == sha and row.run.conclusion == "failure"]
    for row in failed:
        row.pending = True
    return bool(failed)


def failed_pulls(session: Session, repository_id: int, since: datetime) -> set[int]:
    """The pull requests that have had a failed run since then."""
    its = select(StoredRun.pull).filter_by(repository_id=repository_id).where(StoredRun.created_at >= since)
    newest = its.where(StoredRun.pull.is_not(None)).order_by(StoredRun.id.desc()).limit(MOST_WOKEN)
    return set(filter(None, session.scalars(newest)))


def has_runs(session: Session, repository_id: int) -> bool:
    return session.scalar(select(StoredRun.id).filter_by(repository_id=repository_id).limit(1)) is not None


def prune(session: Session, repository_id: int, branches: Collection[str]) -> None:
    oldest = now() - REMEMBERED_FOR
    session.execute(delete(ReadLog).filter_by(repository_id=repository_id).where(ReadLog.read_at < oldest))
    session.execute(delete(BranchFailure).filter_by(repository_id=repository_id).where(BranchFailure.seen_at < oldest))
    of_pulls = delete(StoredRun).filter_by(repository_id=repository_id).where(StoredRun.branch.contains(":"))
    session.execute(of_pulls.where(StoredRun.created_at < oldest))
    breaks = [each for row in failures(session, repository_id) for each in row.breaks]
    needed = {id for each in breaks if each.last_red.ended_at >= oldest for id in each.run_ids}
    for branch in branches:
        newer = Counter[int]()
        for row in runs_on(session, repository_id, branch):
            newer[row.run.workflow_id] += 1
            if newer[row.run.workflow_id] > RUNS_KEPT and row.id not in needed:
                session.delete(row)


def excerpts_in(session: Session, repository_id: int, job_ids: Collection[int]) -> dict[int, list[str]]:
    """By job, for those whose log was read."""
    its = select(ReadLog).filter_by(repository_id=repository_id).where(ReadLog.job_id.in_(job_ids))
    return {row.job_id: row.excerpts for row in session.scalars(its)}


def logs_read_since(session: Session, repository_id: int, since: datetime) -> int:
    return (
        session.scalar(select(func.count()).where(ReadLog.repository_id == repository_id, ReadLog.read_at > since)) or 0
    )


def save_log(session: Session, repository_id: int, job_id: int, excerpts: Sequence[str]) -> None:
    row = insert(session, ReadLog).values(job_id=job_id, repository_id=repository_id, excerpts=list(excerpts))
    session.execute(row.on_conflict_do_nothing())


def hits_of(session: Session, issue_id: int) -> dict[int, BreakHit]:
    return {hit.failure_id: hit for hit in session.scalars(select(BreakHit).filter_by(issue_id=issue_id))}


def record_hits(session: Session, issue_id: int, hits: Sequence[BreakHit]) -> None:
    session.execute(
        delete(BreakHit).filter_by(issue_id=issue_id).where(BreakHit.failure_id.not_in([h.failure_id for h in hits]))
    )
    for hit in {hit.failure_id: hit for hit in hits}.values():
        hit.issue_id = issue_id
        session.merge(hit)


def forget_pull(session: Session, issue_id: int) -> None:
    session.execute(delete(Issue).filter_by(id=issue_id))


def threads_that_hit(session: Session, broken: Break) -> Sequence[Row[BreakHit, Issue]]:
    """Oldest first."""
    its = select(BreakHit, Issue).join(Issue).order_by(Issue.number)
    same = (BreakHit.branch == broken.branch) & (BreakHit.red == broken.red.sha)
    return session.execute(its.where(BreakHit.failure_id == broken.failure_id, same)).all()


def threads_with(session: Session, row: BranchFailure) -> set[int]:
    """The numbers of the recent open threads that have this failure."""
    failure = failure_in(row.excerpt)
    groups = groups_of(session, row.repository_id, failure).groups if failure else ()
    reported = select(StoredFailure.issue_id).filter_by(repository_id=row.repository_id)
    has_it = Issue.id.in_(reported.where(StoredFailure.sameness.in_(groups)))
    is_recent = has_it & (Issue.created_at >= now() - REMEMBERED_FOR)
    was_told = Issue.id.in_(select(BreakHit.issue_id).filter_by(failure_id=row.id))
    query = select(Issue.number).where(Issue.repository_id == row.repository_id, Issue.closed_at.is_(None))
    return set(session.scalars(query.where(is_recent | was_told).order_by(Issue.number.desc()).limit(MOST_WOKEN)))


def being_read(session: Session, repository_id: int) -> set[int]:
    """The numbers of the threads whose job is running."""
    its = select(Job.number).filter_by(repository_id=repository_id, kind="issue")
    return set(session.scalars(its.where(Job.lease.is_not(None))))


def awaiting_release(session: Session, repository_id: int) -> set[int]:
    """The numbers of the recent open issues whose comment names a fix that is in no release."""
    told = select(Issue.number, OwnComment.said).join(OwnComment).where(Issue.repository_id == repository_id)
    told = told.where(Issue.closed_at.is_(None), Issue.created_at >= now() - REMEMBERED_FOR)
    return {number for number, said in session.execute(told) if said and said.awaits_release}


def open_breaks(session: Session, repository_ids: Collection[int]) -> list[tuple[BranchFailure, Break]]:
    """Newest first."""
    its = select(BranchFailure).where(BranchFailure.repository_id.in_(repository_ids))
    rows = session.scalars(its.where(BranchFailure.seen_at >= now() - REMEMBERED_FOR))
    found = [(row, each) for row in rows for each in row.breaks if each.is_open]
    return sorted(found, key=lambda pair: pair[1].red, reverse=True)
