from contextlib import closing

import pytest
from games import planted
from submissions import computer, console_game

from tictactoe.game import Board, History
from tictactoe.homework.console.learn.questions import Question
from tictactoe.homework.seat import ProgramSeat
from tictactoe.play.seats import Turn

SLIP = "(2 if cells[:3] == [1, 0, -1] and not any(cells[3:]) else best(rows)[0])"
FAULT_AT_MOVE_5 = "(free(rows)[0] if cells.count(0) > 5 else 1 // 0)"  # so that a check is short


@pytest.fixture
def check(ask, write):
    return lambda source, *options: ask("check", write("game.py", source), *options)[0]


@pytest.mark.posix
def test_a_whole_game_is_proved_as_the_side_that_it_plays(check):
    row = check(console_game(pause=2))
    assert row["x"]["proven"] and "a number from 1 to 9" in row["x"]["note"]
    assert row["o"]["verdict"] == "untested" and "move second" in row["o"]["note"]


@pytest.mark.posix
def test_its_loss_is_given_in_our_numbers_whatever_it_calls_the_squares(check):
    keypad = '"789456123".index(input("Move: "))'
    side = check(console_game(keypad, move=SLIP))["x"]
    assert side["game"][:3] == [1, 3, 2] and 'top left is "7"' in side["note"]


@pytest.mark.posix
@pytest.mark.parametrize(
    "reading, corner",
    [
        ('int(input("Move: "))', "0"),
        ('3 * int(input("Row: ")) + int(input("Column: "))', "0 then 0"),
        ('(lambda r, c: 3 * int(r) + int(c) - 4)(*input("Move: ").split(","))', "1,1"),
        ('(lambda m: "abc".index(m[0]) + 3 * "321".index(m[1]))(input("Move: "))', "a3"),
        ('3 * "tmb".index(input("Row: ")[0]) + "lmr".index(input("Column: "))', "t then l"),
        ('[input("Press Enter to go on"), int(input("Move: ")) - 1][1]', "1"),
    ],
)
def test_it_finds_out_how_moves_are_typed(check, reading, corner):
    side = check(console_game(reading, move=FAULT_AT_MOVE_5))["x"]
    assert f'top left is "{corner}"' in side["note"]
    assert "ZeroDivisionError" in side["fault"] and len(side["game"]) == 4


@pytest.mark.posix
def test_a_crash_is_confirmed_in_a_game_that_pauses_before_it(check):
    side = check(console_game(move=FAULT_AT_MOVE_5, pause=0.3))["x"]
    assert "ZeroDivisionError" in side["fault"]


@pytest.mark.posix
def test_it_answers_the_opening_questions_and_takes_the_hardest_level(check):
    questions = """
input("Your name? ")
assert input("1. Two players\\n2. Against the computer\\n> ") == "2"
hard = input("Level: 1) easy 2) hard ") == "2"
computer_first = input("Do you want to start? (y/n) ") == "n"
"""
    move = f"({FAULT_AT_MOVE_5} if hard else free(rows)[0])"
    row = check(console_game(before=questions, move=move))
    assert '"Ann", "2", "2", "n"' in row["x"]["note"]
    assert '"2", "y"' in row["o"]["note"]
    assert [len(row[side]["game"]) for side in "xo"] == [4, 5]


@pytest.mark.posix
def test_a_game_that_we_cannot_start_is_untested_until_it_is_told_what_to_type(check):
    source = console_game(
        before='while input("Password? ") != "sesame": pass', move=FAULT_AT_MOVE_5
    )
    side = check(source)["x"]
    assert side["verdict"] == "untested" and "--type" in side["note"]
    assert side["note"].endswith("Password?")
    assert check(source, "--type", "sesame")["x"]["verdict"] == "fault"


@pytest.mark.posix
def test_a_board_that_is_not_the_game_so_far_gets_no_verdict(check):
    rubs_out = "[cells.count(0) == 5 and cells.__setitem__(0, 0), free(rows)[-1]][1]"
    source = console_game(move=f"({rubs_out} if cells.count(0) < 7 else best(rows)[0])")
    side = check(source)["x"]
    assert side["verdict"] == "untested" and "not the game so far" in side["note"]


@pytest.mark.posix
def test_a_game_with_a_computer_class_of_its_own_is_played_as_a_game(check):
    before = "class Computer:\n    def play(self, board, mark, depth): ..."
    assert "console game" in check(console_game(before=before, move=FAULT_AT_MOVE_5))["x"]["note"]


