"""The coach in a terminal. It cannot point, so it names the squares, and it speaks English."""

from __future__ import annotations

from collections.abc import Sequence

from ..game import History, Shape, other
from ..search import DRAW, LOSS
from ..squares import Numbers, names_for
from .advice import Advice, study_move
from .review import Note
from .words import BY_MARK, CAN_WIN, MUST_BLOCK, Players, Voice

MOST_LISTED = 8
PLAYS = "You play {square}.", "{player} plays {square}."
CAN_PLAY = "You can now play {square}.", "{player} can now play {square}."
THEN_FORKS = "Then you make two threats at once.", "Then {player} makes two threats at once."


class TerminalVoice(Voice):
    def __init__(self, shape: Shape, players: Players = BY_MARK, numbers: bool = False) -> None:
        """With `numbers`, even a larger board's squares are called by number."""
        super().__init__(players)
        self.name = (Numbers(shape) if numbers else names_for(shape)).typed

    def hint(self, move: Advice) -> list[str]:
        return [f"Hint: {self.name(move.square)}.", *self.advise(move)]

    def comment(self, note: Note) -> str:
        played = self.about(note.move.side, PLAYS, square=self.name(note.move.square))
        verdict = ["Mistake."] if note.is_mistake else ["The game turned here."] * note.turned
        return " ".join([played, *verdict, *self.why(note), *self.instead(note)])

    def why(self, note: Note) -> list[str]:
        line = note.punishment
        if not (note.stands_out and line and line.moves):
            said = self.oversight(note) if note.stands_out else self.explain(note.move)
            return said or ["It is not clear yet who will win."]
        answer = self.about(line.start.to_move, CAN_PLAY, square=self.name(line.moves[0]))
        if note.move.result == LOSS:
            return [*self.oversight(note), answer, *self.story(line)]
        return [*self.oversight(note), answer, *self.explain(study_move(line.start, line.moves[0]))]

    def story(self, line: History) -> list[str]:
        """How the line wins for the side that starts it."""
        winner = line.start.to_move
        if line.board.outcome():
            return ["That wins the game."]
        if len(line.moves) == 3:
            forced = self.about(other(winner), MUST_BLOCK), self.about(winner, THEN_FORKS)
            return ["That makes a threat.", *forced, "Only one can be blocked."]
        if len(line.board.wins(winner)) > 1:
            return ["That makes two threats at once.", "Only one can be blocked."]
        return [self.about(winner, CAN_WIN)]

    def better(self, note: Note) -> list[str]:
        if note.guess:
            return [f"This looks better: {self.name(note.guess)}."]
        if note.is_about_a_block:
            return [f"Where to block: {self._listing(note.instead)}."]
        result = "That would have been safe." if note.had == DRAW else "That would have won."
        return [f"Better: {self._listing(note.instead)}.", result]

    def _listing(self, squares: Sequence[int]) -> str:
        *names, last = map(self.name, squares[:MOST_LISTED])
        if len(squares) > MOST_LISTED:
            names, last = [*names, last], "others"
        return f"{', '.join(names)} or {last}" if names else last
