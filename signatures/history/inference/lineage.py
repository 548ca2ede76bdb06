"""A line's edits back to the commit that wrote it. Blame stops at the last, which is often a move or a rewrapping."""

from collections.abc import Iterator
from typing import Literal

from rapidfuzz.fuzz import ratio

from signatures.history.commits import Commit, Hunk, log
from signatures.history.inference import source
from signatures.history.inference.source import squeezed
from signatures.history.inference.tree import Line, Tree
from signatures.history.process import MissingObject

Effect = Literal["wrote", "changed", "tidied", "beside"]

_SAME_LINE = 55  # how alike an edited line is to what it was, out of 100
_MOST_RENAMINGS = 3
_NEARBY = 3
_MOST_LINES = 2000


class FileChange:
    """One commit's patch of one file, with its lines by their text."""

    def __init__(self, commit: Commit) -> None:
        self.commit, grown = commit, 0
        self.placed: list[tuple[Hunk, int]] = []  # each hunk, with its first line's number after the change
        self.added: dict[str, list[tuple[int, Hunk]]] = {}
        self.removed: dict[str, tuple[int, str]] = {}
        for hunk in commit.hunks:
            start = hunk.start + (not hunk.removed)
            self.placed.append((hunk, start + grown))
            self.removed |= {squeezed(text): (number, text) for number, text in enumerate(hunk.removed, start)}
            for number, text in enumerate(hunk.added, start + grown):
                self.added.setdefault(squeezed(text), []).append((number, hunk))
            grown += len(hunk.added) - len(hunk.removed)


def file_history(tree: Tree, path: str, most: int) -> list[FileChange]:
    """Newest first, past renamings. One path a call: with more, git doesn't use the commit-graph's filters."""
    commits = log(tree.git, f"-{most}", "--no-merges", tree.commit, paths=[path], patches=True)
    for _ in range(_MOST_RENAMINGS):
        if not (0 < len(commits) < most and commits[-1].parents):
            break
        made = commits[-1].sha
        if not (former := _former_name(tree, made, path)):
            break
        commits[-1:] = log(tree.git, "-1", "-M", made, paths=[former, path], patches=True)
        commits += log(tree.git, f"-{most - len(commits)}", "--no-merges", f"{made}^", paths=[former], patches=True)
        path = former
    return [FileChange(commit) for commit in commits]


def _former_name(tree: Tree, commit: str, path: str) -> str | None:
    try:
        fields = tree.git.run("diff-tree", "-r", "-z", "-M", "--diff-filter=R", "--name-status", commit).split("\0")
    except MissingObject:  # git compares all of the commit's files, and a clone may lack a large one
        return None
    return dict(zip(fields[3::3], fields[2::3], strict=False)).get(path)


def edits(history: list[FileChange], line: Line, unique: bool, name: str) -> Iterator[tuple[Commit, Effect]]:
    """What each commit did to the line, newest first. To put `name` on a line is to write it.

    Merged branches make the numbers drift, so a line whose text is `unique` in the file is known wherever it is.
    """
    number, text = line.number, line.text
    for change in history:
        alike = change.added.get(squeezed(text), [])
        at, hunk = min(alike, key=lambda each: abs(each[0] - number), default=(0, None))
        if hunk and (unique or abs(at - number) <= _NEARBY):
            before = _predecessor(change, hunk, text)
            if not before or source.holds(text, name) > source.holds(before[1], name):
                yield change.commit, "wrote"
                return
            is_tidying = _bare([before[1]]) == _bare([text]) or _bare(hunk.removed) == _bare(hunk.added)
            yield change.commit, "tidied" if is_tidying else "changed"
            number, text = before
        else:
            if any(new - _NEARBY <= number < new + len(h.added) + _NEARBY for h, new in change.placed):
                yield change.commit, "beside"
            number -= sum(len(h.added) - len(h.removed) for h, new in change.placed if new + len(h.added) <= number)


def _predecessor(change: FileChange, hunk: Hunk, text: str) -> tuple[int, str] | None:
    """The line that this one replaced, or was moved from."""
    wanted = squeezed(text)
    if wanted in change.removed and (len(wanted) > 15 or text in hunk.removed):
        return change.removed[wanted]
    olds = [squeezed(old) for old in hunk.removed[:_MOST_LINES]]
    likest = max(olds, key=lambda old: ratio(old[:300], wanted[:300]), default="")
    is_same = ratio(likest[:300], wanted[:300]) >= _SAME_LINE or wanted in "".join(olds)
    return change.removed[likest] if likest and is_same else None


def _bare(lines: list[str]) -> str:
    """What stays the same when code is moved, wrapped anew or commented."""
    return "".join(squeezed(source.code(line)) for line in lines)
