"""Rules of the user's own, which are registered nowhere."""

from random import Random

import pytest
from oracle import rows
from support import stop_after

from tictactoe import Board, Computer
from tictactoe.game import History, IllegalMove, Shape, other

LEVELS = "random", "easy", "medium", "hard", "perfect"


class NoCentreOpening(Board):
    rules = "no-centre-opening"

    def legal_moves(self):
        return [square for square in super().legal_moves() if self.x or square != 5]


class LineLoses(Board):
    def outcome(self):
        return {"X": "O", "O": "X"}.get(super().outcome(), super().outcome())


class CornersWin(Board):
    def winning_lines(self):
        return [frozenset({1, 4, 13, 16})]


class MustBlock(Board):
    """Its `legal_moves` tries moves out, with `with_mark` as the manual says."""

    def legal_moves(self):
        moves = super().legal_moves()
        rival = other(self.to_move)
        return [s for s in moves if self.with_mark(rival, s).outcome() == rival] or moves


def move(level, board, looks=40):
    computer = Computer("XO".index(board.to_move), level, rng=Random(1), seconds=1000)
    return computer.play(board, should_stop=stop_after(looks))


def test_play_obeys_legal_moves():
    with pytest.raises(IllegalMove, match="square 5 cannot be played now"):
        NoCentreOpening().play(5)
    assert NoCentreOpening().play(1).play(5).mark(5) == "O"


def test_legal_moves_may_try_moves_itself():
    board = History.of(MustBlock(), [1, 5, 2]).board
    assert board.legal_moves() == [3] == [move("medium", board)]
    with pytest.raises(IllegalMove):
        board.play(9)


@pytest.mark.parametrize("shape", [(3, 3, 3), (4, 5, 4), (8, 8, 3)])
@pytest.mark.parametrize("rules", [NoCentreOpening, LineLoses])
def test_it_plays_at_every_level_but_classic_on_any_size(rules, shape):
    for level in LEVELS:
        board = rules(Shape(*shape))
        while not board.outcome():
            square = move(level, board, looks=10)
            assert square in board.legal_moves()
            board = board.play(square)
    with pytest.raises(ValueError, match="classic plays only"):
        move("classic", rules(Shape(*shape)))


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_large_board_is_played_by_its_own_rules_and_not_by_the_standard_ones(level):
    given = rows("XX.." "...." "...." "OO..", 4)  # fmt: skip
    assert move(level, Board.from_rows(given, 3)) == 3 != move(level, LineLoses.from_rows(given, 3))


def test_with_no_time_it_still_blocks_on_the_largest_board():
    game = History.of(NoCentreOpening(Shape(19, 19, 5)), [1, 361, 2, 359, 3, 357, 4])
    assert move("perfect", game.board, looks=0) == 5


def test_a_game_can_bring_its_own_lines():
    board = History.of(CornersWin(Shape(4, 4, 3)), [1, 5, 4, 6, 13, 7]).board
    assert (board.outcome(), board.wins("X"), board.wins("O")) == (None, [16], [])
    assert board.play(move("easy", board)).outcome() == "X"


def test_a_subclass_that_changes_no_rule_is_still_the_plain_game():
    class Printable(Board):
        def __str__(self):
            return "".join(map(self.mark, self.shape.squares))

    assert str(Printable().play(5).play(move("classic", Printable().play(5)))) == "..O.X...."
