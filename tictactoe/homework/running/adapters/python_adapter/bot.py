"""Asks a `Computer` class, or a CS50 `minimax`, for its moves."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import Any, NoReturn

from . import link
from .places import place

NUMBERS, LETTERS = {".": 0, "X": 1, "O": -1}, {".": None, "X": "X", "O": "O"}


def serve(module: ModuleType) -> NoReturn:
    """A request is a side and a board, such as "1 X../.../..."."""
    kind: Any = getattr(module, "Computer", None)
    minimax: Any = getattr(module, "minimax", None)
    play = getattr(kind, "play", None)
    is_a_method = inspect.isfunction(inspect.getattr_static(kind, "play", None))
    can_play = _takes(play, "self", "board") or (not is_a_method and _takes(play, "board"))
    has_computer = can_play and _takes(kind, "side")
    if not has_computer and not _takes(minimax, "board"):
        wanted = "`class Computer` with `__init__(self, side)` and `play(self, board)`"
        link.finish("unfit", f"it defines neither {wanted}, nor `minimax(board)`, spelt just so")
    computer = None
    square, where = 0, ""
    while True:
        side, board = link.ask(str(square), where).split()
        if has_computer:
            if computer is None:
                computer = kind(int(side))
            square, where = _ask_computer(computer, board.split("/"))
        else:
            square, where = _ask_minimax(minimax, board.split("/"))


def _takes(function: Any, *arguments: object) -> bool:
    """Whether it can be called with these arguments."""
    try:
        inspect.signature(function).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


def _ask_computer(computer: Any, rows: list[str]) -> tuple[int, str]:
    square, where = _call(computer.play, [[NUMBERS[mark] for mark in row] for row in rows])
    if not _is_whole(square):
        _refuse(square, f"a square's number from 1 to {len(rows) * len(rows[0])}", where)
    return int(square), where


def _ask_minimax(minimax: Any, rows: list[str]) -> tuple[int, str]:
    action, where = _call(minimax, [[LETTERS[mark] for mark in row] for row in rows])
    if not (isinstance(action, (tuple, list)) and len(action) == 2 and all(map(_is_whole, action))):
        _refuse(action, "a (row, column) pair", where)
    row, column = action
    if not (0 <= row < len(rows) and 0 <= column < len(rows[0])):
        _refuse(action, "a square on the board: rows and columns count from 0", where)
    if rows[row][column] != ".":
        _refuse(action, "an empty square", where)
    return int(row * len(rows[0]) + column + 1), where


def _call(function: Callable[[Any], Any], board: Any) -> tuple[Any, str]:
    """The function's answer, and the line that returned it."""
    frames = []

    def catch_the_first_call(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            frames.append(frame)
            sys.setprofile(None)

    sys.setprofile(catch_the_first_call)
    answer = function(board)
    sys.setprofile(None)
    return answer, place(frames[0].f_code.co_filename, frames[0].f_lineno) if frames else ""


def _is_whole(number: object) -> bool:
    return hasattr(number, "__index__") and not isinstance(number, bool)


def _refuse(answer: object, wanted: str, where: str) -> NoReturn:
    advice = ". Does every path end in a return?" if answer is None else ""
    link.finish("fault", f"it returned {repr(answer)[:60]}, not {wanted}{advice}", where)
