"""Sizes the main window: for the board, as the user left it, and wider for the panel."""

from __future__ import annotations

from .look.screen import middle_of
from .look.theme import Theme
from .preferences import Preferences

MIN_WIDTH, MIN_HEIGHT = 400, 480
USUAL = 440, 630
LARGE_HEIGHT, LARGE_SHARE = 810, 0.8  # of a large board's window: pixels, or a share of the screen


class Sizer:
    def __init__(self, theme: Theme, preferences: Preferences) -> None:
        self._root, self._px, self._preferences = theme.root, theme.px, preferences
        self._system = theme.system
        menu_bar = 2 * theme.fonts.body.metrics("linespace")  # Tk's heights do not count it
        self._room = theme.room._replace(height=theme.room.height - menu_bar)
        self._least = 0
        self.extra = 0  # the width that has been added for the panel
        self._setting = ""  # in which the size for this kind of board is remembered
        self._given = 0, 0

    @property
    def is_maximised(self) -> bool:
        if self._system == "x11":
            return bool(self._root.attributes("-zoomed"))
        return self._root.state() == "zoomed"

    def need_width(self, least: int) -> None:
        """Sets the least width, which depends on how long the labels are."""
        self._least = max(least, self._px(MIN_WIDTH))
        self._given = max(self._given[0], self._least), self._given[1]
        self._set_smallest()
        if self._root.winfo_viewable() and self._root.winfo_width() < self._least + self.extra:
            self._root.geometry(f"{self._least + self.extra}x{self._root.winfo_height()}")

    def resize_for_board(self, is_large: bool, beside: int) -> None:
        """Resizes the window for another kind of board. A large one needs room `beside` it."""
        setting = "large_size" if is_large else "size"
        if setting == self._setting:
            return
        self.remember()
        self._setting, self.extra, room, root = setting, 0, self._room, self._root
        self._set_smallest()
        width, height = map(self._px, USUAL)
        if is_large:
            height = min(max(self._px(LARGE_HEIGHT), round(LARGE_SHARE * room.height)), room.height)
            width = height + beside
        width, height = getattr(self._preferences.settings, setting) or (width, height)
        least_width, least_height = root.minsize()
        self._given = (
            min(max(width, least_width), room.width),
            min(max(height, least_height), room.height),
        )
        if not self.is_maximised:
            root.geometry("{}x{}".format(*self._given) + room.place(*self._given, middle_of(root)))

    def remember(self) -> None:
        """Saves the size to which the user has dragged the window, if they have."""
        size = self._root.winfo_width() - self.extra, self._root.winfo_height()
        if size != self._given and self._root.winfo_viewable() and not self.is_maximised:
            self._preferences.change(**{self._setting: size})

    def widen_by(self, extra: int) -> None:
        """Adds `extra` pixels for a side panel, so the board keeps its size. 0 removes them."""
        root = self._root
        extra = max(min(extra, self._room.width - (root.winfo_width() - self.extra)), 0)
        if extra == self.extra or self.is_maximised or root.winfo_width() <= 1:
            return
        width = root.winfo_width() - self.extra + extra
        self.extra = extra
        self._set_smallest()
        root.geometry(f"{width}x{root.winfo_height()}")
        overhang = root.winfo_rootx() + width - self._room.left - self._room.width
        if 0 < overhang <= extra:  # a larger overhang means that it is on another screen
            x, y = map(int, root.geometry().split("+")[1:])
            root.geometry(f"+{max(x - overhang, 0)}+{y}")

    def _set_smallest(self) -> None:
        height = min(self._px(MIN_HEIGHT), self._room.height)
        self._root.minsize(self._least + self.extra, height)
