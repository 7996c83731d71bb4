"""What the user can ask for. Menus, buttons and shortcuts are all built from one table of these."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Union

SEPARATOR = None  # stands for a dividing line in a menu


class Action(NamedTuple):
    id: str
    label: str
    keys: tuple[str, ...]  # such as "Ctrl+Z". A menu shows the first
    run: Callable[[], object]
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None  # for a setting: whether its menu item is ticked

    def invoke(self) -> None:
        if self.enabled():
            self.run()


class Menu(NamedTuple):
    label: str  # an & marks the letter that opens the menu with Alt
    items: Sequence[Item]
    name: str = ""  # macOS adds its own items to the menus named help and window


Item = Union[Action, Menu, None]


class Actions(NamedTuple):
    menus: Sequence[Menu]
    levels: Sequence[Action]  # which are also in a menu
    others: Sequence[Action]  # which are in none. If two share a key, the first enabled one runs


def by_id(items: Sequence[Item]) -> dict[str, Action]:
    """Every action in these menus."""
    actions = {}
    for item in items:
        if isinstance(item, Menu):
            actions.update(by_id(item.items))
        elif item is not SEPARATOR:
            actions[item.id] = item
    return actions
