from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from signatures.history import place
from signatures.history.git import GitHistory
from signatures.history.inference import source
from signatures.history.inference.clues import clues_of
from signatures.matching.model import DeclaredRange
from signatures.reading import read_text
from signatures.reading.model import Diagnostic, Environment, Failure, Kind
from tests.repository import AUTHOR

pytestmark = pytest.mark.needs("git")

WHEEL = """#include "widget/gear.h"
#include "widget/axle.h"

int wheel_turn(int angle)
{
    int turned = gear_ratio(angle);
    turned += axle_length();
    return turned;
}

int wheel_stop(void)
{
    return 0;
}
"""
FILES = {
    "src/wheel.c": WHEEL,
    "src/gear.c": '#include "widget/gear.h"\n\nint gear_ratio(int angle)\n{\n    return angle;\n}\n',
    "include/widget/gear.h": "int gear_ratio(int angle);\n",
    "include/widget/axle.h": "int axle_length(void);\n",
    "CMakeLists.txt": "cmake_minimum_required(VERSION 2.8)\nadd_library(widget\n  src/wheel.c\n  src/gear.c\n)\n",
}
SPIN = {"src/wheel.c": ("turned += axle_length();", "turned += spin_speed;")}
UNSPIN = {"src/wheel.c": ("turned += spin_speed;", "turned += 1;")}
SPIN_LOG = "src/wheel.c:7:15: error: 'spin_speed' undeclared (first use in this function)"
GEAR_LOG = "src/wheel.c:6:18: error: implicit declaration of function 'gear_ratio'"
LINK_LOG = "/usr/bin/ld: CMakeFiles/widget.dir/src/wheel.c.o: in function `wheel_turn':\nwheel.c:(.text+0x11): undefined reference to `gear_ratio'"


@pytest.fixture
def repo(repo):
    repo.first = repo.commit("Start", FILES)
    repo.now += timedelta(days=90)
    return repo


def placed(repo, log, commit="HEAD", **options):
    return place(read_text(log).failures[0], Environment(), ancestry=repo.history, commit=commit, **options)


def first(claims):
    return (claims[0].commit, claims[0].basis) if claims else None


def touch_up(repo):
    return repo.commit("Stop differently", {"src/wheel.c": ("return 0;", "return -1;")})


def test_a_new_use_is_likely_and_the_evidence_is_named(repo):
    broke = repo.commit("Spin faster", SPIN)
    touch_up(repo)
    result = placed(repo, SPIN_LOG)
    assert (first(result.introduced), result.fixed, result.position) == ((broke, "likely"), (), "affected")
    assert {claim.basis for claim in result.introduced[1:]} == {"suspect"}
    why = result.introduced[0].why
    assert why.startswith("`Spin faster` last changed the failing line `src/wheel.c:7`; ")
    assert AUTHOR not in why
    assert "最后修改了出错行 `src/wheel.c:7`" in placed(repo, SPIN_LOG, language="zh").introduced[0].why


@pytest.mark.parametrize(
    "position",
    [
        "/home/someone/work/widget-1.2/src/wheel.c:7:15",
        "../../src/wheel.c:7:15",
        "build/../src/./wheel.c:7:15",
        "wheel.c:7:15",
        "C:\\work\\widget\\src\\wheel.c:7:15",
        "src/wheel.c:31:15",  # the reporter has lines of their own
    ],
)
def test_the_path_is_mapped_whatever_the_build_folder(repo, position):
    broke = repo.commit("Spin faster", SPIN)
    log = SPIN_LOG.replace("src/wheel.c:7:15", position)
    assert first(placed(repo, log).introduced) == (broke, "likely")


def test_namesakes_are_told_apart_by_the_quoted_line(repo):
    repo.commit("Add a spare", {"spare/wheel.c": WHEEL})
    broke = repo.commit("Spin faster", SPIN)
    log = "wheel.c:7:12: error: invalid operands to binary +\n    7 |     turned += spin_speed;\n      |            ^~"
    assert placed(repo, log).introduced[0].commit == broke
    assert placed(repo, log.partition("\n")[0]).introduced == ()


