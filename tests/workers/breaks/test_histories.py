"""What real repositories do to their branches and their CI, and what reporters are told of it."""

from datetime import timedelta

import pytest

from tests.logs import report
from tests.workers.breaks.project import WHEEL, ci_log, said
from tests.workers.breaks.test_issues import open_breaks

pytestmark = pytest.mark.slow


def test_a_nightly_workflow_does_not_hold_back_the_fix(project):
    project.break_it()
    project.build(project.red, ci_log(), event="schedule", workflow="nightly")
    issue = project.report()
    project.mend_it()
    project.build(project.merge("Add a bell", {"src/bell.cc": "\n"}), event="schedule", workflow="nightly")
    assert [f"#{project.fix.number}" in body for body in said(issue)] == [True, True]


def test_a_revert_that_is_pushed_directly_is_the_fix(project, repo):
    project.break_it()
    issue = project.report()
    revert = project.build(repo.push({WHEEL: "void turn() {}\n"}, f'Revert "Turn faster (#{project.culprit.number})"'))
    assert revert in said(issue)[1]


def test_a_merged_branchs_commits_are_one_change(project, repo):
    repo.push({"a": ""}, "Prepare (#77)", branch="topic")
    tip = repo.push({WHEEL: "widget_spin();\n"}, branch="topic")
    who = ("-c", "user.name=maintainer", "-c", "user.email=maintainer@example.org")
    merge = repo.git.text(
        *who, "commit-tree", f"{tip}^{{tree}}", "-p", "main", "-p", tip, "-m", "Merge pull request #9"
    )
    repo.git.run("update-ref", "refs/heads/main", merge)
    project.build(merge, ci_log())
    assert "#9 is the only change" in said(project.report())[0]


def test_a_pull_request_that_is_merged_by_rebasing_is_named(project, repo):
    pull = repo.open_pull("Turn faster", files={WHEEL: "widget_spin();\n"})
    pull.merge_commit = repo.push(pull.files, "Turn faster")
    pull.close(reason=None)
    project.build(pull.merge_commit, ci_log())
    assert f"#{pull.number} is the only change" in said(project.report())[0]


def test_the_end_of_an_outage_is_told(project, repo, github):
    error = "CMake Error at deps.cmake:12 (message):\n  error: downloading 'https://example.org/spin.tar.gz' failed\n"
    project.build(project.green, error, event="schedule")
    issue, pull = repo.open_issue("Build fails", f"```\n{error}```"), project.propose({"build": error})
    github.advance(60)
    project.build(project.green, event="schedule")
    diagnosis, notice = said(issue)
    assert notice.endswith("CI has since passed on the same commit. Try again.")
    assert "Run the failed jobs again." in said(pull)[0]
    assert not any(word in body for body in (diagnosis, *said(pull)) for word in ("Update", "Rebase", "until"))
    github.advance(60)
    assert not said(project.propose({"build": error}))


def test_a_late_report_with_only_the_last_releases_version_is_told_to_update(project, repo, github):
    project.break_it()
    project.mend_it()
    github.advance(60)
    issue = repo.open_issue("Build fails", report(prose="widget version 1.0"))
    project.bot.settle()
    assert all(part in said(issue)[0] for part in ("only if you built a later commit", "Update to the latest"))


def test_a_reset_of_the_branch_ends_the_break(project, repo, github):
    project.break_it()
    issue = project.report(project.red)
    github.advance(60)
    repo.git.run("update-ref", "refs/heads/main", project.green)
    project.build(project.green)
    assert project.green in said(issue)[1]


def test_a_failure_that_comes_back_is_a_new_break(project, github):
    project.break_it()
    github.advance(60)
    first, first_red = project.report(), project.red
    github.advance(60)
    project.mend_it()
    late = project.report()
    before = said(first), said(late)
    github.advance(60)
    red = project.build(project.merge("Untidy", {"src/all.h": "\n"}), ci_log())
    assert (said(first), said(late)) == before
    [body] = said(project.report())
    assert f"broken since {red}" in body
    assert first_red not in body


def test_a_report_from_before_the_change_was_made_does_not_blame_it(project, github):
    github.advance(60)
    issue = project.report()
    github.advance(60)
    project.break_it()
    assert not said(issue)


