"""Signs of which later commit fixed the build: what it changes, and what its message says."""

import math
from collections.abc import Iterator

import re2

from signatures.history.changes import files_changed
from signatures.history.commits import Hunk, log
from signatures.history.git import GitHistory
from signatures.history.inference import source
from signatures.history.inference.evidence import Candidates
from signatures.history.inference.sites import Sites
from signatures.history.inference.source import squeezed
from signatures.history.inference.tree import Tree, is_build_file

_WEIGHED = ("quotes", "supplies", "imports", "near", "undoes", "same_file", "same_function", "builds", "in_log")
_MOST_COMMITS = 400
_MOST_SEARCHED = 200
_MOST_WATCHED = 150
_MOST_CULPRIT_FILES = 30  # to redo a part of a wider commit is no sign
_FIXES = re2.compile(r"(?i)\b(?:fix|repair|unbreak|resolve)|修复")
_BUILDS = re2.compile(r"(?i)\b(?:build|compil|link|warning|error|undefined|undeclared)|编译|构建")


def gather_fixes(found: Candidates, history: GitHistory, tree: Tree, sites: Sites, culprit: str) -> None:
    """Adds candidates oldest first, since a later change to the same lines finds them already mended."""
    tips = history.tips()
    later = ("--no-merges", "--topo-order", *tips, f"^{tree.commit}")
    if not (first := tree.git.lines("rev-list", "--reverse", *later)[:_MOST_SEARCHED] if tips else []):
        return
    is_narrow = culprit and len(files_changed(history, [culprit]).get(culprit, ())) <= _MOST_CULPRIT_FILES
    blamed = log(tree.git, "-1", culprit, patches=True)[0].hunks if is_narrow else ()
    related = [*sites.files, *(line.path for line in sites.roles), *(hunk.path for hunk in blamed)]
    supplied = Tree(tree.git, tips[0]).ending_in(sites.missing)[:2] if sites.missing else []
    watched = list(dict.fromkeys([*supplied, *related, *sites.build_files, *sites.headers]))[:_MOST_WATCHED]
    shas = tree.git.lines("rev-list", "--reverse", *later, "--", *watched)[:_MOST_COMMITS] if watched else []
    commits = log(tree.git, "--no-walk=unsorted", "--no-renames", *shas, paths=watched, patches=True) if shas else []
    if source.is_rare(sites.name):
        commits += log(tree.git, "--no-walk=unsorted", "--no-renames", f"-S{sites.name}", *first, patches=True)
    written = {(hunk.path, squeezed(text)) for hunk in blamed for text in hunk.added if len(text) > 10}
    erased = {(hunk.path, squeezed(text)) for hunk in blamed for text in hunk.removed if len(text) > 10}
    for commit in commits:
        for hunk in commit.hunks:
            for sign, place in _in_hunk(hunk, sites):
                found.note(commit, sign, place)
            removed, added = ({(hunk.path, squeezed(text)) for text in side} for side in (hunk.removed, hunk.added))
            if removed & written or added & erased:
                found.note(commit, "undoes", hunk.path)

    terms = [*filter(source.is_rare, [sites.name]), sites.failing.path.rpartition("/")[2]]
    if searches := [f"--grep={term}" for term in terms if term and term.isprintable()]:
        commits += log(tree.git, "-F", *searches, *later)[::-1][:_MOST_COMMITS]
    for commit in commits:
        if sites.is_quoted_by(commit):
            found.note(commit, "quotes")
        if commit.sha in found and _FIXES.search(commit.subject) and _BUILDS.search(commit.subject):
            found.note(commit, "says_fix")
    for sha, paths in files_changed(history, found).items():
        found[sha].files = len(paths)


def describe_fixes(found: Candidates) -> None:
    """Gives each candidate its features. A build fix is usually small, and a large change has more signs by chance."""
    first = next((each for each in found.values() if each.has("near", "same_function")), None)
    for each in found.values():
        lines = sum(len(hunk.added) + len(hunk.removed) for hunk in each.commit.hunks) or 10
        each.features = {
            **{sign: each.has(sign) for sign in _WEIGHED},
            "name": each.has("name", "supplies"),
            "first_at_a_site": each is first,
            "lines": math.log1p(lines),
            "files": math.log1p(each.files),
        }


def _in_hunk(hunk: Hunk, sites: Sites) -> Iterator[tuple[str, object]]:
    changed, path, name = (*hunk.removed, *hunk.added), hunk.path, sites.name
    is_failing = path == sites.failing.path
    signs = {
        "same_file" if is_failing else "related": True,
        "same_function": is_failing and sites.is_in_function(hunk),
        "imports": is_failing and sites.complaint == "missing" and source.included(hunk.added),
        "builds": is_build_file(path) and (sites.missing or sites.linking),
        "in_log": path in sites.files[1:],
    }
    yield from ((sign, path) for sign, holds in signs.items() if holds)
    for line, role in sites.roles.items():
        if line.path == path and role == "failing" and line.text in hunk.removed:
            yield "rewrites", line
        if line.path == path and hunk.start - 2 <= line.number <= hunk.start + len(hunk.removed) + 2:
            yield "near", line
    if sites.missing and f"/{path}".endswith(f"/{sites.missing}") and not hunk.start and not hunk.heading:
        yield "supplies", path
    if path in sites.files or source.is_rare(name):
        # Another file's use of the name is that file's business.
        spells = source.holds if path in sites.files or is_build_file(path) else source.declares
        if any(spells(text, name) for text in changed):
            yield "name", path
        was, now = (any(source.declares(text, name) for text in side) for side in (hunk.removed, hunk.added))
        if sites.complaint == "missing" and now and not was:
            yield "supplies", path
