"""A command in its thread, as its module gets it.

A module's `prepare` may call GitHub. It gives the effect, which is committed with the record that the command ran.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from signatures import Finding, Signature
from workers.analysis import Analyzer, Verdict
from workers.commands.choice import Choice
from workers.commands.parser import Command
from workers.commands.replies import Replies
from workers.file_problems import problems_of
from workers.github.background import Background, background_of
from workers.github.edits import edited_at
from workers.github.roles import Role
from workers.issue_context import IssueContext
from workers.said import Quote, Said
from workers.store import Session
from workers.store.sightings import failures_of
from workers.store.tables import Delivery
from workers.teaching import Teacher
from workers.thread import Comment, PostId


class Refusal(Exception):
    """The command changes nothing, and this Markdown says why."""


@dataclass(frozen=True, slots=True)
class Answer:
    reaction: str = "+1"
    reply: str = ""
    shown: dict[str, Any] = field(default_factory=dict)  # by id, what the reply shows of a signature
    said: Said = field(default_factory=Said)  # what the reply repeats of people's posts


Effect = Callable[[Session], Answer]


@dataclass
class CommandContext:
    issue: IssueContext
    command: Command
    who: str
    comment: Comment | None = None  # None for a label
    delivery: Delivery | None = None  # None while it is late or lost

    @property
    def id(self) -> str:
        """The signature's, as it is called today."""
        found = self.analyzer.catalog.get(self.command.id or "")
        return found[0].id if found else self.command.id or ""

    @property
    def role(self) -> Role:
        return self.issue.job.role(self.who)

    @cached_property
    def analyzer(self) -> Analyzer:
        return self.issue.analyzer()

    @cached_property
    def say(self) -> Replies:
        return Replies(self.analyzer.language(self.issue.paste.posts))

    @cached_property
    def verdicts(self) -> Sequence[Verdict]:
        return self.issue.verdicts()

    @cached_property
    def findings(self) -> Sequence[Finding]:
        """Of the thread as far as the command: its writer can't have meant a later log."""
        paste, last = self.issue.paste, self.comment.id if self.comment else float("inf")
        posts = [post for post, origin in zip(paste.posts, paste.origins, strict=True) if (origin.comment or 0) < last]
        return self.analyzer.diagnose(posts, self.verdicts).findings

    @cached_property
    def background(self) -> Background:
        job = self.issue.job
        return background_of(job.github, job.repository.name, self.issue.thread.number)

    def teacher(self) -> Teacher:
        return Teacher(self.issue.job.repository, self.analyzer.catalog, self.who, self.issue.thread.number)

    def signature(self) -> Signature:
        """The one that the command names. Raises Refusal if there is none."""
        catalog = self.analyzer.catalog
        if found := catalog.get(self.id):
            return found[0]
        raise Refusal(self.say.unknown(self.id, [each.id for each, _ in catalog]))

    def file_problems(self) -> str:
        problems = problems_of(self.issue.job.repository, self.analyzer.catalog)
        return self.say.file_problems(problems) if problems and self.role >= Role.TRIAGE else ""

    def quote(self, text: str, post: int) -> Quote:
        return Quote(text, self.issue.paste.origins[post].version)

    def trusted(self, choice: Choice | None) -> Choice:
        """The choice, if it is what the command's writer saw. Raises Refusal otherwise."""
        if choice is None:
            raise Refusal(self.say("no_failure"))
        if self.may_have_changed(choice):
            raise Refusal(self.say("source_edited"))
        return choice

    def may_have_changed(self, choice: Choice) -> bool:
        """Whether someone could have swapped the log after the maintainer looked at it."""
        if choice.in_command:
            return False
        sources = {self.issue.paste.origins[choice.failure.post].comment}
        # Taking the first failure out of the thread changes which one is meant, too.
        with self.issue.job.read() as session:
            for first in failures_of(session, self.issue.row.id)[:1]:
                anchor = first.url.partition("#issuecomment-")[2]
                sources.add(int(anchor) if anchor else None)
        return any(map(self._edited_since, sources))

    def _edited_since(self, source: PostId) -> bool:
        job = self.issue.job
        if self.comment:
            edited = self.background.edited_at if source is None else None
            for comment in self.issue.thread.comments:
                if comment.id == source and comment.updated_at > self.comment.created_at:
                    edited = edited_at(job.github, comment)
            if edited and edited != self.comment.created_at:
                return edited > self.comment.created_at
        # GitHub's times are whole seconds, and a label has none, so the order of the deliveries decides.
        later = (d for d in job.deliveries if self.delivery and d.id > self.delivery.id)
        return any(d.action in ("edited", "deleted") and d.facts.get("comment") == source for d in later)
