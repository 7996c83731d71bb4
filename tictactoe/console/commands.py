"""The terminal's own words, for what the window does in dialogs. Each is given what follows it."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import NamedTuple

from ..coach.words import joined
from ..language import LANGUAGES, SYSTEM, speak
from ..language import gettext as _
from ..notation.games import SavedGame, read_game, write_game
from ..notation.text import printable, read_file
from ..play.lineup import Lineup
from ..play.listing import described, score_title
from ..play.session import Session
from ..storage.files import write_atomically
from ..storage.games import Stored, as_stored, count_games, remove_games, stored_games
from ..storage.scores import every_score
from ..storage.settings import SettingsFile
from ..storage.store import Store
from .screen import Screen, in_words

PAGE = 10  # games


class Command(NamedTuple):
    usage: str
    summary: str
    run: Callable[[str], None]


class Commands:
    def __init__(
        self, screen: Screen, session: Session, store: Store, settings: SettingsFile
    ) -> None:
        self._screen, self._session, self._store, self._settings = screen, session, store, settings
        self._listed: dict[int, SavedGame] = {}  # by the numbers that the user has seen
        self.on_a_game: Callable[[], None] = lambda: None  # once one is continued or opened

    def by_word(self) -> dict[str, Command]:
        file = _("FILE")
        commands = [
            Command("board", _("Say the board in words"), self._say_the_board),
            Command("outcomes", _("Show outcomes"), self._switch_the_outcomes),
            Command("continue [N]", _("Continue the newest game, or that one"), self._continue),
            Command("games [N]", _("My games"), self._list_the_games),
            Command("remove N", _("Remove that game"), self._remove),
            Command("score", _("Scores"), self._list_the_scores),
            Command(f"save {file}", _("Save the game"), self._save),
            Command(f"open {file}", _("Open a game"), self._open),
            Command("names A, B", _("Names"), self._rename),
            Command("language", _("Language"), self._change_language),
        ]
        return {command.usage.split()[0]: command for command in commands}

    def _say_the_board(self, _nothing: str) -> None:
        self._screen.say(in_words(self._session.view().scene.board))

    def _switch_the_outcomes(self, _nothing: str) -> None:
        coach = self._session.coach
        coach.shows_outcomes = not coach.shows_outcomes
        self._screen.say(_("Outcomes are on.") if coach.shows_outcomes else _("Outcomes are off."))
        self._session.refresh()

    def _list_the_games(self, number: str) -> None:
        first = max(int(number), 1) if number.isdecimal() and len(number) < 10 else 1
        games = stored_games(self._store, PAGE, first - 1)
        for place, stored in enumerate(games, first):
            self._listed[place] = stored.game
            title, detail = described(stored, self._session.is_in_play(stored.game))
            self._screen.say(f"{place}. {title} ({detail})")
        if not games:
            self._screen.say(_("There are no games yet."))
            return
        self._screen.say(_("Type continue or review, and a number."))
        if sum(count_games(self._store)) >= first + PAGE:
            self._screen.say(_("For more, type: games {number}").format(number=first + PAGE))

    def numbered(self, number: str) -> SavedGame | None:
        """As it is now, since it may have been played on since it was listed."""
        listed = self._listed.get(int(number)) if number.isdecimal() and len(number) < 10 else None
        game = as_stored(self._store, listed) if listed else None
        if not game:
            self._screen.say(_("No game has that number. Type games for the list."))
        return game

    def _continue(self, number: str) -> None:
        newest = stored_games(self._store, 1, only_unfinished=True)
        if not number and not newest:
            self._screen.say(_("There is no unfinished game."))
        elif game := self.numbered(number) if number else newest[0].game:
            self._introduce(game, self._session.take_up(game))

    def review(self, number: str) -> None:
        game = self.numbered(number)
        if game and game.history.moves:
            self._session.review(game, Lineup.of_saved(game))
            self._introduce(game, "")

    def _remove(self, number: str) -> None:
        if game := self.numbered(number):
            remove_games(self._store, [game])
            self._screen.say(_("Removed"))

    def _list_the_scores(self, _nothing: str) -> None:
        scores, sentence = (
            every_score(self._store),
            _("{who}: won {wins}, drawn {draws}, lost {losses}."),
        )
        for pairing, score in scores.items():
            self._screen.say(sentence.format(who=score_title(pairing), **score._asdict()))
        if not scores:
            self._screen.say(_("There are no games yet."))

    def _save(self, typed: str) -> None:
        path = _path(typed or "game.txt")
        question = _("{file} is there already. Replace it? (y, n)").format(file=printable(path))
        if os.path.lexists(path) and not self._agrees_to(question):
            return
        try:
            write_atomically(path, write_game(self._session.view().game))
        except (OSError, ValueError) as error:
            self._tell_of(_("Cannot save the game"), path, error)
        else:
            self._screen.say(_("Saved as {file}.").format(file=printable(path)))

    def _open(self, typed: str) -> None:
        path = _path(typed or "game.txt")
        try:
            game = read_game(read_file(path))
        except (OSError, ValueError) as error:
            self._tell_of(_("Cannot open this game"), path, error)
        else:
            self._introduce(game, self._session.open(game))

    def _agrees_to(self, question: str) -> bool:
        return self._screen.ask(f"{question} ").lower() in ("y", "yes")

    def _tell_of(self, trouble: str, path: str, error: Exception) -> None:
        self._screen.say(printable(f"{trouble}: {path}: {getattr(error, 'strerror', error)}."))

    def _introduce(self, game: SavedGame, notice: str) -> None:
        self.on_a_game()
        title, _detail = described(Stored(game, None), is_in_play=False)
        side = _("You are {side}.").format(side=game.side) if game.side else ""
        self._screen.say(joined([*filter(None, [f"{title}.", side, notice])]))

    def _rename(self, typed: str) -> None:
        scores, (first, comma, second) = self._session.view().scores, typed.partition(",")
        if not comma or not scores or not scores.lineup.opponent.is_person:
            self._screen.say(_("In a game for two players, type both names, as in: names Ann, Bo"))
            return
        question = _("The same players: keep their score and games") + "? (y, n)"
        are_the_same = not any(scores.lineup.names) or self._agrees_to(question)
        self._session.game.rename((first, second), are_the_same)

    def _change_language(self, typed: str) -> None:
        names = {SYSTEM: _("System language"), **LANGUAGES}
        for code, name in names.items():
            if typed.lower() in (code.lower(), name.lower()):
                self._settings.change(language=code)
                speak(code)
                return
        for code, name in names.items():
            self._screen.say(f"language {code}: {name}")


def _path(typed: str) -> str:
    """A file that is dragged into a terminal arrives in quotes."""
    return os.path.expanduser(typed.strip("\"'"))
