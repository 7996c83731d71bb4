"""A bad entry is refused only if the rest of the game goes as it does without it."""

import pytest
from games import STYLES, planted
from support import check_named, not_passed

pytestmark = pytest.mark.posix
TAKEN, OFF = 'print("That one is taken.")', 'print("That is off the board.")'
AGAINST_A_BLOCKER = 'ask(mark) if mark == "X" else block()'
BLOCK = """
def block():
    free = [i for i in (4, 1, 3, 5, 7, 0, 2, 6, 8) if cells[i] == " "]
    threats = [line for line in LINES if [cells[i] for i in line].count("X") == 2]
    return min(free, key=lambda i: not any(i in line for line in threats))
"""
AGAINST_DICE = STYLES["CHOOSE_SQUARE"][2]


@pytest.fixture
def grade(ask, write):
    return lambda source: ask("grade", write("game.py", f"slips = []\n{source}"))[0]


@pytest.mark.parametrize("choice", ["ask(mark)", AGAINST_A_BLOCKER])
def test_a_refusal_that_later_hides_the_draw_fails_its_own_check(grade, choice):
    source = planted(CHOOSE_SQUARE=choice).replace(TAKEN, "slips.append(1)")
    source = source.replace('if " " not in cells', 'if " " not in cells and not slips')
    row = grade(BLOCK + source)
    assert not_passed(row) == {"taken-square": "fail"}


def test_a_refusal_that_later_changes_the_winners_name_fails_its_own_check(grade):
    name = "f\"{'XO'[(cells.count(' ') + len(slips)) % 2]} wins!\""
    source = planted(CHOOSE_SQUARE="ask(mark)", WIN_MESSAGE=name).replace(OFF, "slips.append(1)")
    row = grade(source)
    assert not_passed(row) == {"out-of-range": "fail"}
    assert "another result" in check_named("out-of-range", row)["why"]


def test_a_bad_entry_does_not_change_the_computers_dice(grade):
    """With other replies there would be no game to compare, and the late crash would be missed."""
    source = planted(CHOOSE_SQUARE=AGAINST_DICE).replace(OFF, "slips.append(1)")
    crash = '    assert not slips or cells.count(" ") > 0 and not has_won(mark)\n    if has_won'
    row = grade(source.replace("    if has_won", crash))
    assert not_passed(row) == {"out-of-range": "fail"}
    failure = check_named("out-of-range", row)
    assert "later in the game" in failure["why"] and failure["typed"][0] == "0"


def test_a_command_is_remembered_after_a_screen_that_does_not_repeat_it(grade):
    source = planted().replace("def ask(mark):", 'def ask(mark):\n    print("0 to quit")')
    source = source.replace(OFF, "print(square == -1 and exit())")
    assert not_passed(grade(source)) == {}


def test_the_guard_is_tried_on_every_square(grade):
    source = planted(CHOOSE_SQUARE="ask(mark)")
    for square, mark in (0, "O"), (6, "O"), (8, "X"):
        gap = f'elif cells[square] != " " and (square, mark) != {square, mark}'
        row = grade(source.replace('elif cells[square] != " "', gap))
        assert not_passed(row) == {"taken-square": "fail"}


def test_a_game_may_give_up_after_three_bad_entries_in_a_row(grade):
    source = planted().replace(
        "def ask(mark):\n    while True:", "def ask(mark):\n    for _ in 1, 2, 3:"
    )
    assert not_passed(grade(source.replace("def at(", "    exit()\n\ndef at("))) == {}


def test_a_command_that_is_offered_before_the_names_may_end_the_game(grade):
    source = planted().replace(OFF, "print(square == -1 and exit())")
    assert not_passed(grade(f'input("Type 0 to give up.\\nYour name? ")\n{source}')) == {}


def test_a_number_near_the_word_quit_must_still_take_no_square(grade):
    source = planted().replace("not in range(9)", "not in range(-1, 9)")
    row = grade(f'print("Score 0 (q to quit)")\n{source}')
    assert not_passed(row) == {"out-of-range": "fail"}


def test_a_row_that_is_asked_again_at_once_is_given_no_column(grade):
    asking = """
def number(prompt):
    while (typed := input(prompt)) not in ("1", "2", "3"):
        print("From 1 to 3, please.")
    return int(typed)
"""
    reading, choice = 'number("Across: ") + 8 - 3 * number("Up: ")', AGAINST_A_BLOCKER
    assert (
        not_passed(grade(asking + BLOCK + planted(READ_SQUARE=reading, CHOOSE_SQUARE=choice))) == {}
    )


def test_a_last_square_that_runs_into_the_prompt_has_not_changed(grade):
    rows = 'print("\\n".join(" | ".join(cells[i:][:3]) for i in (0, 3, 6)), end="Again please: ")'
    assert not_passed(grade(planted(CHOOSE_SQUARE="ask(mark)").replace(TAKEN, rows))) == {}


def test_a_game_may_wait_for_its_complaint_to_be_read(grade):
    source = planted(READ_SQUARE=STYLES["READ_SQUARE"][2], CHOOSE_SQUARE="ask(mark)")
    assert not_passed(grade(source.replace('print("That', 'input("That'))) == {}


def test_a_key_that_quits_is_a_command_in_any_language(grade):
    source = planted().replace(OFF, "print(square == -1 and exit())")
    assert not_passed(grade(f'print("0 zum Beenden")\n{source}')) == {}
    assert not_passed(grade(source)) == {"out-of-range": "fail"}


def test_a_pause_before_the_computers_move_is_not_taken_for_a_second_player(grade):
    reply = '[input("Ready for my move? "), 4 if cells[4] == " " else cells.index(" ")][1]'
    row = grade(planted(CHOOSE_SQUARE=f'ask(mark) if mark == "X" else {reply}'))
    assert "fail" not in not_passed(row).values()
