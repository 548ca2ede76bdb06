"""What only GraphQL tells: what closed an issue, what it duplicates, its pull requests, and when text was edited."""

from .. import selection
from ..payloads import stamp
from .table import route


def connection(kind, items, render):
    def resolve(first=None, last=None, **_):
        if (first or last or 101) > 100:
            raise selection.QueryError("You must provide a `first` or `last` value of at most 100")
        nodes = [render(item) for item in (items[:first] if first else items[-last:])]
        return {"__typename": f"{kind}Connection", "totalCount": len(items), "nodes": nodes}

    return resolve


def actor(login):
    """Unlike REST, GraphQL leaves "[bot]" off a login."""
    return login and {"__typename": "Bot" if login.endswith("[bot]") else "User", "login": login.removesuffix("[bot]")}


def commit(repo, sha):
    return sha and {
        "__typename": "Commit",
        "oid": sha,
        "url": f"{repo.html_url}/commit/{sha}",
        "repository": named(repo),
    }


def named(repo):
    return {"__typename": "Repository", "databaseId": repo.id, "name": repo.name, "nameWithOwner": repo.full_name}


def edit(version):
    """`diff` is the whole text."""
    return {"__typename": "UserContentEdit", "editedAt": stamp(version[0]), "diff": version[1]}


def deletion(event):
    at, by, author = event
    return {
        "__typename": "CommentDeletedEvent",
        "createdAt": stamp(at),
        "actor": actor(by),
        "deletedCommentAuthor": actor(author),
    }


def post(kind, prefix, item):
    return {
        "__typename": kind,
        "id": f"{prefix}_{item.id}",
        "databaseId": item.id,
        "fullDatabaseId": str(item.id),
        "url": item.html_url,
        "body": item.body or "",
        "author": actor(item.author),
        "editor": actor(item.editor),
        "createdAt": stamp(item.created_at),
        "updatedAt": stamp(item.updated_at),
        "lastEditedAt": stamp(item.edited_at),
        # Newest first. The first version is listed too, once there is a second.
        "userContentEdits": connection("UserContentEdit", item.history[::-1] if item.edited_at else [], edit),
    }


def comment(item):
    return post("IssueComment", "IC", item)


def numbered(kind, prefix, item):
    return post(kind, prefix, item) | {
        "number": item.number,
        "title": item.title,
        "state": "MERGED" if item.merge_commit else item.state.upper(),
        "closedAt": stamp(item.closed_at),
        "repository": named(item.repo),
        "comments": connection("IssueComment", item.comments, comment),
    }


def pull_request(pull):
    def renamed(event):
        return {"__typename": "RenamedTitleEvent", "createdAt": stamp(event.created_at)}

    def timeline(itemTypes=None, **paging):
        if itemTypes == ["COMMENT_DELETED_EVENT"]:
            return connection("PullRequestTimelineItems", pull.deletions, deletion)(**paging)
        if itemTypes != ["RENAMED_TITLE_EVENT"]:
            raise selection.QueryError(
                "The stand-in's timelineItems needs itemTypes: [RENAMED_TITLE_EVENT] or [COMMENT_DELETED_EVENT]"
            )
        events = [event for event in pull.events if event.name == "renamed"]
        return connection("PullRequestTimelineItems", events, renamed)(**paging)

    merged = pull.merge_commit is not None
    return numbered("PullRequest", "PR", pull) | {
        "merged": merged,
        "timelineItems": timeline,
        "mergedAt": stamp(pull.closed_at) if merged else None,
        "mergedBy": actor(pull.closed_by) if merged else None,
        "mergeCommit": commit(pull.repo, pull.merge_commit),
    }


def issue(item):
    def original():
        return item.duplicate_of and issue(item.duplicate_of)

    def closed_event(event):
        return {
            "__typename": "ClosedEvent",
            "actor": actor(event.actor),
            "createdAt": stamp(event.created_at),
            "stateReason": event.details["state_reason"].upper(),
            "duplicateOf": original,
            "closer": pull_request(event.pull) if event.pull else commit(item.repo, event.commit),
        }

    def timeline(itemTypes=None, **paging):
        if itemTypes == ["COMMENT_DELETED_EVENT"]:
            return connection("IssueTimelineItems", item.deletions, deletion)(**paging)
        if itemTypes not in ("CLOSED_EVENT", ["CLOSED_EVENT"]):
            raise selection.QueryError(
                "The stand-in's timelineItems needs itemTypes: [CLOSED_EVENT] or [COMMENT_DELETED_EVENT]"
            )
        events = [event for event in item.events if event.name == "closed"]
        return connection("IssueTimelineItems", events, closed_event)(**paging)

    def closing_pulls(includeClosedPrs=False, **paging):
        pulls = [pull for pull in item.linked_pulls if includeClosedPrs or pull.state == "open" or pull.merge_commit]
        return connection("PullRequest", pulls, pull_request)(**paging)

    return numbered("Issue", "I", item) | {
        "stateReason": item.state_reason and item.state_reason.upper(),
        "duplicateOf": original,
        "timelineItems": timeline,
        "closedByPullRequestsReferences": closing_pulls,
    }


def query_root(call, errors):
    def missing(what):
        errors.append({"type": "NOT_FOUND", "message": f"Could not resolve to {what}."})

    def repository(owner, name):
        repo = call.github.repo_names.get(f"{owner}/{name}".lower())
        if repo is None or not call.caller.reads(repo, "issues"):
            return missing(f"a Repository with the name '{owner}/{name}'")

        def find(number, is_pull):
            item = repo.issues.get(number)
            if item is None or item.is_gone or item.is_pull != is_pull:
                return missing(f"{'a PullRequest' if is_pull else 'an Issue'} with the number of {number}")
            return pull_request(item) if is_pull else issue(item)

        return named(repo) | {
            "issue": lambda number: find(number, False),
            "pullRequest": lambda number: find(number, True),
        }

    def node(id):
        for repo in filter(lambda repo: call.caller.reads(repo, "issues"), call.github.repos.values()):
            for item in repo.issues.values():
                if not item.is_gone and id == f"I_{item.id}":
                    return issue(item)
            for item in repo.comments.values():
                if not item.issue.is_gone and id == f"IC_{item.id}":
                    return comment(item)
        return missing(f"a node with the global id of '{id}'")

    viewer = {"__typename": "User", "login": call.caller.login}  # the one place where a bot keeps its "[bot]"
    return {"__typename": "Query", "repository": repository, "node": node, "viewer": viewer}


@route("POST", "/api/graphql")
def graphql(call):
    """Errors come with status 200."""
    call.require_kind("personal", "installation", "oauth")
    errors = []
    try:
        data = selection.run(call.field("query") or "", call.field("variables") or {}, query_root(call, errors))
    except selection.QueryError as error:
        return {"errors": [{"message": str(error)}]}
    return {"data": data, "errors": errors} if errors else {"data": data}
