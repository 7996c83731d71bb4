"""Puts the coach's facts into words."""

from __future__ import annotations

from collections.abc import Sequence

from ..game import Board, other
from ..search.value import DRAW, LOSS, UNKNOWN, WIN, Value
from .advice import Advice
from .review import Note

MOST_LISTED = 8


def listing(squares: Sequence[int], word: str = "or") -> str:
    """Such as "1, 3 or 7"."""
    names = [str(square) for square in squares[:MOST_LISTED]]
    if len(squares) > MOST_LISTED:
        names.append("others")
    if len(names) == 1:
        return names[0]
    return f"{', '.join(names[:-1])} {word} {names[-1]}"


def standing(board: Board) -> str:
    outcome = board.outcome()
    if not outcome:
        return f"{board.to_move} is to move."
    return "It's a draw." if outcome == "draw" else f"{outcome} wins!"


def value_label(value: Value) -> str:
    if not value.plies:
        return value.result.title()
    return f"{value.result.title()} in {value.moves}"


def explain(move: Advice) -> str:
    square, rival = move.square, other(move.side)
    if move.outcome == move.side:
        return f"{square} wins the game."
    if move.outcome == rival:
        return f"{square} completes a line, and loses."
    deeds = _deeds(move)
    if deeds:
        return {
            WIN: f"{square} {deeds}, which leads to a forced win.",
            DRAW: f"{square} {deeds}, which holds the draw.",
            LOSS: f"{square} {deeds}, but {rival} can force a win.",
            UNKNOWN: f"{square} {deeds}; the outcome is unknown.",
        }[move.result]
    return {
        WIN: f"{square} leads to a forced win.",
        DRAW: f"{square} holds the draw.",
        LOSS: f"{square} cannot stop {rival}'s win.",
        UNKNOWN: f"{square} looks best, by an estimate.",
    }[move.result]


def comment(note: Note) -> list[str]:
    """The review's sentences about one move."""
    square, rival = note.move.square, other(note.move.side)
    if note.is_mistake:
        return [_what_went_wrong(note), f"{listing(note.better)} keeps the {note.had}."]
    if note.lost_here:
        return [f"After {square}, {rival} can force a win.", "Whether any move held is unknown."]
    if note.move.result == UNKNOWN:
        return [f"The outcome after {square} is unknown."]
    return [explain(note.move)]


def comment_in_a_terminal(note: Note) -> str:
    sentences = " ".join(comment(note))
    if note.is_mistake:
        return f"{note.move.side}: Mistake: {sentences}"
    return f"{note.move.side}: {sentences}"


def _deeds(move: Advice) -> str:
    deeds = []
    if move.blocks:
        deeds.append(f"blocks {other(move.side)}'s line")
    if len(move.threats) > 1:
        deeds.append(f"makes a fork, with threats at {listing(move.threats, 'and')}")
    elif move.threats:
        deeds.append(f"forces a reply at {move.threats[0]}")
    elif move.stopped_forks and not move.blocks:
        deeds.append(f"stops a fork at {listing(move.stopped_forks)}")
    return " and ".join(deeds)


def _what_went_wrong(note: Note) -> str:
    square, rival = note.move.square, other(note.move.side)
    if note.move.outcome == rival:
        return explain(note.move)
    if note.move.result == DRAW:
        return f"{square} lets the win slip to a draw."
    if note.allowed_wins:
        return f"{square} lets {rival} win at {listing(note.allowed_wins)}."
    if note.allowed_forks:
        return f"{square} lets {rival} fork at {listing(note.allowed_forks)}."
    return f"{square} lets {rival} force a win."
