"""What a list says of a stored game, and of a score."""

from __future__ import annotations

from datetime import date

from ..language import gettext as _
from ..language import ngettext
from ..notation.games import SavedGame
from ..storage.games import Stored
from ..storage.scores import TWO_PLAYERS, Pairing
from ..variants import game_with_key, variant_of
from .lineup import Lineup
from .seats import tidy_name


def described(stored: Stored, is_in_play: bool) -> tuple[str, str]:
    """A title, and a detail such as "move 31, yesterday"."""
    game, played, match = stored
    title, detail = _players(game), _("move {number}").format(number=len(game.history.moves))
    if game.history.board.outcome():
        detail = title if all(game.names) else variant_of(game.history.start).shown_title
        title = _result(game)
    if match:
        detail = _("match {won}–{lost}").format(won=match.score.wins, lost=match.score.losses)
    when = _day(played) if played else ""
    if is_in_play and not game.history.board.outcome():
        when = _("in play")
    # Translators: as in "move 31, yesterday".
    return title, _("{move}, {when}").format(move=detail, when=when) if when else detail


def score_title(pairing: Pairing) -> str:
    """What a list of scores calls it."""
    game = game_with_key(pairing.game)
    if pairing.opponent == TWO_PLAYERS:
        first, second = pairing.name1 or _("Player 1"), pairing.name2 or _("Player 2")
        who = _("{player} against {opponent}").format(player=first, opponent=second)
    elif game and pairing.opponent in game.levels:
        who = _(game.levels[pairing.opponent].title)
    else:
        who = pairing.opponent.removeprefix("bot ")
    return f"{game.shown_title if game else pairing.game}, {who}"


def _players(game: SavedGame) -> str:
    title = variant_of(game.history.start).shown_title
    if game.side is None and all(game.names):
        first, second = map(tidy_name, game.names)
        return _("{game}, {first} and {second}").format(game=title, first=first, second=second)
    if game.side is None:
        return _("{game}, two players").format(game=title)
    return _("{game} against {opponent}").format(game=title, opponent=_opponent(game))


def _result(game: SavedGame) -> str:
    outcome = game.history.board.outcome()
    if game.side is None:
        return Lineup.of_saved(game).status(game.history.board)
    if outcome == "draw":
        return _("You drew with {opponent}").format(opponent=_opponent(game))
    sentence = _("You beat {opponent}") if outcome == game.side else _("{opponent} beat you")
    return sentence.format(opponent=_opponent(game))


def _opponent(game: SavedGame) -> str:
    level = variant_of(game.history.start).levels.get(game.opponent)
    return _(level.title) if level else tidy_name(game.opponent.removeprefix("bot "))


def _day(played: float) -> str:
    days = (date.today() - date.fromtimestamp(played)).days
    if days > 1:
        return ngettext("{count} day ago", "{count} days ago", days).format(count=days)
    return _("yesterday") if days == 1 else _("today")
