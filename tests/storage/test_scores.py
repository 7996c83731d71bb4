"""Scores, names and matches, over several sittings and windows."""

import pytest
from stored import (
    AS_X,
    O_WINS,
    TWO,
    X_WINS,
    Table,
    all_scores,
    finished_games,
    pair,
    unfinished_games,
)

from tictactoe import new_board
from tictactoe.game import Board, History
from tictactoe.notation.games import SavedGame, read_game, write_game
from tictactoe.notation.text import decode
from tictactoe.play.listing import score_title
from tictactoe.storage.games import remove_all
from tictactoe.storage.scores import every_score
from tictactoe.storage.store import Store

OWL_AND_FOX, MISERE = pair("Owl", "Fox"), new_board("misere")


def two_nil(lineup=OWL_AND_FOX):
    return Table(lineup).do("match", *X_WINS, "again", *O_WINS)


def test_a_game_that_two_windows_finish_counts_once_and_no_undo_takes_another_games_point():
    first = Table(TWO).do(*X_WINS, TWO, 1, 4, 2, 5)
    second = Table(TWO).do(*unfinished_games(Store()))
    first.do(3)
    assert second.do(9, 6).score == (2, 0, 0)
    assert second.do("undo").score == Table(TWO).score == (2, 0, 0)
    assert len(finished_games(Store())) == 2


def test_a_finished_game_from_a_file_takes_its_point_with_it():
    saved = read_game(write_game(Table(TWO).do(*X_WINS).controller.saved_game()))
    assert Table(TWO).do(saved, "undo", "again").score == (0, 0, 0)
    assert finished_games(Store()) == []


def test_a_result_outlives_its_game_and_a_reset_is_for_one_pairing_and_for_good():
    table = Table(TWO).do(*X_WINS, AS_X, 1, 4, 2, 5)
    saved = table.controller.saved_game()
    table.do(3)
    remove_all(table.store)
    assert (finished_games(Store()), Table(AS_X).score) == ([], (1, 0, 0))
    table.scorekeeper.reset()
    assert table.do(saved, 3).score == (0, 0, 0) and Table(TWO).score == (1, 0, 0)


@pytest.mark.parametrize(
    "names",
    [
        ("Mum and Dad", "Zoe"),
        ("McKenzie", "de Vries"),
        ("علی\u200cرضا", "👩\u200d🔬"),
        ("Z\ufffd", "'); DROP TABLE games; --"),
    ],
)
def test_names_are_kept_as_typed_in_scores_games_and_files(names):
    Table(pair(*names)).do(*X_WINS)
    titles = list(map(score_title, every_score(Store())))
    assert titles == ["Tic-tac-toe, {} against {}".format(*names)]
    (game,) = finished_games(Store())
    assert game.names == read_game(decode(write_game(game).encode())).names == names


def test_two_people_share_a_score_whoever_is_player_1_and_however_they_capitalise():
    Table(OWL_AND_FOX).do(*X_WINS)
    assert Table(pair("fox", "OWL")).do(*X_WINS, "again", *O_WINS).score == (2, 0, 1)
    assert len(every_score(Store())) == 1


def test_a_corrected_name_is_corrected_in_all_that_pairs_games_and_in_nobody_elses():
    Table(pair("Fox", "Olw", MISERE)).do(*X_WINS, pair("Olw", "Cat"), *X_WINS)
    table = two_nil(pair("Olw", "Fox")).do(("Owl", "Fox"))
    names = [game.names for game in finished_games(Store())]
    assert names == [("Owl", "Fox"), ("Owl", "Fox"), ("Olw", "Cat"), ("Fox", "Owl")]
    assert table.score == table.match == Table(OWL_AND_FOX).match == (2, 0, 0)
    assert all_scores(Store())["misere", "two players", "Fox", "Owl"] == (0, 0, 1)


def test_two_people_who_change_seats_keep_their_own_points():
    assert Table(OWL_AND_FOX).do(*X_WINS, ("Fox", "Owl")).score == (0, 0, 1)


def test_games_without_names_join_no_score_that_is_there():
    assert Table(OWL_AND_FOX).do(*X_WINS, TWO, *O_WINS, ("Owl", "Fox")).score == (1, 0, 0)
    assert Table(TWO).score == (0, 0, 1)


@pytest.mark.parametrize("last_steps", [[], ["again"], ["again", 5], ["again", 5, OWL_AND_FOX]])
def test_a_match_comes_back_with_the_game_to_continue(last_steps):
    two_nil().do(*last_steps)
    (waiting,) = unfinished_games(Store())
    later = Table(AS_X).do(waiting)
    assert later.match == (2, 0, 0) and later.controller.lineup.name_of("X") == "Owl"


def test_a_match_is_its_players_in_that_game_alone():
    table = two_nil()
    assert table.do(pair("Owl", "Fox", MISERE), *O_WINS).match is None
    assert table.do(pair("Owl", "Cat"), *X_WINS).match is None
    assert table.do(pair("Fox", "Owl")).match == (0, 0, 2)


def test_a_match_that_is_won_is_over_unless_that_is_undone():
    table = two_nil().do("again", *X_WINS)
    assert table.scorekeeper.match.is_over and unfinished_games(Store()) == []
    assert Table(OWL_AND_FOX).do(*X_WINS).match is None
    assert table.do("undo").match == (2, 0, 0)
    assert table.do("redo", "again").match == (0, 0, 0)


def test_a_match_that_is_ended_does_not_come_back():
    two_nil().do("match 0")
    assert (Table(OWL_AND_FOX).match, unfinished_games(Store())) == (None, [])


def test_a_finished_game_stays_with_those_who_played_it():
    table = Table(OWL_AND_FOX).do(*X_WINS)
    table.game.rename(("Cat", "Elk"), are_the_same_people=False)
    table.do("undo", "again")
    assert [game.names for game in finished_games(Store())] == [("Owl", "Fox")]
    assert Table(OWL_AND_FOX).score == (1, 0, 0)


def test_undo_and_redo_bring_back_no_point_that_was_reset():
    table = Table(TWO).do(*X_WINS)
    table.scorekeeper.reset()
    assert table.do("undo", "redo").score == (0, 0, 0)


def test_choosing_the_match_that_is_being_played_keeps_it():
    assert two_nil().do("match").match == (2, 0, 0)


def test_a_game_that_ended_somewhere_else_scores_nothing_when_it_is_ended_again():
    foreign = SavedGame(History.of(Board(), X_WINS), None, "", id="elsewhere")
    assert Table(TWO).do(foreign, "undo", 3).score == (0, 0, 0)
