"""The colours of each theme, and the icon."""

from __future__ import annotations

from typing import NamedTuple

from ...game import X
from . import sprites


class Palette(NamedTuple):
    page: str
    card: str
    button: str
    hover: str
    grid: str
    text: str
    muted: str
    x: str  # also the accent
    o: str
    win: str
    loss: str
    faint: float = 0.4  # how much of its colour a faint mark keeps
    outline: str = ""  # a border for buttons and cards that have the same colour as the page

    def ink(self, side: str) -> str:
        return self.x if side == X else self.o

    @property
    def advised(self) -> str:
        """The ground of a square that the coach advises."""
        return sprites.mix(self.card, self.win, 0.22)


PALETTES = {
    "light": Palette(
        page="#f6f5f1",
        card="#ffffff",
        button="#e6e5df",
        hover="#dad9d2",
        grid="#d0cec5",
        text="#1c2027",
        muted="#565d68",
        x="#0969b3",
        o="#ae4108",
        win="#156b33",
        loss="#a01f7c",
    ),
    "dark": Palette(
        page="#1b1e24",
        card="#272b34",
        button="#343945",
        hover="#414757",
        grid="#474d5b",
        text="#eef0f3",
        muted="#b0b7c3",
        x="#5fb4f7",
        o="#ffa25f",
        win="#6fd38a",
        loss="#f58fd0",
        faint=0.5,
    ),
    "high contrast": Palette(
        page="#000000",
        card="#000000",
        button="#000000",
        hover="#333333",
        grid="#ffffff",
        text="#ffffff",
        muted="#ffffff",
        x="#4de1ff",
        o="#ffe600",
        win="#5dff7a",
        loss="#ff8ae2",
        faint=0.6,
        outline="#ffffff",
    ),
}


def icon(size: int) -> bytes:
    colours = PALETTES["dark"]
    return sprites.icon(size, colours.page, colours.x, colours.o)
