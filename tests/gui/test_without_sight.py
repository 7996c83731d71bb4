"""The terminal shares the window's games, and can be played by its words alone."""

import re

import pytest
from listener import Listener
from oracle import RULES

from tictactoe.storage.progress import passed_lessons
from tictactoe.storage.store import Store

pytestmark = pytest.mark.posix


def best(cells):
    return max(
        RULES.moves(cells),
        key=lambda square: (
            RULES.move_value(cells, square)[0],
            -RULES.move_value(cells, square)[1],
        ),
    )


def test_one_can_finish_the_course_solve_a_puzzle_and_continue_the_windows_game(launch):
    window = launch(side="X", level="classic")
    window.play(5)
    window.close()
    user = Listener("--words")
    user.type("learn")
    while "You have finished the course!" not in user.heard:
        if "(1 to 9" in user.heard:
            user.type(re.search(r"Hint: [a-z ]+\((\d)\)", user.type("hint"))[1])
        else:
            user.type("next")
    assert len(passed_lessons(Store())) == 15

    assert "Win in 2 moves." in user.type("puzzles", "length 2")
    assert "Computer Plays" in user.type(best(user.cells())) and "row" not in user.heard
    assert "Solved!" in user.type(best(user.cells()))

    assert "Tic-tac-toe against Classic. You are X." in user.type("back", "continue")
    assert user.cells() == "..O.X...."
    while "Play again?" not in user.heard:
        user.type(best(user.cells()))
    assert "You 0, Computer 0, drawn 1." in user.heard and "|" not in user.all
    user.quit("n")
    assert launch(side="X", level="classic").score == [0, 1, 0]
