"""Threats, as lines that can be drawn, and the moves by which a lost game is lost."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

from .. import search
from ..deadline import Stop, never
from ..game import Board, History, Side, lines_through, other
from ..search.value import LOSS


class Threat(NamedTuple):
    side: Side
    first: int  # the squares at the two ends of its line
    last: int
    square: int | None  # on which it would win at once, unless it is an open three


def threats_of(board: Board, side: Side) -> list[Threat]:
    found = []
    for square in board.wins(side):
        line = board.with_mark(side, square).completed_lines[0]
        found.append(Threat(side, min(line), max(line), square))
    return found


def open_threes(board: Board, side: Side) -> list[Threat]:
    """Where five in a row wins: three marks that one more would make a four, open at both ends."""
    if board.shape.k != 5:
        return []
    found: dict[frozenset[int], frozenset[int]] = {}
    for square in board.forks(side):
        mine, theirs = board.marks(side) | {square}, board.marks(other(side))
        lines = [line for line in lines_through(board.shape, square) if line.isdisjoint(theirs)]
        fours = [line for line in lines if len(line & mine) == 4]
        for one, another in combinations(fours, 2):
            if one & mine == another & mine:
                three = (one & mine) - {square}
                earlier = found.get(three, frozenset())
                found[three] = earlier | (one & another)
    return [Threat(side, min(span), max(span), None) for span in found.values()]


def natural_best(board: Board, should_stop: Stop = never) -> tuple[int, str]:
    """A best move and its result. Even when all is lost, it blocks, as a person would."""
    result, best = search.verdict(board, should_stop)
    blocks = [] if board.wins(board.to_move) else board.wins(other(board.to_move))
    return (blocks if blocks and result == LOSS else best)[0], result


def refutation(board: Board) -> History:
    """From a 3×3 position that the side to move wins, up to its fork or its win."""
    history, winner = History.of(board), board.to_move
    while not history.board.outcome() and len(history.board.wins(winner)) < 2:
        history = history.play(natural_best(history.board)[0])
    return history
