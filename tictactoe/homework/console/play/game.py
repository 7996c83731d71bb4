"""One mode of a console game, in which to play moves and see what comes of them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ....game import PLAIN, Board, History, O, Side, X
from ... import Diverged
from ...running.conversation import Conversation
from ...walk import Event, MoveResult
from ..learn.board_reader import Marks
from ..learn.notations import Entry
from ..learn.profile import GameProfile
from ..terminal import Screen, Terminal, TimeBudget
from .game_over import GameOverDetector

FEW_SQUARES_LEFT = 3  # with which no computer needs to think long
SQUARE_NAMES = dict(
    enumerate(
        ["top left", "top middle", "top right", "middle left", "centre", "middle right"]
        + ["bottom left", "bottom middle", "bottom right"],
        start=1,
    )
)


class ConsoleGame:
    def __init__(self, conversation: Conversation, profile: GameProfile, dice: int = 0) -> None:
        """Each number gives another set of `dice`. The profile was learnt with set 0."""
        self.conversation, self.profile = conversation, profile
        self.terminal = Terminal(conversation, profile.start.seed + dice)
        self.game_over = GameOverDetector(profile, self.terminal)
        self._start: MoveResult | None = None

    def with_other_dice(self, count: int) -> Iterator[ConsoleGame]:
        """Up to that many games, without those in which the other player starts."""
        for dice in range(1, count + 1):
            with suppress(Diverged):
                game = ConsoleGame(self.conversation, self.profile, dice)
                game.start()
                yield game

    def start(self) -> MoveResult:
        self._start = self._start or self._open()
        return self._start

    def _open(self) -> MoveResult:
        screen, first_move = self.profile.start, self.profile.opening
        if self.terminal.seed != screen.seed or not self._opens_as_learnt():
            screen = self.terminal.open(self.profile.answers)
            if screen.last.has_failed:
                return MoveResult(Event.BREAKS, History.of(Board()), screen)
            first_move = self.profile.reader.move_after(screen.text, Board())
            has_a_mark = bool(self.profile.reader.boards(screen.text))
            if {bool(first_move), has_a_mark} != {bool(self.profile.opening)}:
                raise Diverged  # its coin has fallen the other way
        self.game_over.note_first(screen)
        history = History.of(Board(), [first_move] if first_move else [])
        return MoveResult(Event.GOES_ON, history, screen)

    def _opens_as_learnt(self) -> bool:
        """It need not, if it has dice that we cannot supply."""
        learnt = self.profile.start
        replies = self.terminal.replay(learnt)
        return [each.printed for each in replies] == [each.printed for each in learnt.replies]

    def guess(self, history: History) -> None:
        """A whole game cannot be asked out of turn."""

    def name(self, side: Side) -> str:
        """What to call a side in a sentence."""
        return "the computer" if side == self.profile.computer else self.profile.reader.mark(side)

    def play(
        self, result: MoveResult, square: int, is_last_try: bool = False, entry: Entry = ()
    ) -> MoveResult:
        """Makes a legal move, by typing its usual entry unless another is given."""
        entry, history = entry or self.profile.entry(square), result.history.play(square)
        awaits_reply = bool(self.profile.computer) and not history.board.outcome()
        may_think = awaits_reply and len(history.board.legal_moves()) > FEW_SQUARES_LEFT
        budget = TimeBudget.THINKING if may_think else TimeBudget.QUICK
        screen = self.terminal.type(result.screen, entry, budget, is_last_try=is_last_try)
        reply = self.profile.reader.move_after(screen.text, history.board) if awaits_reply else None
        if reply:
            history, awaits_reply = history.play(reply), False
        left = history.board.legal_moves()
        if len(left) == 1 and self.profile.reader.ends_with(screen.text, history.board.play(*left)):
            history = history.play(*left)  # it has filled in the last square by itself
        event = self._event(screen, result.board, history.board, awaits_reply)
        last_moves = history.board.wins(history.board.to_move) or history.board.legal_moves()
        if (
            event == Event.ENDS_EARLY
            and awaits_reply
            and history.board.play(last_moves[0]).outcome()
        ):
            event, history = Event.ENDS_UNSEEN, history.play(last_moves[0])
        return MoveResult(event, history, screen, square)

    def computer_moves_on(self, screen: Screen, final: Board) -> bool:
        """Whether it answers a move that has ended the game, even by writing over a full board."""
        reader, last = self.profile.reader, Marks.of(final)
        if final.to_move != self.profile.computer:
            return False
        shown = reader.boards(screen.text)
        if last in shown and shown[-1] != last and len(shown[-1].filled) == len(PLAIN.squares):
            return True
        return bool(reader.move_after(screen.text, final))

    def _event(self, screen: Screen, before: Board, board: Board, awaits_reply: bool) -> Event:
        reader = self.profile.reader
        if screen.last.is_not_its_fault:
            return Event.UNCLEAR
        if screen.last.has_failed:
            return Event.BREAKS
        if not reader.template:
            return self._event_without_a_board(screen, board)
        if board.outcome():
            if self.computer_moves_on(screen, board):
                return Event.PLAYS_ON
            if self.game_over.is_over(screen, board):
                return Event.ENDS
            is_refused = screen.is_waiting and reader.ends_with(screen.text, before)
            return Event.REFUSES if is_refused else Event.PLAYS_ON
        is_right = reader.ends_with(screen.text, board) and not awaits_reply
        is_right |= before.to_move == self.profile.unshown and not reader.boards(screen.text)
        is_usual = is_right and self.game_over.is_usual(screen)
        if not is_usual and self.game_over.is_over(screen, board):
            for shown in reader.boards(screen.text):
                is_this_game = len(shown.filled) >= len(board.x | board.o)
                if is_this_game and not (shown.x <= board.x and shown.o <= board.o):
                    return self._what_is_wrong(shown, before, board)  # which may be why it ended
            return Event.ENDS_EARLY
        if is_right:
            self.game_over.note(screen)
            return Event.GOES_ON
        return self._what_is_wrong(reader.last_board(screen.text), before, board)

    def _event_without_a_board(self, screen: Screen, board: Board) -> Event:
        """A game that does not end where we expect may only have refused a move, unseen."""
        if len(board.x | board.o) <= 2:
            self.game_over.note(screen)
        is_over = not self.game_over.asks_as_usual(screen)
        if is_over != bool(board.outcome()):
            return Event.UNCLEAR
        return Event.ENDS if is_over else Event.GOES_ON

    def _what_is_wrong(self, shown: Marks, before: Board, board: Board) -> Event:
        expected = Marks.of(board)
        if not shown.filled:
            return Event.UNCLEAR
        if shown == Marks.of(before):
            return Event.REFUSES
        if self.profile.computer:
            ours, theirs = (shown.x, shown.o) if self.profile.computer == O else (shown.o, shown.x)
            our_side: Side = X if self.profile.computer == O else O
            if ours == board.marks(our_side) - theirs and theirs >= before.marks(
                self.profile.computer
            ):
                return Event.COMPUTER_CHEATS
        # A board that is far from the game is more likely our misreading than their mistake.
        return Event.SHOWS_WRONG_BOARD if len(shown.differences(expected)) <= 3 else Event.UNCLEAR
