"""The bar along the bottom. Its height does not depend on what it says."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from ...game import SIDES, Outcome
from ...play.activity import Action
from ..look.theme import Theme
from .buttons import ActionButton, Do
from .text import Paragraph, shortened

MOST_OFFERS = 2
NAME_SHARE = 0.3  # of the bar's width


class StatusBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme, do: Do) -> None:
        px, fonts = theme.px, theme.fonts
        height = fonts.bold.metrics("linespace") + 2 * fonts.small.metrics("linespace") + px(4)
        super().__init__(parent, height=height, padding=(px(20), 0))
        self._theme = theme
        self.grid_propagate(False)
        self.rowconfigure((0, 1), weight=1)
        self.columnconfigure(2, weight=1)
        self._marks = {side: ttk.Label(self, image=theme.mark(side, 30)) for side in SIDES}
        self._status = Paragraph(self, fonts.bold)
        self._reason = Paragraph(self, fonts.small)
        self._detail = Paragraph(self, fonts.small)
        self._detail.configure(justify="right")
        self._offers = ttk.Frame(self)
        self._links = [ActionButton(self._offers, do) for _ in range(MOST_OFFERS)]
        self._second, self._button = ActionButton(self, do), ActionButton(self, do)
        for column, mark in enumerate(self._marks.values()):
            mark.grid(row=0, rowspan=2, column=column, padx=(0, px(8)))
        self._reason.grid(row=1, column=2, sticky="nw")
        self._offers.grid(row=1, column=2, sticky="nw")
        self._detail.grid(row=0, rowspan=2, column=3, sticky="e")
        self._second.grid(row=0, rowspan=2, column=4, padx=(0, px(6)))
        self._button.grid(row=0, rowspan=2, column=5, sticky="e")
        self.bind("<Configure>", lambda _: self._fit())

    def show(self, status: str, detail: str, stressed: bool, offers: Sequence[Action]) -> None:
        """Shows the status of a game in progress, with a detail to its right."""
        self._status.show(status)
        self._detail.show(detail)
        self._detail.configure(style="Card.TLabel" if stressed else "Muted.Card.TLabel")
        self._offer(offers, "Card")
        self._arrange("Card", [self._detail, self._offers] if offers else [self._detail])

    def announce(
        self,
        outcome: Outcome | None,
        result: str,
        reason: str,
        buttons: Sequence[Action],
        offers: Sequence[Action] = (),
    ) -> None:
        """Shows a result, any winner's mark and buttons. Under it go `offers`, or the reason."""
        ground = f"End{outcome.title()}" if outcome else "Card"
        self._status.show(result)
        self._reason.show("" if offers else reason)
        self._button.show(buttons[-1], f"{ground}.", "Wide.")
        self._second.show(buttons[0], f"{ground}.", "Second.")
        shown: list[tk.Widget] = [self._marks[side] for side in SIDES if outcome in (side, "draw")]
        if offers:
            self._offer(offers, ground)
            shown.append(self._offers)
        elif reason:
            shown.append(self._reason)
        if len(buttons) > 1 and len(offers) < 2:  # or there would be no room for it
            shown.append(self._second)
        self._arrange(ground, [*shown, self._button])

    def shortened(self, name: str) -> str:
        """A player's name, cut to leave room for the rest of a status."""
        width = max(self.winfo_width(), self.winfo_toplevel().minsize()[0])
        return shortened(name, self._theme.fonts.bold, round(NAME_SHARE * width))

    def _offer(self, offers: Sequence[Action], ground: str) -> None:
        self._offers.configure(style=f"{ground}.TFrame")
        for link in self._links[len(offers) :]:
            link.pack_forget()
        for link, offer in zip(self._links, offers):
            link.show(offer, f"{ground}.", "Link.")
            link.pack(side="left", padx=(0, self._theme.px(10)))

    def _arrange(self, ground: str, shown: list[tk.Widget]) -> None:
        self.configure(style=f"{ground}.TFrame")
        for label in self._status, self._reason, *self._marks.values():
            label.configure(style=f"{ground}.TLabel")
        parts = self._reason, self._offers, self._detail, self._button, self._second
        for widget in *parts, *self._marks.values():
            if widget in shown:
                widget.grid()
            else:
                widget.grid_remove()
        if self._reason in shown or self._offers in shown:
            self._status.grid(row=0, rowspan=1, column=2, sticky="sw")
        else:
            self._status.grid(row=0, rowspan=2, column=2, sticky="w")
        self._fit()

    def _fit(self) -> None:
        if self._button in self.grid_slaves():  # the button is shown only with a result
            self._fit_result()
        else:
            self._fit_detail()

    def _fit_detail(self) -> None:
        """Wraps the detail to fit beside the status. If it is too long, the status is hidden."""
        room = self.winfo_width() - self._theme.px(44)
        self._status.fit(0, self._theme.fonts.bold)
        self._status.grid()
        beside = room - self._status.winfo_reqwidth() - self._theme.px(12)
        self._detail.fit(max(beside, 1))
        if self._detail.winfo_reqheight() > self.winfo_reqheight():
            self._status.grid_remove()
            self._detail.fit(room)

    def _fit_result(self) -> None:
        """Uses the large font only if the result and the reason each fit on one line."""
        px, fonts = self._theme.px, self._theme.fonts
        marks = [mark for mark in self._marks.values() if mark.winfo_manager()]
        room = self.winfo_width() - px(46) - self._button.winfo_reqwidth()
        room -= sum(mark.winfo_reqwidth() + px(8) for mark in marks)
        if self._second.winfo_manager():
            room -= self._second.winfo_reqwidth() + px(6)
        widths = fonts.large.measure(self._status.text), fonts.small.measure(self._reason.text)
        self._status.fit(room, fonts.large if marks and max(widths) <= room else fonts.bold)
        self._reason.fit(room)
