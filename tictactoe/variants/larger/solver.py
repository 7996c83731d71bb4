"""The `Solver` for larger boards. It leaves out only squares that cannot matter in time."""

from __future__ import annotations

import sys
from functools import lru_cache

from ...deadline import Stop
from ...game import Board
from .bits import bit, has_two_or_more, highest
from .live_lines import LiveLines
from .proof import Prover

_position = lru_cache(maxsize=8)(LiveLines.of)


def can_win(board: Board, moves: int, should_stop: Stop) -> bool:
    return not board.outcome() and _attacks(_prover(should_stop), _position(board), moves)


def wins_with(board: Board, square: int, moves: int, should_stop: Stop) -> bool:
    position = _position(board)
    if position.wins() & bit(square):
        return True
    return moves > 1 and not _holds(_prover(should_stop), position.play(square), moves - 1)


def _prover(should_stop: Stop) -> Prover:
    prover = Prover(should_stop)
    prover.effort = sys.maxsize
    return prover


def _attacks(prover: Prover, position: LiveLines, moves: int) -> bool:
    """Whether the side to move wins within this many moves."""
    blocks = position.threats()
    if position.wins():
        return True
    if moves < 2 or has_two_or_more(blocks) or not position.live(moves):
        return False
    if prover.chase(position, moves)[0]:
        return True
    if moves == 2:  # which only a chase can do
        return False
    # With three moves, the first must be a threat, so it is no use to spoil a line of theirs.
    lines = position.live(moves) | (position.passed().live(moves - 1) if moves > 3 else 0)
    squares = position.ranked(blocks or position.empty_squares(lines))
    return any(not _holds(prover, position.play(square), moves - 1) for square in squares)


def _holds(prover: Prover, position: LiveLines, moves: int) -> bool:
    """Whether the side to move survives this many moves of the attacker's."""
    blocks, passed = position.threats(), position.passed()
    if position.wins():
        return True
    if blocks:
        return not _attacks(prover, position.play(highest(blocks)), moves)
    # A mark never harms its owner, so if passing would do, so will any move.
    if prover.chase(position, moves)[0] or not _attacks(prover, passed, moves):
        return True
    _, zone = prover.chase(passed, moves)
    replies = zone or position.empty_squares(position.live(moves) | passed.live(moves))
    return any(
        not _attacks(prover, position.play(each), moves) for each in position.ranked(replies)
    )
