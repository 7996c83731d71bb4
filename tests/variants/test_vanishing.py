from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from support import analysed, cells_of, squares_drawn_from

from tictactoe import Computer, new_board, variants
from tictactoe.coach.advice import study_move
from tictactoe.game import History, IllegalMove
from tictactoe.variants import level
from tictactoe.variants.vanishing import search as vanishing

START = new_board("vanishing")
ROUND_AND_ROUND = [1, 2, 3, 4, 5, 6, 9] * 15  # no three of either side's are ever in a row


def after(*moves):
    return History.of(START, moves).board


@cache
def every_position():
    """By the mover's marks and the other side's, oldest first, each at its earliest."""
    found, latest = {}, {((), ()): START}
    while latest:
        found.update(latest)
        latest = {
            (theirs, (*mine, square)[-3:]): position.play(square)
            for (mine, theirs), position in latest.items()
            for square in position.legal_moves()
            if (theirs, (*mine, square)[-3:]) not in found
        }
    return list(found.values())


def test_a_fourth_mark_removes_the_oldest_before_lines_are_judged():
    before = after(1, 4, 2, 5, 9, 7)
    assert before.leaving() == [1, 4]
    assert (cells_of(before.play(3)), before.play(3).outcome()) == (".XXOO.O.X", None)
    assert before.play(8).play(3).outcome() == "O"
    with pytest.raises(IllegalMove, match="square 1 is taken"):
        before.play(1)


def test_the_known_counts():
    values = [vanishing.value(position) for position in every_position()]
    results = Counter(value.result for value in values)
    assert results == {"win": 45_709, "loss": 20_156, "draw": 7_585}
    assert max(value.plies or 0 for value in values) == 17


def test_x_wins_in_13_plies_from_a_side_so_the_top_level_is_not_unbeatable():
    values = variants.values(START)
    assert list(values.values()) == [("draw", None), ("win", 13)] * 4 + [("draw", None)]
    assert level("perfect", START).title == "Strongest"


def test_after_100_moves_it_is_a_draw():
    assert after(*ROUND_AND_ROUND[:99]).outcome() is None
    assert after(*ROUND_AND_ROUND[:100]).outcome() == "draw"


def late_positions():
    """A sample, each moved on to one of the last eight moves."""
    rng = Random(2)
    for position in rng.sample([p for p in every_position() if not p.outcome()], 120):
        moves_made = rng.randrange(92, 100, 2) + position.moves_made % 2
        yield replace(position, moves_made=moves_made)


def test_a_win_that_would_take_too_long_is_a_draw():
    @cache
    def to_the_end(position):
        if position.outcome():
            return 0 if position.outcome() == "draw" else -1
        return max(-to_the_end(position.play(square)) for square in position.legal_moves())

    for position in late_positions():
        for square, value in variants.values(position).items():
            assert value.result == ["draw", "loss", "win"][to_the_end(position.play(square))]


def test_the_last_moves_neither_block_nor_threaten_what_there_is_no_time_for():
    for position in late_positions():
        for square in position.legal_moves():
            move = study_move(position, square, "draw")
            assert not (move.threats and position.moves_made >= 98)
            assert not (move.blocks and position.moves_made == 99)


def test_the_top_level_is_exact_and_its_hints_are_true():
    def wins_at(position, square):
        legal = square in position.legal_moves()
        return legal and position.play(square).outcome() == position.to_move

    said = Counter()
    for position in Random(1).sample([p for p in every_position() if not p.outcome()], 600):
        values = variants.values(position)
        advice = study_move(position, analysed(position).best[0])
        for square in squares_drawn_from("perfect", position) | {advice.square}:
            assert values[square] == vanishing.value(position)
        if advice.after.outcome():
            continue
        others = set(position.legal_moves()) - {advice.square}
        assert bool(advice.blocks) == all(wins_at(position.play(s), advice.square) for s in others)
        played = position.play(advice.square)
        for threat in [threat.square for threat in advice.threats]:
            assert all(wins_at(played.play(s), threat) for s in played.legal_moves() if s != threat)
        assert len(advice.threats) <= 1 and not advice.stopped_forks
        said.update(blocks=len(advice.blocks), threats=len(advice.threats))
    assert said["blocks"] and said["threats"]


def test_the_computer_takes_the_position():
    assert Computer(0).play(START) == 2
