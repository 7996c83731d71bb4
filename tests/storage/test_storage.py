import errno
import json
import os
import sys

import pytest
from support import DATA, copy_folder, finish, start

from tictactoe import new_board
from tictactoe.game import Board, History, Shape
from tictactoe.notation.games import SavedGame, read_game
from tictactoe.storage import files
from tictactoe.storage.progress import passed_lessons, save_passed_lessons
from tictactoe.storage.scores import Scores
from tictactoe.storage.settings import Settings
from tictactoe.storage.store import Store
from tictactoe.storage.unfinished import autosave, unfinished_games

GAME = SavedGame(History.of(Board(), [5, 1]), "X", "hard", (9,), "abc")
FILES = "settings.json", "scores.json", "unfinished.json"


def save_everything(store):
    Settings.load(store).change(store, theme="dark")
    Scores(store).add("hard", "wins", "abc")
    autosave(store, GAME)


def load_everything():
    store = Store()
    return Settings.load(store).theme, Scores(store).against("hard"), unfinished_games(store)[0]


def full_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_everything_saved_comes_back():
    save_everything(Store())
    assert load_everything() == ("dark", (1, 0, 0), GAME)


def test_files_in_format_1_open_whole(home):
    copy_folder(DATA / "format-1", home)
    store = Store()
    assert Settings.load(store) == ("dark", False, True, "hard", (4, 5, 4), *Settings()[5:])
    assert Scores(store).against("hard 4x5 k4") == (3, 2, 1)
    game = History.of(Board(Shape(4, 5, 4)), [8, 13, 7])
    assert unfinished_games(store) == [SavedGame(game, "O", "hard", (9, 12), "5f3a9c0e71b2")]
    assert not store.problems


def test_the_files_of_release_1_1_open_whole(home):
    def game(start, moves, *details):
        return SavedGame(History.of(start, moves), *details)

    copy_folder(DATA / "release-1.1", home)
    store, names = Store(), ("Zoë", "Яна")
    choices = "high contrast", False, True, "random", (9, 9, 3), "ultimate", False
    assert Settings.load(store)[:10] == (*choices, names, (500, 700), "pt_BR")
    assert Scores(store).against("two players zoë and яна 3x3 k3") == (1, 0, 0)
    assert Scores(store).against("easy misere") == (0, 0, 1)
    assert passed_lessons(store) == {"win", "block", "fork", "open"}
    games = [
        game(new_board("ultimate"), [41, 31, 11], None, "", (), "d7f3439c9f92", names, True),
        game(new_board("misere"), [5, 1], "X", "easy", (), "29c357add173"),
        game(Board(), [5], None, "", (), "314b79a5cb78", ("", ""), True),
        game(new_board("vanishing"), [1, 2, 3, 5, 8, 7], "X", "perfect", (4, 6), "81b0d859e5c9"),
        game(Board(Shape(15, 15, 5)), [113, 98, 114], "O", "hard", (), "a16936c80f6c"),
    ]
    assert unfinished_games(store) == games and not store.problems
    assert read_game((home / "game.txt").read_text(encoding="utf-8")) == games[0]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "content",
    [
        b"\xff\0\1",
        b'{"format": 1, "the',
        b"[" * 100_000,
        b'{"format": 1, "theme": 1, "scores": 1, "games": 1}',
    ],
    ids=["binary", "cut short", "nested", "wrong values"],
)
def test_a_damaged_file_is_kept_and_the_user_is_told(home, name, content):
    home.mkdir()
    for number in 1, 2:
        (home / name).write_bytes(content)
        save_everything(store := Store())
        assert (home / f"{name}.damaged-{number}").read_bytes() == content
        assert len(store.problems) == 1 and f"{name} was damaged" in store.problems[0]
    assert load_everything() == ("dark", (1, 0, 0), GAME)


@pytest.mark.parametrize("name", FILES)
def test_a_newer_file_is_left_alone_and_the_user_is_told(home, write, name):
    content = '{"format": 99}'
    write(f"home/{name}", content)
    save_everything(store := Store())
    assert (home / name).read_text() == content
    assert len(store.problems) == 1 and "newer version" in store.problems[0]


def test_a_full_disk_keeps_the_old_files_and_the_score_catches_up(home, monkeypatch):
    save_everything(store := Store())
    before = {path: path.read_bytes() for path in home.iterdir()}
    scores = Scores(store)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        scores.add("hard", "draws", "second")
        autosave(store, GAME._replace(undone=()))
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    assert scores.against("hard") == (1, 1, 0)
    assert len(store.problems) == 1 and "No space" in store.problems[0]
    scores.add("hard", "losses", "third")
    assert load_everything()[1] == (1, 1, 1)


