"""Makes text fit: wraps a paragraph, or shortens a name."""

from __future__ import annotations

import re
import tkinter as tk
from tkinter import ttk
from tkinter.font import Font

WIDE = "\u2e80-\u9fff\uff00-\uffef"  # the characters of Chinese and Japanese
OPENING, CLOSING = "（「『《“", "。，、；：？！）」』》”…"
# What must stay on one line: a word or one wide character, with the punctuation round it.
UNBREAKABLE = re.compile(rf"[{OPENING}]*(?:[^ {WIDE}]+|.)[{CLOSING}]* *")


class Paragraph(ttk.Label):
    """A label that wraps. Tk alone would start a line of Chinese with a full stop."""

    def __init__(self, parent: tk.Misc, font: Font, style: str = "TLabel", width: int = 0) -> None:
        """A `width` of 0 means no limit."""
        super().__init__(parent, font=font, style=style, wraplength=width)
        self.text, self._font, self._width = "", font, width

    def show(self, text: str) -> None:
        self.text = text
        if self._width and has_wide_characters(text):
            text = "\n".join(_wrapped(line, self._font, self._width) for line in text.split("\n"))
        self.configure(text=text)

    def fit(self, width: int, font: Font | None = None) -> None:
        self._width, self._font = max(width, 0), font or self._font
        self.configure(wraplength=self._width, font=self._font)
        self.show(self.text)


def has_wide_characters(text: str) -> bool:
    return bool(re.search(f"[{WIDE}]", text))


def shortened(text: str, font: Font, width: int) -> str:
    """The text, or as much of it as fits this width with … after it."""
    if font.measure(text) <= width:
        return text
    while len(text) > 1 and font.measure(f"{text}…") > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def _wrapped(text: str, font: Font, width: int) -> str:
    lines = [""]
    for piece in UNBREAKABLE.findall(text):
        if lines[-1] and font.measure(lines[-1] + piece.rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return "\n".join(line.rstrip() for line in lines)


def caption(button: ttk.Button, font: Font, text: str) -> ttk.Label:
    """A small label to place on a button that looks like a card. It passes on clicks."""
    label = ttk.Label(button, text=text, style="Muted.Card.TLabel", font=font)
    label.configure(borderwidth=0, padding=0)
    label.bind("<ButtonRelease-1>", lambda _: button.invoke())
    return label
