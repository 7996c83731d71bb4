"""What a game says at its endings, judged from the text alone."""

import pytest

from tictactoe.homework.console.judge.endings import Ending, Endings, Prompt

PROMPTS = [Prompt(side, f"{side}, your move: ") for side in "XOX"]


def judged(x_wins, o_wins, draw, opening="", computer=None):
    """For each ending: right, wrong, or ? if it is left to the teacher."""
    three = [Ending("X", x_wins), Ending("O", o_wins), Ending("draw", draw)]
    prompts = PROMPTS[::2] if computer else PROMPTS
    endings = Endings(
        three, f"{opening}\n{PROMPTS[0].text}", prompts, {"X": "X", "O": "O"}, computer
    )

    def verdict(ending):
        if endings.is_untrue(ending) or any(endings.are_confused(ending, each) for each in three):
            return "wrong"
        return "right" if endings.reads_right(ending) else "?"

    return " ".join(map(verdict, three))


@pytest.mark.parametrize(
    "x_wins, o_wins, draw, verdicts",
    [
        ("X wins!", "O wins!", "Draw.", "right right right"),
        ("X wins!\nAgain?", "O wins!\nAgain?", "Tie\nAgain?", "right right right"),
        ("O loses", "X loses", "Nobody wins", "right right right"),
        ("O wins!", "X wins!", "Draw.", "wrong wrong right"),
        ("You win!", "You win!", "Draw.", "wrong wrong right"),
        ("X wins!", "O wins!", "", "right right wrong"),
        ("X wins!", "O wins!", "Game over", "right right wrong"),
        ("X wins!", "O wins!", "Draw.\nX wins!", "right right wrong"),
        ("Draw.\nX wins!", "O wins!", "Draw.", "wrong right right"),
        ("X wins!", "O wins!", "Draw. X wins!", "right right ?"),
        ("Draw. X wins!", "O wins!", "Draw.", "? right right"),
        ("The board is full.\nX wins!", "O wins!", "The board is full.", "right right right"),
        ("Player 1 wins", "Player 2 wins", "Draw", "right right right"),
        ("Player 2 wins", "Player 1 wins", "Draw", "? ? right"),
        ("X voitti!", "O voitti!", "Tasapeli.", "? ? ?"),
    ],
)
def test_between_two_people(x_wins, o_wins, draw, verdicts):
    assert judged(x_wins, o_wins, draw) == verdicts


def test_a_number_goes_by_what_the_game_has_said():
    said = "Player 2 will go first"
    assert judged("Player 2 wins", "Player 1 wins", "Draw", said) == "right right right"


def test_you_are_the_one_who_is_not_the_computer():
    assert judged("You win", "You lose", "Draw", computer="O") == "right right right"
    assert judged("You lose", "You win", "Draw", computer="O") == "wrong wrong right"
