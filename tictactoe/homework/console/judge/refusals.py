"""Judges a bad entry, by comparing the rest of its game with that game without it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ....game import SIDES
from ...running import sources
from ...running.protocol import Kind
from ...walk import Event, MoveResult
from ..terminal import Screen
from . import Failed, Undecided, failure, vocabulary
from .turns import AS_IT_SHOULD, BadEntry, Turn

ENDLESS = "it went into an endless loop, since {reader} meets what it cannot read again and again"
LATER = {
    Event.ENDS_EARLY: "it used up a turn, so the game ended after only {moves} moves",
    Event.PLAYS_ON: "the game did not end after {moves} moves, as it does without that entry",
    Event.REFUSES: "a later move was refused, which is taken without that entry",
    Event.SHOWS_WRONG_BOARD: "a later board was wrong, which is right without that entry",
}


class Attempt:
    """One bad entry, at one turn."""

    def __init__(self, turn: Turn, bad: BadEntry) -> None:
        self._turn, self._bad = turn, bad
        self._game, self._result = turn.game, turn.result

    def expect_no_change(self) -> None:
        """Raises Failed unless the entry changes nothing, however often it is typed."""
        screen = self._result.screen
        # After half a move, a game may keep the good half, so a second try could be a legal move.
        for _ in range(1 if self._bad.is_half_right else self._turn.tries):
            screen = self._turn.type(screen, self._bad.keys)
            self._expect_no_crash(screen)
            self._expect_the_same_board(screen)
            after = self._expect_the_same_player(screen)
            if after:
                self._expect_the_same_game(after)

    def expect_the_marks_to_stay(self) -> None:
        """A quicker test, of the board alone."""
        screen = self._turn.type(self._result.screen, self._bad.keys)
        self._expect_no_crash(screen)
        self._expect_the_same_board(screen)

    def _expect_no_crash(self, screen: Screen) -> None:
        conversation = self._game.conversation
        if screen.last.is_not_its_fault:
            raise Undecided(str(conversation.fault(screen.last)))
        if screen.last.has_failed:
            fault = str(conversation.fault(screen.last))
            reader = sources.reader_in_c(conversation.program.source)
            is_endless = self._bad.is_word and screen.last.kind in (Kind.FLOOD, Kind.SLOW)
            if is_endless and reader in ("scanf", "cin"):
                fault = ENDLESS.format(reader=reader)
            raise self._failure(fault, screen)

    def _expect_the_same_board(self, screen: Screen) -> None:
        reader, board = self._game.profile.reader, self._result.board
        if not reader.template:
            raise self._doubt(screen)
        if not screen.is_waiting:
            raise self._failure("the program ended", screen)
        # A mark that seems to be gone may only have run into the prompt. The next move will tell.
        shown = reader.last_board(screen.text)
        if shown.x - board.x or shown.o - board.o:
            what = "the board changed"
            if self._turn.has_taken_a_square(screen):
                what = f"{reader.mark(board.to_move)} was allowed to take a square"
            elif self._game.profile.computer and len(shown.filled) > len(board.x | board.o):
                what = "the turn was lost, and the computer moved"
            raise self._failure(what, screen)

    def _expect_the_same_player(self, screen: Screen) -> MoveResult | None:
        """A legal move must now be that player's. Returns the result after it, to compare."""
        game, square = self._game, self._turn.rest[0].square
        result, keys = self._result._replace(screen=screen), game.profile.keys[square]
        # It may have kept the row, and be asking only for the column.
        kept = game.play(result, square, entry=keys[1:]) if self._bad.is_half_right else None
        if kept and kept.event in AS_IT_SHOULD:
            return None
        after = game.play(result, square)
        if after.event == Event.BREAKS and not game.profile.computer:
            fault = game.terminal.fault(after.screen)
            raise self._failure(f"at the next move {fault}", after.screen)
        marks = len(game.profile.reader.last_board(after.screen.text).filled)
        if after.event == Event.COMPUTER_CHEATS and marks <= len(result.history.moves) + 2:
            if self._spoils_every_reply(result):
                raise self._failure("the next move muddled the turns", after.screen)
            return None  # it took our move, and the computer's bad reply is another check's
        if after.event in (Event.SHOWS_WRONG_BOARD, Event.COMPUTER_CHEATS):
            raise self._failure("the turn was lost, as the next move shows", after.screen)
        if after.event not in AS_IT_SHOULD:
            raise self._doubt(after.screen)
        return after

    def _spoils_every_reply(self, refused: MoveResult) -> bool:
        """Whether the computer cheats after each move now, and did after none before the entry."""

        def cheats(result: MoveResult) -> list[bool]:
            moves = result.board.legal_moves()
            return [self._game.play(result, each).event == Event.COMPUTER_CHEATS for each in moves]

        return all(cheats(refused)) and not any(cheats(self._result))

    def _expect_the_same_game(self, result: MoveResult) -> None:
        """Plays on as in `rest`, unless its computer has answered otherwise, as it is free to."""
        for before, usual in zip(self._turn.rest, self._turn.rest[1:]):
            if result.history != before.history or result.event != Event.GOES_ON:
                return
            result = self._game.play(result, usual.square, is_last_try=True)
            moves = result.history.moves
            if result.event == usual.event or moves != usual.history.moves[: len(moves)]:
                continue
            if result.event == Event.BREAKS:
                fault = self._game.terminal.fault(result.screen)
                raise self._later_failure(f"later in the game {fault}", result)
            if result.event not in LATER:
                raise self._doubt(result.screen)
            raise self._later_failure(LATER[result.event].format(moves=len(moves)), result)
        said, usually = self._result_said(result), self._result_said(self._turn.rest[-1])
        if result.history == self._turn.rest[-1].history and said and usually and said != usually:
            what = "the game ended with another result than it does without that entry"
            raise self._later_failure(what, result)

    def _result_said(self, result: MoveResult) -> set[str]:
        names = {self._game.profile.reader.mark(side).lower(): side for side in SIDES}
        return {*vocabulary.results_in(result.screen.text, names)}

    def _quoted(self, screen: Screen) -> str:
        """Without a column that it never asked for, because the row had already stopped it."""
        lines_read = len(screen.typed) - len(self._result.screen.typed)
        lines = self._game.profile.notation.entry(self._bad.keys)[:lines_read]
        return " then ".join(f'"{line}"' for line in lines)

    def _doubt(self, screen: Screen) -> Undecided:
        why = f"we could not see what it did with {self._quoted(screen)}"
        return Undecided(why, screen)

    def _failure(self, what_happened: str, screen: Screen) -> Failed:
        player = self._game.name(self._result.board.to_move)
        should = f"{self._quoted(screen)} {self._bad.what}, so {player} should be asked again"
        return failure(self._game, should, what_happened, self._result._replace(screen=screen))

    def _later_failure(self, what_happened: str, result: MoveResult) -> Failed:
        should = f"{self._quoted(result.screen)} {self._bad.what}, so it should change nothing"
        return failure(self._game, should, what_happened, result)


def after_each_refusal(turn: Turn) -> Iterator[Turn]:
    """This same turn, after one bad entry of each kind that it does refuse."""
    for entries in turn.filled_squares(), turn.numbers_off_the_board(), turn.words():
        for bad in islice(entries, 1):
            with suppress(Failed, Undecided):  # which is for that entry's own check to say
                Attempt(turn, bad).expect_no_change()
                screen = turn.type(turn.result.screen, bad.keys)
                yield turn._replace(result=turn.result._replace(screen=screen), tries=1)
