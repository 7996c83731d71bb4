"""The contract that every game keeps. Gravity, the manual's example, is registered as it says."""

from random import Random

import pytest
from support import analysed, cells_of, stop_after
from user import continuing

from tictactoe import Computer
from tictactoe.coach.review import review
from tictactoe.coach.words import Voice
from tictactoe.docs.examples.gravity import GRAVITY
from tictactoe.game import History, IllegalMove
from tictactoe.gui.look.palettes import PALETTES
from tictactoe.notation.games import SavedGame, read_game, write_game
from tictactoe.variants import VARIANTS, offered_games, variant_of

GAMES = [*map(variant_of, offered_games()), GRAVITY]


@pytest.fixture(autouse=True)
def with_gravity(monkeypatch):
    assert GRAVITY not in VARIANTS
    monkeypatch.setattr("tictactoe.variants.VARIANTS", [*VARIANTS, GRAVITY])


@pytest.fixture(params=GAMES, ids=lambda game: ascii(game.shown_title))
def game(request):
    return request.param


def played(start, levels, seed=1, looks=10):
    history, rng = History.of(start), Random(seed)
    while not history.board.outcome():
        side = len(history.moves) % 2
        computer = Computer(side, levels[side], rng=rng, seconds=1000)
        history = history.play(computer.play(history.board, should_stop=stop_after(looks)))
    return history


def test_play_and_wins_obey_legal_moves(game):
    for board in played(game.start, ["random"] * 2).boards[:-1][-25:]:
        legal, winning = board.legal_moves(), []
        for square in board.shape.squares:
            if square not in legal:
                with pytest.raises(IllegalMove):
                    board.play(square)
            elif board.play(square).outcome() == board.to_move:
                winning.append(square)
        assert board.wins(board.to_move) == winning
        assert {*board.wins("X"), *board.wins("O")} <= set(legal)


def test_every_level_finishes_a_game_and_all_but_the_beginner_take_a_win(game):
    for level in game.levels.keys() - {"random"}:
        history = played(game.start, [level, "random"])
        for board, square in zip(history.boards[::2], history.moves[::2]):
            assert square in (board.wins("X") or board.legal_moves()), level


def test_a_game_is_analysed_reviewed_and_saved(game):
    history = played(game.start, ["easy", "medium"])
    assert analysed(history.boards[-2], 30).best[0] in history.boards[-2].legal_moves()
    notes = review(history, 1000, stop_after(100))
    assert tuple(note.move.square for note in notes) == history.moves
    assert all(Voice(str).comment(note).count(".") > 1 for note in notes)
    saved = SavedGame(history.until(3), "X", "easy", history.moves[3:])
    assert read_game(write_game(saved)) == saved


def test_a_game_in_the_window(game, launch):
    def choose(user):
        user.select(game.shown_title)
        user.select("Easy")
        assert user.sees(game.shown_rule)
        user.press("Play X")

    user, square = launch(choose, seconds=0.02), game.start.legal_moves()[0]
    user.menu("Animate")
    user.play(square)
    position = user.cells
    assert position == cells_of(game.start.play(square).play(position.index("O") + 1))
    user.press("Hint")
    user.wait()
    assert user.board.framed(PALETTES["light"].win)
    user.press("Undo")
    assert user.cells == cells_of(game.start)
    user.menu("Redo")
    user.menu("Review")
    user.wait()
    assert user.button("Try from here").instate(["!disabled"])
    assert launch(continuing).cells == position


def test_a_game_in_the_console(game, run):
    rows, columns, k = game.start.shape
    size = ["--board", f"{rows}x{columns}", "--k", k] if game.is_sizable else []
    typed = f"x\n{game.start.legal_moves()[0]}\nhint\nundo\n".encode()
    status, said, _ = run("console", "--rules", game.name, *size, "--seconds", 0.02, typed=typed)
    assert (status, said.count("Computer Plays"), said.count("Hint: ")) == (0, 1, 1)


def test_a_click_that_gravity_refuses_says_so(launch):
    user = launch(rules="gravity")
    user.play(1)
    assert "X" not in user.cells and user.sees("You cannot play there now.")


@pytest.mark.parametrize("level", ["medium", "perfect"])
def test_the_general_search_beats_the_beginner_at_gravity(level):
    games = [played(GRAVITY.start, [level, "random"], seed, looks=150) for seed in range(4)]
    assert [history.board.outcome() for history in games] == ["X"] * 4
