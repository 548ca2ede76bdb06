"""Main breaks, people report it, and the fix lands and is released: with a real history, and g++'s own logs."""

import os
import subprocess

import pytest

from tests.standin.schemas import checked
from tests.workers.breaks.project import said

pytestmark = [pytest.mark.slow, pytest.mark.needs("g++", "make", "npm")]

POOL = '#include "util.h"\n\nstruct Pool {\n    std::deque<int> waiting;\n};\n'
START = {
    "Makefile": "all: $(patsubst %.cc,%.o,$(wildcard src/*.cc))\n%.o: %.cc\n\tg++ $(FLAGS) -c $(CURDIR)/$< -o $@\n",
    "src/util.h": "#include <cstddef>\n#include <deque>\n",
    "src/pool.h": POOL,
    "src/pool.cc": '#include "pool.h"\n\nPool pool;\n',
}


@pytest.fixture
def make(repo, tmp_path):
    def make(sha, folder, *arguments, locale="C"):
        """The log of a build that fails, or None."""
        (work := tmp_path / folder / sha[:7] / "widget").mkdir(parents=True)
        subprocess.run(["tar", "x", "-C", work], input=repo.git.run("archive", sha), check=True)
        environment = {"PATH": os.environ["PATH"], "LC_ALL": locale}
        done = subprocess.run(
            ["make", *arguments], cwd=work, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        return done.stdout if done.returncode else None

    return make


def test_each_gets_the_right_words_once_and_nobody_else_gets_any(github, bot, repo, make):
    def ci(run):
        log = make(run.sha, f"runner-{run.id}")
        stamped = log and "".join(f"2026-01-05T10:00:00.0000000Z {line}\n" for line in log.splitlines())
        run.finish({"build": stamped, "docs": None})
        bot.settle()
        return run.sha

    def merge(title, files):
        pull = repo.open_pull(title, files=files)
        return pull, pull.merge()

    def paste(author, title, body):
        issue = repo.open_issue(title, body, author)
        bot.settle()
        return issue

    with checked(github):
        repo.grant("maintainer", "write")
        repo.push(START, "Add a pool")
        repo.tag("v2.3.0")
        green = ci(repo.start_run(repo.push({"README": "Widget\n"}, "Describe it")))
        culprit, _ = merge("Trim includes", {"src/util.h": "#include <cstddef>\n"})
        bystander, red = merge("Reword the README", {"README": "A widget\n"})
        early = paste("ada", "Can't build", f"At commit {red}:\n\n```\n{make(red, 'ada')}```")
        ci(repo.start_run())
        one_line = next(line for line in make(red, "dee").splitlines() if "error:" in line)
        attached = github.attach("build.log", make(red, "eve", "FLAGS=-fdiagnostics-color=always").encode())
        reports = [
            early,
            paste("bo", "make fails", make(red, "bo", locale="C.UTF-8")),
            paste("chen", "编译失败", f"拉取最新代码之后编译不过，请问怎么解决？\n\n```\n{make(red, 'chen', '-k')}```"),
            paste("dee", "Is it me?", f"I get `{one_line}` today."),
            paste("eve", "Broken", f"commit: {red[:9]}\n\n[build.log]({attached})"),
        ]
        question = paste("fay", "How large can a pool be?", "It is a deque, isn't it?")

        fork = github.repo("gus/widget")
        innocent = repo.open_pull("Add a bell", files={"src/ring.cc": "int rings;\n"}, author="gus", fork=fork)
        guilty = repo.open_pull("Add a horn", files={"src/horn.cc": "int loud = volume_of_horn;\n"}, author="hal")
        for pull in (innocent, guilty):
            ci(pull.start_run())

        for issue in reports:
            [body] = said(issue)
            assert ("已知的构建问题" if issue.author == "chen" else "### Known build failure") in body
            assert all(part in body for part in (red, green, "`v2.3.0`", f"#{culprit.number}"))
            assert (f"Your commit {red} is in this range" in body) == (issue.author in ("ada", "eve"))
        assert f"Changes in the range: #{culprit.number}, #{bystander.number}" in said(early)[0]
        assert f"`main` has been broken since {red}" in said(innocent)[0]
        assert "Your change is not the cause" in said(innocent)[0]

        fix, fixed = merge("Include what the pool uses", {"src/pool.h": f"#include <deque>\n{POOL}"})
        ci(repo.start_run())
        late = paste("ivy", "Build error", f"commit {red}\n\n```\n{make(red, 'ivy')}```")
        repo.tag("v2.3.1")
        bot.settle()
        for delivery in [each for each in github.deliveries if each.event == "workflow_run"][::-1]:
            delivery.send()
        bot.later(3600)

    for issue in reports:
        diagnosis, notice = said(issue)
        assert "`v2.3.1`" in diagnosis
        assert f"#{fix.number}" in notice
        assert len(notice) < 200
        assert (issue.most_comments_by(github.bot_login), len(issue.bot_comments[1].versions)) == (2, 1)
    [diagnosis] = said(late)
    assert f"**Fix.** As of #{fix.number}, CI no longer has this error. Update to `v2.3.1`" in diagnosis
    assert "**Workaround.** Build `v2.3.0`" in diagnosis
    [comment] = said(innocent)
    assert f"Rebase onto `main` at {fixed} or later" in comment
    assert [said(thread) for thread in (question, guilty, culprit, bystander, fix)] == [[]] * 5
