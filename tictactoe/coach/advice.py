"""What one move does, and which move to advise."""

from __future__ import annotations

from typing import NamedTuple

from .. import search
from ..deadline import Stop, never
from ..game import Board, Outcome, Side, other


class Advice(NamedTuple):
    square: int
    side: Side
    result: str  # what the move is proved to lead to, for that side
    outcome: Outcome | None  # if it ends the game
    blocks: bool  # the other side would have won there
    threats: list[int]  # where it threatens to win next, unless the other side wins first
    stopped_forks: list[int]  # where the other side could have forked, and now cannot


def hint(board: Board, should_stop: Stop = never) -> Advice:
    result, best = search.verdict(board, should_stop)
    return study_move(board, best[0], result)


def study_move(board: Board, square: int, result: str) -> Advice:
    side, rival = board.to_move, other(board.to_move)
    after = board.play(square)
    is_safe = not after.wins(rival)
    return Advice(
        square,
        side,
        result,
        outcome=after.outcome(),
        blocks=square in board.wins(rival),
        threats=after.wins(side) if is_safe else [],
        stopped_forks=board.forks(rival) if is_safe and not after.forks(rival) else [],
    )
