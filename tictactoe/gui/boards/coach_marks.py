"""Draws what the coach says on the board."""

from __future__ import annotations

from ...coach import words
from ...game import EMPTY
from ...play.activity import Scene
from ...search import DRAW, LOSS, UNKNOWN, WIN
from ..look.sprites import mix
from ..look.theme import Theme
from .brush import Brush

ROOMY = 84  # pixels: a square at least this wide has room for words
SHADES = 0.32, 0.22, 0.14  # how strongly the best square is shaded, and the next two
SYMBOLS = {WIN: "▲", DRAW: "=", LOSS: "▼", UNKNOWN: "?"}


def draw_coaching(brush: Brush, theme: Theme, scene: Scene) -> None:
    colours, board = theme.colours, scene.board
    is_roomy = brush.geometry.cell >= theme.px(ROOMY)
    if scene.last and scene.is_blamed:
        brush.panel(scene.last, "coach", "", colours.loss)
    _draw_shades(brush, theme, scene)
    for square in scene.advised:
        brush.panel(square, "advised", colours.advised, colours.win)
        if is_roomy:
            is_shared = square in (*scene.outcomes, *scene.shaded)
            offset = 0, 0.36 if is_shared else 0
            height = brush.geometry.cell / 7
            brush.text(square, "words", scene.advice, height, colours.win, offset, bold=True)
    with_words = [*scene.outcomes, *scene.shaded, *(scene.advised if is_roomy else [])]
    for threat in scene.threats:
        brush.dots(threat.first, threat.last, "coach", colours.ink(threat.side), avoid=with_words)
    threatened = {threat.square: threat.side for threat in scene.threats if threat.square}
    for square, side in threatened.items():
        if board.mark(square) == EMPTY and square not in (*with_words, *scene.advised):
            brush.badge(square, "words", "!", colours.ink(side))
    _draw_outcomes(brush, theme, scene, is_roomy)
    _draw_ranks(brush, theme, scene)


def _draw_shades(brush: Brush, theme: Theme, scene: Scene) -> None:
    for square, strength in zip(scene.shaded, SHADES):
        if scene.board.mark(square) == EMPTY:
            shade = mix(theme.colours.card, theme.colours.win, strength)
            brush.panel(square, "shaded", shade, gap=9)


def _draw_ranks(brush: Brush, theme: Theme, scene: Scene) -> None:
    """Ranks the shaded squares that have no label, so that they can be read without colour.

    A bare digit would look like the key that plays the square.
    """
    height = min(brush.geometry.cell / 1.9, theme.px(24))
    for rank, square in enumerate(scene.shaded, 1):
        if scene.board.mark(square) == EMPTY and square not in scene.outcomes:
            brush.text(square, "words", f"#{rank}", height, theme.colours.text, bold=True)


def _draw_outcomes(brush: Brush, theme: Theme, scene: Scene, is_roomy: bool) -> None:
    colours, cell = theme.colours, brush.geometry.cell
    for square, value in scene.outcomes.items():
        symbol = SYMBOLS[value.result]
        if is_roomy:
            label, height = f"{symbol} {words.value_label(value)}", max(cell / 7, theme.px(15))
        else:
            label, height = f"{symbol}{value.moves or ''}", min(cell / 1.9, theme.px(20))
        colour = {WIN: colours.win, LOSS: colours.loss}.get(value.result, colours.muted)
        brush.text(square, "words", label, height, colour, bold=value.result == WIN)
