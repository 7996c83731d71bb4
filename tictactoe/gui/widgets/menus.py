"""The menu bar, and pop-up menus."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from ...language import gettext as _
from ...play.activity import Action
from ..look.theme import Theme
from ..table import MENUS, SEPARATOR, Item, Menu

Run = Callable[[Action], object]


def pop_up(widget: tk.Widget, theme: Theme, actions: Sequence[Action], run: Run) -> None:
    """Shows a menu under the widget."""
    menu = tk.Menu(widget, name="pop_up", tearoff=False)  # the name makes it replace the last one
    _list(menu, theme, actions, run)
    menu.tk_popup(widget.winfo_rootx(), widget.winfo_rooty() + widget.winfo_height())


class MenuBar:
    def __init__(self, bar: tk.Menu, theme: Theme, choose: Callable[[str], None]) -> None:
        """Replaces what is in the `bar`. `choose` is given the id of an action."""
        self._theme, self._choose = theme, choose
        self._menus: list[tk.Menu] = []
        self._items: list[tuple[tk.Menu, int, Item]] = []
        self._lists: list[tuple[tk.Menu, int, str, tk.Menu]] = []  # with the menu that has each
        self._listed: dict[str, object] = {}
        bar.delete(0, "end")
        for old_menu in bar.winfo_children():
            old_menu.destroy()
        self._fill(bar, MENUS)

    def show(self, actions: Sequence[Action], is_taken: Callable[[str], bool]) -> None:
        """Updates each item's state, tick and shortcut. Keys that the board uses are skipped."""
        by_id = {action.id: action for action in reversed(actions)}
        for menu, index, item in self._items:
            action = by_id.get(item.id)
            shortcut = next((key for key in item.keys if not is_taken(key)), "")
            menu.entryconfigure(index, state=_state(bool(action and action.is_enabled)))
            menu.entryconfigure(index, accelerator=self._as_on_the_keys(shortcut))
            if item.has_a_tick:
                _tick(menu, index, bool(action and action.is_ticked))
        for menu, index, kind, submenu in self._lists:
            listed = [each for each in actions if each.kind == kind and each.is_ticked is not None]
            menu.entryconfigure(index, state=_state(bool(listed)))
            labels = [each.label for each in listed]
            if labels != self._listed.get(kind):
                self._listed[kind] = labels
                _list(submenu, self._theme, listed, lambda action: self._choose(action.id))
            for number, each in enumerate(listed):
                _tick(submenu, number, bool(each.is_ticked))
        for menu in self._menus:
            self._theme.colour_menu(menu)

    def _as_on_the_keys(self, shortcut: str) -> str:
        if self._theme.system == "aqua":
            return shortcut.replace("Ctrl", "Command")
        return shortcut.replace("Ctrl", _("Ctrl")).replace("Shift", _("Shift"))

    def _fill(self, menu: tk.Menu, items: Sequence[Item | Menu | None]) -> None:
        self._menus.append(menu)
        for index, item in enumerate(items):
            if item is SEPARATOR:
                menu.add_separator()
            elif isinstance(item, Item):
                choose = partial(self._choose, item.id)
                _add(menu, self._theme, _(item.label), item.has_a_tick, choose)
                self._items.append((menu, index, item))
            else:
                label, name = _(item.label), item.name if self._theme.system == "aqua" else ""
                submenu = tk.Menu(menu, name=name, tearoff=False)
                self._fill(submenu, item.items)
                menu.add_cascade(label=label.replace("&", ""), menu=submenu)
                _leave_room_for_a_tick(menu, self._theme)
                if "&" in label:
                    menu.entryconfigure(index, underline=label.find("&"))
                if item.lists:
                    self._lists.append((menu, index, item.lists, submenu))


def _list(menu: tk.Menu, theme: Theme, actions: Sequence[Action], run: Run) -> None:
    menu.delete(0, "end")
    for index, action in enumerate(actions):
        _add(menu, theme, action.label, action.is_ticked is not None, partial(run, action))
        if action.is_ticked is not None:
            _tick(menu, index, action.is_ticked)
    theme.colour_menu(menu)


def _add(
    menu: tk.Menu, theme: Theme, label: str, has_a_tick: bool, command: Callable[[], object]
) -> None:
    if has_a_tick:
        menu.add_checkbutton(label=label, command=command)
        menu.entryconfigure("end", variable=f"::tick{menu}.{menu.index('end')}")
        if theme.system == "x11":
            menu.entryconfigure("end", indicatoron=False, selectimage=theme.tick)
    else:
        menu.add_command(label=label, command=command)
    _leave_room_for_a_tick(menu, theme)


def _leave_room_for_a_tick(menu: tk.Menu, theme: Theme) -> None:
    """On X11, Tk's own gaps and ticks do not grow with the font, so we use pictures."""
    if theme.system == "x11":
        menu.entryconfigure("end", image=theme.no_tick, compound="left")


def _tick(menu: tk.Menu, index: int, is_ticked: bool) -> None:
    menu.tk.call("set", menu.entrycget(index, "variable"), int(is_ticked))


def _state(is_enabled: bool) -> str:
    return "normal" if is_enabled else "disabled"
