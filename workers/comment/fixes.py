"""The fix that has landed for a failure, whichever source knows of it, and how to get it."""

import re
from dataclasses import replace

from signatures import CI, Finding, Language, Phrases, Placement, code_span, pull_request_number
from workers.comment.choice import Choice
from workers.comment.model import LandedFix
from workers.comment.ranges import reference

_UPDATES = re.compile(r"(?i)\b(?:update|upgrade|rebase|git pull|pull the)\b|升级|更新|拉取")


def landed_fix(finding: Finding, choice: Choice) -> LandedFix | None:
    """Only for a firm match, and only if the reporter isn't known to have it."""
    hit, change, placement = choice.hit, choice.change, finding.placement
    if finding.has_fix or (hit and hit.position == "fixed"):
        return None
    if choice.match and choice.match is finding.answer and finding.declared:
        # A pull request is declared while it is still open, and has a commit only once it is merged.
        landed = (end.ref for end in placement.fixed if end.ref and (end.commit or not end.ref.startswith("#")))
        if ref := next(landed, None):
            return LandedFix(ref, placement.first_release, repo=placement.repo)
    if hit and hit.explains and hit.broken.fix:
        broken = hit.broken
        return LandedFix(
            hit.broken.fix, broken.fix_release, broken.branch, seen_by_ci=True, by_itself=broken.went_by_itself
        )
    if change and change.merged:
        return LandedFix(f"#{change.number}" if change.number else change.commit or "", change.release, change.branch)
    return None


def awaited_pulls(finding: Finding) -> list[int]:
    """Those that a signature declares as the fix, and that are not merged yet."""
    refs = [end.ref for end in finding.placement.fixed if end.ref and not (end.commit or finding.placement.repo)]
    return [int(number) for number in map(pull_request_number, refs) if number]


def says_to_update(advice: str, fix: LandedFix) -> bool:
    """Whether a signature's own words already tell how to get the fix."""
    return not fix.seen_by_ci and (fix.ref in advice or bool(_UPDATES.search(advice)))


def without_fix_as_suspect(placement: Placement, choice: Choice) -> Placement:
    """A fix touches the failing lines too, which is all that makes a suspect."""
    fixes = {end.commit for end in placement.fixed if end.basis != "suspect"} | {choice.change and choice.change.commit}
    kept = (end for end in placement.introduced if end.basis == "declared" or end.commit not in fixes)
    return replace(placement, introduced=tuple(kept))


def fix_sentences(fix: LandedFix, language: Language) -> str:
    say = Phrases(CI, language)
    if fix.by_itself:
        return say("went_by_itself")
    what = say("green_again" if fix.seen_by_ci else "merged", name=reference(fix.ref, fix.repo))
    return ("" if language == "zh" else " ").join([what, how_to_get(fix, language)])


def how_to_get(fix: LandedFix, language: Language) -> str:
    say = Phrases(CI, language)
    if fix.repo:
        return say("update_dependency", repo=code_span(" ".join(filter(None, [fix.repo, fix.release]))))
    if fix.release:
        return say("update_to_release", tag=code_span(fix.release))
    return say("update_to_branch", branch=code_span(fix.branch)) if fix.branch else say("update")
