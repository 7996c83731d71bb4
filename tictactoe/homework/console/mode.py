"""One mode of a console game as the checks see it, and which check each fault belongs to."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...game import PLAIN, SIDES, other
from ...notation.text import printable
from ...tactics import is_dead
from ...variants.drawing import one_line
from .. import Undecided
from ..running.conversation import Conversation
from ..walk import Event, MoveResult
from .endings import Endings
from .game import ConsoleGame
from .refusals import Attempt, after_each_refusal
from .script import Script
from .survey import Survey, lines_made
from .turns import BadEntry, Turn, early_turns

NO_BOARD = "we could not find a board in what it prints"


class Mode:
    """The games are played when a check first needs them.

    On Python 3.11 and before, `cached_property` would let only one program be graded at a time.
    """

    def __init__(self, conversation: Conversation, script: Script, is_brief: bool) -> None:
        self.script, self._is_brief = script, is_brief
        self.game = ConsoleGame(conversation, script)
        self._turns: list[Turn] = []
        self._survey: Survey | None = None
        self._endings: Endings | None = None

    @property
    def survey(self) -> Survey:
        if self.script.misses == len(PLAIN.squares):  # so we know only where a move is typed
            self.require_a_board()
        self._survey = self._survey or Survey(self.game, self._is_brief)
        return self._survey

    @property
    def endings(self) -> Endings:
        self._endings = self._endings or Endings(self.survey)
        return self._endings

    @property
    def has_varied(self) -> bool:
        """Whether the same typing has led to different boards. Other text may vary as it likes."""
        boards, variations = self.script.reading.boards, self.game.conversation.variations
        return any(boards(one) != boards(another) for one, another in variations)

    @property
    def last_screen(self) -> str:
        """The end of the shortest game that was played out."""
        ended = self._survey.of(Event.ENDS) if self._survey else []
        return ended[0].screen.last_lines() if ended else ""

    def expect_refusals(self, entries_at: Callable[[Turn], Iterator[BadEntry]]) -> list[Turn]:
        """Returns the turns at which an entry was tried. A later failure outranks a doubt."""
        if not self._turns:
            turns = early_turns(self.game)
            self._turns = [*turns, *after_each_refusal(turns[-1])]
        tried, doubts = [], []
        for turn in self._turns:
            for entry in entries_at(turn):
                try:
                    Attempt(turn, entry).expect_no_change()
                except Undecided as doubt:
                    doubts.append(doubt)
                tried.append(turn)
        if doubts:
            raise doubts[0]
        return tried

    # Which check a moment belongs to

    def missed_lines(self) -> list[MoveResult]:
        """On a full board, the game ends anyway, so a missed line shows only in what it says."""
        missed, ended = [], self.survey.of(Event.ENDS)
        is_draw_broken = bool(self.missed_draws())
        for moment in self.survey.of(Event.PLAYS_ON, Event.BREAKS):
            if moment.board.completed_lines and not (is_draw_broken and _is_full(moment)):
                missed.append(moment)
        named = [each for each in ended if self.endings.claims(each) == {each.board.outcome()}]
        seen = {line for moment in named for line in lines_made(moment.history)}
        if any(_is_full(moment) and moment.board.completed_lines for moment in named):
            for moment in ended:
                lines = lines_made(moment.history)
                if lines and seen.isdisjoint(lines) and self.endings.claims(moment) == {"draw"}:
                    missed.append(moment)
        return missed

    def missed_draws(self) -> list[MoveResult]:
        unended = self.survey.of(Event.PLAYS_ON, Event.BREAKS)
        return [moment for moment in unended if moment.board.outcome() == "draw"]

    def draws(self) -> list[MoveResult]:
        ended = self.survey.of(Event.ENDS, Event.ENDS_UNSEEN)
        return [moment for moment in ended if moment.board.outcome() == "draw"]

    def early_endings(self, kind: str) -> list[MoveResult]:
        """Those that it presents as a "win", as a "draw", or as something "unclear"."""
        endings, ended = self.endings, self.survey.of(Event.ENDS)
        draws = {endings.message(moment) for moment in self.draws()}
        wins = {endings.message(moment) for moment in ended if moment.board.completed_lines}

        def kind_of(moment: MoveResult) -> str:
            if endings.speaks_of_a_win(moment) or endings.message(moment) in wins - draws:
                return "win"
            if endings.claims(moment) == {"draw"} or endings.message(moment) in draws - wins:
                return "draw"
            return "unclear"

        return [moment for moment in self.survey.of(Event.ENDS_EARLY) if kind_of(moment) == kind]

    def endings_to_judge(self) -> list[MoveResult]:
        """Without those that a missed line or a false win has already spoilt."""
        suspects = [*self.missed_lines(), *self.survey.of(Event.UNCLEAR)]
        missed = {line for moment in suspects for line in lines_made(moment.history)}
        has_false_wins = bool(self.early_endings("win"))

        def is_spoilt(moment: MoveResult) -> bool:
            if moment.board.completed_lines:
                return not missed.isdisjoint(lines_made(moment.history))
            return has_false_wins and self.endings.speaks_of_a_win(moment)

        return [moment for moment in self.survey.of(Event.ENDS) if not is_spoilt(moment)]

    def computers_faults(self) -> list[MoveResult]:
        moments = self.survey.of(Event.BREAKS, Event.COMPUTER_CHEATS)
        return [each for each in moments if self.script.computer and not each.board.outcome()]

    # When a check cannot pass, though it has found no fault

    def require_a_board(self) -> None:
        if not self.script.reading.template:
            screen = self.game.play(self.game.start(), 1).screen
            raise Undecided(NO_BOARD, screen.typed, screen.last_lines())

    def require_a_game(self, has_one: bool, lack: str, printed: str = "") -> None:
        """A brief survey need not reach every kind of ending, since a full one has been made."""
        if not has_one and not self._is_brief:
            raise Undecided(f"no game {lack}", printed=printed)

    def require_clear_endings(self) -> None:
        self.survey.require_complete()
        for moment in self.early_endings("unclear"):
            if not is_dead(moment.board):
                why = "it ends some games early, and we cannot tell if it calls them won or drawn"
                raise Undecided(why, moment.screen.typed, moment.screen.last_lines())

    def require_readable_endings(self) -> None:
        survey, endings = self.survey, self.endings
        # In a game that ends too soon, what looks like a last move unseen may be no move at all.
        unseen = [] if survey.of(Event.ENDS_EARLY) else survey.of(Event.ENDS_UNSEEN)
        for moment in [*self.endings_to_judge(), *unseen]:
            if not endings.reads_right(moment):
                why = f"we cannot read this ending: {self.result(moment)}, and {self.said(moment)}"
                raise Undecided(why, printed=endings.side_by_side())
        announced = survey.of(Event.ENDS, Event.ENDS_UNSEEN, Event.PLAYS_ON, Event.BREAKS)
        has_a_win = any(map(endings.speaks_of_a_win, announced))
        self.require_a_game(has_a_win, "ended in a win that we can read", endings.side_by_side())

    # Words

    def what_it_did(self, moment: MoveResult) -> str:
        if moment.event == Event.BREAKS:
            return str(self.game.conversation.fault(moment.screen.last))
        if moment.event == Event.PLAYS_ON:
            has_moved = self.game.computer_moves_on(moment.screen, moment.board)
            return "the computer made another move" if has_moved else "it asked for another move"
        if moment.event == Event.COMPUTER_CHEATS:
            return "the board shows something else"
        return self.said(moment)

    def winner(self, moment: MoveResult) -> str:
        return self.game.name(other(moment.board.to_move))

    def result(self, moment: MoveResult) -> str:
        if moment.board.outcome() == "draw":
            return "the game is a draw"
        return f"{self.winner(moment)} has won{' on the last square' if _is_full(moment) else ''}"

    def said(self, moment: MoveResult) -> str:
        message = " ".join(self.endings.message(moment))
        return f'it says "{printable(message)[:120]}"' if message else "it says nothing"

    def rows(self, moment: MoveResult) -> str:
        """Such as X.O / .X. / ..., in the program's own marks."""
        marks = {ord(side): self.script.reading.mark(side) for side in SIDES}
        return one_line(moment.board).translate(marks).replace("/", " / ")


def _is_full(moment: MoveResult) -> bool:
    return len(moment.history.moves) == len(PLAIN.squares)
