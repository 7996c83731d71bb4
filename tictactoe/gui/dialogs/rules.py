"""The ten rules on one page. It shows the learner's progress, and picks a lesson."""

from __future__ import annotations

from tkinter import ttk

from ...coach.lessons import MOTTO, TEN, Lesson
from ...language import gettext as _
from ..look.theme import Theme
from ..widgets.text import Paragraph
from ..widgets.thumbnail import Thumbnail
from .dialog import BUTTON_WIDTH, Dialog

COLUMNS, CARD_WIDTH, PICTURE = 5, 142, 86
LOW_SCREEN, SMALL_PICTURE = 600, 53


class RulesDialog(Dialog):
    """Its answer is the number of a lesson to go to."""

    def __init__(self, theme: Theme, passed: set[str]) -> None:
        super().__init__(theme, _("Learn: never lose again"))
        body, px, fonts = self.body, theme.px, theme.fonts
        top = ttk.Frame(body)
        top.pack(fill="x")
        ttk.Label(top, text=_("Never lose again"), font=fonts.large).pack(side="left")
        count = sum(lesson.id in passed for lesson in TEN)
        progress = _("{passed} of {total} learnt").format(passed=count, total=len(TEN))
        ttk.Label(top, text=progress, style="Muted.TLabel", font=fonts.small).pack(side="right")
        ttk.Label(body, text=_(MOTTO), style="Muted.TLabel", font=fonts.small).pack(anchor="w")

        cards = ttk.Frame(body)
        cards.pack(pady=px(6))
        width = min(px(CARD_WIDTH), (theme.room.width - px(40)) // COLUMNS)
        cards.columnconfigure(list(range(COLUMNS)), uniform="card", minsize=width)
        for number, lesson in enumerate(TEN):
            card = self._card(cards, lesson, width - px(20), lesson.id in passed)
            row, column = divmod(number, COLUMNS)
            card.grid(row=row, column=column, sticky="nsew", padx=px(3), pady=px(3))

        close = ttk.Button(body, text=_("Close"), width=BUTTON_WIDTH, command=self.destroy)
        close.pack(side="right")
        self.present(close)

    def _card(self, parent: ttk.Frame, lesson: Lesson, width: int, is_passed: bool) -> ttk.Frame:
        theme, px = self.theme, self.theme.px
        card = ttk.Frame(parent, style="Tile.TFrame", padding=px(5), takefocus=True, cursor="hand2")
        size = px(PICTURE if theme.room.height >= px(LOW_SCREEN) else SMALL_PICTURE)
        Thumbnail(card, theme, size, lesson.history.board, lesson.answers).pack(pady=px(2))
        for text, style in (
            (_(lesson.title), "Muted.Card.TLabel"),
            (_(lesson.in_brief), "Card.TLabel"),
        ):
            label = Paragraph(card, theme.fonts.small, style, width)
            label.configure(justify="center")
            label.show(text)
            label.pack()
        tick = ttk.Label(card, text=_("learnt") if is_passed else "", style="Card.TLabel")
        tick.configure(font=theme.fonts.small, foreground=theme.colours.win)
        tick.pack(side="bottom")
        for widget in card, *card.pack_slaves():
            widget.bind("<ButtonRelease-1>", lambda event: self.finish(TEN.index(lesson) + 1))
        for key in "<Return>", "<space>":
            card.bind(key, lambda event: self.finish(TEN.index(lesson) + 1))
        return card
