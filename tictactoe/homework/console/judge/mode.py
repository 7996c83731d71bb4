"""One mode of a console game as the checks see it, and which check each fault belongs to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import zip_longest

from ....game import PLAIN, SIDES, other
from ....notation.text import printable
from ....tactics import is_dead
from ....variants.drawing import one_line
from ...running.conversation import Conversation
from ...walk import Event, MoveResult
from ..learn.profile import GameProfile
from ..play.game import ConsoleGame
from ..play.played_games import PlayedGames, lines_made
from ..terminal import lines_of
from . import Undecided
from .endings import Ending, Endings, Prompt
from .refusals import Attempt, after_each_refusal
from .turns import BadEntry, Turn, early_turns

NO_BOARD = "we could not find a board in what it prints"
SHOWN_LINES, SHOWN_WIDTH = 14, 26  # of each ending, side by side


class Mode:
    """The games are played when a check first needs them.

    On Python 3.11 and before, `cached_property` would let only one program be graded at a time.
    """

    def __init__(self, conversation: Conversation, profile: GameProfile, is_brief: bool) -> None:
        self.profile, self._is_brief = profile, is_brief
        self.game = ConsoleGame(conversation, profile)
        self._turns: list[Turn] = []
        self._games: PlayedGames | None = None
        self._endings: Endings | None = None

    @property
    def games(self) -> PlayedGames:
        if self.profile.misses == len(PLAIN.squares):  # so we know only where a move is typed
            self.require_a_board()
        self._games = self._games or PlayedGames(self.game, self._is_brief)
        return self._games

    @property
    def endings(self) -> Endings:
        if not self._endings:
            start, reader = self.game.start(), self.profile.reader
            in_play = [start, *self.games.with_event(Event.GOES_ON)]
            self._endings = Endings(
                [ending_of(each) for each in self.games.with_event(Event.ENDS, Event.ENDS_UNSEEN)],
                start.screen.transcript(),
                [Prompt(each.board.to_move, each.screen.text) for each in in_play],
                {side: reader.mark(side) for side in SIDES if reader.template},
                self.profile.computer,
            )
        return self._endings

    @property
    def has_varied(self) -> bool:
        """Whether the same typing has led to different boards. Other text may vary as it likes."""
        boards, variations = self.profile.reader.boards, self.game.conversation.variations
        return any(boards(one) != boards(another) for one, another in variations)

    @property
    def last_screen(self) -> str:
        """The end of the shortest game that was played out."""
        ended = self._games.with_event(Event.ENDS) if self._games else []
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

    # Which check a fault belongs to

    def missed_lines(self) -> list[MoveResult]:
        """On a full board, the game ends anyway, so a missed line shows only in what it says."""
        missed, ended = [], self.games.with_event(Event.ENDS)
        is_draw_broken = bool(self.missed_draws())
        for result in self.games.with_event(Event.PLAYS_ON, Event.BREAKS):
            if result.board.completed_lines and not (is_draw_broken and _is_full(result)):
                missed.append(result)
        named = [
            each for each in ended if self.endings.claims(ending_of(each)) == {each.board.outcome()}
        ]
        seen = {line for result in named for line in lines_made(result.history)}
        if any(_is_full(result) and result.board.completed_lines for result in named):
            for result in ended:
                lines = lines_made(result.history)
                if (
                    lines
                    and seen.isdisjoint(lines)
                    and self.endings.claims(ending_of(result)) == {"draw"}
                ):
                    missed.append(result)
        return missed

    def missed_draws(self) -> list[MoveResult]:
        unended = self.games.with_event(Event.PLAYS_ON, Event.BREAKS)
        return [result for result in unended if result.board.outcome() == "draw"]

    def draws(self) -> list[MoveResult]:
        ended = self.games.with_event(Event.ENDS, Event.ENDS_UNSEEN)
        return [result for result in ended if result.board.outcome() == "draw"]

    def early_endings(self, kind: str) -> list[MoveResult]:
        """Those that it presents as a "win", as a "draw", or as something "unclear"."""
        endings, ended = self.endings, self.games.with_event(Event.ENDS)
        draws = {endings.message(ending_of(result)) for result in self.draws()}
        wins = {
            endings.message(ending_of(result)) for result in ended if result.board.completed_lines
        }

        def kind_of(result: MoveResult) -> str:
            if (
                endings.speaks_of_a_win(ending_of(result))
                or endings.message(ending_of(result)) in wins - draws
            ):
                return "win"
            if (
                endings.claims(ending_of(result)) == {"draw"}
                or endings.message(ending_of(result)) in draws - wins
            ):
                return "draw"
            return "unclear"

        return [
            result for result in self.games.with_event(Event.ENDS_EARLY) if kind_of(result) == kind
        ]

    def endings_to_judge(self) -> list[MoveResult]:
        """Without those that a missed line or a false win has already spoilt."""
        suspects = [*self.missed_lines(), *self.games.with_event(Event.UNCLEAR)]
        missed = {line for result in suspects for line in lines_made(result.history)}
        has_false_wins = bool(self.early_endings("win"))

        def is_spoilt(result: MoveResult) -> bool:
            if result.board.completed_lines:
                return not missed.isdisjoint(lines_made(result.history))
            return has_false_wins and self.endings.speaks_of_a_win(ending_of(result))

        return [result for result in self.games.with_event(Event.ENDS) if not is_spoilt(result)]

    def computers_faults(self) -> list[MoveResult]:
        results = self.games.with_event(Event.BREAKS, Event.COMPUTER_CHEATS)
        return [each for each in results if self.profile.computer and not each.board.outcome()]

    # When a check cannot pass, though it has found no fault

    def require_a_board(self) -> None:
        if not self.profile.reader.template:
            screen = self.game.play(self.game.start(), 1).screen
            raise Undecided(NO_BOARD, screen)

    def require_a_game(self, has_one: bool, lack: str, printed: str = "") -> None:
        """A brief mode need not reach every kind of ending, since another was played in full."""
        if not has_one and not self._is_brief:
            self.require_clear_endings()  # whose lack is the likelier cause
            raise Undecided(f"no game {lack}", printed=printed)

    def require_every_game(self) -> None:
        """Every game that can be played must have been followed to its end."""
        if self.games.gap:
            raise Undecided(self.games.gap)
        for result in self.games.with_event(Event.UNCLEAR, Event.SHOWS_WRONG_BOARD):
            why = "we could not follow this game"
            if result.screen.last.is_not_its_fault:
                why = str(self.game.terminal.fault(result.screen))
            raise Undecided(why, result.screen)

    def require_clear_endings(self) -> None:
        self.require_every_game()
        for result in self.early_endings("unclear"):
            if not is_dead(result.board):
                why = "it ends some games early, and we cannot tell if it calls them won or drawn"
                if result.screen.is_waiting:
                    asked = printable(result.screen.prompt)[:60]
                    why = f'before the game is over it asks "{asked}", which we cannot answer'
                raise Undecided(why, result.screen)

    def require_readable_endings(self) -> None:
        games, endings = self.games, self.endings
        # In a game that ends too soon, what looks like a last move unseen may be no move at all.
        unseen = [] if games.with_event(Event.ENDS_EARLY) else games.with_event(Event.ENDS_UNSEEN)
        for result in [*self.endings_to_judge(), *unseen]:
            if not endings.reads_right(ending_of(result)):
                why = f"we cannot read this ending: {self.outcome(result)}, and {self.said(result)}"
                raise Undecided(why, printed=self._endings_side_by_side())
        announced = games.with_event(Event.ENDS, Event.ENDS_UNSEEN, Event.PLAYS_ON, Event.BREAKS)
        has_a_win = any(endings.speaks_of_a_win(ending_of(each)) for each in announced)
        self.require_a_game(
            has_a_win, "ended in a win that we can read", self._endings_side_by_side()
        )

    # Words

    def what_it_did(self, result: MoveResult) -> str:
        if result.event == Event.BREAKS:
            return str(self.game.terminal.fault(result.screen))
        if result.event == Event.PLAYS_ON:
            has_moved = self.game.computer_moves_on(result.screen, result.board)
            return "the computer made another move" if has_moved else "it asked for another move"
        if result.event == Event.COMPUTER_CHEATS:
            return "the board shows something else"
        return self.said(result)

    def winner(self, result: MoveResult) -> str:
        return self.game.name(other(result.board.to_move))

    def outcome(self, result: MoveResult) -> str:
        if result.board.outcome() == "draw":
            return "the game is a draw"
        return f"{self.winner(result)} has won{' on the last square' if _is_full(result) else ''}"

    def said(self, result: MoveResult) -> str:
        message = " ".join(self.endings.message(ending_of(result)))
        return f'it says "{printable(message)[:120]}"' if message else "it says nothing"

    def rows(self, result: MoveResult) -> str:
        """Such as X.O / .X. / ..., in the program's own marks."""
        marks = {ord(side): self.profile.reader.mark(side) for side in SIDES}
        return one_line(result.board).translate(marks).replace("/", " / ")

    def _endings_side_by_side(self) -> str:
        """The end of one game with each outcome."""
        columns = []
        for outcome, text in sorted(self.endings.examples.values(), key=str):
            heading = "A draw"
            if outcome and outcome != "draw":
                heading = f"{self.game.name(outcome).capitalize()} has won"
            columns.append([heading, "-" * SHOWN_WIDTH, *_in_a_column(text)])
        rows = zip_longest(*columns, fillvalue="")
        table = ["  ".join(f"{each:{SHOWN_WIDTH}}" for each in row).rstrip() for row in rows]
        answers = ", ".join(f'"{answer}"' for answer in self.profile.answers)
        footnote = [f"Its first questions were answered with {answers}."] if answers else []
        return "\n".join([*table, *footnote])


def ending_of(result: MoveResult) -> Ending:
    return Ending(result.board.outcome(), result.screen.text)


def _in_a_column(text: str) -> list[str]:
    """Its last lines, each wrapped over at most four."""
    lines = [
        printable(each.expandtabs())[: 4 * SHOWN_WIDTH] for each in lines_of(text)[-SHOWN_LINES:]
    ]
    return [
        each[at : at + SHOWN_WIDTH] for each in lines for at in range(0, len(each), SHOWN_WIDTH)
    ]


def _is_full(result: MoveResult) -> bool:
    return len(result.history.moves) == len(PLAIN.squares)
