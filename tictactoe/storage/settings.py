"""What the game remembers of the user's choices."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from ..game import PLAIN, Board, Shape
from ..language import SYSTEM, speak
from ..notation.games import NewerFormat
from ..notation.text import read_file
from ..validation import BadInput
from ..variants import new_board, rule_names, variant_of
from .files import JSON_FORMAT, parse_json, write_atomically
from .store import Store

FILE = "settings.json"
THEMES = ("system", "light", "dark", "high contrast")

Data = dict[str, Any]


class Settings(NamedTuple):
    theme: str = "system"
    animate: bool = True
    outcomes: bool = False
    levels: dict[str, str] = {}  # the last that was chosen in each game, by the game's key
    shape: Shape = PLAIN  # for the standard rules
    rules: str = Board.rules
    sound: bool = True
    names: tuple[str, str] = ("", "")  # of two players
    size: tuple[int, int] | None = None  # of the window, once the user has chosen one
    language: str = SYSTEM
    large_size: tuple[int, int] | None = None  # of the window, for a large board
    folder: str = ""  # where a file was last opened or saved
    offered: tuple[str, ...] = ()  # the offers of another level that have been made

    def level_in(self, start: Board) -> str:
        game = variant_of(start)
        level = str(self.levels.get(game.key, "medium"))
        return level if level in game.levels else "medium"

    @property
    def start(self) -> Board:
        """The empty board of the game that was last chosen."""
        start = new_board(self.rules)
        return Board(self.shape) if variant_of(start).is_sizable else start


class SettingsFile:
    """It saves only what has changed, which leaves another window's choices alone."""

    def __init__(self, store: Store) -> None:
        self._path, self._problems = store.path(FILE), store.problems
        self._unsaved: list[Callable[[Data], object]] = []
        self.settings = Settings()
        with self._guarded():
            self.settings = checked(self._read())

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self._unsaved.append(lambda data: data.update(changes))
        self.save()

    def remember(self, start: Board, level: str | None) -> None:
        """The game is offered first next time, and each game keeps its own level."""
        chosen = {variant_of(start).key: level} if level else {}
        self.settings = self.settings._replace(levels=self.settings.levels | chosen)
        self._unsaved.append(lambda data: data.setdefault("levels", {}).update(chosen))
        self.change(rules=start.rules, shape=start.shape)

    def save(self) -> None:
        if self._unsaved:
            with self._guarded():
                data = self._read()
                for change in self._unsaved:
                    change(data)
                os.makedirs(os.path.dirname(self._path), exist_ok=True)
                write_atomically(self._path, json.dumps(data | {"format": JSON_FORMAT}, indent=1))
                self._unsaved.clear()
                self._problems.saved(self._path)

    def _read(self) -> Data:
        """Raises OSError or NewerFormat. A damaged file is set aside."""
        try:
            data = parse_json(read_file(self._path))
            start = checked(data).start
        except FileNotFoundError:
            return {}
        except NewerFormat:
            raise
        except BadInput as error:
            self._problems.set_aside(self._path, error)
            return {}
        if "level" in data:  # up to release 1.2 there was one, for the game that was last chosen
            data["levels"] = {variant_of(start).key: data.pop("level"), **data.get("levels", {})}
        return data

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except NewerFormat:
            self._problems.too_new(self._path)
        except OSError as error:
            self._problems.cannot_save(self._path, error)


def load_and_speak(store: Store) -> SettingsFile:
    """Reads the settings, and changes to their language."""
    speak(SYSTEM)  # so that a notice about damaged settings is in the system's language
    file = SettingsFile(store)
    if file.settings.language != SYSTEM:
        speak(file.settings.language)
    return file


def checked(data: Data) -> Settings:
    settings = Settings(**{name: data[name] for name in Settings._fields if name in data})
    for name, allowed in ("theme", THEMES), ("rules", rule_names()):
        if getattr(settings, name) not in allowed:
            raise BadInput(f"its {name} is not one of {', '.join(allowed)}")
    for name in "animate", "outcomes", "sound":
        if type(getattr(settings, name)) is not bool:
            raise BadInput(f"its {name} is neither true nor false")
    for name in "language", "folder":
        if type(getattr(settings, name)) is not str:
            raise BadInput(f"its {name} is not a name")
    if not isinstance(settings.levels, dict):
        raise BadInput("its levels are not a table")
    if not isinstance(settings.offered, (list, tuple)):
        raise BadInput("its offers are not a list")
    return settings._replace(
        shape=Shape.of(*_several(settings.shape, "shape", int, 3)),
        names=_several(settings.names, "names", str, 2),
        size=_size(settings.size),
        large_size=_size(settings.large_size),
        offered=tuple(settings.offered),
    )


def _size(size: object) -> Any:
    return None if size is None else _several(size, "size", int, 2)


def _several(values: object, name: str, kind: type, count: int) -> Any:
    if not isinstance(values, (list, tuple)) or [type(value) for value in values] != [kind] * count:
        raise BadInput(f"its {name} is not a list of {count} values of the right kind")
    return tuple(values)
