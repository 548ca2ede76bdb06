"""A small project whose CI the tests break and mend."""

from tests.logs import log, report
from workers.store import queue

WHEEL = "src/wheel.cc"
IN_CI = "/home/runner/work/widget/widget"


def ci_log(symbol="widget_spin"):
    lines = ["##[group]Run make", *log(symbol, IN_CI).splitlines(), "##[error]Process completed with exit code 2."]
    return "".join(f"2026-01-05T10:00:{second:02}.1234567Z {line}\n" for second, line in enumerate(lines))


class Project:
    def __init__(self, bot, repo):
        self.bot, self.repo, self.github = bot, repo, repo.github
        repo.push({WHEEL: "void turn() {}\n", "src/spin.h": "void widget_spin();\n"}, "Start")
        repo.tag("v1.0")
        self.green = self.build(repo.push({"README": "Widget\n"}, "Describe it"))

    def build(self, sha, job=None, **run):
        self.run = self.repo.start_run(sha, **run).finish({"build": job})
        self.bot.settle()
        return sha

    def merge(self, title, files):
        self.pull = self.repo.open_pull(title, files=files)
        return self.pull.merge()

    def break_it(self):
        self.red = self.build(self.merge("Turn faster", {WHEEL: "void turn() { widget_spin(); }\n"}), ci_log())
        self.culprit = self.pull

    def mend_it(self):
        self.fixed = self.build(self.merge("Tidy", {"src/all.h": '#include "spin.h"\n'}))
        self.fix = self.pull

    def configure(self, text):
        self.repo.push({".github/knownfail.yml": text})
        self.bot.settle()

    def catch_up(self):
        with self.bot.service.db.write() as session:
            queue.wake(session, self.repo.id, "catch-up")
        self.bot.settle()

    def report(self, commit=None, symbol="widget_spin", **issue):
        issue = self.repo.open_issue(
            "Build fails", report(symbol, f"commit: {commit}" if commit else "It stops:"), **issue
        )
        self.bot.settle()
        return issue

    def propose(self, jobs, files=None):
        fork = self.github.repo("stranger/widget")
        pull = self.repo.open_pull("Add a bell", files=files or {"src/bell.cc": "\n"}, author="stranger", fork=fork)
        pull.start_run().finish(jobs)
        self.bot.settle()
        return pull


def said(thread):
    return [comment.body for comment in thread.bot_comments]
