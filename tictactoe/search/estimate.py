"""Ranks the moves of a long game, where little can be proved, and estimates their chances.

Each long game brings a `Tree` that scores one move. All its levels, the review's graph and
"Show outcomes" read the same `Ranking` of those scores.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from math import exp, inf
from typing import NamedTuple, Protocol

from ..deadline import Stop, Stopped, never
from ..game import Board

WON = 100_000  # the score of a win, less the plies that it takes. Other scores are far smaller
DECIDED = WON - 1000  # a score beyond this is a win
SHALLOWEST, DEEPEST = 2, 60  # a search is never stopped before it has finished the shallowest depth
SUREST = 0.99  # only a proof gives a chance of 0 or 1


def sooner(score: float, plies: int) -> float:
    """The score of a win or a loss that comes this much sooner. Other scores stay as they are."""
    if abs(score) <= DECIDED:
        return score
    return score + plies if score > 0 else score - plies


class Tree(Protocol):
    """A game's alpha-beta search, from one position."""

    glance: dict[int, float]  # each legal move's score without looking ahead, the best first
    width: int  # how many of the best moves are worth looking into

    def score(self, square: int, depth: float, floor: float, rank: int) -> float:
        """The move's score for the side that makes it. It is exact only above `floor`.

        `rank` is how many moves seem better. A move far down the list is searched less deeply.
        """


NewTree = Callable[[Board, Stop], Tree]


class Meter:
    """Counts the positions that a tree looks into, and tells it when to stop."""

    def __init__(self, should_stop: Stop) -> None:
        self._should_stop, self.work, self.may_stop = should_stop, 0, False

    def should_stop(self) -> bool:
        self.work += 1
        return self.may_stop and self._should_stop()


class Ranking:
    """`order` has the moves, the best so far first. The first `exact` have exact `scores`."""

    def __init__(
        self, new_tree: NewTree, board: Board, should_stop: Stop = never, exact: int = 1
    ) -> None:
        self.meter, self._exact = Meter(should_stop), exact
        self._tree = new_tree(board, self.meter.should_stop)
        self.order, self.scores = list(self._tree.glance), dict(self._tree.glance)
        self.depth = 0

    @property
    def best_score(self) -> float:
        return self.scores[self.order[0]]

    def look_deeper(self) -> None:
        """Raises Stopped when the time is up, and keeps what it has found until then."""
        self.depth += 1
        self.meter.may_stop = self.depth > SHALLOWEST
        leaders: list[int] = []
        for rank, square in enumerate(self.order[: max(self._tree.width, self._exact)]):
            floor = self.scores[leaders[-1]] if len(leaders) == self._exact else -inf
            self.scores[square] = self._tree.score(square, self.depth, floor, rank)
            if self.scores[square] > floor:
                leaders = self._best_first([*leaders, square])[: self._exact]
                self.order = leaders + [each for each in self.order if each not in leaders]

    def look_until(self, depth: int = DEEPEST) -> dict[int, float]:
        """The best moves and their scores, at that depth or when the time is up."""
        with suppress(Stopped):
            while self.depth < depth:
                self.look_deeper()
        return {each: self.scores[each] for each in self._best_first(self.order[: self._exact])}

    def _best_first(self, squares: list[int]) -> list[int]:
        return sorted(squares, key=lambda square: -self.scores[square])


class Curve(NamedTuple):
    """The S-shaped curve that turns a score into the chance of the side to move."""

    slope: float
    bend: float  # how much steeper it grows as the score moves away from 0

    def chance(self, score: float) -> float:
        log_odds = min(max((self.slope + self.bend * abs(score)) * score, -20), 20)
        return min(max(1 / (1 + exp(-log_odds)), 1 - SUREST), SUREST)


class Estimator(NamedTuple):
    new_tree: NewTree
    curve: Curve

    def chances(self, board: Board, should_stop: Stop, most: int) -> dict[int, float]:
        """The chances of the best moves, up to that many, the best first."""
        scores = Ranking(self.new_tree, board, should_stop, exact=most).look_until()
        return {square: self.curve.chance(score) for square, score in scores.items()}
