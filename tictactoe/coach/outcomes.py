"""What "Show outcomes" puts on the board. A square that is left blank is never the better one."""

from __future__ import annotations

from ..search import DRAW, LOSS, UNKNOWN, WIN, Value, best_of
from .analysis import Analysis

WORST_FIRST = [LOSS, UNKNOWN, DRAW, WIN]
# The squares with the worst result are left blank if there are more of them than this.
MOST_LABELLED = {LOSS: 9, UNKNOWN: 0, DRAW: 25, WIN: 25}


def labels(analysis: Analysis) -> dict[int, Value]:
    values = analysis.values
    if analysis.result == LOSS:  # so every move loses, even one that there was no time to prove
        values = {each: Value(LOSS, value.plies) for each, value in values.items()}
    results = [value.result for value in values.values()]
    worst = min(results, key=WORST_FIRST.index, default=UNKNOWN)
    if results.count(worst) <= MOST_LABELLED[worst]:
        return values
    quickest = best_of(values) if worst == WIN else []
    return {
        square: value
        for square, value in values.items()
        if value.result != worst or square in quickest
    }


def with_ranks(analysis: Analysis) -> tuple[dict[int, Value], list[int]]:
    """For a long game: the labels, and the best squares in order. A rank takes the place of a ?."""
    shown = labels(analysis)
    if not analysis.values or (analysis.result in (DRAW, LOSS) and shown):
        return shown, []
    ranked = [analysis.best[0], *analysis.runners_up]
    unproved = [each for each in ranked if each in shown and shown[each].result == UNKNOWN]
    return {each: shown[each] for each in shown if each not in unproved}, ranked
