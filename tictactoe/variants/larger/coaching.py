"""What the coach notices on a larger board."""

from __future__ import annotations

from itertools import combinations

from ...game import Board, Side, lines_through, other
from ...language import N_
from ...tactics import Threat, forks
from ..variant import Forms

BLOCKS_A_THREE = N_("You block a line of three."), N_("{player} blocks a line of three.")
MAKES_A_THREE = (
    N_("You make a line of three, with both ends free."),
    N_("{player} makes a line of three, with both ends free."),
)
BUILDS = N_("You build on your marks."), N_("{player} builds on earlier marks.")
SPOILS = (
    N_("You get in the way of their marks."),
    N_("{player} gets in the way of the other marks."),
)


def open_threes(board: Board, side: Side) -> list[Threat]:
    """In five in a row: each three that one more mark makes a four with both ends open."""
    spans: dict[frozenset[int], frozenset[int]] = {}  # for each three, the squares that it needs
    for square in forks(board, side):
        mine, theirs = board.marks(side) | {square}, board.marks(other(side))
        lines = [line for line in lines_through(board.shape, square) if line.isdisjoint(theirs)]
        fours = [line for line in lines if len(line & mine) == 4]
        for one, another in combinations(fours, 2):
            if one & mine == another & mine:
                three = (one & mine) - {square}
                spans[three] = spans.get(three, frozenset()) | (one & another)
    return [Threat(side, min(span), max(span), None) for span in spans.values()]


def gain(board: Board, square: int, blocks: list[Threat], threats: list[Threat]) -> Forms | None:
    """Speaks of open threes, and of quiet moves. A four is a threat, which has its own words."""
    if any(threat.square for threat in blocks + threats):
        return None
    if blocks or threats:
        return BLOCKS_A_THREE if blocks else MAKES_A_THREE
    mine, theirs = board.marks(board.to_move), board.marks(other(board.to_move))
    lines = lines_through(board.shape, square)
    builds = sum(len(line & mine) ** 2 for line in lines if line.isdisjoint(theirs))
    spoils = sum(len(line & theirs) ** 2 for line in lines if line.isdisjoint(mine))
    if not builds and not spoils:
        return None
    return BUILDS if builds >= spoils else SPOILS
