"""Buttons for actions, and the row of them under the board."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from ..actions import Action
from ..look.theme import Theme


class ActionButton(ttk.Button):
    """A button for an action. It never takes the focus, so keys still go to the board."""

    def __init__(self, parent: tk.Misc, style: str = "TButton") -> None:
        super().__init__(parent, style=style, takefocus=False, command=self._pressed)
        self._action: Action | None = None

    def show(self, action: Action) -> None:
        self._action = action
        self.configure(text=action.label, state="normal" if action.enabled() else "disabled")

    def _pressed(self) -> None:
        if self._action:
            self._action.invoke()


class ButtonBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme, count: int) -> None:
        super().__init__(parent)
        self._buttons = [ActionButton(self) for _ in range(count)]
        for column, button in enumerate(self._buttons):
            self.columnconfigure(column, weight=1, uniform="button")
            button.grid(row=0, column=column, sticky="ew", padx=theme.px(4))

    def show(self, actions: Sequence[Action]) -> None:
        for button, action in zip(self._buttons, actions):
            button.show(action)

    def stress_the_first(self, is_stressed: bool) -> None:
        self._buttons[0].configure(style="Accent.TButton" if is_stressed else "TButton")
