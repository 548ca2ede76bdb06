"""Of the commits near an error, the one that made true what the error complains of."""

from datetime import timedelta

import pytest

from tests.signatures.history.test_inference import FILES, GEAR_LOG, SPIN, SPIN_LOG, first, placed, touch_up

pytestmark = pytest.mark.needs("git")

SPIN_LINE = "    turned += spin_speed;\n"
RATIO = "int gear_ratio(int angle);\n"
OPERANDS_LOG = "src/wheel.c:7:12: error: invalid operands to binary +"


@pytest.fixture
def repo(repo):
    repo.commit("Start", FILES)
    repo.now += timedelta(days=90)
    return repo


def culprit(repo, log):
    return placed(repo, log).introduced[0]


def test_an_edit_that_keeps_the_undeclared_name_is_not_its_cause(repo):
    broke = repo.commit("Spin faster", SPIN)
    repo.commit("Spin twice", {"src/wheel.c": ("spin_speed;", "spin_speed * 2;")})
    assert culprit(repo, SPIN_LOG).commit == broke


def test_the_same_edit_may_cause_an_error_of_the_whole_statement(repo):
    repo.commit("Spin faster", SPIN)
    broke = repo.commit("Spin twice", {"src/wheel.c": ("spin_speed;", "spin_speed * 2;")})
    assert culprit(repo, OPERANDS_LOG).commit == broke


@pytest.mark.parametrize(
    "change",
    [("spin_speed;", "spin_speed; /* per second */"), ("+= spin_speed", "+=\n        spin_speed")],
    ids=["commented", "wrapped"],
)
def test_a_cosmetic_edit_does_not_take_the_blame(repo, change):
    broke = repo.commit("Spin faster", SPIN)
    repo.commit("Tidy up", {"src/wheel.c": change})
    assert culprit(repo, OPERANDS_LOG).commit == broke


def test_a_condition_that_lets_the_line_in(repo):
    repo.commit("Spin faster", {"src/wheel.c": ("    turned += axle_length();\n", f"#if FAST\n{SPIN_LINE}#endif\n")})
    broke = repo.commit("Spin when quick", {"src/wheel.c": ("#if FAST", "#if FAST || QUICK")}, days=100)
    claim = culprit(repo, SPIN_LOG.replace(":7:", ":8:"))
    assert (claim.commit, "the condition at `src/wheel.c:7`" in claim.why) == (broke, True)


def test_a_condition_around_the_declaration(repo):
    broke = repo.commit("Make gears optional", {"include/widget/gear.h": f"#ifdef GEARS\n{RATIO}#endif\n"})
    touch_up(repo)
    assert culprit(repo, GEAR_LOG).commit == broke


def test_a_term_on_the_second_line_of_a_condition(repo):
    repo.commit("Guard", {"include/widget/gear.h": f"#if GEARS && \\\n    TEETH\n{RATIO}#endif\n"})
    broke = repo.commit("Ask for cogs", {"include/widget/gear.h": ("TEETH", "COGS")}, days=100)
    assert culprit(repo, GEAR_LOG).commit == broke


@pytest.mark.parametrize("includer", ["include/widget/gear.h", "include/widget/base.h"])
def test_of_two_dropped_includes_the_one_that_led_to_the_name(repo, includer):
    headers = {
        "include/widget/gear.h": '#include "base.h"\n#include "rim.h"\n',
        "include/widget/base.h": "\n",
        "include/widget/rim.h": "int rim;\n",
        "include/widget/units.h": '#include "speed.h"\n',
        "include/widget/speed.h": "extern int spin_speed;\n",
    }
    repo.commit("Spin faster", SPIN | headers | {includer: f'{headers[includer]}#include "units.h"\n'})
    broke = repo.commit("Include less", {includer: ('#include "units.h"\n', "")})
    repo.commit("Include still less", {"include/widget/gear.h": ('#include "rim.h"\n', "")})
    claim = culprit(repo, SPIN_LOG)
    assert claim.commit == broke
    assert f"removed an include that leads to `spin_speed` from `{includer}`" in claim.why


def test_an_include_that_went_before_the_line_was_written_is_not_blamed(repo):
    repo.commit("Add", {"include/widget/speed.h": "int spin_speed;\n", "include/widget/axle.h": '#include "speed.h"\n'})
    repo.commit("Include less", {"include/widget/axle.h": "\n"})
    broke = repo.commit("Spin faster", SPIN)
    assert first(placed(repo, SPIN_LOG).introduced) == (broke, "likely")


def test_a_generated_file_is_placed_by_the_line_that_writes_it(repo):
    broke = repo.commit("Embed", {"src/embed.pl": 'print "extern const char wheel_table[];\\n";\n'})
    touch_up(repo)
    log = "/work/{}/table.c:4:19: error: conflicting types for 'wheel_table'\n    4 | extern const char wheel_table[];"
    assert culprit(repo, log.format("build/src")).commit == broke
    assert placed(repo, log.format("other")).introduced == ()
