"""Ultimate's proofs, against a brute force that takes no shortcut."""

from functools import cache
from random import Random

import pytest

from tictactoe import new_board
from tictactoe.deadline import never
from tictactoe.game import History
from tictactoe.search.estimate import WON
from tictactoe.variants.ultimate import search
from tictactoe.variants.ultimate.alpha_beta import AlphaBeta

RESULTS = {1: "win", 0: "draw", -1: "loss"}


@cache
def worth(board):
    """For the side to move."""
    if board.outcome():
        return 0 if board.outcome() == "draw" else -1
    best = -1
    for square in board.legal_moves():
        best = max(best, -worth(board.play(square)))
        if best == 1:
            break
    return best


@pytest.mark.parametrize("seed", range(12))
def test_every_proof_is_right_while_the_table_is_kept_from_move_to_move(seed):
    rng, game = Random(seed), History.of(new_board("ultimate"))
    while not game.board.outcome():
        game = game.play(rng.choice(game.board.legal_moves()))
    for board in game.boards[:-1]:
        if board.most_moves_left() <= 10:
            verdict = search.verdict(board, never)
            assert verdict.result == RESULTS[worth(board)]
            assert -worth(board.play(verdict.best[0])) == worth(board)
            for square, value in search.values(board, never).items():
                assert value.result == RESULTS[-worth(board.play(square))]


def wins_in_two(board, square):
    after = board.play(square)
    replies = [after.play(reply) for reply in after.legal_moves()]
    return bool(replies) and all(each.wins(board.to_move) for each in replies)


def test_with_a_slow_win_in_hand_no_shortcut_hides_a_quick_one():
    rng, tried = Random(1), 0
    while tried < 5:
        board = new_board("ultimate")
        while not board.outcome() and board.most_moves_left() > 12:
            for square in board.legal_moves() if board.most_moves_left() < 25 else []:
                if wins_in_two(board, square):
                    assert AlphaBeta(board, never).score(square, 9, WON - 7, rank=1) == WON - 3
                    tried += 1
            board = board.play(rng.choice(board.legal_moves()))
