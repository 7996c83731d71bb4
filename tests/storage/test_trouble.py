"""Play goes on, nothing stored is lost, and the user is told."""

import errno
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from stored import AS_X, O_WINS, TWO, X_WINS, Table, finished_games, full_disk

from tictactoe.storage.games import remove_all
from tictactoe.storage.progress import passed_lessons, save_passed_lessons
from tictactoe.storage.store import FILE, Store


def run_sql(home, sql):
    with closing(sqlite3.connect(home / FILE)) as database, database:
        database.execute(sql)


@pytest.fixture
def kept_busy(home, monkeypatch):
    @contextmanager
    def by_another_window():
        with closing(sqlite3.connect(home / FILE)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield

    monkeypatch.setattr("tictactoe.storage.database.WAIT", 0)
    return by_another_window


@pytest.mark.parametrize("is_full", [True, False])
def test_what_could_not_be_saved_catches_up_and_each_spell_is_told_once(is_full, kept_busy):
    table = Table(AS_X).do(*X_WINS)
    for spell in 1, 2:
        with full_disk() if is_full else kept_busy():
            assert table.do("again", *O_WINS).score == (spell, 0, spell)
            save_passed_lessons(table.store, [str(spell)])
        (problem,) = table.store.problems.take()
        assert "nothing is saved" in problem
        assert Table(AS_X).do(*X_WINS).score == (spell + 1, 0, spell - 1)
        table.do("again", 5)
        assert Table(AS_X).score == (spell + 1, 0, spell) and str(spell) in passed_lessons(Store())


def test_on_a_full_disk_games_can_still_be_removed():
    store = Table(AS_X).do(*X_WINS).store
    with full_disk():
        remove_all(store)
    assert (finished_games(Store()), store.problems.take()) == ([], [])


@pytest.mark.parametrize("obstacle", ["no folder", "no sqlite3"])
def test_with_nowhere_to_save_the_score_and_a_match_last_for_the_sitting(
    home, monkeypatch, obstacle
):
    if obstacle == "no folder":
        home.write_text("a file is in the way")
    else:
        monkeypatch.delitem(sys.modules, "tictactoe.storage.database", raising=False)
        monkeypatch.setitem(sys.modules, "sqlite3", None)
    table = Table(TWO).do(*X_WINS, "match", *O_WINS, "again", *O_WINS, "undo")
    assert (table.score, table.match) == ((2, 0, 0), (1, 0, 0))
    (problem,) = table.store.problems.take()
    assert "nothing is saved" in problem


@pytest.mark.parametrize("kept", [0, 100, 9000])
def test_a_damaged_database_is_kept_and_a_new_one_is_begun(home, kept):
    Table(AS_X).do(*X_WINS)
    damaged = (home / FILE).read_bytes()[:kept] + b"\xff" * 100_000
    (home / FILE).write_bytes(damaged)
    (problem,) = Table(AS_X).do(*O_WINS).store.problems.take()
    assert "was damaged" in problem and (home / f"{FILE}.damaged-1").read_bytes() == damaged
    assert Table(AS_X).score == (0, 0, 1)


def test_a_newer_database_is_left_alone(home):
    Table(AS_X).do(*X_WINS)
    run_sql(home, "PRAGMA user_version = 99")
    before, table = (home / FILE).read_bytes(), Table(AS_X).do(*O_WINS)
    table.store.close()
    (problem,) = table.store.problems.take()
    assert "newer version" in problem and (home / FILE).read_bytes() == before
    assert table.score == (0, 0, 1)


def test_a_game_that_cannot_be_read_is_kept_and_told(home):
    store = Table(AS_X).do(*X_WINS, "again", *O_WINS).store
    run_sql(home, "UPDATE games SET moves = '5 5' WHERE moves LIKE '%3'")
    assert [game.history.moves for game in finished_games(store)] == [O_WINS]
    assert "square 5 is taken" in store.problems.take()[0]


@pytest.mark.posix
def test_a_disk_without_locks_is_asked_for_none_and_still_saves(monkeypatch, kept_busy):
    def no_locks(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    Table(AS_X).do(5)
    monkeypatch.setattr("fcntl.lockf", no_locks)
    with kept_busy():  # which is how SQLite sees such a disk
        assert Table(AS_X).do(*X_WINS).store.problems.take() == []
    assert Table(AS_X).score == (1, 0, 0)
