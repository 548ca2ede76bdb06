"""Rough readings of source text, good enough across languages to say which lines belong together."""

import re

import re2

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".cuh")
KEYWORDS = frozenset(
    """auto bool break case catch char class const constexpr continue def default define defined do double elif else
    endif enum extern false final float fn for from func function goto if ifdef ifndef import in include inline int let
    long mut namespace new not null nullptr NULL override private pub public return self set short signed size_t sizeof
    static std string struct switch template this true try typedef typename union unsigned use using var virtual void
    volatile while""".split()  # noqa: SIM905
)

_WORD = re.compile(r"[A-Za-z_]\w*")
_CONDITION = re.compile(r"[ \t]{0,80}# {0,80}(if|el|endif)")
_NOT_CODE = re2.compile(r'"(?:[^"\\]|\\.)*"|/\*.*?(?:\*/|$)|//.*')
_INCLUDE = re2.compile(r"\s*#\s*include\s*[<\"]([^>\"]+)")
_COMMENT = re.compile(r"\s*(?:/\*|\* |\*/|\*$|//|# (?! *(?:if|el|endif|include|define)))")
_OUTERMOST = re.compile(r"[^\s#{](?!.{0,200}:\s?$)")  # not indented, and no label
_NOT_A_TYPE = frozenset({"return", "else", "goto", "case", "new", "delete", "throw", "await", "in", "not", "do"})
_BEFORE_DECLARED = re2.compile(r"\s*(?:[\w:<>,\[\]\"]+[\s*&]+)*?([\w>\]]+)[\s*&]+(?:\w+::|\(\*)*")
_DEFINES = re2.compile(r"\s*#\s*define\s+|.*\b(?:def|fn|func|class|interface|trait|type|using)\s+|\s*}\s*")
_LONGEST_BLOCK = 400
_LONGEST_STATEMENT = 8
_LONGEST_LINE = 1000


def squeezed(line: str) -> str:
    return "".join(line.split())


def words(line: str) -> list[str]:
    """Its identifiers, each once."""
    return [word for word in dict.fromkeys(_WORD.findall(line[:_LONGEST_LINE])) if word not in KEYWORDS]


def code(line: str) -> str:
    """Without strings and comments."""
    return str(_NOT_CODE.sub("", line[:_LONGEST_LINE])) if "/" in line or '"' in line else line


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def is_rare(name: str) -> bool:
    """A plain word, such as `packet`, turns up in places that have nothing to do with the error."""
    return len(name) > 5 and name.isprintable() and not (name.isalpha() and name.islower())


def included(lines: list[str]) -> list[str]:
    return [found[1] for line in lines if "include" in line and (found := _INCLUDE.match(line))]


def _starts(line: str, name: str) -> list[int]:
    return [found.start() for found in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", line[:_LONGEST_LINE])]


def holds(line: str, name: str) -> bool:
    """Whether the name stands in the line as a whole word."""
    return bool(name and name in line and _starts(line, name))


def declares(line: str, name: str) -> bool:
    if not holds(line, name) or is_comment(line):
        return False
    starts = _starts(line, name)
    start = starts[:2][-1] if line[: starts[0]].endswith("struct ") else starts[0]  # struct a a;
    before, after = line[:start], line[start + len(name) :].strip()
    if _DEFINES.fullmatch(before):
        return True
    if not before.strip():  # a function whose type is on the line above, or a member of an enum
        return after.startswith("(") and not before if not name.isupper() else after[:1] in ("=", ",")
    typed = _BEFORE_DECLARED.fullmatch(before)
    if typed and typed[1] in ("struct", "enum", "union"):
        return after[:1] in ("{", "")
    return bool(typed and typed[1] not in _NOT_A_TYPE and after[:1] in ("(", ")", ";", "[", "=", ",", ":", "{"))


def block(lines: list[str], number: int) -> range:
    """The numbers of the lines of the function, or other outermost block, around this one."""
    above = range(number - lines[number - 1].startswith("}"), max(0, number - _LONGEST_BLOCK), -1)
    start = next((n for n in above if _OUTERMOST.match(lines[n - 1])), max(1, number - 20))
    below = range(max(number, start + 1), min(len(lines), number + _LONGEST_BLOCK) + 1)
    end = next((n for n in below if _OUTERMOST.match(lines[n - 1])), min(len(lines), number + 20))
    return range(start, max(number, end - (not lines[end - 1].startswith("}"))) + 1)


def statement(lines: list[str], number: int) -> range:
    """The numbers of the lines of the statement, or the item of a list, that runs through this one."""
    start, depth = max(1, number - _LONGEST_STATEMENT), 0
    last = min(len(lines), number + _LONGEST_STATEMENT)
    for n in range(start, last):
        text = code(lines[n - 1]).strip()
        ended = not text or text.endswith((";", "{", "}")) or is_comment(text)
        depth = 0 if ended else max(0, depth + text.count("(") - text.count(")"))
        if not depth and not text.endswith(("\\", "&&", "||", "=", "+", "|")):
            if n >= number:
                return range(start, n + 1)
            start = n + 1
    return range(start, last + 1)


def conditions_around(lines: list[str], number: int) -> list[int]:
    """The numbers of the `#if` and `#else` lines that decide whether a line is compiled, innermost first."""
    found, depth = [], 0
    for n in range(number - 1, 0, -1):
        line = lines[n - 1]
        word = match[1] if (match := _CONDITION.match(line)) else ""
        if word == "endif":
            depth += 1
        elif word and not depth:
            is_include_guard = "ifndef" in line and "define" in lines[n] and words(lines[n])[:1] == words(line)[:1]
            found += [] if is_include_guard else [n]
        elif word == "if":
            depth -= 1
    return found
