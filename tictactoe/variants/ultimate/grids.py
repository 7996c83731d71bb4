"""A small board, or the large one, as the bits of an int. The search calls both a grid.

Places and small boards count from 0 here. Bits 0 to 8 are the places that I hold, and bits 9 to 17
are theirs. On the large board, a drawn place has both bits, since it blocks both sides.
"""

from __future__ import annotations

from functools import cache

from ...game import PLAIN, lines

MINE, THEIRS = 1, 1 << 9  # the bits of place 0. Shift them left for another place
DRAWN = MINE | THEIRS
ALL = 0b111111111
LINES = [[square - 1 for square in line] for line in lines(PLAIN)]
LINE_BITS = [sum(1 << place for place in line) for line in LINES]
NEVER = 4  # the marks that are needed for a line that is blocked


def mine_and_theirs(grid: int) -> tuple[int, int]:
    return grid & ALL, (grid >> 9) & ALL


def holder(grid: int, place: int) -> int:
    """MINE, THEIRS or DRAWN, or 0 for an empty place."""
    return (grid >> place) & DRAWN


def swapped(grid: int) -> int:
    """The same grid, as the other side sees it."""
    mine, theirs = mine_and_theirs(grid)
    return MINE * theirs + THEIRS * mine


@cache
def needs(grid: int) -> tuple[int, ...]:
    """The fewest marks that I need for a line through each place, and last for any line at all."""
    mine, theirs = mine_and_theirs(grid)
    fewest = [NEVER] * 9
    for line, bits in zip(LINES, LINE_BITS):
        if not bits & theirs:
            lacking = bin(bits & ~mine).count("1")
            for place in line:
                if lacking < fewest[place]:
                    fewest[place] = lacking
    return (*fewest, min(fewest))


@cache
def result(grid: int) -> int:
    """MINE, THEIRS or DRAWN for a grid that is finished, and 0 for one that is open."""
    mine, theirs = mine_and_theirs(grid)
    for bits in LINE_BITS:
        if bits & mine == bits and not bits & theirs:
            return MINE
        if bits & theirs == bits and not bits & mine:
            return THEIRS
    return DRAWN if mine | theirs == ALL else 0


@cache
def empty_places(grid: int) -> tuple[int, ...]:
    return tuple(place for place in range(9) if not holder(grid, place))
