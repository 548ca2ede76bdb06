"""Runs each of an issue's commands and label changes once, in their order. Their answers wait for the plan."""

from collections.abc import Callable, Iterator
from datetime import timedelta

from signatures import CannotLearn, SignatureError, code_span
from workers.commands import approve, help, is_, learn, mute, not_, reanalyze, retire, undo, why
from workers.commands import set as set_
from workers.commands.context import Answer, CommandContext, Effect, Refusal
from workers.commands.labels import label_commands
from workers.commands.parser import Command, id_in, parse
from workers.commands.replies import paragraphs
from workers.github.edits import edited_at
from workers.github.roles import Role
from workers.issue_context import IssueContext
from workers.job_context import JobContext, Later
from workers.said import LABEL, REPLY
from workers.store import command_runs, comments, queue
from workers.store.repositories import reread_issue
from workers.store.tables import CommandRun, now
from workers.thread import Comment, digest

# Each command's module and the role that it takes. NONE stands for the issue's author, or triage.
COMMANDS: dict[str, tuple[Callable[[CommandContext], Effect], Role]] = {
    "reanalyze": (reanalyze.prepare, Role.NONE),
    "why": (why.prepare, Role.NONE),
    "mute": (mute.prepare, Role.NONE),
    "help": (help.prepare, Role.NONE),
    "is": (is_.prepare, Role.TRIAGE),
    "not": (not_.prepare, Role.TRIAGE),
    "learn": (learn.prepare, Role.WRITE),
    "set": (set_.prepare, Role.WRITE),
    "approve": (approve.prepare, Role.WRITE),
    "retire": (retire.prepare, Role.WRITE),
    "undo": (undo.prepare, Role.WRITE),
}
MAX_REPLIES = 10  # to maintainers on one issue. Further ones, and all to the author, share one comment.
TURN_CHECKED_AFTER = timedelta(seconds=30)  # in case the job that is waited for never gets to wake this one
_END_OF_LINE = 2**63


def run_commands(issue: IssueContext, is_new: Callable[[Comment], bool] | None = None) -> None:
    """`is_new` tells which comments' commands are to run, where no database remembers those that did."""
    job = issue.job
    for key, context in list(_not_yet_run(issue, is_new or (lambda comment: _is_from_bots_time(issue, comment)))):
        if context.comment and (first := _leave_line(job, up_to=key)):
            raise Later(now() + TURN_CHECKED_AFTER, f"waiting for an earlier command, on #{first}")
        try:
            _commit(key, context, _prepare(context))
        except Refusal as refusal:
            _commit(key, context, _only(Answer("confused", str(refusal))))
        except (CannotLearn, SignatureError) as error:
            form = context.say.form(context.command.name) if isinstance(error, SignatureError) else ""
            reply = paragraphs(context.say.about("refused", "", error), form)
            _commit(key, context, _only(Answer("confused", reply)))
    if any(delivery.facts.get("commands") for delivery in job.deliveries):
        _leave_line(job, up_to=_END_OF_LINE)


def _leave_line(job: JobContext, up_to: int) -> int | None:
    """Note that this job is done with the commands before one, and wake the issue that has an earlier one, if any.

    Commands that were missed, as after a restore, run in the order of their ids, across all of a repository's issues.
    """
    with job.write() as session:
        command_runs.leave_line(session, job.deliveries, up_to)
    with job.read() as session:
        first = command_runs.first_in_line(session, job.row)
    if first is None or first.comment_id > up_to:
        return None
    with job.write() as session:
        queue.wake(session, job.repository.id, "issue", first.number)
    return first.number


def _prepare(context: CommandContext) -> Effect:
    command, issue = context.command, context.issue
    prepare, needs = COMMANDS.get(command.name, (help.prepare, Role.TRIAGE))
    as_author = needs == Role.NONE and context.who == issue.thread.author
    if not (as_author or context.role >= Role.TRIAGE) or (context.comment and _was_edited(issue, context.comment)):
        return _only(Answer(reaction=""))
    if command.mistake:
        raise Refusal(context.say.mistake(command))
    if needs == Role.WRITE and context.role < needs:
        raise Refusal(context.say("needs_write", name=code_span(command.name)))
    return prepare(context)


def _only(answer: Answer) -> Effect:
    return lambda session: answer


def _commit(key: int, context: CommandContext, effect: Effect) -> None:
    """Commit the effect together with the record that the command ran, and the answer that it is owed."""
    issue, command = context.issue, context.command
    run = CommandRun(comment_id=key, issue_id=issue.row.id, name=command.name, who=context.who)
    may_reply = command.mistake or command.name in ("why", "help")
    only_author = may_reply and context.who == issue.thread.author and context.role < Role.TRIAGE
    with issue.job.write() as session:
        answer = effect(session)
        if answer.reply and (context.comment or command.name == "is"):
            shared = only_author or command_runs.count_own_replies(session, issue.row.id) >= MAX_REPLIES
            run.reply, run.reply_said = answer.reply, answer.said
            run.reply_purpose = REPLY if shared else f"{REPLY}-{abs(key)}"
        run.reaction, run.shown = answer.reaction if context.comment else "", answer.shown
        session.add(run)
        if not context.comment:  # a person changed the label, so it is theirs now
            comments.forget_label(session, issue.row.id, f"{LABEL}{command.id}")
        issue.row = reread_issue(session, issue.row)


def _not_yet_run(issue: IssueContext, is_new: Callable[[Comment], bool]) -> Iterator[tuple[int, CommandContext]]:
    """Each command with the key of its record."""
    with issue.job.read() as session:
        done = {run.comment_id for run in command_runs.on_issue(session, issue.row.id)}
    labelled = []
    for delivery in label_commands(issue):
        command = Command("is" if delivery.action == "labeled" else "not", id_in(delivery.facts["label"]))
        # A label has no comment, so its delivery gives a key that no comment can have.
        if (key := -int(digest(delivery.guid), 16)) not in done:
            labelled.append((delivery.id, key, CommandContext(issue, command, delivery.sender, delivery=delivery)))
    delivered = {d.facts.get("comment"): d for d in issue.job.deliveries if d.action == "created"}
    for comment in issue.thread.comments:
        if comment.id not in done and (parsed := parse(comment.body)) and is_new(comment):
            its = delivered.get(comment.id)
            while labelled and (its is None or labelled[0][0] < its.id):
                yield labelled.pop(0)[1:]
            yield comment.id, CommandContext(issue, parsed, comment.author, comment, its)
    yield from (each[1:] for each in labelled)


def _is_from_bots_time(issue: IssueContext, comment: Comment) -> bool:
    """A command needs no delivery of its own, which may be late or lost; but then it must not predate the bot."""
    job = issue.job
    if any(d.action == "created" and d.facts.get("comment") == comment.id for d in job.deliveries):
        return True
    # GitHub's times are whole seconds.
    return comment.created_at >= (issue.row.moved_in_at or job.repository.first_seen_at.replace(microsecond=0))


def _was_edited(issue: IssueContext, comment: Comment) -> bool:
    """The deliveries are asked first, since GitHub's times don't show an edit within the first second."""
    its = [delivery for delivery in issue.job.deliveries if delivery.facts.get("comment") == comment.id]
    if its:
        return any(each.action == "edited" or each.facts["digest"] != digest(comment.body) for each in its)
    return edited_at(issue.job.github, comment) is not None
