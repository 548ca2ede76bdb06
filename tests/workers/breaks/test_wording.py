"""Where CI stands among the comment's sources, and what a fix changes."""

from dataclasses import replace

import pytest

from signatures.diagnosis import Diagnosis
from signatures.history.model import Placement, RangeEnd
from signatures.memory.model import Leads
from tests.workers.breaks.test_timeline import CAUSES, START, runs_of
from tests.workers.test_comment import MATCH, finding
from tests.workers.test_comment_sources import ANSWER, CHANGE, DOCS, PACK
from workers.breaks.model import Change, Hit, Span
from workers.breaks.timeline import breaks_in
from workers.comment import compose
from workers.comment.model import RenderOptions

[OPEN] = (replace(each, broken_in=Span((Change("b", 412),))) for each in breaks_in(runs_of("a. b1"), CAUSES, START))
MERGED = replace(CHANGE, merged=True, commit="f" * 40, reporter_has_it=False)


def composed(hit, match=None, placement=None, **leads):
    found = replace(finding(match=match), leads=Leads(**leads), placement=placement or Placement())
    return compose(Diagnosis((found,)), RenderOptions(repo="acme/widget", breaks={0: hit} if hit else {}))


@pytest.mark.parametrize(("match", "source"), [(MATCH, "taught"), (PACK, "ci"), (None, "ci")])
def test_only_what_was_taught_comes_before_ci(match, source):
    comment = composed(Hit(OPEN), match, changes=(CHANGE,), answers=(ANSWER,), words=(DOCS,))
    assert comment.sources == (source,)
    assert "### Known build failure" in comment.body
    assert "`main` has been broken since b." in comment.body
    assert ("#431, `pool: include <deque>`, is not merged yet" in comment.body) == (source == "ci")
    assert "Pack advice" not in comment.body


def test_a_dependency_that_a_commit_brought_in_is_still_to_be_installed():
    assert "pip install spin" in composed(Hit(OPEN), replace(PACK, fix="Run `pip install spin`.")).body


def test_the_change_that_broke_it_is_not_its_fix():
    assert composed(Hit(OPEN), changes=(replace(MERGED, number=412),)).fixes == {}
    assert composed(Hit(OPEN), changes=(MERGED,)).fixes[0].ref == "#431"


def test_a_fix_is_no_suspect_for_its_own_break():
    suspects = Placement(introduced=(RangeEnd("f" * 40, None, "suspect"), RangeEnd("e" * 40, None, "suspect")))
    body = composed(None, placement=suspects, changes=(MERGED,)).body
    assert ("e" * 40 in body, "f" * 40 in body) == (True, False)


def test_a_version_from_before_the_break_is_only_a_caveat():
    body = composed(Hit(OPEN, "before", "v1.0", by_version=True)).body
    assert "### Possibly a known build failure" in body
    assert "only if you built a later commit" in body
    assert "**Workaround.**" in body
