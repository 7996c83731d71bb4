"""The menus, as plain data. Each item names an action, and is disabled while there is none."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import NamedTuple

from ..language import N_

SEPARATOR = None  # a dividing line


class Item(NamedTuple):
    id: str
    label: str
    keys: tuple[str, ...] = ()  # such as "Ctrl+Z". The menu shows the first
    has_a_tick: bool = False


class Menu(NamedTuple):
    label: str  # an & marks the letter that opens the menu with Alt
    items: Sequence[Item | Menu | None] = ()
    lists: str = ""  # a kind of action. In place of items, the menu then has all that there are
    name: str = ""  # macOS adds its own items to the menus named help and window


REDO_KEYS = ("Ctrl+Y", "Ctrl+Shift+Z") if sys.platform == "win32" else ("Ctrl+Shift+Z", "Ctrl+Y")
HELP_KEYS = ("Ctrl+?", "F1") if sys.platform == "darwin" else ("F1",)
PLAYERS = [
    Item("swap", N_("Swap sides"), ("F3",)),
    Item("names", N_("Players' names…")),
    Item("reset", N_("Reset this score…")),
    SEPARATOR,
    Item("match 0", N_("No match"), has_a_tick=True),
    Item("match 3", N_("First to 3"), has_a_tick=True),
    Item("match 5", N_("First to 5"), has_a_tick=True),
]
GAME: list[Item | Menu | None] = [
    Item("new", N_("New game"), ("Ctrl+N",)),
    Item("again", N_("Play again"), ("F2",)),
    Menu(N_("Level"), lists="level"),
    Menu(N_("Players"), PLAYERS),
    SEPARATOR,
    Item("games", N_("My games"), ("Ctrl+G",)),
    Item("puzzles", N_("Puzzles"), ("Ctrl+P",)),
    Item("open", N_("Open…"), ("Ctrl+O",)),
    Item("save", N_("Save as…"), ("Ctrl+S",)),
    SEPARATOR,
    Item("quit", N_("Quit"), ("Ctrl+Q", "Ctrl+W")),
]
MOVE = [
    Item("undo", N_("Undo"), ("Ctrl+Z",)),
    Item("redo", N_("Redo"), REDO_KEYS),
    SEPARATOR,
    Item("hint", N_("Hint"), ("H", "F4")),
    Item("outcomes", N_("Show outcomes"), ("Ctrl+E",), has_a_tick=True),
    Item("review", N_("Review"), ("R", "F5")),
]
VIEW: list[Item | Menu | None] = [
    Item("animate", N_("Animate"), has_a_tick=True),
    Item("sound", N_("Sound"), has_a_tick=True),
    SEPARATOR,
    Item("theme system", N_("System theme"), has_a_tick=True),
    Item("theme light", N_("Light"), has_a_tick=True),
    Item("theme dark", N_("Dark"), has_a_tick=True),
    Item("theme high contrast", N_("High contrast"), has_a_tick=True),
    SEPARATOR,
    Menu(N_("Language"), lists="language"),
]
HELP = [
    Item("help", N_("How to play"), HELP_KEYS),
    Item("learn", N_("Learn: never lose again"), ("Ctrl+L",)),
    Item("homework", N_("Programming homework")),
    Item("about", N_("About")),
]
MENUS = [
    # Translators: Alt and the letter after the & open a menu, so each needs its own.
    Menu(N_("&Game"), GAME),
    Menu(N_("&Move"), MOVE),
    Menu(N_("&View"), VIEW),
    *([Menu(N_("Window"), name="window")] if sys.platform == "darwin" else []),
    Menu(N_("&Help"), HELP, name="help"),
]
ITEMS = {each.id: each for each in [*PLAYERS, *GAME, *MOVE, *VIEW, *HELP] if isinstance(each, Item)}
