"""Standard output, which a reader such as `head` may close before we have finished."""

from __future__ import annotations

import errno
import os
import sys

from ..game import Board

STATUS = {None: "playing", "X": "x_won", "O": "o_won", "draw": "draw"}  # an outcome, in JSON


def standing(board: Board) -> str:
    outcome = board.outcome()
    if not outcome:
        return f"{board.to_move} is to move."
    return "It's a draw." if outcome == "draw" else f"{outcome} wins!"


def say(text: str) -> None:
    """Prints the text. If the reader has closed the pipe, it carries on without output."""
    try:
        print(text, flush=True)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        fall_silent()


def is_closed_pipe(error: Exception) -> bool:
    # Windows reports it as an invalid argument.
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def fall_silent() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
