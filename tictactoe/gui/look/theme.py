"""All that a widget needs to look right: colours, fonts, lengths and small pictures of marks."""

from __future__ import annotations

import tkinter as tk

from ...game import Side
from . import sprites
from .fonts import Fonts
from .palettes import PALETTES
from .screen import colour_title_bar, room_on_screen
from .styles import Styles
from .system_theme import system_theme


class Theme:
    def __init__(self, root: tk.Tk, name: str) -> None:
        self.root = root
        self.system: str = root.tk.call("tk", "windowingsystem")  # "x11", "win32" or "aqua"
        self.room = room_on_screen(root)
        self.fonts = Fonts(root, self.room.height)
        self.px = self.fonts.px
        self._styles = Styles(root, self.fonts)
        self._marks: dict[tuple[Side, int], tk.PhotoImage] = {}
        self.no_tick = tk.PhotoImage(master=root, width=self.px(13), height=self.px(13))
        self.apply(name)

    def apply(self, name: str) -> None:
        self.colours = PALETTES[system_theme() if name == "system" else name]
        self._styles.apply(self.colours)
        self.arrow = self._styles.arrow  # which shows that a click opens a list
        self.tick = self._styles.image("tick", sprites.tick(self.px(13), self.colours.text))
        for side, size in self._marks:
            self._paint_mark(side, size)
        self._colour_older_widgets()
        self.colour_title_bar(self.root)

    def mark(self, side: Side, size: int) -> tk.PhotoImage:
        """A picture of an X or an O, which is repainted when the theme changes."""
        if (side, size) not in self._marks:
            self._marks[side, size] = self._paint_mark(side, size)
        return self._marks[side, size]

    def colour_title_bar(self, window: tk.Tk | tk.Toplevel) -> None:
        colour_title_bar(window, dark=self.colours != PALETTES["light"])

    def colour_menu(self, menu: tk.Menu) -> None:
        if self.system != "x11":  # elsewhere the system draws menus
            return
        colours = self.colours
        menu.configure(background=colours.page, foreground=colours.text, font=self.fonts.body)
        menu.configure(activebackground=colours.x, activeforeground=colours.page)
        menu.configure(activeborderwidth=0)
        menu.configure(disabledforeground=sprites.mix(colours.page, colours.text, 0.45))

    def _paint_mark(self, side: Side, size: int) -> tk.PhotoImage:
        data = sprites.mark(side, self.px(size), self.colours.ink(side))
        return self._styles.image(f"{side} {size}", data)

    def _colour_older_widgets(self) -> None:
        """Classic Tk widgets ignore ttk styles, so colour them through the option database."""
        root, colours = self.root, self.colours
        root.configure(background=colours.page)
        root.option_add("*Toplevel.background", colours.page)
        root.option_add("*Dialog.msg.font", self.fonts.body)
        for kind in "Listbox", "Text":
            root.option_add(f"*{kind}.background", colours.card)
            root.option_add(f"*{kind}.foreground", colours.text)
            root.option_add(f"*{kind}.selectBackground", colours.x)
            root.option_add(f"*{kind}.selectForeground", colours.page)