@pytest.mark.posix
def test_a_loss_on_a_level_that_we_could_not_rank_is_no_verdict(check):
    before = 'sharp = input("1) Sleepy 2) Awake: ") == "2"'
    side = check(console_game(before=before, move="(best if sharp else free)(rows)[0]"))["x"]
    assert side["proven"] and '"2"' in side["note"]


@pytest.mark.posix
def test_a_game_that_breaks_on_a_full_board_has_a_fault(check):
    side = check(console_game(first=False).replace("all(cells) or ", ""))["o"]
    assert "IndexError" in side["fault"] and len(side["game"]) == 9


@pytest.mark.parametrize(
    "question, answer",
    [
        ("Choose X or O: ", "X"),
        ("Difficulty (easy/medium/hard): ", "hard"),
        ("Easy (1), Medium (2), Impossible (3): ", "3"),
        ("Select a level from 1-5: ", "5"),
        ("[1] Player vs Player\n[2] Player vs AI\n[3] AI vs AI\n[4] Quit", "2"),
        ("1. Easy\n2. Sneaky\n3. Nightmare\n4. Quit", "3"),
        ('For two players type "-m"\nFor single player type "-s"', "-s"),
        ("(E)asy or (H)ard? ", "H"),
        ("Shall I go easy on you? (y/n) ", "n"),
        ("Board size: ", "3"),
        ("Press letter 'R' if ready to begin.", "R"),
        ("Enter the names of the players\nPlayer 1: ", "Ann"),
    ],
)
def test_the_answer_that_is_tried_first(question, answer):
    assert Question(question.splitlines()).offered[0] == answer


@pytest.mark.posix
def test_a_game_that_ends_without_drawing_its_last_move_is_followed(check):
    source = console_game().removesuffix("show()\n") + 'print("Move: ")'
    assert check(source)["x"]["proven"]


@pytest.mark.posix
def test_a_games_rare_random_slip_is_found(check):
    move = "(free(rows)[-1] if random.random() < 0.0001 else best(rows)[0])"
    assert check(console_game(before="import random", move=move))["x"]["verdict"] == "loses"


def test_a_missing_module_is_named_whatever_it_is_called(ask, write):
    game = write("game.py", 'if __name__ == "__main__":\n    import domain_x\n    input()')
    assert "domain_x" in ask("check", game)[0]["x"]["note"]


@pytest.mark.posix
def test_both_sides_are_played_at_the_exercises_own_prompt(check):
    before = 'computer_first = input("Press 0 to play X and 1 to play O: ") != "0"'
    row = check(console_game(before=before, move=FAULT_AT_MOVE_5))
    assert '"1"' in row["x"]["note"] and '"0"' in row["o"]["note"]


@pytest.mark.posix
def test_a_question_that_names_its_answers_is_asked_nothing_else(check, tmp_path):
    before = 'print(input("Pick a mark (X/O): "), file=open({!r}, "a"), flush=True)'
    before = before.format(str(tmp_path / "answers"))
    check(console_game(before=before, move=FAULT_AT_MOVE_5), "--unconfined")
    assert set((tmp_path / "answers").read_text().split()) == {"X", "O"}


@pytest.mark.posix
def test_a_crash_at_the_first_reply_is_a_fault_however_long_its_message(check):
    ask = 'int(input("Your move (1-9): ")) - 1'
    source = console_game(ask, first=False, move='{}["long" * 10**6]')
    fault = check(source)["o"]["fault"]
    assert "KeyError" in fault and "game.py, line" in fault and len(fault) < 600


@pytest.mark.posix
def test_a_game_for_two_people_is_sent_to_grade(check):
    assert "tictactoe grade" in check(planted(CHOOSE_SQUARE="ask(mark)"))["x"]["note"]


@pytest.mark.posix
def test_a_draw_that_is_called_once_nobody_can_win_spoils_no_proof(check):
    dead = (
        "cells.count(0) == 1 and not any(abs(sum(cells[i] for i in line)) == 2 for line in LINES)"
    )
    source = console_game(first=False)
    assert source.count("all(cells) or ") == 1
    assert check(source.replace("all(cells) or ", f"all(cells) or {dead} or "))["o"]["proven"]


@pytest.mark.posix
def test_a_game_that_is_rewritten_as_a_bot_is_played_as_one_once_its_seat_is_closed(write):
    turn = Turn(History.of(Board()))
    with closing(ProgramSeat(write("mine.py", console_game(move="free(rows)[0]")))) as seat:
        assert seat.move(turn) == 1
        seat.close()
        game = 'if __name__ == "__main__":\n    input("Move: ")'
        write("mine.py", computer("return 7") + game)
        assert seat.move(turn) == 7
