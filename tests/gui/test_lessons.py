"""The course, in the main window."""

import tkinter as tk
from tkinter import ttk

from oracle import RULES
from user import pressing

from tictactoe.coach.lessons import FIRST_STEPS, TEN
from tictactoe.storage.progress import save_passed_lessons
from tictactoe.storage.store import Store


def test_a_lesson_refutes_a_wrong_move_on_the_board_and_progress_is_kept(launch):
    def play_a_corner():
        user.play(next(corner for corner in (1, 3) if user.cells[corner - 1] == "."))

    def back_at_the_start(user):
        assert user.sees("Learn: 7 of 10")
        user.close()

    save_passed_lessons(Store(), [lesson.id for lesson in FIRST_STEPS + TEN[:6]])
    user = launch(pressing("Learn: 6 of 10"))
    assert user.sees("Opposite corners") and user.sees("Lesson 7 of 10") and not user.dialog
    play_a_corner()
    user.press("›")
    assert user.sees("That loses.") and len(user.board.dotted()) == 5
    user.press("Try again")
    user.play(2)
    assert user.sees("take a side")
    user.press("Why?")
    assert user.sees("What if you play")
    user.type("Return")
    play_a_corner()
    assert user.sees("Yes!") and launch(back_at_the_start).gone


def test_leaving_before_any_game_was_chosen_asks_for_one(launch):
    user = launch(pressing("Learn"))
    lesson = user.cells
    assert not user.sees("Back to my game")
    user.press("New game", lambda user: user.close())
    assert user.cells == lesson and user.sees("Step 1")
    user.press("New game", pressing("Play O"))
    user.wait()
    assert user.cells.count(".") == 8
    user.menu("Learn: never lose again")
    user.press("Back to my game")
    assert user.cells.count(".") == 8 and not user.dialog


def test_the_last_lesson_is_a_game_and_then_a_real_one_is_offered(launch):
    save_passed_lessons(Store(), [lesson.id for lesson in FIRST_STEPS + TEN] + ["game as X"])
    user = launch()
    user.menu("Learn: never lose again")
    user.wait()
    for _move in range(4):
        user.until(lambda: user.cells.count("X") > user.cells.count("O"))
        cells = user.cells
        user.play(max(RULES.moves(cells), key=lambda square: RULES.move_value(cells, square)[0]))
    assert user.sees("A draw!")
    user.press("Next")
    assert user.sees("You have finished the course!")
    user.press("Play Unbeatable")
    assert user.sees("Unbeatable") and user.status == "Your turn."


def test_any_lesson_can_be_picked_and_the_first_steps_are_in_the_progress_bar(launch):
    def rules(user):
        assert user.sees("1 of 10 learnt") and len(user.showing(tk.Canvas)) == 10
        user.click_on("Two sides")

    save_passed_lessons(Store(), ["win", "block", "open"])
    user = launch()
    user.menu("Learn: never lose again")
    user.press("All the rules", rules)
    assert user.sees("Lesson 9 of 10") and user.cells.count(".") == 6
    styles = [
        str(frame["style"])[:1] for frame in user.showing(ttk.Frame) if not frame.winfo_children()
    ]
    assert "".join(styles) == "PPAPAAAAAAACAAA"
