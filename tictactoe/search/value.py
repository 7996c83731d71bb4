"""The terms in which a search answers."""

from __future__ import annotations

from typing import NamedTuple

from ..game import Position

WIN, DRAW, LOSS, UNKNOWN = "win", "draw", "loss", "unknown"
RANK = {LOSS: -1, DRAW: 0, UNKNOWN: 0, WIN: 1}
OPPOSITE = {WIN: LOSS, LOSS: WIN, DRAW: DRAW, UNKNOWN: UNKNOWN}


class Value(NamedTuple):
    """What a position, or a move, is proved to lead to for the side to move."""

    result: str
    plies: int | None = None  # both sides' moves to the end of a win or a loss

    @property
    def moves(self) -> int:
        """The plies, counted as chess counts a mate: one side's moves only."""
        return ((self.plies or 0) + 1) // 2

    def one_move_earlier(self) -> Value:
        """The value of the move that led here, for the side that made it."""
        if self.plies is None:
            return self
        return Value(OPPOSITE[self.result], self.plies + 1)

    def order(self) -> tuple[int, int]:
        """Sorts from worst to best: a quick loss first, a quick win last."""
        plies = self.plies or 0
        return RANK[self.result], -plies if self.result == WIN else plies


class Verdict(NamedTuple):
    result: str  # for the side to move
    best: list[int]  # its best moves, all as good as each other, lowest first


def final_value(position: Position) -> Value:
    """The value of a finished game."""
    outcome = position.outcome()
    if outcome == "draw":
        return Value(DRAW)
    return Value(WIN if outcome == position.to_move else LOSS, 0)


def best_of(values: dict[int, Value]) -> list[int]:
    """The moves with the best outcome, and then the fastest win or the slowest loss."""
    best = max(values.values(), key=Value.order)
    return [square for square in values if values[square] == best]
