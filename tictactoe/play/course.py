"""The course as an activity: one lesson after another, until all have been passed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random

from ..coach.lessons import FINALS, FIRST_STEPS, MOTTO, STEPS, TEN, Final, Lesson, Step
from ..game import PLAIN, Board, History
from ..language import N_
from ..language import gettext as _
from ..notation.games import SavedGame
from ..search.symmetry import symmetries
from ..storage.progress import passed_lessons, save_passed_lessons
from ..storage.store import Store
from .activity import Action, Place, Scene, View
from .coaching import Coach
from .exercise import Exercise
from .goals import Goal, State
from .lesson_goals import FinalGoal, LessonGoal

COMES_BACK_AFTER = 2  # a lesson that went wrong returns after this many others
COUNTERS: list[tuple[Sequence[Step], str]] = [
    (FIRST_STEPS, N_("Step {number} of {total}")),
    (TEN, N_("Lesson {number} of {total}")),
    (FINALS, N_("Game {number} of {total}")),
]


class Course:
    def __init__(self, store: Store, coach: Coach, rng: Random, afterwards: list[Action]) -> None:
        """It starts at the first step that is not passed. `afterwards` is offered at its end."""
        self._store, self._coach, self._rng, self._afterwards = store, coach, rng, afterwards
        self.passed = passed_lessons(store)
        self._queue = [step for step in STEPS if step.id not in self.passed]
        self._missed: set[str] = set()
        self._prepare_the_next()

    def view(self) -> View:
        if not self.exercise:
            scene = Scene(heading=_("You have finished the course!"), paragraphs=[_(MOTTO)])
            view = View(scene, _("Learn"), SavedGame(History.of(Board())), name=_("Learn"))
            return view._replace(title=_("Never lose again"), steps=["Passed"] * len(STEPS))
        step = self.step
        group, counter = next(each for each in COUNTERS if step in each[0])
        counter = _(counter).format(number=group.index(step) + 1, total=len(group))
        states = dict.fromkeys(self.passed, "Passed") | {step.id: "Current"}
        return self.exercise.view()._replace(
            name=_("Lesson"),
            title=_(step.title) if isinstance(step, Lesson) else _("Against Unbeatable"),
            counter=_("Once more") if self._has_come_back else counter,
            steps=[states.get(each.id, "Ahead") for each in STEPS],
        )

    def actions(self) -> list[Action]:
        rules = Action("rules", _("All the rules"), self._coach.display.show_the_rules, Place.PANEL)
        lessons = [
            Action(f"lesson {number}", _(lesson.title), partial(self._go_to, lesson))
            for number, lesson in enumerate(TEN, 1)
        ]
        if not self.exercise:
            again = Action("again", _("Start again"), self._start_again, Place.PANEL)
            return [again, rules, *self._afterwards, *lessons]
        exercise, actions = self.exercise, self.exercise.actions()
        if exercise.state == State.SOLVED:
            goal = exercise.goal
            reason = goal.reason(exercise.history) if isinstance(goal, LessonGoal) else None
            if reason and not exercise.view().moves:
                actions.append(Action("why", _("Why?"), lambda: exercise.show(reason), Place.PANEL))
            go_on = Action("next", _("Next"), self._go_on, Place.UNDER_THE_PANEL, keys=("Enter",))
            actions.append(go_on._replace(is_stressed=True))
        return [*actions, rules, *lessons]

    def click(self, square: int) -> None:
        if self.exercise:
            self.exercise.click(square)

    def resume(self) -> None:
        self._coach.display.show()
        if self.exercise:
            self.exercise.resume()

    def pause(self) -> None:
        if self.exercise:
            self.exercise.pause()

    def _go_to(self, step: Step) -> None:
        """After it come the later steps that are not passed, and then the earlier ones."""
        at = STEPS.index(step)
        others = [each for each in STEPS[at + 1 :] + STEPS[:at] if each.id not in self.passed]
        self._queue = [step, *others]
        self._go_on()

    def _start_again(self) -> None:
        self._queue = list(STEPS)
        self._go_on()

    def _go_on(self) -> None:
        self.pause()
        self._prepare_the_next()
        self.resume()
        if not self.exercise:
            self._coach.display.celebrate()

    def _prepare_the_next(self) -> None:
        """A lesson is turned or flipped at random."""
        self.exercise: Exercise | None = None
        if self._queue:
            self.step = step = self._queue.pop(0)
            self._has_come_back, self._went_wrong = step.id in self._missed, False
            if isinstance(step, Final):
                goal: Goal = FinalGoal(step.side, self._coach)
            else:
                goal = LessonGoal(step.turned(self._rng.choice(symmetries(PLAIN))), self._coach)
            self.exercise = Exercise(goal, self._coach, self._note)

    def _note(self, state: State) -> None:
        """A step is passed if it is solved without a wrong move. Otherwise it comes back."""
        if state == State.SOLVED and not self._went_wrong and self.step.id not in self.passed:
            self.passed.add(self.step.id)
            save_passed_lessons(self._store, [self.step.id])
        if state == State.FAILED and not self._went_wrong:
            self._went_wrong = True
            self._missed.add(self.step.id)
            lessons_left = sum(isinstance(step, Lesson) for step in self._queue)
            place = lessons_left if isinstance(self.step, Lesson) else len(self._queue)
            self._queue.insert(min(place, COMES_BACK_AFTER), self.step)
