"""The `Solver` for Ultimate. It tries every move, while enough are left for a line of boards."""

from __future__ import annotations

from functools import cache

from ...deadline import Stop, Stopped
from ...game import Board
from ...search.estimate import WON
from .features import LARGE, WHOLE
from .grids import LINES, NEVER, THEIRS, needs, result
from .position import Option, Position, square_of
from .rules import ultimate

TOO_MANY = 99  # moves, to win a small board that cannot be won


def can_win(board: Board, moves: int, should_stop: Stop) -> bool:
    return not board.outcome() and _attacks(Position.of(ultimate(board)), moves, should_stop)


def wins_with(board: Board, square: int, moves: int, should_stop: Stop) -> bool:
    position = Position.of(ultimate(board))
    (move,) = (each for each in position.options() if square_of(each) == square)
    return _wins_with(position, move, moves, should_stop)


def _attacks(position: Position, moves: int, should_stop: Stop) -> bool:
    if should_stop():
        raise Stopped
    grids, _sums = position.me
    needed = [_marks_needed(grid) for grid in grids[:LARGE]]
    if all(needed[a] + needed[b] + needed[c] > moves for a, b, c in LINES):
        return False
    options = sorted(position.options(), reverse=True)
    return any(_wins_with(position, move, moves, should_stop) for move in options)


def _wins_with(position: Position, move: Option, moves: int, should_stop: Stop) -> bool:
    if move[0] == WON or moves == 1:
        return move[0] == WON
    after = position.play(*move[1:])
    replies = sorted(after.options(), reverse=True)
    if not replies or replies[0][0] == WON:
        return False
    return all(_attacks(after.play(*reply[1:]), moves - 1, should_stop) for reply in replies)


@cache
def _marks_needed(grid: int) -> int:
    """The fewest with which I could win this small board."""
    fewest = needs(grid)[WHOLE]
    return TOO_MANY if fewest == NEVER or result(grid) == THEIRS else fewest
