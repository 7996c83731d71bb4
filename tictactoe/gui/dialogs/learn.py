"""Shows the course in a dialog with its own board, so the game in progress is untouched."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random
from tkinter import ttk

from ...coach.course import Course
from ...coach.goals import Feedback, State
from ...coach.lessons import FINALS, FIRST_STEPS, STEPS, TEN, Final, Lesson
from ...coach.teaching import LessonGoal
from ...language import N_
from ...language import gettext as _
from ...play.coaching import Coach
from ...play.exercise import Exercise
from ...storage.progress import passed_lessons, save_passed_lessons
from ...storage.store import Store
from ..actions import Action
from ..look.theme import Theme
from ..widgets import keys
from ..widgets.board_view import BoardView
from ..widgets.button_bar import ActionButton
from ..widgets.text import Paragraph
from ..worker import ThreadWorker
from .dialog import Dialog
from .rules import RulesDialog

FINAL_TITLE = N_("Against Unbeatable")
COUNTERS: list[tuple[Sequence[Lesson | Final], str]] = [
    (FIRST_STEPS, N_("Step {number} of {total}")),
    (TEN, N_("Lesson {number} of {total}")),
    (FINALS, N_("Game {number} of {total}")),
]


def learn(theme: Theme, store: Store, animate: bool) -> None:
    """Goes between the page of all the rules and the lessons, until the user closes either."""
    while True:
        first = RulesDialog(theme, passed_lessons(store)).wait()
        if not first or not LessonDialog(theme, store, animate, first).wait():
            return


class LessonDialog(Dialog):
    """Its answer is True if the page of all the rules is to come next."""

    def __init__(self, theme: Theme, store: Store, animate: bool, first: Lesson | Final) -> None:
        super().__init__(theme, _("Learn: never lose again"))
        self._store, self._animate = store, animate
        self._course = Course(passed_lessons(store), Random(), first)
        self.worker = ThreadWorker(theme.root)
        self._lay_out()
        keys.bind(self, self._key_pressed)
        self._next_step()
        self.resizable(True, True)
        self.present(self._view)
        self.minsize(self.winfo_reqwidth(), min(theme.px(460), theme.room.height))
        self.geometry(f"{self.winfo_reqwidth()}x{self.winfo_reqheight()}")  # fixes the size

    def _lay_out(self) -> None:
        body, theme, px = self.body, self.theme, self.theme.px
        widest_button = theme.fonts.bold.measure(_("Try again")) + px(40)
        body.columnconfigure((0, 1), weight=1, uniform="half", minsize=max(px(190), widest_button))
        body.rowconfigure(2, weight=1)
        top = ttk.Frame(body)
        top.grid(row=0, columnspan=2, sticky="ew")
        self._count = ttk.Label(top, style="Muted.TLabel", font=theme.fonts.small)
        self._count.pack(side="right")
        self._title = ttk.Label(top, font=theme.fonts.bold)
        self._title.pack(side="left")
        bar = ttk.Frame(body)
        bar.grid(row=1, columnspan=2, sticky="ew", pady=px(6))
        self._segments = [ttk.Frame(bar, height=px(6)) for step in STEPS]
        for segment in self._segments:
            segment.pack(side="left", fill="x", expand=True, padx=px(1))
        self._view = BoardView(body, theme)
        self._view.configure(width=px(300), height=min(px(330), theme.room.height - px(270)))
        self._view.grid(row=2, columnspan=2, sticky="nsew", pady=px(4))
        # Reserve room for five lines of text, so that the board stays put when the text changes.
        body.rowconfigure(3, minsize=5 * theme.fonts.small.metrics("linespace") + px(40))
        card = ttk.Frame(body, style="Tile.TFrame", padding=(px(14), px(8)))
        card.grid(row=3, columnspan=2, sticky="nsew", pady=px(8))
        self._heading = Paragraph(card, theme.fonts.bold, "Card.TLabel", px(344))
        self._heading.pack(anchor="w")
        self._text = Paragraph(card, theme.fonts.small, "Card.TLabel", px(344))
        self._text.pack(anchor="w")
        self._buttons = [ActionButton(body, "Accent.TButton"), ActionButton(body)]
        self._buttons[0].grid(row=4, column=0, sticky="ew", padx=(0, px(4)))
        self._buttons[1].grid(row=4, column=1, sticky="ew", padx=(px(4), 0))

    def destroy(self) -> None:
        self.worker.close()
        super().destroy()

    def _next_step(self) -> None:
        self.worker.cancel("playout")
        goal = self._course.next_goal()
        if not goal:
            self.finish(True)
            return
        self._exercise = Exercise(goal, Coach(self.worker, None, self._show))
        self._is_a_repeat = (
            self._course.has_come_back or self._course.step.id in self._course.passed
        )
        self._reasons_shown = 0
        self._exercise.resume()

    def _reasons(self) -> list[tuple[str, Feedback]]:
        """Why the taught move works, and then what happens without it, less those already seen."""
        goal = self._exercise.goal
        if not isinstance(goal, LessonGoal) or goal.lesson.missed:
            return []
        reasons = [(_("Why?"), goal.why_it_works(self._exercise.history.moves[-1]))]
        if otherwise := goal.what_if_not():
            reasons.append((_("And if not?"), otherwise))
        return reasons[self._reasons_shown :]

    def _show_reason(self, reason: Feedback) -> None:
        self._reasons_shown += 1
        self._exercise.show(reason)

    def _actions(self) -> list[Action]:
        """For the two buttons. Enter runs the first."""
        exercise, is_solved = self._exercise, self._exercise.state == State.SOLVED
        if exercise.state == State.FAILED:
            again = Action("again", _("Try again"), (), exercise.undo)
            return [again, Action("show", _("Show me"), (), exercise.hint)]
        go_on = Action("next", _("Next"), (), self._next_step, lambda: is_solved)
        rules = Action("rules", _("All the rules"), (), lambda: self.finish(True))
        for label, reason in self._reasons() if is_solved else []:
            why = Action("why", label, (), partial(self._show_reason, reason))
            return [go_on, why] if self._is_a_repeat or self._reasons_shown else [why, rules]
        return [go_on, rules]

    def _show(self) -> None:
        course, scene, passed = self._course, self._exercise.scene(), set(self._course.passed)
        course.note(self._exercise.state)
        self._show_progress()
        self._view.show(self._exercise, self._animate)
        self._heading.show(scene.heading)
        self._text.show("\n".join(scene.paragraphs))
        for button, action in zip(self._buttons, self._actions()):
            button.show(action)
        if course.passed != passed:
            save_passed_lessons(self._store, course.passed)
            if all(step.id in course.passed for step in STEPS) and self._animate:
                self._view.celebrate()

    def _show_progress(self) -> None:
        step, passed = self._course.step, self._course.passed
        for group, counter in COUNTERS:
            ids = [each.id for each in group]
            if step.id in ids:
                count = _(counter).format(number=ids.index(step.id) + 1, total=len(ids))
                self._count.configure(text=_("Once more") if self._course.has_come_back else count)
        self._title.configure(text=_(step.title if isinstance(step, Lesson) else FINAL_TITLE))
        for each, segment in zip(STEPS, self._segments):
            style = "Current" if each.id == step.id else "Passed" if each.id in passed else "Ahead"
            segment.configure(style=f"{style}.TFrame")

    def _key_pressed(self, key: keys.Key) -> None:
        if key.shortcut == "Enter" and self._exercise.state != State.ASKING:
            self._actions()[0].invoke()
        else:
            self._view.keyboard.press(key, notify=lambda text: self.bell())
