import json
from contextlib import suppress
from random import Random

import pytest
from oracle import POSITIONS, rows
from support import DATA, cells_of

from tictactoe.game import Board, History, Shape
from tictactoe.notation.drawing import draw, one_line
from tictactoe.notation.positions import read_position

TYPED = json.loads((DATA / "typed-positions.json").read_text(encoding="utf-8"))
OUR_WORDS = {
    "0 beside X may be an O or an empty square": "may be an O or an empty square",
    "both have a line": "both X and O have a line",
    "rows of different lengths": "rows have different lengths",
}


@pytest.mark.parametrize("case", TYPED, ids=lambda case: ascii(case["typed"]))
def test_positions_as_people_type_them(case):
    if "means" in case:
        assert cells_of(read_position(case["typed"])) == case["means"]
    else:
        with pytest.raises(ValueError, match=OUR_WORDS.get(case["refused"], case["refused"])):
            read_position(case["typed"])


@pytest.mark.parametrize(
    "text",
    [
        "X\tO\tX\r\n\tO\t\r\nX\t\t\r\n",
        "X;O;X\n;O;\nX;;",
        "sep=;\nX;O;X\n;O;\nX;;",
        "```text\nXOX\n.O.\nX..\n```",
        '"x","o","x","b","o","b","x","b","b"',
        "+---+---+---+\n| X | O | X |\n+---+---+---+\n|   | O |   |\n+---+---+---+\n| X |   |   |",
        " X │ O │ X\n───┼───┼───\n   │ O │  \n───┼───┼───\n X │   │  ",
        "X|O|X\n4|O|6\nX|8|9",
        "int[][] board = {{1, -1, 1}, {0, -1, 0}, {1, 0, 0}};",
        "array([[ 1, -1,  1],\n       [ 0, -1,  0],\n       [ 1,  0,  0]])",
        "[[X, O, X], [EMPTY, O, EMPTY], [X, EMPTY, EMPTY]]",
        "['XOX', '.O.', 'X..']",
        "XOX O X  ",
        "×○×/·○·/×··",
    ],
    ids=ascii,
)
def test_drawings_spreadsheets_and_code(text):
    assert cells_of(read_position(text)) == "XOX.O.X.."


@pytest.mark.parametrize(
    "text, size", [("X,O,X,\n,O,,\nX,,,", (3, 4)), ("X,O,X\n,O,\nX,,\n,,\n,,", (5, 3))]
)
def test_cells_that_may_be_a_spreadsheets_padding_need_the_size(text, size):
    with pytest.raises(ValueError, match="padding.*--board {}x{}".format(*size)):
        read_position(text)
    assert read_position(text, size).shape[:2] == size


def test_spaces_are_empty_squares_only_where_they_cannot_be_gaps():
    assert cells_of(read_position("X  \n O \n   ")) == "X...O...."
    with pytest.raises(ValueError, match="both X and O have a line"):
        read_position("X X X\nO O O\nX O X")


def test_any_position_survives_any_mix_of_spellings():
    rng = Random(5)
    for cells in rng.sample(POSITIONS, 1500):
        gap, blank = rng.choice(["", " ", ",", ", ", ";", "\t", "|", " | "]), rng.choice(".-_b")
        lines = (gap.join(cells[start : start + 3]) for start in (0, 3, 6))
        text = rng.choice(["/", "\n", "\r\n", gap]).join(lines).replace(".", blank)
        text = rng.choice(["", "\ufeff"]) + rng.choice([str.lower, str.upper])(text)
        position = read_position(text + rng.choice(["", "\n", "\r\n\r\n"]))
        assert cells_of(position) == cells, text
        assert read_position(draw(position)) == read_position(str(rows(cells))) == position


def test_a_large_board_reads_back_as_it_is_drawn():
    position = History.of(Board(Shape(9, 12, 5)), [1, 108, 50]).board
    assert read_position(draw(position)) == read_position(one_line(position)) == position
    assert read_position(cells_of(position), (9, 12)) == position


def test_noise_gives_a_position_or_a_value_error():
    rng, accepted = Random(6), 0
    for _ in range(5000):
        text = list("XOX/.O./X..")
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.randint(0, 2)] = rng.choice("XO.01-|,/\n\t []('²\0")
        with suppress(ValueError):
            assert read_position("".join(text)).shape.rows >= 3
            accepted += 1
    assert 0 < accepted < 5000


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "0 squares"),
        ("XOZ......", "square 3 holds"),
        ("[[1, 0, 0], [0, 0, 0]", "do not match"),
        ("[" * 5000, "nested too deeply"),
        ("." * 30_000, "too long"),
        ("." * 1_000_001, "1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_position(text)
