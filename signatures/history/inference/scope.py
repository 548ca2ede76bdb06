"""What an error complains of, and whether it can be the repository's doing at all."""

from typing import Literal

import re2

from signatures.reading.model import Diagnostic, Kind

Origin = Literal["environment", "outside", "repository"]
Complaint = Literal[
    "missing",  # a name is used where its declaration or definition is not in force
    "unused",  # a name is declared where what reads it, or sets it, is not in force
    "clash",  # two definitions are both in force
    "other",  # a statement is wrong in itself, or disagrees with the declarations that it uses
]

LINKED = {Kind.UNDEFINED_SYMBOL, Kind.DUPLICATE_SYMBOL, Kind.LOADER_SYMBOL}
_LOOKED_UP = {Kind.UNDECLARED, Kind.NO_MEMBER, Kind.UNDEFINED_SYMBOL, Kind.LOADER_SYMBOL, Kind.MISSING_MODULE}
_ENVIRONMENT = {
    *(Kind.COMPILER_CRASH, Kind.OUT_OF_MEMORY, Kind.PERMISSION, Kind.RESOURCE_LIMIT, Kind.DOWNLOAD, Kind.ECHO),
    *(Kind.MISSING_LIBRARY, Kind.MISSING_PACKAGE, Kind.MISSING_PROGRAM, Kind.LOADER_LIBRARY, Kind.LOADER_VERSION),
    *(Kind.DEPENDENCY_CONFLICT, Kind.INCOMPATIBLE_OBJECT, Kind.UNSUPPORTED_ARCHITECTURE, Kind.VERSION_MISMATCH),
}
_MISSING = re2.compile(
    r"(?i)incomplete (?:\w+ )?type|undefined (?:type|struct)|storage size of|inside parameter list|is not defined"
    r"|not be visible outside|no previous (?:prototype|declaration|extern)|implicit(?:ly)? declar|but never defined"
)
_UNUSED = re2.compile(r"(?i)\bunused [vpflt]|(?:not|never) (?:used|read|referenced)|unreferenced|uninitiali[sz]ed")
_CLASH = re2.compile(r"(?i)redefin|redeclar|\bshadows\b|follows non-static")
_MOVED = re2.compile(r"(?i)\b(?:404|410)\b|not found")
_WITHDRAWN = re2.compile(r"(?i)(?:been|was|be) removed from|no longer support|policy CMP\d+|may not be set to OLD")


def origin_of(root: Diagnostic) -> Origin:
    """`outside` is a change in the world that the repository must follow: it may have a fix, and has no culprit."""
    text = " ".join(root.text[:2000].split())
    if root.kind == Kind.CHECKSUM or (root.kind == Kind.DOWNLOAD and _MOVED.search(text)) or _WITHDRAWN.search(text):
        return "outside"
    # An #error, or configure's, is the project itself turning down a compiler or a library.
    refused = (root.kind == Kind.ERROR_DIRECTIVE and "assert" not in text) or "configure: error" in text
    return "environment" if refused or root.kind in _ENVIRONMENT else "repository"


def complaint_of(root: Diagnostic) -> Complaint:
    message = root.message[:1000]
    if root.kind in _LOOKED_UP or _MISSING.search(message):
        return "missing"
    if root.kind in (Kind.REDEFINITION, Kind.DUPLICATE_SYMBOL) or _CLASH.search(message):
        return "clash"
    return "unused" if _UNUSED.search(message) else "other"


def is_about_the_name(root: Diagnostic) -> bool:
    """Whether any line with the name would fail alike. A member depends on its object, and a value on the flow."""
    if root.kind == Kind.NO_MEMBER or "uninitiali" in root.message:
        return False
    return root.kind in (Kind.MISSING_HEADER, Kind.UNKNOWN_OPTION) or complaint_of(root) in ("missing", "unused")
