"""Refit the weights that name the commits which broke and fixed a build, and print what they score.

    python -m tools.fit_ranges CASES.jsonl GIT_DIR [CASES.jsonl GIT_DIR]...

Each pair is one repository. A case is a line with `log`, and the commits `introduced`, `reported` and `fixed`.
Every figure is taken with weights that were fitted without that case's repository. "Of 5 commits" is the ranking
within a range that CI saw, made up around the culprit.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from signatures.history.git import GitHistory
from signatures.history.inference import CULPRIT_WEIGHTS, FIX_WEIGHTS, Evidence, gather, gather_between
from signatures.history.inference.evidence import Candidates
from signatures.history.inference.fix import describe_fixes
from signatures.history.model import RangeEnd
from signatures.reading import read_text
from signatures.reading.model import Failure
from signatures.weights import Features, Weights
from tools.logistic import fit_choice, write

LATER_COMMITS = 10  # history ends this far on, counting the fix
RANGE_SIZES = (5, 20)  # first-parent commits between a pass and a failure of CI
FREEDOM = 0.5
SAID = ("quotes", "says_fix")
REFIT = "Refit with `python -m tools.fit_ranges`."


@dataclass(frozen=True, slots=True)
class Case:
    repository: str
    introduced: str
    later: Sequence[str]  # the fix, and the commits after it
    evidence: Evidence | None
    ranges: Mapping[int, Evidence] = field(default_factory=dict)  # by size

    def seen(self, *, messages: bool, fix: bool = True) -> Evidence | None:
        """The log was taken from the fix's message, so a fair figure does without what messages say."""
        if not self.evidence:
            return None
        fixes = Candidates()
        for sha, each in self.evidence.fixes.items():
            signs = {
                sign: at for sign, at in each.signs.items() if sha not in self.later or messages or sign not in SAID
            }
            if signs and (fix or sha not in self.later):
                fixes[sha] = replace(each, signs=signs)
        describe_fixes(fixes)
        return replace(self.evidence, fixes=fixes)


class ShortHistory(GitHistory):
    """A history that ends at a chosen commit."""

    tip = ""

    def tips(self) -> tuple[str, ...]:
        return (self.tip,)


def read_cases(file: Path, folder: Path) -> Iterator[Case]:
    history = ShortHistory(folder)
    rows = (row.split() for row in history.git.lines("rev-list", "--parents", "--no-merges", "HEAD"))
    child = {parent: sha for sha, *parents in rows for parent in parents}
    for case in map(json.loads, file.read_bytes().splitlines()):
        later = [case["fixed"]]
        while len(later) < LATER_COMMITS and later[-1] in child:
            later.append(child[later[-1]])
        history.tip = later[-1]
        culprit, reported = case["introduced"], case["reported"]
        if failures := read_text(case["log"]).failures:
            ranges = ranges_around(history, failures[0], culprit, reported)
            yield Case(file.stem, culprit, later, gather(history, failures[0], reported), ranges)
        else:
            yield Case(file.stem, culprit, later, None)


def ranges_around(history: GitHistory, failure: Failure, culprit: str, reported: str) -> dict[int, Evidence]:
    """Ranges that CI could have seen. The culprit's sha sets its place in each, and none ends after the report."""
    after = history.git.lines("rev-list", "--ancestry-path", "--topo-order", "--reverse", f"{culprit}..{reported}")
    ranges = {}
    for size in RANGE_SIZES:
        red = [culprit, *after[: int(culprit, 16) % size]][-1]
        for green in history.resolve(f"{red}~{size}"):
            ranges[size] = gather_between(history, failure, green, red)
    return ranges


def fitted(cases: Sequence[Case]) -> tuple[Weights, Weights]:
    """A fix is learned with its message, without it, and from before it was made."""

    def choice(candidates: Candidates, right: str) -> list[tuple[Features, bool]]:
        return [(each.features, sha == right) for sha, each in candidates.items()]

    culprits = [choice(case.evidence.culprits, case.introduced) for case in cases if case.evidence]
    fixes = []
    for case in cases:
        views = (case.seen(messages=True), case.seen(messages=False), case.seen(messages=False, fix=False))
        fixes += [choice(view.fixes, case.later[0]) for view in views if view]
    return (
        fit_choice(culprits, against_it=("age", "before_the_line"), freedom=FREEDOM),
        fit_choice(fixes, against_it=("lines", "files"), freedom=FREEDOM),
    )


def marks(case: Case, culprit: Weights, fix: Weights) -> Iterator[tuple[str, bool]]:
    def of(end: str, said: Sequence[RangeEnd], right: str) -> Iterator[tuple[str, bool]]:
        hits = [each.commit == right for each in said]
        likely = any(each.basis == "likely" for each in said)
        yield from ((f"{end} first", any(hits[:1])), (f"{end} among three", any(hits[:3])), (f"{end} likely", likely))
        if likely:
            yield f"{end} likely, and right", hits[0]

    yield from of("culprit", case.evidence.introduced(culprit) if case.evidence else (), case.introduced)
    for size, evidence in case.ranges.items():
        yield from of(f"culprit of {size} commits", evidence.in_order(culprit), case.introduced)
    after, before = case.seen(messages=False), case.seen(messages=False, fix=False)
    yield from of("fix", after.fixed(fix) if after else (), case.later[0])
    yield "no likely fix before one exists", not before or all(each.basis != "likely" for each in before.fixed(fix))


def figures(cases: Sequence[Case]) -> dict[str, list[bool]]:
    found = defaultdict(list)
    for repository in dict.fromkeys(case.repository for case in cases):
        weights = fitted([case for case in cases if case.repository != repository])
        for name, mark in (row for case in cases if case.repository == repository for row in marks(case, *weights)):
            found[name].append(mark)
    return found


def main(paths: Sequence[Path]) -> None:
    if len(paths) < 4 or len(paths) % 2:
        sys.exit(__doc__)
    cases = [case for file, folder in zip(paths[::2], paths[1::2], strict=True) for case in read_cases(file, folder)]
    for name, found in sorted(figures(cases).items()):
        print(f"{name}: {100 * sum(found) / len(found):.1f}% of {len(found)}")
    culprit, fix = fitted(cases)
    write(culprit, CULPRIT_WEIGHTS, f"The odds that a commit broke the build, against none of those found. {REFIT}")
    write(fix, FIX_WEIGHTS, f"The odds that a commit fixed the build, against none of those found. {REFIT}")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
