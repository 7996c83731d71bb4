"""The whole game on a pseudo-terminal."""

import re

import pytest
from listener import Listener
from player import Player
from stored import finished_games

from tictactoe.language import LANGUAGES
from tictactoe.storage.store import Store

pytestmark = pytest.mark.posix


@pytest.mark.parametrize("no_color", ["", "1"])
def test_it_keeps_the_handouts_prompts_and_boards_and_has_colour_unless_refused(no_color):
    user = Listener(NO_COLOR=no_color)
    assert "is Unbeatable." in user.heard and user.heard.endswith(
        "Press 0 to play X and 1 to play O: "
    )
    assert re.search(r"7\|8\|9.*Type help.* \| \| \n\nUser Move> $", user.type(0), re.S)
    assert user.type(5, 5).startswith("Illegal move. That square is taken.")
    assert "You 0, Computer 1, drawn 0." in user.type(2, 3, 4)
    assert "You played top right (3). Mistake." in user.type("review")
    assert "This move lost the game." in user.type("why") and "Review (" in user.heard
    assert "Computer Plays" in user.type("back", "swap")
    assert ("\x1b[" in user.all) == (not no_color)
    user.quit()


def test_the_outcomes_are_listed_with_no_word_of_what_the_window_draws():
    user = Listener("--words", "--rules", "ultimate", "--two-players", "--seconds", "0.1")
    heard = user.type("e5", "outcomes")
    assert re.search(r"Best: [d-f][4-6], ", heard) and "numbered" not in heard
    user.quit()


def test_a_large_board_is_said_by_name_and_a_move_says_what_it_changed():
    user = Listener("--words", "--rules", "ultimate", "--two-players")
    assert user.type("d6", "b8", "e6", "e8", "f6").startswith(
        "X has the centre board.\nPlay in the top right"
    )
    assert user.type("board").startswith(
        "X has d6, e6, f6.\nO has b8, e8.\nX has the centre board."
    )
    assert "You can choose from g9, h9, i9," in user.heard
    assert "sends you to the top right board" in user.type("a1")
    assert "from a1 to i9" in user.type("z9") and "from a1 to i9" in user.type(7)
    user.quit()


def test_stored_games_are_listed_by_number_and_files_are_not_replaced_unasked(tmp_path):
    Player().do(1, 4, 2, 5, 3, "again", 5)
    (tmp_path / "My game.txt").write_text("9")
    user = Listener("--words")
    assert re.match(
        r"1\. Tic-tac-toe, two players \(move 1, today\)\n2\. X wins!", user.type("games")
    )
    assert "Player 1 against Player 2: won 1, drawn 0, lost 0." in user.type("score")
    assert "Replace it?" in user.type("review 2", f"save {tmp_path}/My game.txt")
    user.type("n")
    assert (tmp_path / "My game.txt").read_text() == "9"
    user.type(f"save '{tmp_path}/My game.txt'", "y")
    assert (tmp_path / "My game.txt").read_text().endswith("Moves: X1 O4 X2 O5 X3\n")
    assert user.type("continue 1").endswith("O Move> ") and user.cells() == "....X...."
    assert "No game has that number." in user.type("continue 7")
    assert "No such file" in user.type(f"open {tmp_path}/none.txt")
    assert "X wins!" in user.type(f"open {tmp_path}/My game.txt")
    user.type("remove 2")
    assert finished_games(Store()) == []
    user.quit()


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_it_speaks_each_language_and_takes_the_same_words(language):
    user = Listener("--words", LANGUAGE=language)
    user.type("help", "x", "hint", 5, 2, 3, 4, "why", "show", "back", "try", "games", "score")
    user.type("puzzles", "show", "learn", "help", "rules", "new misere", "2", "outcomes", "board")
    user.quit()
    assert not re.search(r"\b(the|You|Type|move|Move|row|That|wins)\b", user.all)


def test_a_stray_letter_or_an_old_list_costs_no_move(tmp_path):
    user = Listener("--words", "--two-players")
    assert "does nothing here" in user.type(1, "games", 2, f"save {tmp_path}/a.txt", 3, "y")
    assert user.type("continue 1").endswith("O Move> ") and user.cells() == "XOX......"
    assert user.type("new", "back").endswith("O Move> ")
    assert user.type("new", f"open {tmp_path}/a.txt").endswith("X Move> ")
    user.quit()
