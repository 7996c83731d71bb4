"""What the window remembers of the user's choices."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..game import PLAIN, Board, Shape
from ..language import SYSTEM, speak
from ..validation import BadInput
from ..variants import new_board, rule_names, variant_of
from .store import Data, Store

FILE = "settings.json"
THEMES = ("system", "light", "dark", "high contrast")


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

    @classmethod
    def load(cls, store: Store) -> Settings:
        return checked(store.read(FILE, checked))

    def change(self, store: Store, **changes: Any) -> Settings:
        """Saves only what changed, which leaves another window's choices alone."""
        store.update(FILE, checked, lambda data: data.update(changes))
        return self._replace(**changes)

    def level_in(self, start: Board) -> str:
        game = variant_of(start)
        level = str(self.levels.get(game.key, "medium"))
        return level if level in game.levels else "medium"

    @property
    def start(self) -> Board:
        """The empty board of the game that was last chosen."""
        start = new_board(self.rules)
        return Board(self.shape) if variant_of(start).is_sizable else start


def speak_the_chosen_language(store: Store) -> None:
    """Changes to the language of the stored settings."""
    speak(SYSTEM)  # so that a notice about damaged settings is in the system's language
    language = Settings.load(store).language
    if language != SYSTEM:
        speak(language)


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
