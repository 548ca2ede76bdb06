from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from signatures.diagnosis import Diagnosis, Finding, Harmless
from signatures.history.model import Placement, RangeEnd
from signatures.markdown import code_block, code_span, self_contained
from signatures.matching.model import DeclaredRange, Match
from signatures.reading.model import Diagnostic, Environment, Failure, Kind, Post
from workers.comment import render
from workers.comment.model import RenderOptions

MATCH = Match(
    "spin", "failure", "match", 1.0, "database", "No spin", "The cause.", "Update.", workaround="Or this.", why="Same."
)
SHA = "41d07ce" + "0" * 33
HOSTILE = st.lists(
    st.sampled_from(
        ["`", "```", "````", "~~~", "\n", "\r", " ", "@someone", "#12", "<img>", "</details>", "[a](//b)", "x"]
    ),
    min_size=1,
).map("".join)


def finding(text="a.cc:1:1: error: boom", match=MATCH, post=0, environment=None, **placement):
    failure = Failure(Diagnostic("gcc", Kind.OTHER, text, text, 1), post=post)
    return Finding(failure, environment or Environment(), (match,) if match else (), Placement(**placement))


def comment(*findings, language="en", harmless=(), **options):
    return render(Diagnosis(findings, harmless, language=language), RenderOptions(**options))


def outside_code(markdown):
    tokens = [inner for token in MarkdownIt().parse(markdown) for inner in token.children or [token]]
    return [(token.type, token.content) for token in tokens if token.type not in ("fence", "code_inline")]


@given(HOSTILE)
def test_a_strangers_text_never_leaves_its_code(text):
    def with_text(said):
        environment = Environment({"os": said}, {said: said})
        harmless = (Harmless(said, 0, 1, replace(MATCH, kind="harmless")),)
        match = replace(MATCH, facts_used=("os", said))
        return comment(finding(said, match, environment=environment), harmless=harmless, unfetched=[(said, "gone.")])

    assert outside_code(with_text(f"a{text}")) == outside_code(with_text("plain"))


@given(HOSTILE)
def test_code_keeps_its_text(text):
    [block] = MarkdownIt().parse(code_block(text))
    assert block.content.split() == text.split()
    if text.strip():
        [span] = MarkdownIt().parse(f"a {code_span(text)}")[1].children[1:]
        assert span.content == " ".join(text.split())


def test_a_maintainers_text_mentions_nobody_and_closes_its_fence():
    text = self_contained("Ask @someone or a@b.org, run `npm i @types/node`.\n```\nnpm i @scope/x")
    assert text == "Ask @\N{WORD JOINER}someone or a@b.org, run `npm i @types/node`.\n```\nnpm i @scope/x\n```"


@pytest.mark.parametrize("change", [{"verdict": "possible"}, {"kind": "hint"}, {"kind": "harmless"}, {"draft": True}])
def test_what_starts_no_comment(change):
    assert comment(finding(match=replace(MATCH, **change))) is None


def test_a_possible_match_is_worded_so_where_the_repository_asks():
    body = comment(finding(match=replace(MATCH, verdict="possible")), on_possible=True)
    assert "### Possibly a known build failure: No spin" in body


def test_at_most_three_failures_the_authors_newest_first():
    posts = [Post(b"", author) for author in ("author", "author", "other", "author")]
    body = comment(*(finding(f"failure {post}", post=post) for post in range(4)), posts=posts)
    assert [line for line in body.splitlines() if line.startswith("failure")] == ["failure 3", "failure 1", "failure 0"]


def test_the_comment_fits_githubs_limit():
    long = finding("x" * 100_000, replace(MATCH, fix="```\n" + "y\n" * 50_000 + "```"))
    body = comment(long, long, long)
    assert len(body) < 65_536
    assert ("html_inline", "</sub>") in outside_code(body)