def test_a_quoted_line_is_enough_without_a_position(repo):
    broke = repo.commit("Spin faster", SPIN)
    log = "error: invalid operands to binary +\n    turned += spin_speed;\n           ^~"
    assert placed(repo, log).introduced[0].commit == broke


def test_a_moved_file_and_a_reformatted_line_do_not_take_the_blame(repo):
    broke = repo.commit("Spin faster", SPIN)
    repo.commit("Indent with tabs", {"src/wheel.c": ("    turned +=", "\tturned +=")})
    repo.git("mv", "src", "lib")
    repo.commit("Move the sources")
    assert placed(repo, SPIN_LOG.replace("src/", "lib/")).introduced[0].commit == broke


@pytest.mark.parametrize(
    ("change", "log", "evidence"),
    [
        ({"include/widget/gear.h": ("gear_ratio", "gear_factor"), "src/gear.c": ("gear_ratio", "gear_factor")}, GEAR_LOG, "removed the declaration of `gear_ratio`"),
        ({"include/widget/gear.h": "\n", "include/widget/ratio.h": "int gear_ratio(int angle);\n"}, GEAR_LOG, "removed the declaration of `gear_ratio`"),
        ({"src/wheel.c": ('#include "widget/gear.h"', "")}, GEAR_LOG, "removed an include that leads to `gear_ratio` from `src/wheel.c`"),
        ({"include/widget/axle.h": None}, "src/wheel.c:2:10: fatal error: widget/axle.h: No such file or directory", "deleted or renamed `include/widget/axle.h`"),
        ({"src/gear.c": None}, "make: *** No rule to make target 'src/gear.c', needed by 'gear.o'.  Stop.", "deleted or renamed `src/gear.c`"),
    ],
)  # fmt: skip
def test_what_was_taken_away_from_an_untouched_line(repo, change, log, evidence):
    broke = repo.commit("Tidy up", change)
    touch_up(repo)
    claims = placed(repo, log).introduced
    assert claims[0].commit == broke
    assert evidence in claims[0].why


def test_a_changed_declaration_is_a_suspect_beside_the_older_call(repo):
    broke = repo.commit("Count teeth", {"include/widget/gear.h": ("int angle", "int angle, int teeth")})
    claims = placed(repo, "src/wheel.c:6:18: error: too few arguments to function 'gear_ratio'").introduced
    whys = {claim.commit: claim.why for claim in claims if claim.basis == "suspect"}
    assert whys.keys() == {repo.first, broke}
    assert "last changed the declaration at `include/widget/gear.h:1`" in whys[broke]


def test_a_link_error_is_placed_at_the_call(repo):
    broke = repo.commit("Spin faster", {"src/wheel.c": ("axle_length()", "spin_speed()")})
    touch_up(repo)
    assert placed(repo, LINK_LOG.replace("gear_ratio", "spin_speed")).introduced[0].commit == broke


def test_a_path_that_is_whole_is_told_from_its_namesakes(repo):
    repo.commit("Add a folder", {"src/CMakeLists.txt": "project(wheel)\nadd_library(wheel wheel.c)\n"})
    broke = repo.commit("Misspell", {"CMakeLists.txt": ("add_library", "add_libary")})
    log = 'CMake Error at CMakeLists.txt:2 (add_libary):\n  Unknown CMake command "add_libary".'
    assert placed(repo, log).introduced[0].commit == broke


def test_a_clone_that_lacks_an_unrelated_file_still_gives_the_culprit(repo):
    repo.commit("Add a picture", {"old.bin": "a large picture\n" * 9})
    lacking = repo.git("rev-parse", "HEAD:old.bin")
    repo.commit("Add the hub", {"old.bin": None, "src/hub.c": "int hub(void)\n{\n    return 0;\n}\n"})
    broke = repo.commit("Spin the hub", {"src/hub.c": ("return 0", "return spin_speed")})
    (repo.folder / ".git/objects" / lacking[:2] / lacking[2:]).unlink()
    assert placed(repo, SPIN_LOG.replace("wheel.c:7", "hub.c:3")).introduced[0].commit == broke


