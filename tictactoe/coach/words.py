"""Puts the coach's facts into words. Every sentence is whole, so that it can be translated."""

from __future__ import annotations

from collections.abc import Sequence

from ..game import Board, History, Shape, other
from ..notation.squares import square_name
from ..search.value import DRAW, LOSS, UNKNOWN, WIN, Value
from .advice import Advice
from .review import Note
from .ultimate import Journey

MOST_LISTED = 8
# By what a move does, and what it is proved to lead to.
SENTENCES = {
    ("", WIN): "{square} leads to a forced win.",
    ("", DRAW): "{square} holds the draw.",
    ("", LOSS): "{square} cannot stop {rival}'s win.",
    ("", UNKNOWN): "{square} looks best, by an estimate.",
    ("block", WIN): "{square} blocks {rival}'s line, which leads to a forced win.",
    ("block", DRAW): "{square} blocks {rival}'s line, which holds the draw.",
    ("block", LOSS): "{square} blocks {rival}'s line, but {rival} can force a win.",
    ("block", UNKNOWN): "{square} blocks {rival}'s line.",
    ("threat", WIN): "{square} forces a reply at {threats}, which leads to a forced win.",
    ("threat", DRAW): "{square} forces a reply at {threats}, which holds the draw.",
    ("threat", LOSS): "{square} forces a reply at {threats}, but {rival} can force a win.",
    ("threat", UNKNOWN): "{square} forces a reply at {threats}.",
    ("block threat", WIN): (
        "{square} blocks {rival}'s line and forces a reply at {threats}, "
        "which leads to a forced win."
    ),
    ("block threat", DRAW): (
        "{square} blocks {rival}'s line and forces a reply at {threats}, which holds the draw."
    ),
    ("block threat", LOSS): (
        "{square} blocks {rival}'s line and forces a reply at {threats}, "
        "but {rival} can force a win."
    ),
    ("block threat", UNKNOWN): "{square} blocks {rival}'s line and forces a reply at {threats}.",
    ("stop", WIN): "{square} stops a fork at {forks}, which leads to a forced win.",
    ("stop", DRAW): "{square} stops a fork at {forks}, which holds the draw.",
    ("stop", LOSS): "{square} stops a fork at {forks}, but {rival} can force a win.",
    ("stop", UNKNOWN): "{square} stops a fork at {forks}.",
    ("fork", WIN): "{square} makes a fork, with threats at {threats}, which leads to a forced win.",
    ("block fork", WIN): (
        "{square} blocks {rival}'s line and makes a fork, with threats at {threats}, "
        "which leads to a forced win."
    ),
}
PROVED = {
    WIN: ["It leads to a forced win."],
    DRAW: ["It holds the draw."],
    LOSS: ["{rival} can still force a win."],
    UNKNOWN: [],
}


