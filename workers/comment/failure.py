"""One failure's section of the comment: one cause and one step in view, and the rest folded."""

import re
from collections.abc import Iterator
from dataclasses import replace

from signatures import (
    Environment,
    Finding,
    Match,
    Phrases,
    Placement,
    code_span,
    is_of_the_machine,
    self_contained,
    without_derived,
)
from workers.breaks.model import Hit
from workers.comment.choice import Choice
from workers.comment.ci import break_details, break_sentences, cause_sentence, way_around
from workers.comment.fixes import fix_sentences, how_to_get, landed_fix, says_to_update, without_fix_as_suspect
from workers.comment.leads import answer_paragraph, change_name, change_sentences, thread_lines, words_paragraph
from workers.comment.model import RenderOptions
from workers.comment.ranges import evidence, range_sentences
from workers.comment.text import clipped, labelled, quoted_root


def failure_section(finding: Finding, choice: Choice, seen_in: int, options: RenderOptions, say: Phrases) -> str:
    """`seen_in` counts the other issues with this failure."""
    match, placement = choice.match, finding.placement
    if finding.declared and not match:  # a declared range belongs to its signature, and is not said without it
        placement = replace(placement, introduced=(), fixed=(), observed=())
    if choice.change and not finding.declared:  # the change is the better account of the fix
        placement = replace(placement, fixed=(), first_release=None)
    if (hit := choice.hit) and not (match and finding.declared):  # CI knows what the history only suggests
        placement = Placement()
    if choice.source in ("answer", "docs") and not finding.declared:  # they make a guess at the commits needless
        placement = replace(placement, introduced=(), fixed=(), first_release=None)
    is_surely_the_same = choice.same or choice.change or (choice.answer and choice.answer.firm)
    if choice.source != "taught" and (
        is_of_the_machine(finding.failure, finding.environment) or not is_surely_the_same
    ):
        placement = replace(placement, observed=())  # where others met a like message tells nothing of the commits
    placement = without_fix_as_suspect(placement, choice)
    guesses = match is not None and match.kind == "hint" and choice.source is not None
    is_outranked = choice.source in ("answer", "docs")  # a pack then gives at most its step, as a second line
    advice = None if guesses or is_outranked else match
    parts = [f"### {_heading(choice, say)}", quoted_root(finding)]
    cause, commits = advice.cause if advice else "", range_sentences(placement, say)
    if hit:
        cause, commits = cause or cause_sentence(hit, say.language), commits or break_sentences(hit, say.language)
    parts += [labelled(say("cause"), cause), labelled(say("commits"), commits)]
    if advice:
        parts += _steps(finding, advice, choice, say)
    elif hit and hit.explains and not choice.change:
        parts += _steps_of_break(finding, hit, choice, say)
    if choice.change:
        parts.append(labelled(say("fix"), change_sentences(choice.change, say)))
        if hit and not choice.change.last_good_release:
            parts.append(labelled(say("workaround"), way_around(hit, say.language)))
    if choice.words:
        parts.append(words_paragraph(choice.words, options, say))
    if choice.answer:
        parts.append(answer_paragraph(choice.answer, choice.source == "answer", say))
    parts.append(say("space").join(words_paragraph(each, options, say, is_aside=True) for each in choice.asides))
    if match and is_outranked and not guesses:
        parts.append(labelled(say("if_not_installed"), match.fix))
    parts.append(thread_lines(choice, say))
    if match:
        more = "\n\n".join([match.cause, match.fix, match.more] if guesses else [match.more])
        parts.append(_folded(say("things_to_check" if guesses else "other_causes"), self_contained(more)))
    details = [*_reasons(finding, choice, say), *evidence(placement, say)]
    if hit:
        details += break_details(hit, f"{options.github_url}/{options.repo}", say.language)
    if url := _url_of(finding, options):
        details.append(say("pasted", url=url))
    summary = say("why" if choice.source else "details")
    if seen_in:
        summary += " · " + say("seen_in_one" if seen_in == 1 else "seen_in_many", count=seen_in)
    parts.append(_folded(summary, "\n".join(f"- {' '.join(detail.splitlines())}" for detail in details if detail)))
    return "\n\n".join(filter(None, parts))


def advice_key(finding: Finding, choice: Choice, say: Phrases) -> object:
    """Equal for two failures whose sections would differ only in the names that they quote."""
    if choice.source in ("taught", "pack") and (match := choice.match):
        texts = "\n".join([match.cause, match.fix, match.workaround])
        unnamed = re.sub(r"`([^`]+)`", lambda span: "" if span[1] in finding.failure.root.text else span[0], texts)
        return match.id, unnamed, range_sentences(finding.placement, say)
    if choice.hit:
        return choice.hit.broken.branch, choice.hit.broken.ends
    if choice.source == "docs":
        return choice.words
    return choice.threads[:1] or (choice.change and choice.change.commit) or finding.failure.root.text


