"""Puts marks, panels and words on the squares of a canvas."""

from __future__ import annotations

import math
import tkinter as tk
import weakref
from collections.abc import Callable, Collection
from functools import partial

from ...game import PLAIN, O, X
from ..look import sprites
from ..look.theme import Theme
from .geometry import Geometry, Point

MOST_IMAGES = 60  # to keep in the cache, which holds one for each size and colour


class Brush:
    def __init__(self, canvas: tk.Canvas, theme: Theme, mark_share: float) -> None:
        """`mark_share` is the fraction of a square's width that a mark takes up."""
        self._canvas, self._theme, self._mark_share = canvas, theme, mark_share
        self._images: dict[tuple[object, ...], tk.PhotoImage] = {}
        self.geometry = Geometry.fit(PLAIN, 0, 0)
        # Left to the garbage collector, they could be freed on a search's thread, which Tk forbids.
        canvas.bind("<Destroy>", partial(_free_images, weakref.ref(self)), add="+")

    def use(self, geometry: Geometry) -> None:
        """Sets where the squares are. Clear the canvas first, since this may free its images."""
        self.geometry = geometry
        if len(self._images) > MOST_IMAGES:
            self._images.clear()

    def grid_width(self) -> int:
        return 2 * (self.geometry.cell // 52) + 1  # odd, so that a line is centred

    def grid(self, width: int = 0) -> None:
        width = width or self.grid_width()
        ink = self._theme.colours.grid
        for start, end in self.geometry.grid_lines():
            self._canvas.create_line(*start, *end, fill=ink, width=width, capstyle="round")

    def mark(self, square: int, side: str, tag: str, strength: float = 1, scale: float = 1) -> None:
        """A `strength` below 1 makes it fainter, and a `scale` below 1 smaller."""
        colours = self._theme.colours
        ink = sprites.mix(colours.page, colours.ink(side), strength)
        size = max(round(self.geometry.cell * self._mark_share * scale), 2)
        if self._theme.system == "aqua":
            self._mark_in_lines(square, side, size, ink, tag)
        else:
            self._place(self.geometry.centre(square), tag, sprites.mark, side, size, ink)

    def panel(
        self, square: int, tag: str, fill: str, edge: str = "", thickness: int = 2, gap: int = 14
    ) -> None:
        """Draws a rounded tile on the square, with a margin of 1/`gap` of the square's width."""
        size = self.geometry.cell - 2 * max(self.geometry.cell // gap, 1)
        thickness = self._theme.px(thickness)
        size = max(size, 2 * thickness + 2)  # before the canvas has its size, squares are tiny
        radius = max(size // 9, thickness + 1)
        centre = self.geometry.centre(square)
        self._place(centre, tag, sprites.panel, size, size, radius, fill, edge, thickness)

    def text(
        self,
        square: int,
        tag: str,
        text: str,
        height: float,
        colour: str = "",
        offset: tuple[float, float] = (0, 0),
        bold: bool = False,
    ) -> None:
        """Writes on a square. `offset` moves the text right and down, in square widths."""
        x, y = self.geometry.centre(square)
        self._canvas.create_text(
            x + offset[0] * self.geometry.cell,
            y + offset[1] * self.geometry.cell,
            text=text,
            width=0.86 * self.geometry.cell if " " in text else 0,  # words wrap at this width
            justify="center",
            font=self._theme.fonts.of_height(height, bold),
            fill=colour or self._theme.colours.muted,
            tags=tag,
        )

    def dots(self, first: int, last: int, tag: str, colour: str, avoid: Collection[int]) -> None:
        """A dotted line from one square to another, with gaps at the squares to `avoid`."""
        (x0, y0), (x1, y1) = self.geometry.centre(first), self.geometry.centre(last)
        size = max(self.geometry.cell // 22, 4)
        steps = max(round(math.hypot(x1 - x0, y1 - y0) / (2.4 * size)), 1)
        for step in range(steps + 1):
            at = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
            if self.geometry.square_at(round(at[0]), round(at[1])) not in avoid:
                self._place(at, tag, sprites.panel, size, size, size // 2, colour)

    def badge(self, square: int, tag: str, text: str, colour: str) -> None:
        """Draws a small ring with `text` inside it."""
        size = max(self.geometry.cell // 4, min(self.geometry.cell * 3 // 4, self._theme.px(22)))
        fill, thickness = self._theme.colours.card, self._theme.px(2)
        centre = self.geometry.centre(square)
        self._place(centre, tag, sprites.panel, size, size, size // 2, fill, colour, thickness)
        self.text(square, tag, text, size * 0.75, colour, bold=True)

    def stroke(self, first: int, last: int, tag: str, scale: float = 1) -> None:
        """Strikes through the squares from `first` to `last`, and a little beyond."""
        (x0, y0), (x1, y1) = self.geometry.centre(first), self.geometry.centre(last)
        reach = scale * (1 + 0.68 / (self.geometry.shape.k - 1))
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        across, down = round((x1 - x0) * reach), round((y1 - y0) * reach)
        ink, width = self._theme.colours.text, max(self.geometry.cell // 24, 3)
        if self._theme.system == "aqua":
            ends = [x - across / 2, y - down / 2, x + across / 2, y + down / 2]
            self._canvas.create_line(ends, fill=ink, width=width, capstyle="round", tags=tag)
        else:
            self._place((x, y), tag, sprites.stroke, across, down, width, ink)

    def _place(self, at: Point, tag: str, sprite: Callable[..., bytes], *details: object) -> None:
        if details not in self._images:
            self._images[details] = tk.PhotoImage(master=self._canvas, data=sprite(*details))
        self._canvas.create_image(at, image=self._images[details], tags=tag)

    def _mark_in_lines(self, square: int, side: str, size: int, ink: str, tag: str) -> None:
        """Draws a mark with Tk's lines. macOS smooths those, but blurs images on Retina."""
        canvas, width = self._canvas, 2 * sprites.STROKE * size
        x, y = self.geometry.centre(square)
        if side == X:
            r = size * sprites.CROSS_REACH
            for ends in [x - r, y - r, x + r, y + r], [x - r, y + r, x + r, y - r]:
                canvas.create_line(ends, fill=ink, width=width, capstyle="round", tags=tag)
        if side == O:
            r = size * sprites.RING_RADIUS
            canvas.create_oval(x - r, y - r, x + r, y + r, outline=ink, width=width, tags=tag)


def _free_images(reference: weakref.ref[Brush], event: object) -> None:
    """The reference is weak, so that a canvas does not keep every brush that it has ever had."""
    if brush := reference():
        brush._images.clear()
