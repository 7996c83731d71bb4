"""Buttons for actions: one alone, the row under the board, and the rows in the panel."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from ...play.activity import Action, Place
from ..look.theme import Theme

Do = Callable[[Action], object]
COLUMNS = 6  # of the panel's rows. An arrow takes one


class ActionButton(ttk.Button):
    """Tab reaches it. A click does not give it the focus, so that keys still go to the board."""

    def __init__(self, parent: tk.Misc, do: Do) -> None:
        super().__init__(parent, command=lambda: self._action and do(self._action))
        self._action: Action | None = None
        self.bind("<Button-1>", self._press)

    @property
    def action_id(self) -> str | None:
        return self._action.id if self._action else None

    def is_still_for(self, action_id: str | None) -> bool:
        is_usable = bool(self.winfo_viewable()) and not self.instate(["disabled"])
        return is_usable and action_id == self.action_id

    def show(self, action: Action, ground: str = "", kind: str = "") -> None:
        """`ground` and `kind` begin the name of a style, such as "Card." and "Link."."""
        self._action, kind = action, "Accent." if action.is_stressed and action.is_enabled else kind
        self.configure(text=action.label, state="normal" if action.is_enabled else "disabled")
        self.configure(style=f"{ground}{kind}TButton")

    def _press(self, event: object) -> str:
        if not self.instate(["disabled"]):
            self.state(["pressed"])
        return "break"


class ButtonBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme, count: int, do: Do) -> None:
        super().__init__(parent)
        self._buttons = [ActionButton(self, do) for _ in range(count)]
        for column, button in enumerate(self._buttons):
            self.columnconfigure(column, weight=1, uniform="button")
            button.grid(row=0, column=column, sticky="ew", padx=theme.px(4))

    def show(self, actions: Sequence[Action]) -> None:
        for button, action in zip(self._buttons, actions):
            button.show(action)


class ButtonRows(ttk.Frame):
    """Each row has as many buttons as fit in this `width`."""

    def __init__(self, parent: tk.Misc, theme: Theme, width: int, do: Do) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._theme, self._width, self._do = theme, width, do
        self._buttons: list[ActionButton] = []
        self.columnconfigure(list(range(COLUMNS)), weight=1, uniform="column")

    def show(self, actions: Sequence[Action]) -> None:
        while len(self._buttons) < len(actions):
            self._buttons.append(ActionButton(self, self._do))
        for button in self._buttons[len(actions) :]:
            button.grid_remove()
        spans, gap, row, column = list(map(self._span, actions)), self._theme.px(2), 0, 0
        for button, action, span, next_span in zip(
            self._buttons, actions, spans, [*spans[1:], COLUMNS]
        ):
            if column + span + next_span > COLUMNS:  # the last in its row takes the rest of it
                span = COLUMNS - column
            button.show(action, "Card.")
            button.grid(row=row, column=column, columnspan=span, sticky="ew", padx=gap, pady=gap)
            row, column = divmod(row * COLUMNS + column + span, COLUMNS)

    def _span(self, action: Action) -> int:
        """The fewest columns that it needs."""
        if action.place == Place.STEP:
            return 1
        needed = self._theme.fonts.bold.measure(action.label) + self._theme.px(38)
        return min(max(-(-needed * COLUMNS // self._width), COLUMNS // 2), COLUMNS)
