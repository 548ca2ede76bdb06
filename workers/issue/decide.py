"""Decides what the bot does about an issue. It is pure, and the only place that answers "may the bot speak?".

A new reason to stay silent is a line in one of three functions:

- `write_blocked_reason`: nothing at all may be written, not even a reply to a command;
- `_why_left_alone`: the diagnosis is neither started nor kept up to date;
- `_why_not_start`: no diagnosis is started unless a command asks for it.
"""

from collections.abc import Sequence
from dataclasses import replace

from signatures import Finding, Leads, log_out_of_reach
from workers.advice import name_of
from workers.analysis import withdrawn_in
from workers.breaks.model import REMEMBERED_FOR
from workers.comment import compose, render_withdrawal, worth_saying
from workers.comment.model import Composed, RenderOptions
from workers.issue.extras import with_follow_ups, with_labels, with_replies
from workers.issue.fixed import awaited_errors, with_fix_notice
from workers.issue.heeding import given_after, heeded, keys_in, preface, why_stopped
from workers.issue.news import News, brought_a_fix
from workers.issue.plan import Plan, Write
from workers.issue.quotes import said_by, why_not_public
from workers.issue.state import IssueState
from workers.said import DIAGNOSIS, FOLLOW_UP, LISTED_WITHIN, Said, with_awaiting

SHADOW = "the repository is in shadow mode"
_SOURCES = {
    "ci": "CI has the same failure",
    "change": "a pull request or commit fixes the failure",
    "answer": "an earlier issue has an answer that worked",
    "docs": "the project's own words answer the failure",
    "earlier": "an earlier issue has the same or a like failure",
    "history": "a commit or pull request may be related",
}
_OUT_OF_REACH: dict[str | None, str] = {
    "unreadable": "the linked log can't be read",
    "screenshot": "the only log is a screenshot",
    "paste-site": "the only log is on another site, and such links are not followed",
}


def decide(state: IssueState) -> Plan:
    stopped = why_stopped(_with_allowed_leads(state), _render_options(state))
    state = _with_allowed_leads(heeded(state))
    drop_note = bool(why_not_public(state.instructions.note_said, state))
    if drop_note:
        state = replace(state, instructions=replace(state.instructions, note="", note_said=Said()))
    comment = compose(state.diagnosis, _render_options(state))
    if comment:
        comment = replace(comment, body=with_awaiting(comment.body, awaited_errors(state, comment)))
    plan = _plan(state, comment)
    if stopped and not comment:
        plan = replace(plan, reason=stopped)
    if plan.diagnosis_write or DIAGNOSIS in plan.deletions:
        plan = replace(
            plan, given=given_after(state, comment if plan.diagnosis_write else None, _render_options(state))
        )
    may_start = DIAGNOSIS not in plan.deletions and _may_start_with_history(state)
    advice = keys_in(state, comment, _render_options(state))
    return replace(plan, comment=comment, advice=advice, drop_note=drop_note, may_start=may_start)


def findings_shown(state: IssueState) -> tuple[int, ...]:
    """The indexes of the findings that the comment is about."""
    state = _with_allowed_leads(heeded(state))
    comment = compose(state.diagnosis, _render_options(state))
    return comment.findings if comment else ()


def write_blocked_reason(state: IssueState) -> str | None:
    """Why nothing may be written to this issue."""
    if state.config.mode == "shadow":
        return SHADOW
    if state.thread.locked:
        return "the issue is locked"
    return None


def _why_left_alone(state: IssueState) -> str | None:
    """Why the diagnosis is neither started nor kept up to date."""
    withdrawn = set(withdrawn_in(state.verdicts))
    said = [*state.comment.said.signature_ids, *(each.key for each in state.heard.given if each.until is None)]
    needs_correcting = state.comment.shown and not withdrawn.isdisjoint(said)
    if state.instructions.muted and not needs_correcting:
        return "the issue is muted"
    if state.comment.was_deleted(state.now):
        return "someone deleted the bot's comment; /reanalyze brings it back"
    return None


