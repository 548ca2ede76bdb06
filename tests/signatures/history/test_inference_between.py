"""The commits between CI's last pass and its first failure."""

import pytest

from signatures.history.ancestry import HistoryError
from signatures.history.inference import culprits_between
from signatures.reading import read_text
from tests.signatures.history.test_inference import FILES, SPIN, SPIN_LOG

pytestmark = pytest.mark.needs("git")


@pytest.fixture
def green(repo):
    return repo.commit("Start", FILES)


def between(repo, green, red, log=SPIN_LOG):
    return culprits_between(repo.history, read_text(log).failures[0], green, red)


def test_every_commit_is_ranked_and_none_from_outside(repo, green):
    before, broke, red = repo.commit("Write notes"), repo.commit("Spin faster", SPIN), repo.commit("Write more")
    repo.commit("Later")
    ranked = between(repo, green, red)
    assert [(end.commit, end.basis) for end in ranked] == [(broke, "likely"), (red, "suspect"), (before, "suspect")]
    assert ("`src/wheel.c:7`" in ranked[0].why, ranked[1].why) == (True, "`Write more`")


def test_an_only_commit_needs_no_evidence_and_of_two_neither_is_likely_without_it(repo, green):
    one, two = repo.commit("Write notes"), repo.commit("Write more")
    log = "/usr/bin/ld: cannot find -lz"
    assert [(end.commit, end.basis) for end in between(repo, green, one, log)] == [(one, "likely")]
    assert [end.basis for end in between(repo, green, two, log)] == ["suspect", "suspect"]
    assert between(repo, two, two) == ()


def test_a_new_include_is_likely_since_the_same_machine_built_the_green_commit(repo, green):
    broke = repo.commit("Compress", {"src/wheel.c": ('"widget/axle.h"', "<zlib.h>")})
    log = "In file included from src/wheel.c:2:\n/usr/include/zlib.h:34:1: error: unknown type name 'z_size_t'"
    ranked = between(repo, green, repo.commit("Write notes"), log)
    assert (ranked[0].commit, [end.basis for end in ranked]) == (broke, ["likely", "suspect"])


def test_an_end_that_the_clone_lacks(repo, green):
    with pytest.raises(HistoryError):
        between(repo, green, "a" * 40)
