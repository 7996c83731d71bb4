import json
from contextlib import suppress
from random import Random

import pytest
from oracle import POSITIONS, rows
from support import DATA, cells_of

from tictactoe.game import Board, History, Shape
from tictactoe.notation.positions import read_position
from tictactoe.validation import BadInput
from tictactoe.variants import draw
from tictactoe.variants.drawing import one_line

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
        with pytest.raises(BadInput, match=OUR_WORDS.get(case["refused"], case["refused"])):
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
        "| X || O || X |\n|   || O ||   |\n| X ||   ||   |",
        '["X","O","X",3,"O",5,"X",7,8]',
        "❌⭕❌\n⬜⭕⬜\n❌⬜⬜",
        ":x: :o: :x:\n:four: :o: :six:\n:x: :eight: :nine:",
        "[[ 1. -1.  1.]\n [ 0. -1.  0.]\n [ 1.  0.  0.]]",
        "array([['X', 'O', 'X'], ['', 'O', ''], ['X', '', '']], dtype='<U1')",
        "[['X' 'O' 'X']\n [' ' 'O' ' ']\n ['X' '' '']]",
        "[[X, O, X], [ , O,  ], [X,  ,  ]]",
        "{1: 'X', 2: 'O', 3: 'X', 4: ' ', 5: 'O', 6: ' ', 7: 'X', 8: ' ', 9: ' '}",
        "[[1,2,1],[0,2,0],[1,0,0]]",
        "  0 1 2\n0 X O X\n1 _ O _\n2 X _ _",
        "My game\nX,O,X\n,O,\nX,,",
        "---------\n| X O X |\n|   O   |\n| X     |\n---------",
        "X|O|X\n-|-|-\n |O| \n-|-|-\nX| | ",
        "#####\n#XOX#\n#.O.#\n#X..#\n#####",
        "| X | | O | | X |\n|   | | O | |   |\n| X | |   | |   |",
        "1 | X | O | X\n2 |   | O |  \n3 | X |   |  ",
        "| | | |\n|:-:|:-:|:-:|\n|X|O|X|\n| |O| |\n|X| | |",
        "Board (move 5):\nXOX\n.O.\nX..",
        "Board: XOX/.O./X..",
        "|   |   |   |\n|---|---|---|\n| X | O | X |\n|   | O |   |\n| X |   |   |",
        "[X][O][X]\n[ ][O][ ]\n[X][ ][ ]",
        "_X_|_O_|_X_\n___|_O_|___\n X |   |   ",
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
    with pytest.raises(BadInput, match="padding.*--board {}x{}".format(*size)):
        read_position(text)
    assert read_position(text, size).shape[:2] == size


def test_spaces_are_empty_squares_only_where_they_cannot_be_gaps():
    assert cells_of(read_position("X  \n O \n   ")) == "X...O...."
    with pytest.raises(BadInput, match="both X and O have a line"):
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
    assert read_position(draw(position, numbers=True)) == position
    assert read_position(draw(position)) == read_position(one_line(position)) == position
    assert read_position(cells_of(position), (9, 12)) == position


