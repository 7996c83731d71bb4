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
    assert [square for square in range(1, 82) if user.cells[square - 1] == "X"] == [31, 32, 33]
    assert Canvas(user.view, zoom=3).cells() == "....X...."
    assert launch(continuing).cells == user.cells
