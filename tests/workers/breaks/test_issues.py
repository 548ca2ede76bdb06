from datetime import timedelta
from unittest.mock import patch

import pytest

from tests.logs import FIX, SPIN, report
from tests.standin import Job
from tests.workers.breaks.project import WHEEL, Project, ci_log, said
from workers.breaks import logs
from workers.github.access import app_problems
from workers.store import breaks, tables

pytestmark = pytest.mark.slow


def open_breaks(project):
    with project.bot.service.db.read() as session:
        return [each for _, each in breaks.open_breaks(session, [project.repo.id])]


def logs_read(github):
    return sum(request.path.endswith("/logs") for request in github.requests)


def test_a_report_from_before_the_run_ended_gains_the_range(project, repo):
    red = project.merge("Turn faster", {WHEEL: "widget_spin();\n"})
    issue, other = project.report(red), project.report(symbol="gadget_roll")
    assert not said(issue)
    project.build(red, ci_log())
    [body] = said(issue)
    assert "### Known build failure" in body
    assert f"#{project.pull.number} is the only change" in body
    assert f"Your commit {red} is in this range" in body
    assert f"Build `v1.0` or {project.green}" in body
    assert not said(other)


def test_a_break_that_opens_while_a_report_is_read_reaches_it(project, github, bot, repo):
    project.break_it()
    green_run = repo.runs[min(repo.runs)]

    def fail_the_green_commit(request):
        github.advance(5)
        green_run.finish({"build": ci_log()})
        github.wait_for(lambda: open_breaks(project)[0].cause == "outside")

    github.intercept(fail_the_green_commit, path=f"/commits/{project.red}$")
    assert "from outside the repository" in said(project.report(project.red))[0]


def test_a_commit_from_before_the_break_is_promised_no_fix(project):
    project.break_it()
    issue = project.report(project.green)
    project.mend_it()
    [body] = said(issue)
    assert "Possibly a known" in body
    assert "is from before the break" in body
    assert "Update" not in body


def test_a_maintainers_correction_takes_it_back_and_a_sigh_does_not(project, repo):
    repo.grant("maintainer", "write")
    project.break_it()
    issue = project.report()
    before = said(issue)
    issue.comment("It still fails with the same error.")
    project.bot.settle()
    assert said(issue) == before
    issue.comment("No, the bot is wrong. Delete your build folder and run `cmake ..` again.", author="maintainer")
    project.bot.settle()
    assert project.red not in said(issue)[0]


def test_history_ranks_several_changes(project):
    project.merge("Drop the declaration", {"src/spin.h": "\n", WHEEL: "\n" * 11 + "widget_spin();\n"})
    culprit = project.pull
    project.build(project.merge("Reword", {"README": "A widget\n"}), Job(conclusion="cancelled"))
    project.build(project.merge("Reword again", {"README": "The widget\n"}), ci_log())
    [broken] = open_breaks(project)
    assert len(broken.broken_in.changes) == 3
    assert broken.broken_in.changes[0].pull == culprit.number


def test_a_run_that_passes_when_run_again_blames_nobody(project):
    project.break_it()
    told = project.report(project.red)
    project.run.finish({"build": None})
    later = project.report(project.red)
    [body] = said(told)
    assert "no change is to blame" in body
    assert f"#{project.culprit.number}" not in body
    assert "Known build failure" not in "".join(said(later))


def test_a_green_commit_that_now_fails_puts_the_cause_outside(project, github):
    green_run = project.run
    project.break_it()
    github.advance(5)
    green_run.finish({"build": ci_log()})
    [body] = said(project.report(project.red))
    assert "from outside the repository" in body
    assert "Workaround" not in body


def test_what_the_runner_lacks_says_nothing_of_a_reporters_machine(project, repo):
    error = "src/tls.c:4:10: fatal error: openssl/ssl.h: No such file or directory"
    project.build(project.merge("Use TLS", {"src/tls.c": "\n"}), error)
    issue = repo.open_issue("Build fails", f"```\n{error}\n```")
    project.mend_it()
    [body] = said(issue)
    assert "libssl-dev" in body
    assert "CI" not in body


