"""One puzzle after another: harder after each that is solved, and easier after a miss."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from random import Random

from ..coach.words import value_label
from ..deadline import Stop, Stopped, after_work
from ..game import Board, History
from ..language import gettext as _
from ..puzzles import Puzzle, puzzles_for, quickest_win
from ..search import WIN, Value
from ..storage.progress import PuzzleProgress, change_puzzle_progress, puzzle_progress
from ..storage.store import Store
from ..variants import variant_of
from .activity import Action, Place, View
from .coaching import Coach
from .exercise import Exercise
from .goals import State
from .puzzle_goal import PuzzleGoal

STEP_UP, STEP_DOWN = 0.25, 0.5  # in moves
COMES_BACK_AFTER = 3  # other puzzles
MOST_WORK = 12_000  # positions, in which to prove a win that the user let slip


class Puzzles:
    def __init__(self, store: Store, start: Board, coach: Coach, rng: Random) -> None:
        """A game with no puzzles of its own borrows another's."""
        game = variant_of(start)
        self._game = game if game.solver else variant_of(game.borrows_puzzles_from)
        self._store, self._coach, self._rng = store, coach, rng
        self._lengths = sorted({puzzle.moves for puzzle in puzzles_for(self._game.start)})
        self._seen: set[str] = set()
        self._progress = puzzle_progress(store, self._game.key)
        self._set(self._first_that_can_be_read([self._progress.open, *self._due()]))

    def view(self) -> View:
        counter, progress = _("{solved} solved, {run} in a row"), self._progress
        return self._exercise.view()._replace(
            name=_("Puzzle"),
            title=_("Puzzles: {game}").format(game=self._game.shown_title),
            counter=counter.format(solved=len(progress.solved), run=progress.in_a_row),
        )

    def actions(self) -> list[Action]:
        exercise, actions = self._exercise, []
        for action in exercise.actions():
            actions.append(action._replace(run=self._hint) if action.id == "hint" else action)
        if exercise.state == State.SOLVED and exercise.view().moves:
            actions.append(Action("again", _("Try it again"), exercise.start_again, Place.PANEL))
        else:
            actions.append(Action("show", _("Show me"), self._show_the_solution, Place.PANEL))
        go_on = Action("skip", _("Skip"), self._go_on, Place.UNDER_THE_PANEL)
        if exercise.state == State.SOLVED:
            actions.append(go_on._replace(place=Place.NOWHERE))
            go_on = go_on._replace(id="next", label=_("Next puzzle"))
            go_on = go_on._replace(keys=("Enter",), is_stressed=True)
        return [*actions, go_on, *map(self._choice_of_length, self._lengths)]

    def _choice_of_length(self, moves: int) -> Action:
        label, choose = value_label(Value(WIN, 2 * moves - 1)), partial(self._choose_length, moves)
        is_ticked = moves == self.goal.puzzle.moves
        return Action(f"length {moves}", label, choose, Place.CHOICE, is_ticked=is_ticked)

    def click(self, square: int) -> None:
        self._exercise.click(square)

    def resume(self) -> None:
        self._exercise.resume()

    def pause(self) -> None:
        self._exercise.pause()

    def _hint(self) -> None:
        self._note(State.FAILED)
        self._exercise.hint()

    def _show_the_solution(self) -> None:
        if self._exercise.state != State.SOLVED:
            self._note(State.FAILED)
        self._exercise.think(self.goal.solution, self._exercise.show)

    def _choose_length(self, moves: int) -> None:
        """They grow harder or easier from there."""
        self._change(lambda progress: setattr(progress, "level", moves))
        all_of_them = puzzles_for(self._game.start)
        self._go_on(self._most_suitable(each for each in all_of_them if each.moves == moves))

    def _go_on(self, puzzle: Puzzle | None = None) -> None:
        self.pause()
        due = [text for text in self._due() if text != str(self.goal.puzzle)]
        self._set(puzzle or self._first_that_can_be_read(due))
        self.resume()

    def _due(self) -> list[str]:
        """The missed puzzles whose turn has come again."""
        return [text for text, wait in self._progress.missed.items() if wait <= 0]

    def _first_that_can_be_read(self, texts: list[str]) -> Puzzle:
        """Or else a new one."""
        for text in texts:
            with suppress(ValueError):  # an older file may have been edited
                puzzle = Puzzle.read(text)
                History.of(self._game.start, puzzle.played)
                return puzzle
        return self._most_suitable(puzzles_for(self._game.start))

    def _most_suitable(self, puzzles: Iterable[Puzzle]) -> Puzzle:
        progress = self._progress

        def order(puzzle: Puzzle) -> tuple[bool, bool, float, float]:
            text, distance = str(puzzle), abs(puzzle.moves - int(progress.level))
            is_known = text in self._seen or text in progress.missed
            return is_known, text in progress.solved, distance, self._rng.random()

        return min(puzzles, key=order)

    def _set(self, puzzle: Puzzle) -> None:
        text, self.goal = str(puzzle), PuzzleGoal(self._game.start, puzzle, self._coach)
        was_just_missed = self._progress.missed.get(text) == COMES_BACK_AFTER
        self._is_judged = self.goal.is_missed = was_just_missed
        self._exercise = Exercise(self.goal, self._coach, self._note)
        self._seen.add(text)
        self._change(lambda progress: setattr(progress, "open", text))

    def _note(self, state: State) -> None:
        """Only a puzzle's first result counts. Help is a miss."""
        if state not in (State.SOLVED, State.FAILED):
            return
        text, is_solved, counts = str(self.goal.puzzle), state == State.SOLVED, not self._is_judged
        self.goal.is_missed |= counts and not is_solved
        self._is_judged = True

        def change(progress: PuzzleProgress) -> None:
            if is_solved:
                progress.open = ""
            if counts:
                _count(progress, text, is_solved, longest=self._lengths[-1])

        self._change(change)

    def _change(self, change: Callable[[PuzzleProgress], None]) -> None:
        if self._store.database:
            change_puzzle_progress(self._store, self._game.key, change)
            self._progress = puzzle_progress(self._store, self._game.key)
        else:
            change(self._progress)


def _count(progress: PuzzleProgress, text: str, is_solved: bool, longest: int) -> None:
    progress.missed = {each: wait - 1 for each, wait in progress.missed.items() if each != text}
    progress.level = min(max(progress.level + (STEP_UP if is_solved else -STEP_DOWN), 1), longest)
    progress.in_a_row = progress.in_a_row + 1 if is_solved else 0
    if not is_solved:
        progress.missed[text] = COMES_BACK_AFTER
    elif text not in progress.solved:
        progress.solved.append(text)


def as_puzzles(positions: Iterable[History], should_stop: Stop) -> list[Puzzle]:
    """Those in which the win is short enough to be proved."""
    found = []
    for history in positions:
        with suppress(Stopped):
            found.append(None if should_stop() else quickest_win(history, after_work(MOST_WORK)))
    return [puzzle for puzzle in found if puzzle]


def bring_back(store: Store, start: Board, puzzles: list[Puzzle]) -> None:
    """Sets these among the game's next puzzles, unless they have been solved."""

    def change(progress: PuzzleProgress) -> None:
        for text in map(str, puzzles):
            if text not in progress.solved:
                progress.missed.setdefault(text, 1)

    if puzzles:
        change_puzzle_progress(store, variant_of(start).key, change)