@pytest.mark.parametrize(
    ("placement", "english", "chinese"),
    [
        (
            {"introduced": (RangeEnd(None, "#412", "declared", True),), "position": "affected", "reporter": SHA},
            f"Broken by #412. Your commit {SHA} is in this range.",
            f"由 #412 引入。你的提交 {SHA} 在此范围内。",
        ),
        (
            {"introduced": (RangeEnd(None, "#412", "declared"),), "repo": "acme/widget"},
            "Probably introduced by [acme/widget#412](https://redirect.github.com/acme/widget/issues/412).",
            "很可能由 [acme/widget#412](https://redirect.github.com/acme/widget/issues/412) 引入。",
        ),
        (
            {
                "fixed": (RangeEnd(None, "v2", "declared", True),),
                "position": "affected",
                "reporter": "v1",
                "assumed": True,
            },
            "Fixed by `v2`. You state no commit, so `v1` is assumed. It doesn't have the fix.",
            "已由 `v2` 修复。你没有注明提交，这里假定为 `v1`，它尚未包含该修复。",
        ),
        (
            {"introduced": (RangeEnd(SHA, None, "likely", why="Two signs."),)},
            f"The history points to {SHA} as the likely cause.",
            f"根据提交历史推断，可能由 {SHA} 引入。",
        ),
    ],
)
def test_a_range_is_worded_as_what_it_is(placement, english, chinese):
    assert f"**Affected commits.** {english}\n" in comment(finding(**placement))
    assert f"**受影响的提交：** {chinese}\n" in comment(finding(**placement), language="zh")


def test_a_suspect_stays_folded_and_nothing_fills_the_section():
    above, folded = comment(finding(introduced=(RangeEnd(SHA, None, "suspect", why="One sign."),))).split("<details>")
    assert "Affected commits" not in above
    assert f"Only a suspect for the break: {SHA}. One sign." in folded


@pytest.mark.parametrize(("reporter", "assumed", "told"), [(SHA, False, False), ("v3", True, False), (SHA, True, True)])
def test_only_the_reporters_own_word_withholds_the_advice_to_update(reporter, assumed, told):
    match = replace(MATCH, range=DeclaredRange(fixed=("v2",)))
    body = comment(finding(match=match, position="fixed", reporter=reporter, assumed=assumed))
    assert ("Update." in body, "stale build folder" in body) == (told, not told)
    assert "Or this." in body


@pytest.mark.parametrize("text", ["有问题请联系@someone", "_@someone_", "(@someone)"])
def test_a_mention_needs_no_space_before_it(text):
    assert "@someone" not in self_contained(text)


def test_the_same_advice_is_given_once():
    def missing(header, package):
        match = replace(MATCH, cause=f"`{header}` is missing.", fix=f"Run `apt install {package}`.")
        return finding(f"a.c:1:1: error: no {header}", match)

    body = comment(missing("ssl.h", "libssl-dev"), missing("zlib.h", "zlib1g-dev"), missing("evp.h", "libssl-dev"))
    assert (body.count("libssl-dev"), body.count("zlib1g-dev")) == (1, 1)
    assert body.index("libssl-dev") < body.index("The same goes for") < body.index("no evp.h") < body.index("no zlib.h")


def test_a_signature_with_only_examples_says_that_it_has_no_fix():
    assert "No fix is recorded" in comment(finding(match=replace(MATCH, title="", cause="", fix="", workaround="")))
    assert "No fix is recorded" not in comment(finding())


@pytest.mark.parametrize("text", ["Run:\n\n    npm i @types/node", "- ```sh\n  npm i @types/node\n  ```\n- Build."])
def test_code_in_a_list_or_by_indent_can_still_be_copied(text):
    assert self_contained(text) == text


@pytest.mark.parametrize("text", ["- ```sh\n  make\n  ```\nAsk @ann", "a `b\nc` @ann `d`", "<!-- @ann", "<pre>\n@ann"])
def test_nothing_stays_open_and_nobody_is_mentioned(text):
    body = comment(finding(match=replace(MATCH, cause=f"So:\n{text}")))
    assert "@ann" not in body
    assert ("text", "Fix.") in outside_code(body)
