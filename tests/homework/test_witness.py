"""What only we have caused is never a student's failure."""

import sys

import pytest
from games import IN_JAVA, LINES_IN_JAVA, planted
from submissions import computer, console_game
from support import check_named, not_passed

from tictactoe.homework.console import witness
from tictactoe.homework.running import python

ONLY_WITH_US = "__import__('sys').stdin.name"  # which our keyboard lacks


@pytest.fixture(autouse=True)
def less_patience(monkeypatch):
    monkeypatch.setattr(witness, "CRASH_SECONDS", 2)


def test_a_start_that_fails_only_with_us_goes_to_the_teacher_with_its_screen(grade):
    row = grade(f"{ONLY_WITH_US}\n{planted()}")
    assert row["undecided"] == 8 and "run plainly" in check_named("starts", row)["why"]
    assert "X to move" in check_named("starts", row)["printed"]


def test_an_end_that_comes_only_with_us_is_no_failure(grade):
    assert (
        grade(f"try: {ONLY_WITH_US}\nexcept AttributeError: exit()\n{planted()}")["undecided"] == 8
    )


def test_a_later_crash_that_comes_only_with_us_is_no_failure(grade):
    row = grade(planted().replace('print("That is no square.")', ONLY_WITH_US))
    assert not_passed(row) == {"not-a-number": "unknown"}
    assert check_named("not-a-number", row)["typed"] == ["kiwi"]


def test_another_crash_in_the_plain_run_confirms_nothing(grade):
    assert grade(f"{ONLY_WITH_US}; 1 / 0; input()")["undecided"] == 8


def test_check_needs_the_witness_too(ask, write, as_x_only):
    write(
        "game.py",
        console_game(move=f"(sum(map(abs, cells)) < 4 or {ONLY_WITH_US}) and best(rows)[0]"),
    )
    side = ask("check", "game.py")[0]["x"]
    assert side["verdict"] == "untested" and "run plainly" in side["note"]


@pytest.mark.java
def test_a_crash_is_confirmed_though_each_move_has_a_scanner_of_its_own(ask, write):
    """The first of them would swallow all that had been typed ahead."""
    write("work/rules/Lines.java", LINES_IN_JAVA)
    digits = 'new Scanner(System.in).next().replaceAll("\\\\D+", "0")'
    reading = f"(turn < 2 ? Integer.parseInt({digits}) : keyboard.nextInt())"
    (row,) = ask("grade", write("work/Game.java", IN_JAVA.replace("keyboard.nextInt()", reading)))
    assert not_passed(row) == {"not-a-number": "fail"}


def test_a_crash_in_a_notebook_or_a_package_is_confirmed(ask, write):
    write("work/__init__.py", "")
    for head in "from IPython.display import clear_output", "from . import *":
        write("work/game.py", f"{head}\n1 / 0; input()")
        assert check_named("starts", ask("grade", "work/game.py")[0])["result"] == "fail"


@pytest.mark.posix
def test_a_random_opening_that_crashes_under_our_first_seed_is_not_a_failed_start(grade):
    """Whichever half our first number falls in, one of these two meets it."""
    for test in "< 0.5", ">= 0.5":
        opening = f"(cells.index(' ') if 'X' in cells else 9 if random.random() {test} else 4)"
        row = grade(planted(CHOOSE_SQUARE=f'ask(mark) if mark == "O" else {opening}'))
        assert check_named("starts", row)["result"] == "pass"


@pytest.mark.parametrize(
    "code, since",
    [
        ('print(f"{\n1\n}")', (3, 12)),
        ('print(f"{"a"}")', (3, 12)),
        ("def first[T](cells: list[T]): pass", (3, 12)),
        ("try: pass\nexcept* ValueError: pass", (3, 11)),
        ("try: pass\nexcept ValueError, KeyError: pass", (3, 14)),
        ("match 1:\n  case _: pass", (3, 10)),
    ],
)
def test_what_a_newer_python_accepts_is_no_syntax_error(grade, code, since):
    result = check_named("starts", grade(f'{code}\ninput("Your move: ")'))["result"]
    assert result == ("pass" if sys.version_info >= since else "unknown")


@pytest.mark.parametrize(
    "reading",
    [
        "os.read(0, 9)",
        "open(0).readline()",
        "__import__('msvcrt').getch()"
        if sys.platform == "win32"
        else "__import__('tty').setraw(0)",
    ],
)
def test_a_game_that_reads_past_our_keyboard_is_stopped_at_once_with_that_cause(grade, reading):
    starts = check_named(
        "starts", grade(f'import os\nwhile not {reading}: print("Again")\ninput()')
    )
    assert starts["result"] == "unknown"
    assert "keyboard directly" in starts["why"] or "real terminal" in starts["why"]


@pytest.mark.c
def test_c_may_use_the_descriptors_and_functions_of_its_own_called_read(ask, write):
    asking = 'char key; write(1, "Your move: ", 11); while (read(0, &key, 1) < 1);'
    own = 'int read(void) { return getchar(); }\nint main() { puts("Your move: "); read(); }'
    for source in f"#include <unistd.h>\nint main() {{ {asking} }}", f"#include <stdio.h>\n{own}":
        assert check_named("starts", ask("grade", write("game.c", source))[0])["result"] == "pass"


def test_an_adapter_that_breaks_is_nobodys_fault(ask, write, monkeypatch):
    write("bot.py", computer("import random; return random.Random.getrandbits(None, 'x')"))
    assert "our own adapter" in ask("check", "bot.py")[0]["x"]["note"]
    monkeypatch.setattr(python, "START", python.START.replace("python_adapter.main", "lost.main"))
    assert "adapter could not be loaded" in ask("check", "bot.py")[0]["x"]["note"]
