"""The coach draws what it says."""

import json
import re
from tkinter import ttk

from oracle import RULES

from tictactoe.coach.lessons import FIRST_STEPS, TEN

LOST_AT_MOVE_2 = 1, 2, 5, 9, 7, 4, 3


def in_review(launch, moves, **choices):
    user = launch(**choices)
    user.menu("Animate")
    user.play(*moves)
    user.menu("Review")
    user.wait()
    return user


def named_in_the_panel(user):
    comment = max(user.texts(), key=lambda text: text.count("\n") * 1000 + len(text))
    return set(map(int, re.findall(r"\d", comment)))


def test_every_square_that_a_review_names_is_marked(launch):
    user = in_review(launch, LOST_AT_MOVE_2)
    user.press("Previous")
    for _ in LOST_AT_MOVE_2:
        named = named_in_the_panel(user)
        assert named and named <= user.board.marked() | set(*user.board.strokes())
        assert all(str(square) in user.board.words()[square] for square in named)
        user.press("Next")
    assert user.button("Next").instate(["disabled"])


def test_a_hint_draws_the_threats_that_it_makes(launch):
    user = launch()
    user.play(1, 5, 9, 3)
    user.press("Hint")
    user.wait()
    assert user.sees("7 blocks O's line and makes a fork, with threats at 4 and 8")
    assert user.board.marked() >= {4, 7, 8}
    assert set(user.board.dotted()) >= {1, 4, 8, 9, 3, 5} and 6 not in user.board.marked()


def test_a_mistakes_punishment_is_played_out_move_by_move(launch):
    user = in_review(launch, (1, 5, 9, 3, 7))
    for cells in "X.O.O.X.X", "X.OOO.X.X", "X.OOO.XXX":
        user.press("Play it out")
        user.wait()
        assert user.cells == cells
    assert user.button("Play it out").instate(["disabled"])


def test_the_review_numbers_its_moves_and_honours_show_outcomes(launch):
    user = in_review(launch, LOST_AT_MOVE_2)
    (moves,) = user.showing(ttk.Treeview)
    assert moves.item(moves.selection()[0], "text").split() == ["2.", "2", "?", "mistake"]
    user.menu("Show outcomes")
    user.wait()
    assert [square for square, words in user.board.words().items() if "= Draw" in words] == [5]


def test_the_review_keeps_its_move_in_view(launch):
    user = in_review(launch, (1, 2, 3, 4), rules="misere")
    user.resize(*user.root.minsize())
    (moves,) = user.showing(ttk.Treeview)
    for _ in range(3):
        user.press("Next")
        assert moves.bbox(moves.selection()[0])


def test_try_from_here_judges_each_try_and_punishes_a_wrong_one(launch):
    user = launch(side="X", level="classic")
    user.play(5, 1, 2)
    user.menu("Review")
    user.wait()
    user.press("Try from here")
    user.play(4)
    assert user.status == "Computer wins!" and user.sees("4 lets O win at 6. Undo to try again.")
    user.press("Undo")
    user.play(6)
    assert user.sees("Yes! 6 holds the draw.")


def test_after_try_from_here_even_the_beginner_plays_its_best(launch):
    user = launch(side="O", level="random")
    user.wait()
    opening = user.cells
    losing = next(s for s in RULES.moves(opening) if RULES.move_value(opening, s)[0] < 0)
    user.play(losing)
    user.menu("Review")
    user.wait()
    user.press("Try from here")
    for _ in range(6):
        user.play(losing)
        assert RULES.value(user.cells)[0] < 0
        user.press("Undo")


def test_a_larger_board_can_be_read(launch):
    user = launch(shape=(4, 5, 3))
    assert user.board.edge_labels() == list("4321abcde") and user.sees("3 in a row wins")
    user.play(16, 1, 17, 5)
    user.type("F4")
    user.wait()
    assert user.sees("Hint: c1 wins the game.") and 18 in user.board.marked()
    assert not launch(rules="standard").board.edge_labels()


def test_a_lesson_refutes_a_wrong_move_on_the_board_and_progress_is_kept(launch, write):
    def lesson(user):
        assert user.sees("Opposite corners") and user.sees("7 of 10")
        user.click(next(corner for corner in (1, 3) if user.cells[corner - 1] == "."))
        assert user.sees("That loses.") and len(user.board.dotted()) == 5
        user.press("Show me")
        user.click(2)
        assert user.sees("take a side")
        user.press("Next")
        user.click(next(corner for corner in (1, 3) if user.cells[corner - 1] == "."))
        assert user.sees("Yes!")
        user.close()
        user.in_next_dialog(back_at_the_start)

    def back_at_the_start(user):
        assert user.sees("Learn: 7 of 10")
        user.close()

    def steps(user):
        user.press("Learn: 6 of 10")
        user.in_next_dialog(lesson)

    passed = [lesson.id for lesson in FIRST_STEPS + TEN[:6]]
    write("home/progress.json", json.dumps({"format": 1, "passed": passed}))
    assert launch(steps).gone


def test_the_last_lesson_is_a_game_that_leaves_ones_own_alone(launch, write):
    def game(user):
        while not user.sees("A draw!"):
            user.until(lambda: user.cells.count("X") > user.cells.count("O"))
            if RULES.moves(user.cells):
                cells = user.cells
                user.click(max(RULES.moves(cells), key=lambda s: RULES.move_value(cells, s)[0]))
        user.press("Next")
        assert user.sees("You have finished the course!")
        user.press("Done")

    passed = [lesson.id for lesson in FIRST_STEPS + TEN] + ["game as X"]
    write("home/progress.json", json.dumps({"format": 1, "passed": passed}))
    user = launch()
    user.play(5)
    user.menu("Learn: never lose again", game)
    assert user.cells == "....X...."


def test_the_status_bar_says_who_really_plays_in_a_review_and_after_it(launch):
    user = launch(side="X", level="random")
    user.click(5)
    user.menu("Review")
    user.wait()
    assert user.status == "Review" and user.sees("Beginner")
    user.press("Try from here")
    assert user.sees("Try another move.")
    user.play(5)
    user.press("Undo")
    assert user.sees("Unbeatable")
    user.menu("Play again")
    assert user.sees("Beginner")
