"""One mode of a console game, in which to play moves and see what comes of them."""

from __future__ import annotations

from collections.abc import Sequence

from ...game import PLAIN, Board, History, O, Side, X
from .. import Diverged, Failed
from ..running.conversation import Conversation
from ..running.protocol import Limits
from ..walk import Event, MoveResult
from .entries import Entry
from .habits import Habits
from .reading import Marks
from .script import Script
from .typist import Screen, opening, type_in

QUICK_SECONDS, AFTER_A_HANG = 5.0, 0.5  # for a reply that needs no deep thought
MOST_PRINTED = 2_000_000  # bytes, in such a reply
FEW_SQUARES_LEFT = 3  # with which no computer needs to think long
SQUARE_NAMES = dict(
    enumerate(
        ["top left", "top middle", "top right", "middle left", "centre", "middle right"]
        + ["bottom left", "bottom middle", "bottom right"],
        start=1,
    )
)


def needs_thought(board: Board) -> bool:
    return len(board.legal_moves()) > FEW_SQUARES_LEFT


class ConsoleGame:
    def __init__(self, conversation: Conversation, script: Script, other_dice: int = 0) -> None:
        """Each number of `other_dice` gives another set. The script was learnt with set 0."""
        self.conversation, self.script, self._other_dice = conversation, script, other_dice
        self._start: MoveResult | None = None
        self.habits = Habits(script, self.type)
        self._has_hung = False

    def start(self) -> MoveResult:
        self._start = self._start or self._open()
        return self._start

    def _open(self) -> MoveResult:
        screen, first_move = self.script.start, self.script.opening
        self.conversation.use_seed(self.script.seed + self._other_dice)
        if self._other_dice or not self._opens_as_learnt():
            screen = opening(self.conversation, self.script.answers)
            if screen.last.has_failed:
                return MoveResult(Event.BREAKS, History.of(Board()), screen)
            first_move = self.script.reading.move_after(screen.text, Board())
            has_a_mark = bool(self.script.reading.boards(screen.text))
            if {bool(first_move), has_a_mark} != {bool(self.script.opening)}:
                raise Diverged  # its coin has fallen the other way
        self.habits.note_first(screen)
        history = History.of(Board(), [first_move] if first_move else [])
        return MoveResult(Event.GOES_ON, history, screen)

    def _opens_as_learnt(self) -> bool:
        """It need not, if it has dice that we cannot supply."""
        learnt = self.script.start
        replies = self.conversation.replies_to(learnt.typed)
        return [each.printed for each in replies] == [each.printed for each in learnt.replies]

    def guess(self, history: History) -> None:
        """A whole game cannot be asked out of turn."""

    def name(self, side: Side) -> str:
        """What to call a side in a sentence."""
        return "the computer" if side == self.script.computer else self.script.reading.mark(side)

    def failure(self, should: str, instead: str, moment: MoveResult) -> Failed:
        """With what to type to see it, and the squares that its computer took on the way."""
        moves = moment.history.moves[self.script.computer == O :: 2] if self.script.computer else ()
        screen, replies = moment.screen, [SQUARE_NAMES[square] for square in moves]
        return Failed(f"{should}. Instead, {instead}.", screen.typed, screen.last_lines(), replies)

    def type(
        self,
        screen: Screen,
        lines: Sequence[str],
        may_think: bool = False,
        is_last_try: bool = False,
    ) -> Screen:
        """Only a reply that may need thought gets the whole time limit, until one has hung."""
        program = self.conversation.program
        seconds = AFTER_A_HANG if self._has_hung or program.hangs else QUICK_SECONDS
        quick = Limits(max(seconds, 10 * program.slowest), MOST_PRINTED)
        limits = None if may_think and not program.hangs else quick
        self.conversation.use_seed(self.script.seed + self._other_dice)
        after = type_in(self.conversation, screen.typed, lines, limits, is_last_try)
        self._has_hung |= after.last.kind == "slow"
        return after

    def play(
        self, moment: MoveResult, square: int, is_last_try: bool = False, entry: Entry = ()
    ) -> MoveResult:
        """Makes a legal move, by typing its usual entry unless another is given."""
        entry, history = entry or self.script.entry(square), moment.history.play(square)
        awaits_reply = bool(self.script.computer) and not history.board.outcome()
        may_think = awaits_reply and needs_thought(history.board)
        screen = self.type(moment.screen, entry, may_think, is_last_try)
        reply = self.script.reading.move_after(screen.text, history.board) if awaits_reply else None
        if reply:
            history, awaits_reply = history.play(reply), False
        left = history.board.legal_moves()
        if len(left) == 1 and self.script.reading.ends_with(screen.text, history.board.play(*left)):
            history = history.play(*left)  # it has filled in the last square by itself
        event = self._event(screen, moment.board, history.board, awaits_reply)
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
        reading, last = self.script.reading, Marks.of(final)
        if final.to_move != self.script.computer:
            return False
        shown = reading.boards(screen.text)
        if last in shown and shown[-1] != last and len(shown[-1].filled) == len(PLAIN.squares):
            return True
        return bool(reading.move_after(screen.text, final))

    def _event(self, screen: Screen, before: Board, board: Board, awaits_reply: bool) -> Event:
        reading = self.script.reading
        if screen.last.is_not_its_fault:
            return Event.UNCLEAR
        if screen.last.has_failed:
            return Event.BREAKS
        if not reading.template:
            return self._event_without_a_board(screen, board)
        if board.outcome():
            if self.computer_moves_on(screen, board):
                return Event.PLAYS_ON
            if self.habits.is_over(screen, board):
                return Event.ENDS
            is_refused = screen.is_waiting and reading.ends_with(screen.text, before)
            return Event.REFUSES if is_refused else Event.PLAYS_ON
        is_right = reading.ends_with(screen.text, board) and not awaits_reply
        is_right |= before.to_move == self.script.unshown and not reading.boards(screen.text)
        is_usual = is_right and self.habits.is_usual(screen)
        if not is_usual and self.habits.is_over(screen, board):
            for shown in reading.boards(screen.text):
                is_this_game = len(shown.filled) >= len(board.x | board.o)
                if is_this_game and not (shown.x <= board.x and shown.o <= board.o):
                    return self._what_is_wrong(shown, before, board)  # which may be why it ended
            return Event.ENDS_EARLY
        if is_right:
            self.habits.note(screen)
            return Event.GOES_ON
        return self._what_is_wrong(reading.last_board(screen.text), before, board)

    def _event_without_a_board(self, screen: Screen, board: Board) -> Event:
        """A game that does not end where we expect may only have refused a move, unseen."""
        if len(board.x | board.o) <= 2:
            self.habits.note(screen)
        is_over = not self.habits.asks_as_usual(screen)
        if is_over != bool(board.outcome()):
            return Event.UNCLEAR
        return Event.ENDS if is_over else Event.GOES_ON

    def _what_is_wrong(self, shown: Marks, before: Board, board: Board) -> Event:
        expected = Marks.of(board)
        if not shown.filled:
            return Event.UNCLEAR
        if shown == Marks.of(before):
            return Event.REFUSES
        if self.script.computer:
            ours, theirs = (shown.x, shown.o) if self.script.computer == O else (shown.o, shown.x)
            our_side: Side = X if self.script.computer == O else O
            if ours == board.marks(our_side) - theirs and theirs >= before.marks(
                self.script.computer
            ):
                return Event.COMPUTER_CHEATS
        # A board that is far from the game is more likely our misreading than their mistake.
        return Event.SHOWS_WRONG_BOARD if len(shown.differences(expected)) <= 3 else Event.UNCLEAR
