"""What follows a game, such as a menu or the next round, must not be taken for more of it."""

from textwrap import indent

import pytest
from games import planted
from support import check_named, not_passed

pytestmark = pytest.mark.posix
TWO_PLAYERS = {"CHOOSE_SQUARE": "ask(mark)"}
MENU = 'while print("1. Play\\n2. Quit") or input("> ") == "1":\n'
AGAIN = 'if print("Play again?") or input("> ") != "y": break'


def in_a_loop(source, head="while True:\n", tail=""):
    return head + indent(source + tail, "    ")


@pytest.mark.parametrize("complaint", ['"That one is taken."', 'end=""'])
@pytest.mark.parametrize("around", [{"head": MENU}, {"tail": AGAIN}], ids=["menu", "again"])
def test_one_prompt_may_ask_for_moves_and_for_another_game(grade, around, complaint):
    source = planted(READ_SQUARE='int(input("> ")) - 1', **TWO_PLAYERS)
    source = source.replace('"That one is taken."', complaint)
    assert not_passed(grade(in_a_loop(source, **around))) == {}


def test_a_draw_that_is_announced_but_does_not_end_the_game_fails(grade):
    source = planted(**TWO_PLAYERS).replace('"Draw.")\n        break', '"Draw.")')
    assert not_passed(grade(source)) == {"sees-draw": "fail"}


def test_a_prompt_that_lists_no_free_square_still_asks_for_a_move(grade):
    reading = (
        """int(input(f"Square {[i + 1 for i in range(9) if cells[i] == ' '] or 'none'}: ")) - 1"""
    )
    row = grade(planted("misses the draw", READ_SQUARE=reading, **TWO_PLAYERS))
    assert not_passed(row) == {"sees-draw": "fail"}


def test_the_computer_may_open_the_next_round_at_once(grade):
    choice = 'ask(mark) if mark == "X" else next(i for i in order if cells[i] == " ")'
    source = planted(CHOOSE_SQUARE=choice).replace('mark = "X"\n', "mark = starter\n")
    head = 'order = 4, 0, 2, 6, 8, 1, 3, 5, 7\nfor starter in "XO":\n'
    assert not_passed(grade(in_a_loop(source, head))) == {}


def test_a_tally_does_not_hide_an_ending_in_the_same_words(grade):
    source = planted(WIN_MESSAGE='f"{mark} wins."', DRAW_MESSAGE='"Tie"', **TWO_PLAYERS)
    assert not_passed(grade(f'print("X wins: 0\\nO wins: 0\\nTie: 0")\n{source}')) == {}


def test_a_draw_that_is_won_by_none_does_not_pass(grade):
    assert "names-winner" in not_passed(grade(planted(DRAW_MESSAGE='"None wins!"')))


@pytest.mark.parametrize(
    "ones_mark", ['input("Player 1, X or O? ")', 'random.choice("XO")', 'random.choice("OX")']
)
def test_a_winners_number_is_tried_with_either_player_as_x(grade, ones_mark):
    reading = """int(input(f"Player {1 + (mark != one)} ({mark}): ")) - 1"""
    message = """f"Player {1 + (mark == 'O')} wins!\""""
    source = planted(READ_SQUARE=reading, WIN_MESSAGE=message, **TWO_PLAYERS)
    head = f'import random\none = {ones_mark}\nif one not in ("X", "O"): exit()\n'
    assert not_passed(grade(head + source)) == {"names-winner": "fail"}


def test_a_random_opening_that_sometimes_crashes_is_found(grade):
    opening = "(cells.index(' ') if 'X' in cells else random.randint(1, 9))"
    row = grade(planted(CHOOSE_SQUARE=f'ask(mark) if mark == "O" else {opening}'))
    assert "IndexError" in check_named("computer-plays", row)["why"]


@pytest.mark.parametrize("saying", ["sys.exit({})", "print({}, file=sys.stderr)"])
def test_an_ending_may_go_to_standard_error(grade, saying):
    source = planted().replace('print(f"{mark} wins!")', saying.format('f"{mark} wins!"'))
    assert "sys" in source and not_passed(grade(f"import sys\n{source}")) == {}


def test_to_say_that_a_won_board_is_full_calls_no_draw(grade):
    full = '    if " " not in cells: print("The board is full.")\n    if has_won'
    assert not_passed(grade(planted(**TWO_PLAYERS).replace("    if has_won", full))) == {}


def test_a_computer_that_is_named_in_both_wins_is_not_taken_for_their_subject(grade):
    message = """("Gewonnen" if mark == "X" else "Verloren") + " wider den Computer!\""""
    assert not_passed(grade(planted(WIN_MESSAGE=message))) == {"names-winner": "unknown"}


def test_a_winner_who_is_not_called_as_in_the_prompts_does_not_pass(grade):
    reading = """int(input(f"Player {1 + (mark == 'O')}: ")) - 1"""
    message = """f"Player {int(mark == 'X')} wins!\""""
    row = grade(planted(READ_SQUARE=reading, WIN_MESSAGE=message, **TWO_PLAYERS))
    assert not_passed(row) == {"names-winner": "unknown"}


def test_a_win_that_is_followed_by_one_more_request_for_a_move_fails(grade):
    more = 'print(f"{mark} wins!"); input("O to move (1-9): ")'
    row = grade(planted(**TWO_PLAYERS).replace('print(f"{mark} wins!")', more))
    assert not_passed(row) == {"sees-wins": "fail"}


def test_a_question_in_the_middle_of_the_game_is_named_as_the_cause(grade):
    asking = '    if mark == "X": input("Had enough? ")\n    square = ask'
    row = grade(planted(**TWO_PLAYERS).replace("    square = ask", asking))
    doubts = [each["why"] for each in row["checks"] if each["out_of"] and each["result"] != "pass"]
    assert doubts and all('it asks "Had enough?"' in why for why in doubts)
