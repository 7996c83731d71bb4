"""How much of the screen a window may use, and the frame that the system draws round it."""

from __future__ import annotations

import sys
import tkinter as tk
from contextlib import suppress
from typing import NamedTuple

PANEL, TITLE_BAR = 36, 32  # in pixels at 96 DPI, where the system does not say
GET_WORK_AREA, DARK_TITLE_BAR = 0x30, 20  # Windows's numbers for these


class Room(NamedTuple):
    """Where a window's top left corner may go, and how large its inside may be."""

    left: int
    top: int
    width: int
    height: int

    def place(self, width: int, height: int, middle: tuple[int, int] | None = None) -> str:
        """The "+x+y" that centres a window of this size, as far as it stays in the room."""
        x, y = middle or (self.left + self.width // 2, self.top + self.height // 2)
        if not self.left <= x <= self.left + self.width:  # it is on another screen
            return f"+{x - width // 2}+{y - height // 2}"
        x = max(self.left, min(x - width // 2, self.left + self.width - width))
        y = max(self.top, min(y - height // 2, self.top + self.height - height))
        return f"+{x}+{y}"


def room_on_screen(root: tk.Tk) -> Room:
    """Clear of the taskbar, with space left for a title bar, which Tk's sizes leave out."""
    zoom = max(root.winfo_fpixels("1i") / 96, 1)
    left, top = 0, 0
    right, bottom = root.winfo_screenwidth(), root.winfo_screenheight() - round(PANEL * zoom)
    if sys.platform == "win32":
        from ctypes import byref, windll, wintypes

        area = wintypes.RECT()
        if windll.user32.SystemParametersInfoW(GET_WORK_AREA, 0, byref(area), 0):
            left, top, right, bottom = area.left, area.top, area.right, area.bottom
    frame = round(8 * zoom)
    title_bar = round(TITLE_BAR * zoom)
    return Room(left, top, right - left - 2 * frame, bottom - top - title_bar - frame)


def colour_title_bar(window: tk.Tk | tk.Toplevel, dark: bool) -> None:
    """Windows keeps it light unless it is asked. Other systems see to it themselves."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        window.update_idletasks()  # which makes the frame
        frame, value = wintypes.HWND(int(window.wm_frame(), 16)), wintypes.BOOL(dark)
        with suppress(OSError, AttributeError):
            setter = ctypes.windll.dwmapi.DwmSetWindowAttribute
            setter(frame, DARK_TITLE_BAR, ctypes.byref(value), ctypes.sizeof(value))