@pytest.mark.parametrize(
    "run",
    [
        {"head_repo": "stranger/widget"},
        {"event": "pull_request"},
        {"event": "workflow_run"},
        {"branch": "v1.0"},
        {"branch": "topic"},
    ],
)
def test_only_the_branchs_own_runs_open_a_break(project, github, run):
    run = {key: github.repo(value) if key == "head_repo" else value for key, value in run.items()}
    project.build(project.green, ci_log(), **run)
    assert (open_breaks(project), logs_read(github)) == ([], 0)


def test_a_change_to_the_workflow_alone_is_announced_as_no_fix(project):
    project.break_it()
    issue = project.report()
    before = said(issue)
    project.build(project.merge("Use an older compiler", {".github/workflows/ci.yml": "{}"}))
    assert said(issue) == before
    assert "Known build failure" not in "".join(said(project.report()))


def test_an_installation_from_before_works_on_and_is_told_what_to_approve(start_bot, github, repo, tmp_path):
    (key := tmp_path / "key.pem").write_text(github.private_key)
    github.install("acme", permissions=github.app.permissions | {"pull_requests": "read"})
    bot = start_bot(github_token=None, app_id=github.app_id, private_key_file=key)
    project = Project(bot, repo)
    project.break_it()
    assert said(project.report())
    assert not said(project.propose({"build": ci_log()}))
    [(fatal, problem)] = app_problems(bot.service.accounts.as_app())
    assert not fatal
    assert "acme lacks pull_requests: write" in problem


def test_a_release_branch_is_watched(project, repo):
    project.build(repo.push({"a": ""}, branch="release-1.0"), branch="release-1.0")
    red = project.build(repo.push({WHEEL: "widget_spin();\n"}, branch="release-1.0"), ci_log(), branch="release-1.0")
    assert f"`release-1.0` has been broken since {red}" in said(project.report(red))[0]


def test_missed_runs_are_found(project, github, repo):
    with github.quiet():
        green = project.build(repo.push({"a": ""}))
        red = project.build(repo.push({"b": ""}), ci_log())
    project.build(repo.push({"c": ""}), ci_log())
    assert [each.ends for each in open_breaks(project)] == [("commit", green, red, None)]
    with github.quiet():
        project.mend_it()
    project.catch_up()
    assert open_breaks(project) == []


def test_a_matrix_is_one_break_for_each_failure_and_few_logs(project, github, repo):
    jobs = {f"build (linux, {n})": ci_log() for n in range(49)} | {"build (windows, 1)": ci_log("gadget_roll")}
    repo.start_run(repo.push({"a": ""})).finish(jobs)
    github.last_delivery.send()
    project.bot.settle()
    assert (len(open_breaks(project)), logs_read(github)) == (2, logs.LOGS_A_RUN)


def test_logs_beyond_the_hours_cap_wait(project, github, monkeypatch):
    monkeypatch.setattr("workers.breaks.watching.LOGS_AN_HOUR", 0)
    project.break_it()
    assert (open_breaks(project), logs_read(github)) == ([], 0)
    monkeypatch.undo()
    project.bot.later(16 * 60)
    assert len(open_breaks(project)) == 1


def test_a_log_that_is_not_served_yet_is_asked_for_again(project, github):
    github.fail(404, path="/logs$")
    project.break_it()
    assert open_breaks(project) == []
    project.bot.later(61)
    assert len(open_breaks(project)) == 1


def test_a_private_repositorys_break_stays_in_it(bot, github, repo):
    Project(bot, github.repo("acme/secret", private=True)).break_it()
    issue = repo.open_issue("Build fails", report())
    bot.settle()
    assert not said(issue)


def test_a_workflows_issue_is_read_like_anyones(project):
    project.break_it()
    assert said(project.report(author="github-actions[bot]"))
    assert not said(project.report(author="dependabot[bot]"))


@pytest.mark.parametrize(
    "config", ["comment_on: {ci: false}", "mode: shadow", "skip: {titles: build}", "only: {labels: bug}"]
)
def test_the_config_silences_it(project, github, config):
    project.configure(config)
    project.break_it()
    project.report()
    project.mend_it()
    assert github.writes == []


def test_without_the_permission_the_rest_works(project, github, bot, repo):
    github.fail(403, path="/actions/", times=None)
    bot.teach(repo, **SPIN)
    project.break_it()
    assert FIX in said(project.report())[0]
    assert "doctor" in bot.rows(tables.Delivery, tables.Delivery.event == "workflow_run")[-1].reason


