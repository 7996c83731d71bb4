"""The review draws what it says, and lets the user try again."""

import re
from random import Random
from tkinter import ttk

import pytest
from user import naming, pressing

from tictactoe import new_board
from tictactoe.game import History
from tictactoe.gui.look.palettes import PALETTES

GREEN, PURPLE = PALETTES["light"].win, PALETTES["light"].loss
LOST_AT_MOVE_2 = 1, 2, 5, 9, 7, 4, 3


def in_review(launch, moves, **choices):
    user = launch(**choices)
    user.menu("Animate")
    user.play(*moves)
    user.menu("Review")
    user.wait()
    return user


def rows(user):
    (moves,) = user.showing(ttk.Treeview)
    return [
        (moves.item(row, "text").strip(), moves.set(row, "tag")) for row in moves.get_children()
    ]


def test_the_review_opens_on_the_mistake_and_lets_one_try_again(launch):
    user = launch()
    user.play(5, 1, 2, 8, 3, 7, 4, 9)
    user.press("Review")
    user.wait()
    assert user.sees("This move lost the game") and user.sees("O can play bottom left.")
    assert user.cells == "OXX.X..O." and user.board.faint() == []
    assert (user.board.framed(GREEN), user.board.framed(PURPLE)) == ([4, 6, 7, 9], [3])
    user.click(9)
    user.type("Down")
    assert user.cells == "OXX.X.OO."
    (moves,) = user.showing(ttk.Treeview)
    left, top, _, height = moves.bbox(moves.get_children()[4])
    user.click_in(moves, x=left + 5, y=top + height // 2)
    user.press("Try from here")
    assert user.cells == "OX..X..O." and user.sees("Try another move.")


def test_a_click_during_a_review_plays_nothing(launch):
    user = launch()
    user.play(5, 1)
    user.menu("Review")
    user.wait()
    user.play(9)
    user.type("Key-3", "Escape")
    assert (user.cells, user.status) == ("O...X....", "X's turn.")


def test_no_square_is_a_digit_and_nobody_is_told_to_move(launch):
    user = in_review(launch, LOST_AT_MOVE_2)
    assert rows(user)[:3] == [("top left", ""), ("top middle", "mistake"), ("centre", "")]
    user.press("‹")
    for _ in LOST_AT_MOVE_2:
        words = [text for text in user.texts() if not text.strip().isdecimal()]
        assert not re.search(r"(?<!Player )\d|turn", f"{words}")
        user.press("›")
    assert user.button("›").instate(["disabled"])
    assert not in_review(launch, [41], rules="ultimate", seconds=0.01).sees("Play in")


def test_it_speaks_of_you_and_the_computer_or_of_the_players_by_name(launch):
    user = in_review(launch, (5, 1, 2), side="X", level="classic")
    assert user.sees("the computer can play")
    user.press("‹")
    assert user.sees("The computer played bottom right.")
    user.press("‹")
    assert user.sees("You played top left.")
    user.menu("New game", pressing("Two players"))
    user.menu("Players' names…", naming("Owl", "Fox"))
    user.play(*LOST_AT_MOVE_2)
    user.menu("Review")
    user.wait()
    assert user.sees("Owl can force two threats")
    user.press("Show me")
    user.wait()
    user.type("Right")
    assert user.sees("Fox plays")


def test_it_says_when_there_was_no_mistake(launch):
    user = in_review(launch, (5, 1, 3, 7, 4, 6, 2, 8, 9))
    assert user.sees("No mistake was found") and user.button("Next mistake").instate(["disabled"])


def test_next_mistake_visits_a_missed_block_too_and_then_starts_again(launch):
    user, visited = in_review(launch, (1, 2, 5, 3, 9)), []
    for _ in range(3):
        visited += user.board.framed(PURPLE)
        user.press("Next mistake")
    assert visited == [2, 3, 2] and rows(user)[3] == ("top right", "missed block")


@pytest.mark.parametrize("step", "‹›")
def test_try_from_here_on_the_computers_move_keeps_the_users_side(launch, step):
    user = in_review(launch, (5, 1, 2), side="X", level="classic")
    user.press(step)
    user.press("Try from here")
    user.wait()
    assert user.cells == "X.O.X...O" and user.sees("Try another move.")


def test_a_list_has_a_scrollbar_only_when_it_is_long(launch):
    assert not in_review(launch, (5, 1)).showing(ttk.Scrollbar)
    game, dice = History.of(new_board("ultimate")), Random(1)
    while len(game.moves) < 40:
        game = game.play(dice.choice(game.board.legal_moves()))
    user = in_review(launch, game.moves, rules="ultimate", seconds=0.01)
    assert user.showing(ttk.Scrollbar)


def test_the_review_honours_show_outcomes(launch):
    user = in_review(launch, LOST_AT_MOVE_2)
    user.menu("Show outcomes")
    user.wait()
    assert [square for square, words in user.board.words().items() if "= Draw" in words] == [5]


def test_the_review_keeps_its_move_in_view(launch):
    user = in_review(launch, (1, 2, 3, 4), rules="misere")
    user.resize(*user.root.minsize())
    (moves,) = user.showing(ttk.Treeview)
    for _ in range(3):
        user.press("›")
        assert moves.bbox(moves.selection()[0])


def test_try_from_here_judges_each_try_and_punishes_a_wrong_one(launch):
    user = launch(side="X", level="classic")
    user.play(5, 1, 2)
    user.menu("Review")
    user.wait()
    user.press("Try from here")
    user.play(4)
    assert user.sees("That loses.") and rows(user) == [
        ("middle left", ""),
        ("middle right", "wins the game"),
    ]
    user.press("Try again")
    user.play(6)
    assert user.sees("Yes!") and user.sees("That is safe.")


@pytest.mark.parametrize("way_back", ["Back to the review", "Escape"])
def test_a_try_returns_to_the_review_as_it_was_and_the_game_is_untouched(launch, way_back):
    user = in_review(launch, LOST_AT_MOVE_2)
    user.press("›")
    in_view = user.cells, user.texts()
    user.press("Try from here")
    user.play(5)
    (user.type if way_back == "Escape" else user.press)(way_back)
    assert (user.cells, user.texts()) == in_view
    user.type("Escape")
    assert (user.cells, user.score) == ("XOXOX.X.O", [1, 0, 0])


def test_a_line_is_stepped_through_with_the_reviews_keys_and_its_list(launch):
    user = in_review(launch, (2, 4, 8, 5, 9, 6))
    user.type("space")
    user.wait()
    assert [name for name, _tag in rows(user)] == ["centre", "middle right", "top left"]
    user.type("Right", "Down")
    assert (
        user.cells == "OX.OOX.X." and user.board.faint() == [] and user.board.marked() == {1, 7, 9}
    )
    (moves,) = user.showing(ttk.Treeview)
    left, top, _, height = moves.bbox(moves.get_children()[0])
    user.click_in(moves, left + 5, top + height // 2)
    assert user.cells == ".X.OO..X."
    user.press("Back to my game")
    assert user.status == "O wins!"


def test_the_review_of_a_stored_game_saves_that_game_and_shows_the_way_back(
    launch, choose, tmp_path
):
    user = launch()
    user.play(*LOST_AT_MOVE_2)
    user.press("Play again")
    user.play(9)
    user.menu("My games", pressing("X wins!"))
    choose(user, "Save as…", "game.txt")
    assert (tmp_path / "game.txt").read_text().endswith("Moves: X1 O2 X5 O9 X7 O4 X3\n")
    assert user.sees("Saved as game.txt.") and not user.can_choose("Undo")
    user.press("Back to my game")
    assert user.cells == "........X"
