"""Breaks and fixes that are not on the line which the log names."""

from datetime import timedelta

import pytest

from tests.signatures.history.test_inference import FILES, LINK_LOG, SPIN, SPIN_LOG, first, placed, touch_up

pytestmark = pytest.mark.needs("git")


@pytest.fixture
def repo(repo):
    repo.commit("Start", FILES)
    repo.now += timedelta(days=90)
    return repo


def why_of(claims, commit):
    return {claim.commit: claim.why for claim in claims}[commit]


def test_a_function_is_enough_without_a_file(repo):
    broke = repo.commit("Add a brake", {"src/brake.c": "int brake_force(int on)\n{\n    if (on) return 1;\n}\n"})
    touch_up(repo)
    log = "In function 'brake_force':\nerror: control reaches end of non-void function [-Werror=return-type]"
    assert placed(repo, log).introduced[0].commit == broke
    repo.commit("Add a spare", {"spare/brake.c": "int brake_force(int on)\n{\n    return 1;\n}\n"})
    assert placed(repo, log).introduced == ()


def test_a_closing_brace_stands_for_its_function(repo):
    broke = repo.commit("Give a result", {"src/gear.c": ("int gear_ratio(int angle)", "long gear_ratio(int angle)")})
    log = "src/gear.c:6:1: error: control reaches end of non-void function [-Werror=return-type]"
    assert "last changed `src/gear.c:3`" in why_of(placed(repo, log).introduced, broke)


def test_a_failing_header_brings_in_the_rule_of_the_source_that_includes_it(repo):
    tool = {"tools/dump.c": '#include "widget/gear.h"\n', "tools/CMakeLists.txt": "project(tools)\n"}
    repo.commit("Write a tool", tool, days=400)
    broke = repo.commit("Build it", {"tools/CMakeLists.txt": "project(tools)\nadd_executable(dump dump.c)\n"})
    fix = repo.commit("Give it a standard", {"tools/CMakeLists.txt": ("(tools)", "(tools)\nset(CMAKE_C_STANDARD 11)")})
    log = "In file included from tools/dump.c:1:\ninclude/widget/gear.h:1:1: error: expected ';' before 'int'"
    result = placed(repo, log, broke)
    assert "the build rule at `tools/CMakeLists.txt:2`" in why_of(result.introduced, broke)
    assert first(result.fixed) == (fix, "suspect")


def test_a_name_that_is_declared_beyond_the_nearest_headers(repo):
    repo.commit("List modes", {"far/modes.h": "enum mode {\n    MODE_SLOW,\n};\n"})
    broke = repo.commit("Add a mode", {"far/modes.h": ("};", "    MODE_FAST,\n};")}, days=300)
    log = "src/wheel.c:7:5: error: enumeration value 'MODE_FAST' not handled in switch [-Werror=switch]"
    assert placed(repo, log).introduced[0].commit == broke


def test_a_changed_member_of_a_struct_that_the_line_names(repo):
    shape = {"include/widget/axle.h": "struct axle_shape {\n    int length;\n    int width;\n};\n"}
    repo.commit("Shape", shape | {"src/wheel.c": ("turned += axle_length();", "struct axle_shape a = {1, 900};")})
    broke = repo.commit("Save space", {"include/widget/axle.h": ("int width", "char width")}, days=300)
    log = "src/wheel.c:7:31: error: overflow in conversion from 'int' to 'char' [-Werror=overflow]"
    assert "what the failing line uses, in `include/widget/axle.h`" in why_of(placed(repo, log).introduced, broke)


def test_the_latest_change_to_the_file_that_defines_the_name(repo):
    repo.commit("Pad", {"src/gear.c": ("    return angle;\n}\n", "    return angle;\n}\n" + "\n" * 9 + "int teeth;\n")})
    broke = repo.commit("Hide", {"src/gear.c": ("int teeth;", "#pragma GCC visibility push(hidden)")}, days=300)
    assert why_of(placed(repo, LINK_LOG).introduced, broke) == "`Hide` changed `src/gear.c`."


def test_a_linkers_underscore_is_dropped_though_another_file_has_that_spelling(repo):
    repo.commit("Port", {"src/port.c": "int say(void) { return _snprintf(0); }\n"})
    broke = repo.commit("Print", {"src/wheel.c": ("axle_length()", "snprintf(0)")})
    touch_up(repo)
    log = "widget.lib(wheel.obj) : error LNK2001: unresolved external symbol _snprintf"
    assert "the failing line `src/wheel.c:7`" in why_of(placed(repo, log).introduced[:1], broke)


