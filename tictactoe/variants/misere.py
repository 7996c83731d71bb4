"""Misère: whoever makes three in a row loses."""

from __future__ import annotations

from ..game import Board, Outcome, other


class MisereBoard(Board):
    rules = "misere"

    def outcome(self) -> Outcome | None:
        usual = super().outcome()
        if usual is None or usual == "draw":
            return usual
        return other(usual)


START = MisereBoard()
