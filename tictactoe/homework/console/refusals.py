"""Types what is not a legal move, and compares the rest of the game with that game without it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ...game import CENTRE, SIDES
from ...search import LOSS, best_of, minimax
from .. import Failed, Undecided
from ..running import sources
from ..running.conversation import Aside
from ..walk import Event, MoveResult
from . import vocabulary
from .game import SQUARE_NAMES, ConsoleGame
from .questions import wording
from .typist import Screen

FIRST_MOVES = (2, 4, 8, 6, 1, 3, 7, 9)  # which leave free the squares that a bad number wraps to
NEXT_MOVES = (5, 1, 9, 3, 7, 6, 8, 2, 4)
# In these games between two people, each square is taken once by each side.
EVERY_SQUARE = (1, 2, 3, 5, 4, 6, 8, 7), (2, 1, 5, 8, 6, 4, 7, 3), (9,), (1, 9)
QUITTING = (
    r"quit|exit|stop|end\b|finish|leave|resign|give up|surrender|forfeit|undo|restart|reset|menu"
    r"|help|save|sair|salir"
)
ENDLESS = "it went into an endless loop, since {reader} meets what it cannot read again and again"
AS_IT_SHOULD = (Event.GOES_ON, Event.ENDS, Event.ENDS_UNSEEN)
LATER = {
    Event.ENDS_EARLY: "it used up a turn, so the game ended after only {moves} moves",
    Event.PLAYS_ON: "the game did not end after {moves} moves, as it does without that entry",
    Event.REFUSES: "a later move was refused, which is taken without that entry",
    Event.SHOWS_WRONG_BOARD: "a later board was wrong, which is right without that entry",
}


class BadEntry(NamedTuple):
    keys: tuple[str, ...]  # in place of a square's own
    what: str  # why it must be refused, such as "is not on the board"
    is_half_right: bool = False  # its row or its column is that of the move that we make next
    is_word: bool = False


class Turn(NamedTuple):
    """A person is to move."""

    game: ConsoleGame
    moment: MoveResult
    rest: list[MoveResult]  # of one game from here, with no bad entry, for as long as it is right
    tries: int = 2  # of each entry. A game may fairly give up after three in a row

    # What to type

    def filled_squares(self) -> Iterator[BadEntry]:
        board, script = self.moment.board, self.game.script
        for square in self.moment.history.moves[::-1]:
            mark = script.reading.mark("X" if square in board.x else "O")
            yield BadEntry(script.keys[square], f"is the {SQUARE_NAMES[square]}, which is {mark}'s")

    def numbers_off_the_board(self) -> Iterator[BadEntry]:
        notation, good = self.game.script.notation, self.game.script.keys[self.rest[0].square]
        ends = [notation.off_the_ends(part) for part in range(len(good))]
        what = "is not on the board"
        for keys in zip(*ends):
            if not self._is_a_command(keys):
                yield BadEntry(keys, what)
        if len(good) == 2:
            halves = [(key, good[1]) for key in ends[0]] + [(good[0], key) for key in ends[1]]
            for keys in halves:
                if not self._is_a_command(keys):
                    yield BadEntry(keys, what, is_half_right=True)

    def words(self) -> Iterator[BadEntry]:
        notation, good = self.game.script.notation, self.game.script.keys[self.rest[0].square]
        what = "is not a square"
        if notation.joint == "\n":
            yield BadEntry((notation.word, notation.word), what, is_word=True)
            yield BadEntry((good[0], notation.word), what, is_half_right=True, is_word=True)
        else:
            yield BadEntry((notation.word,), what, is_word=True)
        # Some games check only an entry's length, so try letters of the right length too.
        letters = tuple(notation.word[: len(good)])
        if not self._is_a_command(letters):
            yield BadEntry(letters, what, is_word=True)
            is_one_line = len(letters) > 1 and notation.joint != "\n"
            # A game that says nothing to one letter is still waiting for the rest of the move.
            answer = self._type(self.moment.screen, letters[:1]) if is_one_line else None
            if answer and (answer.lines or not answer.is_waiting):
                yield BadEntry(letters[:1], what, is_word=True)
        # A game that looks for the entry among its squares may find a mark there.
        mark = self.game.script.reading.mark("X")
        if self.moment.history.moves and len(good) == 1 and notation.is_numeric and mark == "X":
            for letter in () if self._is_a_command(("x",)) else "Xx":
                yield BadEntry((letter,), what, is_word=True)

    def after_each_refusal(self) -> Iterator[Turn]:
        """This same turn, after one bad entry of each kind that it does refuse."""
        for entries in self.filled_squares(), self.numbers_off_the_board(), self.words():
            for bad in islice(entries, 1):
                with suppress(Failed, Undecided):  # which is for that entry's own check to say
                    self.expect_refusal(bad)
                    screen = self._type(self.moment.screen, bad.keys)
                    yield self._replace(moment=self.moment._replace(screen=screen), tries=1)

    def _is_a_command(self, keys: tuple[str, ...]) -> bool:
        """Whether the game offers it, as in "0 to quit", and does not take it for a move."""
        said = "\n".join(reply.printed for reply in self.moment.screen.replies).lower()
        for key in set(keys) - set(self.game.script.keys[self.rest[0].square]):
            alone = rf"(?<![\w-]){re.escape(key)}(?![\w-])"
            if re.search(rf"{alone}.{{0,25}}({QUITTING})|({QUITTING}).{{0,25}}{alone}", said):
                return not self._has_taken_a_square(self._type(self.moment.screen, keys))
        return False

    def _has_taken_a_square(self, screen: Screen) -> bool:
        shown, board = self.game.script.reading.last_board(screen.text), self.moment.board
        return bool((shown.x if board.to_move == "X" else shown.o) - board.marks(board.to_move))

    def _type(self, screen: Screen, keys: tuple[str, ...]) -> Screen:
        """Without the column, if the game objects to the row in place of asking for that."""
        lines = [Aside(line) for line in self.game.script.notation.entry(keys)]
        rows = {each[0] for each in self.game.script.notation.keys}
        if len(lines) == 2 and keys[0] not in rows:
            usual = self.game.type(screen, self.game.script.entry(CENTRE)[:1])
            after_the_row = self.game.type(screen, lines[:1])
            if wording(after_the_row.prompt) != wording(usual.prompt):
                return after_the_row
        return self.game.type(screen, lines)

    # What must come of it

    def expect_refusal(self, bad: BadEntry) -> None:
        """Raises Failed unless the entry changes nothing, however often it is typed."""
        screen = self.moment.screen
        # After half a move, a game may keep the good half, so a second try could be a legal move.
        for _ in range(1 if bad.is_half_right else self.tries):
            screen = self._type(screen, bad.keys)
            self._expect_no_crash(bad, screen)
            self._expect_the_same_board(bad, screen)
            after = self._expect_the_same_player(bad, screen)
            if after:
                self._expect_the_same_game(bad, after)

    def expect_every_mark_to_stay(self) -> None:
        for bad in self.filled_squares():
            screen = self._type(self.moment.screen, bad.keys)
            self._expect_no_crash(bad, screen)
            self._expect_the_same_board(bad, screen)

    def _expect_no_crash(self, bad: BadEntry, screen: Screen) -> None:
        conversation = self.game.conversation
        if screen.last.is_not_its_fault:
            raise Undecided(str(conversation.fault(screen.last)))
        if screen.last.has_failed:
            fault = str(conversation.fault(screen.last))
            reader = sources.reader_in_c(conversation.program.source)
            if bad.is_word and reader in ("scanf", "cin") and screen.last.kind in ("flood", "slow"):
                fault = ENDLESS.format(reader=reader)
            raise self._failure(bad, fault, screen)

    def _expect_the_same_board(self, bad: BadEntry, screen: Screen) -> None:
        reading, board = self.game.script.reading, self.moment.board
        if not reading.template:
            raise self._doubt(bad, screen)
        if not screen.is_waiting:
            raise self._failure(bad, "the program ended", screen)
        # A mark that seems to be gone may only have run into the prompt. The next move will tell.
        shown = reading.last_board(screen.text)
        if shown.x - board.x or shown.o - board.o:
            what = "the board changed"
            if self._has_taken_a_square(screen):
                what = f"{reading.mark(board.to_move)} was allowed to take a square"
            elif self.game.script.computer and len(shown.filled) > len(board.x | board.o):
                what = "the turn was lost, and the computer moved"
            raise self._failure(bad, what, screen)

    def _expect_the_same_player(self, bad: BadEntry, screen: Screen) -> MoveResult | None:
        """A legal move must now be that player's. Returns the moment after it, to compare."""
        game, square = self.game, self.rest[0].square
        moment, keys = self.moment._replace(screen=screen), game.script.keys[square]
        # It may have kept the row, and be asking only for the column.
        if bad.is_half_right and game.play(moment, square, entry=keys[1:]).event in AS_IT_SHOULD:
            return None
        after = game.play(moment, square)
        if after.event == Event.BREAKS and not game.script.computer:
            fault = game.conversation.fault(after.screen.last)
            raise self._failure(bad, f"at the next move {fault}", after.screen)
        marks = len(game.script.reading.last_board(after.screen.text).filled)
        if after.event == Event.COMPUTER_CHEATS and marks <= len(moment.history.moves) + 2:
            if self._spoils_every_reply(moment):
                raise self._failure(bad, "the next move muddled the turns", after.screen)
            return None  # it took our move, and the computer's bad reply is another check's
        if after.event in (Event.SHOWS_WRONG_BOARD, Event.COMPUTER_CHEATS):
            raise self._failure(bad, "the turn was lost, as the next move shows", after.screen)
        if after.event not in AS_IT_SHOULD:  # it may have paused, to let its complaint be read
            after = game.play(moment, square, entry=(Aside(""), *game.script.entry(square)))
        if after.event not in AS_IT_SHOULD:
            raise self._doubt(bad, after.screen)
        return after

    def _spoils_every_reply(self, refused: MoveResult) -> bool:
        """Whether the computer cheats after each move now, and did after none before the entry."""

        def cheats(moment: MoveResult) -> list[bool]:
            moves = moment.board.legal_moves()
            return [self.game.play(moment, each).event == Event.COMPUTER_CHEATS for each in moves]

        return all(cheats(refused)) and not any(cheats(self.moment))

    def _expect_the_same_game(self, bad: BadEntry, moment: MoveResult) -> None:
        """Plays on as in `rest`, unless its computer has answered otherwise, as it is free to."""
        for before, usual in zip(self.rest, self.rest[1:]):
            if moment.history != before.history or moment.event != Event.GOES_ON:
                return
            moment = self.game.play(moment, usual.square, is_last_try=True)
            moves = moment.history.moves
            if moment.event == usual.event or moves != usual.history.moves[: len(moves)]:
                continue
            if moment.event == Event.BREAKS:
                fault = self.game.conversation.fault(moment.screen.last)
                raise self._later_failure(bad, f"later in the game {fault}", moment)
            if moment.event not in LATER:
                raise self._doubt(bad, moment.screen)
            raise self._later_failure(bad, LATER[moment.event].format(moves=len(moves)), moment)
        said, usually = self._result_said(moment), self._result_said(self.rest[-1])
        if moment.history == self.rest[-1].history and said and usually and said != usually:
            what = "the game ended with another result than it does without that entry"
            raise self._later_failure(bad, what, moment)

    def _result_said(self, moment: MoveResult) -> set[str]:
        names = {self.game.script.reading.mark(side).lower(): side for side in SIDES}
        return {*vocabulary.results_in(moment.screen.text, names)}

    # What to say of it

    def _quoted(self, bad: BadEntry, screen: Screen) -> str:
        """Without a column that it never asked for, because the row had already stopped it."""
        lines_read = len(screen.typed) - len(self.moment.screen.typed)
        lines = self.game.script.notation.entry(bad.keys)[:lines_read]
        return " then ".join(f'"{line}"' for line in lines)

    def _doubt(self, bad: BadEntry, screen: Screen) -> Undecided:
        why = f"we could not see what it did with {self._quoted(bad, screen)}"
        return Undecided(why, screen.typed, screen.last_lines())

    def _failure(self, bad: BadEntry, what_happened: str, screen: Screen) -> Failed:
        player = self.game.name(self.moment.board.to_move)
        should = f"{self._quoted(bad, screen)} {bad.what}, so {player} should be asked again"
        return self.game.failure(should, what_happened, self.moment._replace(screen=screen))

    def _later_failure(self, bad: BadEntry, what_happened: str, moment: MoveResult) -> Failed:
        should = f"{self._quoted(bad, moment.screen)} {bad.what}, so it should change nothing"
        return self.game.failure(should, what_happened, moment)


