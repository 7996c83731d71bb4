"""The stored games."""

import json

import pytest
from stored import GAME, finished_games, full_disk, migrated_store, unfinished_games
from support import DATA, copy_folder, finish, start

from tictactoe.game import Board, History, Shape
from tictactoe.notation.games import SavedGame, write_game
from tictactoe.storage.games import SHORT, autosave, stored_games
from tictactoe.storage.store import Store

ENDED = SavedGame(History.of(Board(), [1, 4, 2, 5, 3]))


def long_game(name, moves=2):
    return SavedGame(History.of(Board(Shape(9, 9, 5)), range(1, moves + 1)), id=name)


def ids():
    return [game.id for game in unfinished_games(Store())]


def test_the_last_five_short_games_are_kept_until_they_end():
    texts = {name: autosave(Store(), GAME._replace(id=name)) for name in "abcdefc"}
    assert ids() == list("cfedb")
    autosave(Store(), ENDED, replacing=texts["e"])
    assert ids() == list("cfdb")


def test_short_games_push_out_no_long_one(home):
    copy_folder(DATA / "release-1.1", home)
    autosave(migrated_store(), long_game("long"))
    before = ids()
    for name in "abcdefg":
        autosave(Store(), GAME._replace(id=name))
    assert len(before) == 6 and ids() == [*"gfedc", "long", "d7f3439c9f92", "a16936c80f6c"]


def test_no_finished_or_long_game_makes_way_for_another(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    for number in range(150):
        autosave(Store(), long_game(str(number)))
        autosave(Store(), ENDED._replace(id=str(number)))
    newest_first = [str(number) for number in reversed(range(150))]
    assert ids() == [game.id for game in finished_games(Store())] == newest_first


def test_a_save_reads_no_other_game(monkeypatch):
    autosave(Store(), ENDED)
    text = autosave(Store(), long_game("a"))
    with monkeypatch.context() as patch:
        patch.setattr("tictactoe.storage.games.read_file", None)
        autosave(Store(), long_game("a", 3), replacing=text)
    assert unfinished_games(Store()) == [long_game("a", 3)]


@pytest.mark.parametrize("survives", range(4))
def test_a_kill_at_any_write_loses_no_game(home, survives):
    """The process dies at one of the steps of moving release 1.2's games in, or of a move."""
    copy_folder(DATA / "release-1.2", home)
    script = f"""
import itertools, os
from tictactoe.notation.games import write_game
from tictactoe.storage.games import *
from tictactoe.storage.migrations import migrate
calls, replace = itertools.count(), os.replace
os.replace = lambda *paths: os._exit(9) if next(calls) == {2 + survives} else replace(*paths)
migrate(store := Store())
game = stored_games(store, UNFINISHED)[0].read(store)
autosave(store, game._replace(undone=()), write_game(game))"""
    assert finish(start("-c", script))[0] == 9
    kept = sorted(game.id for game in unfinished_games(migrated_store()))
    assert kept == ["48c0e9a7d26f", "93d5b6f1470a", "e24a7d90c513"]


def test_a_game_that_cannot_be_read_is_kept_and_told(write):
    entry = {"id": "abc", "text": "Tic-tac-toe game, format 9"}
    write("home/unfinished.json", json.dumps({"format": 1, "games": [entry]}))
    store = migrated_store()
    assert unfinished_games(store) == [None] and "newer version" in store.problems[0]


def test_the_autosave_of_format_1_joins_the_list_and_leaves_it_when_it_ends(home):
    copy_folder(DATA / "format-1", home)
    store = migrated_store()
    (old,) = unfinished_games(store)
    autosave(store, GAME)
    assert unfinished_games(store) == [GAME, old]
    autosave(store, ENDED, replacing=write_game(old))
    assert unfinished_games(store) == [GAME]


def test_the_autosave_of_format_1_does_not_come_back_after_failed_saves(home):
    copy_folder(DATA / "format-1", home)
    store = migrated_store()
    (old,) = unfinished_games(store)
    with full_disk():
        text = autosave(store, old._replace(undone=()), replacing=write_game(old))
        autosave(store, ENDED, replacing=text)
    store.retry()
    assert ids() == []


@pytest.mark.parametrize("played", ["noon", -5, 10**20, 1.5, None])
def test_a_time_that_makes_no_sense_costs_only_the_time(write, played):
    entry = {"id": "abc", "text": write_game(GAME), "played": played}
    write("home/unfinished.json", json.dumps({"format": 1, "games": [entry]}))
    store = migrated_store()
    assert [(each.read(store), each.played) for each in stored_games(store, SHORT)] == [
        (GAME, None)
    ]
