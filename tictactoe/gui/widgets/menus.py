"""The menu bar and pop-up menus, built from actions."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence

from ...language import gettext as _
from ..actions import SEPARATOR, Action, Item, Menu
from ..look.theme import Theme


def pop_up(widget: tk.Widget, theme: Theme, items: Sequence[Item]) -> None:
    """Shows a menu under the widget."""
    menu = tk.Menu(widget, name="pop_up", tearoff=False)  # the name makes it replace the last one
    Menus(menu, theme, items, is_live=lambda: True).refresh(is_taken=lambda key: False)
    menu.tk_popup(widget.winfo_rootx(), widget.winfo_rooty() + widget.winfo_height())


class Menus:
    def __init__(
        self, bar: tk.Menu, theme: Theme, menus: Sequence[Item], is_live: Callable[[], bool]
    ) -> None:
        """Replaces what is in the `bar`.

        `is_live` is false while a dialog is up, since macOS lets the menus be used even then.
        """
        self._theme, self._is_live = theme, is_live
        self._menus: list[tk.Menu] = []
        self._entries: list[tuple[tk.Menu, int, Action]] = []
        self._ticks: dict[str, tk.BooleanVar] = {}
        bar.delete(0, "end")
        for old_menu in bar.winfo_children():
            old_menu.destroy()
        self._fill(bar, menus)

    def refresh(self, is_taken: Callable[[str], bool]) -> None:
        """Updates each item's state, tick and shortcut. Keys that the board uses are skipped."""
        for menu, index, action in self._entries:
            menu.entryconfigure(index, state="normal" if action.enabled() else "disabled")
            shortcut = next((key for key in action.keys if not is_taken(key)), "")
            menu.entryconfigure(index, accelerator=self._as_on_the_keys(shortcut))
            if action.checked:
                self._ticks[action.id].set(action.checked())
        for menu in self._menus:
            self._theme.colour_menu(menu)

    def _as_on_the_keys(self, shortcut: str) -> str:
        if self._theme.system == "aqua":
            return shortcut.replace("Ctrl", "Command")
        return shortcut.replace("Ctrl", _("Ctrl")).replace("Shift", _("Shift"))

    def _fill(self, menu: tk.Menu, items: Sequence[Item]) -> None:
        self._menus.append(menu)
        for index, item in enumerate(items):
            if item is SEPARATOR:
                menu.add_separator()
            elif isinstance(item, Menu):
                label, underline = item.label.replace("&", ""), item.label.find("&")
                name = item.name if self._theme.system == "aqua" else ""
                submenu = tk.Menu(menu, name=name, tearoff=False)
                self._fill(submenu, item.items)
                menu.add_cascade(label=label, menu=submenu)
                if underline >= 0:
                    menu.entryconfigure(index, underline=underline)
            else:
                self._add(menu, item)
                self._entries.append((menu, index, item))
            if item is not SEPARATOR and self._theme.system == "x11":
                # There Tk's own gaps and ticks do not grow with the font, so we use pictures.
                menu.entryconfigure(index, image=self._theme.no_tick, compound="left")

    def _add(self, menu: tk.Menu, action: Action) -> None:
        if action.checked:
            self._ticks[action.id] = tk.BooleanVar(menu)
            menu.add_checkbutton(variable=self._ticks[action.id])
            if self._theme.system == "x11":
                menu.entryconfigure("end", indicatoron=False, selectimage=self._theme.tick)
        else:
            menu.add_command()
        menu.entryconfigure("end", label=action.label, command=lambda: self._choose(action))

    def _choose(self, action: Action) -> None:
        if self._is_live():
            action.invoke()
