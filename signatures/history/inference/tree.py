"""The repository's files at one commit, and which of them a log's path means."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import re2

from signatures.history.inference import source
from signatures.history.inference.clues import Position
from signatures.history.inference.source import holds, is_comment, squeezed
from signatures.history.process import Git
from signatures.history.snapshot import Snapshot

_MOST_NAMESAKES = 80
_MOST_HITS = 300
_MOST_HEADERS = (40, 120)  # at each depth
_MOST_BUILD_FILES = 30
_SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".cu", ".m", ".mm", ".S")
_BUILD_FILE = re2.compile(
    r"(?:^|/)(?:CMakeLists\.txt|(?:GNU)?[Mm]akefile[^/]*|Kbuild|Kconfig[^/]*|meson\.build|BUILD|WORKSPACE|SConscript"
    r"|configure\.(?:ac|in)|setup\.(?:py|cfg)|pyproject\.toml|Cargo\.toml|build\.rs|go\.mod|package\.json|pom\.xml"
    r"|[^/]*\.(?:cmake|mk|am|m4|bazel|bzl|gn|gni|gyp|gradle|kts|pro|vcxproj|cmake\.in))$"
)
_PROSE = re2.compile(r"(?i)\.(?:md|rst|adoc|html|po|patch|diff|[1-8])$|(?:^|/)(?:change|news|readme|release)[^/.]*$")
# Installed software. Its time.h is not the repository's, whatever the rest of the path.
_INSTALLED = re2.compile(
    r"(?i)^/(?:usr(?:/local)?/(?:include|lib\w*|share|cuda[^/]*|cellar|opt)|opt/(?:homebrew|rocm[^/]*|conda|cuda)"
    r"|lib\w*|library|applications|nix/store)/|/(?:program files[^/]*|windows kits|(?:site|dist)-packages|node_modules"
    r"|\.cargo/registry|pkg/mod|sysroot|[^/]*\.sdk|[^/]*-mingw32|_deps|vcpkg_installed|envs/[^/]*/include)/"
)


@dataclass(frozen=True, slots=True)
class Line:
    path: str
    number: int  # 1-based; 0 for a file as a whole
    text: str = ""

    def __str__(self) -> str:
        return f"{self.path}:{self.number}" if self.number else self.path


NOWHERE = Line("", 0)


def is_build_file(path: str) -> bool:
    return bool(_BUILD_FILE.search(path))


def is_installed(path: str) -> bool:
    return bool(_INSTALLED.search(posixpath.normpath(path.replace("\\", "/"))))


def shared_folders(a: str, b: str) -> int:
    return len(posixpath.commonpath([a, b]).split("/")) if a.partition("/")[0] == b.partition("/")[0] else 0


class Tree(Snapshot):
    def __init__(self, git: Git, commit: str) -> None:
        super().__init__(git, commit)
        self._lines: dict[str, list[str]] = {}

    @cached_property
    def time(self) -> int:
        return int(self.git.run("log", "-1", "--format=%ct", self.commit, "--"))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        by_name = defaultdict(list)
        for path in self.paths:
            by_name[path.rpartition("/")[2]].append(path)
        return by_name

    def ending_in(self, tail: str, near: str = "") -> list[str]:
        """Nearest first."""
        found = [path for path in self._by_name[tail.rpartition("/")[2]] if f"/{path}".endswith(f"/{tail}")]
        return sorted(found, key=lambda path: (-shared_folders(path, near), path.count("/")))

    def load(self, paths: Iterable[str]) -> None:
        """Read several files in one call."""
        wanted = [path for path in dict.fromkeys(paths) if path not in self._lines]
        texts = self.read(wanted)
        self._lines |= {path: texts[path].removesuffix("\n").split("\n") if path in texts else [] for path in wanted}

    def lines(self, path: str) -> list[str]:
        if path not in self._lines:
            self.load([path])
        return self._lines[path]

    def line(self, path: str, number: int) -> Line:
        return Line(path, number, self.lines(path)[number - 1] if number else "")

    def readable(self, hits: list[Line]) -> list[Line]:
        self.load(hit.path for hit in hits)
        return [hit for hit in hits if self.lines(hit.path)]

    def naming(self, paths: Sequence[str], name: str) -> list[Line]:
        """The lines of code in these files that hold the name."""
        self.load(paths)
        rows = ((path, n, text) for path in dict.fromkeys(paths) for n, text in enumerate(self.lines(path), 1))
        return [Line(path, n, text) for path, n, text in rows if holds(text, name) and not is_comment(text)]

    def statement(self, line: Line) -> list[Line]:
        return [self.line(line.path, n) for n in source.statement(self.lines(line.path), line.number)]

    def block(self, line: Line) -> list[Line]:
        return [self.line(line.path, n) for n in source.block(self.lines(line.path), line.number)]

    def whole(self, lines: Iterable[Line]) -> list[Line]:
        """With the lines that continue them: a condition's further terms, a declaration's further parameters."""
        return [part for line in lines for part in self.statement(line) if part.number >= line.number]

    def conditions(self, line: Line) -> list[Line]:
        numbers = source.conditions_around(self.lines(line.path), line.number)
        return self.whole(self.line(line.path, number) for number in numbers[:2])

    def search(self, text: str) -> list[Line]:
        """The lines that hold this literal, outside prose and comments; none if there are too many to tell anything."""
        hits = [Line(hit.path, hit.number, hit.text) for hit in self.grep(text, whole_word=True)]
        hits = [hit for hit in hits if not is_comment(hit.text) and not _PROSE.search(hit.path)]
        return hits if len(hits) <= _MOST_HITS else []

    def definitions(self, function: str) -> list[Line]:
        hits = self.search(function) if source.is_rare(function) else []
        return self.readable([hit for hit in hits if source.declares(hit.text, function) and ";" not in hit.text])

    def headers_of(self, paths: Sequence[str]) -> list[str]:
        """Those that these files include, and then those that they include."""
        found: list[str] = []
        for most in _MOST_HEADERS:
            self.load(paths)
            includes = ((name.lstrip("./"), path) for path in paths for name in source.included(self.lines(path)))
            inner = (own for name, path in includes for own in self.ending_in(name, path)[:2])
            paths = found = list(dict.fromkeys([*found, *inner]))[:most]
        return found

    def build_files_above(self, path: str) -> list[str]:
        """In the file's own folder and in each above it, nearest first."""
        folders = {path[:n] for n, character in enumerate(path) if character == "/"} | {""}
        found = [other for other in self.paths if other.rpartition("/")[0] in folders and is_build_file(other)]
        return sorted(found, key=lambda other: -other.count("/"))[:_MOST_BUILD_FILES]

    def locate(self, position: Position, name: str | None = None) -> Line | None:
        """The line that a log's position means, whatever folder it was built in, and though lines have moved."""
        parts = [part for part in posixpath.normpath(position.path.replace("\\", "/")).split("/") if part.strip(".")]
        if not parts or is_installed(position.path):
            return None
        names = [parts[-1], f"{parts[-1]}.in"]
        if parts[-1].endswith((".o", ".obj", ".lo")):
            names = [parts[-1].rpartition(".")[0] + suffix for suffix in ("", *_SOURCE_SUFFIXES)]
            parts = [part for part in parts if part not in ("CMakeFiles", ".libs") and not part.endswith(".dir")]
        agreement = {path: _agreement(parts, path) for file in names for path in self._by_name[file]}
        nearest = sorted(agreement, key=lambda path: agreement[path], reverse=True)[:_MOST_NAMESAKES]
        self.load(nearest)
        ranked = []
        for path in nearest:
            number, confirmed = _find_line(self.lines(path), position, name)
            whole, shared = agreement[path]
            order = (confirmed >= 2, whole, shared, confirmed, 0 < number == position.line, path == position.path)
            if self.lines(path) and (whole or confirmed >= 2 or (confirmed and shared > 1)):
                ranked.append((order, self.line(path, number)))
        ranked.sort(key=lambda entry: entry[0], reverse=True)
        return ranked[0][1] if ranked and (len(ranked) == 1 or ranked[0][0] > ranked[1][0]) else None


def _agreement(parts: list[str], path: str) -> tuple[bool, int]:
    """Whether either path is the whole end of the other, and how many of their last parts are the same."""
    same = [a == b for a, b in zip(reversed(parts[:-1]), reversed(path.split("/")[:-1]), strict=False)]
    return all(same), [*same, False].index(False) + 1


def _find_line(lines: list[str], position: Position, name: str | None) -> tuple[int, int]:
    """The line's number, and how well the file bears the log out: 2 on that line, 1 elsewhere, else 0."""
    quoted = squeezed(position.source)
    if len(quoted) >= 6 and (same := [n for n, line in enumerate(lines, 1) if quoted in squeezed(line)]):
        return min(same, key=lambda n: abs(n - position.line)), 2
    stated = position.line if position.line <= len(lines) else 0
    if name and (naming := [n for n, line in enumerate(lines, 1) if holds(line, name)]):
        found = min(naming, key=lambda n: abs(n - position.line)) if position.line else 0
        is_there = stated and found in source.statement(lines, stated)
        return (stated, 1 + (found == stated)) if is_there else (found, 1)
    return (0 if len(quoted) >= 6 else stated), 0
