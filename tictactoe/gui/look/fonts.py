"""The fonts, and the lengths that follow them."""

from __future__ import annotations

import tkinter as tk
from tkinter import font

USUAL_POINTS, FEWEST_POINTS = 11, 7
# The lengths in our layouts suit a font whose lines are this high, and whose digits this wide.
LINE_HEIGHT, DIGIT_WIDTH = 20, 9
TALLEST_DIALOG = 520


class Fonts:
    def __init__(self, root: tk.Tk, height: int) -> None:
        """They are made smaller if our tallest dialog would not fit in this `height`."""
        default = font.Font(root, name="TkDefaultFont", exists=True).actual()
        self._family = family = default["family"]
        # Tk's own size is the guide, since a point is not the same on every system and version.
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
        self.bold = font.Font(root, family=family, size=self._points, weight="bold")
        self.large = font.Font(root, family=family, size=round(self._points * 1.45), weight="bold")

    def px(self, length: float) -> int:
        """The pixels that this length takes. Lengths follow the text, which suits the screen."""
        return round(length * self._scale)

    def of_height(self, pixels: float, bold: bool = False) -> tuple[str, int, str]:
        """A font whose lines are about this high."""
        points = max(1, int(pixels / self.px(18) * self._points))
        return self._family, points, "bold" if bold else "normal"

    def _measure(self) -> float:
        by_height = self.body.metrics("linespace") / LINE_HEIGHT
        return max(by_height, self.body.measure("0" * 10) / (10 * DIGIT_WIDTH))
