"""Words a break that CI saw, on an issue and on a pull request."""

from collections.abc import Iterator, Sequence

from signatures import CI, COMMENT, Language, Phrases, code_block, code_span
from workers.breaks.model import Break, Change, Hit, PullChecks
from workers.comment.text import ROOT_CHARACTERS, clipped, labelled
from workers.said import DIAGNOSIS, marker

CHANGES_IN_VIEW = 3
CHANGES_LISTED = 10


def cause_sentence(hit: Hit, language: Language) -> str:
    say, broken = _phrases(language), hit.broken
    changes = broken.broken_in.changes
    if broken.cause != "commit":
        return say("flaky" if broken.cause == "flaky" else "outside")
    if not (changes and hit.explains) or hit.position == "fixed":
        return ""
    if len(changes) == 1:
        return say("only_change", change=changes[0].ref)
    if broken.broken_in.likely:
        return say("likeliest_change", change=changes[0].ref, count=len(changes))
    if len(changes) > CHANGES_IN_VIEW:
        return say("one_of_many", count=len(changes))
    return say("one_of", changes=_listed(changes, say))


def break_sentences(hit: Hit, language: Language) -> str:
    """The range, and where the reporter is in it."""
    say = _phrases(language)
    if hit.broken.cause == "flaky":
        return ""
    sentences = list(_range(hit.broken, say))
    if hit.reporter and hit.by_version and hit.position == "before":
        sentences.append(say("version_is_before", tag=code_span(hit.reporter)))
    elif hit.reporter and hit.position != "unknown":
        who = (
            say("your_version", ref=code_span(hit.reporter)) if hit.by_version else say("your_commit", ref=hit.reporter)
        )
        sentences.append(say(hit.position, who=who))
    return say("space").join(sentences)


def way_around(hit: Hit, language: Language) -> str:
    """What still builds."""
    say, broken = _phrases(language), hit.broken
    if not (broken.cause == "commit" and broken.green):
        return ""
    refs = [code_span(broken.last_release)] if broken.last_release else []
    return say("build_instead", refs=say("or").join([*refs, broken.green.sha]))


def break_details(hit: Hit, repository_url: str, language: Language) -> Iterator[str]:
    say, broken = _phrases(language), hit.broken
    yield _runs(broken, repository_url, say)
    changes = broken.broken_in.changes
    if len(changes) > 1:
        yield say("changes", changes=_listed(changes, say))
    yield broken.broken_in.why[language == "zh"]


def pull_comment(checks: PullChecks, repository_url: str, language: Language) -> str:
    """For a pull request whose jobs show a break of its base. It quotes the branch's log, never the fork's."""
    say, its = _phrases(language), [broken for broken, _ in checks.breaks]
    parts = [f"### {say('base_is_broken', branch=code_span(checks.base))}"]
    for ends, broken in {broken.ends: broken for broken in its}.items():  # one change can bring several errors
        parts += [code_block(clipped(error, ROOT_CHARACTERS)) for each, error in checks.breaks if each.ends == ends]
        outside = [say("outside")] if broken.cause != "commit" else []
        parts.append(say("space").join([say("same_error"), *_range(broken, say), *outside]))
        parts.append(_runs(broken, repository_url, say))
    is_cleared = checks.explained_jobs == checks.failed_jobs and checks.spares_failing_files and not checks.is_running
    parts += [say("not_the_cause" if is_cleared else "more_may_fail"), labelled(say("next_step"), _next_step(its, say))]
    return pull_notice("\n\n".join(parts), language)


def pull_notice(text: str, language: Language) -> str:
    return f"{marker(DIAGNOSIS)}\n{text}\n\n{_phrases(language)('pull_footer')}"


def _next_step(breaks: Sequence[Break], say: Phrases) -> str:
    """One that gets past them all."""
    branch = code_span(breaks[0].branch)
    if all(each.fixed for each in breaks):
        fixes = [each.fixed for each in breaks if each.fixed and not each.went_by_itself]
        return say("rebase_onto_fix", branch=branch, fixed=max(fixes).sha) if fixes else say("run_again")
    if all(each.cause != "commit" for each in breaks):
        return say("run_again_later", branch=branch)
    greens = [each.green for each in breaks if each.green and each.cause == "commit"]
    meanwhile = [say("rebase_onto_green", green=min(greens).sha)] if len(greens) == len(breaks) else []
    return say("space").join([say("rebase_later", branch=branch), *meanwhile])


def _range(broken: Break, say: Phrases) -> Iterator[str]:
    if broken.went_by_itself:
        yield say("failed_for_a_while", branch=code_span(broken.branch))
        return
    ends = {"branch": code_span(broken.branch), "red": broken.red.sha}
    yield say("broken_until", fixed=broken.fixed.sha, **ends) if broken.fixed else say("broken_since", **ends)
    if not broken.green:
        yield say("never_passed")
    elif broken.cause == "commit":
        yield say("last_passed", green=broken.green.sha)


def _runs(broken: Break, repository_url: str, say: Phrases) -> str:
    builds = {"green_run": broken.green, "red_run": broken.red, "fixed_run": broken.fixed}
    links = [f"[{say(name)}]({repository_url}/{build.path})" for name, build in builds.items() if build]
    return say("runs", links=say("comma").join(links))


def _listed(changes: Sequence[Change], say: Phrases) -> str:
    more = ["…"] if len(changes) > CHANGES_LISTED else []
    return say("comma").join([*(change.ref for change in changes[:CHANGES_LISTED]), *more])


def _phrases(language: Language) -> Phrases:
    return Phrases({**COMMENT, **CI}, language)