def test_a_python_name_that_was_renamed(repo):
    repo.commit(
        "Add tools",
        {
            "tools/shapes.py": "def round_off():\n    pass\n",
            "setup.py": "import os\nfrom tools.shapes import round_off\n",
        },
    )
    broke = repo.commit("Rename", {"tools/shapes.py": ("round_off", "smooth")})
    log = (
        'Traceback (most recent call last):\n  File "/work/widget/setup.py", line 2, in <module>\n    from tools.shapes import round_off\n'
        "ImportError: cannot import name 'round_off' from 'tools.shapes' (/work/widget/tools/shapes.py)"
    )
    assert placed(repo, log).introduced[0].commit == broke


def test_a_new_condition_around_the_only_use(repo):
    repo.commit("Count", {"src/wheel.c": ("    return 0;", "    int count;\n    report(&count);\n    return 0;")})
    guarded = "#ifdef WITH_REPORTS\n    report(&count);\n#endif"
    broke = repo.commit("Make reports optional", {"src/wheel.c": ("    report(&count);", guarded)})
    log = "src/wheel.c:13:9: error: unused variable 'count' [-Werror=unused-variable]"
    assert placed(repo, log).introduced[0].commit == broke


def test_an_error_inside_an_installed_template_belongs_to_its_caller(repo):
    broke = repo.commit("Spin faster", SPIN)
    failure = read_text("/usr/include/c++/12/bits/stl_algo.h:1938:50: error: no match for 'operator-'").failures[0]
    called = replace(failure, excerpt=f"src/wheel.c:7:14:   required from here\n{failure.root.text}")
    assert place(failure, Environment(), ancestry=repo.history).introduced == ()
    assert place(called, Environment(), ancestry=repo.history).introduced[0].commit == broke


def test_the_first_commit_is_never_more_than_a_suspect(repo):
    result = placed(repo, "src/wheel.c:7:15: error: implicit declaration of function 'axle_length'")
    assert (first(result.introduced), result.position) == ((repo.first, "suspect"), "unknown")


def test_code_that_has_long_built_for_others_is_only_a_suspect(repo):
    broke = repo.commit("Spin faster", SPIN)
    repo.commit("A year later", days=365)
    assert first(placed(repo, SPIN_LOG).introduced) == (broke, "suspect")


def test_a_shallow_clone_does_not_blame_the_commit_where_it_stops(repo, tmp_path):
    repo.commit("Spin faster", SPIN)
    repo.commit("Write notes")
    repo.git("clone", "-q", "--depth=1", repo.folder.as_uri(), tmp_path / "shallow")
    result = place(read_text(SPIN_LOG).failures[0], Environment(), ancestry=GitHistory(tmp_path / "shallow"))
    assert result.introduced == ()


def test_the_fix_and_its_first_release(repo):
    broke = repo.commit("Spin faster", SPIN)
    repo.git("tag", "v1.0")
    repo.commit(
        "Add a licence", {"src/wheel.c": ('#include "widget/gear.h"', '/* A licence\n */\n#include "widget/gear.h"')}
    )
    fix = repo.commit("Fix the build", UNSPIN)
    repo.commit("Change again", {"src/wheel.c": ("turned += 1;", "turned += 2;")})
    repo.git("tag", "v1.1")
    result = placed(repo, SPIN_LOG, broke)
    assert (first(result.fixed), result.first_release, result.position) == ((fix, "likely"), "v1.1", "affected")
    assert "changes the failing line `src/wheel.c:7`" in result.fixed[0].why


def test_the_fix_is_found_from_an_old_checkout(repo):
    broke = repo.commit("Spin faster", SPIN)
    fix = repo.commit("Fix the build", UNSPIN)
    repo.git("switch", "-q", "--detach", broke)
    assert first(placed(repo, SPIN_LOG).fixed) == (fix, "likely")


