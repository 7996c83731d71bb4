"""Changing the level, and the offer of another."""

import pytest

from tictactoe.play.seats import LevelSeat


@pytest.fixture
def scripted(monkeypatch):
    """Every level takes the lowest empty square, so that the user decides who wins."""
    monkeypatch.setattr(LevelSeat, "move", lambda _, turn, __: turn.history.board.legal_moves()[0])


def win(user):
    user.menu("Play again")
    user.play(7, 8, 9)


def lose(user):
    user.menu("Play again")
    user.play(9, 8, 4)


def test_the_opponents_card_lists_the_levels_and_the_choice_is_remembered(launch):
    user = launch(side="X", level="easy")
    user.click_on("Easy")
    assert user.menu_item("Classic (by the book)")[0].winfo_name() == "pop_up"
    assert user.is_ticked("Easy")
    user.menu("Classic (by the book)")
    user.play(2)
    assert user.cells == ".XO......" and "Classic" in launch(side="X").texts()


def test_the_menu_has_the_levels_of_the_game_in_play(launch):
    user = launch(side="X", level="easy")
    user.press("New game", lambda user: (user.select("Ultimate"), user.press("Play X")))
    user.menu("Strongest")
    assert "Strongest" in user.texts()
    with pytest.raises(LookupError):
        user.menu_item("Classic (by the book)")


def test_a_new_level_takes_over_a_game_under_way_which_is_not_scored(launch, scripted):
    user = launch(side="X", level="hard")
    user.play(7, 8)
    user.menu("Easy")
    assert user.cells == "OO....XX." and user.sees("Easy takes over")
    user.play(9)
    assert (user.status, user.score) == ("You win!", [0, 0, 0])


def test_three_wins_in_a_row_offer_the_next_level(launch, scripted):
    user = launch(side="X", level="hard")
    for game in win, win, lose, win, win:
        game(user)
        assert not user.sees("Ready for")
    win(user)
    user.press("Ready for Unbeatable?")
    assert user.cells == "........." and "Unbeatable" in user.texts()


@pytest.mark.parametrize(
    "level, rules, offers",
    [
        ("medium", "standard", ["Try Easy?", "Lessons?"]),
        ("random", "standard", ["Lessons?"]),
        ("perfect", "misere", ["Try Hard?"]),
    ],
)
def test_three_losses_offer_an_easier_level_or_the_lessons(launch, scripted, level, rules, offers):
    user = launch(side="X", level=level, rules=rules)
    for _ in range(3):
        (win if rules == "misere" else lose)(user)
    asked = [text for text in user.texts() if text.endswith("?") and text != "Why?"]
    assert asked == offers and not user.dialog


def test_an_offer_that_was_ignored_never_comes_back(launch, scripted):
    shown = []
    for _ in range(2):
        user = launch(side="X", level="easy")
        for _ in range(4):
            win(user)
            shown.append(user.sees("Ready for Medium?"))
    assert shown == [False, False, True, False] + [False] * 4


def test_one_game_that_is_won_three_times_is_no_run(launch, scripted):
    user = launch(side="X", level="easy")
    win(user)
    for _ in range(2):
        user.press("Undo")
        user.play(9)
    assert not user.sees("Ready for")
