"""The bot's own comments: how it knows them, and what they say, as data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from signatures import mask

MARKER_START = "<!-- knownfail:"
# What a comment is for. An issue has one comment for each purpose.
DIAGNOSIS = "diagnosis"
REPLY = "reply"  # shared; a maintainer's command gets "reply-" and its id
FOLLOW_UP = "follow-up-"  # and a signature's id
FIXED = "fixed"  # tells that a fix has landed

LABEL = "knownfail:"  # and a signature's id
LISTED_WITHIN = timedelta(seconds=30)  # how long GitHub may take to list a new comment
_AWAITING = re.compile(r"\n<!-- knownfail-awaits ([0-9a-f ]+) -->\s*\Z")  # higher up, a quoted log could imitate one


def marker(purpose: str) -> str:
    """The invisible first line by which the bot knows each of its own comments."""
    return f"{MARKER_START}{purpose} -->"


def purpose_of(body: str) -> str:
    return body.removeprefix(MARKER_START).partition(" -->")[0] if body.startswith(MARKER_START) else ""


def with_awaiting(body: str, digests: Sequence[str]) -> str:
    """Adds the invisible last line that tells which errors await a fix."""
    return f"{body}\n<!-- knownfail-awaits {' '.join(digests)} -->" if digests else body


def awaiting_in(body: str) -> list[str]:
    found = _AWAITING.search(body)
    return found[1].split() if found else []


def without_markers(body: str) -> str:
    """What a reader sees of one of the bot's comments. Any other text stays whole."""
    return _AWAITING.sub("", body).partition("\n")[2] if body.startswith(MARKER_START) else body


def anchor_of(url: str) -> str:
    """What names a comment in a link to it, also after its repository is renamed."""
    return url.partition("#")[2]


@dataclass(frozen=True, slots=True)
class Quote:
    """Text of the thread that the bot repeats."""

    text: str
    source: str = ""  # the `Origin.version` of the post that held it, where known


@dataclass(frozen=True, slots=True)
class QuotedAnswer:
    """Text of another thread's reply that the bot repeats."""

    number: int
    anchor: str
    text: str  # Markdown


@dataclass(frozen=True, slots=True)
class Said:
    """What a comment says. It is stored, so keys may be added but never renamed."""

    signature_ids: tuple[str, ...] = ()  # those whose advice it gives
    quotes: tuple[Quote, ...] = ()  # of its earlier versions too, since anyone can open its edit history
    threads: tuple[int, ...] = ()  # the other issues and pull requests that it names
    holds_secret: bool = False  # it shows what is masked today
    changes: tuple[str, ...] = ()  # those that it calls the fix: "#412" or a sha
    answers: tuple[QuotedAnswer, ...] = ()  # of its earlier versions too
    awaits_release: bool = False  # it names a fix that is in no release

    def quoting_also(self, other: "Said") -> "Said":
        ours = {quote.text for quote in self.quotes}
        theirs = [quote for quote in other.quotes if quote.text not in ours]
        answers = tuple(dict.fromkeys([*self.answers, *other.answers]))
        holds_secret = self.holds_secret or other.holds_secret
        return replace(self, quotes=(*self.quotes, *theirs), answers=answers, holds_secret=holds_secret)

    def masked(self) -> "Said":
        """With today's masking, which tells whether the comment holds a secret, and keeps that out of the record."""
        quotes = tuple(replace(quote, text=mask(quote.text)) for quote in self.quotes)
        answers = tuple(replace(answer, text=mask(answer.text)) for answer in self.answers)
        holds_secret = self.holds_secret or (quotes, answers) != (self.quotes, self.answers)
        return replace(self, quotes=quotes, answers=answers, holds_secret=holds_secret)


@dataclass(frozen=True, slots=True)
class BotComment:
    """What is known of the bot's comment for one purpose. By default, there never was one."""

    id: int | None = None
    body: str | None = None  # None while GitHub doesn't show it
    said: Said = field(default_factory=Said)
    posted_at: datetime | None = None  # when the last POST began
    deleted: bool = False  # a person is known to have deleted it
    taken_down: tuple[int, ...] = ()  # the ids that it had before the bot deleted it
    duplicates: tuple[int, ...] = ()  # the ids of copies, after a POST whose answer was lost

    @property
    def shown(self) -> bool:
        return self.body is not None

    def reads(self, body: str) -> bool:
        return self.body is not None and self.body.replace("\r\n", "\n").strip() == body.strip()

    def may_yet_appear(self, now: datetime) -> bool:
        """True for a while after a POST whose result GitHub doesn't show."""
        return not (self.shown or self.deleted) and self.posted_at is not None and now < self.posted_at + LISTED_WITHIN

    def was_deleted(self, now: datetime) -> bool:
        """True if a person deleted it."""
        return not self.shown and (self.deleted or (self.id is not None and not self.may_yet_appear(now)))
