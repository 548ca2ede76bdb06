"""What a comment needs to know beyond the diagnosis."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from signatures import FixingChange, Post, SimilarIssue, WorkingAnswer
from workers.breaks.model import Hit


@dataclass(frozen=True, slots=True)
class EarlierIssue:
    number: int
    fixed_by: str | None = None  # a sha or "#412"
    answered: bool = False
    closed: bool = False
    said_fixed: bool = False

    @classmethod
    def of(cls, similar: SimilarIssue) -> "EarlierIssue":
        issue = similar.issue
        answered = any(reply.trusted and reply.author != issue.author for reply in issue.replies)
        closed = issue.closed_at is not None
        return cls(issue.number, issue.fixed_by, answered or issue.answered, closed, similar.said_fixed)


@dataclass(frozen=True, slots=True)
class LandedFix:
    ref: str  # "#412", a sha or a tag
    release: str | None = None  # the first that holds it
    branch: str = ""
    repo: str | None = None  # a dependency's, if the fix is there
    seen_by_ci: bool = False
    by_itself: bool = False  # an outage has ended, so there is nothing to get


@dataclass(frozen=True, slots=True)
class RenderOptions:
    posts: Sequence[Post] = ()  # the first is by the issue's author
    seen_in: Mapping[int, int] = field(default_factory=dict)  # how many other issues have a finding, by its index
    breaks: Mapping[int, Hit] = field(default_factory=dict)  # likewise
    unfetched: Sequence[tuple[str, str]] = ()  # a log's name, and why it wasn't read
    asked: bool = False  # someone ran /reanalyze, and is owed an answer
    preface: str = ""  # Markdown: why a reply has changed the comment
    note: str = ""  # Markdown for maintainers: what was just taught here
    on_possible: bool = False
    on_inferred: bool = False
    ask_for_first_error: bool = True
    ask_for_text: bool = False  # the only log is unreadable, a screenshot or on a paste site
    author_first: bool = False  # where the author has an answer, nobody else is quoted
    repo: str = ""
    github_url: str = "https://github.com"


@dataclass(frozen=True, slots=True)
class Composed:
    """A comment, and what it says as data, so that nothing need read its Markdown again."""

    body: str
    signature_ids: tuple[str, ...] = ()  # those whose advice it gives
    quotes: tuple[str, ...] = ()  # the text that it repeats from this thread, masked and unclipped
    threads: tuple[int, ...] = ()  # the other issues and pull requests that it names
    findings: tuple[int, ...] = ()  # the indexes of those that it shows
    fixes: Mapping[int, LandedFix] = field(default_factory=dict)  # by those indexes
    sources: tuple[str, ...] = ()  # where the answer to each of them comes from
    changes: tuple[FixingChange, ...] = ()  # those that it calls the fix
    answers: tuple[WorkingAnswer, ...] = ()  # those that it links or quotes
