"""One event of a GitHub Actions workflow, handled by the service's own jobs on a throw-away database."""

import time
from datetime import timedelta
from functools import cache

from workers.action.ci import run_ci
from workers.action.issue import IssueWithoutDatabase
from workers.deliveries import CAUGHT_UP
from workers.events import Event
from workers.file_problems import problems_of
from workers.job_context import Outcome
from workers.queue.runner import KINDS, Runner
from workers.service import Service
from workers.store import queue
from workers.store.deliveries import delivery_with_job
from workers.store.repositories import all_repositories
from workers.store.tables import now

PATIENCE = timedelta(minutes=5)
CANCELLED_WITHIN = timedelta(minutes=30)  # a log this recent may have lost its own run, behind one of 20 minutes


class GaveUp(Exception):
    pass


def handle(service: Service, event: Event) -> Outcome:
    """Do the work of this event, and of those whose pending runs it cancelled."""
    service.accept(event)
    with service.db.write() as session:
        delivery, job = delivery_with_job(session, event.guid)
        # A token's owner who deletes its comment leaves no trace in the timeline, and would get it back.
        if not (delivery.facts.get("marked") and delivery.action == "deleted"):
            since = (now() - CANCELLED_WITHIN).isoformat()
            queue.enqueue(session, job.repository_id, job.kind, job.number, action=CAUGHT_UP, facts={"since": since})
    jobs = IssueWithoutDatabase(job.number)
    runner = Runner(service, {**KINDS, "issue": jobs.run_issue, "mirror": jobs.run_mirror})
    return _wait_for(service, runner, event)


def _wait_for(service: Service, runner: Runner, event: Event) -> Outcome:
    deadline = now() + PATIENCE
    while True:
        runner.drain()
        with service.db.read() as session:
            delivery, job = delivery_with_job(session, event.guid)
        if delivery.done_at and (not job.due_at or job.due_at > deadline):
            return Outcome(delivery.outcome, delivery.reason)
        if not job.due_at or max(job.due_at, now()) > deadline:
            raise GaveUp(job.problem)
        time.sleep(0.2)


def handle_run(service: Service, event: Event) -> Outcome:
    """Tell the threads that a run's end concerns."""
    service.accept(event)
    jobs = cache(IssueWithoutDatabase)
    runner = Runner(service, {**KINDS, "issue": lambda job: jobs(job.row.number).run_issue(job), "ci": run_ci})
    return _wait_for(service, runner, event)


def file_problems(service: Service) -> list[str]:
    with service.db.read() as session:
        repositories = all_repositories(session)
        return [text for each in repositories for text in problems_of(each, service.catalogs.of(session, each.id))]
