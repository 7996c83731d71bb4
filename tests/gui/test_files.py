"""Opening and saving games, and playing and checking bots."""

import os

import pytest
from submissions import FIRST_FREE, computer, java
from user import pressing


def test_a_saved_game_opens_with_its_undone_moves(launch, choose):
    user = launch()
    user.play(5, 1, 9)
    user.press("Undo")
    choose(user, "Save as…", "game.txt")
    other = launch(side="X")
    choose(other, "Open…", "game.txt")
    other.press("Redo")
    assert (other.cells, other.status) == ("O...X...X", "O's turn.")


@pytest.mark.parametrize(
    "command, path, cause",
    [("Open…", "bad.txt", "square 5 is taken"), ("Save as…", "nowhere/game.txt", "Cannot save")],
)
def test_a_bad_file_gets_a_message_and_the_game_stays(launch, choose, write, command, path, cause):
    write("bad.txt", "5 5")
    user = launch()
    user.play(1)
    choose(user, command, path)
    assert user.sees(cause) and user.cells == "X........"


def test_a_bot_plays_but_its_autosave_never_runs_it(launch, choose, write):
    user = launch()
    choose(
        user,
        "Play a bot…",
        write("b.py", computer("open('ran', 'w').close(); return 9")),
        pressing("Play X"),
    )
    user.play(5)
    assert user.cells == "....X...O"
    user.close()
    os.remove("ran")
    later = launch(pressing("Continue last game"))
    later.play(1)
    assert later.sees("never runs a bot") and later.cells.count("O") == 2
    assert not os.path.exists("ran")


@pytest.mark.parametrize(
    "name, source",
    [
        ("b.py", lambda square: computer(f"return {square}")),
        pytest.param(
            "Computer.java", lambda square: java(f"return {square};"), marks=pytest.mark.java
        ),
    ],
)
def test_a_bots_fault_is_a_message_and_the_mended_bot_plays(launch, choose, write, name, source):
    user = launch()
    choose(user, "Play a bot…", write(name, source(0)), pressing("Play O"))
    user.until(lambda: user.sees("squares count from 1"))
    user.press("OK")
    write(name, source(1))
    user.menu("Play again")
    user.wait()
    assert user.cells == "X........"


def test_a_check_opens_the_lost_game_in_review(launch, choose, write, as_x_only):
    user = launch()
    choose(user, "Check a bot…", write("b.py", FIRST_FREE))
    user.until(lambda: user.sees("can be beaten"))
    user.press("OK")
    user.wait()
    assert user.sees("keeps the") and user.sees("Try from here")


def test_a_check_can_be_cancelled(launch, choose, write):
    user = launch()
    choose(user, "Check a bot…", write("b.py", computer("while True: pass")), pressing("Cancel"))
    user.play(5)
    assert user.cells == "....X...." and not user.dialog


def test_the_game_in_progress_can_be_continued_after_a_check(launch, choose, write):
    user = launch()
    user.play(1, 5, 9)
    choose(user, "Check a bot…", write("b.py", computer("return 5")))
    user.until(lambda: user.sees("The review shows"))
    user.press("OK")
    user.type("Escape")
    user.press("New game", pressing("Continue last game"))
    assert user.cells == "X...O...X"
