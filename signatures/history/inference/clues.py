"""What a failure's text says about where to look: source positions, quoted lines and names."""

import posixpath
from dataclasses import dataclass

import re2

from signatures.history.inference.source import HEADER_SUFFIXES, words
from signatures.reading.model import Diagnostic, Failure, Kind
from signatures.symbols import symbol_name

_MOST_DIAGNOSTICS = 12
_MOST_CHARACTERS = 4000

_PATH = r"(?:[A-Za-z]:[\\/])?[\w.+@~/\\-]*[\w+-]\.[A-Za-z][\w+]*"
POSITION = re2.compile(rf"({_PATH})(?::|\(|\", line |:\[)(\d{{1,7}})")
_FILE = re2.compile(_PATH)
_NUMBERED_SOURCE = re2.compile(r"\W{0,8}(\d{1,7}) +\| ?(.*)")
_CARETS = re2.compile(r"[ \t~]*\^[ \t~^]*")
_JOINED_CARETS = re2.compile(r"\s\|[ \t~]*\^[ \t~^]*$")
_QUOTED_NAME = re2.compile(
    r"[‘'`\"](?:(?:const|struct|class|enum|union) )*[*&]?((?:\w+(?:::|\.|->))*[A-Za-z_]\w*)(?:[’'`\"(<]| \*)"
)
_SUGGESTION = re2.compile(r"(?i)did you mean[^?]*\?|[{(]aka [^})]*[})]")
_TYPES = re2.compile(r"(?i)conver(?:t|sion)|\bcast\b|\bformat\b|comparison of")  # these quote a type, used all over
_USED_HERE = re2.compile(r"in expansion of macro|(?:required from|requested) here|inlined from")
_FUNCTION = re2.compile(r"(?i)in (?:member )?function\s+[‘'`](?:[^’'(]*[ :*&])?(\w+)[’'(]")
_QUOTED_OPTION = re2.compile(r"[‘'`\"](--?[A-Za-z][\w=+-]{0,100})[’'`\"]")


@dataclass(frozen=True, slots=True)
class Position:
    path: str  # as the log spells it
    line: int  # 0 where only the file is named
    source: str = ""  # the line's text, where the log quotes it
    note: bool = False  # context for the error, such as an earlier definition
    expansion: bool = False  # where the macro, template or inline function that holds the error was used
    include: bool = False  # a step of "included from"


@dataclass(frozen=True, slots=True)
class Clues:
    failing: Position | None
    others: tuple[Position, ...]
    function: str | None
    name: str | None  # the identifier that the error is about
    literal: str | None  # what it is about when that is a file, a flag or an address
    missing: str | None  # the end of the path of a file that wasn't found


def clues_of(failure: Failure) -> Clues:
    root = failure.root
    diagnostics = (root, *failure.related[:_MOST_DIAGNOSTICS])
    texts = [*(diagnostic.text for diagnostic in diagnostics), failure.excerpt]
    positions: dict[tuple[str, int], Position] = {}
    for position in (p for text in texts for p in _positions(text[:_MOST_CHARACTERS])):
        known = positions.get((position.path, position.line))
        if not known or (position.source and not known.source):
            positions[position.path, position.line] = position
    failing = _failing(root, list(positions.values()))
    # An error in a header's macro or template is usually the doing of the line that used it.
    is_in_header = failing and posixpath.splitext(failing.path)[1] in (*HEADER_SUFFIXES, ".tcc", "")
    if failing and is_in_header and not (root.kind == Kind.UNDECLARED and _name(root) in words(failing.source)):
        own = f"{failure.excerpt.partition(root.text)[0]}\n{root.text}"[-_MOST_CHARACTERS:]
        failing = next((p for p in reversed(_positions(own)) if p.expansion), failing)
    function = next((found[1] for text in (root.text, failure.excerpt) if (found := _FUNCTION.search(text))), None)
    others, missing = tuple(position for position in positions.values() if position != failing), _missing(root)
    return Clues(failing, others, function, _name(root), _literal(root, missing), missing)


def _missing(root: Diagnostic) -> str | None:
    subjects = root.subjects
    if root.kind == Kind.MISSING_MODULE and "symbol" not in subjects:
        return f"{subjects.get('package', '').replace('.', '/')}.py"
    if root.kind not in (Kind.MISSING_HEADER, Kind.MISSING_FILE):
        return None
    path = subjects.get("header") or subjects.get("path") or subjects.get("target") or ""
    return posixpath.normpath(path[:1000].replace("\\", "/")).replace("../", "")


def _literal(root: Diagnostic, missing: str | None) -> str | None:
    if root.kind == Kind.UNKNOWN_OPTION:
        return root.subjects.get("flag")
    if "file" not in root.subjects and (option := _QUOTED_OPTION.search(root.message[:_MOST_CHARACTERS])):
        return str(option[1])  # a complaint about the command line
    if root.kind in (Kind.DOWNLOAD, Kind.CHECKSUM):
        # A build file often puts the address together, but spells the file's name.
        return posixpath.basename(root.subjects.get("url") or root.subjects.get("path", ""))[:200]
    return posixpath.basename(missing or "") or None


def _failing(root: Diagnostic, positions: list[Position]) -> Position | None:
    path, line = root.subjects.get("file"), root.subjects.get("line", "")
    if path and line.isdecimal() and len(line) < 8:
        return next((p for p in positions if (p.path, p.line) == (path, int(line))), Position(path, int(line)))
    stated = (p for p in positions if p.path in root.text and not p.note and not p.include)
    return min(stated, key=lambda p: not p.line, default=Position(path, 0) if path else None)


def _positions(text: str) -> list[Position]:
    lines = text.split("\n")
    unquoted = [(n, line) for n, line in enumerate(lines) if not _NUMBERED_SOURCE.fullmatch(line)]
    starts = [(n, found) for n, line in unquoted for found in POSITION.finditer(line)]
    positions = []
    for n, found in starts:
        end = next((later for later, _ in starts if later > n), len(lines))
        before, after = lines[n][: found.start()], " ".join([lines[n][found.end() :], *lines[n + 1 : end][:1]])
        source = _quoted(lines[n + 1 : end], found[2]).partition("***")[0]  # a secret is masked
        note = "note:" in after[:24] or "required from" in after[:32]
        is_use, is_include = bool(_USED_HERE.search(lines[n])), before.rstrip().endswith("from")
        positions.append(Position(found[1], int(found[2]), source, note, is_use, is_include))
    # A linker names objects and files without lines.
    for line in lines:
        positions += [Position(found[0], 0) for found in _FILE.finditer(line) if line[found.end() :][:1] in (":", ")")]
    numbered = {position.path for position in positions if position.line}
    return [position for position in positions if position.line or position.path not in numbered]


def _quoted(lines: list[str], number: str) -> str:
    for line in lines:
        if (found := _NUMBERED_SOURCE.fullmatch(line)) and found[1] == number:
            return str(_JOINED_CARETS.sub("", found[2])).strip()
    return next((lines[n - 1].strip() for n, line in enumerate(lines) if n and _CARETS.fullmatch(line)), "")


def _name(root: Diagnostic) -> str | None:
    message, subject = root.message[:_MOST_CHARACTERS], root.subjects.get("symbol", "")
    quoted = [] if _TYPES.search(message) else _QUOTED_NAME.findall(_SUGGESTION.sub("", message))
    # Of `ns::Type<T>::method(int)`, source spells only the last part for certain.
    last_parts = (word for name in (subject, *quoted) for word in words(symbol_name(name))[-1:])
    return next((word for word in last_parts if len(word) <= 200), None)
