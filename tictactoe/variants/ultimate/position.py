"""A position of Ultimate in the form that a search needs, and an estimate of each move from it."""

from __future__ import annotations

from functools import cache

from ...search.estimate import WON
from .features import LARGE, SENT
from .grids import MINE, THEIRS, empty_places, holder, result, swapped
from .network import START, WEIGHTS, estimate
from .rules import UltimateBoard, board_and_place, square_at

POWERS_OF_3 = [3**power for power in range(81)]
ANYWHERE = 9  # where the first move is sent
WEIGHTS_IF_SENT = WEIGHTS[SENT:]

# A move's estimate, its small board and place, and that board's result as the replier will see it.
Option = tuple[float, int, int, int]
# How one side sees the ten grids, and the network's sums for those. The sums leave out the second
# look at the board that is sent to, since every move changes which board that is.
Sight = tuple[list[int], int]


class Position:
    """ "Me" is the side to move."""

    __slots__ = ("me", "them", "open_boards", "key")

    def __init__(self, me: Sight, them: Sight, sent_to: int, key: int) -> None:
        self.me, self.them = me, them
        grids, _sums = them
        large = grids[LARGE]
        is_free = sent_to == ANYWHERE or holder(large, sent_to)
        self.open_boards = empty_places(large) if is_free else (sent_to,)
        self.key = key  # a base-3 digit for each square: 1 mine, -1 theirs

    @classmethod
    def of(cls, board: UltimateBoard) -> Position:
        grids, key, mine = [0] * 9, 0, board.marks(board.to_move)
        for square in board.x | board.o:
            small, place = board_and_place(square)
            grids[small - 1] |= (MINE if square in mine else THEIRS) << (place - 1)
            key += (1 if square in mine else -1) * POWERS_OF_3[9 * (small - 1) + place - 1]
        grids.append(sum(result(grid) << small for small, grid in enumerate(grids)))
        sent_to = board.sent_to - 1 if board.sent_to else ANYWHERE
        return cls(_sight_of(grids), _sight_of([swapped(grid) for grid in grids]), sent_to, key)

    def play(self, small: int, place: int, closed_as: int) -> Position:
        me = _with(self.me, small, MINE << place)
        them = _with(self.them, small, THEIRS << place)
        if closed_as:
            me = _with(me, LARGE, swapped(closed_as) << small)
            them = _with(them, LARGE, closed_as << small)
        return Position(them, me, place, -self.key - POWERS_OF_3[9 * small + place])

    def choices(self) -> int:
        """How many moves are legal."""
        (grids, _sums), count = self.them, 0
        for small in self.open_boards:
            count += len(empty_places(grids[small]))
        return count

    def options(self) -> list[Option]:
        """The legal moves. The network sees each as the replier will, to whom mine are THEIRS."""
        grids, sums = self.them
        large, options = grids[LARGE], []
        for small in self.open_boards:
            weights = WEIGHTS[small]
            without_it = sums - weights(grids[small])
            for place, after, closed_as in _their_moves(grids[small]):
                next_grid = after if place == small else grids[place]
                new_sums = without_it + weights(after) + WEIGHTS_IF_SENT[place](next_grid)
                if closed_as:
                    score = _after_closing(new_sums, large, large | (closed_as << small))
                else:
                    score = estimate(new_sums)
                options.append((score, small, place, closed_as))
        return options


def square_of(option: Option) -> int:
    _estimate, small, place, _closed_as = option
    return square_at(small + 1, place + 1)


def _sight_of(grids: list[int]) -> Sight:
    return grids, START + sum(WEIGHTS[role](grid) for role, grid in enumerate(grids))


def _with(sight: Sight, role: int, bits: int) -> Sight:
    """The same sight, with those bits added to one grid."""
    grids, sums = sight
    grids, before, weights = grids.copy(), grids[role], WEIGHTS[role]
    grids[role] = before | bits
    return grids, sums - weights(before) + weights(before | bits)


def _after_closing(sums: int, large: int, large_after: int) -> float:
    if ending := result(large_after):
        return WON if ending == THEIRS else 0
    return estimate(sums - WEIGHTS[LARGE](large) + WEIGHTS[LARGE](large_after))


@cache
def _their_moves(grid: int) -> tuple[tuple[int, int, int], ...]:
    """Each empty place, the grid once they have taken it, and its result then."""
    afters = {place: grid | (THEIRS << place) for place in empty_places(grid)}
    return tuple((place, after, result(after)) for place, after in afters.items())
