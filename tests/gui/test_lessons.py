"""The course, in its own window."""

import json
import tkinter as tk
from tkinter import ttk

from oracle import RULES

from tictactoe.coach.lessons import FIRST_STEPS, TEN


def test_a_lesson_refutes_a_wrong_move_on_the_board_and_progress_is_kept(launch, write):
    def lesson(user):
        assert user.sees("Opposite corners") and user.sees("Lesson 7 of 10")
        user.click(next(corner for corner in (1, 3) if user.cells[corner - 1] == "."))
        assert user.sees("That loses.")
        user.until(lambda: len(user.board.dotted()) == 5)
        user.press("Show me")
        user.click(2)
        assert user.sees("take a side")
        user.press("Why?")
        user.until(lambda: user.board.faint())
        user.press("Next")
        user.click(next(corner for corner in (1, 3) if user.cells[corner - 1] == "."))
        assert user.sees("Yes!")
        user.close()
        user.in_next_dialog(back_at_the_start)

    def back_at_the_start(user):
        assert user.sees("Learn: 7 of 10")
        user.close()

    def rules(user):
        assert user.sees("6 of 10 learnt") and user.texts().count("learnt") == 6
        user.press("Go on with lesson 7")
        user.in_next_dialog(lesson)

    def steps(user):
        user.press("Learn: 6 of 10")
        user.in_next_dialog(rules)

    passed = [lesson.id for lesson in FIRST_STEPS + TEN[:6]]
    write("home/progress.json", json.dumps({"format": 1, "passed": passed}))
    assert launch(steps).gone


def test_the_last_lesson_is_a_game_and_then_a_real_one_is_offered(launch, write):
    def game(user):
        while not user.sees("A draw!"):
            user.until(lambda: user.cells.count("X") > user.cells.count("O"))
            if RULES.moves(user.cells):
                cells = user.cells
                user.click(max(RULES.moves(cells), key=lambda s: RULES.move_value(cells, s)[0]))
        user.press("Next")
        user.in_next_dialog(the_end)

    def the_end(user):
        assert user.sees("You have finished the course!") and len(user.showing(tk.Canvas)) == 10
        user.press("Play Unbeatable")

    def rules(user):
        user.press("Go on to the last games")
        user.in_next_dialog(game)

    passed = [lesson.id for lesson in FIRST_STEPS + TEN] + ["game as X"]
    write("home/progress.json", json.dumps({"format": 1, "passed": passed}))
    user = launch()
    user.play(5)
    user.menu("Learn: never lose again", rules)
    assert user.sees("Unbeatable") and user.status == "Your turn."


def test_any_lesson_can_be_picked_and_the_first_steps_are_in_the_progress_bar(launch, write):
    def lesson(user):
        assert user.sees("Lesson 9 of 10") and user.cells.count(".") == 6
        styles = [str(frame["style"]).split(".")[0] for frame in user.showing(ttk.Frame)]
        bar = [style for style in styles if style in ("Passed", "Current", "Ahead")]
        assert bar == ["Passed"] * 2 + ["Ahead"] * 9 + ["Current"] + ["Ahead"] * 3
        user.close()

    def rules(user):
        user.click_on("Two sides")
        user.in_next_dialog(lesson)

    write("home/progress.json", json.dumps({"format": 1, "passed": ["win", "block"]}))
    launch().menu("Learn: never lose again", rules)
