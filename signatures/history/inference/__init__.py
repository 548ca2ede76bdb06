"""A range worked out from git, for a failure whose signature declares none."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from signatures.history import PLACEMENT_SECONDS
from signatures.history.ancestry import HistoryError
from signatures.history.commits import log
from signatures.history.git import GitHistory
from signatures.history.inference.culprit import RECENT_SECONDS, describe_culprits, gather_culprits
from signatures.history.inference.evidence import Candidate, Candidates
from signatures.history.inference.fix import describe_fixes, gather_fixes
from signatures.history.inference.scope import origin_of
from signatures.history.inference.sites import Sites, find_sites, is_own_file
from signatures.history.inference.tree import Tree
from signatures.history.model import Basis, RangeEnd
from signatures.reading.model import Failure, Language
from signatures.weights import Weights, load_weights

CULPRIT_WEIGHTS = Path(__file__).with_name("culprit.weights.toml")
FIX_WEIGHTS = Path(__file__).with_name("fix.weights.toml")
LIKELY_CULPRIT = 0.85
LIKELY_FIX = 0.85
_MOST_NAMED = 3
_MOST_BETWEEN = 250

Ends = tuple[RangeEnd, ...]

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class Evidence:
    """All that git says of one failure at one commit. Weights turn it into a range."""

    sites: Sites
    time: int  # of that commit
    from_outside: bool = False
    whole: bool = True  # what a search that was cut short has found is kept, but nothing is called likely on it
    culprits: Candidates = field(default_factory=Candidates)
    fixes: Candidates = field(default_factory=Candidates)

    def introduced(self, weights: Weights, language: Language = "en") -> Ends:
        """When code has long built for others, what changed is more probably the compiler or a dependency."""
        ranked = [row for row in self.culprits.ranked(weights) if row[0].signs][:_MOST_NAMED]
        sure = [each.commit for each, chance in ranked if chance >= LIKELY_CULPRIT]
        likely = any(commit.parents and self.time - commit.time <= RECENT_SECONDS for commit in sure)
        return self.ends(ranked, likely, language)

    def in_order(self, weights: Weights, language: Language = "en") -> Ends:
        """All of the candidates, when the culprit is known to be one of them."""
        ranked = sorted(self.culprits.ranked(weights, one_of_them=True), key=lambda row: not row[0].signs)
        return self.ends(ranked, bool(ranked) and ranked[0][1] >= LIKELY_CULPRIT, language)

    def fixed(self, weights: Weights, language: Language = "en") -> Ends:
        ranked = self.fixes.ranked(weights)[:_MOST_NAMED]
        return self.ends(ranked, any(p >= LIKELY_FIX and self._is_borne_out(each) for each, p in ranked), language)

    def ends(self, ranked: list[tuple[Candidate, float]], likely: bool, language: Language) -> Ends:
        ends = []
        for n, (each, _) in enumerate(ranked):
            basis: Basis = "likely" if likely and self.whole and not n else "suspect"
            ends.append(RangeEnd(each.commit.sha, None, basis, why=each.why(self.sites.name, language)))
        return tuple(ends)

    @contextmanager
    def searching(self) -> Iterator[None]:
        try:
            yield
        except HistoryError as error:
            _log.warning("inference was cut short: %s", error)
            self.whole = False

    def _is_borne_out(self, fix: Candidate) -> bool:
        """A new feature rewrites the failing line just as a fix does, so that alone is not enough."""
        is_meant = self.from_outside or fix.has("says_fix")
        return fix.has("quotes", "supplies") or (is_meant and fix.has("rewrites", "name"))


def infer(history: GitHistory, failure: Failure, commit: str, language: Language) -> tuple[Ends, Ends]:
    """The commits that may have broken `commit`, and the later ones that may have fixed it, best first."""
    if not (found := gather(history, failure, commit)):
        return (), ()
    return found.introduced(load_weights(CULPRIT_WEIGHTS), language), found.fixed(load_weights(FIX_WEIGHTS), language)


def culprits_between(history: GitHistory, failure: Failure, green: str, red: str, language: Language = "en") -> Ends:
    """The commits after `green` up to `red`, the likeliest culprit first; merges only if there is nothing else.

    Those that nothing points to come last, newest first. Raises `HistoryError` if the clone lacks either end.
    """
    return gather_between(history, failure, green, red).in_order(load_weights(CULPRIT_WEIGHTS), language)


def gather_between(history: GitHistory, failure: Failure, green: str, red: str) -> Evidence:
    tree = Tree(history.git.within(PLACEMENT_SECONDS), red)
    between = log(tree.git, f"-{_MOST_BETWEEN}", "--end-of-options", f"{green}..{red}")
    between = [commit for commit in between if len(commit.parents) < 2] or between
    found = Evidence(find_sites(tree, failure), tree.time)  # even for a foreign file: that machine built `green`
    if len(between) > 1:
        _add_culprits(found, tree)
    found.culprits = Candidates({commit.sha: found.culprits.get(commit.sha) or Candidate(commit) for commit in between})
    describe_culprits(found.culprits, found.sites, now=0)  # CI saw when it broke, so age tells nothing
    return found


def gather(history: GitHistory, failure: Failure, commit: str) -> Evidence | None:
    """None for a failure of the environment, and for one that names nothing of the repository."""
    origin, tree = origin_of(failure.root), Tree(history.git, commit)
    if origin == "environment" or (sites := find_sites(tree, failure)).foreign or not (sites.files or sites.roles):
        return None
    found = Evidence(sites, tree.time, origin == "outside")
    if not found.from_outside:
        _add_culprits(found, tree)
    if sites.missing and not found.culprits.newest("deleted") and not is_own_file(tree, sites, history.tips()):
        return None
    culprit = next((each.commit.sha for each, _ in found.culprits.ranked(load_weights(CULPRIT_WEIGHTS))), "")
    with found.searching():
        gather_fixes(found.fixes, history, tree, sites, culprit)
    if found.from_outside:
        found.fixes = Candidates({sha: c for sha, c in found.fixes.items() if c.has("rewrites", "name", "quotes")})
    describe_fixes(found.fixes)
    return found


def _add_culprits(found: Evidence, tree: Tree) -> None:
    with found.searching():
        gather_culprits(found.culprits, tree, found.sites)
    for sha, each in list(found.culprits.items()):
        # Where a shallow clone's history stops, every older line seems to have been written.
        is_the_edge = tree.git.shallow and not each.commit.parents
        # A commit that stands in for the reporter's may have the fix already, as the latest change to the line.
        if is_the_edge or found.sites.is_quoted_by(each.commit) or found.sites.is_ended_by(each.commit):
            del found.culprits[sha]
    describe_culprits(found.culprits, found.sites, tree.time)