def turns_to_try(game: ConsoleGame) -> list[Turn]:
    """The first few turns of one game, and then the last again, after each kind of bad entry."""
    turns, moment = [], game.start()
    for _ in range(2 if game.script.computer else 4):
        accepted = _first_accepted(game, moment, NEXT_MOVES)
        if not accepted:
            break
        turns.append(Turn(game, moment, _played_out(game, accepted)))
        moment = _first_accepted(game, moment, FIRST_MOVES) or accepted
    if not turns:
        raise Undecided("the game did not get past its first move")
    return [*turns, *turns[-1].after_each_refusal()]


def late_turns(game: ConsoleGame) -> Iterator[Turn]:
    """A game may have a branch for each square, and have left the guard out of one."""
    for order in EVERY_SQUARE:
        moments = [game.start()]
        while accepted := _first_accepted(game, moments[-1], order):
            moments.append(accepted)
        yield from (Turn(game, moment, []) for moment in moments[1:][-2:])


def _first_accepted(
    game: ConsoleGame, moment: MoveResult, squares: tuple[int, ...]
) -> MoveResult | None:
    legal = [square for square in squares if square in moment.board.legal_moves()]
    for square in legal:
        after = game.play(moment, square)
        if after.event == Event.GOES_ON:
            return after
    return None


def _played_out(game: ConsoleGame, first: MoveResult) -> list[MoveResult]:
    """With best moves. A win over a computer is put off, since some faults show only late."""
    moments = [first]
    while moments[-1].event == Event.GOES_ON:
        board = moments[-1].board
        values = minimax.move_values(board)
        slow = [each for each in values if values[each].result != LOSS]
        slow = [each for each in slow if game.script.computer and not board.play(each).outcome()]
        square = (slow or best_of(values))[0]
        moments.append(game.play(moments[-1], square, is_last_try=True))
    return [moment for moment in moments if moment.event in AS_IT_SHOULD]
