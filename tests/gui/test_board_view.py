"""The board: where clicks land, and what it draws."""

import pytest
from user import X_WINS


def test_clicks_that_change_nothing(launch):
    user = launch(side="X", level="perfect")
    user.click_in(user.view, x=0, y=0)
    user.click(1)
    user.click(2)
    assert (user.cells, user.status) == ("X........", "Computer is thinking…")
    user.wait()
    user.play(1, 5)
    assert (user.cells, user.status) == ("X...O....", "Your turn.")


def test_an_animation_swallows_no_click(launch):
    user = launch()
    for square in X_WINS:
        user.click(square)
    assert user.status == "X wins!"


def test_the_preview_shows_only_where_a_click_would_count(launch):
    user = launch()
    user.menu("Animate")
    user.play(5)
    for square, faint in (1, [1]), (5, []):
        user.view.event_generate("<Motion>", **user.board.centre(square))
        assert user.board.faint() == faint


@pytest.mark.parametrize("extra, shape", [((400, 0), (3, 3, 3)), ((0, 0), (7, 19, 5))])
def test_clicks_land_at_any_size(launch, extra, shape):
    user = launch(shape=shape)
    user.menu("Animate")  # or the last mark would be read at whatever size it had grown to
    width, height = user.root.minsize()
    user.resize(width + extra[0], height + extra[1])
    board, view = user.board, user.view
    fitting = min(view.winfo_width() / board.columns, view.winfo_height() / board.rows)
    assert (board.rows, board.columns) == shape[:2]
    assert int(0.85 * fitting) <= board.cell <= fitting  # a square is a whole number of pixels
    user.play(1, len(user.cells))
    assert user.cells.replace(".", "") == user.cells[0] + user.cells[-1] == "XO"


def test_a_new_mark_grows_to_its_full_size(launch):
    user = launch()
    user.click(5)
    _, at_first = user.board.marks()[5]
    user.until(lambda: user.board.marks()[5][1] > at_first / 0.65)


def test_a_larger_board_can_be_read(launch):
    user = launch(shape=(4, 5, 3))
    assert user.board.edge_labels() == list("4321abcde") and user.sees("3 in a row wins")
    user.play(16, 1, 17, 5)
    user.type("F4")
    user.wait()
    assert user.sees("That wins the game.") and 18 in user.board.marked()
    assert not launch(rules="standard").board.edge_labels()


def test_the_board_follows_a_jump_in_size_at_once(launch, monkeypatch):
    monkeypatch.setattr("tictactoe.gui.widgets.board_view.SETTLE_MS", 10**6)
    user = launch()
    width, height, cell = user.root.winfo_width(), user.root.winfo_height(), user.board.cell
    for size in f"{width + 2}x{height}", f"{width * 8 // 5}x{height * 8 // 5}":
        user.root.geometry(size)
        user.root.update()
    user.until(lambda: user.root.winfo_width() == width * 8 // 5)
    assert user.board.cell > 1.3 * cell