def test_a_fix_elsewhere_is_found_by_its_declaration_and_its_message(repo):
    broke = repo.commit("Spin faster", SPIN)
    touch_up(repo)
    fix = repo.commit(f"Declare the speed\n\n{SPIN_LOG}", {"config/speed.h": "extern int spin_speed;\n"})
    claims = placed(repo, SPIN_LOG, broke).fixed
    assert first(claims) == (fix, "likely")
    assert "quotes this error in its message" in claims[0].why


def test_a_forgotten_header_that_is_added_later(repo):
    broke = repo.commit("Use a brake", {"src/wheel.c": ("widget/axle.h", "widget/brake.h")})
    fix = repo.commit("Fix the build", {"include/widget/brake.h": "int axle_length(void);\n"})
    result = placed(repo, "src/wheel.c:2:10: fatal error: widget/brake.h: No such file or directory", broke)
    assert (result.introduced[0].commit, first(result.fixed)) == (broke, (fix, "likely"))


@pytest.mark.parametrize(
    ("message", "change"),
    [
        ("Fix the build on another system", {"src/wheel.c": ("return 0;", "return 1;")}),
        ("Fix the guide to spin_speed", {"guide.md": "spin_speed\n"}),
        ("Fix a spin_speed in the gear", {"src/gear.c": ("return angle;", "return spin_speed;")}),
        ("Let wheels turn in steps", UNSPIN),
        ("Rewrite", {"src/wheel.c": "int spin(void);\n" * 100}),
    ],
)
def test_a_change_that_only_resembles_a_fix_is_at_most_a_suspect(repo, message, change):
    broke = repo.commit("Spin faster", SPIN)
    repo.commit(message, change)
    result = placed(repo, SPIN_LOG, broke)
    assert ([claim.basis for claim in result.fixed], result.first_release) == (["suspect"], None)


@pytest.mark.parametrize(
    ("message", "change", "log"),
    [
        ("Change", UNSPIN, SPIN_LOG),
        ("Change", UNSPIN, "src/wheel.c:7:12: error: invalid operands to binary +\n    7 |     turned += spin_speed;"),
        (f"Declare it\n\n{SPIN_LOG}", {"src/wheel.c": ("    int turned", "    int spin_speed;\n    int turned")}, SPIN_LOG),
    ],
)  # fmt: skip
def test_a_fix_is_no_suspect_for_its_own_break(repo, message, change, log):
    repo.commit("Spin faster", SPIN)
    fix = repo.commit(message, change)
    suspects = [end.commit for end in placed(repo, log, None).introduced]
    assert suspects
    assert fix not in suspects


def test_an_assumed_commit_is_given_no_position_by_inference(repo):
    broke = repo.commit("Spin faster", SPIN)
    result = placed(repo, SPIN_LOG, None)
    assert (first(result.introduced), result.assumed, result.position) == ((broke, "likely"), True, "unknown")


def test_nothing_is_inferred_at_an_unknown_commit_or_beside_a_declared_range(repo):
    repo.commit("Spin faster", SPIN)
    assert placed(repo, SPIN_LOG, "abcdef1").introduced == ()
    assert placed(repo, SPIN_LOG, declared=DeclaredRange(fixed=("#7",))).introduced == ()


@pytest.mark.parametrize(
    "log",
    [
        "src/wheel.c:2:10: fatal error: zlib.h: No such file or directory\n    2 | #include <zlib.h>\n      |          ^~~~~~~~",
        "In file included from src/wheel.c:2:\n/usr/include/zlib.h:34:1: error: unknown type name 'z_size_t'",
        "/usr/include/widget/gear.h:1:5: error: conflicting types for 'gear_ratio'",
        "/opt/other/lib/rim.c:6:18: error: 'gear_ratio' undeclared here",
        "/elsewhere/other/gear.c:3:1: error: expected ';' before 'int'",
        "c++: fatal error: Killed signal terminated program cc1plus\nmake: *** [src/wheel.c.o] Error 1",
        "/usr/bin/ld: cannot find -lz",
        'src/wheel.c:2:2: error: #error "This compiler is too old"',
        "CMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  CMake 3.30 or higher is required.  You are running version 3.10.2",
    ],
)
def test_a_failure_of_the_environment_gets_no_range(repo, log):
    change = {
        "src/wheel.c": ('"widget/axle.h"', "<zlib.h>"),
        "CMakeLists.txt": ("2.8)", "3.30)\ncheck_include_file(zlib.h Z)"),
    }
    reported = repo.commit("Compress", change)
    repo.commit("Fix the build", {"src/wheel.c": ("<zlib.h>", "<zstd.h>"), "CMakeLists.txt": ("3.30", "3.10")})
    result = placed(repo, log, reported)
    assert (result.introduced, result.fixed, result.position) == ((), (), "unknown")


