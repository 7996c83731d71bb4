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
# What a French keyboard's digit row gives without Shift, from 0 to 9, in Tk 9 and in Tk 8.6.
AZERTY_SIGNS = list("à&é\"'(-è_ç")
AZERTY_NAMES = ["agrave", "ampersand", "eacute", "quotedbl", "apostrophe"]
AZERTY_NAMES += ["parenleft", "minus", "egrave", "underscore", "ccedilla"]
AZERTY_DIGITS = {key: n for keys in (AZERTY_SIGNS, AZERTY_NAMES) for n, key in enumerate(keys)}
# Other layouts have these two elsewhere, so their key codes (X11, Windows) must match as well.
DIGIT_ROW_CODES = {4: (13, 52), 6: (15, 54)}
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
    name = keysym.removeprefix("KP_")
    keypad_digit = None
    if keysym.startswith("KP_"):
        keypad_digit = int(name) if name.isdecimal() else KEYPAD_DIGITS.get(name)
    elif _is_azerty_digit(keysym, keycode, state):
        name = str(AZERTY_DIGITS[keysym])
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


def _is_azerty_digit(keysym: str, keycode: int, state: int) -> bool:
    if keysym not in AZERTY_DIGITS or state & SHIFT:
        return False
    return keycode in DIGIT_ROW_CODES.get(AZERTY_DIGITS[keysym], [keycode])
