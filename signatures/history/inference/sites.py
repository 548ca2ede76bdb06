"""The lines that a failure depends on. Who last changed them may have broken it; who next does may fix it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath, PureWindowsPath
from typing import Literal, get_args

import re2

from signatures.history.commits import Commit, Hunk
from signatures.history.inference import source
from signatures.history.inference.clues import POSITION, Position, clues_of
from signatures.history.inference.scope import LINKED, Complaint, complaint_of, is_about_the_name
from signatures.history.inference.source import HEADER_SUFFIXES, squeezed, words
from signatures.history.inference.tree import NOWHERE, Line, Tree, is_build_file, is_installed, shared_folders
from signatures.reading.model import Failure, Kind

Role = Literal[
    "failing",  # the line that the error names
    "condition",  # one that lets that line be built, or can keep out what it needs
    "declaration",  # of the name that the error is about
    "operand",  # the rest of the failing statement, and the declarations of its other names
    "build",  # a build file's line that names the failing file
    "named",  # another line in the log, or a build file's line with the missing file or the refused option
    "use",  # of that name
]
ROLES: tuple[Role, ...] = get_args(Role)

_GENERATES = re2.compile(r"(?i)configure_file|\bout(?:put)?s?\b|config_(?:header|file)|built_sources|^\S+:")
_MOST_POSITIONS = 12
_MOST_OF_A_ROLE = 8


@dataclass(slots=True)
class Sites:
    complaint: Complaint
    wording: str  # the start of the error's message
    name: str  # what the error is about
    missing: str | None  # the end of the path of a file that wasn't found
    linking: bool  # the error is the linker's
    roles: dict[Line, Role] = field(default_factory=dict)  # the first role that a line is given stands
    failing: Line = NOWHERE
    heading: str = ""  # the first line of the failing function
    by_name: bool = False  # to spell the name is all that the failing line does wrong
    in_sight: bool = False  # the failing file or one of its headers declares the name
    quoted: str = ""  # the failing line as the log gives it
    foreign: bool = False  # the error is in a file that isn't the repository's
    files: list[str] = field(default_factory=list)  # those that the log names, the failing one first
    headers: list[str] = field(default_factory=list)  # those that they include, and that those include
    build_files: list[str] = field(default_factory=list)  # in and above the folders of the files that were being built

    def add(self, role: Role, lines: Iterable[Line]) -> None:
        self.roles |= {line: role for line in lines if line.number and line not in self.roles}

    def of(self, *roles: Role) -> list[Line]:
        return [line for line, role in self.roles.items() if role in roles]

    def is_in_function(self, hunk: Hunk) -> bool:
        return bool(hunk.heading) and self.heading.startswith(hunk.heading)

    def is_quoted_by(self, commit: Commit) -> bool:
        """Whether its message holds the error. "unused variable" could be any file's, and a position says whose."""
        error, message = ("".join(filter(str.isalnum, text)) for text in (self.wording, commit.message[:20_000]))
        file = self.failing.path.rpartition("/")[2]
        is_by_name = source.holds(self.wording, self.name) and not (file and POSITION.search(commit.message[:20_000]))
        is_this_one = is_by_name or bool(file and file in commit.message)
        return len(error) > 12 and is_this_one and error in message

    def is_ended_by(self, commit: Commit) -> bool:
        """Whether the failing line is gone, and this commit removed it."""
        if self.quoted and self.quoted not in squeezed(self.failing.text):
            return commit.gain(lambda text: self.quoted in squeezed(text)) < 0
        is_gone = self.complaint == "missing" and not source.holds(self.failing.text, self.name) and not self.of("use")
        return is_gone and commit.gain(lambda text: source.holds(text, self.name)) < 0

    def fail_at(self, line: Line) -> None:
        self.failing, self.files = line, list(dict.fromkeys([line.path, *self.files]))
        self.roles |= {line: "failing"} if line.number else {}


def find_sites(tree: Tree, failure: Failure) -> Sites:
    root, clues = failure.root, clues_of(failure)
    wording = root.message.partition(" [-")[0][:80]
    sites = Sites(complaint_of(root), wording, clues.literal or clues.name or "", clues.missing, root.kind in LINKED)
    # Only these errors are sure to be on a line that spells their subject.
    spelled = sites.name if sites.complaint in ("missing", "clash") or root.kind == Kind.MISSING_HEADER else ""
    others = {other: line for other in clues.others[:_MOST_POSITIONS] if (line := tree.locate(other))}
    if clues.failing and (failing := tree.locate(clues.failing, spelled)):
        sites.fail_at(failing)
        sites.quoted = squeezed(clues.failing.source)
    elif len(quoted := _by_quoted_source(tree, clues.failing, root.text)) == 1:
        sites.fail_at(quoted[0])
    elif clues.failing and (is_installed(clues.failing.path) or (clues.failing.line and not sites.linking)):
        sites.foreign = not (sites.complaint == "clash" and any(other.note for other in others))
        if not others:
            return sites
    elif not clues.failing and len(heads := tree.definitions(clues.function or "")) == 1:
        sites.fail_at(heads[0])
    sites.files = list(dict.fromkeys([*sites.files, *(line.path for line in others.values())]))
    sites.add("named", others.values())
    sites.headers = tree.headers_of(sites.files[:2])
    if clues.literal:
        _add_literal(sites, tree)
    elif clues.name:
        _add_name(sites, tree, clues.function)
    sites.by_name = is_about_the_name(root) and source.holds(sites.failing.text, sites.name)
    needs = sites.of("use" if sites.complaint == "unused" else "declaration")
    sites.add("condition", [condition for line in (sites.failing, *needs) for condition in tree.conditions(line)])
    if sites.failing.number:
        _add_operands(sites, tree)
    compiled = [path for path in sites.files if not path.endswith(HEADER_SUFFIXES)]  # a header is built with its flags
    for path in dict.fromkeys([*sites.files[:1], *compiled[:1]]):
        file, above = PurePosixPath(path), tree.build_files_above(path)
        sites.build_files += above
        rules = [line for name in (file.name, f"{file.stem}.o") for line in tree.naming(above, name)]
        sites.add("build", [] if is_build_file(path) else rules[:2])
    return sites


