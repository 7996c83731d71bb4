"""The levels of a long game. A weaker one searches less deeply, and settles for less more often."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from random import Random

from ..deadline import Stop, after_work
from ..game import Board
from ..search.estimate import DECIDED, NewTree, Ranking

CONSIDERED = 4  # a level picks one of this many best moves
MOST_WORK = 3000  # positions that it may look into, which takes well under a second


@dataclass(frozen=True)
class DepthLimitedLevel:
    """A strategy. It ignores the clock, so it plays alike on any machine."""

    new_tree: NewTree
    depth: int  # how far it looks
    second_best_rate: float  # how often it takes a move that is nearly as good as the best
    slack: float = inf  # by how much that move's score may fall short

    def __call__(self, board: Board, rng: Random | None, should_stop: Stop) -> int:
        rng = rng or Random()
        wins = board.wins(board.to_move)
        if wins:
            return rng.choice(wins)
        ranking = Ranking(self.new_tree, board, after_work(MOST_WORK), exact=CONSIDERED)
        scores = ranking.look_until(self.depth)
        best, *others = scores
        least = max(scores[best] - self.slack, -DECIDED)  # never a move that it sees losing
        nearly_as_good = [square for square in others if scores[square] >= least]
        if nearly_as_good and scores[best] < DECIDED and rng.random() < self.second_best_rate:
            return rng.choice(nearly_as_good)
        return best
