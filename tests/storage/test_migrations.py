"""The files of earlier releases are taken in once, whatever goes wrong."""

import errno
import json
import shutil
from itertools import count
from pathlib import Path

import pytest
from stored import (
    GAME,
    TWO,
    X_WINS,
    Table,
    all_scores,
    finished_games,
    full_disk,
    migrated_store,
    pair,
    unfinished_games,
)
from support import DATA, copy_folder, finish, start

from tictactoe.game import Board, History
from tictactoe.notation.games import SavedGame, write_game
from tictactoe.storage.games import remove_all, stored_games
from tictactoe.storage.progress import passed_lessons

WHOLE = 3, 1, {("3x3 k3", "medium"): (0, 1, 0)}, {"win"}
# It ends, as if it were killed, before its nth move of a file or statement that writes.
KILLED_AT = """
import itertools, os, sqlite3, sys
from tictactoe.storage.migrations import Store, migrate
steps, connect = itertools.count(), sqlite3.connect
def step(what):
    if what.startswith(("os.rename", "INSERT", "COMMIT")) and next(steps) == int(sys.argv[1]):
        os._exit(9)
def traced(*arguments, **options):
    database = connect(*arguments, **options)
    database.set_trace_callback(step)
    return database
sqlite3.connect = traced
sys.addaudithook(lambda event, _: step(event))
migrate(Store())"""


def contents(store):
    games = len(unfinished_games(store)), len(finished_games(store))
    return *games, all_scores(store), passed_lessons(store)


@pytest.fixture
def old(write):
    return lambda name, **data: write(f"home/{name}", json.dumps({"format": 1, **data}))


def test_a_kill_at_any_step_loses_nothing_and_doubles_nothing(home):
    for step in count():
        shutil.rmtree(home, ignore_errors=True)
        copy_folder(DATA / "release-1.3", home)
        status = finish(start("-c", KILLED_AT, str(step)))[0]
        assert contents(migrated_store()) == contents(migrated_store()) == WHOLE
        if status != 9:
            break
    assert status == 0 and step > 12


def test_the_old_files_are_kept_apart_and_a_removed_game_stays_removed(home):
    copy_folder(DATA / "release-1.3", home)
    remove_all(migrated_store())
    assert stored_games(migrated_store(), 9) == [] and not (home / "games").exists()
    for name in "scores.json", "progress.json":
        assert (home / "before-1.4" / name).read_text() == (DATA / "release-1.3" / name).read_text()
    assert len(list(home.glob("before-1.4/games/*/*"))) == 4


def test_on_a_full_disk_they_are_used_from_where_they_are_until_there_is_room(home):
    copy_folder(DATA / "release-1.3", home)
    with full_disk():
        assert contents(store := migrated_store()) == WHOLE and (home / "games").exists()
    store.close()
    assert not (home / "games").exists() and contents(migrated_store()) == WHOLE


def test_a_copy_that_is_put_back_doubles_nothing_and_new_scores_add_up(home, old):
    for _ in range(2):
        shutil.copytree(DATA / "release-1.3", home, dirs_exist_ok=True, copy_function=shutil.copy)
        assert contents(migrated_store()) == WHOLE
    old("scores.json", counted=["later"], scores={"medium 3x3 k3": {"wins": 1}})
    assert all_scores(migrated_store()) == {("3x3 k3", "medium"): (1, 1, 0)}


def test_a_file_that_cannot_be_read_today_is_taken_in_tomorrow(home, monkeypatch):
    def read_text(path, *arguments, real=Path.read_text, **options):
        if "ultimate" in path.name:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    copy_folder(DATA / "release-1.3", home)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_text", read_text)
        assert len(unfinished_games(store := migrated_store())) == 2
    assert "Permission denied" in store.problems.take()[0] and contents(migrated_store()) == WHOLE


def test_scores_that_outgrew_1_mb_come_back_even_if_they_were_set_aside(old):
    counted = [f"{number:0200}" for number in range(6000)]
    old("scores.json.damaged-1", counted=counted, scores={"hard misere": {"wins": 6000}})
    old("scores.json", counted=["next"], scores={"hard misere": {"wins": 1}})
    assert all_scores(migrated_store()) == {("misere", "hard"): (6001, 0, 0)}


def test_a_pairs_names_take_their_spelling_from_their_games(old):
    game = GAME._replace(side=None, names=("Zoe McKenzie", "Mum and Dad"))
    old("unfinished.json", games=[{"text": write_game(game)}])
    old("scores.json", scores={"two players mum and dad and zoe mckenzie misere": {"wins": 2}})
    pairing = "misere", "two players", "Mum and Dad", "Zoe McKenzie"
    assert all_scores(migrated_store()) == {pairing: (2, 0, 0)}


def test_one_name_alone_keeps_the_score_that_it_showed(old):
    old("settings.json", names=["Owl", ""])
    old("scores.json", scores={"two players 3x3 k3": {"wins": 2}})
    assert Table(pair("Owl", ""), migrated_store()).score == (2, 0, 0)


def test_a_game_whose_point_is_in_an_old_total_stays_when_it_is_undone(old, write):
    game = SavedGame(History.of(Board(), X_WINS), id="abc")
    write("home/games/finished/1798718361741887_3x3 k3_0.txt", write_game(game))
    old("scores.json", counted=["abc"], scores={"two players 3x3 k3": {"wins": 1}})
    table = Table(TWO, migrated_store()).do(game, "undo", TWO)
    assert (table.score, finished_games(table.store)) == ((1, 0, 0), [game])


def test_the_game_of_release_1_0_does_not_come_back_once_a_later_one_has_moved_it_in(home, old):
    copy_folder(DATA / "format-1", home)
    old("unfinished.json", games=[], moved_in=(home / "autosave.txt").read_text())
    assert unfinished_games(migrated_store()) == []


@pytest.mark.parametrize("played", ["noon", -5, 10**20, 1.5, None])
def test_a_time_that_makes_no_sense_costs_only_the_time(old, played):
    old("unfinished.json", games=[{"text": write_game(GAME), "played": played}])
    assert stored_games(migrated_store(), 9) == [(GAME, None, None)]


@pytest.mark.parametrize(
    "name, content, cause",
    [
        ("scores.json", '{"format": 1,\n"scores" 1}', "line 2"),
        ("scores.json", '{"format": 1, "scores": {"a b": {"wins": "1"}}}', "wrong kind"),
        ("progress.json", '{"format": 1, "puzzles": {"a": {"level": []}}}', "wrong kind"),
        ("progress.json", '{"format": 9}', "newer version"),
        ("unfinished.json", '{"format": 1, "games": [{"text": "5 5"}]}', "square 5 is taken"),
        ("autosave.txt", "5 5", "square 5 is taken"),
    ],
)
def test_a_bad_file_is_kept_and_told_once(home, write, name, content, cause):
    write(f"home/{name}", content)
    (problem,) = migrated_store().problems.take()
    assert cause in problem and (home / "before-1.4" / name).read_text() == content
    assert migrated_store().problems.take() == []
