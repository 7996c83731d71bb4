"""Testing a student's game, and playing and checking bots."""

import tkinter as tk

import pytest
from games import planted
from submissions import FIRST_FREE, computer, java
from user import HOMEWORK, continuing, playing_it, pressing


def page(user):
    user.wait()
    (box,) = user.showing(tk.Text)
    return box.get("1.0", "end")


def checking(*texts):
    """The steps that check the computer, expect these texts, and open the review."""

    def steps(user):
        user.press("Check its computer")
        assert all(text in page(user) for text in texts)
        user.press("Review")

    return steps


@pytest.mark.posix
def test_a_student_sees_the_checklist_mends_the_game_and_tests_again(launch, choose, write):
    def steps(user):
        text = page(user)
        assert "Points: 7 of 8\n" in text and text.count("✓") == 7
        assert "✗\tIt refuses a square that is taken." in text and 'after each: "2", "2"' in text
        write("game.py", planted())
        user.press("Test again")
        assert "Points: 8 of 8" in page(user) and "wins!" in page(user).split("The last screen")[1]
        user.close()

    choose(launch(), HOMEWORK, write("game.py", planted("takes a filled square")), steps)


@pytest.mark.posix
def test_undecided_points_are_shown_with_the_mark(launch, choose, write):
    def steps(user):
        assert "Points: 0 of 8, and 8 undecided" in page(user) and "Password:" in page(user)
        user.close()

    locked = 'while input("Password: ") != "swordfish": pass\n' + planted()
    choose(launch(), HOMEWORK, write("game.py", locked), steps)


def test_a_file_that_is_no_program_is_refused_by_name(launch, choose, write):
    def steps(user):
        assert "essay.txt is not a program" in page(user)
        assert user.button("Play its computer").instate(["disabled"])
        user.close()

    choose(launch(), HOMEWORK, write("essay.txt", "Tic-tac-toe is a game."), steps)


def test_a_bot_plays_but_its_autosave_never_runs_it(launch, choose, write):
    user = launch()
    choose(user, HOMEWORK, write("b.py", computer("return 9")), playing_it(pressing("Play X")))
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
    choose(user, HOMEWORK, write(name, source(0)), playing_it(pressing("Play O")))
    user.until(lambda: user.sees("squares count from 1"))
    user.press("OK")
    write(name, source(1))
    user.menu("Play again")
    user.wait()
    assert user.cells == "X........"


def test_playing_a_bot_never_defaults_to_two_players(launch, choose, write):
    user = launch()
    choose(user, HOMEWORK, write("b.py", FIRST_FREE), playing_it(lambda user: user.type("Return")))
    user.play(5)
    assert user.cells == "O...X...."


def test_a_check_opens_the_lost_game_in_review(launch, choose, write, as_x_only):
    user = launch()
    choose(user, HOMEWORK, write("b.py", FIRST_FREE), checking("can be beaten"))
    user.wait()
    assert user.sees("would have been safe") and user.sees("Try from here")


def test_a_check_can_be_cancelled(launch, choose, write):
    def steps(user):
        assert "no game of its own" in page(user)
        user.button("Check its computer").invoke()
        user.close()

    user = launch()
    choose(user, HOMEWORK, write("b.py", computer("while True: pass")), steps)
    user.play(5)
    assert user.cells == "....X...." and not user.dialog


def test_the_game_in_progress_is_still_there_after_a_check(launch, choose, write):
    user = launch()
    user.play(1, 5, 9)
    choose(user, HOMEWORK, write("b.py", computer("return 5")), checking())
    user.type("Escape")
    assert user.cells == "X...O...X"


def test_a_checked_bots_game_is_its_own(launch, choose, write, as_x_only):
    user = launch()
    choose(user, HOMEWORK, write("b.py", FIRST_FREE), checking())
    user.wait()
    assert user.sees("This move lost the game") and user.status == "Review" and user.score == []
    user.menu("Play again")
    user.wait()
    assert (user.cells, user.status) == ("X........", "Your turn.")
