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
from ...game import PLAIN, Board
from ...language import N_
from ...language import gettext as _
from ...play.lineup import Lineup
from ...play.seats import STRONGEST
from ...storage.progress import passed_lessons, save_passed_lessons
from ...storage.store import Store
from ..actions import Action
from ..look.theme import Theme
from .exercises import ExerciseDialog
from .puzzles import PuzzleDialog
from .rules import PLAY, PUZZLES, RulesDialog

FINAL_TITLE = N_("Against Unbeatable")
COUNTERS: list[tuple[Sequence[Lesson | Final], str]] = [
    (FIRST_STEPS, N_("Step {number} of {total}")),
    (TEN, N_("Lesson {number} of {total}")),
    (FINALS, N_("Game {number} of {total}")),
]


def learn(theme: Theme, store: Store, animate: bool) -> Lineup | None:
    """Goes between the page of all the rules and the lessons. Returns a game, if one is wanted."""
    while True:
        answer = RulesDialog(theme, passed_lessons(store)).wait()
        if answer == PLAY:
            return Lineup.against(STRONGEST, Board())
        if answer == PUZZLES:
            PuzzleDialog(theme, store, animate, Board()).wait()
        if answer in (None, PUZZLES) or not LessonDialog(theme, store, animate, answer).wait():
            return None


class LessonDialog(ExerciseDialog):
    """Its answer is True if the page of all the rules is to come next."""

    def __init__(self, theme: Theme, store: Store, animate: bool, first: Lesson | Final) -> None:
        super().__init__(theme, _("Learn: never lose again"), animate, PLAIN, buttons=2)
        self._store, self._course = store, Course(passed_lessons(store), Random(), first)
        bar = ttk.Frame(self.top)
        bar.pack(fill="x", pady=theme.px(6))
        self._segments = [ttk.Frame(bar, height=theme.px(6)) for step in STEPS]
        for segment in self._segments:
            segment.pack(side="left", fill="x", expand=True, padx=theme.px(1))
        self._next_step()
        self.open()

    def _next_step(self) -> None:
        course, goal = self._course, self._course.next_goal()
        if goal:
            self._is_a_repeat = course.has_come_back or course.step.id in course.passed
            self._reasons_shown = 0
            self.begin(goal)
        else:
            self.finish(True)

    def _reasons(self) -> list[tuple[str, Feedback]]:
        """Why the taught move works, and then what happens without it, less those already seen."""
        goal = self.exercise.goal
        if not isinstance(goal, LessonGoal) or goal.lesson.missed:
            return []
        reasons = [(_("Why?"), goal.why_it_works(self.exercise.history.moves[-1]))]
        if otherwise := goal.what_if_not():
            reasons.append((_("And if not?"), otherwise))
        return reasons[self._reasons_shown :]

    def _show_reason(self, reason: Feedback) -> None:
        self._reasons_shown += 1
        self.exercise.show(reason)

    def actions(self) -> list[Action]:
        exercise, is_solved = self.exercise, self.exercise.state == State.SOLVED
        if exercise.state == State.FAILED:
            again = Action("again", _("Try again"), (), exercise.undo)
            return [again, Action("show", _("Show me"), (), exercise.hint)]
        go_on = Action("next", _("Next"), (), self._next_step, lambda: is_solved)
        rules = Action("rules", _("All the rules"), (), lambda: self.finish(True))
        for label, reason in self._reasons() if is_solved else []:
            why = Action("why", label, (), partial(self._show_reason, reason))
            return [go_on, why] if self._is_a_repeat or self._reasons_shown else [why, rules]
        return [go_on, rules]

    def show(self) -> None:
        course, passed = self._course, set(self._course.passed)
        course.note(self.exercise.state)
        self._show_progress()
        super().show()
        if course.passed != passed:
            save_passed_lessons(self._store, course.passed)
            if all(step.id in course.passed for step in STEPS) and self.animate:
                self.view.celebrate()

    def _show_progress(self) -> None:
        step, passed = self._course.step, self._course.passed
        for group, counter in COUNTERS:
            ids = [each.id for each in group]
            if step.id in ids:
                count = _(counter).format(number=ids.index(step.id) + 1, total=len(ids))
                self.counter.configure(text=_("Once more") if self._course.has_come_back else count)
        self.name.configure(text=_(step.title if isinstance(step, Lesson) else FINAL_TITLE))
        for each, segment in zip(STEPS, self._segments):
            style = "Current" if each.id == step.id else "Passed" if each.id in passed else "Ahead"
            segment.configure(style=f"{style}.TFrame")
