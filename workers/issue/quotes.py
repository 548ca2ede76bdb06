"""Whether what the bot repeats of a thread may stay public. No I/O."""

import re
from collections.abc import Iterator, Sequence

from signatures import MASK, anonymise, without_backlinks
from workers.commands.parser import own_words
from workers.comment.model import Composed
from workers.issue.state import IssueState
from workers.said import Quote, QuotedAnswer, Said, anchor_of
from workers.thread import digest, squeezed

_WORD = re.compile(r"\w+")
_ADDED_LINK = re.compile(r"https://redirect\.github\.com/[\w.-]+/[\w.-]+")  # holds the repository's name of that day
_NOT_ALPHANUMERIC = bytes(byte for byte in range(256) if not bytes([byte]).isalnum())


def said_by(comment: Composed, state: IssueState) -> Said:
    """What a diagnosis says, with the post that each of its quotes comes from."""
    diagnosis, origins = state.diagnosis, state.paste.origins
    posts = {message.text: message.post for message in diagnosis.harmless}
    posts |= {finding.failure.root.text: finding.failure.post for finding in diagnosis.findings}
    quotes = tuple(Quote(text, origins[posts[text]].version if text in posts else "") for text in comment.quotes)
    changes = tuple(f"#{each.number}" if each.number else each.commit or "" for each in comment.changes)
    answers = tuple(
        QuotedAnswer(each.number, anchor_of(each.url), each.quote) for each in comment.answers if each.quote
    )
    awaits_release = any(not (fix.release or fix.repo) for fix in comment.fixes.values())
    said = Said(
        comment.signature_ids, quotes, comment.threads, changes=changes, answers=answers, awaits_release=awaits_release
    )
    return said.quoting_also(state.instructions.note_said)


def why_not_public(said: Said, state: IssueState) -> str | None:
    """Why a text that says this may not be shown, if it may not."""
    if said.holds_secret:
        return "the comment quoted what may be a secret"
    repository = state.thread.repository
    if not all(reply_holds(state.replies.get(each.anchor, ""), each.text, repository) for each in said.answers):
        return "the comment quoted an answer that was changed or deleted"
    return "the comment quoted text that was removed" if _any_removed(said.quotes, state) else None


def reply_holds(reply: str, quote: str, repository: str) -> bool:
    """True if the reply holds all of the quote's words, in their order."""
    from signatures import passages_of, quoted  # slow to import, and `analyze` quotes nobody

    if quote in own_words(reply):
        return True
    reply = without_backlinks(quoted(passages_of(reply)), repository)
    words = iter(_WORD.findall(_ADDED_LINK.sub("", reply)))
    return all(word in words for word in _WORD.findall(_ADDED_LINK.sub("", quote)))


def _any_removed(quotes: Sequence[Quote], state: IssueState) -> bool:
    """True if a quoted line is no longer in the thread. A log that can't be fetched today has not been removed."""
    paste = state.paste
    unchanged = {origin.version for origin in paste.origins} | {digest(log.link) for log in paste.unread}
    if paste.unread:
        unchanged.add("")  # a quote of unknown source may be from there
    lines = [line for quote in quotes if quote.source not in unchanged for line in quote.text.splitlines()]
    missing = {squeezed(piece) for line in lines for piece in line.split(MASK)}
    texts = _texts_of(state)
    while missing and (text := next(texts, None)) is not None:
        # What was learned is shown as it is stored, without the names of people and hosts.
        present = f"{squeezed(text)} {squeezed(anonymise(text))}"
        missing = {piece for piece in missing if piece not in present}
    for post in paste.posts:
        if missing and post.form == "log":
            log = post.content.translate(None, _NOT_ALPHANUMERIC)
            missing = {piece for piece in missing if not piece.isascii() or piece.encode() not in log}
    return bool(missing)


def _texts_of(state: IssueState) -> Iterator[str]:
    """Likeliest first. What the reader made of a line comes before the paste, which may have colour codes in it."""
    for finding in state.diagnosis.findings:
        yield from (finding.failure.root.text, finding.failure.excerpt)
    yield from (message.text for message in state.diagnosis.harmless)
    yield from (post.content.decode(errors="replace") for post in state.paste.posts if post.form != "log")
