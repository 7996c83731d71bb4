"""Shorthands that many test files use."""

import io
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from random import Random

from oracle import rows

from tictactoe import Board, Computer
from tictactoe.coach.analysis import brief_look

ROOT = Path(__file__).resolve().parent.parent
DATA, EXAMPLES = ROOT / "tests/data", ROOT / "tictactoe/docs/examples"
PATIENCE = 180  # seconds, after which a test that would hang fails instead


def board(cells, width=3, k=None):
    return Board.from_rows(rows(cells, width), k)


def cells_of(position):
    return "".join(map(position.mark, position.shape.squares))


def squares_drawn_from(level, position):
    """Every square among which a level would draw."""

    class Spy(Random):
        def choice(self, squares):
            self.offered = squares
            return squares[0]

    spy = Spy()
    Computer("XO".index(position.to_move), level, rng=spy).play(position)
    return set(spy.offered)


def copy_folder(source, target):
    shutil.copytree(source, target, copy_function=shutil.copy)  # Wine lacks what copy2 calls


def stop_after(looks):
    """A limit on a search that, unlike a clock, is the same on every machine."""
    left = iter(range(looks))
    return lambda: next(left, None) is None


def analysed(position, looks=10**9):
    return brief_look(position, 1000, stop_after(looks))


def start(*arguments, env=(), **options):
    """A new Python that can import the game."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {**os.environ, "PYTHONPATH": str(ROOT), **dict(env)}
    # A child inherits an ignored Ctrl-C, as in a shell's background job, but not a handled one.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return subprocess.Popen([sys.executable, *map(str, arguments)], env=env, **pipes | options)
    finally:
        signal.signal(signal.SIGINT, earlier)


def finish(process, typed=b""):
    """Its exit status, output and errors."""
    try:
        streams = process.communicate(typed, PATIENCE)
    finally:
        process.kill()
    texts = ((data or b"").decode(errors="replace").replace("\r\n", "\n") for data in streams)
    return process.returncode, *texts


def not_passed(row):
    """Of the checks that have points, in a row of `grade --json`."""
    checks = [each for each in row["checks"] if each["out_of"]]
    return {each["name"]: each["result"] for each in checks if each["result"] != "pass"}


def check_named(name, row):
    return next(each for each in row["checks"] if each["name"] == name)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
