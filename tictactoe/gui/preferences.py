"""The user's settings while the program runs, and the menu items that change them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ..language import LANGUAGES, SYSTEM, speak
from ..language import gettext as _
from ..play.lineup import Lineup
from ..play.seats import LevelSeat
from ..storage.settings import Settings, SettingsFile
from .actions import SEPARATOR, Action, Item, Menu
from .look.theme import Theme


class Options(NamedTuple):
    """What the command line has set, for this run only."""

    seed: int | None = None
    seconds: float | None = None
    unconfined: bool = False


class Preferences:
    def __init__(self, theme: Theme, file: SettingsFile, options: Options) -> None:
        self._theme, self._file, self.options = theme, file, options
        # It is called with a setting's name, when the user has changed that from a menu.
        self.on_choice: Callable[[str], None] = lambda setting: None

    @property
    def settings(self) -> Settings:
        return self._file.settings

    def change(self, **changes: Any) -> None:
        self._file.change(**changes)

    def remember(self, lineup: Lineup) -> None:
        opponent = lineup.opponent
        self._file.remember(lineup.start, opponent.id if isinstance(opponent, LevelSeat) else None)

    def view_menu(self) -> list[Item]:
        return [
            self._switch("animate", _("Animate")),
            self._switch("sound", _("Sound")),
            SEPARATOR,
            self._choice("theme", "system", _("System theme")),
            self._choice("theme", "light", _("Light")),
            self._choice("theme", "dark", _("Dark")),
            self._choice("theme", "high contrast", _("High contrast")),
            SEPARATOR,
            Menu(_("Language"), self.languages()),
        ]

    def languages(self) -> list[Action]:
        names = {SYSTEM: _("System language"), **LANGUAGES}
        return [self._choice("language", code, name) for code, name in names.items()]

    def outcomes(self) -> Action:
        return self._switch("outcomes", _("Show outcomes"), "Ctrl+E")

    def _switch(self, setting: str, label: str, *keys: str) -> Action:
        def flip() -> None:
            self._choose(setting, not self._is(setting, True))

        return Action(setting, label, keys, flip, checked=partial(self._is, setting, True))

    def _choice(self, setting: str, value: str, label: str) -> Action:
        choose, is_chosen = partial(self._choose, setting, value), partial(self._is, setting, value)
        return Action(f"{setting} {value}", label, (), choose, checked=is_chosen)

    def _is(self, setting: str, value: object) -> bool:
        return bool(getattr(self.settings, setting) == value)

    def _choose(self, setting: str, value: object) -> None:
        self.change(**{setting: value})
        if setting == "theme":
            self._theme.apply(self.settings.theme)
        if setting == "language":
            speak(self.settings.language)
        self.on_choice(setting)
