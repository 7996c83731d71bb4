"""The levels of the long games, which err as people do."""

from random import Random

import pytest
from oracle import Rules
from support import cells_of

from tictactoe import Computer, new_board
from tictactoe.game import Board, History, Shape

FIFTEEN = Board(Shape(15, 15, 5))
GAMES = "--rules=ultimate", "--board=9x9", "--board=15x15"
# X's marks run along a row from square 110, and O is to move.
A_FOUR = History.of(FIFTEEN, [110, 109, 111, 96, 112, 128, 113]).board
AN_OPEN_THREE = History.of(FIFTEEN, [110, 96, 111, 128, 112]).board


def move(level, board, seed=0, **options):
    return Computer("XO".index(board.to_move), level, rng=Random(seed), **options).play(board)


def game(start, x, o, seed):
    history = History.of(start)
    while not history.board.outcome():
        level = o if len(history.moves) % 2 else x
        history = history.play(move(level, history.board, 1000 * seed + len(history.moves)))
    return history


def test_easy_usually_blocks_a_four_and_the_others_always():
    assert 60 <= sum(move("easy", A_FOUR, seed) == 114 for seed in range(100)) <= 85
    for level in "medium", "hard", "expert":
        assert {move(level, A_FOUR, seed) for seed in range(20)} == {114}


def test_medium_can_miss_an_open_three_but_hard_cannot():
    stoppers = {109, 113}
    assert {move("medium", AN_OPEN_THREE, seed) for seed in range(100)} - stoppers - {108, 114}
    for level in "hard", "expert":
        assert {move(level, AN_OPEN_THREE, seed) for seed in range(30)} <= stoppers


def test_in_whole_games_medium_blocks_every_four_and_stays_near_the_action():
    rules, fours = Rules(9, 9, 5), 0
    for seed in range(8):
        history = game(Board(Shape(9, 9, 5)), "easy", "medium", seed)
        for board, square in zip(history.boards[1::2], history.moves[1::2]):
            threats = rules.wins(cells_of(board), "X")
            fours += bool(threats)
            assert not threats or square in threats + rules.wins(cells_of(board), "O")
    assert fours > 5


@pytest.mark.parametrize("x, o", [("easy", "medium"), ("hard", "easy")])
def test_no_level_plays_far_from_the_marks(x, o):
    for seed in range(5):
        places = [divmod(square - 1, 15) for square in game(FIFTEEN, x, o, seed).moves]
        for turn, (row, column) in enumerate(places):
            earlier = places[:turn] or [(7, 7)]
            assert min(max(abs(row - r), abs(column - c)) for r, c in earlier) <= 3


def test_in_ultimate_no_level_from_medium_up_hands_over_a_win_that_it_could_avoid():
    tried = 0
    for seed in range(12):
        for board in game(new_board("ultimate"), "random", "random", seed).boards[-12:-1]:
            afters = {square: board.play(square) for square in board.legal_moves()}
            safe = [
                square
                for square, after in afters.items()
                if not any(
                    after.play(each).outcome() == after.to_move for each in after.legal_moves()
                )
            ]
            if 0 < len(safe) < len(afters):
                tried += 1
                for level in "medium", "hard", "expert":
                    chosen = move(level, board, tried)
                    assert chosen in safe, (level, seed)
    assert tried > 20


@pytest.mark.parametrize("start", [FIFTEEN, new_board("ultimate")])
def test_a_level_plays_alike_however_little_time_it_has(start):
    for board in game(start, "medium", "medium", seed=1).boards[4:12]:
        assert move("expert", board, seconds=1e-9) == move("expert", board, seconds=1000)


@pytest.mark.parametrize("which", GAMES)
@pytest.mark.parametrize("weaker, stronger", [("easy", "medium"), ("medium", "hard")])
def test_a_level_takes_most_points_from_the_one_below(ask, which, weaker, stronger):
    """The benchmark plays enough games to hold the share between 65% and 95%."""
    result = ask("match", stronger, weaker, which, "--games", 40, "--seed", 1)
    assert result["a_wins"] > 1.5 * result["b_wins"], result


@pytest.mark.parametrize("which", [[], ["--board=5x5"], ["--rules=misere"]])
def test_expert_is_refused_in_a_short_game(run, which):
    status, _, error = run("match", "expert", "easy", *which)
    assert status == 2 and "expert plays only Ultimate, and five or more in a row" in error
