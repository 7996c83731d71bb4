"""Paints vanishing marks, where each side's oldest mark is faint."""

from __future__ import annotations

from ...game import Board
from ...language import gettext as _
from ...play.activity import Scene
from ...variants.vanishing.rules import vanishing
from .plain import Painter


class VanishingPainter(Painter):
    def draw_marks(self, scene: Scene) -> None:
        super().draw_marks(scene)
        height = max(self.brush.geometry.cell / 8, self.theme.px(14))
        for square in vanishing(scene.board).leaving():
            # Translators: this is written under the mark that is the next to vanish.
            self.brush.text(square, "mark", _("will vanish"), height, offset=(0, 0.39))

    def faint_squares(self, board: Board) -> set[int]:
        return super().faint_squares(board) | set(vanishing(board).leaving())
