from random import Random

import pytest
from support import DATA

from tictactoe import new_board
from tictactoe.game import Board, History, Shape
from tictactoe.notation.games import SavedGame, read_game, write_game
from tictactoe.notation.text import decode

RECORD = SavedGame(History.of(Board(), [5, 1, 2]), "O", "bot café.py", (8,), "abc")
SAVED = write_game(RECORD)


@pytest.mark.parametrize(
    "text",
    ["5 1 2", "512", "X5, O1, X2", "x5 o1 x2", "[5, 1, 2]", "5-1-2", "5 -> 1 -> 2", "5\r\n1\r\n2"]
    + ["1. X5 O1 2. X2", "X: 5\nO: 1\nX: 2", "\ufeff5;1;2", "# my game\n5\t1\t2"],
    ids=ascii,
)
def test_moves_as_people_type_them(text):
    assert read_game(text).history.moves == (5, 1, 2)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_saved_game_survives_an_editor(encoding, newline):
    assert read_game(decode(SAVED.replace("\n", newline).encode(encoding))) == RECORD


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
        ("5 " * 20_000, "more moves"),
        (SAVED.replace("format 1", "format 3"), "newer version"),
        (SAVED.partition("Moves")[0], "no Moves line"),
        (SAVED + "Board: 4x4", "repeated"),
        (SAVED.replace("You: O", "You: Z"), "X, O or both"),
        (SAVED.replace("Board: 3x3", "Rules: chess"), "no rules 'chess'"),
        (SAVED.replace("3x3", "4x4\nRules: misere"), "board of its own"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_bad_game_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_game(text)


@pytest.mark.parametrize("size, cause", [(1, "not a text file"), (200_000, "1 MB")])
def test_other_files_are_refused(size, cause):
    with pytest.raises(ValueError, match=cause):
        decode(b"\x89PNG\0\0" * size)


def test_only_a_game_that_needs_it_is_written_in_format_2():
    game = SavedGame(History.of(new_board("vanishing"), [1, 2, 3, 4, 6, 5, 8]), "X", "easy", (1,))
    text = write_game(game)
    assert text.startswith("Tic-tac-toe game, format 2\nRules: vanishing\n")
    assert read_game(text) == game
    format_1 = (DATA / "format-1/autosave.txt").read_text()
    assert write_game(read_game(format_1)) == format_1
