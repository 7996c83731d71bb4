"""The lessons that the user has passed, and how they are getting on with each game's puzzles."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field

from .store import Store


@dataclass
class PuzzleProgress:
    level: float = 1  # the length of the puzzles that suit the user now
    in_a_row: int = 0
    solved: list[str] = field(default_factory=list)
    missed: dict[str, int] = field(default_factory=dict)  # how many others come before each returns
    open: str = ""  # the puzzle that is on the board, until it is solved or skipped


def passed_lessons(store: Store) -> set[str]:
    return {lesson for (lesson,) in store.query("SELECT id FROM lessons")}


def save_passed_lessons(store: Store, passed: Iterable[str]) -> None:
    lessons = list(passed)

    def change() -> None:
        for lesson in lessons:
            store.query("INSERT OR IGNORE INTO lessons VALUES (?)", lesson)

    store.change(change)


def puzzle_progress(store: Store, game: str) -> PuzzleProgress:
    rows = store.query("SELECT progress FROM puzzles WHERE game = ?", game)
    return PuzzleProgress(**json.loads(rows[0][0])) if rows else PuzzleProgress()


def change_puzzle_progress(
    store: Store, game: str, change: Callable[[PuzzleProgress], None]
) -> None:
    def change_the_row() -> None:
        progress = puzzle_progress(store, game)
        change(progress)
        text = json.dumps(asdict(progress))
        store.query("INSERT OR REPLACE INTO puzzles VALUES (?, ?)", game, text)

    store.change(change_the_row)
