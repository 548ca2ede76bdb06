import pytest
from sqlalchemy import update

from signatures import MASK, mask
from tests.standin import Job
from tests.workers.breaks.project import IN_CI, WHEEL, ci_log, said
from tests.workers.jobs.test_outliving import tables_holding
from tests.workers.jobs.test_sources import ever_said
from workers.store import tables

pytestmark = pytest.mark.slow
CLEARED = "Your change is not the cause"


@pytest.mark.parametrize(
    ("jobs", "files", "is_cleared"),
    [
        ({"gcc": ci_log(), "clang": ci_log(), "msvc": Job(conclusion="cancelled")}, None, True),
        ({"gcc": ci_log(), "clang": ci_log("gadget_roll")}, None, False),
        ({"gcc": ci_log(), "tests": Job("1 test failed", step="Test")}, None, False),
        ({"gcc": ci_log() + ci_log().replace(WHEEL, "src/bell.cc")}, None, False),
        ({"gcc": ci_log()}, {WHEEL: "widget_spin(2);\n"}, False),
    ],
)
def test_a_change_is_cleared_only_if_nothing_points_to_it(project, jobs, files, is_cleared):
    project.break_it()
    [body] = said(project.propose(jobs, files))
    assert f"`main` has been broken since {project.red}" in body
    assert (CLEARED in body) == is_cleared


@pytest.mark.parametrize(("touched", "is_cleared"), [("src/bell.cc", True), (WHEEL, False)])
@pytest.mark.parametrize(
    "log",
    [
        r"D:\a\widget\src\wheel.cc(12,5): error C3861: 'widget_spin': identifier not found [D:\a\widget.vcxproj]",
        "wheel.obj : error LNK2019: unresolved external symbol widget_spin referenced in function turn",
        "wheel.cc:(.text+0x9): undefined reference to `widget_spin()'",
    ],
)
def test_the_failing_file_is_known_from_msvc_and_linkers(project, log, touched, is_cleared):
    project.build(project.merge("Turn faster", {WHEEL: "widget_spin();\n"}), log)
    [body] = said(project.propose({"build": log}, {touched: "//\n"}))
    assert (CLEARED in body) == is_cleared


def test_a_like_error_in_a_file_of_its_own_is_not_the_break(project):
    log = "src/wheel.cc:12:5: error: code should be clang-formatted [-Wclang-format-violations]"
    project.build(project.merge("Turn faster", {WHEEL: "widget_spin();\n"}), log)
    assert not said(project.propose({"build": log.replace("wheel", "bell")}))
    assert not said(project.propose({"build": ci_log().replace("wheel", "bell")}))


def test_one_break_with_several_errors_is_told_once_and_may_hide_more(project):
    logs = [ci_log(f"{name}_spin").replace("wheel", name) for name in ("axle", "rim", "spoke", "bell")]
    project.build(project.merge("Turn faster", {WHEEL: "widget_spin();\n"}), "".join(logs[:3]))
    [body] = said(project.propose({"build": "".join(logs)}))
    assert all(name in body for name in ("axle_spin", "rim_spin"))
    assert [body.count(part) for part in ("###", "broken since", "What to do", CLEARED)] == [1, 1, 1, 0]


def test_two_breaks_give_one_commit_to_rebase_onto(project, repo):
    for name, jobs in (("a", (None, None)), ("b", (ci_log(), None)), ("c", (ci_log(), ci_log("gadget_roll")))):
        repo.start_run(repo.push({name: ""})).finish(dict(zip(("gcc", "msvc"), jobs, strict=True)))
    [body] = said(project.propose({"gcc": ci_log(), "msvc": ci_log("gadget_roll")}))
    assert [body.count(part) for part in ("broken since", "To build it meanwhile")] == [2, 1]
    assert f"meanwhile, rebase onto {repo.git.resolve('main~2')}" in body


def test_a_change_is_not_cleared_while_another_workflow_runs(project, repo):
    project.break_it()
    pull = repo.open_pull("Add a bell", files={"src/bell.cc": "\n"})
    slow = pull.start_run("windows")
    pull.start_run().finish({"build": ci_log()})
    project.bot.settle()
    assert CLEARED not in said(pull)[0]
    slow.finish({"build": None})
    project.bot.settle()
    assert CLEARED in said(pull)[0]


def test_a_flake_in_another_job_does_not_hide_the_break(project, repo, github):
    project.break_it()
    run = repo.start_run(repo.push({"a": ""})).finish({"build": ci_log(), "arm": ci_log()})
    github.advance(5)
    run.finish({"arm": None})
    assert f"broken since {project.red}" in said(project.propose({"build": ci_log()}))[0]


def test_one_that_is_opened_after_its_push_failed_is_told(project, repo, github):
    project.break_it()
    with github.quiet():
        pull = repo.open_pull("Add a bell", files={"src/bell.cc": "\n"})
        pull.close()  # it isn't there yet
    project.build(pull.head, ci_log(), branch=pull.head_branch)
    pull.reopen()
    project.bot.settle()
    assert CLEARED in said(pull)[0]


