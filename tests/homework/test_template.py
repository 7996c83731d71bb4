import pytest

from tictactoe.homework.console.learn.template import templates_in

SPACER, RULE = "   |   |   \n", "-----------\n"


@pytest.mark.parametrize(
    "drawing, empty",
    [
        ("{}|{}|{}\n" * 3, " "),
        (RULE.join(3 * [SPACER + " {} | {} | {} \n" + SPACER]), " "),
        (
            "    1   2   3\n"
            + "   ---+---+---\n".join(f"{row}   {{}} | {{}} | {{}}\n" for row in "ABC"),
            " ",
        ),
        ("| {} || {} || {} |\n" * 3, " "),
        ("---------\n" + "| {} {} {} |\n" * 3 + "---------\n", " "),
        ("['{}', '{}', '{}']\n" * 3, " "),
        ("┌─┬─┬─┐\n" + "├─┼─┼─┤\n".join(3 * ["│\x1b[31m{}\x1b[0m│{}│{}│\n"]), " "),
        ("_{}_|_{}_|_{}_\n" * 3 + " a   b   c\n", "_"),
        ("{}{}{}\n" * 3, "-"),
        ("{} {} {}\n" * 3, "None"),
        ("{}|{}|{}\n" * 3, ""),
    ],
    ids=ascii,
)
def test_nine_first_moves_teach_how_to_read_any_board(drawing, empty):
    def screen(cells):
        board = drawing.format(*(empty if cell == "." else cell for cell in cells))
        return f"X has moved.\n{board}Your move, O (1-9): "

    first_moves = [screen("." * square + "X" + "." * (8 - square)) for square in range(9)]
    template, mark = next(templates_in(first_moves))
    grids = template.grids(screen("X........") + "\n" + screen("XOX.O.X.."), ("x", "o"))
    read = [
        "".join("X" if "x" in cell else "O" if "o" in cell else "." for cell in grid)
        for grid in grids
    ]
    assert (mark, read) == ("x", ["X........", "XOX.O.X.."])
