"""Trains the weights of Ultimate or of five in a row, and writes them into the package.

Each round plays games with the weights that the package has, and then fits them to the latest
games. Everything is seeded, and no search reads the clock. Stop it whenever you like: given the
same folder, it goes on from where it was.
"""

from __future__ import annotations

import argparse
import multiprocessing
import subprocess
import sys
from functools import partial
from pathlib import Path

from environment import ROOT, python_with

sys.path.insert(0, str(ROOT))

from self_play import GAMES, play_game

from tictactoe.storage.files import write_atomically

ROUNDS_FITTED = 12  # older games were played with worse weights


def play_round(name: str, number: int, path: Path) -> None:
    import numpy as np

    count = GAMES[name].per_round
    # New processes read the newest weights, where forked ones would inherit the old.
    with multiprocessing.get_context("spawn").Pool() as pool:
        games = pool.map(partial(play_game, name), range(number * count, (number + 1) * count), 20)
    numbers, worths = zip(*(sample for game in games for sample in game))
    unfinished = path.with_name("unfinished.npz")
    np.savez_compressed(unfinished, numbers=numbers, worths=worths)
    unfinished.replace(path)


def train(name: str, folder: Path, rounds: int) -> None:
    from fitting import refit

    shipped, played = GAMES[name].weights, []
    for number in range(rounds):
        games, copy = (folder / f"{name}-{number:03}.{kind}" for kind in ("npz", "bin"))
        played.append(games)
        if copy.exists():
            continue  # an earlier run finished this round
        if not games.exists():
            play_round(name, number, games)
        weights = refit(name, shipped.read_bytes(), played[-ROUNDS_FITTED:], seed=number)
        for path in shipped, copy:
            write_atomically(str(path), weights)
        print(f"Round {number + 1} of {rounds} is done.", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("folder", type=Path, help="for the games, outside the project")
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    if options.folder.resolve().is_relative_to(ROOT):
        sys.exit("The games are large. Name a folder outside the project for them.")
    python = python_with("train", "numpy", "scipy", needs_a_window=False)
    if sys.executable != python:
        return subprocess.call([python, *sys.argv])
    options.folder.mkdir(parents=True, exist_ok=True)
    train(options.game, options.folder, options.rounds)
    return 0


if __name__ == "__main__":
    sys.exit(main())
