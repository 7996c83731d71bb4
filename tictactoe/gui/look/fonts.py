"""The fonts, and the scale that makes every length in the window grow with them."""

from __future__ import annotations

import tkinter as tk
from tkinter import font

USUAL_POINTS, FEWEST_POINTS = 11, 7
# Our layouts were designed for a font with this line height and digit width, in pixels.
LINE_HEIGHT, DIGIT_WIDTH = 20, 9
TALLEST_DIALOG = 520


class Fonts:
    def __init__(self, root: tk.Tk, height: int) -> None:
        """Shrinks the fonts until our tallest dialog fits a screen of this `height`."""
        default = font.Font(root, name="TkDefaultFont", exists=True).actual()
        self._family = family = default["family"]
        # Start from Tk's default size, since the size of a point varies between systems.
        self._points = max(default["size"] + 1, USUAL_POINTS)
        self.body = font.Font(root, family=family, size=self._points)
        for kind in "Label", "Listbox", "Text", "TCombobox", "TEntry", "TSpinbox":
            root.option_add(f"*{kind}.font", self.body)
        tk.Label(root)  # never shown: Tk loads a font again and again unless a widget holds it
        while self._measure() * TALLEST_DIALOG > height and self._points > FEWEST_POINTS:
            self._points -= 1
            self.body.configure(size=self._points)
        self._scale = self._measure()
        self.small = font.Font(root, family=family, size=round(self._points * 0.88))
        self.underlined = self.small.copy()
        self.underlined.configure(underline=True)
        self.bold = font.Font(root, family=family, size=self._points, weight="bold")
        self.large = font.Font(root, family=family, size=round(self._points * 1.45), weight="bold")

    def px(self, length: float) -> int:
        """Scales a length from our layouts to pixels, in proportion to the font."""
        return round(length * self._scale)

    def of_height(self, pixels: float, bold: bool = False) -> tuple[str, int, str]:
        """A font whose lines are about this high."""
        points = max(1, int(pixels / self.px(18) * self._points))
        return self._family, points, "bold" if bold else "normal"

    def _measure(self) -> float:
        by_height = self.body.metrics("linespace") / LINE_HEIGHT
        return max(by_height, self.body.measure("0" * 10) / (10 * DIGIT_WIDTH))
