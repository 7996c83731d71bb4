"""The user's choices."""

import json

import pytest
from stored import full_disk

from tictactoe import Board, new_board
from tictactoe.storage.settings import SettingsFile
from tictactoe.storage.store import Store


def stored():
    return SettingsFile(Store()).settings


def test_a_change_keeps_what_it_does_not_know(home, write):
    write("home/settings.json", '{"format": 1, "music": true}')
    SettingsFile(Store()).change(theme="dark")
    saved = json.loads((home / "settings.json").read_text())
    assert saved == {"format": 1, "music": True, "theme": "dark"}


def test_two_windows_keep_each_others_levels():
    first, second = SettingsFile(Store()), SettingsFile(Store())
    first.remember(Board(), "hard")
    second.remember(new_board("misere"), "easy")
    assert stored().levels == {"3x3 k3": "hard", "misere": "easy"}


def test_a_choice_that_a_full_disk_refused_is_saved_with_the_next():
    file = SettingsFile(store := Store())
    file.change(theme="light")
    with full_disk():
        file.change(theme="dark")
    assert stored().theme == "light" and "No space" in store.problems.take()[0]
    file.change(sound=False)
    assert (stored().theme, stored().sound) == ("dark", False)


@pytest.mark.parametrize(
    "content, cause",
    [
        (b"\xff\0\1", "damaged"),
        (b'{"format": 1,\n"theme" 1}', "line 2"),
        (b"[" * 100_000, "nested"),
        (b'{"format": 1, "theme": "pink"}', "theme is not one of"),
        (b'{"format": 1, "size": [1]}', "size is not a list of 2"),
    ],
    ids=range(5),
)
def test_a_damaged_file_is_kept_and_the_user_is_told(home, content, cause):
    home.mkdir()
    for number in 1, 2:
        (home / "settings.json").write_bytes(content)
        SettingsFile(store := Store()).change(theme="dark")
        assert (home / f"settings.json.damaged-{number}").read_bytes() == content
        (problem,) = store.problems.take()
        assert cause in problem and stored().theme == "dark"


def test_a_newer_file_is_left_alone_and_the_user_is_told(home, write):
    write("home/settings.json", '{"format": 99}')
    SettingsFile(store := Store()).change(theme="dark")
    (problem,) = store.problems.take()
    assert (home / "settings.json").read_text() == '{"format": 99}' and "newer version" in problem
