import re

from hypothesis import given
from hypothesis import strategies as st

from bot.dashboard.markdown import to_html, to_title_html
from tests.bot.dashboard.people import WIDGET
from tests.logs import SPIN, report
from workers.store.tables import StoredFailure

PIECES = ["<b id=x>", "<details><summary>", "</summary>", "</details>", "<sub>", "</sub>", "\n\n", "\n", "`", "```"]
PIECES += ["![a](/b.png)", "[a](javascript:b)", "> ", "a|b\n-:|-", '"', "中", "<details><summary>a</summary>"]
SAFE = {"p", "br", "code", "pre", "details", "summary", "small", "blockquote", "a", "table", "thead", "tbody"}


def test_the_bots_own_folds_and_footer_are_rendered():
    html = to_html(
        "<!-- knownfail:diagnosis -->\n<details><summary>Why</summary>\n\n- a\n\n</details>\n\n<sub>`b`</sub>"
        "\n<!-- knownfail-awaits 5071483018cd -->"
    )
    assert html.replace("\n", "") == (
        "<details><summary>Why</summary><ul><li>a</li></ul></details><p><small><code>b</code></small></p>"
    )


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_other_html_gets_through(markdown):
    html = to_html(markdown) + to_title_html(markdown)
    assert set(re.findall(r"</?(\w+)", html)) <= SAFE | {"tr", "th", "td"}
    assert not re.search(r'<\w+ (?!/>|href="/b\.png">|class="language-)', html)
    assert html.count("<details>") == html.count("</details>")


def test_text_from_issues_and_signatures_stays_text_on_every_page(site, repo, maintainer):
    tag = '"></textarea></pre><blink id="x">'
    error = f"a.c:1:2: error: #error the wheel needs {tag} support"
    site.teach(repo, id="tagged", title=tag, cause=tag, fix={"zh": tag}, examples=[error], labels=[tag], state="draft")
    site.teach(repo, **SPIN | {"title": tag, "fix": f"[a](javascript:b) {tag}"})
    for body in (report(folder=f"/{tag}"), f"```\n{error}\n```", f"```\n{error.replace('wheel', 'axle brake')}\n```"):
        repo.open_issue(tag, body)
        site.settle()
    paths = ["signatures", f"signatures?q={tag}", "signatures/tagged", "signatures/widget-spin", "activity"]
    paths += ["?show=drafts", "editor?signature=tagged", f"editor?signature=widget-spin&back={tag}"]
    paths += [f"{path}{row.id}" for row in site.rows(StoredFailure) for path in ("failures/", "editor?failure=")]
    pages = [maintainer.open(f"{WIDGET}/{path}") for path in paths]
    pages.append(maintainer.open(f"{WIDGET}/try").press("Analyse", log=report(folder=f"/{tag}")))
    for page in [*pages, maintainer.open(f"{WIDGET}/")]:
        assert page.status == 200
        assert "blink" not in [name for name, _ in page.tags], page.url
        assert not any(link["href"].startswith("javascript") for link in page.links)
    assert all("<blink" in page.text for page in pages)
