"""A repository whose CI breaks and is mended, again and again, and what each of its threads must end with."""

from dataclasses import dataclass
from itertools import count

from tests.logs import log, report


@dataclass
class BreakStory:
    issue: object  # or pull request
    red: str
    fixed: str = ""

    def problem(self):
        comments = self.issue.bot_comments
        notices = [each for each in comments if each.body.startswith("<!-- knownfail:fixed")]
        diagnoses = [each for each in comments if each not in notices]
        if len(diagnoses) != 1 or f"from {self.red} until {self.fixed}" not in diagnoses[0].body:
            return f"{self.issue} should be told of {self.red} and {self.fixed} once: {diagnoses}"
        is_owed = not self.issue.is_pull and self.fixed not in diagnoses[0].versions[0]
        # A copy that was posted after the fix, and deleted, has told of it already.
        was_doubled = self.issue.most_comments_by(self.issue.github.bot_login) > len(comments)
        if len(notices) != is_owed and not (was_doubled and len(notices) < 2):
            return f"{self.issue} has {len(notices)} notices of the fix, and was told: {diagnoses[0].versions}"
        return None


class Builds:
    """Each `step` sends one delivery."""

    def __init__(self, github, name, stories):
        self._github, self._repo, self._stories = github, github.repo(name), stories
        self._steps, self.is_broken = self._story(), False

    def step(self):
        next(self._steps)

    def _story(self):
        repo = self._repo
        self._build(None)
        yield
        for round in count():
            symbol, self.is_broken = f"gizmo{round}_turn", True
            red = self._build(log(symbol))
            yield
            threads = []
            for _ in range(2):
                threads.append(repo.open_issue("Build", report(symbol), f"user{len(self._stories)}-{len(threads)}"))
                yield
            with self._github.quiet():
                pull = repo.open_pull("Add a bell", files={"bell.cc": ""}, author="stranger")
            pull.start_run().finish({"build": log(symbol)})
            yield
            self._build(log(symbol))
            yield
            fixed, self.is_broken = self._build(None), False
            self._stories += [BreakStory(thread, red, fixed) for thread in (*threads, pull)]
            yield

    def _build(self, failure):
        with self._github.quiet():
            sha = self._repo.push({"count": str(self._github.next_id())})
        self._repo.start_run(sha).finish({"build": failure, "docs": None})
        return sha
