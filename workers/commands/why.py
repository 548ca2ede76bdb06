"""`/knownfail why`: the match and its runner-up. Maintainers also see what waits for their approval."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from signatures import Finding, code_span
from workers.commands.approve import show
from workers.commands.context import Answer, CommandContext, Effect
from workers.commands.replies import paragraphs
from workers.comment import MAX_FAILURES
from workers.github.roles import Role
from workers.store import Session, advice, verdicts


def prepare(context: CommandContext) -> Effect:
    say, findings = context.say, sorted(context.findings, key=lambda finding: not finding.best)[:MAX_FAILURES]
    quotes = tuple(context.quote(each.failure.root.text, each.failure.post) for each in findings)
    parts = list(say.why(findings))
    withdrawn = [verdict for verdict in context.verdicts if verdict.withdrawn][-10:]
    parts += [say.about("flagged" if verdict.flagged else "withdrawn", verdict.signature_id) for verdict in withdrawn]
    parts += dict.fromkeys(_why_not_said(context, findings))
    is_maintainer, problems, teacher = context.role >= Role.TRIAGE, context.file_problems(), context.teacher()
    matches = sorted((match for finding in findings for match in finding.matches), key=lambda match: not match.draft)

    def effect(session: Session) -> Answer:
        proposed = verdicts.proposed_by(session, context.issue.row.id)
        ids = [*proposed, *(match.id for match in matches)] if is_maintainer else []
        waiting = next(filter(None, (show(session, context, teacher, id, "to_approve") for id in ids)), Answer())
        said = replace(waiting.said, quotes=quotes)
        return Answer("", paragraphs(*parts, waiting.reply, problems), waiting.shown, said)

    return effect


def _why_not_said(context: CommandContext, findings: Sequence[Finding]) -> Iterator[str]:
    """What was heard in the repository's other issues, and keeps advice out of this one."""
    job, number = context.issue.job, context.issue.thread.number
    with job.read() as session:
        rulings, stopped = advice.rulings(session, job.repository.id), advice.stopped(session, job.repository.id)
    for finding in findings:
        for ruling in advice.holding_for(finding.failure, number, rulings):
            if ruling.number != number:
                yield context.say("withdrawn_elsewhere", id=code_span(ruling.key), number=ruling.number)
        if finding.best and finding.best.id in stopped:
            yield context.say.about("stopped", finding.best.id)
