"""A console game in a player's place. Each board that it prints is checked against the game."""

from __future__ import annotations

from ...game import Board, History
from .. import Diverged, Untestable
from ..console.reading import Marks
from ..console.script import Script
from ..console.typist import Screen, opening, type_in
from ..running.conversation import Conversation
from ..running.protocol import Limits

AFTER_A_HANG = 0.5  # seconds for a reply, once a whole time limit has been waited out


class ConsolePlayer:
    def __init__(self, conversation: Conversation, script: Script) -> None:
        self.conversation, self._script = conversation, script
        self._typed: dict[tuple[int, ...], tuple[str, ...]] = {}  # to reach each game so far
        self._opening: Screen | None = None

    def answer(self, history: History, is_last_try: bool) -> int:
        if not self._opening:
            self._opening = opening(self.conversation, self._script.answers)
        has_opened = bool(self._script.reading.last_board(self._opening.text).filled)
        if has_opened != bool(self._script.opening):
            raise Diverged  # its coin has fallen the other way
        screen = self._opening
        if history.moves:
            screen = self._type(self._typed.get(history.moves[:-2], screen.typed), history)
        self._typed[history.moves] = screen.typed
        return self._square_in(screen, history)

    def guess(self, board: Board) -> int | None:
        """A whole game cannot be asked out of turn."""
        return None

    def see_the_draw(self, history: History) -> None:
        """Types our last move, since a game that does not notice a full board breaks there."""
        screen = self._type(self._typed[history.moves[:-2]], history)
        if screen.last.has_failed:
            raise self.conversation.fault(screen.last)

    def _type(self, earlier: tuple[str, ...], history: History) -> Screen:
        program, entry = self.conversation.program, self._script.entry(history.moves[-1])
        patience = Limits(max(AFTER_A_HANG, 10 * program.slowest)) if program.hangs else None
        screen = type_in(self.conversation, earlier, entry, patience)
        if screen.last.kind == "slow" and screen.last not in program.hangs.values():
            raise Untestable("it had already hung once, so we did not wait for it again")
        return screen

    def _square_in(self, screen: Screen, history: History) -> int:
        board, reading = history.board, self._script.reading
        square = reading.move_after(screen.text, board)
        if square and board.play(square).outcome():
            return square
        if screen.last.has_failed:
            raise self.conversation.fault(screen.last)
        if square and screen.is_waiting and reading.ends_with(screen.text, board.play(square)):
            return square
        so_far = [Marks(), *map(Marks.of, history.boards[-2:])]
        if not square and reading.last_board(screen.text) not in so_far:
            if not self.conversation.was_always_copied and self.conversation.threw_dice:
                raise Diverged
            raise self._lost("it printed a board that is not the game so far", screen, history)
        # Many do not draw the board after the last move. It can then be only one of these.
        assert self._opening
        last_moves = [each for each in board.legal_moves() if board.play(each).outcome()]
        is_over = not screen.is_waiting or screen.prompt != self._opening.prompt
        if last_moves and is_over and not square:
            return last_moves[0]
        raise self._lost("we saw no move of its own that went on with the game", screen, history)

    def _lost(self, cause: str, screen: Screen, history: History) -> Untestable:
        moves = " ".join(map(str, history.moves))
        return Untestable(f"after the moves {moves}, {cause}.", screen.ending())
