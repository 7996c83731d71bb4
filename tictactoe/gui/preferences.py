"""The user's settings while the program runs, and the menu items that change them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ..language import LANGUAGES, SYSTEM, speak
from ..language import gettext as _
from ..play.activity import Action
from ..play.lineup import Lineup
from ..play.seats import LevelSeat
from ..storage.settings import THEMES, Settings, SettingsFile
from .look.theme import Theme

SWITCHES = "animate", "sound", "outcomes"


class Options(NamedTuple):
    """What the command line has set, for this run only."""

    seed: int | None = None
    seconds: float | None = None
    unconfined: bool = False


class Preferences:
    def __init__(self, theme: Theme, file: SettingsFile, options: Options) -> None:
        self._theme, self.file, self.options = theme, file, options
        # It is called with a setting's name, when the user has changed that from a menu.
        self.on_choice: Callable[[str], None] = lambda setting: None

    @property
    def settings(self) -> Settings:
        return self.file.settings

    def change(self, **changes: Any) -> None:
        self.file.change(**changes)

    def remember(self, lineup: Lineup) -> None:
        opponent = lineup.opponent
        self.file.remember(lineup.start, opponent.id if isinstance(opponent, LevelSeat) else None)

    def actions(self) -> list[Action]:
        switches = [self._choice(name, name, not self._is(name, True)) for name in SWITCHES]
        return [
            *(each._replace(is_ticked=self._is(each.id, True)) for each in switches),
            *(self._choice(f"theme {name}", "theme", name) for name in THEMES),
            *self.languages(),
        ]

    def languages(self) -> list[Action]:
        names = {SYSTEM: _("System language"), **LANGUAGES}
        return [
            self._choice(f"language {code}", "language", code)._replace(label=name)
            for code, name in names.items()
        ]

    def _choice(self, action_id: str, setting: str, value: object) -> Action:
        choose = partial(self._choose, setting, value)
        return Action(action_id, "", choose, is_ticked=self._is(setting, value))

    def _is(self, setting: str, value: object) -> bool:
        return bool(getattr(self.settings, setting) == value)

    def _choose(self, setting: str, value: object) -> None:
        self.change(**{setting: value})
        if setting == "theme":
            self._theme.apply(self.settings.theme)
        if setting == "language":
            speak(self.settings.language)
        self.on_choice(setting)
