"""Minimax, for any rules: a position is worth as much as the best move in it."""

from __future__ import annotations

from functools import cache

from ..game import Position
from .symmetry import representative
from .value import WIN, Value, final_value


@cache
def value(position: Position) -> Value:
    """What best play by both sides leads to, for the side to move."""
    if position.outcome():
        return final_value(position)
    side, next_positions = position.to_move, []
    for square in position.legal_moves():
        after = position.play(square)
        if after.outcome() == side:
            return Value(WIN, 1)  # no move does better, so the rest need no study
        next_positions.append(after)
    their_values = [value(representative(after)) for after in next_positions]
    return min(their_values, key=Value.order).one_move_earlier()  # their worst is our best


@cache
def move_values(position: Position) -> dict[int, Value]:
    """What each legal move leads to."""
    values = {}
    for square, after in successors(position).items():
        values[square] = value(after).one_move_earlier()
    return values


@cache
def successors(position: Position) -> dict[int, Position]:
    """The position after each legal move. Of those that are mirror images, one stands for all."""
    return {square: representative(position.play(square)) for square in position.legal_moves()}
