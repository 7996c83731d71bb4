from itertools import product
from random import Random

import pytest
from support import DATA

from tictactoe import new_board
from tictactoe.game import Board, History, Shape
from tictactoe.notation.games import SavedGame, read_game, write_game
from tictactoe.notation.text import decode
from tictactoe.validation import BadInput

RECORD = SavedGame(History.of(Board(), [5, 1, 2]), "O", "bot café.py", (8,), "abc")
SAVED = write_game(RECORD)


@pytest.mark.parametrize(
    "text",
    ["5 1 2", "512", "X5, O1, X2", "x5 o1 x2", "[5, 1, 2]", "5-1-2", "5 -> 1 -> 2", "5\r\n1\r\n2"]
    + [
        "1. X5 O1 2. X2",
        "1) 5, 2) 1, 3) 2",
        "X: 5\nO: 1\nX: 2",
        "\ufeff5;1;2",
        "# my game\n5\t1\t2",
    ],
    ids=ascii,
)
def test_moves_as_people_type_them(text):
    assert read_game(text).history.moves == (5, 1, 2)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_saved_game_survives_an_editor(encoding, newline):
    assert read_game(decode(SAVED.replace("\n", newline).encode(encoding))) == RECORD


def test_a_character_that_is_lost_counts_only_outside_a_comment():
    game = "Tic-tac-toe game, format 2\n# Zoë's\nBoard: 3x3\nMoves: X5\n"
    assert read_game(decode(game.encode("cp1252"))).history.moves == (5,)
    with pytest.raises(ValueError, match="save it as UTF-8"):
        read_game(decode(f"{game}Player 1: Zoë".encode("cp1252")))


