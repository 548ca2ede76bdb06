"""Signs of which commit broke the build, and the features that they give."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

import re2

from signatures.history.commits import Commit, log
from signatures.history.inference import source
from signatures.history.inference.evidence import Candidates
from signatures.history.inference.lineage import FileChange, edits, file_history
from signatures.history.inference.sites import ROLES, Sites
from signatures.history.inference.source import squeezed, words
from signatures.history.inference.tree import Tree

_DAY = 86400
RECENT_SECONDS = 180 * _DAY
_MOST_FILES = 6
_SOME_COMMITS, _MANY_COMMITS = 40, 400
_PROOFS = ("deleted", "undeclared", "cut_off")
_LOSSES = (*_PROOFS, "last_use")
_NEEDED = ("failing", "wrote", "declaration", "condition", "operand", *_LOSSES)
_ADDS = re2.compile(r"(?i)\b(?:add|implement|introduce|support)")


def gather_culprits(found: Candidates, tree: Tree, sites: Sites) -> None:
    """Adds to `found` as it goes, so that what is there stands if time runs out."""
    failing, own = sites.failing, []
    paths = dict.fromkeys([*sites.files[:1], *(line.path for role in ROLES for line in sites.of(role))])
    for path in list(paths)[:_MOST_FILES]:
        changes = file_history(tree, path, _SOME_COMMITS)
        if path == failing.path:
            effects = (effect for _, effect in edits(changes, failing, True, sites.name))
            if failing.number and len(changes) == _SOME_COMMITS and "wrote" not in effects:
                changes = file_history(tree, path, _MANY_COMMITS)
            own = [change.commit for change in changes[:_SOME_COMMITS]]
        _note_editors(found, tree, sites, path, changes)
        for change in changes[: 3 if path == failing.path else 1]:
            found.note(change.commit, "file", path)
    in_function = [commit for commit in own if any(map(sites.is_in_function, commit.hunks))]
    for commit in in_function[:3]:
        found.note(commit, "function" if commit is in_function[0] else "earlier")

    recent = ("--no-merges", f"--max-age={max(0, tree.time - RECENT_SECONDS)}", tree.commit)
    used = [sites.name, *(word for line in sites.of("failing", "operand") for word in words(source.code(line.text)))]
    rare = list(dict.fromkeys(filter(source.is_rare, used)))
    near = [path for path in dict.fromkeys([*sites.files, *sites.headers]) if path != failing.path]
    others = log(tree.git, f"-{_SOME_COMMITS}", "--no-renames", *recent, paths=near, patches=True) if near else []
    # What went before the failing line was written was never the line's to lose.
    for commit in [commit for commit in (*own, *others) if commit.time >= found.newest("wrote")]:
        for sign, path in _in_patch(commit, tree, sites, rare):
            found.note(commit, sign, path)
    if sites.missing and not tree.ending_in(sites.missing):
        earlier = tree.git.lines("rev-list", "--first-parent", f"-{_MANY_COMMITS}", tree.commit)[-1]
        for path in Tree(tree.git, earlier).ending_in(sites.missing, failing.path)[:1]:
            found.note(log(tree.git, "-1", tree.commit, paths=[path])[0], "deleted", path)
    for commit in log(tree.git, "-10", "-F", *(f"--grep={word}" for word in rare[:5]), *recent) if rare else ():
        found.note(commit, "speaks", next((word for word in rare if word in commit.message), ""))


def describe_culprits(found: Candidates, sites: Sites, now: int) -> None:
    """Gives each candidate its features. A break needs several things to be true, and the last of them brings it."""
    newest, written, lost = found.newest(*_NEEDED), found.newest("wrote"), found.newest(*_PROOFS)
    for each in found.values():
        each.signs = each.signs if each.commit.time >= lost else {}  # the line still had what it needs
        kinds = sum(map(each.has, ROLES)) + each.has(*_LOSSES)
        each.features = {
            "changed_a_site": kinds > 0,
            "kinds_of_site": math.log1p(kinds),
            "wrote_the_line": each.has("wrote"),
            "wrote_a_site": each.has("wrote", "wrote_site"),
            "changed_a_wrong_statement": each.has("failing") and sites.complaint == "other" and not sites.missing,
            "changed_a_named_line": each.has("named"),
            "changed_a_header_with_its_names": each.has("shares"),
            "took_something_away": 3 * each.has(*_LOSSES),  # tripled, or so rare a sign would be held near 0
            "tidied_a_site": each.has("tidied"),
            "beside_the_line": each.has("beside"),
            "latest_in_the_function": each.has("function"),
            "in_the_function_of_an_unused_name": sites.complaint == "unused" and each.has("function", "earlier"),
            "last_of_the_needed": each.has(*_NEEDED) and each.commit.time == newest,
            "message_names_it": each.has("speaks"),
            "subject_adds_something": bool(_ADDS.search(each.commit.subject)),
            "before_the_line": each.commit.time < written,
            "age": math.log1p(max(0, now - each.commit.time) / _DAY),
        }


def _note_editors(found: Candidates, tree: Tree, sites: Sites, path: str, changes: list[FileChange]) -> None:
    """A line's sign goes to its last edit that can have mattered."""
    counts = Counter(map(squeezed, tree.lines(path)))
    for line, role in sites.roles.items():
        if line.path != path or not line.text.strip():
            continue
        is_last = True
        for commit, effect in edits(changes, line, counts[squeezed(line.text)] == 1, sites.name):
            if effect == "beside" and role == "failing":
                found.note(commit, "beside", line)
            elif effect == "tidied" or (effect == "changed" and role == "failing" and sites.by_name):
                found.note(commit, "tidied", line)
            elif effect in ("changed", "wrote") and is_last:
                found.note(commit, role, line)
                is_last = False
            if effect == "wrote":
                found.note(commit, "wrote" if role == "failing" else "wrote_site", line)


def _in_patch(commit: Commit, tree: Tree, sites: Sites, rare: list[str]) -> Iterator[tuple[str, str]]:
    """Above all what the commit took away, which no line's history shows."""
    declared_in = {line.path for line in sites.of("declaration")}
    for path, group in groupby(commit.hunks, lambda hunk: hunk.path):
        hunks = list(group)
        removed, added = [text for h in hunks for text in h.removed], [text for h in hunks for text in h.added]
        if sites.complaint == "unused" and path == sites.failing.path:
            was, now = (sum(source.holds(text, sites.name) for text in side) for side in (removed, added))
            yield from [("last_use", path)] if was > now else ()
        elif sites.complaint == "missing" and not sites.in_sight:
            was, now = (sum(source.declares(text, sites.name) for text in side) for side in (removed, added))
            yield from [("undeclared", path)] if was > now and (sites.name in rare or path in sites.files) else ()
            dropped = sorted(set(source.included(removed)) - set(source.included(added)))
            headers = [own for name in dropped for own in tree.ending_in(name.lstrip("./"), path)[:1]]
            if sites.name in dropped or declared_in.intersection([*headers, *tree.headers_of(headers)]):
                yield "cut_off", path
        texts = (*removed, *added, *(hunk.heading for hunk in hunks))  # a member's heading names its struct
        if path != sites.failing.path and any(word in text for text in texts for word in rare):
            yield "shares", path
        if path in sites.files[1:]:
            yield "logged", path
