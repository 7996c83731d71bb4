"""Turns Tk's key events, which differ from system to system and layout to layout, into `Key`s."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}  # rows, columns
NAMES = {"Return": "Enter", "space": "Space", "question": "?"}
# What the keypad's digits are called with NumLock off.
KEYPAD_DIGITS = {
    "End": 1, "Down": 2, "Next": 3, "Left": 4, "Begin": 5, "Right": 6, "Home": 7, "Up": 8,
    "Prior": 9,
}  # fmt: skip
# The codes of the digit row's keys, from 0 to 9. A French keyboard has signs on them.
DIGIT_ROWS = {
    "x11": [19, 10, 11, 12, 13, 14, 15, 16, 17, 18],
    "win32": [48, 49, 50, 51, 52, 53, 54, 55, 56, 57],
    "aqua": [29, 18, 19, 20, 21, 23, 22, 26, 28, 25],
}
# For layouts with no Latin letters: each row of a US keyboard, by its first X11 key code.
LETTER_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
OTHER_ALPHABETS = ("Cyrillic", "Ukrainian", "Greek", "hebrew", "Arabic", "Thai", "U0", "??")
WINDOWS_KEYPAD_CODES = range(96, 106)

# The bits of an event's state. On macOS, Command takes the place of Ctrl.
SHIFT = 0x1
CTRL = {"x11": 0x4, "win32": 0x4, "aqua": 0x8}
OTHER_MODIFIERS = {"x11": 0x48, "win32": 0x20000, "aqua": 0x14}  # such as Alt


class Key(NamedTuple):
    name: str  # such as "Z", "7", "F2", "Enter" or "Left"
    shortcut: str  # the name with its modifiers, such as "Ctrl+Shift+Z"
    keypad_digit: int | None = None  # whether NumLock is on or off

    @property
    def is_plain(self) -> bool:
        return self.shortcut == self.name


def bind(window: tk.Misc, on_key: Callable[[Key], None]) -> None:
    system = window.tk.call("tk", "windowingsystem")

    def pressed(event: tk.Event[tk.Misc], extended: bool = False) -> None:
        if not event.keysym.startswith("Shift"):
            on_key(read_key(system, event.keysym, event.keycode, int(event.state), extended))

    window.bind("<Key>", pressed)
    if system == "win32":
        window.bind("<Extended-Key>", lambda event: pressed(event, extended=True))


def read_key(system: str, keysym: str, keycode: int, state: int, extended: bool = False) -> Key:
    if system == "win32":
        keysym = _windows_keysym(keysym, keycode, extended)
    elif system == "aqua":
        keycode >>= 24  # the lower bits hold the character
    name = keysym.removeprefix("KP_")
    keypad_digit = None
    if keysym.startswith("KP_"):
        keypad_digit = int(name) if name.isdecimal() else KEYPAD_DIGITS.get(name)
    elif keycode in DIGIT_ROWS[system] and not state & SHIFT and not _is_letter_or_digit(keysym):
        name = str(DIGIT_ROWS[system].index(keycode))
    elif keysym.startswith(OTHER_ALPHABETS) or not keysym.isascii():
        name = _latin_letter(system, keycode) or name
    name = NAMES.get(name, name.upper() if len(name) == 1 else name)
    held = []
    if state & OTHER_MODIFIERS[system]:
        held.append("Alt")
    if state & CTRL[system]:
        held.append("Ctrl")
    if held and state & SHIFT and name.isalpha():
        held.append("Shift")
    return Key(name, "+".join([*held, name]), keypad_digit)


def _windows_keysym(keysym: str, keycode: int, extended: bool) -> str:
    """Adds KP_ to a keypad key. Windows calls both Home keys Home, but only one is extended."""
    if keycode in WINDOWS_KEYPAD_CODES:
        return f"KP_{WINDOWS_KEYPAD_CODES.index(keycode)}"
    if keysym == "Clear":
        return "KP_Begin"
    return f"KP_{keysym}" if keysym in KEYPAD_DIGITS and not extended else keysym


def _latin_letter(system: str, keycode: int) -> str:
    if system == "win32":  # there, a letter key's code is its ASCII code
        return chr(keycode) if ord("A") <= keycode <= ord("Z") else ""
    for first, letters in LETTER_ROWS.items():
        if system == "x11" and first <= keycode < first + len(letters):
            return letters[keycode - first]
    return ""


def _is_letter_or_digit(keysym: str) -> bool:
    """A Latin letter or a digit is what it says, wherever its key lies."""
    return len(keysym) == 1 and keysym.isascii() and keysym.isalnum()
