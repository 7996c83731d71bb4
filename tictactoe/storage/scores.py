"""Wins, draws and losses against each opponent."""

from __future__ import annotations

from typing import NamedTuple

from ..validation import BadInput
from .store import Change, Data, Store

FILE = "scores.json"


class Score(NamedTuple):
    """The user's score. When two people play, it is player 1's."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def reversed(self) -> Score:
        return Score(self.losses, self.draws, self.wins)


class Scores:
    """Every score. They stay in memory if there is no store, or it cannot be written."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._data = store.read(FILE, _check) if store else {}

    def against(self, opponent: str) -> Score:
        score = self._data.get("scores", {}).get(opponent, {})
        return Score(score.get("wins", 0), score.get("draws", 0), score.get("losses", 0))

    def add(self, opponent: str, column: str, game_id: str) -> None:
        """Does nothing for a game that has been added or excluded before."""

        def change(data: Data) -> None:
            if game_id not in data.get("counted", []):
                _remember(data, game_id)
                score = data.setdefault("scores", {}).setdefault(opponent, {})
                score[column] = score.get(column, 0) + 1

        self._apply(change)

    def take_back(self, opponent: str, column: str, game_id: str) -> None:
        """Undoes `add`, so that the game can be counted again."""

        def change(data: Data) -> None:
            score = data.get("scores", {}).get(opponent, {})
            if game_id in data.get("counted", []):
                data["counted"].remove(game_id)
                score[column] = max(score.get(column, 0) - 1, 0)

        self._apply(change)

    def opponents(self) -> list[str]:
        return list(self._data.get("scores", {}))

    def is_settled(self, game_id: str) -> bool:
        """Whether the game has been added or excluded."""
        return game_id in self._data.get("counted", [])

    def hand_over(self, old: str, new: str, reverse: bool) -> None:
        """Moves `old`'s score to `new`, unless that has one. `reverse` swaps wins and losses."""

        def change(data: Data) -> None:
            scores = data.get("scores", {})
            if old in scores and new not in scores:
                score = Score(*(scores[old].get(column, 0) for column in Score._fields))
                scores[new] = (score.reversed() if reverse else score)._asdict()
                del scores[old]

        self._apply(change)

    def exclude(self, game_id: str) -> None:
        self._apply(lambda data: _remember(data, game_id))

    def reset(self, opponent: str) -> None:
        self._apply(lambda data: data.get("scores", {}).pop(opponent, None))

    def _apply(self, change: Change) -> None:
        change(self._data)
        if self._store:
            self._data = self._store.update(FILE, _check, change) or self._data


def _remember(data: Data, game_id: str) -> None:
    counted = data.get("counted", [])
    if game_id not in counted:
        data["counted"] = [*counted, game_id]


def _check(data: Data) -> None:
    scores = data.get("scores", {})
    if not isinstance(data.get("counted", []), list) or not isinstance(scores, dict):
        raise BadInput("it holds no table of scores")
    for opponent, score in scores.items():
        if not isinstance(score, dict) or not all(_is_count(number) for number in score.values()):
            raise BadInput(f"the score for {opponent!r} is not made of whole numbers")


def _is_count(number: object) -> bool:
    return type(number) is int and number >= 0
