"""Results and matches. A score is only ever counted from the results, so it agrees with them."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..notation.games import new_id
from .store import Store

TWO_PLAYERS = "two players"
OTHERS = {"wins": "losses", "draws": "draws", "losses": "wins"}  # the other player's result


class Pairing(NamedTuple):
    """Who plays whom, and at what. Each has a score of its own."""

    game: str  # a variant's key
    opponent: str  # a level, "bot NAME" or TWO_PLAYERS
    name1: str = ""
    name2: str = ""

    @property
    def people(self) -> list[str]:
        """The names, in a form that does not depend on capitals."""
        return [unicodedata.normalize("NFC", name.casefold()) for name in self[2:]]

    @property
    def key(self) -> tuple[str, ...]:
        """It is the same whichever of two people is player 1."""
        return self.game, self.opponent, *sorted(self.people)


class Score(NamedTuple):
    """The user's. When two people play, it is player 1's."""

    wins: int = 0
    draws: int = 0
    losses: int = 0


class Result(NamedTuple):
    pairing: Pairing
    result: str  # "wins", "draws" or "losses"
    games: int = 1  # how many it counts for
    match_id: str | None = None


class Match(NamedTuple):
    """Two people play until one of them has `goal` wins."""

    id: str
    goal: int
    score: Score = Score()

    @property
    def is_over(self) -> bool:
        return max(self.score.wins, self.score.losses) >= self.goal


def tally(results: Iterable[Result], pairing: Pairing) -> Score:
    """The score of this pairing in those results."""
    counts: Counter[str] = Counter()
    for each in results:
        if each.pairing.key == pairing.key:
            is_reversed = each.pairing.people != pairing.people
            counts[OTHERS[each.result] if is_reversed else each.result] += each.games
    return Score(counts["wins"], counts["draws"], counts["losses"])


def score_of(store: Store, pairing: Pairing) -> Score:
    return tally(_totals(store, "game = ? AND opponent = ?", *pairing[:2]), pairing)


def every_score(store: Store) -> dict[Pairing, Score]:
    """Each game's stand together."""
    groups: dict[tuple[str, ...], list[Result]] = {}
    for total in _totals(store, "1"):
        if total.games:
            groups.setdefault(total.pairing.key, []).append(total)
    return {group[0].pairing: tally(group, group[0].pairing) for group in groups.values()}


def _totals(store: Store, where: str, *values: object, games: str = "SUM(games)") -> list[Result]:
    columns = "game, opponent, name1, name2, result"
    sql = f"SELECT {columns}, {games} FROM results WHERE {where} GROUP BY {columns}"
    rows = store.query(sql, *values)
    return [Result(Pairing(*row[:4]), *row[4:]) for row in rows if row[4] in OTHERS]


def is_settled(store: Store, game_id: str) -> bool:
    """Whether that game has had its result, or is not to be scored."""
    return bool(store.query("SELECT 1 FROM results WHERE id = ?", game_id))


def match_of(store: Store, pairing: Pairing) -> Match | None:
    """Their latest, which may be over."""
    for match_id, goal in _matches_of(store, pairing):
        results = _totals(store, "match_id = ?", match_id, games="COUNT(*)")
        return Match(match_id, goal, tally(results, pairing))
    return None


def _matches_of(store: Store, pairing: Pairing) -> list[tuple[str, int]]:
    sql = "SELECT id, goal, name1, name2 FROM matches WHERE game = ? ORDER BY rowid DESC"
    return [
        (match_id, goal)
        for match_id, goal, *names in store.query(sql, pairing.game)
        if Pairing(pairing.game, TWO_PLAYERS, *names).key == pairing.key
    ]


# Each of the rest is a part of a `Store.change`.


def add_result(store: Store, game_id: str | None, moves: str | None, result: Result) -> None:
    """It does nothing for a game that is settled."""
    row = game_id, moves, *result.pairing, *result[1:]
    store.query("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *row)


def take_back(store: Store, game_id: str, moves: str) -> None:
    """Removes that game's result, if it came from these moves and has not been reset."""
    store.query("DELETE FROM results WHERE id = ? AND moves = ? AND games > 0", game_id, moves)


def reset_score(store: Store, pairing: Pairing) -> None:
    """The results stay, so that none of those games can count again."""
    sql = "UPDATE results SET games = 0 WHERE game = ? AND opponent = ? AND name1 = ? AND name2 = ?"
    for total in _totals(store, "game = ? AND opponent = ?", *pairing[:2]):
        if total.pairing.key == pairing.key:
            store.query(sql, *total.pairing)


def set_match(store: Store, pairing: Pairing, match: Match | None) -> None:
    """It takes the place of any other of theirs."""
    for match_id, _goal in _matches_of(store, pairing):
        store.query("DELETE FROM matches WHERE id = ?", match_id)
    if match:
        row = match.id, match.goal, pairing.game, pairing.name1, pairing.name2
        store.query("INSERT INTO matches VALUES (?, ?, ?, ?, ?)", *row)


def new_match(goal: int) -> Match:
    return Match(new_id(), goal)


def rename(store: Store, old: Pairing, new: Pairing, in_every_game: bool) -> None:
    """Gives two people their new names in all their games, results and matches."""
    for table in "games", "results", "matches":
        theirs = "1" if table == "matches" else f"opponent = '{TWO_PLAYERS}'"
        rows = store.query(f"SELECT rowid, game, name1, name2 FROM {table} WHERE {theirs}")
        for number, game, *names in rows:
            stored = Pairing(old.game if in_every_game else game, TWO_PLAYERS, *names)
            if stored.key == old.key:
                names = [new.name1, new.name2][:: 1 if stored.people == old.people else -1]
                sql = f"UPDATE {table} SET name1 = ?, name2 = ? WHERE rowid = ?"
                store.query(sql, *names, number)
