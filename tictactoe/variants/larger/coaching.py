"""What the coach notices on a larger board."""

from __future__ import annotations

from itertools import combinations

from ...game import Board, Line, Side, lines_through, other
from ...language import gettext as _
from ...tactics import Threat, forks
from ..variant import Deed, Naming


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


def deed(
    board: Board, square: int, blocks: list[Threat], threats: list[Threat], name: Naming
) -> Deed | None:
    """Speaks of open fours and threes, and of quiet moves. Any other four is a plain threat."""
    side, after = board.to_move, board.play(square)
    wins = [threat.square for threat in threats if threat.square]
    fours = [line & after.marks(side) for each in wins for line in _completed(after, side, each)]
    if len(set(fours)) < len(fours):
        four = max(fours, key=fours.count)
        sentence = _("That makes an open four, from {first} to {last}, which cannot be blocked.")
        return Deed(sentence.format(first=name(min(four)), last=name(max(four))), _("open four"))
    if after.outcome() or any(threat.square for threat in blocks + threats):
        return None
    if blocks or threats:
        three = (threats or blocks)[0]
        sentence = _("That blocks the open three between {first} and {last}.")
        if threats:
            sentence = _("That makes an open three between {first} and {last}.")
        tag = _("open three") if threats else _("blocks")
        return Deed(sentence.format(first=name(three.first), last=name(three.last)), tag)
    builds, spoils = (_neighbours(board, each, square) for each in (side, other(side)))
    marks = max(builds, spoils, key=len)
    sentence = _("That lines up with {squares}.")
    if marks is not builds:
        sentence = _("That gets in the way of {squares}.")
    return Deed(sentence.format(squares=", ".join(map(name, marks)))) if len(marks) > 1 else None


def _completed(board: Board, side: Side, square: int) -> tuple[Line, ...]:
    return board.with_mark(side, square).completed_lines


def _neighbours(board: Board, side: Side, square: int) -> list[int]:
    """That side's marks in its fullest unblocked line through the square."""
    lines = lines_through(board.shape, square)
    unblocked = [line for line in lines if line.isdisjoint(board.marks(other(side)))]
    return max((sorted(line & board.marks(side)) for line in unblocked), key=len, default=[])