def test_a_log_that_is_added_to_an_older_issue_is_told(project, repo, github):
    issue = repo.open_issue("Nightly builds", "How are they doing?", created_at=github.now() - timedelta(days=20))
    project.break_it()
    issue.comment(report(), author="reporter")
    project.bot.settle()
    assert f"broken since {project.red}" in said(issue)[0]


@pytest.mark.parametrize("path", [".github/workflows/ci.yml", "docs/usage.md"])
def test_a_change_that_reporters_do_not_build_is_not_blamed(project, path):
    project.build(project.merge("Move on", {path: "gcc-15\n"}), ci_log())
    bystander = project.pull
    issue = project.report(project.green)
    [body] = said(issue)
    assert "no commit is blamed" in body
    assert not any(part in body for part in (f"#{bystander.number}", "before the break"))
    project.mend_it()
    assert f"#{project.fix.number}" in said(issue)[1]
    assert f"#{project.fix.number}" in said(project.report())[0]


def test_a_failure_that_ends_with_a_change_to_the_docs_blames_and_credits_nobody(project):
    project.break_it()
    issue = project.report()
    project.build(project.merge("Reword", {"docs/usage.md": "Use it\n"}))
    assert not any(f"#{pull.number}" in body for body in said(issue) for pull in (project.culprit, project.pull))


def test_a_job_that_never_passed_does_not_date_the_break(project, repo):
    repo.start_run(repo.push({"a": ""})).finish({"build": None, "musl": ci_log()})
    project.bot.settle()
    assert "may be older" in said(project.report())[0]


def test_a_branch_that_is_cut_from_a_broken_one_does_not_take_its_reports(project, repo):
    project.break_it()
    issue = project.report()
    project.build(repo.push({"a": ""}, branch="release-1.1"), ci_log(), branch="release-1.1")
    assert "`main` has been broken" in said(issue)[0]
    project.mend_it()
    assert len(said(issue)) == 2


def test_a_deleted_branch_is_not_broken(project, repo):
    project.build(repo.push({"a": ""}, branch="v2-rewrite"), ci_log(), branch="v2-rewrite")
    assert len(open_breaks(project)) == 1
    repo.git.run("update-ref", "-d", "refs/heads/v2-rewrite")
    project.catch_up()
    assert open_breaks(project) == []


def test_a_branch_that_is_named_after_an_issue_is_no_release_branch(project, repo):
    name = "412-move-to-boost-1.85"
    project.build(repo.push({"a": ""}, branch=name), ci_log(), branch=name)
    assert open_breaks(project) == []


def test_a_renamed_default_branch_keeps_its_break(project, repo):
    project.break_it()
    issue = project.report()
    repo.git.run("branch", "-m", "main", "trunk")
    repo.default_branch = "trunk"
    project.build(repo.push({"a": ""}), ci_log())
    project.catch_up()
    project.mend_it()
    diagnosis, notice = said(issue)
    assert f"`trunk` was broken from {project.red}" in diagnosis
    assert "latest `trunk`" in notice


@pytest.mark.parametrize("is_red_late", [False, True])
def test_the_fix_is_looked_for_among_missed_runs(project, github, repo, is_red_late):
    red = repo.start_run(project.merge("Turn faster", {WHEEL: "widget_spin();\n"}))
    issue = project.report()
    if not is_red_late:
        red.finish({"build": ci_log()})
        project.bot.settle()
    with github.quiet():
        project.mend_it()
        project.build(repo.push({"a": ""}), ci_log("gadget_roll"))
        project.build(repo.push({"b": ""}))
    project.build(repo.push({"c": ""}))
    if is_red_late:
        red.finish({"build": ci_log()})
        project.bot.settle()
    assert f"#{project.fix.number}" in said(issue)[-1]
    assert f"until {project.fixed}" in said(issue)[0]


def test_a_missed_tag_is_caught_up(project, github, repo):
    project.break_it()
    issue = project.report()
    project.mend_it()
    project.catch_up()
    with github.quiet():
        repo.tag("v1.1")
    project.catch_up()
    assert "Update to `v1.1`" in said(issue)[0]
