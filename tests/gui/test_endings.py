"""How the end of a game is shown."""

from tkinter import ttk

import pytest
from oracle import RULES
from user import DRAW, X_WINS


def test_the_end_shows_the_line_and_a_rematch_clear_of_the_board(launch):
    user = launch()
    user.menu("Animate")
    user.play(*X_WINS, 9)
    assert (user.cells, user.status, user.score) == ("XXXOO....", "X wins!", [1, 0, 0])
    assert (user.board.strokes(), user.board.faint()) == ([(1, 3)], [4, 5])
    assert user.board.marked() == {1, 2, 3}
    bottom = user.view.winfo_rooty() + user.view.winfo_height()
    assert user.button("Play again").winfo_rooty() >= bottom
    user.press("Play again")
    assert (user.cells, user.board.strokes()) == (RULES.empty, [])


def test_a_full_board_is_a_draw(launch):
    user = launch()
    user.play(1, 2, 3, 6, 5, 7, 8, 9, 4)
    assert (user.status, user.score) == ("It's a draw.", [0, 1, 0])


@pytest.mark.parametrize("animated", [True, False])
def test_a_win_is_celebrated_briefly_unless_animation_is_off(launch, monkeypatch, animated):
    monkeypatch.setattr("tictactoe.gui.widgets.confetti.FRAME_MS", 1)
    user = launch()
    if not animated:
        user.menu("Animate")
    for square in X_WINS:
        user.click(square)
    assert bool(user.board.confetti()) == animated
    user.until(lambda: not user.board.confetti())


@pytest.mark.parametrize("moves, line", [((3, 1, 5, 2, 7), (3, 7)), ((2, 1, 5, 3, 8), (2, 8))])
def test_the_stroke_runs_through_the_line(launch, moves, line):
    user = launch()
    user.menu("Animate")
    user.play(*moves)
    assert user.board.strokes() == [line]


def test_an_ending_is_larger_and_has_the_winners_mark_or_both(launch):
    def bar():
        labels = user.showing(ttk.Label)
        (status,) = (label for label in labels if label["text"] == user.status)
        marks = [label for label in labels if label.master is status.master and label["image"]]
        return status.winfo_reqheight(), len(marks)

    user = launch()
    height, marks = bar()
    user.play(*X_WINS)
    assert (marks, bar()[1]) == (0, 1) and bar()[0] > height
    user.press("Play again")
    user.play(*DRAW)
    assert bar()[1] == 2


def test_it_says_when_nobody_can_win_any_more(launch):
    user = launch(shape=(4, 4, 4))
    user.play(1, 2, 7, 8, 12, 11, 14)
    assert not user.sees("Nobody can win")
    user.play(13)
    assert user.sees("Nobody can win any more.")


def test_a_draw_against_unbeatable_is_praised(launch):
    user = launch(side="X", level="perfect")
    while cells := RULES.moves(user.cells) and user.cells:
        user.play(max(RULES.moves(cells), key=lambda square: RULES.move_value(cells, square)[0]))
    assert user.status == "It's a draw." and user.sees("Well played!")


def test_a_loss_offers_its_reason_and_a_second_ending_says_that_it_does_not_count(launch):
    user = launch(side="X", level="classic")
    user.play(5, 1, 2)
    user.press("Why?")
    user.wait()
    assert user.sees("This move lost the game")
    user.press("Back to my game")
    user.press("Undo")
    user.play(4)
    assert user.sees("This ending does not change the score.") and user.score == [0, 0, 1]


def test_a_match_has_a_winner_and_an_undo_takes_the_point_back(launch):
    o_wins, user = (1, 4, 2, 5, 9, 6), launch()
    user.menu("First to 3")
    for moves in X_WINS, X_WINS, DRAW, o_wins:  # the players take turns to be X
        user.play(*moves)
        user.press("Play again")
    assert user.sees("●●○") and user.sees("●○○")
    user.play(*X_WINS)
    assert user.status == "Player 1 wins the match, 3–1!"
    user.press("Undo")
    user.play(9, 6)
    assert user.status == "O wins!" and user.texts().count(" ●●○ ") == 2
    user.press("Play again")
    user.play(*X_WINS)
    assert user.status == "Player 2 wins the match, 3–2!"
    user.press("New match")
    assert user.texts().count(" ○○○ ") == 2
    user.menu("No match")
    assert user.score == [2, 1, 3]
