"""Markdown as GitHub would show it, but with no raw HTML beyond the bot's own, and no images."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from workers.said import without_markers

_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
_MARKDOWN.disable("image")
_SUMMARY = re.compile(r"<details><summary>([^<>]*)</summary>")
_FOOTER = re.compile(r"<sub>([^<>]*)</sub>")


def to_html(markdown: str) -> Markup:
    found: dict[str, object] = {}
    tokens, open_details = _MARKDOWN.parse(without_markers(markdown), found), 0
    for index, token in enumerate(tokens):
        token.attrs.pop("style", None)  # a table's alignment, which the security policy would refuse
        # Only a whole paragraph of the top level counts, so a log in a code block can't open or close anything.
        if token.type != "paragraph_open" or token.level:
            continue
        text = tokens[index + 1].content
        if summary := _SUMMARY.fullmatch(text):
            html, open_details = f"<details><summary>{escape(summary[1])}</summary>", open_details + 1
        elif text == "</details>" and open_details:
            html, open_details = text, open_details - 1
        elif footer := _FOOTER.fullmatch(text):
            html = f"<p><small>{_MARKDOWN.renderInline(footer[1])}</small></p>"
        else:
            continue
        tokens[index : index + 3] = [Token("html_block", "", 0, content=part) for part in (html, "", "")]
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, found) + "</details>" * open_details)


def to_inline_html(markdown: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(markdown))


def to_title_html(markdown: str) -> Markup:
    """Only its code spans, since a title is often a link itself."""
    parts = markdown.split("`")
    if len(parts) % 2 == 0:
        return escape(markdown)
    return Markup("").join(Markup("<code>%s</code>") % part if n % 2 else part for n, part in enumerate(parts))
