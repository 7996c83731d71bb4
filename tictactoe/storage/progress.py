"""The lessons that the user has passed, and how they are getting on with each game's puzzles."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from ..validation import BadInput
from .store import Data, Store

FILE = "progress.json"


@dataclass
class PuzzleProgress:
    level: float = 1  # the length of the puzzles that suit the user now
    in_a_row: int = 0
    solved: list[str] = field(default_factory=list)
    missed: dict[str, int] = field(default_factory=dict)  # how many others come before each returns


def passed_lessons(store: Store) -> set[str]:
    return set(store.read(FILE, _check).get("passed", []))


def save_passed_lessons(store: Store, passed: set[str]) -> None:
    def change(data: Data) -> None:
        data["passed"] = sorted({*data.get("passed", []), *passed})

    store.update(FILE, _check, change)


def puzzle_progress(store: Store, game: str) -> PuzzleProgress:
    return PuzzleProgress(**store.read(FILE, _check).get("puzzles", {}).get(game, {}))


def change_puzzle_progress(
    store: Store, game: str, change: Callable[[PuzzleProgress], None]
) -> None:
    def change_the_file(data: Data) -> None:
        progress = PuzzleProgress(**data.setdefault("puzzles", {}).get(game, {}))
        change(progress)
        data["puzzles"][game] = asdict(progress)

    store.update(FILE, _check, change_the_file)


def _check(data: Data) -> None:
    passed, puzzles = data.get("passed", []), data.get("puzzles", {})
    if not isinstance(passed, list) or not all(isinstance(name, str) for name in passed):
        raise BadInput("it holds no list of lessons")
    if not isinstance(puzzles, dict) or not all(map(_is_progress, puzzles.values())):
        raise BadInput("it holds no table of puzzles")


def _is_progress(data: object) -> bool:
    kinds = {"level": (int, float), "in_a_row": (int,), "solved": (list,), "missed": (dict,)}
    if not isinstance(data, dict) or any(type(data[key]) not in kinds.get(key, ()) for key in data):
        return False
    return all(type(wait) is int for wait in data.get("missed", {}).values())
