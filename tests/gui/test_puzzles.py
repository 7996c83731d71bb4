from oracle import RULES

from tictactoe.gui.look.palettes import PALETTES
from tictactoe.storage.progress import puzzle_progress
from tictactoe.storage.store import Store


def test_a_puzzle_is_solved_missed_and_shown_and_the_game_is_untouched(launch):
    user = launch()
    user.play(5)
    user.menu("Puzzles")
    assert user.sees("Puzzles: Tic-tac-toe") and user.sees("Win in 1 move.")
    user.play(*RULES.wins(user.cells, "XO"[user.cells.count(".") % 2 == 0])[:1])
    assert user.sees("Solved!") and user.sees("1 solved, 1 in a row")
    user.press("Next puzzle")
    user.press("Hint")
    user.wait()
    assert user.board.framed(PALETTES["light"].win) and user.sees("1 solved, 0 in a row")
    user.press("Show me")
    user.wait()
    assert user.sees("That wins the game.") and not user.dialog
    user.press("Back to my game")
    assert user.cells == "....X...."


def test_a_board_without_puzzles_says_whose_it_offers(launch):
    for shape, title in ((4, 4, 4), "Tic-tac-toe"), ((9, 9, 5), "15×15, 5 in a row"):
        user = launch(shape=shape)
        user.menu("Puzzles")
        assert user.sees(f"Puzzles: {title}")


def test_a_win_that_the_review_finds_was_let_slip_comes_back_as_a_puzzle(launch):
    user = launch()
    user.play(1, 4, 2, 5, 9, 6)
    user.press("Review")
    user.wait()
    assert "1: 1 4 2 5" in puzzle_progress(Store(), "3x3 k3").missed


def test_a_second_try_is_told_why_it_does_not_count(launch):
    user = launch()
    user.menu("Puzzles")
    user.type("h")
    user.wait()
    user.play(*user.board.framed(PALETTES["light"].win))
    assert user.sees("Solved!") and user.sees("Only a first try") and user.sees("0 solved")


def test_other_rules_are_stated_and_the_length_can_be_chosen(launch):
    user = launch(rules="misere")
    user.menu("Puzzles")
    assert user.sees("Three in a row loses.")
    user.press("Win in 1")
    user.menu("Win in 3")
    assert user.status.endswith("Win in 3 moves.")
