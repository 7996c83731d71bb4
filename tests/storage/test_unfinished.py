"""The list of unfinished games."""

import json

import pytest
from stored import GAME, full_disk, migrated_store, unfinished_games
from support import DATA, copy_folder

from tictactoe.game import Board, History, Shape
from tictactoe.notation.games import SavedGame, write_game
from tictactoe.storage.store import Store
from tictactoe.storage.unfinished import autosave, waiting_games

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


def test_short_games_push_out_no_long_one_and_nothing_that_1_1_stored(home):
    copy_folder(DATA / "release-1.1", home)
    autosave(Store(), long_game("long"))
    before = ids()
    for name in "abcdefg":
        autosave(Store(), GAME._replace(id=name))
    assert len(before) == 6 and ids() == [*"gfedc", *before]


def test_past_100_long_games_the_one_with_the_fewest_moves_makes_way(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    for number in range(100):
        autosave(Store(), long_game(f"{number:03}", 2 if number == 50 else 3))
    assert len(ids()) == 100
    autosave(Store(), long_game("new", 1))
    assert ids() == ["new", *(f"{number:03}" for number in range(99, -1, -1) if number != 50)]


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
    assert [(each.game, each.played) for each in waiting_games(Store())] == [(GAME, None)]