class Voice:
    """Says things about one board, and remembers the squares that it has named."""

    def __init__(self, shape: Shape, numbers: bool = False) -> None:
        """With `numbers`, even a larger board's squares are called by number."""
        self._shape, self._numbers = shape, numbers
        self.named: set[int] = set()

    def name(self, square: int) -> str:
        self.named.add(square)
        return str(square) if self._numbers else square_name(self._shape, square)

    def listing(self, squares: Sequence[int], word: str = "or") -> str:
        """Such as "1, 3 or 7"."""
        names = [self.name(square) for square in squares[:MOST_LISTED]]
        if len(squares) > MOST_LISTED:
            names.append("others")
        if len(names) < 2:
            return "".join(names)
        return f"{', '.join(names[:-1])} {word} {names[-1]}"

    def explain(self, move: Advice) -> str:
        sentence = " ".join(_sentences_for(move))
        return sentence.format(
            square=self.name(move.square),
            rival=other(move.side),
            journey=move.journey,
            threats=self.listing(move.threatened_squares, "and") if "{threats}" in sentence else "",
            wins=self.listing(move.missed_wins),
            forks=self.listing(move.stopped_forks) if "{forks}" in sentence else "",
        )

    def comment(self, note: Note) -> list[str]:
        """The review's sentences about one move."""
        move = note.move
        if note.went_wrong:
            return [*self._what_went_wrong(note), *self._what_was_better(note)]
        if note.passed_over and not move.missed_wins:
            square, start = self.name(move.square), self.name(note.passed_over)
            return [f"{square} passes over a forced win, which starts at {start}."]
        if move.result == UNKNOWN and not (
            move.blocks or move.threats or move.stopped_forks or move.journey or move.missed_wins
        ):
            return [f"{self.name(move.square)} is a quiet move."]
        return [self.explain(move)]

    def comment_in_a_terminal(self, note: Note) -> str:
        sentences = " ".join(self.comment(note))
        if note.is_mistake:
            return f"{note.move.side}: Mistake: {sentences}"
        return f"{note.move.side}: {sentences}"

    def verdict_on_a_try(self, note: Note) -> str:
        square = self.name(note.move.square)
        if note.went_wrong:
            return f"{self._what_went_wrong(note)[0]} Undo to try again."
        return {
            WIN: f"Yes! {square} keeps the win.",
            DRAW: f"Yes! {square} holds the draw.",
            LOSS: f"{square} loses, but so does every other move here.",
            UNKNOWN: f"No forced loss was found after {square}.",
        }[note.move.result]

    def refutation(self, history: History) -> str:
        """Tells the loser, move by move, how the side that starts this history wins."""
        winner, sentences = history.start.to_move, []
        for board, move, after in zip(history.boards, history.moves, history.boards[1:]):
            square, must_block = self.name(move), move in board.wins(other(board.to_move))
            if after.outcome():
                sentences.append(f"{winner} wins at {square}.")
            elif board.to_move != winner:
                sentences.append(
                    f"You must block at {square}." if must_block else f"You play {square}."
                )
            elif must_block:
                sentences.append(f"{winner} must block at {square}.")
            else:
                sentences.append(f"{winner} plays {square}.")
        if not history.board.outcome():
            threats = self.listing(history.board.wins(winner), "and")
            sentences += [f"That makes two threats: {threats}.", "You can stop only one."]
        return " ".join(sentences)

    def _what_went_wrong(self, note: Note) -> list[str]:
        square, rival = self.name(note.move.square), other(note.move.side)
        if note.move.outcome == rival:
            return [self.explain(note.move)]
        if note.move.result == DRAW:
            return [f"{square} lets the win slip to a draw."]
        if note.allowed_wins:
            return [f"{square} lets {rival} win at {self.listing(note.allowed_wins)}."]
        if note.dangers and not note.dangers[0].square:
            return [f"{square} leaves {rival}'s open three standing."]
        if note.allowed_forks:
            return [f"{square} lets {rival} fork at {self.listing(note.allowed_forks)}."]
        if note.reply:
            return [
                f"{square} lets {rival} force a win, starting at {self.name(note.reply.square)}."
            ]
        return [f"{square} lets {rival} force a win."]

    def _what_was_better(self, note: Note) -> list[str]:
        if note.defence:
            return [self.explain(note.defence)]
        if not note.better:
            return ["No other move is proved to hold."]
        squares = self.listing(note.better)
        keeps = f"{squares} keeps the win." if note.had == WIN else f"{squares} keeps the draw."
        return [keeps, note.rule] if note.rule else [keeps]


def standing(board: Board) -> str:
    outcome = board.outcome()
    if not outcome:
        return f"{board.to_move} is to move."
    return "It's a draw." if outcome == "draw" else f"{outcome} wins!"


def value_label(value: Value) -> str:
    if value.result == WIN:
        return f"Win in {value.moves}" if value.plies else "Win"
    if value.result == LOSS:
        return f"Loss in {value.moves}" if value.plies else "Loss"
    return "Draw" if value.result == DRAW else "Unknown"


def _sentences_for(move: Advice) -> list[str]:
    if move.outcome == move.side:
        return ["{square} wins the game."]
    if move.outcome == other(move.side):
        return ["{square} completes a line, and loses."]
    if move.missed_wins:
        return ["{square} passes over a win at {wins}.", *PROVED[move.result]]
    if move.journey and not move.outcome:
        return [_in_ultimate_terms(move.journey), *PROVED[move.result]]
    if move.shape.k == 5 and (move.blocks or move.threats):
        return [_in_five_in_a_row_terms(move), *PROVED[move.result]]
    deeds = ["block"] if move.blocks else []
    if len(move.threats) > 1:  # which is a win, even if the search had no time to see it
        return [SENTENCES[" ".join([*deeds, "fork"]), WIN]]
    if move.threats:
        deeds.append("threat")
    elif move.stopped_forks and not deeds:
        deeds.append("stop")
    return [SENTENCES[" ".join(deeds), move.result]]


def _in_five_in_a_row_terms(move: Advice) -> str:
    if move.blocks and move.blocks[0].square:
        return "{square} blocks {rival}'s four."
    if len(move.threatened_squares) > 1:
        return "{square} threatens five at both {threats}."
    if move.threatened_squares:
        return "{square} makes a four, which forces a reply at {threats}."
    if move.blocks:
        return "{square} blocks {rival}'s open three."
    return "{square} makes an open three."


def _in_ultimate_terms(journey: Journey) -> str:
    if journey.wins and journey.sends_to:
        return (
            "{square} wins the {journey.wins} board, and sends {rival} to the {journey.sends_to}."
        )
    if journey.wins:
        return "{square} wins the {journey.wins} board, but lets {rival} pick any board."
    if journey.sends_to:
        return "{square} sends {rival} to the {journey.sends_to} board."
    return "{square} lets {rival} pick any board."