def test_noise_gives_a_position_or_is_refused():
    rng, accepted = Random(6), 0
    for _ in range(5000):
        text = list("XOX/.O./X..")
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.randint(0, 2)] = rng.choice("XO.01-|,/\n\t []('²\0")
        with suppress(BadInput):
            assert read_position("".join(text)).shape.rows >= 3
            accepted += 1
    assert 0 < accepted < 5000


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "0 squares"),
        ("O.X/.X./OO.", "O has more marks: if O moved first, say --first o"),
        ("1 2 3\nX O X\nO X O\nO X X", "could be XOX/OXO/OXX or .../XOX/OXO/OXX"),
        ("Report,,\n,,\nX,O,X\n,O,\nX,,", "could be .../XOX/.O./X.. or XOX/.O./X.."),
        ("1 . .\n. 0 .\n. . .", "may be an O"),
        ("X..\n...\n...\n\nX..\n.O.\nO..", "more than one board"),
        ("XOZ......", "square 3 holds"),
        ("[[1, 0, 0], [0, 0, 0]", "do not match"),
        ("[" * 5000, "nested too deeply"),
        ("." * 30_000, "too long"),
        ("." * 1_000_001, "1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_position(text)


def pasted(rng, cells, width):
    """The position in a random mix of the styles that programs print."""
    marks = rng.choice(["XO", "xo", "❌⭕", (":x:", ":o:"), ("1", "-1"), "12", ("1.", "-1.")])
    is_numeric = marks[0].startswith("1")
    blank = "0" if is_numeric else rng.choice([" ", ".", "-", "_", "⬜", "from 0", "from 1"])
    shown = [
        marks["XO".index(cell)]
        if cell != "."
        else str(n + int(blank[-1]))
        if "from" in blank
        else blank
        for n, cell in enumerate(cells)
    ]
    grid = [shown[start : start + width] for start in range(0, len(shown), width)]
    if rng.random() < 0.2:
        return str(grid) if rng.random() < 0.5 else str(grid).replace("'", "")
    gap = rng.choice([" | ", "|", " || ", " │ ", ",", "\t"] + [" "] * (blank != " "))
    left, right = rng.choice([("", ""), ("| ", " |")]) if gap.strip() in "||│" else ("", "")
    if gap in " \t" and rng.random() < 0.8:
        left = right = ""
    lines = [left + gap.join(row) + right for row in grid]
    header = []
    if rng.random() < 0.3 and gap not in ",\t":
        down, across = (rng.choice(["012345", "123456", "ABCDEF"]) for _ in range(2))
        lines = [f"{label} {line}" for label, line in zip(down, lines)]
        header = ["   " + "   ".join(across[:width])]
    rule = rng.choice(["", "-" * 11, "---+---+---", "=" * 9, "───┼───┼───"]) if gap != "," else ""
    if rule and gap == " | " and rng.random() < 0.5:
        spacer = left + gap.join(" " * width) + right
        lines = [f"{spacer}\n{line}\n{spacer}" for line in lines]
    body = f"\n{rule}\n".join(lines) if rule else "\n".join(lines)
    border = [rule] if rule and rng.random() < 0.5 else []
    title = rng.choice([[], [], ["Current board:"], ["X to move"]])
    return "\n".join([*title, *header, *border, body, *border])


@pytest.mark.parametrize("size", [(3, 3), (3, 4), (4, 4), (5, 3)])
def test_whatever_its_style_a_position_is_read_right_or_refused(size):
    rng, read = Random(str(size)), 0
    for _ in range(1500):
        position = Board(Shape.of(*size))
        for _ in range(rng.randrange(size[0] * size[1])):
            if not position.outcome():
                position = position.play(rng.choice(position.legal_moves()))
        text = pasted(rng, cells_of(position), size[1])
        try:
            found = read_position(text)
        except BadInput:
            continue
        assert found == position, f"\n{text}"
        read += 1
    assert read > 1200


@pytest.mark.parametrize(
    "typed",
    [
        " X !   !\n---+---+---\n   ! O !\n---+---+---\n   !   !",
        "r/c | 0 | 1 | 2\n 0  | X |   |  \n 1  |   | O |\n 2  |   |   |  ",
        "|R\\C| 0 | 1 | 2 |\n| 0 | X |   |   |\n| 1 |   | O |   |\n| 2 |   |   |   |",
    ],
)
def test_other_bars_and_a_label_in_the_corner(typed):
    assert read_position(typed) == read_position("X...O....")


def test_a_mark_that_was_not_saved_as_utf_8_is_refused_and_a_title_is_not():
    assert read_position("Zo\ufffd's game\nX..\n...\n...") == read_position("X........")
    with pytest.raises(ValueError, match="save it as UTF-8"):
        read_position("\ufffd..\n...\n...")
