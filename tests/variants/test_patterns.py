"""The patterns that the search on a large board is guided by."""

from random import Random

import pytest
from oracle import Rules
from self_play import counts_of_codes
from support import ROOT, cells_of

from tictactoe.deadline import never
from tictactoe.game import Board, History, Shape
from tictactoe.search.estimate import WON
from tictactoe.variants.larger import patterns
from tictactoe.variants.larger.alpha_beta import AlphaBeta
from tictactoe.variants.larger.patterns import Patterns


@pytest.mark.parametrize(
    "row, made",
    [
        ("..X?.....", patterns.OPEN_TWO),
        ("..XX?....", patterns.OPEN_THREE),
        ("..XX.?...", patterns.OPEN_THREE),
        (".OXX?....", patterns.THREE),
        ("OXXX?....", patterns.FOUR),
        (".XXX?....", patterns.OPEN_FOUR),
        ("XX?XX....", patterns.FIVE),
        ("OXXX?O...", patterns.NOTHING),
    ],
)
def test_what_a_mark_would_make(row, made):
    x, o = (frozenset(n for n, mark in enumerate(row, 1) if mark == side) for side in "XO")
    board = Board(Shape(3, 9, 5), x=x, o=o)
    position = Patterns.of(board)
    codes = position.mine if board.to_move == "X" else position.theirs
    assert codes[row.index("?")] == made


@pytest.mark.parametrize("shape", [(9, 9, 5), (4, 7, 3), (3, 19, 6), (7, 7, 7)])
def test_playing_a_move_gives_the_same_as_starting_afresh(shape):
    rng, rules, history = Random(1), Rules(*shape), History.of(Board(Shape(*shape)))
    position = Patterns.of(history.board)
    while not history.board.outcome():
        board = history.board
        assert position[3:] == Patterns.of(board)[3:]
        wins = rules.wins(cells_of(board), board.to_move)
        assert sorted(square + 1 for square in position.my_wins) == wins
        square = rng.choice(board.legal_moves())
        history, position = history.play(square), position.play(square - 1)


def test_a_quiet_position_is_scored_by_the_weights_as_the_trainer_lays_them_out():
    tempo, *worths = (ROOT / "tictactoe/variants/larger/weights.bin").read_bytes()
    board = History.of(Board(Shape(15, 15, 5)), (113, 98, 114, 115)).board
    terms = [worth * count for worth, count in zip(worths, counts_of_codes(board.play(129)))]
    for_the_replier = tempo + sum(terms[:61]) - sum(terms[61:])
    assert AlphaBeta(board, never).score(129, depth=2, floor=-WON, rank=0) == -for_the_replier
