"""An issue and its comments, as GitHub has them now."""

from collections.abc import Collection, Iterable
from datetime import datetime
from itertools import chain, islice

from workers.github.client import GitHub, Json
from workers.thread import WORKFLOW_ACCOUNT, Comment, Thread

MAX_COMMENTS = 2500  # where GitHub itself closes a thread to comments
_INSIDERS = ("OWNER", "MEMBER", "COLLABORATOR")


def comment_from(data: Json) -> Comment:
    user, reactions = data.get("user") or {}, data.get("reactions") or {}
    return Comment(
        id=data["id"],
        author=user.get("login", "ghost"),
        body=data.get("body") or "",
        created_at=datetime.fromisoformat(data["created_at"]),
        updated_at=datetime.fromisoformat(data["updated_at"]),
        by_bot=user.get("type") == "Bot",
        by_insider=data.get("author_association") in _INSIDERS,
        thumbs_up=reactions.get("+1", 0),
        thumbs_down=reactions.get("-1", 0),
        node_id=data.get("node_id", ""),
    )


def issue_number_of(comment: Json) -> int:
    """A repository's list of comments names each one's issue or pull request only by its address."""
    return int(comment["issue_url"].rpartition("/")[2])


def thread_from(data: Json, comments: Iterable[Comment] = ()) -> Thread:
    user = data.get("user") or {}
    closed_at = data.get("closed_at") or data["updated_at"] if data["state"] == "closed" else None
    return Thread(
        repository=_repository_of(data),
        number=data["number"],
        title=data["title"],
        body=data.get("body") or "",
        author=user.get("login", "ghost"),
        created_at=datetime.fromisoformat(data["created_at"]),
        updated_at=datetime.fromisoformat(data["updated_at"]),
        by_bot=user.get("type") == "Bot" and user["login"] != WORKFLOW_ACCOUNT,
        closed_at=datetime.fromisoformat(closed_at) if closed_at else None,
        closed_by=(data.get("closed_by") or {}).get("login", ""),
        state_reason=data.get("state_reason") or "",
        locked=data.get("locked", False),
        is_pull_request="pull_request" in data,
        labels=tuple(label if isinstance(label, str) else label["name"] for label in data.get("labels", ())),
        comments=tuple(sorted(comments, key=lambda comment: comment.id)),
        node_id=data.get("node_id", ""),
    )


def fetch_thread(
    github: GitHub, repository: str, number: int, expected: Collection[int] = (), always_list: bool = False
) -> Thread | None:
    """None if the issue was deleted or transferred.

    `expected` are ids of comments known to have been written; a new one may not be listed yet.
    """
    path = f"/repos/{repository}/issues"
    issue = github.find(f"{path}/{number}")
    if not issue or issue["number"] != number:
        return None
    # A transferred issue and a renamed repository both redirect; only the repository redirects along.
    now_in = _repository_of(issue) or repository
    if now_in.lower() != repository.lower() and now_in != github.get(f"/repos/{repository}")["full_name"]:
        return None
    comments: dict[int, Comment] = {}
    if issue.get("comments", 1) or always_list:
        listed = islice(chain.from_iterable(github.pages(f"{path}/{number}/comments")), MAX_COMMENTS)
        comments = {data["id"]: comment_from(data) for data in listed}
    for comment_id in set(expected) - set(comments):
        if data := github.find(f"{path}/comments/{comment_id}"):
            comments[comment_id] = comment_from(data)
    return thread_from(issue, comments.values())


def fetch_reply(github: GitHub, repository: str, number: int, anchor: str) -> str:
    """The text of the comment that a link ends with. Empty if it has left that thread."""
    data = github.find(f"/repos/{repository}/issues/comments/{anchor.removeprefix('issuecomment-')}") or {}
    is_there = data.get("issue_url", "").lower().endswith(f"/{repository.lower()}/issues/{number}")
    return comment_from(data).body if is_there else ""


def _repository_of(issue: Json) -> str:
    return "/".join(issue.get("repository_url", "").split("/")[-2:])
