import pytest

from tictactoe.homework.console.judge.vocabulary import calls_a_draw, winners_in

NAMES = {"x": "X", "you": "X", "du": "X", "perdiste": "X", "ann": "X"}
NAMES |= {"o": "O", "computer": "O", "robot": "O", "i": "O"}


@pytest.mark.parametrize(
    "text",
    [
        "You lose!",
        "You were defeated.",
        "The computer beat you",
        "You lost to the computer",
        "I knew you would lose",
        "Sorry Ann, the winner is O",
        "Bad luck X, your opponent won",
        "Computer, you have won!",
        "Computer wins against Ann",
        "Victoire du robot",
        "Owins!",
        "You're defeated!",
        "Du hast gegen den Computer verloren",
        "Computer: You lose!",
        "¡Perdiste!",
        "X wins: 3. Winner: O",
        "Congratulations O! Will X win next time?",
    ],
)
def test_each_of_these_gives_the_win_to_o(text):
    assert winners_in(text, NAMES) == {"O"}


@pytest.mark.parametrize(
    "text, is_a_draw",
    [
        ("No one wins", True),
        ("Deu velha!", True),
        ("Fim do jogo da velha", False),
        ("No tie", False),
        ("There isn't a winner", True),
    ],
)
def test_what_announces_a_draw(text, is_a_draw):
    assert calls_a_draw(text) == is_a_draw