def likewise_section(finding: Finding, options: RenderOptions, say: Phrases) -> str:
    url = _url_of(finding, options)
    where = f"[{say('this_error')}]({url})" if url else say("this_error")
    return f"{say('likewise', where=where)}\n\n{quoted_root(finding)}"


def match_heading(match: Match, say: Phrases) -> str:
    """Only what a maintainer taught is called known."""
    if match.kind == "hint":
        return say("unknown")
    if match.source == "pack":
        return say("common" if match.verdict == "match" else "possibly_common")
    return say("known" if match.verdict == "match" else "possible")


def _heading(choice: Choice, say: Phrases) -> str:
    if choice.source in ("taught", "pack") and choice.match:
        heading, title = match_heading(choice.match, say), self_contained(" ".join(choice.match.title.split()))
        return say("titled", heading=heading, title=title) if title else heading
    if choice.hit:
        return say("known" if choice.hit.explains and choice.hit.position != "before" else "possible")
    if choice.change:
        return say("fix_merged" if choice.change.merged else "fix_waiting", name=change_name(choice.change))
    if choice.source == "docs" and choice.words:
        return say(f"heading_{choice.words.source}")
    if choice.source == "answer" and choice.answer and choice.answer.trusted:
        return say("solved_in" if choice.answer.confirmed else "answered_in", number=choice.answer.number)
    return say("reported_before" if choice.same or choice.source == "answer" else "unknown")


def _steps(finding: Finding, match: Match, choice: Choice, say: Phrases) -> Iterator[str]:
    label = say("hint" if match.kind == "hint" else "fix")
    fix, workaround = None if choice.change else landed_fix(finding, choice), match.workaround
    if fix and not says_to_update(match.fix, fix):  # it was written while there was no fix
        yield labelled(label, (fix_sentences if fix.seen_by_ci else how_to_get)(fix, say.language))
        workaround = "\n\n".join(filter(None, [match.fix, workaround]))
    else:
        yield say("already_fixed") if finding.has_fix else labelled(label, match.fix)
    if choice.hit and not (match.fix or workaround):
        workaround = way_around(choice.hit, say.language)
    yield labelled(say("workaround"), workaround)
    yield labelled(say("question"), match.question)
    if not (fix or match.fix or workaround or match.question or finding.placement.fixed or choice.threads):
        yield "" if choice.change else say("no_fix")


def _steps_of_break(finding: Finding, hit: Hit, choice: Choice, say: Phrases) -> Iterator[str]:
    if hit.position == "fixed":
        yield say("already_fixed")
        return
    if fix := landed_fix(finding, choice):
        yield labelled(say("fix"), fix_sentences(fix, say.language))
    yield labelled(say("workaround"), way_around(hit, say.language))


def _reasons(finding: Finding, choice: Choice, say: Phrases) -> Iterator[str]:
    if match := choice.match:
        yield say("space").join(filter(None, [match.why, say("signature", id=code_span(match.id))]))
        if match.links:
            yield say("source", links=" ".join(f"<{link}>" for link in match.links[:3]))
        yield from _facts_used(match, finding.environment, say)
    if choice.change:
        yield choice.change.why
    if choice.answer and choice.answer.solved:
        yield say("also_solved", threads=say("comma").join(f"#{number}" for number in choice.answer.solved[:5]))
    for similar in finding.leads.issues:
        if similar.why and similar.issue.number in choice.threads:
            yield say("titled", heading=f"#{similar.issue.number}", title=similar.why)


def _facts_used(match: Match, environment: Environment, say: Phrases) -> Iterator[str]:
    """No other fact is repeated, since a paste may hold a secret under any name."""
    facts = []
    for name in match.facts_used:
        if name in environment.flags:
            facts.append(_value(f"{name}={environment.flags[name]}"))
        elif name in without_derived(environment.facts):
            facts.append(f"{name} {_value(environment.facts[name])}")
        elif name in environment.packages:
            facts.append(_value(f"{name} {environment.packages[name]}"))
    if facts:
        yield say("your_build", facts=say("comma").join(facts))
    for name in match.facts_used:
        if values := environment.conflicts.get(name):
            yield say("conflict", name=code_span(name), values=say("comma").join(map(_value, values[:4])))


def _folded(summary: str, markdown: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{markdown}\n\n</details>" if markdown else ""


def _url_of(finding: Finding, options: RenderOptions) -> str:
    return options.posts[finding.failure.post].url if options.posts else ""


def _value(text: str) -> str:
    return code_span(clipped(text, 60))
