"""The players that ours is measured against on large boards, and the games between them."""

from __future__ import annotations

import random
import time
from collections import Counter
from collections.abc import Callable

from tictactoe import Computer
from tictactoe.game import Board, History, O, Shape, X, lines_through, other

Rival = Callable[[History], int]

# The customary scores of a run of five that holds 0 to 4 marks, all of one side.
OWN, OPPOSING = (7, 35, 800, 15_000, 800_000), (0, 15, 400, 1_800, 100_000)


def line_scorer(rng: random.Random) -> Rival:
    """Scores each square by the open lines through it, and looks no further."""

    def move(game: History) -> int:
        board = game.board
        mine, theirs = board.marks(board.to_move), board.marks(other(board.to_move))

        def score(square: int) -> int:
            return sum(
                OPPOSING[len(line & theirs)] if line & theirs else OWN[len(line & mine)]
                for line in lines_through(board.shape, square)
                if not (line & mine and line & theirs)
            )

        return max(board.legal_moves(), key=lambda square: (score(square), rng.random()))

    return move


def monte_carlo(shape: Shape, seconds: float, rng: random.Random) -> Rival:
    """OpenSpiel's C++ MCTSBot, with as many simulations as it runs here in `seconds`."""
    import pyspiel

    rules = pyspiel.load_game("mnk", {"m": shape.columns, "n": shape.rows, "k": shape.k})
    simulations = 2000

    def move(game: History) -> int:
        nonlocal simulations
        state = rules.new_initial_state()
        for square in game.moves:
            state.apply_action(square - 1)
        evaluator = pyspiel.RandomRolloutEvaluator(1, rng.getrandbits(30))
        seed = rng.getrandbits(30)
        bot = pyspiel.MCTSBot(rules, evaluator, 2.0, simulations, 1000, True, seed, False)
        start = time.perf_counter()
        root = bot.mcts_search(state)
        rate = root.explore_count / (time.perf_counter() - start)
        if root.explore_count == simulations:
            simulations = round(rate * seconds)
        return int(root.best_child().action) + 1

    return move


def series(
    shape: Shape, rival: Rival, games: int, seconds: float, opening: Callable[[], list[int]]
) -> tuple[Counter[str], float]:
    """Our wins, draws and losses, with sides alternating, and our longest move in seconds."""
    results: Counter[str] = Counter()
    longest = 0.0
    for number in range(games):
        side, ours = (X, O)[number % 2], Computer(number % 2, k=shape.k, seconds=seconds)
        game = History.of(Board(shape), opening())
        while not (outcome := game.board.outcome()):
            if game.board.to_move == side:
                start = time.perf_counter()
                game = game.play(ours.play(game.board))
                longest = max(longest, time.perf_counter() - start)
            else:
                game = game.play(rival(game))
        results["wins" if outcome == side else "draws" if outcome == "draw" else "losses"] += 1
    return results, longest
