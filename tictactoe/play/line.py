"""A line of play: real positions, which the user steps through."""

from __future__ import annotations

from collections.abc import Callable

from ..coach.advice import Advice, study_move
from ..coach.words import Voice, joined
from ..game import History
from .activity import Action, Moves, Place, Scene


class Line:
    def __init__(self, history: History, first: int, opening: Scene, voice: Voice) -> None:
        """It is the `history` from its `first` turn on. The `opening` has its first words."""
        self.history, self.turn = history, first
        self._first, self._opening, self._voice = first, opening, voice

    def scene(self) -> Scene:
        move, opening = self._move(self.turn), self._opening
        scene = Scene(move.after, move.square, heading=opening.heading, threats=move.threats)
        if self.turn == self._first and opening.paragraphs:
            return opening._replace(board=move.after, last=move.square, threats=move.threats)
        return scene._replace(paragraphs=[joined(self._voice.step(move))])

    def moves(self, show: Callable[[], None]) -> Moves:
        """`show` is called when the user has picked one of them."""

        def select(turn: int) -> None:
            self.look_at(turn)
            show()

        turns = range(self._first + self._opening.is_blamed, len(self.history.moves))
        tags = {turn: self._voice.tag(self._move(turn)) for turn in turns}
        return Moves(self.history, self.turn, tags, select, self._first)

    def look_at(self, turn: int) -> None:
        self.turn = turn

    def actions(self) -> list[Action]:
        return steps(self.look_at, self.turn, range(self._first, len(self.history.moves)))

    def _move(self, turn: int) -> Advice:
        return study_move(self.history.boards[turn], self.history.moves[turn])


def steps(look_at: Callable[[int], None], turn: int, turns: range) -> list[Action]:
    """Back and forward from this turn."""
    back = Action("previous", "‹", lambda: look_at(turn - 1), Place.STEP, turn - 1 in turns)
    forward = Action("next", "›", lambda: look_at(turn + 1), Place.STEP, turn + 1 in turns)
    return [back._replace(keys=("Up", "Left")), forward._replace(keys=("Down", "Right"))]
