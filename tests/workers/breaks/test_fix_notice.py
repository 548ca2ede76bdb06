"""The second comment is owed by what the first one says, whatever the bot knows of its own POST."""

import pytest
from sqlalchemy import delete

from tests.logs import SPIN
from tests.workers.breaks.project import said
from workers.store.tables import OwnComment

pytestmark = pytest.mark.slow

POST = {"method": "POST", "path": r"/issues/\d+/comments$"}


def test_a_first_comment_that_turns_up_after_a_failed_second_try_is_followed_by_the_notice(project, github, bot):
    project.break_it()
    github.lose_answer(**POST)
    github.list_late(3600, **POST)
    with github.held(echoes=True) as deliveries:
        issue = project.report()
        deliveries.pop().send()
        bot.settle()
        deliveries.clear()
        project.mend_it()
        for delivery in deliveries:
            delivery.send()
        github.fail(503, **POST)
        bot.later(31)
        assert [write.status for write in github.writes[-2:]] == [502, 503]
        github.heal()
        bot.later(61)
    diagnosis, notice = said(issue)
    assert project.fixed in diagnosis
    assert notice.endswith(
        f"As of #{project.fix.number}, CI no longer has this error. Update to the latest `main`, and build again."
    )


def test_a_second_try_that_names_the_fix_needs_no_notice(project, github, bot):
    project.break_it()
    github.fail(503, **POST)
    issue = project.report()
    project.mend_it()
    github.lose_answer(**POST)
    bot.later(31)
    bot.later(61)
    [body] = said(issue)
    assert "CI no longer has" in body


def test_a_comment_that_was_withdrawn_meanwhile_is_followed_by_the_notice(project, github, bot, repo):
    repo.grant("maintainer", "write")
    bot.teach(repo, **SPIN)
    with github.held() as red:
        project.break_it()
    issue = project.report()
    issue.comment("/knownfail not widget-spin", author="maintainer")
    bot.settle()
    assert "no diagnosis" in said(issue)[0]
    project.mend_it()
    for delivery in red:
        delivery.send()
    bot.settle()
    diagnosis, notice = said(issue)
    assert project.fixed in diagnosis
    assert f"#{project.fix.number}" in notice


@pytest.mark.parametrize("fixed_before", [False, True])
def test_a_comment_from_after_the_backup_is_followed_by_the_notice_that_it_needs(project, bot, fixed_before):
    project.break_it()
    if fixed_before:
        project.mend_it()
    issue = project.report()
    with bot.service.db.write() as session:
        session.execute(delete(OwnComment))
    if not fixed_before:
        project.mend_it()
    issue.comment("Any news?")
    bot.settle()
    assert len(said(issue)) == (1 if fixed_before else 2)
