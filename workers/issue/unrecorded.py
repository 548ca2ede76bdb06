"""Recovers what a comment says from its Markdown, for one that the database doesn't know.

Those are the comments of 0.1.0, of the Action, and from after the backup that was restored. Nothing else reads the
bot's Markdown.
"""

import re
from dataclasses import replace

from signatures import CI, mask_setting
from workers.said import Quote, QuotedAnswer, Said

# Only a thread's own text goes in a `text` block.
_QUOTED = re.compile(r"^(`{3,})text\n(.*?)\n\1$", re.MULTILINE | re.DOTALL)
_ANSWER = re.compile(r"/(\d{1,9})#(issuecomment-\d{1,19})\)[^\n]{0,200}\n((?:>.*\n)+)")
_CUT_WORD = re.compile(r"\w{0,200}…\Z")  # half a symbol can look random
_SIGNATURE = re.compile(r"(?:Signature|特征) `([a-z0-9-]{1,100})`(?:\.|。)")
_BUILD = re.compile(r"^- (?:Your build: |你的构建环境：).*", re.MULTILINE)
_FLAG = re.compile(r"`([\w.:-]{1,60})=([^`]{1,60}?)…?`")


def said_in(body: str) -> Said:
    body = body.replace("\r\n", "\n")
    quotes = tuple(Quote(_CUT_WORD.sub("", block[2])) for block in _QUOTED.finditer(body))
    rest = _QUOTED.sub("", body)
    answers = tuple(
        QuotedAnswer(int(number), anchor, "\n".join(line[2:] for line in lines.splitlines()))
        for number, anchor, lines in _ANSWER.findall(rest)
    )
    said = Said(tuple(dict.fromkeys(_SIGNATURE.findall(rest))), quotes, answers=answers).masked()
    flags = [flag for line in _BUILD.findall(rest) for flag in _FLAG.findall(line)]
    if any(mask_setting(name, value) != value for name, value in flags):
        return replace(said, holds_secret=True)
    return said


def cites_runs(body: str) -> bool:
    """Whether the comment tells of a break."""
    return any(f"[{words}](" in body for words in CI["red_run"])