def test_a_missed_command_is_caught_up(project, github):
    pull = project.propose({"build": ci_log()})
    github.advance(5)
    with github.quiet():
        pull.comment("/reanalyze")
    project.catch_up()
    assert "widget_spin" in said(pull)[0]


def test_one_comment_follows_the_fix_and_later_pushes(project):
    project.break_it()
    pull = project.propose({"build": ci_log()})
    project.mend_it()
    assert f"Rebase onto `main` at {project.fixed} or later" in said(pull)[0]
    pull.push({}, rebase=True)
    pull.start_run().finish({"build": ci_log()})
    project.bot.settle()
    assert "show no known break" in said(pull)[0]  # it has the fix, so this is its own doing
    pull.push({"src/bell.cc": "//\n"})
    pull.start_run().finish({"build": None})
    project.bot.settle()
    [body] = said(pull)
    assert f"No CI job has failed at {pull.head}" in body


def test_a_run_that_ends_before_the_branchs_is_told_later(project):
    red = project.merge("Turn faster", {WHEEL: "widget_spin();\n"})
    pull = project.propose({"build": ci_log()})
    assert not said(pull)
    project.build(red, ci_log())
    assert CLEARED in said(pull)[0]


def test_a_base_from_before_the_fix_is_told_to_rebase(project, repo, github):
    project.break_it()
    pull = repo.open_pull("Add a bell", files={"src/bell.cc": "\n"})
    project.mend_it()
    github.advance(60)
    pull.start_run().finish({"build": ci_log()})
    project.bot.settle()
    assert f"at {project.fixed} or later" in said(pull)[0]


def test_its_own_failure_is_answered_only_when_asked_and_is_not_remembered(project):
    project.break_it()
    pull = project.propose({"build": "src/tls.c:4:10: fatal error: openssl/ssl.h: No such file or directory"})
    assert not said(pull)
    pull.comment("/reanalyze")
    project.bot.settle()
    assert "libssl-dev" in said(pull)[0]
    assert project.bot.rows(tables.StoredFailure) == []


def test_an_answer_that_was_asked_for_follows_later_pushes(project):
    pull = project.propose({"build": ci_log()})
    pull.comment("/reanalyze")
    project.bot.settle()
    assert "widget_spin" in said(pull)[0]
    pull.push({"src/bell.cc": "//\n"})
    pull.start_run().finish({"build": None})
    project.bot.settle()
    assert "No CI job has failed" in said(pull)[0]


def test_a_forks_log_is_never_quoted_unasked(project):
    project.break_it()
    [body] = said(project.propose({"build": ci_log().replace("/home/runner", "/visit.example.org")}))
    assert "example.org" not in body


def test_a_deleted_or_muted_comment_is_left_so(project):
    project.break_it()
    deleted, muted = project.propose({"build": ci_log()}), project.propose({"build": ci_log()})
    deleted.bot_comments[0].delete(by="maintainer")
    muted.comment("/knownfail mute")
    before = said(muted)
    project.bot.settle()
    project.mend_it()
    assert (said(deleted), said(muted)) == ([], before)


def test_a_lost_answer_leaves_one_comment(project, github):
    project.break_it()
    github.lose_answer(method="POST", path="/comments$")
    pull = project.propose({"build": ci_log()})
    project.bot.later(60)
    assert len(said(pull)) == pull.most_comments_by(github.bot_login) == 1


@pytest.mark.parametrize(
    "config", ["comment_on: {pull_requests: false}", "mode: shadow", "skip: {authors: stranger}", "only: {labels: bug}"]
)
def test_the_config_silences_it(project, github, config):
    project.configure(config)
    project.break_it()
    project.propose({"build": ci_log()})
    assert github.writes == []


def test_an_installation_that_may_not_write_there_parks_nothing(project, github):
    project.break_it()
    github.fail(403, method="POST", path="/comments$", times=None)
    assert not said(project.propose({"build": ci_log()}))
    assert not any(job.due_at or job.parked for job in project.bot.rows(tables.Job, tables.Job.kind == "issue"))


def test_after_an_upgrade_a_secret_leaves_the_comment_and_the_stored_logs(project, bot, monkeypatch):
    folder = "bigclient"
    leaky = ci_log().replace(IN_CI, f"/srv/{folder}")
    project.build(project.merge("Turn faster", {WHEEL: "widget_spin();\n"}), leaky)
    pull = project.propose({"build": leaky})
    assert folder in said(pull)[0]
    assert {"ci_logs", "ci_failures"} <= set(tables_holding(bot, folder))
    bot.stop_worker()
    for module in ("said", "jobs.remask"):  # the new release knows one more secret
        monkeypatch.setattr(f"workers.{module}.mask", lambda text: mask(text).replace(folder, MASK))
    with bot.service.db.write() as session:
        session.execute(update(tables.Issue).values(derivation=""))
    bot.start_worker()
    bot.settle()
    assert folder not in ever_said(pull)
    assert tables_holding(bot, folder) == []
    assert CLEARED in said(pull)[0]
