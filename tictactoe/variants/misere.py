"""Misère: whoever makes three in a row loses."""

from __future__ import annotations

from ..game import Board, Outcome, other
from ..language import N_
from ..search import traps
from ..search.solver import Solved
from .standard import LEVELS
from .variant import Variant, general_levels


class MisereBoard(Board):
    rules = "misere"

    def outcome(self) -> Outcome | None:
        usual = super().outcome()
        if usual is None or usual == "draw":
            return usual
        return other(usual)


MISERE = Variant(
    MisereBoard(),
    title=N_("Misère"),
    rule=N_("Three in a row loses."),
    search=traps,
    levels=general_levels(LEVELS["perfect"], solved_by=traps),  # best play draws here too
    painter="plain",
    solver=Solved(traps),
)
