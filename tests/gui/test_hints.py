"""Hints and outcomes, during a game."""

from tictactoe.gui.look.palettes import PALETTES

GREEN = PALETTES["light"].win


def test_the_coach_is_silent_until_asked(launch):
    user = launch()
    user.play(1, 2, 3, 5, 7)
    assert not user.board.words()
    user.press("Hint")
    user.wait()
    assert user.sees("That wins the game.") and user.board.framed(GREEN) == [8]
    user.menu("Show outcomes")
    user.wait()
    labels = {square: words[-1] for square, words in user.board.words().items()}
    assert labels == {4: "▲ Win in 2", 6: "▼ Loss in 1", 8: "▲ Win in 1", 9: "▼ Loss in 1"}
    user.menu("Show outcomes")
    user.play(8)
    assert not user.board.words()


def test_a_hint_draws_the_threats_that_it_makes(launch):
    user = launch()
    user.play(1, 5, 9, 3)
    user.press("Hint")
    user.wait()
    assert user.sees("Hint: bottom left. That makes two")
    assert user.board.marked() >= {4, 7, 8}
    assert set(user.board.dotted()) >= {1, 4, 8, 9, 3, 5} and 6 not in user.board.marked()


def test_enter_plays_the_hinted_square(launch):
    user = launch()
    user.type("Key-1", "Key-5", "Key-2", "Left", "h")
    user.wait()
    user.type("Return")
    assert user.cells == "XXO.O...."
