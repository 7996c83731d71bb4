"""Reads and writes lists of moves, such as "5 1 2", "X5, O1", "h8 h7" or "(0,1) (1,1)"."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..game import SIDES, Board, History, IllegalMove, O, Shape, Side, other
from ..squares import Coordinates, names_for
from ..validation import MAX_SIDE, BadInput
from .text import quoted

LENGTH_LIMIT = 30 * MAX_SIDE * MAX_SIDE  # characters
SEPARATORS = re.compile(
    r"""
      [][(){},;/|'"→_]
    | -?>             # an arrow
    | (?<=\d)-(?=\w)  # the dash in 5-1, but not the minus sign in -1
    | \s-\s
    | \.(?!\d)        # a full stop, but not a decimal point
    """,
    re.VERBOSE,
)
# What a record in the style of chess adds: [Event "Club"], the # of c1#, and a result at the end.
TAG = re.compile(r'\[ ?[A-Za-z]\w{0,40} +"[^"]{0,300}" ?\]')
SIGN = re.compile(r"(?<=\d)[#+!?]{1,3}(?!\S)")
RESULT = re.compile(r"(?<!\S)(1-0|0-1|1/2-1/2|½-½|\*)\s*$")
COMPASS = re.compile(r"(?<!\S)(NE|NW|SE|SW|[CNESW] [CNESW])(?!\S)")
BRACKETED_PAIR = re.compile(r"(?:[XO]\W{0,2})?[{\[]\s*(\d{1,9})\s*[, ]\s*(\d{1,9})\s*[}\]]")
BARE_PAIR = re.compile(r"(?<![\d,])(\d{1,9}), ?(\d{1,9})(?![\d,])")


def with_sides(moves: Iterable[int]) -> list[str]:
    """Such as X5, O1."""
    return [f"{SIDES[turn % 2]}{square}" for turn, square in enumerate(moves)]


def read_typed_game(text: str, start: Board) -> History:
    """Pairs of numbers may be rows and columns, from 0 or from 1, or simply two moves each."""
    text = _bare_moves(text)
    pairs = _pairs(_without_counters(text).upper())
    if not pairs:
        return _history(text, start)
    legal: dict[str, History] = {}
    complaints: list[BadInput] = []
    try:
        history = History.of(start, read_moves(text, start.shape, start.to_move))
        legal[f"{len(history.moves)} moves"] = history
    except BadInput as error:
        complaints.append(error)
    for base in 0, 1:
        places = [(row - base, column - base) for row, column in pairs]
        if all(
            0 <= row < start.shape.rows and 0 <= col < start.shape.columns for row, col in places
        ):
            try:
                history = History.of(start, [start.shape.square(*place) for place in places])
                legal[f"{len(pairs)} (row, column) pairs counted from {base}"] = history
            except IllegalMove as error:
                complaints.append(error)
    if len(legal) > 1:
        ways = [f'{name}, "{" ".join(map(str, game.moves))}"' for name, game in legal.items()]
        raise BadInput(f"it could be {'; or '.join(ways)}. Give the squares that you mean")
    if not legal:
        raise complaints[-1]
    return legal.popitem()[1]


def read_moves(
    text: str, shape: Shape, first: Side, played: int = 0, saved: bool = False
) -> list[int]:
    """The squares in a list of moves. `first` began the game, `played` moves before these."""
    _check_length(text)
    if re.search(r"([\[({]\s*){3}", text):
        raise BadInput("its brackets are nested too deeply for a list of moves")
    text = SEPARATORS.sub(" ", _without_counters(text).upper())
    text = re.sub(r"([XO])[\s:=]*(?=\d|[A-S]\d)", r" \1", text)  # "X: 5" is the one word X5
    words = re.sub(r"(?<=\d)(?=[A-Z])", " ", text).split()  # and h8h7 is two words
    if len(shape.squares) < 10 and len(words) == 1 and re.fullmatch("[1-9]{3,}", words[0]):
        words = list(words[0])
    # O5 is a square of the 15th column, unless the list marks its moves with their sides.
    has_sides = saved or any(re.fullmatch(r"X\d+", word) for word in words)
    has_names = any(re.match(r"[A-NP-S]\d", word) for word in words)
    if COMPASS.search(" ".join(words)):
        example = names_for(shape).typed(len(shape.squares) // 2 + 1)
        raise BadInput(f"points of the compass are not read: give each square, such as {example}")
    if has_names and any(word.isdecimal() for word in words):
        raise BadInput("it mixes numbers with names such as h8: leave out any move numbers")
    moves = []
    for turn, word in enumerate(words, played):
        named = None if has_sides and word.startswith(O) else Coordinates(shape).square(word)
        side = first if turn % 2 == 0 else other(first)
        moves.append(named or _square(word, shape, side, turn))
    return moves


def _check_length(text: str) -> None:
    if len(text) > LENGTH_LIMIT:
        raise BadInput(f"it is too long for a game: the moves may take {LENGTH_LIMIT:,} characters")


def _bare_moves(text: str) -> str:
    """A record without its tags, signs and result. Among bare numbers, 0-1 is no result."""
    bare = TAG.sub(" ", text).strip()
    _check_length(bare)
    if bare != text or re.search(r"[A-Za-z]\d|^1\.", bare):
        bare = RESULT.sub("", bare)
    return SIGN.sub("", bare)


def _history(text: str, start: Board) -> History:
    moves = read_moves(text, start.shape, start.to_move)
    try:
        return History.of(start, moves)
    except IllegalMove as error:
        names = Coordinates(start.shape)
        if not re.search(r"(?i)[a-np-s]\d", text):
            raise
        # Other programs use the same letters and numbers to mean other squares.
        naming = f"a column's letter and a row's number, {' to '.join(names.ends)}"
        raise IllegalMove(f"{error}. A square's name is {naming}, from the bottom left") from None


def _pairs(text: str) -> list[tuple[int, int]]:
    """The pairs of numbers, if the text holds nothing else. A lone [5, 1] is two moves."""
    for pattern in BRACKETED_PAIR, BARE_PAIR:
        pairs = pattern.findall(text)
        is_all = not re.search(r"\w", pattern.sub("", text))
        if is_all and (len(pairs) > 1 or text.strip().startswith("{")):
            return [(int(row), int(column)) for row, column in pairs]
    return []


def _without_counters(text: str) -> str:
    """In "1. X5 O1 2. X2", the numbers with a dot that count up from 1 are not moves."""
    text = re.sub(r"\((\s*\d+\s*[, ]\s*\d+\s*)\)", r"{\1}", text)  # or (5,1) would look like 1)
    labels = re.findall(r"(?<![\w,])(\d+):", text)  # as in "1: 7, 7"
    if labels and labels == [str(n) for n in range(1, len(labels) + 1)]:
        return re.sub(r"(?<![\w,])\d+:", " ", text)
    counters = re.findall(r"\b(\d+)[.)]\s*(?=[a-z{]|\d+\b(?![.)]))", text, re.IGNORECASE)
    starts_with_one = re.match(r"\W*1[.)]", text)
    if starts_with_one and counters and counters == [str(n) for n in range(1, len(counters) + 1)]:
        return re.sub(r"\b\d+[.)](?=\s*[\w{])", " ", text)
    return text


def _square(word: str, shape: Shape, side: Side, turn: int) -> int:
    names = Coordinates(shape)
    move = re.fullmatch(r"(?P<side>[XO]?)(?P<square>-?[0-9]{1,9}|[A-Z][0-9]{1,2})", word)
    if not move:
        example = f"{names_for(shape).typed(5)} or X5"
        raise BadInput(f"move {turn + 1}, {quoted(word)}, is not a square such as {example}")
    if move["side"] not in ("", side):
        advice = ". If O moved first, say --first o" if turn == 0 and move["side"] == O else ""
        raise IllegalMove(f"move {turn + 1}, {word}: it is {side}'s turn{advice}")
    if not move["square"][0].isalpha():
        return int(move["square"])
    square = names.square(move["square"])
    if not square:
        raise IllegalMove(
            f"move {turn + 1}: squares run from {' to '.join(names.ends)}, not {word.lower()}"
        )
    return square
