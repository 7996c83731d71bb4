"""What one move does, and which move to advise."""

from __future__ import annotations

from typing import NamedTuple

from .. import search
from ..deadline import Stop, never
from ..game import Board, Outcome, Shape, Side, other
from .threats import Threat, open_threes, threats_of
from .ultimate import Journey, journey_of


class Advice(NamedTuple):
    shape: Shape
    square: int
    side: Side
    result: str  # what the move is proved to lead to, for that side
    outcome: Outcome | None  # if it ends the game
    blocks: list[Threat]  # the other side's, which it stops
    threats: list[Threat]  # its own, unless the other side wins first
    stopped_forks: list[int]  # where the other side could have forked, and now cannot
    missed_wins: list[int]  # where it could have won at once, and did not
    journey: Journey | None  # in Ultimate

    @property
    def threatened_squares(self) -> list[int]:
        return [threat.square for threat in self.threats if threat.square]


def hint(board: Board, should_stop: Stop = never) -> Advice:
    result, best = search.verdict(board, should_stop)
    return study_move(board, best[0], result)


def study_move(board: Board, square: int, result: str) -> Advice:
    side, rival = board.to_move, other(board.to_move)
    after = board.play(square)
    blocks = [threat for threat in threats_of(board, rival) if threat.square == square]
    threats, stopped_forks = [], []
    missed_wins = [] if after.outcome() else board.wins(side)
    if not after.outcome() and not after.wins(rival) and not missed_wins:
        if not blocks and not open_threes(after, rival):
            blocks = open_threes(board, rival)
        threats = threats_of(after, side)
        if not threats and not open_threes(board, side):
            threats = open_threes(after, side)
        if not after.forks(rival):
            stopped_forks = board.forks(rival)
    return Advice(
        shape=board.shape,
        square=square,
        side=side,
        result=result,
        outcome=after.outcome(),
        blocks=blocks,
        threats=threats,
        stopped_forks=stopped_forks,
        missed_wins=missed_wins,
        journey=journey_of(board, square),
    )
