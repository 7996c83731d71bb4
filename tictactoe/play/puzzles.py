"""Chooses the next puzzle: harder after each that is solved, and easier after a miss."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from ..coach.puzzle_goal import PuzzleGoal
from ..deadline import Stop, Stopped, after_work
from ..game import Board, History
from ..puzzles import Puzzle, puzzles_for, quickest_win
from ..storage.progress import PuzzleProgress, change_puzzle_progress, puzzle_progress
from ..storage.store import Store
from ..variants import variant_of

STEP_UP, STEP_DOWN = 0.25, 0.5  # in moves
COMES_BACK_AFTER = 3  # other puzzles
MOST_WORK = 12_000  # positions, in which to prove a win that the user let slip


class Puzzles:
    def __init__(self, store: Store, start: Board, rng: Random) -> None:
        """A game with no puzzles of its own borrows another's."""
        game = variant_of(start)
        self.game = game if game.solver else variant_of(game.borrows_puzzles_from)
        self._store, self._rng = store, rng
        self._seen: set[str] = set()
        self._unjudged = ""  # the puzzle on the board, until its first result

    @property
    def progress(self) -> PuzzleProgress:
        return puzzle_progress(self._store, self.game.key)

    def next_goal(self) -> PuzzleGoal:
        """The first is the one that was left open, if there is one."""
        progress, start = self.progress, self.game.start
        due = [text for text, wait in progress.missed.items() if wait <= 0]
        for text in due if self._seen else [progress.open, *due]:
            if text != self._unjudged:
                with suppress(ValueError):  # an older file may have been edited
                    return self._set(Puzzle.read(text))

        def order(puzzle: Puzzle) -> tuple[bool, bool, float, float]:
            text = str(puzzle)
            is_known = text in self._seen or text in progress.missed
            return (
                is_known,
                text in progress.solved,
                abs(puzzle.moves - int(progress.level)),
                self._rng.random(),
            )

        return self._set(min(puzzles_for(start), key=order))

    def note(self, is_solved: bool) -> None:
        """Only a puzzle's first result counts. Help is a miss."""
        text, self._unjudged = self._unjudged, ""
        self._goal.is_missed |= bool(text) and not is_solved
        longest = max(puzzle.moves for puzzle in puzzles_for(self.game.start))

        def change(progress: PuzzleProgress) -> None:
            progress.missed = {
                each: wait - 1 for each, wait in progress.missed.items() if each != text
            }
            step = STEP_UP if is_solved else -STEP_DOWN
            progress.level = min(max(progress.level + step, 1), longest)
            progress.in_a_row = progress.in_a_row + 1 if is_solved else 0
            if not is_solved:
                progress.missed[text] = COMES_BACK_AFTER
            elif text not in progress.solved:
                progress.solved.append(text)

        def close(progress: PuzzleProgress) -> None:
            progress.open = ""

        def save() -> None:
            if text:
                change_puzzle_progress(self._store, self.game.key, change)
            if is_solved:
                change_puzzle_progress(self._store, self.game.key, close)

        if text or (is_solved and self.progress.open):
            self._store.change(save)

    def _set(self, puzzle: Puzzle) -> PuzzleGoal:
        text, self._goal = str(puzzle), PuzzleGoal(self.game.start, puzzle)
        self._goal.is_missed = self.progress.missed.get(text) == COMES_BACK_AFTER  # just now
        self._unjudged = "" if self._goal.is_missed else text
        self._seen.add(text)
        change_puzzle_progress(self._store, self.game.key, lambda each: setattr(each, "open", text))
        return self._goal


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
