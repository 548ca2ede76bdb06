"""Words a commit range as surely as its source allows."""

import re
from collections.abc import Iterator, Sequence

from signatures import Phrases, Placement, RangeEnd, code_span

_SHA = re.compile(r"[0-9a-f]{7,40}")
_PULL = re.compile(r"#\d+")


def reference(ref: str, repo: str | None = None) -> str:
    """Shas and pull requests as GitHub links them; anything else, such as a tag, as code."""
    if _SHA.fullmatch(ref):
        # GitHub shortens a full sha itself, and seven digits are ambiguous in a large repository.
        return f"{repo}@{ref}" if repo else ref
    if _PULL.fullmatch(ref):
        return f"{repo or ''}{ref}"
    return code_span(ref)


def range_sentences(placement: Placement, say: Phrases) -> str:
    release = say("release", tag=code_span(placement.first_release)) if placement.first_release else ""
    broken = _end(placement.introduced, "broken_by", placement.repo, say)
    fixed = _end(placement.fixed, "fixed_by", placement.repo, say, release)
    sentences = [broken, fixed]
    if (broken or fixed) and placement.reporter and placement.position != "unknown":
        who = (
            "assumed" if placement.assumed else "your_commit" if _SHA.fullmatch(placement.reporter) else "your_version"
        )
        position = "without_fix" if placement.position == "affected" and not broken else placement.position
        sentences.append(say(position, who=say(who, ref=reference(placement.reporter, placement.repo))))
    wholly_declared = all(end and end[0].basis == "declared" for end in (placement.introduced, placement.fixed))
    if placement.reports > 1 and placement.observed and not wholly_declared:
        seen = [reference(ref) for ref in placement.observed]
        if placement.observed_in_order and len(seen) > 1:
            sentences.append(say("seen_between", first=seen[0], last=seen[-1], count=placement.reports))
        else:
            sentences.append(say("seen_at", refs=say("comma").join(seen[:5]), count=placement.reports))
    return say("space").join(filter(None, sentences))


def evidence(placement: Placement, say: Phrases) -> Iterator[str]:
    """Why each inferred commit is named. Suspects appear only here, folded away."""
    for end, claims in (("end_introduced", placement.introduced), ("end_fixed", placement.fixed)):
        for claim in claims[:3]:
            if claim.basis != "declared":
                yield say(claim.basis, end=say(end), ref=_name(claim, placement.repo), why=claim.why)


def _end(claims: Sequence[RangeEnd], phrase: str, repo: str | None, say: Phrases, release: str = "") -> str:
    named = [claim for claim in claims if claim.basis == "declared"]
    if named:
        phrase = phrase if all(claim.confirmed for claim in named) else f"probably_{phrase}"
    elif claims and claims[0].basis == "likely":
        named, phrase = [claims[0]], f"likely_{phrase}"
    else:
        return ""
    return say(phrase, refs=say("or").join(_name(claim, repo) for claim in named), release=release)


def _name(claim: RangeEnd, repo: str | None) -> str:
    return reference(claim.ref or claim.commit or "", repo)