def test_any_game_reads_back_as_it_was_written():
    rng = Random(7)
    for _ in range(200):
        game = History.of(Board(Shape.of(rng.randint(3, 8), rng.randint(3, 8), 3)))
        while not game.board.outcome() and rng.random() < 0.95:
            game = game.play(rng.choice(game.board.legal_moves()))
        played = rng.randint(0, len(game.moves))
        record = SavedGame(game.until(played), rng.choice(["X", None]), "easy", game.moves[played:])
        assert read_game(write_game(record)) == record


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "empty"),
        ("5 5", "move 2: square 5 is taken"),
        ("5 0", "move 2: squares run from 1 to 9"),
        ("5 -1", "not -1"),
        ("5 ²", "move 2, '²', is not a square"),
        ("O5", "it is X's turn"),
        ("1 4 2 5 3 6", "move 6: the game is over"),
        ("[[[5]]]", "nested too deeply"),
        ("5 " * 20_000, "too long for a game"),
        (SAVED.replace("format 2", "format 3"), "newer version"),
        (SAVED.partition("Moves")[0], "no Moves line"),
        (SAVED + "Board: 4x4", "repeated"),
        (SAVED.replace("You: O", "You: Z"), "X, O or both"),
        (SAVED.replace("Board: 3x3", "Rules: chess"), "no rules 'chess'"),
        (SAVED.replace("3x3", "4x4\nRules: misere"), "board of its own"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_bad_game_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_game(text)


@pytest.mark.parametrize("size, cause", [(1, "not a text file"), (200_000, "1 MB")])
def test_other_files_are_refused(size, cause):
    with pytest.raises(BadInput, match=cause):
        decode(b"\x89PNG\0\0" * size)


def test_every_game_is_written_in_format_2():
    game = SavedGame(History.of(new_board("vanishing"), [1, 2, 3, 4, 6, 5, 8]), "X", "easy", (1,))
    text = write_game(game)
    assert text.startswith("Tic-tac-toe game, format 2\nRules: vanishing\n")
    assert read_game(text) == game
    format_1 = (DATA / "format-1/autosave.txt").read_text()
    assert write_game(read_game(format_1)) == format_1.replace("format 1", "format 2")


@pytest.mark.parametrize(
    "text, size, moves",
    [
        ("(0,1) (0,0) (1,0) (1,1)", None, (2, 1, 4, 5)),
        ("[(3, 3), (1, 2)]", None, (9, 2)),
        ("1. X(1,1) 2. O(0,2)", None, (5, 3)),
        ("2,2 1,1 3,1", None, (5, 1, 7)),
        ("(5,1) (2,8)", None, (5, 1, 2, 8)),
        ("5. 1. 2.", None, (5, 1, 2)),
        ("5. O1", None, (5, 1)),
        ("[1, 2]", None, (1, 2)),
        ("b2 a1", None, (5, 7)),
        ("h8h7i7g9", (15, 15), (113, 128, 129, 97)),
        ("1. H8 O5 2. a15", (15, 15), (113, 165, 1)),
        ("X8 O5", (15, 15), (8, 5)),
        ("X: h8, O: a1", (15, 15), (113, 211)),
    ],
)
def test_coordinates_and_pairs(text, size, moves):
    assert read_game(text, size).history.moves == moves


@pytest.mark.parametrize(
    "text, size, cause",
    [
        ("(2,1) (3,4) (5,6)", (9, 9), "6 moves.*3 .* pairs counted from 0.*counted from 1"),
        ("(1,1) (2,2)", None, 'from 0, "5 9".*from 1, "1 5"'),
        ("(0,0) (0,0)", None, "square 1 is taken"),
        ("h8 q1", (15, 15), "from a1 to o15, not q1"),
        ("1 h8 i9\n2 h9 h7", (15, 15), "mixes numbers with names"),
        ("8, 9\n7, 10", (15, 15), "could be"),
        ("O5 X1", None, "say --first o"),
    ],
)
def test_what_could_mean_two_games_or_none_is_refused(text, size, cause):
    with pytest.raises(BadInput, match=cause):
        read_game(text, size)


def test_names_come_back_letter_for_letter():
    history = History.of(Board(), [5])
    people = SavedGame(history, names=("Ольга–Х", "Ｍихаил ⭕"))
    for game in people, SavedGame(history, "X", "bot ход.py"):
        assert read_game(write_game(game)) == game


# The lines that release 1.0 knows. It refuses a game with any other, or with a format above 1.
BOARDS = [
    (Board(), (5, 1, 9)),
    (Board(Shape(4, 5, 4)), (8, 13, 20)),
    (Board(Shape(9, 9, 3)), (41, 31, 11)),  # Ultimate's shape
    (Board(Shape(19, 19, 5)), (181, 1, 361)),
    (new_board("misere"), (5, 1, 9)),
    (new_board("vanishing"), (5, 1, 9)),
    (new_board("ultimate"), (41, 31, 11)),
]
PLAYERS = [
    {"side": "X", "opponent": "easy"},
    {"side": "O", "opponent": "perfect"},
    {"side": "X", "opponent": "bot café.py"},
    *(
        {"names": names, "is_swapped": is_swapped}
        for names in [("", ""), ("Zoë", ""), ("", "Яна"), ("Zoë", "Яна")]
        for is_swapped in (False, True)
    ),
]


def test_every_kind_of_game_is_written_whole():
    for (start, moves), players, played, length, game_id in product(
        BOARDS, PLAYERS, (0, 1, 3), (1, 3), ("", "abc")
    ):
        history, undone = History.of(start, moves[:played]), moves[played:length]
        game = SavedGame(history, undone=undone, id=game_id, **players)
        assert read_game(write_game(game)) == game


def test_the_game_that_release_1_1_saved_is_written_as_it_wrote_it():
    text = (DATA / "release-1.1/game.txt").read_text(encoding="utf-8")
    assert write_game(read_game(text)) == text


@pytest.mark.parametrize(
    "text, options, moves",
    [
        ('[Event "Club"]\n[Result "1-0"]\n\n1. a1 a2 2. b1 b2 3. c1# 1-0', {}, (7, 4, 8, 5, 9)),
        ('[Event "Club"] [Date "2026.03.02"] 1. b2! a3?? *', {}, (5, 1)),
        ("1. 5 1 2. 9 1/2-1/2", {}, (5, 1, 9)),
        ("1. e5 d6 2. b8 e4 0-1", {"rules": "ultimate"}, (41, 31, 11, 50)),
        ("h8_i9_g7", {"size": (15, 15)}, (113, 99, 127)),
    ],
)
def test_a_record_may_have_tags_signs_and_a_result(text, options, moves):
    assert read_game(text, **options).history.moves == moves


@pytest.mark.parametrize(
    "text, options, cause",
    [
        ("E5 E1 A9 I5", {"rules": "ultimate"}, "a column's letter and a row's number, a1 to i9"),
        ('[Event "Club"] 1. a1 a1 1-0', {}, "move 2: square 7 is taken"),
        ("1-2 0-1", {}, "squares run from 1 to 9, not 0"),
        ("1\n" * 490_000, {}, "over 5,000 lines"),
        ("1 " * 490_000, {}, "too long for a game"),
    ],
    ids=["other names", "tagged", "no result", "many lines", "one long line"],
)
def test_the_refusal_of_a_record_names_the_true_cause(text, options, cause):
    with pytest.raises(ValueError, match=cause):
        read_game(text, **options)


def test_numbered_pairs_are_pairs():
    assert read_game("1: 0, 0\n2: 1, 1").history.moves == (1, 5)


def test_points_of_the_compass_are_refused_by_name():
    with pytest.raises(ValueError, match="points of the compass are not read"):
        read_game("1 X C/NE\n2 O NE/S\n3 X S/W", rules="ultimate")
