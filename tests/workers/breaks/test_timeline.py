from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workers.breaks.model import JobResult, Run
from workers.breaks.timeline import breaks_in

START = datetime(2026, 1, 1, tzinfo=UTC)
CAUSES = {1: "commit", 2: "commit", 3: "outside"}
MARKS = {
    ".": {"outcome": "passed"},
    "-": {"outcome": "none"},  # skipped or cancelled
    "s": {"outcome": "passed", "skipped_steps": ("build",)},
    "?": {"outcome": "failed", "failed_step": "build"},  # its log is unread
    "t": {"outcome": "failed", "failed_step": "test", "passed_steps": ("build",)},
    **{str(id): {"outcome": "failed", "failed_step": "build", "failures": (id,)} for id in CAUSES},
}


def runs_of(story):
    """`a.. b1.` is two runs of two jobs, on commits a and b. `+a1.` runs a's again, and `_` leaves a job out.

    `*a1` is a run of a nightly workflow, and `/a1` one of a second workflow.
    """
    runs, latest = [], {}
    for turn, word in enumerate(story.split()):
        sha, *marks = word.lstrip("+*/")
        at = START + timedelta(minutes=turn)
        jobs = tuple(
            JobResult(100 * turn + n, f"job {n}", ended_at=at, **MARKS[mark])
            for n, mark in enumerate(marks)
            if mark != "_"
        )
        conclusion = "failure" if any(job.outcome == "failed" for job in jobs) else "success"
        workflow, event = {"*": (2, "schedule"), "/": (3, "push")}.get(word[0], (1, "push"))
        run = Run(turn, workflow, event, "main", sha, at, conclusion=conclusion, jobs=jobs)
        if word.startswith("+"):
            before = latest[sha]
            run = replace(before, attempt=before.attempt + 1, conclusion=conclusion, jobs=before.jobs + jobs)
        runs.append(run)
        latest[sha] = run
    return runs


def told(runs, now=START):
    return [
        f"{each.failure_id} {each.cause} {green or '?'}>{red}>{fixed or '?'}"
        for each in breaks_in(runs, CAUSES, now)
        for _, green, red, fixed in [each.ends]
    ]


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("a. b.", []),
        ("a. b1 c1", ["1 commit a>b>?"]),
        ("a. b1 c1 d. e.", ["1 commit a>b>d"]),
        ("a1", ["1 commit ?>a>?"]),
        ("a. b1 c. d1", ["1 commit a>b>c", "1 commit c>d>?"]),
        # What proves nothing.
        ("a. b- c1 d- e.", ["1 commit a>c>e"]),
        ("a. bs c1 ds", ["1 commit a>c>?"]),
        ("a. b? c1 d?", ["1 commit a>c>?"]),
        ("a. b1 c2 d.", ["1 commit a>b>d", "2 commit a>c>d"]),
        # A failing test comes after a build that worked.
        ("at b1 ct", ["1 commit a>b>c"]),
        # Runs of the same commit.
        ("a. b1 +b.", ["1 flaky a>b>b"]),
        ("a. b1 c1 +c.", ["1 flaky a>b>c"]),
        ("a. b1 c1 +b.", ["1 flaky a>b>b", "1 flaky b>c>?"]),
        ("a. b1 +b1", ["1 commit a>b>?"]),
        ("a. b1 +a1", ["1 outside a>a>?"]),
        ("a. a1 b1 c.", ["1 outside a>a>c"]),
        ("a. b. +a1", ["1 flaky a>a>b"]),
        ("a. b3", ["3 outside a>b>?"]),
        ("a. b3 +b.", ["3 outside a>b>b"]),
        # Several jobs.
        ("a... b111", ["1 commit a>b>?"]),
        ("a... b121", ["1 commit a>b>?", "2 commit a>b>?"]),
        ("a.. b11 c.1", ["1 commit a>b>?"]),
        ("a.. b11 c.1 d..", ["1 commit a>b>d"]),
        ("a.. b-. c11", ["1 commit b>c>?"]),
        ("a.. b-. c1.", ["1 commit a>c>?"]),
        ("a.. b1- c.-", ["1 commit a>b>c"]),
        ("a.. b11 c.-", ["1 commit a>b>?"]),
        ("a.. b11 c.- d..", ["1 commit a>b>c"]),
        ("a.. b11 c.? d..", ["1 commit a>b>d"]),
        ("a.. b1- c.1", ["1 commit a>b>?"]),
        ("a. b1 c. +c1", ["1 commit a>b>c", "1 outside c>c>?"]),
        # A job is removed or renamed. A skipped matrix is listed as one job, under another name.
        ("a.. b.1 c._", []),
        ("a._ b1_ c_1 d_.", ["1 commit a>b>d"]),
        ("a._ b1_ c_. d_1", ["1 commit c>d>?"]),
        ("a.._ b11_ c__-", ["1 commit a>b>?"]),
        # Several workflows.
        ("a. *a. b1 *b1 c.", ["1 commit a>b>c"]),
        ("a. *a. b1 *b1 c. d. *d.", ["1 commit a>b>c"]),
        ("a. *a. b1 *b1 c. d1", ["1 commit a>b>c", "1 commit c>d>?"]),
        ("a. *a. b1 *b1 c. *c1", ["1 commit a>b>?"]),
        ("a. /a. b1 /b1 c.", ["1 commit a>b>?"]),
        # The branch is reset.
        ("a. b1 a.", ["1 commit a>b>a"]),
        ("a. /a. b1 /b1 a. /a. c1", ["1 commit a>b>a", "1 commit a>c>?"]),
    ],
)
def test_what_runs_show(story, expected):
    assert told(runs_of(story)) == expected


def test_a_workflow_that_no_longer_runs_is_awaited_only_for_hours():
    assert told(runs_of("a. b1 /c1 /d."), START + timedelta(hours=7)) == ["1 commit a>b>d"]
    assert told(runs_of("a. b1 /c."), START + timedelta(hours=7)) == ["1 commit a>b>?"]


@st.composite
def stories(draw):
    words, seen = [], []
    for sha in "abcdefgh"[: draw(st.integers(1, 8))]:
        seen.append(sha)
        others = [mark + sha for mark in draw(st.lists(st.sampled_from("*/"), max_size=2))]
        for start in [sha, *others, *(f"+{again}" for again in draw(st.lists(st.sampled_from(seen), max_size=1)))]:
            words.append(start + draw(st.text("...1112-?ts_", min_size=2, max_size=2)))
    return " ".join(words)


@given(stories(), st.randoms(use_true_random=False))
def test_neither_order_nor_repeats_matter(story, dice):
    runs = runs_of(story)
    arrived = runs + dice.choices(runs, k=3)
    dice.shuffle(arrived)
    assert breaks_in(arrived, CAUSES, START) == breaks_in(runs, CAUSES, START)


@given(stories())
def test_a_commit_is_blamed_only_between_a_pass_and_a_later_failure(story):
    for each in breaks_in(runs_of(story), CAUSES, START):
        if each.cause == "commit":
            assert each.green is None or each.green.sha < each.red.sha
            assert each.fixed is None or each.fixed.sha > each.red.sha