def test_a_file_that_is_busy_for_a_moment_is_still_saved(monkeypatch):
    attempts, replace = [], os.replace

    def busy_at_first(*paths):
        attempts.append(paths)
        if len(attempts) == 1:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy_at_first)
    save_everything(store := Store())
    assert (load_everything(), store.problems) == (("dark", (1, 0, 0), GAME), [])


@pytest.mark.posix
def test_a_disk_without_locks_still_saves(monkeypatch):
    def no_locks(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", no_locks)
    save_everything(Store())
    assert load_everything() == ("dark", (1, 0, 0), GAME)


def test_a_folder_that_cannot_be_made_does_not_stop_play(home):
    home.write_text("a file is in the way")
    save_everything(store := Store())
    assert "nothing is saved" in store.problems[0]


def test_a_kill_in_the_middle_of_a_write_loses_nothing(home):
    save_everything(Store())
    script = """
import os
from tictactoe.storage.progress import passed_lessons, save_passed_lessons
from tictactoe.storage.scores import Scores, Store
os.fsync = lambda _: os._exit(9)
Scores(Store()).add("hard", "wins", "killed")"""
    assert finish(start("-c", script))[0] == 9
    Scores(Store()).add("hard", "draws", "next")
    assert load_everything() == ("dark", (1, 1, 0), GAME)
    assert not list(home.glob("*.tmp"))


def test_windows_that_score_at_once_add_up():
    script = """
import os
from tictactoe.storage.progress import passed_lessons, save_passed_lessons
from tictactoe.storage.scores import Scores, Store
scores = Scores(Store())
for game in range(25):
    scores.add("hard", "wins", f"{os.getpid()} {game}")"""
    for window in [start("-c", script) for _ in range(3)]:
        assert finish(window) == (0, "", "")
    assert Scores(Store()).against("hard") == (75, 0, 0)


def test_a_reset_leaves_other_opponents_scores():
    scores = Scores(Store())
    scores.add("easy", "wins", "1")
    scores.add("hard", "wins", "2")
    scores.reset("hard")
    assert [Scores(Store()).against(name) for name in ("easy", "hard")] == [(1, 0, 0), (0, 0, 0)]


def test_a_change_of_setting_keeps_what_it_does_not_know(home, write):
    write("home/settings.json", '{"format": 1, "level": "easy", "music": true}')
    Settings().change(Store(), theme="dark")
    saved = json.loads((home / "settings.json").read_text())
    assert saved == {"format": 1, "level": "easy", "music": True, "theme": "dark"}


def test_the_last_five_games_are_kept_until_they_end():
    def ids():
        return "".join(game.id for game in unfinished_games(store))

    store = Store()
    for name in "abcdefc":
        autosave(store, GAME._replace(id=name))
    assert ids() == "cfedb"
    autosave(store, SavedGame(History.of(Board(), [1, 4, 2, 5, 3]), id="e"))
    assert ids() == "cfdb"


def test_the_autosave_of_format_1_joins_the_list_and_leaves_it_when_it_ends(home):
    copy_folder(DATA / "format-1", home)
    store = Store()
    (old,) = unfinished_games(store)
    autosave(store, GAME)
    assert unfinished_games(store) == [GAME, old]
    autosave(store, SavedGame(History.of(Board(), [1, 4, 2, 5, 3]), id=old.id))
    assert unfinished_games(store) == [GAME]


@pytest.mark.parametrize(
    "name, content, cause",
    [
        ("settings.json", '{"format": 1, "theme": "pink"}', "theme is not one of"),
        ("settings.json", '{"format": 1, "size": [1]}', "size is not a list of 2"),
        ("scores.json", '{"format": 1,\n"scores" 1}', "line 2"),
        ("autosave.txt", "5 5", "square 5 is taken"),
    ],
)
def test_a_file_that_is_set_aside_says_what_was_wrong(write, name, content, cause):
    write(f"home/{name}", content)
    save_everything(store := Store())
    assert cause in store.problems[0]


@pytest.mark.parametrize(
    "platform, folder",
    [
        ("win32", "roaming"),
        ("darwin", "~/Library/Application Support"),
        ("linux", "~/.local/share"),
    ],
)
def test_each_system_has_its_usual_folder(monkeypatch, platform, folder):
    monkeypatch.delenv("TICTACTOE_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("APPDATA", "roaming")
    monkeypatch.setattr(sys, "platform", platform)
    assert files.home() == os.path.join(os.path.expanduser(folder), "tictactoe")


def test_lessons_passed_in_two_windows_add_up():
    save_passed_lessons(Store(), {"win"})
    save_passed_lessons(Store(), {"block"})
    assert passed_lessons(Store()) == {"win", "block"}