def test_a_new_cmake_has_a_fix_and_no_culprit(repo):
    reported = repo.commit("Write notes")
    repo.commit("Add a source", {"CMakeLists.txt": ("  src/gear.c\n", "  src/gear.c\n  src/rim.c\n")})
    fix = repo.commit("Fix the build with CMake 4", {"CMakeLists.txt": ("2.8", "3.10")})
    log = "CMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  Compatibility with CMake < 3.5 has been removed from CMake."
    result = placed(repo, log, reported)
    assert (result.introduced, [(claim.commit, claim.basis) for claim in result.fixed]) == ((), [(fix, "likely")])


def test_a_moved_download_has_a_fix_and_no_culprit(repo):
    reported = repo.commit("Fetch", {"cmake/rim.cmake": "set(RIM_URL https://example.org/old/rim-1.2.tar.gz)\n"})
    fix = repo.commit("Follow the move", {"cmake/rim.cmake": ("/old/", "/new/")})
    text = "error: downloading 'https://example.org/old/rim-1.2.tar.gz' failed: "

    def after(reason):
        root = Diagnostic(
            "cmake", Kind.DOWNLOAD, text + reason, text, 1, {"url": "https://example.org/old/rim-1.2.tar.gz"}
        )
        result = place(Failure(root), Environment(), ancestry=repo.history, commit=reported)
        return result.introduced, first(result.fixed)

    assert after("404 Not Found") == ((), (fix, "likely"))
    assert after("Couldn't connect to proxy") == ((), None)


def test_a_subject_stays_text(repo):
    repo.commit("``@someone #1 [x](https://example.org) <img src=x>\u202e" + "y" * 500, SPIN)
    why = placed(repo, SPIN_LOG).introduced[0].why
    tokens = MarkdownIt().parseInline(why)[0].children
    assert {token.type for token in tokens} == {"code_inline", "text"}
    assert "@someone" in tokens[0].content
    assert "\u202e" not in why
    assert len(why) < 400


@pytest.mark.parametrize(
    ("line", "declares"),
    [
        ("static const struct gear *spin(void);", True),
        ("#define spin(x) x", True),
        ("    unsigned long spin;", True),
        ("struct spin {", True),
        ("def spin(self):", True),
        ("pub fn spin() {", True),
        ("    return spin(3);", False),
        ("    x = spin(3);", False),
        ("    struct spin *x;", False),
        ("// int spin(void);", False),
        ("int spinner(void);", False),
    ],
)
def test_declarations_are_told_from_uses(line, declares):
    assert source.declares(line, "spin") == declares


PIECES = [
    "a.c",
    ":",
    "7",
    "(",
    ")",
    "\n",
    " | ",
    "^",
    "'",
    "x",
    " ",
    "note:",
    "#if A",
    "#endif",
    "#ifndef A",
    "{",
    "}",
    ",",
    "<",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join), st.sampled_from(Kind), st.data())
def test_any_text_gives_clues_and_lines_within_it(text, kind, data):
    clues = clues_of(Failure(Diagnostic("gcc", kind, text, text, 1, {"symbol": text})))
    assert all(position.path in text for position in clues.others)
    lines = text.split("\n")
    number = data.draw(st.integers(1, len(lines)))
    for span in (source.block(lines, number), source.statement(lines, number)):
        assert 1 <= span.start <= number < span.stop <= len(lines) + 1
    assert all(0 < guard < number for guard in source.conditions_around(lines, number))
