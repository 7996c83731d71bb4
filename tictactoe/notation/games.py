"""Reads a game, from a saved file or a bare list of moves, and writes the saved form."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from typing import NamedTuple

from ..game import Board, History, O, Side, X
from ..validation import BadInput
from ..variants import new_board, share_rules, starting_board, variant_of
from .moves import TAG, read_moves, read_typed_game, with_sides
from .text import LOST, SAVE_AS_UTF_8, check_size, quoted, tidy

NEWEST_FORMAT = 2  # which adds the Rules and Player lines to format 1
MOST_LINES = 5_000  # that are not blank
FIELDS = (
    "rules", "board", "in a row", "you", "opponent", "player 1", "player 2", "id", "undone", "moves"
)  # fmt: skip
HEADING = re.compile(r"tic-tac-toe game\W+format\W+(?P<format>\d{1,9})\W*", re.IGNORECASE)
NAMES_SOMEONE = re.compile(r"\s*(player [12]:|opponent: bot )", re.IGNORECASE)
SWAPPED = "player 2 as X"  # the Opponent line, when the second of two people began
PRACTICE = "practice"  # the id of a position from a lesson, a puzzle or a line, which is not scored
YOU: dict[str, Side | None] = {"X": X, "O": O, "BOTH": None}


class NewerFormat(BadInput):
    def __init__(self, version: int) -> None:
        super().__init__(f"it is in format {version}, which needs a newer version of this game")


class SavedGame(NamedTuple):
    history: History
    side: Side | None = None  # the user's, or None between two people
    opponent: str = ""  # a level, or "bot NAME"
    undone: tuple[int, ...] = ()  # the moves that redo would bring back
    id: str = ""  # so that a game is scored once, however often it is opened
    names: tuple[str, str] = ("", "")  # of two people
    is_swapped: bool = False  # true if two people play, and player 1 has O


def new_id() -> str:
    return os.urandom(6).hex()


def write_game(game: SavedGame) -> str:
    start, played = game.history.start, len(game.history.moves)
    moves = with_sides(game.history.moves + game.undone)
    if variant_of(start).is_sizable:
        fields = {"Board": _size(start), "In a row": str(start.shape.k)}
    else:
        fields = {"Rules": start.rules}
    fields["You"] = game.side or "both"
    fields["Opponent"] = SWAPPED if game.is_swapped else " ".join(game.opponent.split())
    fields["Player 1"], fields["Player 2"] = game.names
    fields["Id"] = game.id
    fields["Undone"] = " ".join(moves[played:])
    text_lines = [f"Tic-tac-toe game, format {NEWEST_FORMAT}"]
    text_lines += [f"{name}: {value}" for name, value in fields.items() if value]
    # The Moves line is always there, and last, so that we can tell when a file was cut short.
    text_lines.append(" ".join(["Moves:", *moves[:played]]))
    return "\n".join(text_lines).replace("\0", "") + "\n"  # no text file has that character


def read_game(
    text: str,
    size: tuple[int, int] | None = None,
    k: int | None = None,
    rules: str | None = None,
    first: Side = X,
) -> SavedGame:
    """`size`, `k` and `rules` say what bare moves were played on; a saved game says so itself."""
    text_lines = _tidy_lines(text)
    if not text_lines:
        raise BadInput("it is empty")
    if any(LOST in TAG.sub("", text_line) for text_line in text_lines):  # comments may have any
        raise BadInput(SAVE_AS_UTF_8)
    heading = HEADING.fullmatch(text_lines[0])
    if not heading:
        start = replace(starting_board(rules, size, k), first=first)
        return SavedGame(read_typed_game(" ".join(text_lines), start))
    if int(heading["format"]) > NEWEST_FORMAT:
        raise NewerFormat(int(heading["format"]))
    game = _saved_game(_fields(text_lines[1:]))
    start = game.history.start
    if first != X:
        raise BadInput("X moves first in a saved game")
    if rules is not None and not share_rules(new_board(rules), start):
        raise BadInput(f"it was played by the {start.rules} rules")
    rows, columns, own_k = start.shape
    if size not in (None, (rows, columns)) or k not in (None, own_k):
        raise BadInput(f"it was played on {_size(start)} with k={start.shape.k}")
    return game


def read_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×*]\s*(\d{1,9})\s*)?", text, re.IGNORECASE)
    if not size:
        raise BadInput(f"{quoted(text)} is not a board size such as 9x9")
    rows, columns = size.groups()
    return int(rows), int(columns or rows)


def _tidy_lines(text: str) -> list[str]:
    """Lines with a name are not tidied, since a Russian х, say, must not become our x."""
    check_size(len(text))
    written = [text_line for text_line in text.splitlines() if text_line.strip()]
    if len(written) > MOST_LINES:
        raise BadInput(f"it has over {MOST_LINES:,} lines, which is too many for a game")
    text_lines = []
    for text_line in written:
        text_lines += [text_line] if NAMES_SOMEONE.match(text_line) else tidy(text_line)
    text_lines = [text_line.strip() for text_line in text_lines]
    return [text_line for text_line in text_lines if text_line and not text_line.startswith("#")]


def _size(board: Board) -> str:
    return f"{board.shape.rows}x{board.shape.columns}"


def _fields(text_lines: list[str]) -> dict[str, str]:
    fields: dict[str, str] = {}
    name = ""
    for text_line in text_lines:
        label, colon, value = text_line.partition(":")
        if not colon and name in ("moves", "undone"):  # an editor has wrapped the line
            fields[name] += f" {text_line}"
            continue
        name = " ".join(label.lower().split())
        if not colon or name not in FIELDS or name in fields:
            raise BadInput(f"the line {quoted(text_line)} is unknown or repeated")
        fields[name] = value.strip()
    return fields


def _saved_game(fields: dict[str, str]) -> SavedGame:
    start = _start(fields)
    if "moves" not in fields:
        raise BadInput("it has no Moves line")
    you = fields.get("you", "both").upper()
    if you not in YOU:
        raise BadInput(f"You must be X, O or both, not {quoted(you)}")
    moves = read_moves(fields["moves"], start.shape, X, saved=True)
    undone = read_moves(fields.get("undone", ""), start.shape, X, len(moves), saved=True)
    history = History.of(start, moves + undone).until(len(moves))
    opponent, game_id = fields.get("opponent", ""), fields.get("id", "").lower()
    names = fields.get("player 1", ""), fields.get("player 2", "")
    if opponent.lower() == SWAPPED.lower():
        return SavedGame(history, YOU[you], "", tuple(undone), game_id, names, is_swapped=True)
    return SavedGame(history, YOU[you], opponent, tuple(undone), game_id, names)


def _start(fields: dict[str, str]) -> Board:
    if "board" not in fields and "rules" not in fields:
        raise BadInput("it has no Board line")
    k = fields.get("in a row", "")
    if not re.fullmatch(r"\d{0,9}", k):
        raise BadInput(f"In a row must be a number, not {quoted(k)}")
    size = read_size(fields["board"]) if "board" in fields else None
    return starting_board(fields.get("rules"), size, int(k) if k else None)
