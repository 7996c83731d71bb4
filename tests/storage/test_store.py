"""Files that are sound, damaged or too new."""

import pytest
from stored import GAME, load_everything, migrated_store, save_everything

from tictactoe.storage.store import Store

FILES = "settings.json", "scores.json"


def test_everything_saved_comes_back():
    save_everything(Store())
    assert load_everything() == ("dark", (1, 0, 0), GAME)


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
    save_everything(store := migrated_store())
    assert cause in store.problems[0]


@pytest.mark.parametrize("name", FILES)
def test_a_newer_file_is_left_alone_and_the_user_is_told(home, write, name):
    content = '{"format": 99}'
    write(f"home/{name}", content)
    save_everything(store := Store())
    assert (home / name).read_text() == content
    assert len(store.problems) == 1 and "newer version" in store.problems[0]
