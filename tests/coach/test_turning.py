"""Where a long game turned. The search is replaced by one whose chances the test lays down."""

import pytest

from tictactoe import new_board
from tictactoe.coach.review import review, turn_to_open_at, turning_turn
from tictactoe.coach.words import Voice, heading
from tictactoe.game import Board, History
from tictactoe.search import Verdict

GAME = History.of(new_board("ultimate"), [41, 31, 11, 32, 14, 40, 39, 45])


@pytest.fixture
def reviewed(monkeypatch):
    def reviewed(*percentages):
        """X's chance in each position. The search never chooses the move that was played."""

        def verdict(board, should_stop):
            turn = GAME.boards.index(board)
            chance = percentages[turn] / 100
            best = [square for square in board.legal_moves() if square not in GAME.moves][:1]
            return Verdict("unknown", best, 1 - chance if turn % 2 else chance)

        monkeypatch.setattr("tictactoe.variants.verdict", verdict)
        return review(GAME)

    return reviewed


@pytest.mark.parametrize(
    "percentages, turn",
    [
        ((50, 50, 50, 40, 40, 10, 10, 5, 5), 4),  # X's largest drop
        ((50, 50, 60, 60, 90, 90, 95, 95, 95), 3),  # and O's
        ((50, 5, 50, 50, 50, 30, 30, 20, 20), 4),  # X came back from the larger one
        ((50, 50, 90, 50, 50, 50, 50, 50, 50), 1),  # an even game: the first of two equal drops
        ((50, 50, 50, 48, 48, 46, 46, 44, 44), None),  # a slow slide has no moment
    ],
)
def test_the_game_turns_where_the_loser_lost_most_for_good(reviewed, percentages, turn):
    notes = reviewed(*percentages)
    assert turning_turn(notes) == turn
    assert [round(100 * note.x_chance) for note in notes] == list(percentages[1:])


def test_an_estimate_is_called_one_and_is_no_mistake(reviewed):
    notes = reviewed(50, 50, 50, 40, 40, 10, 10, 5, 5)
    said = Voice(str).comment(notes[4])
    assert heading(notes[4], False) == "The game turned here" and "Mistake" not in said
    assert "seems to fall from 40% to 10%." in said and "4 looks better." in said
    assert not any(note.is_mistake or note.better for note in notes)
    assert (turn_to_open_at(notes, ["X"]), turn_to_open_at(notes, ["O"])) == (4, None)


def test_the_plain_game_has_mistakes_and_no_turning_point():
    notes = review(History.of(Board(), [5, 2, 1, 9, 7, 3, 4]))
    assert notes[1].is_mistake and turning_turn(notes) is None


def test_every_move_that_costs_ten_points_is_weak(reviewed):
    notes = reviewed(50, 40, 40, 31, 45, 10, 10, 5, 5)
    assert [turn for turn, note in enumerate(notes) if note.is_weak] == [0, 3, 4]
