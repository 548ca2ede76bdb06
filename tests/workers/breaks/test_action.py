import json

import pytest

from tests.harness import knownfail
from tests.logs import report
from tests.workers.breaks.project import WHEEL, ci_log, said
from workers.jobs.ci_run import RUNS_RECALLED

pytestmark = pytest.mark.slow


@pytest.fixture
def workflow(github, tmp_path):
    def workflow():
        (path := tmp_path / "event.json").write_text(json.dumps(github.last_delivery.payload))
        settings = {"github_token": github.token, "github_url": github.url}
        done = knownfail(
            "handle-event", "--event-name", github.last_delivery.event, "--event-path", path, settings=settings
        )
        assert done.returncode == 0, done.stderr

    return workflow


def test_with_no_database_reports_and_pull_requests_are_told_once(github, repo, workflow):
    with github.held(echoes=True):
        repo.start_run(repo.push({WHEEL: "\n"})).finish({"build": None})
        red = repo.push({WHEEL: "widget_spin();\n"})
        repo.start_run().finish({"build": ci_log()})
        issue = repo.open_issue("Build fails", report())
        workflow()
        assert f"`main` has been broken since {red}" in said(issue)[0]

        pull = repo.open_pull(
            "Add a bell", files={"bell.cc": "\n"}, author="stranger", fork=github.repo("stranger/widget")
        )
        pull.start_run().finish({"build": ci_log()})
        workflow()
        assert "Your change is not the cause" in said(pull)[0]
        pull.push({"bell.cc": "//\n"})
        pull.start_run().finish({"build": None})
        workflow()
        [body] = said(pull)
        assert "No CI job has failed" in body

        pull.bot_comments[0].delete(by="maintainer")
        pull.start_run().finish({"build": ci_log()})
        workflow()
        assert not said(pull)


def test_the_branchs_own_runs_tell_earlier_reports_and_then_the_fix(github, repo, workflow):
    with github.held(echoes=True):
        repo.start_run(repo.push({WHEEL: "\n"})).finish({"build": None})
        red = repo.push({WHEEL: "widget_spin();\n"})
        issue, other = repo.open_issue("Build fails", report()), repo.open_issue("Build fails", report("gadget_roll"))
        for _ in range(2):
            repo.start_run().finish({"build": ci_log()})
            workflow()
            [body] = said(issue)
            assert f"`main` has been broken since {red}" in body

        pull = repo.open_pull("Add a bell", files={"bell.cc": "\n"})
        pull.start_run().finish({"build": ci_log()})
        workflow()
        github.advance(60)
        fixed = repo.push({"src/all.h": "\n"})
        for _ in range(2):
            repo.start_run().finish({"build": None})
            workflow()
            assert [fixed in body for body in (*said(issue), *said(pull))] == [True, True, True]
        assert not said(other)


def test_a_break_outlasts_other_workflows_runs_and_its_comment_outlasts_the_break(github, repo, workflow):
    with github.held(echoes=True):
        repo.start_run(repo.push({WHEEL: "\n"})).finish({"build": None})
        repo.start_run(repo.push({WHEEL: "widget_spin();\n"})).finish({"build": ci_log()})
        for n in range(RUNS_RECALLED):
            repo.start_run(workflow=f"other-{n}").finish({"docs": None})
        issue = repo.open_issue("Build fails", report())
        workflow()
        [body] = said(issue)
        repo.runs = {}  # they have expired
        issue.comment("Any news?", author="reporter")
        workflow()
        assert said(issue) == [body]
