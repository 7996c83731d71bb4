"""Games that minimax solves at once. Of equally good moves, the best one sets the most traps."""

from __future__ import annotations

from functools import cache

from ..deadline import Stop
from ..game import Position, Side
from .minimax import move_values, successors, value
from .value import WIN, Value, Verdict, best_of

DRAW_WORTH = 0.000001  # so small that any better chance of a win comes first


def values(position: Position, should_stop: Stop) -> dict[int, Value]:
    return dict(move_values(position))


def verdict(position: Position, should_stop: Stop) -> Verdict:
    return Verdict(value(position).result, best_among(position, position.legal_moves()))


def best_among(position: Position, squares: list[int]) -> list[int]:
    """The soundest of these moves, and of those the likeliest to beat a player who guesses."""
    soundest = best_of({square: move_values(position)[square] for square in squares})
    chances = {}
    for square in soundest:
        chance = _chance(successors(position)[square], position.to_move)
        chances[square] = round(chance, 12)  # so that rounding errors break no ties
    return [square for square in soundest if chances[square] == max(chances.values())]


@cache
def _chance(position: Position, side: Side) -> float:
    """The chance that `side` wins, if it plays its best and the other side plays at random."""
    outcome = position.outcome()
    if outcome == "draw":
        return DRAW_WORTH
    if outcome:
        return 1 if outcome == side else 0
    if position.to_move == side and value(position).result == WIN:
        return 1
    after = successors(position)
    if position.to_move == side:
        return max(_chance(after[square], side) for square in best_of(move_values(position)))
    return sum(_chance(guess, side) for guess in after.values()) / len(after)
