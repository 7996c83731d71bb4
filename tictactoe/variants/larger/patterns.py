"""A position on a large board, kept as what a mark on each square would make.

The names are those of five in a row. With another k, a "four" still means one mark short of a win.
Everything is kept in bytes, since Python copies, slices and translates those at the speed of C.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from ...game import SIDES, Board, Shape, X, other

# What a mark makes along one line. A square's code is the sum over its four lines, so it fits in a
# byte, and two fours add up to an open four, which wins just as surely.
NOTHING, OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR, FIVE = 0, 1, 3, 10, 31, 62, 63
FREE, FIRST, SECOND = b".", b"1", b"2"  # in `cells`. FIRST is the side to move where a search began
DIRECTIONS = (0, 1), (1, 0), (1, 1), (1, -1)
MOST_REMEMBERED = 16_000  # more would make the garbage collector pause the window

Changes = tuple[tuple[int, int], ...]  # a place on a line, and what to add to its code


class Patterns(NamedTuple):
    """Squares count from 0 here. "Mine" and "my" are the side to move's."""

    grid: Grid
    cells: bytearray
    side: int  # 0 if X, whose cells hold FIRST, is to move
    mine: bytearray  # each square's code
    theirs: bytearray
    my_wins: frozenset[int]  # the squares that complete a line
    their_wins: frozenset[int]

    @classmethod
    def of(cls, board: Board) -> Patterns:
        grid, size, mover = _grid_of(board.shape), len(board.shape.squares), board.to_move
        cells, mine, theirs = bytearray(FREE * size), bytearray(size), bytearray(size)
        for side, mark in zip(SIDES, (FIRST, SECOND)):
            for square in board.marks(side):
                cells[square - 1] = ord(mark)
        x_and_o = (mine, theirs) if mover == X else (theirs, mine)
        for line, squares in grid.lines:
            for codes, made in zip(x_and_o, _made_along(bytes(cells[line]), grid.k)):
                for square, pattern in zip(squares, made):
                    codes[square] += pattern
        wins = (
            frozenset(square - 1 for square in board.wins(each)) for each in (mover, other(mover))
        )
        return cls(grid, cells, SIDES.index(mover), mine, theirs, *wins)

    def play(self, square: int) -> Patterns:
        grid, before, side, mine, theirs, my_wins, their_wins = self
        cells, mine, theirs = before[:], mine[:], theirs[:]
        cells[square] = ord(SECOND if side else FIRST)
        for line, squares in grid.lines_through[square]:
            for_me, for_them, fives = _changes(
                bytes(before[line]), squares.index(square), side, grid.k
            )
            for place, change in for_me:
                mine[squares[place]] += change
            for place, change in for_them:
                theirs[squares[place]] += change
            for place in fives:
                my_wins |= {squares[place]}
        if my_wins or their_wins:
            my_wins, their_wins = my_wins - {square}, their_wins - {square}
        return Patterns(grid, cells, 1 - side, theirs, mine, their_wins, my_wins)


class Grid:
    """A shape's rows, columns and diagonals, each as a slice of its squares and as a range."""

    def __init__(self, shape: Shape) -> None:
        self.k = shape.k
        self.lines: list[tuple[slice, range]] = []
        self.lines_through: list[list[tuple[slice, range]]] = [[] for _ in shape.squares]
        for (down, across), start in product(DIRECTIONS, range(len(shape.squares))):
            row, column = divmod(start, shape.columns)
            if _is_inside(shape, row - down, column - across):
                continue
            length, step = 1, down * shape.columns + across
            while _is_inside(shape, row + down * length, column + across * length):
                length += 1
            stop = start + step * (length - 1) + 1
            line = slice(start, stop, step), range(start, stop, step)
            self.lines.append(line)
            for square in range(start, stop, step):
                self.lines_through[square].append(line)


_grid_of = cache(Grid)


def _is_inside(shape: Shape, row: int, column: int) -> bool:
    return 0 <= row < shape.rows and 0 <= column < shape.columns


@lru_cache(maxsize=MOST_REMEMBERED)
def _changes(
    line: bytes, place: int, side: int, k: int
) -> tuple[Changes, Changes, tuple[int, ...]]:
    """How a mark changes its side's codes along a line, and the other's, and where it threatens."""
    old, new = _made_along(line, k), _made_along(_with(SECOND if side else FIRST, line, place), k)
    near = range(max(place - k + 1, 0), min(place + k, len(line)))
    own, others = (
        tuple(
            [(at, new[each][at] - old[each][at]) for at in near if new[each][at] != old[each][at]]
        )
        for each in (side, 1 - side)
    )
    return own, others, tuple([at for at, _change in own if new[side][at] == FIVE])


@lru_cache(maxsize=MOST_REMEMBERED)
def _made_along(line: bytes, k: int) -> tuple[bytes, bytes]:
    """For each side, what its mark would make on each square. The other's marks cut the line."""
    for_first = [_made_in(part, k) for part in line.split(SECOND)]
    for_second = [_made_in(part.replace(SECOND, FIRST), k) for part in line.split(FIRST)]
    return b"\0".join(for_first), b"\0".join(for_second)


@lru_cache(maxsize=MOST_REMEMBERED)
def _made_in(stretch: bytes, k: int) -> bytes:
    made = bytearray(len(stretch))
    for place in range(len(stretch)):
        if stretch[place] == ord(FREE):
            start = max(place - k + 1, 0)
            near = _with(FIRST, stretch[start : place + k], place - start)
            made[place] = _pattern(near, k)
    return bytes(made)


@lru_cache(maxsize=MOST_REMEMBERED)
def _pattern(near: bytes, k: int) -> int:
    """What the marks within reach of a square make. Each is one mark short of the next."""
    runs = [range(start, start + k) for start in range(len(near) - k + 1)]
    gaps = [[place for place in run if near[place] == ord(FREE)] for run in runs]
    if [] in gaps:
        return FIVE
    fewest = min(map(len, gaps), default=k + 3)
    if fewest > 3:
        return NOTHING
    places = {place for gap in gaps if len(gap) == fewest for place in gap}
    if fewest == 1:
        return OPEN_FOUR if len(places) > 1 else FOUR
    made_next = {_pattern(_with(FIRST, near, place), k) for place in places}
    if fewest == 2:
        return OPEN_THREE if OPEN_FOUR in made_next else THREE
    return OPEN_TWO if OPEN_THREE in made_next else NOTHING


def _with(mark: bytes, stretch: bytes, place: int) -> bytes:
    return stretch[:place] + mark + stretch[place + 1 :]
