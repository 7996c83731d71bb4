"""Which squares "Show outcomes" labels and shades. The test lays down what the searches find."""

import pytest

from tictactoe.coach.analysis import AnalysisCache
from tictactoe.coach.outcomes import with_ranks
from tictactoe.deadline import never
from tictactoe.game import Board, Shape
from tictactoe.search import Value, Verdict

BOARD = Board(Shape(9, 9, 5)).play(81)
UNKNOWN = dict.fromkeys(range(1, 81), Value("unknown"))
LOST = dict.fromkeys(range(1, 81), Value("loss", 2))


@pytest.fixture
def shown(monkeypatch):
    def shown(values, best=20, chance=0.6):
        """The hint, the labels and the shaded squares."""
        monkeypatch.setattr(
            "tictactoe.variants.verdict", lambda *_: Verdict("unknown", [best], chance)
        )
        monkeypatch.setattr("tictactoe.variants.values", lambda *_: values)
        ranking = {20: 0.6, 21: 0.55, 22: 0.2}
        monkeypatch.setattr("tictactoe.search.estimate.Estimator.chances", lambda *_: ranking)
        analysis = AnalysisCache().look_in_full(BOARD, 1, never)
        return analysis.best[0], *with_ranks(analysis)

    return shown


def test_the_hint_is_ranked_first_and_a_far_worse_square_not_at_all(shown):
    assert shown(UNKNOWN) == (20, {}, [20, 21])
    assert shown(UNKNOWN, best=7) == (7, {}, [7, 20, 21])


def test_a_proof_outranks_an_estimate(shown):
    hint, labels, ranked = shown(UNKNOWN | {20: Value("loss", 4)})
    assert (hint, labels[20], ranked, labels.keys()) == (
        21,
        ("loss", 4),
        [21],
        UNKNOWN.keys() - {21},
    )
    assert shown(UNKNOWN | {7: Value("win", 5)}) == (7, {7: ("win", 5)}, [7])
    assert shown(UNKNOWN | {3: Value("draw")}, chance=0.2)[0] == 3


def test_the_one_square_that_may_hold_is_numbered_and_has_no_question_mark(shown):
    assert shown(LOST | {8: Value("unknown")}) == (8, {}, [8])


def test_in_a_proved_draw_no_drawn_move_is_ranked_above_another(shown):
    draws = dict.fromkeys(range(10, 26), Value("draw"))
    assert shown(LOST | draws)[1:] == (draws, [])


def test_a_lost_game_ranks_its_longest_defence_and_labels_none_as_worse(shown):
    assert shown(LOST | {9: Value("loss", 6)}) == (9, {}, [9])
