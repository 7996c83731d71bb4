"""A game in the window, with its buttons and menus."""

import pytest
from oracle import RULES

from tictactoe.variants.standard import LEVELS


@pytest.mark.parametrize("level, side", list(zip(LEVELS, "XOXOXO")))
def test_a_whole_game_against_each_level(launch, level, side):
    user = launch(side=side, level=level)
    user.wait()
    while moves := RULES.moves(user.cells):
        assert user.status == "Your turn." and not user.sees("Play again")
        user.play(moves[-1])
    results = {side: "You win!", None: "It's a draw."}
    assert user.status == results.get(RULES.winner(user.cells), "Computer wins!")


def test_the_chosen_level_is_the_one_that_plays(launch):
    user = launch(side="X", level="classic")
    for opening, reply in (2, 3), (6, 9), (8, 7), (4, 1), (5, 3):
        user.menu("Play again")
        user.play(opening)
        assert user.cells.index("O") + 1 == reply and user.sees("Classic")


def test_undo_with_nothing_of_ones_own(launch):
    user = launch(side="O")
    user.wait()
    opening = user.cells
    user.type("Ctrl-z")
    assert (user.cells, user.status) == (opening, "Your turn.")


def test_a_rematch_swaps_sides_in_one_click(launch):
    user = launch(side="X", level="perfect")
    while moves := RULES.moves(user.cells):
        user.play(moves[0])
    user.menu("Swap sides")
    user.wait()
    assert user.cells.replace(".", "") == "X"


def test_menu_items_and_buttons_are_disabled_while_they_cannot_be_used(launch):
    def offered():
        in_menus = {
            item for item in (*buttons, "Redo", "Review", "Swap sides") if user.can_choose(item)
        }
        assert {text for text in buttons if user.button(text).instate(["!disabled"])} <= in_menus
        return in_menus

    user, buttons = launch(), ("Undo", "Hint")
    assert offered() == {"Hint"}
    user.play(5)
    assert offered() == {"Hint", "Undo", "Review"}
    user.press("Undo")
    assert offered() == {"Hint", "Redo"}
    assert launch(side="X").can_choose("Swap sides")


def test_a_refused_click_says_why_unless_it_is_on_a_mark(launch, monkeypatch):
    user = launch()
    user.play(1, 4)
    before = user.texts()
    user.click(4)
    assert user.texts() == before
    user.play(2, 5, 3, 9)
    assert user.sees("This game is over.")
    user.menu("Review")
    user.wait()
    user.click(9)
    assert user.sees("The review only shows the game.")
    monkeypatch.setattr("tictactoe.play.controller.PAUSE", 1000)
    user = launch(side="O")
    user.click(5)
    assert user.sees("Wait for its move.") and user.cells == RULES.empty
