"""Vanishing marks: a side keeps only three, so a fourth makes its oldest leave the board."""

from collections.abc import Iterable

from ...game import Board
from ...language import N_
from ...language import gettext as _
from ...search.solver import Solved
from ...strategies import best_by
from .. import drawing
from ..variant import Level, Variant, general_levels
from . import search
from .rules import VanishingBoard, vanishing


def draw(board: Board, numbers: bool) -> str:
    return "\n".join([drawing.draw(board, numbers), *details(board)])


def details(board: Board) -> list[str]:
    marks = _marks(board, vanishing(board).leaving())
    return [_("Will vanish: {marks}.").format(marks=marks)] if marks else []


def changes(board: Board, square: int) -> list[str]:
    after = board.play(square)
    marks = _marks(board, (board.x | board.o) - after.x - after.o)
    return [_("Has vanished: {marks}.").format(marks=marks)] if marks else []


def _marks(board: Board, squares: Iterable[int]) -> str:
    mark = _("{side} on {square}")
    return ", ".join(mark.format(side=board.mark(each), square=each) for each in squares)


PERFECT = Level(best_by(search), N_("Strongest"), N_("Makes no mistakes, but X can always win."))
VANISHING = Variant(
    VanishingBoard(),
    title=N_("Vanishing marks"),
    rule=N_("Only your three newest marks stay."),
    search=search,
    levels=general_levels(PERFECT, solved_by=search),
    draw=draw,
    details=details,
    changes=changes,
    painter="vanishing",
    solver=Solved(search),
    is_told_by_its_marks=False,
)
