"""What only GraphQL tells of a thread's past: when its texts were edited, what they said, and what was deleted."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from workers.github.client import PAGE_SIZE, GitHub, Json
from workers.github.errors import Refused
from workers.github.graph import ask_issues
from workers.thread import Comment, Pull

_DELETIONS = """timelineItems(last: 100, itemTypes: [COMMENT_DELETED_EVENT]) { nodes { ... on CommentDeletedEvent {
  createdAt actor { login } deletedCommentAuthor { login }
} } }"""
_REWORDINGS = """lastEditedAt
timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt } } }"""


@dataclass(frozen=True, slots=True)
class Version:
    written_at: datetime
    text: str


@dataclass(frozen=True, slots=True)
class Deletion:
    at: datetime
    author: str  # of the comment; GraphQL leaves "[bot]" off a login


def edited_at(github: GitHub, comment: Comment) -> datetime | None:
    """When a comment was last edited. `updated_at` can't tell: it may be a second late on one that never was."""
    if comment.updated_at == comment.created_at:
        return None
    node = _ask(github, comment.node_id, "lastEditedAt")
    if "lastEditedAt" not in node:
        return comment.updated_at
    return datetime.fromisoformat(node["lastEditedAt"]) if node["lastEditedAt"] else None


def issues_edited_at(github: GitHub, repository: str, numbers: Sequence[int]) -> dict[int, datetime]:
    """When the text of each of these issues was last edited, for those that were."""
    times = {}
    for first in range(0, len(numbers), PAGE_SIZE):
        for number, issue in ask_issues(github, repository, numbers[first : first + PAGE_SIZE], "lastEditedAt").items():
            if issue.get("lastEditedAt"):
                times[number] = datetime.fromisoformat(issue["lastEditedAt"])
    return times


def reworded_after_merge(github: GitHub, repository: str, pulls: Sequence[Pull]) -> set[int]:
    """The numbers of those, of a page at most, whose title or description was, or of which GitHub won't tell."""
    merged_at = {pull.number: pull.merged_at for pull in pulls if pull.merged_at and pull.updated_at > pull.merged_at}
    if not merged_at:
        return set()
    reworded = set()
    for number, pull in ask_issues(github, repository, list(merged_at), _REWORDINGS, kind="pullRequest").items():
        renames = filter(None, (pull.get("timelineItems") or {}).get("nodes") or ())
        times = filter(None, [pull.get("lastEditedAt"), *(rename["createdAt"] for rename in renames)])
        if not pull or any(datetime.fromisoformat(time) > merged_at[number] for time in times):
            reworded.add(number)
    return reworded


def versions_of(github: GitHub, node_id: str) -> list[Version]:
    """The edit history of an issue's or a comment's text, oldest first. Empty if it was never edited."""
    node = _ask(github, node_id, "userContentEdits(first: 100) { nodes { editedAt diff } }")
    newest_first = filter(None, (node.get("userContentEdits") or {}).get("nodes") or ())
    # `diff` is the whole text, and null once someone has deleted that version.
    return [Version(datetime.fromisoformat(edit["editedAt"]), edit["diff"] or "") for edit in newest_first][::-1]


def deletions_in(github: GitHub, repository: str, number: int, is_pull: bool) -> list[Deletion]:
    """The comments of an issue or a pull request that someone other than their writer deleted, oldest first."""
    kind = "pullRequest" if is_pull else "issue"
    timeline = ask_issues(github, repository, [number], _DELETIONS, kind=kind)[number].get("timelineItems") or {}
    deletions = []
    for event in filter(None, timeline.get("nodes") or ()):
        if event["deletedCommentAuthor"] and event["deletedCommentAuthor"] != event["actor"]:
            at = datetime.fromisoformat(event["createdAt"])
            deletions.append(Deletion(at, event["deletedCommentAuthor"]["login"]))
    return deletions


def _ask(github: GitHub, node_id: str, fields: str) -> Json:
    try:
        data = github.graphql(f"query($id: ID!) {{ node(id: $id) {{ ... on Comment {{ {fields} }} }} }}", id=node_id)
    except Refused:
        return {}
    return data.get("node") or {}
