"""Alpha-beta for Ultimate. It finds a win only by refuting every defence, so that is a proof."""

from __future__ import annotations

from math import exp, log
from struct import Struct

from ...deadline import Stop, Stopped
from ...game import Board
from ...search.estimate import WON, sooner
from .position import Option, Position, square_of
from .rules import ultimate

# These come from self-play. They spend the depth on the moves that are in doubt.
COSTS = {choices: 0.32 + 0.42 * log(choices) for choices in range(1, 81)}  # the depth of one ply
CLOSING_COST = 0.62  # a move that closes a small board uses only this share of that
# A score that is far outside the window is trusted without a deeper search.
DOUBT = 8.4  # the depth that is saved, for each unit that it lies outside
REDUCTION = 10  # a reply is first searched less deeply, by this times its gap from the likeliest
ROOT_REDUCTION = 0.19  # and a first move by this times the log of its rank
# Early in the game the scores lie closer together, so the same gap counts for more.
EARLINESS = [exp((35 - min(ply, 55)) / 25) for ply in range(83)]

THOROUGH = 1e9  # so deep that none of those shortens the search
NULL_WINDOW = 1e-9  # a window this narrow asks only whether a move beats the best so far
MOST_REMEMBERED = 100_000

# For each move: the depth searched, its least and greatest score, and its best reply, an `Option`.
# They are packed as bytes, since so many tuples would make the garbage collector pause the window.
ENTRY = Struct("ddd dHHH")  # d is a float, and H a small int
Table = dict[int, bytes]


class AlphaBeta:
    """A `Tree` for Ultimate."""

    def __init__(self, board: Board, should_stop: Stop, known: Table | None = None) -> None:
        """It adds to a table that is `known` from earlier searches, or else starts its own."""
        self._root, self._should_stop = Position.of(ultimate(board)), should_stop
        options = sorted(self._root.options(), reverse=True)
        self._options = {square_of(option): option for option in options}
        self._moves_left = ultimate(board).most_moves_left()
        self._known, self._is_kept = ({}, False) if known is None else (known, True)
        # Plies are counted from the start of the game, so that the table holds for any position.
        self._played = len(board.x) + len(board.o)
        self.glance = {square: option[0] for square, option in self._options.items()}
        self.width = len(self.glance)

    def score(self, square: int, depth: float, floor: float, rank: int) -> float:
        """At a depth that reaches the end of every game it is thorough, so 0 is a draw."""
        option, ply = self._options[square], self._played + 1
        alpha = max(sooner(floor, -self._played), -WON)
        if depth >= self._moves_left:
            depth = THOROUGH
        if floor > -WON:
            reduced = depth - ROOT_REDUCTION * log(1 + rank)
            score = self._score(self._root, option, reduced, alpha, alpha + NULL_WINDOW, ply)
            if score <= alpha:
                return sooner(score, self._played)
        return sooner(self._score(self._root, option, depth, alpha, WON, ply), self._played)

    def _score(
        self, position: Position, move: Option, depth: float, alpha: float, beta: float, ply: int
    ) -> float:
        """A move's score for the side that makes it, which is exact between `alpha` and `beta`."""
        estimate, small, place, closed_as = move
        if estimate == WON:
            return WON - ply
        if depth <= 0:
            return estimate
        key = 81 * position.key + 9 * small + place
        entry = self._known.get(key)
        searched, least, most, reply = _unpacked(entry) if entry else (0, estimate, estimate, None)
        # Estimates lie between -1 and 1. Beyond that a win is at stake, and no shortcut is taken.
        if most <= alpha < 1 and depth - searched <= DOUBT * EARLINESS[ply] * (alpha - most):
            return most
        if least >= beta > -1 and depth - searched <= DOUBT * EARLINESS[ply] * (least - beta):
            return least
        # A kept table has deep results, which the first shallow looks must not replace.
        is_deeper = self._is_kept and searched > depth
        if is_deeper and least == most:
            return least
        after = position.play(small, place, closed_as)
        choices = after.choices()
        if not choices:
            return 0
        cost = COSTS[choices] * (CLOSING_COST if closed_as else 1)
        if depth <= cost:
            best = max(after.options())[0]
            return -WON + ply + 1 if best == WON else -best
        best, reply = self._best_of(after, reply, depth - cost, -beta, -alpha, ply + 1)
        score = -best
        least, most = score if score > alpha else -WON, score if score < beta else WON
        if not is_deeper:
            self._known[key] = ENTRY.pack(depth, least, most, *reply)
        return score

    def _best_of(
        self,
        position: Position,
        favourite: Option | None,
        depth: float,
        alpha: float,
        beta: float,
        ply: int,
    ) -> tuple[float, Option]:
        """The best score and reply. A shallower search's `favourite` often settles it alone."""
        if self._should_stop():
            raise Stopped
        if len(self._known) > MOST_REMEMBERED:
            self._known.clear()
        replies = [] if favourite else sorted(position.options(), reverse=True)
        first = favourite = favourite or replies[0]
        best = self._score(position, first, depth, alpha, beta, ply)
        if best >= beta or first[0] == WON:
            return best, first
        replies = replies or sorted(position.options(), reverse=True)
        alpha, top, reduction = max(alpha, best), replies[0][0], REDUCTION * EARLINESS[ply]
        replies.remove(first)
        for reply in replies:
            reduced = depth - reduction * (top - reply[0])
            if reduced <= 0 and reply[0] <= alpha:  # and so are all the rest
                return max(best, reply[0]), favourite
            score = self._score(position, reply, reduced, alpha, alpha + NULL_WINDOW, ply)
            if score > alpha:
                score = self._score(position, reply, depth, alpha, beta, ply)
            if score > best:
                best = score
            if score > alpha:
                alpha, favourite = score, reply
            if score >= beta:
                break
        return best, favourite


def _unpacked(entry: bytes) -> tuple[float, float, float, Option]:
    searched, least, most, estimate, small, place, closed_as = ENTRY.unpack(entry)
    return searched, least, most, (estimate, small, place, closed_as)
