"""Alpha-beta for large boards. It tries only the likeliest few moves, so it proves nothing."""

from __future__ import annotations

from itertools import compress
from math import dist, log
from typing import Union

from ...deadline import Stop, Stopped
from ...game import Board
from ...search.estimate import WON
from .patterns import Patterns
from .weights import (
    A_FOUR,
    A_FOUR_AND_MORE,
    AN_OPEN_FOUR,
    ANYTHING,
    ATTACK,
    DEFENCE,
    TEMPO,
    TO_MOVE,
    WAITING,
)

# These come from self-play, like the weights.
ROOT_WIDTH = 18
WIDTH, WIDTH_PER_PLY = 4.7, 3.2  # how many moves are tried in a quiet position
DEFENCES, CHASES = 6.1, 3  # and how many against an open three, and how many fours at the end
DEFENCE_COST = 0.31  # the depth that answering an open three uses up. Answering a four uses none
CHASE_DEPTH = 11  # how far fours may be followed once the depth is used up
REDUCTION = 0.6  # a later move is first searched less deeply, by this times the log of its rank
SAFE_LEAD = 300  # for each ply of depth: a score this far above beta is trusted without a search
NEARNESS = 12  # a glance prefers a square beside a mark by this much
MOST_REMEMBERED = 60_000

Bytes = Union[bytes, bytearray]
# For each position: the depth searched, its least and greatest score, and its best move.
Table = dict[bytes, tuple[float, float, float, int]]


class AlphaBeta:
    """A `Tree` for the standard rules on any larger board."""

    def __init__(self, board: Board, should_stop: Stop, known: Table | None = None) -> None:
        """It adds to a table that is `known` from earlier searches, or else starts its own."""
        self._root, self._should_stop = Patterns.of(board), should_stop
        self._squares = range(len(board.shape.squares))
        self._known = {} if known is None else known
        self._chase_depth = 0.0
        self.width = ROOT_WIDTH if board.x or board.o else 1  # the first move is the centre
        self.glance = _glance(board, self._root)

    def score(self, square: int, depth: float, floor: float, rank: int) -> float:
        """At a depth of 1 it sees only fours, as a casual player does. At 2 it sees open threes."""
        self._chase_depth = min(2 * depth - 3, CHASE_DEPTH)
        if square - 1 in self._root.my_wins:
            return WON - 1
        after = self._root.play(square - 1)
        if depth <= 1:
            return -WON + 2 if after.my_wins else self.glance[square]
        return self._try(after, depth - 2, max(floor, -WON), WON, rank if floor > -WON else 0, 1)

    def _try(
        self, after: Patterns, depth: float, alpha: float, beta: float, rank: int, ply: int
    ) -> float:
        """A move's score. A later move must first beat alpha in a cheaper search."""
        if rank:
            reduced = max(depth - REDUCTION * log(1 + rank), min(depth, 0))
            score = -self._search(after, reduced, -alpha - 1, -alpha, ply + 1)
            if score <= alpha:
                return score
        return -self._search(after, depth, -beta, -alpha, ply + 1)

    def _search(
        self, position: Patterns, depth: float, alpha: float, beta: float, ply: int
    ) -> float:
        """The score for the side to move, which is exact only between `alpha` and `beta`."""
        mine, theirs = position.mine, position.theirs
        if position.my_wins:
            return WON - ply
        if len(position.their_wins) > 1:
            return -WON + ply + 1
        if position.their_wins:
            (block,) = position.their_wins
            return -self._search(position.play(block), depth, -beta, -alpha, ply + 1)
        if 1 in mine.translate(AN_OPEN_FOUR):
            return WON - ply - 2
        if 1 in theirs.translate(AN_OPEN_FOUR) and depth > -self._chase_depth:
            fours = mine.translate(A_FOUR if depth > 0 else A_FOUR_AND_MORE)
            wanted = _sum(fours, theirs.translate(A_FOUR))
            moves = self._likeliest(position, wanted, DEFENCES + max(depth, 0))
            return self._best_of(position, moves, depth, DEFENCE_COST, alpha, beta, ply)
        static_score = TEMPO + _total(mine, TO_MOVE) - _total(theirs, WAITING)
        if depth <= -self._chase_depth or static_score - SAFE_LEAD * max(depth, 0) >= beta:
            return static_score
        if depth <= 0:
            fours = mine.translate(A_FOUR_AND_MORE)
            if 1 not in fours:
                return static_score
            moves, alpha = self._likeliest(position, fours, CHASES), max(alpha, static_score)
            return max(static_score, self._best_of(position, moves, depth, 1, alpha, beta, ply))
        wanted = _sum(mine.translate(ANYTHING), theirs.translate(ANYTHING))
        moves = self._likeliest(position, wanted, WIDTH + WIDTH_PER_PLY * depth)
        return self._best_of(position, moves, depth, 1, alpha, beta, ply) if moves else 0

    def _best_of(
        self,
        position: Patterns,
        moves: list[int],
        depth: float,
        cost: float,
        alpha: float,
        beta: float,
        ply: int,
    ) -> float:
        key, favourite = bytes(position.cells), moves[0]
        if known := self._known.get(key):
            depth_then, least, most, favourite = known
            if depth_then >= depth and (least >= beta or most <= alpha):
                return least if least >= beta else most
            moves = [favourite, *(square for square in moves if square != favourite)]
        if self._should_stop():
            raise Stopped
        best: float = -WON
        for rank, square in enumerate(moves):
            after = position.play(square)
            score = self._try(after, depth - cost, max(alpha, best), beta, rank * (depth > 0), ply)
            if score > best:
                best, favourite = score, square if score > alpha else favourite
                if best >= beta:
                    break
        if len(self._known) >= MOST_REMEMBERED:
            self._known.clear()
        least, most = best if best > alpha else -WON, best if best < beta else WON
        self._known[key] = depth, least, most, favourite
        return best

    def _likeliest(self, position: Patterns, wanted: Bytes, width: float) -> list[int]:
        priority = _priorities(position)
        return sorted(compress(self._squares, wanted), key=priority.__getitem__)[::-1][: int(width)]


def _glance(board: Board, position: Patterns) -> dict[int, float]:
    """A win comes first, then a block, and then the squares that make or stop the most."""
    shape, priority = board.shape, _priorities(position)
    wins, blocks = position.my_wins, position.their_wins
    middle = (shape.rows - 1) / 2, (shape.columns - 1) / 2
    steps = -1, 0, 1
    beside = {
        (row + down, column + across)
        for row, column in map(shape.place, board.x | board.o)
        for down in steps
        for across in steps
    }
    scores = {}
    for square in board.legal_moves():
        place = shape.place(square)
        score = priority[square - 1] + NEARNESS * (place in beside) - dist(place, middle) / 20
        scores[square] = score + 300 * (square - 1 in wins) + 150 * (square - 1 in blocks)
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def _total(codes: bytearray, worth: bytes) -> int:
    return sum(codes.translate(worth, b"\0"))  # dropping the zeros first saves adding them


def _priorities(position: Patterns) -> bytes:
    return _sum(position.mine.translate(ATTACK), position.theirs.translate(DEFENCE))


def _sum(one: Bytes, another: Bytes) -> bytes:
    """Adds them byte by byte. No sum may pass 255."""
    total = int.from_bytes(one, "little") + int.from_bytes(another, "little")
    return total.to_bytes(len(one), "little")
