"""Testing a student's game, and playing and checking bots."""

import tkinter as tk

import pytest
from games import planted
from submissions import FIRST_FREE, computer, java
from user import continuing, pressing


def test_the_bot_commands_are_in_a_submenu(launch):
    user = launch()
    assert user.menu_item("Check a bot…")[0].master is user.menu_item("Programming homework")[0]


@pytest.mark.posix
def test_a_student_sees_the_checklist_of_their_game(launch, choose, write):
    user = launch()
    choose(user, "Test my program…", write("game.py", planted("takes a filled square")))
    (page,) = (box.get("1.0", "end") for box in user.showing(tk.Text))
    assert "Points: 7 of 8" in page and page.count("✓") == 7
    assert "✗\tIt refuses a square that is taken." in page and 'after each: "2", "2"' in page


def test_a_file_that_is_no_program_is_refused_by_name(launch, choose, write):
    user = launch()
    choose(user, "Test my program…", write("essay.txt", "Tic-tac-toe is a game."))
    assert user.sees("essay.txt is not a program")


def test_a_bot_plays_but_its_autosave_never_runs_it(launch, choose, write):
    user = launch()
    choose(
        user,
        "Play a bot…",
        write("b.py", computer("return 9")),
        pressing("Play X"),
    )
    user.play(5)
    assert user.cells == "....X...O"
    user.close()
    write("b.py", computer("return 0"))  # which would be a fault
    later = launch(continuing)
    later.play(1)
    assert later.sees("never runs a bot") and later.cells.count("O") == 2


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


def test_playing_a_bot_never_defaults_to_two_players(launch, choose, write):
    user = launch()
    choose(user, "Play a bot…", write("b.py", FIRST_FREE), lambda user: user.type("Return"))
    user.play(5)
    assert user.cells == "O...X...."


def test_a_check_opens_the_lost_game_in_review(launch, choose, write, as_x_only):
    user = launch()
    choose(user, "Check a bot…", write("b.py", FIRST_FREE))
    user.until(lambda: user.sees("can be beaten"))
    user.press("OK")
    user.wait()
    assert user.sees("would have been safe") and user.sees("Try from here")


def test_a_check_can_be_cancelled(launch, choose, write):
    user = launch()
    choose(user, "Check a bot…", write("b.py", computer("while True: pass")), pressing("Cancel"))
    user.play(5)
    assert user.cells == "....X...." and not user.dialog


def test_the_game_in_progress_is_still_there_after_a_check(launch, choose, write):
    user = launch()
    user.play(1, 5, 9)
    choose(user, "Check a bot…", write("b.py", computer("return 5")))
    user.until(lambda: user.sees("The review shows"))
    user.press("OK")
    user.type("Escape")
    assert user.cells == "X...O...X"


def test_a_checked_bots_game_is_its_own(launch, choose, write, as_x_only):
    user = launch()
    choose(user, "Check a bot…", write("b.py", FIRST_FREE))
    user.press("OK")
    user.wait()
    assert user.sees("b.py") and user.status == "O wins!" and user.score == []
    user.press("Play again")
    user.wait()
    assert (user.cells, user.status) == ("X........", "Your turn.")
