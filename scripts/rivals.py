"""The players that ours is measured against on large boards, and the games between them."""

from __future__ import annotations

import random
import re
import shlex
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from tictactoe import Computer
from tictactoe.game import Board, History, O, X, lines_through, other
from tictactoe.variants.ultimate import board_and_place, square_at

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


def open_spiel_state(history: History) -> Any:
    """The same game in OpenSpiel, where a free move in Ultimate is two: a board, then a place."""
    import pyspiel

    rows, columns, k = history.start.shape
    if history.start.rules != "ultimate":
        state = pyspiel.load_game("mnk", {"m": columns, "n": rows, "k": k}).new_initial_state()
        for square in history.moves:
            state.apply_action(square - 1)
        return state
    state = pyspiel.load_game("ultimate_tic_tac_toe").new_initial_state()
    for square in history.moves:
        small_board, place = board_and_place(square)
        if is_choosing_a_board(state):
            state.apply_action(small_board - 1)
        state.apply_action(place - 1)
    return state


def is_choosing_a_board(state: Any) -> bool:
    return "Choose" in state.action_to_string(state.legal_actions()[0])


def monte_carlo(seconds: float, rng: random.Random) -> Rival:
    """OpenSpiel's C++ MCTSBot, with as many simulations as it runs here in `seconds`."""
    import pyspiel

    simulations = 2000

    def move(history: History) -> int:
        nonlocal simulations
        state = open_spiel_state(history)
        evaluator = pyspiel.RandomRolloutEvaluator(1, rng.getrandbits(30))
        seed = rng.getrandbits(30)
        bot = pyspiel.MCTSBot(
            state.get_game(), evaluator, 2.0, simulations, 1000, True, seed, False
        )
        start = time.perf_counter()
        root = bot.mcts_search(state)
        rate = root.explore_count / (time.perf_counter() - start)
        if root.explore_count == simulations:
            simulations = round(rate * seconds)
        best = root.best_child()
        if history.start.rules != "ultimate":
            return int(best.action) + 1
        if is_choosing_a_board(state):
            # A board that is solved at once has no moves under it, and needs a search of its own.
            place = best.best_child() or bot.mcts_search(state.child(best.action)).best_child()
            return square_at(best.action + 1, place.action + 1)
        return square_at(history.board.open_boards()[0], best.action + 1)

    return move


@contextmanager
def gomocup_engine(command: str, seconds: float) -> Iterator[Rival]:
    """Any 15×15 engine that speaks Gomocup's protocol."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(shlex.split(command), text=True, bufsize=1, **pipes) as engine:

        def ask(*requests: str, answer: str) -> re.Match[str]:
            print(*requests, sep="\n", file=engine.stdin, flush=True)
            for said in engine.stdout:
                if found := re.fullmatch(answer, said.strip()):
                    return found
            raise SystemExit(f"{command} has ended")

        def move(history: History) -> int:
            shape, stones = history.start.shape, []
            for square in history.moves:
                row, column = shape.place(square)
                is_its_own = history.board.mark(square) == history.board.to_move
                stones.append(f"{column},{row},{1 if is_its_own else 2}")
            limit = f"INFO timeout_turn {round(seconds * 1000)}"
            found = ask(limit, "BOARD", *stones, "DONE", answer=r"(\d+),(\d+)")
            return shape.square(int(found[2]), int(found[1]))

        ask("START 15", answer="OK")
        try:
            yield move
        finally:
            engine.kill()


def series(
    start: Board, rival: Rival, games: int, seconds: float, opening: Callable[[], list[int]]
) -> tuple[Counter[str], float]:
    """Our wins, draws and losses, with sides alternating, and our longest move in seconds."""
    results: Counter[str] = Counter()
    longest = 0.0
    for number in range(games):
        side, ours = (X, O)[number % 2], Computer(number % 2, seconds=seconds)
        game = History.of(start, opening())
        while not (outcome := game.board.outcome()):
            if game.board.to_move == side:
                began = time.perf_counter()
                game = game.play(ours.play(game.board))
                longest = max(longest, time.perf_counter() - began)
            else:
                game = game.play(rival(game))
        results["wins" if outcome == side else "draws" if outcome == "draw" else "losses"] += 1
    return results, longest
