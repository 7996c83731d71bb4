import pytest

from tictactoe.notation.grids import grids_in, layouts_for

SPACER, RULE = "   |   |   \n", "-----------\n"


@pytest.mark.parametrize(
    "drawing",
    [
        "X|O|X\n |O| \nX| | ",
        RULE.join(f"{SPACER} {row} \n{SPACER}" for row in ("X | O | X", "  | O |  ", "X |   |  ")),
        "    1   2   3\nA   X | O | X\n   ---+---+---\nB     | O |  \nC   X |   |  ",
        "| X || O || X |\n|   || O ||   |\n| X ||   ||   |",
        "---------\n| X O X |\n|   O   |\n| X     |\n---------",
        "['X', 'O', 'X']\n[' ', 'O', ' ']\n['X', ' ', ' ']",
        "[X][O][X]\n[ ][O][ ]\n[X][ ][ ]",
        "┌─┬─┬─┐\n│\x1b[31mX\x1b[0m│O│X│\n├─┼─┼─┤\n│ │O│ │\n├─┼─┼─┤\n│X│ │ │\n└─┴─┴─┘",
        "_X_|_O_|_X_\n___|_O_|___\n X |   |   ",
        "XOX\n-O-\nX--",
    ],
    ids=ascii,
)
def test_some_layout_reads_each_drawing_among_other_text(drawing):
    text = f"The computer has moved.\n{drawing}\nYour move (1-9): "
    readings = {
        "".join("X" if "x" in cell else "O" if "o" in cell else "." for cell in grid)
        for layout in layouts_for(text)
        for grid in grids_in(text, layout)
    }
    assert "XOX.O.X.." in readings


def test_boards_that_follow_one_another_are_told_apart():
    text = "X| | \n | | \n | | \n\nX| | \n |O| \n | | \n"
    assert [grid[4] for grid in grids_in(text, layouts_for(text)[0])] == ["", "o"]
