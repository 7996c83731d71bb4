"""A save that fails costs nothing that was stored before."""

import errno
import os
import shutil
from contextlib import nullcontext
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from stored import (
    GAME,
    finished_games,
    full_disk,
    load_everything,
    migrated_store,
    save_everything,
    unfinished_games,
)
from support import DATA, copy_folder

from tictactoe.game import Board, History
from tictactoe.notation.games import SavedGame
from tictactoe.storage import files
from tictactoe.storage.games import autosave
from tictactoe.storage.migrations import migrate
from tictactoe.storage.progress import save_passed_lessons
from tictactoe.storage.scores import Scores
from tictactoe.storage.settings import Settings
from tictactoe.storage.store import Store

ENDED = SavedGame(History.of(Board(), [1, 4, 2, 5, 3]))
SAVES = {
    "setting": ("settings.json", lambda store: Settings().change(store, theme="light")),
    "result": ("scores.json", lambda store: Scores(store).add("hard", "wins", "new")),
    "reset": ("scores.json", lambda store: Scores(store).reset("hard 4x5 k4")),
    "hand-over": ("scores.json", lambda store: Scores(store).hand_over("hard 4x5 k4", "a", True)),
    "exclusion": ("scores.json", lambda store: Scores(store).exclude("new")),
    "lesson": ("progress.json", lambda store: save_passed_lessons(store, {"side"})),
}


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != "lock"]
    return {path.name: path.read_bytes() for path in paths}


def refusing_to_open(is_refused):
    def refuse(path, *arguments, real=open, **options):
        if is_refused(str(path)):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    return patch("builtins.open", refuse)


def no_room(path):
    return full_disk()


def no_new_files(path):
    return refusing_to_open(lambda opened: not os.path.exists(opened))


def unreadable(path):
    return refusing_to_open(lambda opened: os.path.basename(opened) == path.name)


def always_busy(path):
    return patch.object(os, "replace", side_effect=PermissionError(errno.EACCES, "Access denied"))


def locked_by_another_window(path):
    return files.locked(str(path.parent))


def too_new(path):
    path.write_text('{"format": 2}')
    return nullcontext()


@pytest.fixture
def impatient(monkeypatch):
    """Each look at the clock finds it a second later, so that retries soon run out."""
    clock = SimpleNamespace(monotonic=count().__next__, sleep=lambda _: None)
    monkeypatch.setattr(files, "time", clock)


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize(
    "trouble", [no_room, no_new_files, unreadable, always_busy, locked_by_another_window, too_new]
)
def test_a_failed_save_is_told_and_leaves_every_file_as_it_was(home, impatient, trouble, save):
    copy_folder(DATA / "release-1.1", home)
    for name in "autosave.txt", "scores.json":
        shutil.copyfile(DATA / "format-1" / name, home / name)
    (home / "lock").touch()
    (name, attempt), store = SAVES[save], Store()
    troubled = trouble(home / name)
    before = contents(home)
    with troubled:
        attempt(store)
    assert contents(home) == before
    (problem,) = store.problems
    assert ("newer version" if trouble is too_new else "nothing is saved") in problem


@pytest.mark.parametrize("trouble", [no_room, no_new_files, always_busy, locked_by_another_window])
def test_a_game_that_cannot_be_saved_stays_as_it_was_until_a_retry(home, impatient, trouble):
    text = autosave(store := Store(), GAME)
    before = contents(home)
    with trouble(home / "games"):
        autosave(store, ENDED, replacing=text)
    assert contents(home) == before and "nothing is saved" in store.problems[0]
    store.retry()
    assert (unfinished_games(store), finished_games(store)) == ([], [ENDED])


def test_the_game_of_release_1_0_outlasts_a_failed_first_save_and_joins_the_next(home):
    copy_folder(DATA / "format-1", home)
    before, store = contents(home), Store()
    with full_disk():
        migrate(store)
        autosave(store, GAME)
    assert contents(home) == before
    autosave(store, GAME)
    assert not (home / "autosave.txt").exists()
    assert [game.id for game in unfinished_games(Store())] == ["abc", "5f3a9c0e71b2"]


def test_an_autosave_txt_that_cannot_be_read_is_not_removed(home):
    copy_folder(DATA / "format-1", home)
    with unreadable(home / "autosave.txt"):
        autosave(migrated_store(), GAME)
    assert {game.id for game in unfinished_games(migrated_store())} == {"abc", "5f3a9c0e71b2"}


def test_a_damaged_file_that_cannot_be_set_aside_is_not_written_over(home, write):
    write("home/scores.json", '{"format": 1, "sco')
    with patch.object(os, "rename", side_effect=PermissionError(errno.EACCES, "Access denied")):
        Scores(Store()).add("hard", "wins", "abc")
    assert contents(home) == {"scores.json": b'{"format": 1, "sco'}


def test_a_full_disk_keeps_the_old_files_and_the_score_catches_up(home):
    save_everything(store := Store())
    before = contents(home)
    scores = Scores(store)
    with full_disk():
        scores.add("hard", "draws", "second")
        autosave(store, GAME._replace(undone=()))
    assert contents(home) == before
    assert scores.against("hard") == (1, 1, 0)
    assert len(store.problems) == 1 and "No space" in store.problems[0]
    scores.add("hard", "losses", "third")
    assert load_everything()[1] == (1, 1, 1)


def test_a_folder_that_cannot_be_made_does_not_stop_play(home):
    home.write_text("a file is in the way")
    save_everything(store := Store())
    assert "nothing is saved" in store.problems[0]


@pytest.mark.parametrize("save", SAVES)
def test_a_failed_save_is_made_up_for_by_a_retry(home, tmp_path, monkeypatch, save):
    monkeypatch.setattr("time.time", lambda: 1e9)
    name, attempt = SAVES[save]
    attempt(Store())
    expected = (home / name).read_text()
    shutil.rmtree(home)
    store = Store()
    with full_disk():
        attempt(store)
    store.retry()
    assert (home / name).read_text() == expected
