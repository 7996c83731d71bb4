"""Whole games, in which all that the coach says must agree."""

from random import Random

import pytest
from support import stop_after

from tictactoe import Computer, new_board
from tictactoe.coach.scene import Scene
from tictactoe.game import Board, History, Shape
from tictactoe.play.coaching import Coach
from tictactoe.play.lineup import Lineup
from tictactoe.play.review import Review
from tictactoe.play.seats import LevelSeat
from tictactoe.play.worker import Worker

STARTS = [Board(), new_board("vanishing"), new_board("ultimate"), Board(Shape(9, 9, 5))]
NO_MISTAKE = "No mistake was found"


@pytest.fixture(autouse=True)
def bounded_by_work(monkeypatch):
    for module in "analysis", "review":
        monkeypatch.setattr(f"tictactoe.coach.{module}.within", lambda *_: stop_after(60))


def played(start, seed):
    history, rng = History.of(start), Random(seed)
    levels = rng.choices(["easy", "medium", "hard"], k=2)
    while not history.board.outcome() and len(history.moves) < 60:
        side = len(history.moves) % 2
        history = history.play(Computer(side, levels[side], rng=rng).play(history.board))
    return history


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("start", STARTS, ids=["plain", "vanishing", "ultimate", "9x9"])
def test_the_heading_the_list_the_first_move_shown_and_next_mistake_agree(start, seed):
    history, side, headings = played(start, seed), "XO"[seed % 2], []
    coach = Coach(
        Worker(), None, lambda: headings.append((review.scene().heading, review.is_complete))
    )
    review = Review(history, Lineup.against(LevelSeat("easy"), start, side), coach, [side])
    review.resume()
    assert (NO_MISTAKE, False) not in headings
    listed, first = review.mistakes, review.turn
    assert all(history.boards[turn].to_move == side for turn in [first, *listed])
    assert (review.scene().heading == NO_MISTAKE) == (not listed) == (first not in listed)
    visited = {first} & set(listed)
    for _ in listed[1:]:
        review.go_to_mistake()
        visited.add(review.turn)
    assert visited == set(listed)
    for turn in range(len(history.moves)):
        review.look_at(turn)
        scene = review.scene()
        assert scene.is_blamed == (turn in listed) and (scene.is_blamed or not scene.advised)
        assert set(scene.advised).isdisjoint(scene.imagined)
        assert bool(scene.advised) == ("green square" in scene.paragraphs[1])


@pytest.mark.parametrize("start", STARTS[2:], ids=["ultimate", "9x9"])
def test_a_hint_is_the_first_shaded_square_and_has_at_most_two_sentences(start):
    history, lineup = played(start, 1), Lineup.against(LevelSeat("easy"), start)
    coach = Coach(Worker(), None, lambda: None)
    coach.shows_outcomes = True
    for turn in range(0, len(history.moves), 4):
        coach.ask_for_hint(history.until(turn))
        scene = coach.add_to(Scene(history.boards[turn]), lineup.voice)
        assert scene.shaded[:1] in ((), scene.advised)
        assert scene.paragraphs[0].count(".") in (1, 2)


def test_what_was_studied_while_the_user_thought_is_not_searched_again(monkeypatch):
    class Idle(Worker):
        has_spare_time = True

    history = played(STARTS[2], 2).until(20)
    coach, lineup = Coach(Idle(), None, lambda: None), Lineup.against(LevelSeat("easy"), STARTS[2])
    coach.study(history)
    monkeypatch.setattr("tictactoe.variants.verdict", None)
    coach.ask_for_hint(history)
    review = Review(history, lineup, coach, ["X"])
    assert coach.advice(history.board)
    review.resume()
    assert review.is_complete and len(review.notes) == 20
