"""Which moves' outcomes are worth showing."""

from __future__ import annotations

from collections import Counter

from ..search.value import UNKNOWN, WIN, Value, best_of

FEW = 9  # moves, all of which can be labelled


def standing_out(values: dict[int, Value]) -> dict[int, Value]:
    """Among many moves, those that lead to something else than most do."""
    known = {square: value for square, value in values.items() if value.result != UNKNOWN}
    if len(values) <= FEW:
        return known
    ((usual, _),) = Counter(value.result for value in values.values()).most_common(1)
    if usual == UNKNOWN:
        return known
    fastest_wins = best_of(values) if usual == WIN else []
    if len(fastest_wins) > FEW:
        fastest_wins = []
    return {
        square: value
        for square, value in values.items()
        if value.result != usual or square in fastest_wins
    }
