"""Whatever changes a game in progress is stored straight afterwards."""

import pytest
from stored import (
    AS_O,
    AS_X,
    SWAPPED,
    TWO,
    X_WINS,
    Table,
    finished_games,
    full_disk,
    unfinished_games,
)

from tictactoe import new_board
from tictactoe.game import Board, History
from tictactoe.notation.games import SavedGame
from tictactoe.play.seats import LevelSeat
from tictactoe.storage.store import Store

NAMES = "Owl", "Fox"


def game(moves, *details, **more):
    return SavedGame(History.of(Board(), moves), *details, **more)


def saved():
    """What the next start would offer, even after a kill."""
    return [each._replace(id="") for each in unfinished_games(Store())]


ACTIONS = {
    "first move": (AS_X, [5], game([5], "X", "easy")),
    "reply": (AS_X, [5, 1], game([5, 1], "X", "easy")),
    "move as O": (AS_O, [5, 1], game([5, 1], "O", "easy")),
    "friend's move": (TWO, [5, 1], game([5, 1])),
    "undo": (AS_X, [5, 1, 9, 3, "undo"], game([5, 1], "X", "easy", (9, 3))),
    "undo before the reply": (AS_X, [5, 1, 9, "undo"], game([5, 1], "X", "easy", (9,))),
    "undo to the start": (TWO, [5, "undo"], game([], undone=(5,))),
    "undo of the end": (TWO, [1, 4, 2, 5, 3, "undo"], game([1, 4, 2, 5], undone=(3,))),
    "redo": (AS_X, [5, 1, 9, 3, "undo", "undo", "redo"], game([5, 1], "X", "easy", (9, 3))),
    "move after undo": (TWO, [5, 1, "undo", 2], game([5, 2])),
    "rename": (TWO, [5, NAMES], game([5], names=NAMES)),
    "second rename": (TWO, [5, NAMES, ("", "Cat")], game([5], names=("", "Cat"))),
    "names removed": (TWO, [5, NAMES, ("", "")], game([5])),
    "rename, swapped": (SWAPPED, [5, NAMES], game([5], names=NAMES, is_swapped=True)),
    "rename after undo": (TWO, [5, 1, "undo", NAMES], game([5], undone=(1,), names=NAMES)),
}


@pytest.mark.parametrize("action", ACTIONS)
def test_each_action_is_saved_at_once(action):
    lineup, steps, expected = ACTIONS[action]
    Table(lineup).do(*steps)
    assert saved() == [expected]


@pytest.mark.parametrize("action", ACTIONS)
def test_each_action_makes_up_for_saves_that_failed(action):
    lineup, (*earlier, last), expected = ACTIONS[action]
    table = Table(lineup)
    with full_disk():
        table.do(*earlier)
    table.do(last)
    assert saved() == [expected]


@pytest.mark.parametrize(
    "step, expected",
    [
        (2, game([5, 1, 2])),
        ("undo", game([5], undone=(1, 9))),
        ("redo", game([5, 1, 9])),
        (NAMES, game([5, 1], undone=(9,), names=NAMES)),
    ],
)
def test_the_first_action_in_a_continued_game_is_saved_in_its_place(step, expected):
    Table(TWO).do(5, 1, 9, "undo")
    later = Table(AS_X)
    later.controller.open(*unfinished_games(Store()))
    later.do(step)
    assert saved() == [expected]


def test_redo_is_saved_in_a_continued_game_that_was_all_undone():
    Table(TWO).do(5, "undo")
    later = Table(AS_X)
    later.controller.open(*unfinished_games(Store()))
    later.do("redo")
    assert saved() == [game([5])]


@pytest.mark.parametrize(
    "lineup, steps",
    [(AS_X, [3]), (AS_O, [3]), (TWO, [3, "undo", "redo"]), (TWO, [3, NAMES])],
    ids=["move", "reply", "redo", "rename"],
)
def test_a_game_that_has_ended_is_not_offered(lineup, steps):
    table = Table(lineup)
    table.do(1, 4, 2, 5)
    assert len(saved()) == 1
    table.do(*steps)
    assert saved() == []


@pytest.mark.parametrize("lineup, step", [(AS_O, 1), (TWO, NAMES)])
def test_a_short_game_goes_when_it_is_restarted_and_the_next_waits_for_a_move(lineup, step):
    table = Table(lineup)
    table.do(5, "again", step)
    assert saved() == []
    table.do(9)
    assert len(saved()) == 1


@pytest.mark.parametrize(
    "rules, moves", [("ultimate", [41]), ("vanishing", [1, 2, 3, 5, 8, 7, 4, 6, 9, 1])]
)
def test_a_long_game_stays_when_it_is_restarted(rules, moves):
    Table(TWO._replace(start=new_board(rules))).do(*moves, "again")
    assert [list(each.history.moves) for each in saved()] == [moves]


def test_two_windows_that_continue_one_game_each_keep_their_own():
    Table(TWO).do(5)
    (waiting,) = unfinished_games(Store())
    first, second = Table(TWO), Table(TWO)
    for table in first, second:
        table.controller.open(waiting)
    first.do(1)
    second.do(2, 3)
    first.do(9)
    assert saved() == [game([5, 1, 9]), game([5, 2, 3])]


def test_a_new_level_takes_over_the_saved_game():
    table = Table(AS_X)
    table.do(5, 1)
    table.controller.change_opponent(LevelSeat("hard"))
    assert saved() == [game([5, 1], "X", "hard")]


def test_an_ending_that_two_people_undo_leaves_the_finished_games_and_the_score():
    table = Table(TWO).do(*X_WINS, "undo")
    assert (finished_games(Store()), table.score, Table(TWO).score) == ([], (0, 0, 0), (0, 0, 0))
    assert Table(TWO).do(*unfinished_games(Store()), "redo").score == (1, 0, 0)
    assert len(finished_games(Store())) == 1 and saved() == []


def test_against_the_computer_the_ending_that_counted_stays_and_a_later_one_does_not():
    table = Table(AS_X).do(1, 4, 2, 5, 9, 6, "undo", 3, "undo", "again")
    assert [each.history.moves for each in finished_games(Store())] == [(1, 4, 2, 5, 9, 6)]
    assert (table.score, saved()) == ((0, 0, 1), [])


def test_only_the_last_five_short_games_are_kept_and_they_push_out_no_long_one():
    Table(TWO._replace(start=new_board("ultimate"))).do(41)
    for square in range(1, 8):
        Table(TWO).do(square)
    assert [each.history.moves[0] for each in saved()] == [7, 6, 5, 4, 3, 41]
