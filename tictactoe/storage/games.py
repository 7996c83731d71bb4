"""Every game that has been played, finished or not."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from ..game import History, O, Side, X
from ..language import gettext as _
from ..notation.games import SavedGame
from ..notation.text import printable
from ..variants import game_with_key, variant_of
from .scores import TWO_PLAYERS, Match, Pairing, match_of
from .store import FILE, Store

# Only the newest few short games that were never finished are kept.
MOST_SHORT, SHORT_LENGTH = 5, 9  # games; and squares or moves
NO_DATE = 10**6  # seconds. An earlier time only keeps the order of games that had no date
THIS_ROW = "id = ? AND moves = ? AND undone = ?"


class Stored(NamedTuple):
    game: SavedGame
    played: float | None  # in seconds since 1970
    match: Match | None = None  # that an unfinished game belongs to


def pairing_of(game: SavedGame) -> Pairing:
    opponent = game.opponent if game.side else TWO_PLAYERS
    return Pairing(variant_of(game.history.start).key, *map(printable, (opponent, *game.names)))


def side_of(game: SavedGame) -> Side:
    """The user's, or player 1's."""
    return game.side or (O if game.is_swapped else X)


def moves_of(game: SavedGame) -> str:
    return " ".join(map(str, game.history.moves))


def stored_games(
    store: Store, count: int, first: int = 0, kind: str = "", only_unfinished: bool = False
) -> list[Stored]:
    """Unfinished games come first, and then the newest. `kind` is a variant's key."""
    where = _where(kind) + (" AND is_over = 0" if only_unfinished else "")
    return _read(
        store, f"{where} ORDER BY is_over, played DESC LIMIT ? OFFSET ?", kind, count, first
    )


def as_stored(store: Store, game: SavedGame) -> SavedGame | None:
    """This very state of the game, if it is stored, or else the newest."""
    order = "ORDER BY moves = ? AND undone = ? DESC, played DESC LIMIT 1"
    return next((each.game for each in _read(store, f"id = ? {order}", *row_of(game))), None)


def _read(store: Store, where: str, *values: object) -> list[Stored]:
    columns = "id, moves, undone, game, opponent, name1, name2, side, played"
    rows = store.query(f"SELECT {columns} FROM games WHERE {where}", *values)
    games = []
    for *columns, played in rows:
        try:
            game = _game_in(*columns)
            match = None if game.history.board.outcome() else match_of(store, pairing_of(game))
            match = None if match and match.is_over else match
            games.append(Stored(game, played if played > NO_DATE else None, match))
        except (ValueError, TypeError) as error:  # somebody has edited the database
            problem = _("A game in {file} is kept, but cannot be opened: {cause}.")
            store.problems.tell_once(problem.format(file=store.path(FILE), cause=error))
    return games


def count_games(store: Store, kind: str = "") -> tuple[int, int]:
    """How many are unfinished, and how many are finished."""
    sql = f"SELECT is_over, COUNT(*) FROM games WHERE {_where(kind)} GROUP BY is_over"
    counts = dict(store.query(sql, kind))
    return counts.get(0, 0), counts.get(1, 0)


def kinds_of_games(store: Store) -> list[str]:
    return [kind for (kind,) in store.query("SELECT DISTINCT game FROM games")]


def has_game(store: Store, game_id: str) -> bool:
    return bool(store.query("SELECT 1 FROM games WHERE id = ?", game_id))


def remove_games(store: Store, games: Collection[SavedGame]) -> None:
    """Their results stay."""
    rows = [row_of(game) for game in games]

    def remove() -> None:
        for row in rows:
            store.query(f"DELETE FROM games WHERE {THIS_ROW}", *row)

    if rows:
        store.change(remove, frees_room=True)


def remove_all(store: Store, kind: str = "") -> None:
    sql = f"DELETE FROM games WHERE {_where(kind)}"
    store.change(lambda: store.query(sql, kind), frees_room=True)


def row_of(game: SavedGame) -> tuple[str, str, str]:
    """What tells its row from every other."""
    return printable(game.id), moves_of(game), " ".join(map(str, game.undone))


def _where(kind: str) -> str:
    """It takes the kind as its one value. An empty kind fits every game."""
    return "game = ?" if kind else "'' = ?"


def _game_in(
    game_id: str, moves: str, undone: str, kind: str, opponent: str, one: str, two: str, side: Side
) -> SavedGame:
    variant = game_with_key(kind)
    if not variant:
        raise ValueError(f"there are no rules {kind!r}")
    played, to_redo = (tuple(map(int, each.split())) for each in (moves, undone))
    history = History.of(variant.start, played + to_redo).until(len(played))
    if opponent == TWO_PLAYERS:
        return SavedGame(history, None, "", to_redo, game_id, (one, two), is_swapped=side == O)
    return SavedGame(history, side, opponent, to_redo, game_id, (one, two))


# Each of the rest is a part of a `Store.change`.


def add_game(store: Store, game: SavedGame, played: float) -> None:
    is_over = bool(game.history.board.outcome())
    length = len(game.history.moves) + len(game.undone)
    is_small = max(length, len(game.history.start.shape.squares)) <= SHORT_LENGTH
    is_short = is_small and length > 0 and not is_over  # with no moves, it stands for a match
    row = *row_of(game), *pairing_of(game), side_of(game), is_over, is_short, played
    store.query("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *row)


def drop_replaced(store: Store, game: SavedGame) -> None:
    """Removes an earlier state of a game, unless it is the ending for which a result stands."""
    game_id, moves, _undone = row = row_of(game)
    stands = "SELECT 1 FROM results WHERE id = ? AND (moves = ? OR moves IS NULL)"
    sql = f"DELETE FROM games WHERE {THIS_ROW} AND NOT (is_over AND EXISTS ({stands}))"
    store.query(sql, *row, game_id, moves)


def drop_if_short(store: Store, game: SavedGame) -> None:
    store.query(f"DELETE FROM games WHERE {THIS_ROW} AND is_short", *row_of(game))


def drop_the_oldest_short_games(store: Store) -> None:
    oldest = "SELECT rowid FROM games WHERE is_short ORDER BY played DESC LIMIT -1 OFFSET ?"
    store.query(f"DELETE FROM games WHERE rowid IN ({oldest})", MOST_SHORT)


def keep_a_place(store: Store, next_game: SavedGame, is_wanted: bool, now: float) -> None:
    """Between the games of a match, the next one is stored with no moves, to be continued."""
    pairing = pairing_of(next_game)
    rows = store.query(
        "SELECT rowid, moves || undone, game, opponent, name1, name2 FROM games"
        " WHERE game = ? AND is_over = 0 AND opponent = ?",
        *pairing[:2],
    )
    theirs = [(number, moves) for number, moves, *who in rows if Pairing(*who).key == pairing.key]
    for number, moves in theirs:
        if not moves:
            store.query("DELETE FROM games WHERE rowid = ?", number)
    if is_wanted:
        add_game(store, next_game, now)