def test_an_option_that_the_compiler_complains_of(repo):
    broke = repo.commit(
        "Go faster", {"CMakeLists.txt": ("2.8)\n", "2.8)\nadd_compile_options(-Zq)\nadd_link_options(-Zq)\n")}
    )
    touch_up(repo)
    log = "clang: error: argument unused during compilation: '-Zq' [-Werror,-Wunused-command-line-argument]"
    assert placed(repo, log).introduced[0].commit == broke


def test_an_edit_that_keeps_a_refused_option_is_not_its_cause(repo):
    broke = repo.commit("Go faster", {"CMakeLists.txt": ("2.8)\n", "2.8)\nadd_compile_options(-mspin)\n")})
    repo.commit("Warn", {"CMakeLists.txt": ("-mspin)", "-mspin -Wall)")})
    assert placed(repo, "cc: error: unrecognized command line option '-mspin'").introduced[0].commit == broke


def test_a_quoted_line_with_a_masked_string(repo):
    broke = repo.commit("Sign", {"src/wheel.c": ("axle_length()", '"0a1b2c3d4e5f"')})
    log = 'src/wheel.c:7:12: error: invalid operands to binary +\n    7 |     turned += "***";'
    assert "the failing line `src/wheel.c:7`" in why_of(placed(repo, log).introduced, broke)


def test_a_quoted_line_that_was_joined_to_its_carets(repo):
    broke = repo.commit("Spin faster", SPIN)
    log = "src/wheel.c:7:12: error: invalid operands to binary +\n    7 |     turned += spin_speed;      |       ^~"
    assert "the failing line `src/wheel.c:7`" in placed(repo, log).introduced[0].why
    assert first(placed(repo, log).introduced)[0] == broke


@pytest.mark.parametrize(("days", "named"), [(30, True), (200, False)])
def test_a_recent_message_that_speaks_of_the_name(repo, days, named):
    repo.commit("Spin faster", SPIN)
    spoke = repo.commit("Stop generating spin_speed", {"tools/generate.sh": "true\n"})
    repo.commit("Write notes", days=days)
    assert (spoke in [claim.commit for claim in placed(repo, SPIN_LOG).introduced]) == named


def test_of_two_changes_to_the_file_the_smaller_is_the_more_probable_fix(repo):
    broke = repo.commit("Spin faster", SPIN)
    repo.commit("Stop slowly", {"src/wheel.c": ("    return 0;", "    brake();\n" * 30 + "    return 0;")})
    small = repo.commit(
        "Define it", {"src/wheel.c": ('#include "widget/gear.h"', '#define FAST\n#include "widget/gear.h"')}
    )
    assert first(placed(repo, "src/wheel.c:7:15: error: expected ';' before 'x'", broke).fixed) == (small, "suspect")


def test_of_two_changes_beside_the_failing_line_the_first_is_the_more_probable_fix(repo):
    broke = repo.commit("Spin faster", SPIN)
    fix = repo.commit("Count", {"src/wheel.c": ("    return turned;", "    a();\n    b();\n    return turned;")})
    repo.commit("Note", {"src/wheel.c": ("    int turned", "    /* in degrees */\n    int turned")})
    assert placed(repo, "src/wheel.c:7:15: error: expected ';' before 'x'", broke).fixed[0].commit == fix


def test_a_link_error_is_more_probably_fixed_in_a_build_file_than_in_a_header(repo):
    reported = repo.commit("Write notes")
    repo.commit("Describe", {"include/widget/axle.h": ("void);", "void); /* in mm */")})
    fix = repo.commit("Link it", {"CMakeLists.txt": ("2.8)", "2.8)\nlink_libraries(gears)")})
    assert "changes the build file `CMakeLists.txt`" in why_of(placed(repo, LINK_LOG, reported).fixed[:1], fix)


def test_a_message_that_places_the_same_error_in_another_file_does_not_quote_this_one(repo):
    broke = repo.commit("Spin faster", SPIN)
    repo.commit(f"Mend the hub\n\n{SPIN_LOG.replace('wheel.c', 'hub.c')}", {"hub/flags.txt": "-DFAST\n"})
    assert placed(repo, SPIN_LOG, broke).fixed == ()
