"""The list of games. Each has a file or a folder here, and only this package tells them apart."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress

from ..deadline import Stop, never
from ..game import PLAIN, Board, Shape
from ..search import Value, Verdict, traps
from ..strategies import best_by
from ..validation import BadInput
from .larger import OFFERED_SHAPES, larger_game
from .misere import MISERE
from .standard import STANDARD
from .ultimate import ULTIMATE
from .vanishing import VANISHING
from .variant import Level, Variant, general_levels, strongest

VARIANTS = [STANDARD, MISERE, VANISHING, ULTIMATE]
LEVEL_NAMES = ["random", "easy", "medium", "hard", "expert", "classic", "perfect"]
PLAYS_ONLY = {
    "expert": "Ultimate, and five or more in a row",
    "classic": "on the 3x3 board, by the standard rules",
}
# A subclass of a board that overrides none of these is still the same game.
RULE_MEMBERS = ("rules", "to_move", "winning_lines", "outcome", "legal_moves", "play", "with_mark")


def variant_of(board: Board) -> Variant:
    """The record of this position's game. Rules that are not in the list get a general one."""
    for variant in VARIANTS:
        if share_rules(board, variant.start):
            if board.shape == variant.start.shape:
                return variant
            if variant is STANDARD:
                return larger_game(board.shape)
    general = Variant(board, title=board.rules, rule="")
    if board.shape != PLAIN:
        return general
    levels = general_levels(strongest(best_by(traps)), solved_by=traps)
    return general._replace(search=traps, levels=levels, painter="plain")


def share_rules(one: Board, another: Board) -> bool:
    return all(getattr(type(one), name) == getattr(type(another), name) for name in RULE_MEMBERS)


def values(board: Board, should_stop: Stop = never) -> dict[int, Value]:
    """What each legal move leads to, by the game's own search."""
    return variant_of(board).search.values(board, should_stop)


def verdict(board: Board, should_stop: Stop = never) -> Verdict:
    """The result for the side to move and its best moves, by the game's own search."""
    return variant_of(board).search.verdict(board, should_stop)


def draw(board: Board, numbers: bool = False) -> str:
    """The position as text. With `numbers`, a large board's empty squares show theirs."""
    return variant_of(board).draw(board, numbers)


def level(name: str, board: Board) -> Level:
    """The level of that name, as it plays this game."""
    levels = variant_of(board).levels
    if isinstance(name, str) and name in levels:
        return levels[name]
    check_level_name(name)
    games = PLAYS_ONLY.get(name, "other games")
    raise BadInput(f"{name} plays only {games}: choose another level")


def level_name(typed: str) -> str:
    """A level's name, given either that name or the title that the window shows."""
    name = typed.lower()
    return {"beginner": "random", "unbeatable": "perfect", "strongest": "perfect"}.get(name, name)


def check_level_name(name: str) -> None:
    if name not in LEVEL_NAMES:
        raise BadInput(f"there is no level {name!r}: choose from {', '.join(LEVEL_NAMES)}")


def offered_games() -> list[Board]:
    """The empty board of each game in the window's list."""
    return [variant.start for variant in VARIANTS] + [Board(shape) for shape in OFFERED_SHAPES]


def game_with_key(key: str) -> Variant | None:
    """The game that stored files call this, if there is one."""
    size = re.fullmatch(r"(\d\d?)x(\d\d?) k(\d\d?)", key)
    with suppress(BadInput):
        return variant_of(Board(Shape.of(*map(int, size.groups()))) if size else new_board(key))
    return None


def rule_names() -> list[str]:
    return [variant.name for variant in VARIANTS]


def new_board(rules: str = "standard") -> Board:
    """The empty position of a game: "standard", "misere", "vanishing" or "ultimate"."""
    name = unicodedata.normalize("NFC", str(rules)).strip().lower().replace("è", "e")
    for variant in VARIANTS:
        if variant.name == name:
            return variant.start
    raise BadInput(f"there are no rules {rules!r}: choose from {', '.join(rule_names())}")


def starting_board(
    rules: str | None = None, size: tuple[int, int] | None = None, k: int | None = None
) -> Board:
    """The empty position that --rules, --board and --k ask for."""
    board = Board() if rules is None else new_board(rules)
    if size is None and k is None:
        return board
    if not variant_of(board).is_sizable:
        raise BadInput(
            f"{board.rules} has a board of its own: --board and --k go with the standard rules"
        )
    rows, columns = size or (PLAIN.rows, PLAIN.columns)
    return Board(Shape.of(rows, columns, k))
