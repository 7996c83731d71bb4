"""A learner's way through the course: which step comes next, and which have been passed."""

from __future__ import annotations

from random import Random

from ..game import PLAIN
from ..search.symmetry import symmetries
from .goals import Goal, State
from .lessons import STEPS, Final, Lesson
from .teaching import FinalGoal, LessonGoal

COMES_BACK_AFTER = 2  # a lesson that went wrong returns after this many others


class Course:
    def __init__(self, passed: set[str], rng: Random, first: Lesson | Final) -> None:
        """It starts at `first`, and goes on with the later steps that are not passed yet."""
        self.passed, self._rng = passed, rng
        later = STEPS[STEPS.index(first) + 1 :]
        is_a_second_time = all(step.id in passed for step in STEPS) and first == STEPS[0]
        self._queue = [
            first,
            *(step for step in later if is_a_second_time or step.id not in passed),
        ]
        self._missed: set[str] = set()
        self.step = first
        self.has_come_back = self.needed_help = False

    def next_goal(self) -> Goal | None:
        """Moves on to the next step, if there is one. A lesson is turned or flipped at random."""
        if not self._queue:
            return None
        self.step = self._queue.pop(0)
        self.has_come_back, self.needed_help = self.step.id in self._missed, False
        if isinstance(self.step, Final):
            return FinalGoal(self.step.side)
        return LessonGoal(self.step.turned(self._rng.choice(symmetries(PLAIN))))

    def note(self, state: State) -> None:
        """A step is passed if it is solved without a wrong move. Otherwise it comes back."""
        if state == State.SOLVED and not self.needed_help:
            self.passed.add(self.step.id)
        if state == State.FAILED and not self.needed_help:
            self.needed_help = True
            self._missed.add(self.step.id)
            lessons_left = sum(isinstance(step, Lesson) for step in self._queue)
            place = lessons_left if isinstance(self.step, Lesson) else len(self._queue)
            self._queue.insert(min(place, COMES_BACK_AFTER), self.step)