def _why_not_start(state: IssueState, about: Sequence[Finding]) -> str | None:
    """Why the bot doesn't start a comment about these findings unasked."""
    thread, config = state.thread, state.config
    if thread.closed_at:
        return "the issue is closed"
    if config.unread:
        return "the repository's config file has a fault, and no sound version came before it"
    if not config.takes(thread.title, thread.author, thread.labels):
        return "the repository's config skips this issue"
    if len(state.comment.taken_down) > 1:
        return "the bot has replaced its comment once already; /reanalyze brings it back"
    news = News(state)
    is_new = any(news.brought(finding.failure) for finding in about) if about else news.brought_a_link()
    is_new = is_new or (state.new_before_fetch and state.changes.fetched)
    changed = [hit for hit in state.breaks.values() if hit.broken.failure_id in state.changes.ci_news]
    is_new = is_new or (state.now - thread.created_at <= REMEMBERED_FOR and any(hit.explains for hit in changed))
    if not (is_new or any(brought_a_fix(state, finding) for finding in about)):
        return "no new log was pasted"
    return None


def _plan(state: IssueState, comment: Composed | None) -> Plan:
    deletions = _deletions(state)
    if blocked := write_blocked_reason(state):
        if DIAGNOSIS in deletions:
            plan = Plan("deleted", deletions[DIAGNOSIS])
        elif blocked == SHADOW:
            plan = Plan("shadow", blocked) if comment else Plan("silent", _what_was_found(state, comment))
        else:
            plan = Plan("silent", blocked)
        return replace(plan, deletions=tuple(deletions))
    for own in state.comments.values():
        if own.posted_at and own.may_yet_appear(state.now):
            reason = "waiting to see whether GitHub took the comment"
            return Plan("waiting", reason, wait_until=own.posted_at + LISTED_WITHIN, deletions=tuple(deletions))
    if DIAGNOSIS in deletions:
        plan = _after_deletion(state, comment, deletions[DIAGNOSIS])
    else:
        plan = _diagnosis(state, comment)
    duplicates = tuple(id for own in state.comments.values() for id in own.duplicates)
    plan = replace(plan, duplicates=duplicates, deletions=tuple(deletions))
    if not state.instructions.muted:
        plan = with_labels(with_fix_notice(with_follow_ups(plan, state), state, comment), state)
    return with_replies(plan, state)


def _deletions(state: IssueState) -> dict[str, str]:
    """The comments to delete, by purpose, each with why. An edit would leave the text in their public history."""
    if state.thread.locked:
        return {}
    reasons = {}
    for purpose, own in state.comments.items():
        if not own.shown:
            continue
        if own.id in own.taken_down:
            reasons[purpose] = "the comment's deletion was left unfinished"
        elif reason := why_not_public(own.said, state):
            reasons[purpose] = reason
    for purpose, own in state.comments.items():
        if DIAGNOSIS in reasons and purpose.startswith(FOLLOW_UP) and own.shown:
            reasons[purpose] = "it points to the deleted comment"
    return reasons


def _after_deletion(state: IssueState, comment: Composed | None, why: str) -> Plan:
    """A new comment notifies everyone again, so an issue gets it once, and only with an answer in it."""
    first_time = not state.comment.taken_down
    is_live = not (state.thread.closed_at or state.changes.unlocked)
    wanted = comment and (state.instructions.may_start or (comment.findings and first_time and is_live))
    if not (comment and wanted) or state.instructions.muted:
        return Plan("deleted", why)
    write = Write(DIAGNOSIS, comment.body, said_by(comment, state))
    return Plan("commented", f"{why}; {_what_was_found(state, comment)}", writes=(write,))


def _diagnosis(state: IssueState, comment: Composed | None) -> Plan:
    if reason := _why_left_alone(state):
        return Plan("silent", reason)
    own, found = state.comment, _what_was_found(state, comment)
    if comment:
        write = Write(DIAGNOSIS, comment.body, said_by(comment, state))
    else:
        write = Write(DIAGNOSIS, with_awaiting(render_withdrawal(state.diagnosis), awaited_errors(state, None)))
    if own.shown:
        return Plan("unchanged" if own.reads(write.body) else "edited", found, writes=(write,))
    if not comment or (_render_options(state).preface and not comment.findings and not state.instructions.may_start):
        return Plan("silent", found)
    findings = state.diagnosis.findings
    about = [findings[index] for index in worth_saying(state.diagnosis, _render_options(state))] or findings
    allowed = state.instructions.may_start or own.posted_at  # an earlier attempt had leave
    if not allowed and (obstacle := _why_not_start(state, about)):
        return Plan("silent", obstacle)
    return Plan("commented", found, writes=(write,))


