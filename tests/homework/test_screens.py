"""Whatever a program prints, reading it comes to an end."""

from random import Random

import pytest
from support import finish, start

PIECES = [
    " ",
    "\t",
    "\n",
    "\r",
    "X",
    "o",
    "1",
    "|",
    "-",
    "(",
    "[",
    "'",
    "a",
    "é",
    ":",
    "/",
    "\x1b[",
]
PIECES += ["X | O | X\n", "player ", "1. ", "or ", "wins ", "press ", "x, ", "\0", "_ ", "1 2 3\n"]


def odd_screen(seed):
    """Long runs of one piece, or of a few in turn, are what patterns stumble on."""
    rng = Random(seed)
    runs = ["".join(rng.choices(PIECES, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 4))]
    return "".join(run * rng.choice([1, 30, 3000, 20_000 // len(run)]) for run in runs)


@pytest.mark.parametrize("command", ["grade", "check"])
def test_the_limit_holds(write, command):
    """`finish` fails the test if the command does not end."""
    screens = [" " * 3000, " " * 9000, *map(odd_screen, range(11))]
    for number, screen in enumerate(screens):
        write(f"class/{number}/game.py", f"while True: print({screen!r}, input({screen!r}))")
    options = ["--class", "--limit", 0.5, "--unconfined"]
    status, said, _ = finish(start("-m", "tictactoe", command, "class", *options))
    assert status in (0, 1) and said.count("game.py") == len(screens) and "of ours" not in said
