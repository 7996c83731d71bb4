"""Two windows play, undo, rename and remove at random, and are killed at any statement."""

from collections import Counter

import pytest
from stored import finished_games, unfinished_games
from support import ROOT, finish, start

from tictactoe.storage.games import pairing_of, side_of
from tictactoe.storage.scores import every_score
from tictactoe.storage.store import Store

# It prints "+ID" once a game is stored, and "-ID" before it may rightly go.
WINDOW = f"""
import os, sqlite3, sys
from random import Random
sys.path.insert(0, {str(ROOT / "tests")!r})
from stored import *
from tictactoe.storage import database, games
database.WAIT, games.MOST_SHORT = 60, 1000
rng, connect = Random(sys.argv[1]), sqlite3.connect
statements = iter(range(rng.randrange(500, 2500)))
def traced(*arguments, **options):
    database = connect(*arguments, **options)
    database.execute("PRAGMA synchronous = OFF")
    database.set_trace_callback(lambda _: next(statements, None) is None and os._exit(9))
    return database
sqlite3.connect = traced
table = Table(TWO)
while True:
    game, names = table.controller, tuple(rng.sample(["Ann", "Anne", "Bo", "Cy"], 2))
    saved, chance = game.saved_game(), rng.random()
    if game.is_over and chance < 0.3 and not saved.side:
        table.do("undo", *["redo"][: chance < 0.15])
    elif chance > 0.95 and not saved.side:
        table.game.rename(names, are_the_same_people=rng.random() < 0.7)
    elif game.is_over:
        if chance > 0.8:
            print("-", saved.id, flush=True)
            games.remove_games(table.store, [saved])
        table.do(*rng.choice([[AS_X], ["again"], [pair(*names)], [pair(*names), "match"]]))
    else:
        table.do(rng.choice(game.history.board.legal_moves()))
        print("+", saved.id, flush=True)
"""


@pytest.mark.parametrize("seed", range(3))
def test_each_game_is_there_once_and_each_score_counts_its_results(seed):
    said = []
    for turn in range(4):
        for window in [start("-c", WINDOW, f"{seed} {turn} {number}") for number in (1, 2)]:
            status, printed, errors = finish(window)
            assert (status, errors) == (9, "")
            said += map(str.split, printed.splitlines())
    stored, removed = ({each for sign, each in said if sign == wanted} for wanted in "+-")
    store = Store()
    finished = finished_games(store)
    ids = Counter(game.id for game in finished + unfinished_games(store))
    assert set(ids.values()) == {1} and stored - removed <= ids.keys() and len(finished) > 10

    columns = "id, game, opponent, name1, name2, result"
    results = {row[0]: row[1:] for row in store.query(f"SELECT {columns} FROM results")}
    assert results.keys() - removed == {game.id for game in finished} - removed
    for game in finished:
        result = {"draw": "draws", side_of(game): "wins"}.get(game.history.board.outcome())
        assert results[game.id] == (*pairing_of(game), result or "losses")
    counts, scores = Counter(results.values()), every_score(store)
    for (game, opponent, one, two), score in scores.items():
        ours = [counts[game, opponent, one, two, each] for each in score._fields]
        theirs = [counts[game, opponent, two, one, each] * (one != two) for each in score._fields]
        assert list(score) == [mine + other for mine, other in zip(ours, reversed(theirs))]
    assert sum(map(sum, scores.values())) == len(results)