def is_own_file(tree: Tree, sites: Sites, tips: Sequence[str]) -> bool:
    """Whether a file that wasn't found is the repository's, not a package's: it has it, makes it or later adds it."""
    missing = sites.missing or ""
    rules = [line.text for line in sites.of("failing", "named") if is_build_file(line.path)]
    if missing.endswith((*HEADER_SUFFIXES, ".py")):  # a build file also names a package's header, to look for it
        rules = [rule for rule in rules if source.holds(rule, missing) and _GENERATES.search(rule)]
    later = (Tree(tree.git, tip).ending_in(missing) for tip in tips[:1])
    return not is_installed(missing) and any(
        [*rules, *tree.ending_in(missing), *tree.ending_in(f"{missing}.in")] or later
    )


def _by_quoted_source(tree: Tree, position: Position | None, error: str) -> list[Line]:
    """For an error with no position, or in a generated file: a build folder repeats the names of the source's."""
    text = position.source if position else next((row.strip() for row in error.split("\n") if row.endswith(";")), "")
    folder = PureWindowsPath(position.path).parent.name if position and not is_installed(position.path) else ""
    is_ours = not position or any(f"/{folder}/" in f"/{path}" for path in tree.paths)
    return tree.readable(tree.search(text)[:2]) if is_ours and len(text) > 15 and "include" not in text else []


def _add_name(sites: Sites, tree: Tree, function: str | None) -> None:
    name, here = sites.name, sites.failing
    may_be_prefixed = sites.linking and name.startswith("_") and not tree.naming(sites.files, name)
    if may_be_prefixed and (tree.naming(sites.files, name[1:]) or not tree.search(name)):
        sites.name = name = name[1:]  # Mach-O and 32-bit Windows put an underscore first
    hits = tree.naming([*sites.files, *sites.headers], name)
    sites.in_sight = any(source.declares(hit.text, name) for hit in hits)
    is_further_off = not sites.in_sight and (sites.complaint == "missing" or source.is_rare(name))
    if len(name) > 3 and (sites.linking or is_further_off or not sites.files):
        hits = list(dict.fromkeys([*hits, *tree.search(name)]))
    hits.sort(key=lambda h: (h.path != here.path, -shared_folders(h.path, here.path), abs(h.number - here.number)))
    declarations = tree.readable([hit for hit in hits if source.declares(hit.text, name)][:4])
    uses = [hit for hit in hits if not source.declares(hit.text, name)]
    if here.number:
        uses = [use for use in uses if use.path == here.path][:_MOST_OF_A_ROLE]
    else:
        uses = tree.readable(([use for use in uses if use.path in sites.files] or uses)[:_MOST_OF_A_ROLE])
        if len({use.path for use in uses}) == 1:
            inside = (use for use in uses if source.holds(tree.block(use)[0].text, function or ""))
            sites.fail_at(next(inside, uses[0]))
            sites.headers = tree.headers_of(sites.files[:2])
    sites.add("declaration", declarations)
    sites.add("use", uses)


def _add_literal(sites: Sites, tree: Tree) -> None:
    found = tree.search(sites.name) if len(sites.name) > 2 else []
    longer = (f"-{sites.name}", f".{sites.name}")  # `a.c` is not in `my-a.c`
    hits = [hit for hit in found if is_build_file(hit.path) and not any(name in hit.text for name in longer)]
    hits = tree.readable(hits[:_MOST_OF_A_ROLE])
    if not sites.failing.path and len({hit.path for hit in hits}) == 1:
        sites.fail_at(hits[0])
    sites.add("named", hits)


def _add_operands(sites: Sites, tree: Tree) -> None:
    failing, block = sites.failing, tree.block(sites.failing)
    sites.heading = block[0].text.strip()
    if sites.by_name:
        return
    # A line that only closes a function or a table stands for all of it.
    statement = [line for line in tree.statement(failing) if words(line.text)]
    sites.add("operand", statement if words(failing.text) else [*statement, block[0]])
    used = [word for line in (failing, *statement) for word in words(source.code(line.text))]
    for word in [word for word in dict.fromkeys(used) if word != sites.name][:_MOST_OF_A_ROLE]:
        declared = [line for line in block if source.declares(line.text, word)]
        if not declared and len(word) > 3:
            seen = tree.naming([failing.path, *sites.headers], word)
            declared = [line for line in seen if source.declares(line.text, word)]
        sites.add("operand", tree.whole(declared) if len(declared) <= 2 else [])
