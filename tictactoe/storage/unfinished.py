"""Unfinished games, saved as they are played.

A game is known by its text and not by its id, so two windows that continue the same game in
different ways each keep their own.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from ..language import gettext as _
from ..notation.games import SavedGame, read_game, write_game
from ..validation import BadInput
from .store import Data, Store

FILE = "unfinished.json"
SHORT = 9  # squares, or moves
MOST_SHORT, MOST_LONG = 5, 100  # how many games of each kind are kept
YEAR_3000 = 32_503_680_000  # in seconds since 1970. Windows cannot make a date of a later time


class Waiting(NamedTuple):
    game: SavedGame
    text: str
    played: int | None  # in seconds since 1970. Older releases did not record it


def waiting_games(store: Store) -> Iterator[Waiting]:
    """The games that can be continued, the newest first. Each is read only when it is wanted."""
    data = store.read(FILE, check)
    for entry in data.get("games", []):
        played = entry.get("played")
        is_a_time = type(played) is int and 0 < played < YEAR_3000
        try:
            game = read_game(entry["text"])
            yield Waiting(game, write_game(game), played if is_a_time else None)
        except BadInput as error:
            problem = _("A game in {file} is kept, but cannot be opened: {cause}.")
            store.tell(problem.format(file=FILE, cause=error))


def autosave(store: Store, game: SavedGame, replacing: str = "") -> str:
    """Puts the game first, unless it is over, in place of that text. Returns its own text."""
    text = write_game(game)
    entry = {"id": game.id, "text": text, "played": int(time.time()), "is_short": is_short(game)}

    def change(entries: list[Data]) -> list[Data]:
        others = _without(entries, [text, replacing])
        return others if game.history.board.outcome() else _within_limits([entry, *others])

    _update(store, change)
    return text


def remove_games(store: Store, texts: Collection[str]) -> None:
    if texts:
        _update(store, lambda entries: _without(entries, texts))


def is_short(game: SavedGame) -> bool:
    """Whether it has few squares, and has not gone on for longer than they would last."""
    moves = len(game.history.moves) + len(game.undone)
    return max(moves, len(game.history.start.shape.squares)) <= SHORT


def _without(entries: list[Data], texts: Collection[str]) -> list[Data]:
    """A text's first line, which names its format, makes no difference to the game."""
    unwanted = [text.partition("\n")[2] for text in texts]
    return [each for each in entries if each["text"].partition("\n")[2] not in unwanted]


def _within_limits(entries: list[Data]) -> list[Data]:
    """Drops the oldest short games, and the shortest long ones other than the newest."""
    short = [entry for entry in entries if entry.get("is_short")]
    long = [entry for entry in entries if not entry.get("is_short")]
    long[1:] = sorted(long[1:], key=lambda entry: len(entry["text"]), reverse=True)
    dropped = short[MOST_SHORT:] + long[MOST_LONG:]
    return [entry for entry in entries if entry not in dropped]


def _update(store: Store, change: Callable[[list[Data]], list[Data]]) -> None:
    store.update(FILE, check, lambda data: data.update(games=change(data.get("games", []))))


def check(data: Data) -> None:
    games = data.get("games", [])
    if not isinstance(games, list) or not all(_is_entry(entry) for entry in games):
        raise BadInput("it holds no list of games")


def _is_entry(entry: object) -> bool:
    return isinstance(entry, dict) and all(type(entry.get(key)) is str for key in ("id", "text"))