def test_the_fix_is_told_only_where_it_is_wanted(project, github):
    project.break_it()
    wanted, muted, closed, old = (project.report() for _ in range(4))
    muted.comment("/knownfail mute")
    closed.close()
    old.created_at -= timedelta(days=70)
    project.mend_it()
    assert [len(said(issue)) for issue in (wanted, muted, closed, old)] == [2, 1, 1, 1]
    wanted.bot_comments[1].delete(by="maintainer")
    wanted.comment("/reanalyze")
    project.bot.later(60)
    assert len(said(wanted)) == 1


def test_the_second_comment_has_its_own_key(project):
    project.configure("comment_on: {fix_landed: false}")
    project.break_it()
    issue = project.report()
    project.mend_it()
    [body] = said(issue)
    assert "CI no longer has" in body


def test_a_lost_answer_leaves_one_second_comment(project, github):
    project.break_it()
    issue = project.report()
    github.lose_answer(method="POST", path="/comments$")
    project.mend_it()
    project.bot.later(60)
    assert len(said(issue)) == issue.most_comments_by(github.bot_login) == 2


def test_what_was_taught_meanwhile_becomes_the_workaround(project, bot, repo):
    bot.teach(repo, **SPIN)
    project.break_it()
    issue = project.report()
    assert f"**Fix.** Configure with `{FIX}`" in said(issue)[0]
    assert f"broken since {project.red}" in said(issue)[0]
    project.mend_it()
    diagnosis, _ = said(issue)
    assert f"**Fix.** As of #{project.fix.number}, CI no longer has this error. Update" in diagnosis
    assert f"**Workaround.** Configure with `{FIX}`" in diagnosis


def test_a_taught_fix_is_told_when_it_is_merged_and_edited_when_released(project, bot, repo):
    pull = repo.open_pull("Tidy", files={"src/all.h": "\n"})
    bot.teach(repo, **SPIN, range={"fixed": f"#{pull.number}"})
    issue = project.report()
    assert len(said(issue)) == 1
    pull.merge()
    bot.settle()
    assert said(issue)[1].endswith(f"#{pull.number} is merged, and should fix this. Update, and build again.")
    repo.tag("v1.1")
    bot.settle()
    diagnosis, _ = said(issue)
    assert "**Fix.** Update to `v1.1`" in diagnosis


def test_a_firm_change_is_told_when_it_is_merged_and_edited_when_released(project, bot, repo):
    repo.grant("maintainer", "write")
    repo.push({WHEEL: "\n" * 11 + "widget_spin();\n"})
    fixed = {WHEEL: '#include "spin.h"\n' + "\n" * 11 + "widget_spin();\n"}
    pull = repo.open_pull("Fix the build: declare widget_spin", "'widget_spin' was not declared in this scope", fixed)
    bot.settle()
    issue = project.report()
    assert f"A fix is waiting in #{pull.number}" in said(issue)[0]
    pull.merge()
    bot.settle()
    assert f"#{pull.number} is merged" in said(issue)[1]
    repo.tag("v1.1")
    bot.settle()
    diagnosis, _ = said(issue)
    assert "`v1.1`" in diagnosis


def test_another_failures_break_starts_no_comment_on_an_issue_that_is_being_read(project, github, bot, repo):
    project.break_it()
    with github.quiet():
        issue = project.report(project.red)

    def break_another_job(request):
        repo.start_run(repo.push({"a": ""})).finish({"build": ci_log(), "tools": ci_log("gadget_roll")})
        github.wait_for(lambda: any(each.action == "break-changed" for each in bot.rows(tables.Delivery)))

    github.intercept(break_another_job, path=f"/issues/{issue.number}$")
    issue.comment("Anyone?", author="reporter")
    bot.settle()
    assert len(open_breaks(project)) == 2
    assert not said(issue)


def test_a_changed_break_starts_no_comment_on_an_old_issue(project, github, bot):
    project.break_it()
    with github.quiet():
        issue = project.report(project.red)
    issue.comment("Anyone?", author="reporter")
    bot.settle()
    with patch("workers.issue.gather.now", lambda: tables.now() + timedelta(days=91)):
        project.mend_it()
    assert not said(issue)
