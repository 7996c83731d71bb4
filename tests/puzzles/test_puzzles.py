"""Puzzles, checked with the plain rules alone."""

from collections import Counter
from random import Random

import pytest
from player import Player, coach
from stored import pair
from support import stop_after

from tictactoe import new_board
from tictactoe.game import Board, History, Shape, other
from tictactoe.play.exercise import Exercise
from tictactoe.play.goals import State
from tictactoe.play.puzzle_goal import PuzzleGoal
from tictactoe.puzzles import Puzzle, puzzles_for

ULTIMATE, FIFTEEN = new_board("ultimate"), Board(Shape(15, 15, 5))
GAMES = {name: new_board(name) for name in ("standard", "misere", "vanishing", "ultimate")}


def wins_in_time(board, square, moves):
    side, after = board.to_move, board.play(square)
    if after.outcome():
        return after.outcome() == side
    answers = (after.play(reply) for reply in after.legal_moves())
    return all(each.outcome() == side or can_win(each, moves - 1) for each in answers)


def can_win(board, moves):
    return moves > 0 and any(wins_in_time(board, each, moves) for each in board.legal_moves())


def sample(start, moves, count):
    found = [puzzle for puzzle in puzzles_for(start) if puzzle.moves == moves]
    return Random(moves).sample(found, min(count, len(found)))


def opened(start, puzzle):
    exercise = Exercise(PuzzleGoal(start, puzzle, coach()), coach())
    exercise.resume()
    return exercise


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr("tictactoe.coach.analysis.within", lambda *_: stop_after(50))


@pytest.mark.parametrize("start", [ULTIMATE, FIFTEEN], ids=["ultimate", "15x15"])
def test_a_long_game_has_300_of_all_lengths_from_games_that_can_be_played(start):
    lengths = Counter(min(puzzle.moves, 5) for puzzle in set(puzzles_for(start)))
    assert sum(lengths.values()) >= 300 and min(lengths[moves] for moves in range(1, 6)) >= 20
    assert not any(History.of(start, each.played).board.outcome() for each in puzzles_for(start))


@pytest.mark.parametrize("moves", [1, 2, 3])
@pytest.mark.parametrize("name", GAMES)
def test_exactly_the_moves_that_win_in_time_are_accepted_and_few_do(name, moves):
    for puzzle in sample(GAMES[name], moves, 2):
        board = History.of(GAMES[name], puzzle.played).board
        working = [each for each in board.legal_moves() if wins_in_time(board, each, moves)]
        assert len(working) in (1, 2) and len(board.legal_moves()) - len(working) >= 3
        assert not can_win(board, moves - 1)
        for square in board.legal_moves():
            exercise = opened(GAMES[name], puzzle)
            exercise.click(square)
            assert (exercise.state != State.FAILED) == (square in working)


def wins_by_fours(board, moves):
    """Every move threatens five, so the only defence is to block."""
    side = board.to_move
    if board.wins(side) or moves == 1:
        return bool(board.wins(side))
    for square in {square for gap in board.gaps(side, 2) for square in gap}:
        after = board.play(square)
        if not after.wins(other(side)) and wins_by_fours(
            after.play(after.wins(side)[0]), moves - 1
        ):
            return True
    return False


@pytest.mark.parametrize("moves", [1, 2, 3, 4, 5])
def test_on_15x15_the_solution_beats_any_defence_and_no_run_of_fours_is_quicker(moves):
    (puzzle,), rng = sample(FIFTEEN, moves, 1), Random(1)
    exercise = opened(FIFTEEN, puzzle)
    start, side = exercise.history.board, exercise.goal.side
    assert moves == 1 or not wins_by_fours(start, moves - 1)
    for _ in range(3):
        history = exercise.goal.start
        while not history.board.outcome():
            board = history.board
            near = [square for gap in board.gaps(side, 2) for square in gap]
            if board.to_move == side:
                history = history.play(*exercise.goal.hint(history, lambda: False).advised)
            else:
                history = history.play(
                    rng.choice(board.wins(board.to_move) or board.wins(side) or near)
                )
        assert history.board.outcome() == side
        assert len(history.moves) - len(puzzle.played) < 2 * moves


@pytest.mark.parametrize("start", [ULTIMATE, FIFTEEN], ids=["ultimate", "15x15"])
def test_the_computer_defends_for_as_long_as_it_can(start):
    for puzzle in sample(start, 3, 2) + sample(start, 4, 1):
        exercise = opened(start, puzzle)
        for _ in range(puzzle.moves):
            assert exercise.state == State.ASKING
            exercise.hint()
            exercise.click(*exercise.view().scene.advised)
        assert exercise.view().scene.heading == "Solved!"


def test_a_slower_win_is_not_said_to_lose():
    exercise = opened(Board(), Puzzle(1, (1, 2, 3, 5, 7)))
    exercise.click(4)
    assert exercise.view().scene.heading == "That wins too, but more slowly."
    exercise.click(6)
    assert exercise.view().scene.heading == "That loses."
    assert exercise.view().moves.history.moves[5:] == (6, 4)


def test_a_wrong_try_shows_how_the_computer_holds_out_to_the_end():
    (puzzle,) = sample(ULTIMATE, 3, 1)
    board = History.of(ULTIMATE, puzzle.played).board
    for square in board.legal_moves():
        exercise = opened(ULTIMATE, puzzle)
        exercise.click(square)
        if exercise.state == State.FAILED:
            line = exercise.view().moves.history
            assert line.board.outcome() or len(line.moves) == len(puzzle.played) + 5
            assert line.moves[len(puzzle.played)] == square


def in_puzzles():
    return Player(pair("", "", new_board("vanishing"))).do("puzzles")


def solved(player):
    while player.scene.playable:
        board, left = player.scene.board, int(player.view.status.split()[-2])
        player.do(next(each for each in board.legal_moves() if wins_in_time(board, each, left)))
    return player


def length(player):
    return next(int(each.id[-1]) for each in player.actions if each.is_ticked)


def test_they_grow_harder_and_easier_and_a_miss_comes_back_after_a_restart():
    assert [length(solved(in_puzzles())) for _ in range(8)] == [1] * 4 + [2] * 4
    player = in_puzzles()
    missed = player.scene.board
    assert (length(player), length(player.do("hint", "skip"))) == (3, 2)
    for _ in range(3):
        solved(in_puzzles())
    assert in_puzzles().scene.board == missed


def test_the_open_puzzle_comes_back_until_it_is_solved_and_help_is_not_forgotten():
    board = in_puzzles().scene.board
    assert in_puzzles().do("hint").scene.board == in_puzzles().scene.board == board
    assert "Only a first try" in solved(in_puzzles()).said
    assert in_puzzles().scene.board != board and in_puzzles().view.counter.startswith("0 solved")


def test_the_length_can_be_chosen_and_a_solution_can_be_tried_again():
    player = in_puzzles().do("length 3")
    board = player.scene.board
    assert player.view.status.endswith("Win in 3 moves.") and len(player.do("show").listed) == 5
    assert player.do("again").scene.board == board and solved(player).scene.heading == "Solved!"
    assert length(player.do("length 3", "skip")) == 3


def test_a_wrong_try_that_passes_a_win_by_says_so_first():
    exercise = opened(Board(), Puzzle(1, (1, 4, 2, 5)))
    exercise.click(9)
    assert exercise.view().scene.paragraphs[0].startswith("Bottom right misses a win.")
