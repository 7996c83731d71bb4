import tkinter as tk
from tkinter import ttk

from canvas import Canvas
from user import continuing

from tictactoe.gui.look.palettes import PALETTES

COLOURS = PALETTES["light"]


def test_the_board_to_play_in_is_lit_and_pointing_shows_where_a_move_leads(launch):
    user = launch(rules="ultimate")
    assert user.sees("names the next board")
    user.play(7)
    small_boards = Canvas(user.view, zoom=3)
    assert small_boards.framed(COLOURS.o) == [1] and user.sees("Play in the top left board.")
    user.view.event_generate("<Motion>", **user.board.centre(21))
    assert Canvas(user.view, zoom=3).framed(COLOURS.x) == [9]


def test_a_refused_click_says_why(launch):
    user = launch(rules="ultimate")
    user.play(41, 81)
    assert user.cells.count(".") == 80 and user.sees("sends you to the centre board")


def test_digits_pick_a_board_and_a_square_and_a_won_board_gets_a_large_mark(launch):
    user = launch(rules="ultimate")
    user.menu("Animate")
    user.type(*(f"Key-{digit}" for digit in "515253"))
    assert user.cells.count("X") == 3  # for as long as the move that won it is the last
    user.type("Key-1")
    assert "X" not in user.cells and user.cells.count("O") == 3
    assert Canvas(user.view, zoom=3).cells() == "....X...."
    assert launch(continuing).cells == user.cells


def test_a_picture_shows_the_last_square_and_the_board_that_it_names(launch):
    def pictures():
        """Where the small mark and the lit board are."""
        (legend,) = (canvas for canvas in user.showing(tk.Canvas) if canvas is not user.view)
        images = [item for item in legend.find_all() if legend.type(item) == "image"]
        return [legend.coords(item) for item in images]

    user = launch(rules="ultimate")
    user.play(41)
    centres = pictures()
    user.play(33)  # the top right square of the centre board
    assert len(centres) == 2
    assert all(x > x0 and y < y0 for (x0, y0), (x, y) in zip(centres, pictures()))


def test_the_cursor_starts_in_the_lit_board_and_follows_it(launch):
    user = launch(rules="ultimate")
    user.play(31)
    user.type("Return")
    assert user.board.words() == {11: ["b8"]}
    user.type("Right", "Return")
    assert user.board.words() == {44: ["h5"]}


def test_after_a_few_moves_the_picture_gives_its_room_to_the_list(launch):
    user = launch(rules="ultimate")
    (moves,) = user.showing(ttk.Treeview)
    height = moves.winfo_height()
    user.play(41, 31, 11, 32, 14, 40)
    assert user.showing(tk.Canvas) == [user.view] and moves.winfo_height() > height
