"""Vanishing marks: a side keeps only three, so a fourth makes its oldest leave the board."""

from ...game import Board
from ...language import N_
from ...search.solver import Solved
from ...strategies import best_by
from .. import drawing
from ..variant import Level, Variant, general_levels
from . import search
from .rules import VanishingBoard, vanishing


def draw(board: Board, numbers: bool) -> str:
    marks = ", ".join(f"{board.mark(square)} on {square}" for square in vanishing(board).leaving())
    return drawing.draw(board, numbers) + (f"\nWill vanish: {marks}." if marks else "")


PERFECT = Level(best_by(search), N_("Strongest"), N_("Makes no mistakes, but X can always win."))
VANISHING = Variant(
    VanishingBoard(),
    title=N_("Vanishing marks"),
    rule=N_("Only your three newest marks stay."),
    search=search,
    levels=general_levels(PERFECT, solved_by=search),
    draw=draw,
    painter="vanishing",
    solver=Solved(search),
    is_told_by_its_marks=False,
)