def _may_start_with_history(state: IssueState) -> bool:
    """Whether a commit or a document that the mirror has yet to show could start the comment."""
    on, findings = state.config.comment_on, state.diagnosis.findings
    is_broken = any(each.failure.severity == "error" and each.failure.building for each in findings)
    could_tell = on.inferred or (is_broken and (on.docs or (on.fixes and on.inferred is None)))
    if not (could_tell and state.history_pending) or state.thread.closed_at or write_blocked_reason(state):
        return False
    return state.instructions.may_start or state.new_before_fetch or not _why_not_start(state, findings)


def _with_allowed_leads(state: IssueState) -> IssueState:
    """Without the sources that the config switches off."""
    on, diagnosis = state.config.comment_on, state.diagnosis

    def allowing(fixes: bool) -> IssueState:
        findings = []
        for finding in diagnosis.findings:
            leads = Leads(
                changes=finding.leads.changes if fixes else (),
                answers=finding.leads.answers if on.answers else (),
                words=finding.leads.words if on.docs else (),
                issues=finding.leads.issues if on.earlier else (),
            )
            findings.append(replace(finding, leads=leads))
        return replace(state, diagnosis=replace(diagnosis, findings=tuple(findings)))

    # Whoever wrote `inferred: false` wants no comment whose only ground is a guess at a change.
    if on.inferred is False and not state.instructions.asked:
        without = allowing(fixes=False)
        if not worth_saying(without.diagnosis, _render_options(without)):
            return without
    return allowing(on.fixes)


def _what_was_found(state: IssueState, comment: Composed | None) -> str:
    """The reason for a comment, or for having nothing to say."""
    diagnosis = state.diagnosis
    sources = [_SOURCES[source] for source in (comment.sources if comment else ()) if source in _SOURCES]
    if comment and not comment.findings and _render_options(state).preface:
        return "a reply says that the advice was wrong, or didn't help"
    answers = [finding.answer.id for finding in diagnosis.findings if finding.answer]
    if answers and not (comment and sources and not comment.signature_ids):
        return f"matched {', '.join(dict.fromkeys(answers))}"
    if sources:
        return sources[0]
    if not diagnosis.findings:
        return _OUT_OF_REACH.get(_out_of_reach(state), "no build failure in the thread")
    if diagnosis.only_echoes_of:
        return "the log holds only echoes of an earlier error"
    if withdrawn := sorted(key for keys in state.heard.withdrawn.values() for key in keys):
        return f"a maintainer withdrew {name_of(withdrawn[0])} from this failure"
    if best := next((finding.best for finding in diagnosis.findings if finding.best), None):
        return f"only a {'hint' if best.kind == 'hint' else 'possible match'}: {best.id}"
    return "no signature matches the failure"


def _out_of_reach(state: IssueState) -> str | None:
    """Where the only log of a build report is, if the bot can't read it there."""
    if state.diagnosis.findings or any(log.awaited for log in state.paste.unread):
        return None
    return log_out_of_reach(state.paste.posts, unreadable=bool(state.paste.unread))


def _render_options(state: IssueState) -> RenderOptions:
    comment_on, language = state.config.comment_on, state.diagnosis.language
    # A comment is replaced only once, so a passer-by who deletes what it quotes would take the answer away for good.
    is_replacement = bool(state.comment.taken_down or why_not_public(state.comment.said, state))
    options = RenderOptions(
        posts=state.paste.posts,
        breaks=state.breaks,
        seen_in={index: earlier.count for index, earlier in state.earlier.items()},
        unfetched=[(log.name, log.reason[language]) for log in state.paste.unread if log.reason],
        asked=state.instructions.asked,
        note=state.instructions.note,
        on_possible=comment_on.possible,
        on_inferred=bool(comment_on.inferred),
        ask_for_first_error=comment_on.echoes,
        ask_for_text=comment_on.echoes and _out_of_reach(state) is not None,
        author_first=is_replacement and not state.instructions.asked,
        repo=state.thread.repository,
        github_url=state.paste.github_url,
    )
    return replace(options, preface=preface(state, options))
