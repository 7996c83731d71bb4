"""The ten rules on one page. It shows the learner's progress, and picks a lesson."""

from __future__ import annotations

from functools import partial
from tkinter import ttk

from ...coach.lessons import FIRST_STEPS, STEPS, TEN, Final, Lesson
from ...language import gettext as _
from ..look.theme import Theme
from ..widgets.text import Paragraph
from ..widgets.thumbnail import Thumbnail
from .dialog import Dialog

COLUMNS, CARD_WIDTH, PICTURE = 5, 142, 86
PLAY, PUZZLES = "play", "puzzles"
LOW_SCREEN, SMALL_PICTURE = 600, 53


class RulesDialog(Dialog):
    """Its answer is the step to go on from, or once all are passed, PLAY or PUZZLES."""

    def __init__(self, theme: Theme, passed: set[str]) -> None:
        super().__init__(theme, _("Learn: never lose again"))
        body, px, fonts = self.body, theme.px, theme.fonts
        left = [step for step in STEPS if step.id not in passed]
        top = ttk.Frame(body)
        top.pack(fill="x")
        title = _("Never lose again") if left else _("You have finished the course!")
        ttk.Label(top, text=title, font=fonts.large).pack(side="left")
        count = sum(lesson.id in passed for lesson in TEN)
        progress = _("{passed} of {total} learnt").format(passed=count, total=len(TEN))
        ttk.Label(top, text=progress, style="Muted.TLabel", font=fonts.small).pack(side="right")
        motto = _("Win if you can. Block if you must. At other times, use these rules.")
        ttk.Label(body, text=motto, style="Muted.TLabel", font=fonts.small).pack(anchor="w")

        cards = ttk.Frame(body)
        cards.pack(pady=px(6))
        width = min(px(CARD_WIDTH), (theme.room.width - px(40)) // COLUMNS)
        cards.columnconfigure(list(range(COLUMNS)), uniform="card", minsize=width)
        for number, lesson in enumerate(TEN):
            card = self._card(cards, lesson, width - px(20), lesson.id in passed)
            row, column = divmod(number, COLUMNS)
            card.grid(row=row, column=column, sticky="nsew", padx=px(3), pady=px(3))
            card.state(["selected" if left[:1] == [lesson] else "!selected"])

        buttons = ttk.Frame(body)
        buttons.pack(fill="x")
        answers: dict[str, object] = {_label_for(left): (left or STEPS)[0], _("Close"): None}
        if not left:
            answers = {_("Play Unbeatable"): PLAY, _("Puzzles"): PUZZLES, **answers}
        for column, (label, answer) in enumerate(answers.items()):
            buttons.columnconfigure(column, weight=1, uniform="button")
            button = ttk.Button(buttons, text=label, command=partial(self.finish, answer))
            button.configure(style="TButton" if column else "Accent.TButton")
            button.grid(row=0, column=column, sticky="ew", padx=px(3))
        self.present(buttons.grid_slaves(column=0)[0])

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
            widget.bind("<ButtonRelease-1>", lambda event: self.finish(lesson))
        for key in "<Return>", "<space>":
            card.bind(key, lambda event: self.finish(lesson))
        return card


def _label_for(left: list[Lesson | Final]) -> str:
    if not left:
        return _("Start again")
    if left[0] in FIRST_STEPS:
        return _("Start with the first steps")
    if isinstance(left[0], Final):
        return _("Go on to the last games")
    return _("Go on with lesson {number}").format(number=TEN.index(left[0]) + 1)
