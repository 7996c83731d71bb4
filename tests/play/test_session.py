"""The status and the actions of each activity, with no window."""

import pytest
from player import Player
from stored import O_WINS, X_WINS, pair, unfinished_games

from tictactoe import Board, new_board
from tictactoe.play.lineup import Lineup
from tictactoe.play.seats import LevelSeat

CLASSIC, DRAW = Lineup.against(LevelSeat("classic"), Board()), (1, 2, 3, 6, 5, 7, 8, 9, 4)
BACK = "Back to my game"
LOST = 1, 2, 5, 9, 7, 4, 3  # by O, with move 2


@pytest.mark.parametrize(
    "lineup, steps, status, buttons",
    [
        (CLASSIC, [], "Your turn.", ["Hint"]),
        (CLASSIC, [5], "Your turn.", ["Undo", "Hint"]),
        (CLASSIC, [5, 1, 2], "Computer wins!", ["Why?", "Play again", "Undo", "Review"]),
        (None, [], "X's turn.", ["Hint", "Play a match?"]),
        (None, [5, 1], "X's turn.", ["Undo", "Hint"]),
        (None, DRAW, "It's a draw.", ["Play again", "Undo", "Review", "Play a match?"]),
        (None, ["match 3", *X_WINS], "X wins!", ["Play again", "Undo", "Review"]),
        (
            pair("Owl", "Fox"),
            ["match 3", *O_WINS, "again", *X_WINS, "again", *O_WINS],
            "Fox wins the match, 3–0!",
            ["New match", "Undo", "Review"],
        ),
        (CLASSIC, [5, 1, 2, "why"], "Review", ["‹", "›", "Show me", "Try from here", BACK]),
        (
            None,
            [*LOST, "review", "show"],
            "Review",
            ["›", "Try from here", "The better move", "Back to the review", BACK],
        ),
        (None, [*LOST, "review", "try"], "You are O.", ["Hint", "Back to the review", BACK]),
        (
            None,
            [*LOST, "review", "try", 9],
            "You are O.",
            ["›", "Try again", "Hint", "Back to the review", BACK],
        ),
        (None, ["learn"], "You are X.", ["Hint", "All the rules", BACK]),
        (None, ["puzzles"], "Win in 1 move.", ["Hint", "Show me", "Skip", BACK]),
        (None, ["puzzles", "show"], "Win in 1 move.", ["Try it again", "Next puzzle", BACK]),
    ],
)
def test_what_is_said_and_offered(lineup, steps, status, buttons):
    player = Player(lineup).do(*steps)
    assert player.view.status.endswith(status) and player.buttons == buttons


@pytest.mark.parametrize(
    "steps", [["review", "show"], ["review", "try", 9], ["learn"], ["puzzles"]]
)
def test_back_to_my_game_finds_it_as_it_was(steps):
    player = Player().do(5, 1, 2)
    before = player.view
    (back,) = (each for each in player.do(*steps).actions if each.label == BACK)
    player.session.do(back)
    assert player.view == before and unfinished_games(player.store) == [before.game]


@pytest.mark.parametrize("steps", [["show", "next"], ["try", 5]])
def test_leaving_returns_to_the_review_as_it_was(steps):
    player = Player().do(*LOST, "review", "next")
    before = player.scene
    assert player.do(*steps).scene != before == player.do("back").scene


def test_every_action_is_about_what_is_in_view():
    player = Player().do(9).review([41, 31, 11], new_board("ultimate"))
    assert player.view.game.history.moves == (41, 31, 11)
    assert {"undo", "redo", "hint", "match 3"}.isdisjoint(each.id for each in player.actions)
    assert player.do("puzzles").view.title == "Puzzles: Ultimate"
    assert player.view.game.history.board == player.scene.board
    player.review([41], new_board("ultimate")).do("again")
    assert player.scene.board == new_board("ultimate") and player.view.status == "Your turn."


def test_another_level_is_offered_after_three_losses_and_only_once():
    player = Player(CLASSIC)
    offers = [player.do("again", 5, 1, 2).buttons[4:] for _ in range(4)]
    assert offers == [[], [], ["Try Hard?", "Lessons?"], []]


def test_a_position_that_is_saved_from_a_puzzle_scores_nothing():
    player = Player().do("puzzles")
    winning = player.do("hint").scene.advised[0]
    player.session.open(player.view.game)
    assert (player.do(winning).view.status, player.view.scores.score) == ("You win!", (0, 0, 0))


def test_an_older_file_takes_the_names_as_they_were_corrected():
    player = Player(pair("Olw", "Fox")).do(5, 1)
    saved = player.view.game
    player.session.game.rename(("Owl", "Fox"))
    player.session.open(saved)
    assert player.view.status == "Owl's turn."


def test_an_action_that_is_disabled_does_nothing():
    player = Player().review([1, 4, 2, 5, 3])
    player.view.moves.select(0)
    player.session.do(next(each for each in player.session.actions() if each.id == "previous"))
    assert player.view.moves.in_view == 0
