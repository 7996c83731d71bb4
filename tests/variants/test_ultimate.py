from functools import cache
from random import Random

import pytest
from support import stop_after

from tictactoe import new_board, variants
from tictactoe.coach.advice import study_move
from tictactoe.coach.words import Voice
from tictactoe.deadline import Stopped, never
from tictactoe.game import History, IllegalMove
from tictactoe.search.estimate import WON
from tictactoe.variants.ultimate import ULTIMATE
from tictactoe.variants.ultimate.rules import square_at

START = new_board("ultimate")
# Pairs of a small board and a place. X wins the centre board, and O is then to move in board 3.
X_WINS_THE_CENTRE = [(5, 1), (1, 5), (5, 2), (2, 5), (5, 3)]


def after(pairs):
    return History.of(START, [square_at(*pair) for pair in pairs]).board


def endgames(number, squares_left):
    rng = Random(3)
    while number:
        position = START
        while not position.outcome():
            position = position.play(rng.choice(position.legal_moves()))
            in_play = 81 - len(position.x | position.o | position.in_closed_boards())
            if in_play <= squares_left and not position.outcome():
                number -= 1
                yield position
                break


@cache
def exact(position):
    """For the side to move: 1, 0 or -1."""
    if position.outcome():
        return 0 if position.outcome() == "draw" else -1
    return max(-exact(position.play(square)) for square in position.legal_moves())


def test_the_known_counts_of_games():
    positions, counts = [START], []
    for _ in range(3):
        positions = [each.play(square) for each in positions for square in each.legal_moves()]
        counts.append(len(positions))
    assert [*counts, sum(len(each.legal_moves()) for each in positions)] == [81, 720, 6336, 55080]


def test_squares_run_across_the_whole_grid():
    assert START.play(1).legal_moves() == [2, 3, 10, 11, 12, 19, 20, 21]
    assert START.play(41).play(51).legal_moves() == [61, 62, 63, 70, 71, 72, 79, 80, 81]


def test_a_move_in_the_wrong_board_is_refused_with_the_cause():
    with pytest.raises(IllegalMove, match="must be in the top right board"):
        after(X_WINS_THE_CENTRE).play(1)


def test_a_player_who_is_sent_to_a_won_board_picks_any_open_one():
    position = after([*X_WINS_THE_CENTRE, (3, 5)])
    assert position.open_boards() == [1, 2, 3, 4, 6, 7, 8, 9]
    with pytest.raises(IllegalMove, match="centre board is closed"):
        position.play(square_at(5, 9))


def test_a_game_ends_on_three_boards_in_a_row_or_with_none_open():
    lines = ["012", "345", "678", "036", "147", "258", "048", "246"]
    rng, outcomes = Random(1), set()
    for _ in range(60):
        position = START
        while position.legal_moves():
            position = position.play(rng.choice(position.legal_moves()))
        owners = [{position.results[int(n)] for n in line} for line in lines]
        winners = [side for side in "XO" if {side} in owners]
        assert [position.outcome()] == (winners or ["draw"]) and (winners or all(position.results))
        outcomes.add(position.outcome())
    assert outcomes == {"X", "O", "draw"}


def test_the_search_agrees_with_plain_minimax_and_claims_nothing_false_when_cut_short():
    names, seen = {1: "win", 0: "draw", -1: "loss"}, set()
    for position in endgames(40, squares_left=8):
        truth = {square: names[-exact(position.play(square))] for square in position.legal_moves()}
        found = variants.values(position, never)
        assert {square: value.result for square, value in found.items()} == truth
        result, (best,), _ = variants.verdict(position, never)
        assert result == truth[best] == names[exact(position)]
        for looks in 0, 3, 20:
            assert variants.verdict(position, stop_after(looks)).result in (result, "unknown")
        seen.add(result)
    assert len(seen) == 3


def test_a_search_that_is_cut_short_does_not_keep_a_move_that_it_has_seen_losing(monkeypatch):
    class Tree:
        """Square 1 looks best until it is seen to lose, and just then the time runs out."""

        glance, width = {1: 0.2, 2: 0.1}, 2

        def score(self, square, depth, floor, rank):
            if depth == 3 and square == 2:
                raise Stopped
            return -WON + 4 if depth == 3 else self.glance[square]

    monkeypatch.setattr("tictactoe.variants.ultimate.search.AlphaBeta", lambda *_, known: Tree())
    result, best, chance = variants.verdict(START, never)
    assert (result, best) == ("unknown", [2]) and chance > 0.5


def test_the_coach_speaks_of_the_small_boards():
    move = study_move(after(X_WINS_THE_CENTRE[:-1]), square_at(5, 3), "unknown")
    assert Voice(str).advise(move, {}) == ["That wins the centre board."]


def test_the_rule_explains_a_free_move_when_one_comes():
    board = after(X_WINS_THE_CENTRE)
    assert not ULTIMATE.rule_now(board)
    assert "any open one" in ULTIMATE.rule_now(board.play(square_at(3, 5)))


def test_it_is_played_in_the_console_and_the_commands(run, ask):
    said = run("console", "--rules", "ultimate", typed=b"2\n41\n1\ne6\n")[1]
    assert "Illegal move. This move must be in the centre board." in said
    assert said.count("Play in the top middle board.") == 1
    report = ask("analyse", "--rules", "ultimate", "--moves", "e5", "--seconds", 0.05)
    assert [move["square"] for move in report["moves"]] == [31, 32, 33, 40, 42, 49, 50, 51]
    assert "X played e5." in run("review", "e5", "--rules", "ultimate", "--seconds", 0.1)[1]
