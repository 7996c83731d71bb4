"""What "Show outcomes" puts on the board."""

from __future__ import annotations

from collections import Counter

from ..search import DRAW, LOSS, UNKNOWN, WIN, Value, best_of
from ..variants import variant_of
from .analysis import Analysis
from .scene import Scene

FEW = 9  # with up to this many legal moves, each one is labelled with its outcome
MOST_DRAWS = 25  # with more drawn moves than this, only the best is labelled


def with_outcomes(scene: Scene, analysis: Analysis) -> Scene:
    """Labels what is proved. In a long game it also shades the best squares, the hint's first."""
    values, labels = analysis.values, _standing_out(analysis.values)
    if not values or not variant_of(scene.board).estimator:
        return scene._replace(outcomes=labels)
    if analysis.result == LOSS:
        return scene._replace(outcomes=labels or {analysis.best[0]: values[analysis.best[0]]})
    draws = {square: value for square, value in values.items() if value.result == DRAW}
    if analysis.result == DRAW and len(draws) <= MOST_DRAWS:
        return scene._replace(outcomes=labels | draws)  # they are all as good as each other
    shaded = [analysis.best[0], *analysis.runners_up]
    labels = {square: labels[square] for square in labels if square not in shaded}
    labels |= {square: values[square] for square in shaded if values[square].result != UNKNOWN}
    return scene._replace(outcomes=labels, shaded=shaded)


def _standing_out(values: dict[int, Value]) -> dict[int, Value]:
    """The outcomes worth showing: all of a few moves, but only the unusual ones of many."""
    known = {square: value for square, value in values.items() if value.result != UNKNOWN}
    if len(values) <= FEW:
        return known
    ((usual, _),) = Counter(value.result for value in values.values()).most_common(1)
    if usual == UNKNOWN:
        return known
    fastest = best_of(values) if usual in (WIN, LOSS) else []  # or the slowest loss
    shown = fastest if len(fastest) <= FEW else []
    return {each: value for each, value in values.items() if value.result != usual or each in shown}
