"""What `grade` can still say of a game whose board it cannot read."""

import pytest
from games import planted
from support import check_named, not_passed

pytestmark = pytest.mark.posix
NEED_A_BOARD = dict.fromkeys(
    ["shows-board", "taken-square", "out-of-range", "not-a-number"], "unknown"
)
ENDINGS = dict.fromkeys(["sees-wins", "names-winner", "sees-draw"], "unknown")


@pytest.fixture
def grade(ask, write):
    def graded(bug=None, before="", **style):
        source = planted(bug, **{"CHOOSE_SQUARE": "ask(mark)", "DRAW_ROW": "end=''", **style})
        return ask("grade", write("game.py", before + source))[0]

    return graded


@pytest.mark.parametrize(
    "bug, check",
    [
        ("crashes on a word", "not-a-number"),
        ("crashes off the board", "out-of-range"),
        ("names the loser", "names-winner"),
        ("calls a last win a draw", "names-winner"),
    ],
)
def test_its_crashes_and_endings_are_judged(grade, bug, check):
    assert not_passed(grade(bug)) == NEED_A_BOARD | {check: "fail"}


def test_a_game_that_goes_on_may_only_have_refused_a_move_so_the_teacher_is_shown_it(grade):
    row = grade("misses a line")
    assert not_passed(row) == NEED_A_BOARD | ENDINGS
    assert {"3", "5", "7"} <= set(check_named("sees-wins", row)["typed"])


def test_against_a_computer_only_the_crashes_are_judged(grade):
    choice = 'ask(mark) if mark == "X" else "".join(cells).rindex(" ")'
    row = grade("crashes on a word", CHOOSE_SQUARE=choice)
    assert not_passed(row) == NEED_A_BOARD | ENDINGS | {"not-a-number": "fail"}


def test_a_word_that_crashes_a_menu_is_no_bad_move(grade):
    menu = 'int(input("Who has the first move? (1 or 2) "))\n'
    choice = 'ask(mark) if mark == "X" else "".join(cells).rindex(" ")'
    assert "fail" not in not_passed(grade(before=menu, CHOOSE_SQUARE=choice)).values()
