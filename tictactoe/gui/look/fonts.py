"""The fonts, and the lengths that follow them."""

from __future__ import annotations

import tkinter as tk
from tkinter import font


class Fonts:
    def __init__(self, root: tk.Tk) -> None:
        self._family = font.Font(root, name="TkDefaultFont", exists=True).cget("family")
        self._points = 14 if root.tk.call("tk", "windowingsystem") == "aqua" else 11
        family, points = self._family, self._points
        self.small = font.Font(root, family=family, size=round(points * 0.88))
        self.body = font.Font(root, family=family, size=points)
        self.bold = font.Font(root, family=family, size=points, weight="bold")
        self.large = font.Font(root, family=family, size=round(points * 1.45), weight="bold")
        # Every system scales its text for the screen, so lengths follow the text, in quarters.
        self._scale = max(1.0, round(self.body.metrics("linespace") / 18.5 * 4) / 4)

    def px(self, length: float) -> int:
        """The pixels that this length takes on this screen."""
        return round(length * self._scale)

    def of_height(self, pixels: float, bold: bool = False) -> tuple[str, int, str]:
        """A font whose lines are about this high."""
        points = max(1, int(pixels / self.px(18) * self._points))
        return self._family, points, "bold" if bold else "normal"
