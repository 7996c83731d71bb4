"""The turns at which bad entries are tried, and what is typed at each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ....game import CENTRE
from ....search import LOSS, best_of, minimax
from ...running.protocol import Kind
from ...walk import Event, MoveResult
from ..learn.questions import wording
from ..play.game import SQUARE_NAMES, ConsoleGame
from ..terminal import Screen
from . import Undecided

FIRST_MOVES = (2, 4, 8, 6, 1, 3, 7, 9)  # which leave free the squares that a bad number wraps to
NEXT_MOVES = (5, 1, 9, 3, 7, 6, 8, 2, 4)
# In these games between two people, each square is taken once by each side.
EVERY_SQUARE = (1, 2, 3, 5, 4, 6, 8, 7), (2, 1, 5, 8, 6, 4, 7, 3), (9,), (1, 9)
MENTION = r"(?m)^.*(?<![\w-]){}(?![\w-]).*"  # a line in which this key stands alone
QUITTING = (
    r"quit|exit|stop|end\b|finish|leave|resign|give up|surrender|forfeit|undo|restart|reset|menu"
    r"|help|save|sair|salir"
)
AS_IT_SHOULD = (Event.GOES_ON, Event.ENDS, Event.ENDS_UNSEEN)


class BadEntry(NamedTuple):
    keys: tuple[str, ...]  # in place of a square's own
    what: str  # why it must be refused, such as "is not on the board"
    is_half_right: bool = False  # its row or its column is that of the move that we make next
    is_word: bool = False


class Turn(NamedTuple):
    """A person is to move."""

    game: ConsoleGame
    result: MoveResult
    rest: list[MoveResult]  # of one game from here, with no bad entry, for as long as it is right
    tries: int = 2  # of each entry. A game may fairly give up after three in a row

    def filled_squares(self) -> Iterator[BadEntry]:
        board, profile = self.result.board, self.game.profile
        for square in self.result.history.moves:
            mark = profile.reader.mark("X" if square in board.x else "O")
            yield BadEntry(
                profile.keys[square], f"is the {SQUARE_NAMES[square]}, which is {mark}'s"
            )

    def numbers_off_the_board(self) -> Iterator[BadEntry]:
        notation, good = self.game.profile.notation, self.game.profile.keys[self.rest[0].square]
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
        notation, good = self.game.profile.notation, self.game.profile.keys[self.rest[0].square]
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
            answer = self.type(self.result.screen, letters[:1]) if is_one_line else None
            if answer and (answer.lines or not answer.is_waiting):
                yield BadEntry(letters[:1], what, is_word=True)
        # A game that looks for the entry among its squares may find a mark there.
        mark = self.game.profile.reader.mark("X")
        if self.result.history.moves and len(good) == 1 and notation.is_numeric and mark == "X":
            for letter in () if self._is_a_command(("x",)) else "Xx":
                yield BadEntry((letter,), what, is_word=True)

    def _is_a_command(self, keys: tuple[str, ...]) -> bool:
        """Whether the game offers it, as in "0 to quit", and does not take it for a move."""
        said = "\n".join(reply.printed for reply in self.result.screen.replies).lower()
        for key in set(keys) - set(self.game.profile.keys[self.rest[0].square]):
            offers = [each for each in re.findall(MENTION.format(key), said) if wording(each)]
            if offers:
                after = self.type(self.result.screen, keys)
                is_named = any(re.search(QUITTING, each) for each in offers)
                has_quit = after.last.kind == Kind.ENDED
                return (is_named or has_quit) and not self.has_taken_a_square(after)
        return False

    def has_taken_a_square(self, screen: Screen) -> bool:
        shown, board = self.game.profile.reader.last_board(screen.text), self.result.board
        return bool((shown.x if board.to_move == "X" else shown.o) - board.marks(board.to_move))

    def type(self, screen: Screen, keys: tuple[str, ...]) -> Screen:
        """Without the column, if the game objects to the row in place of asking for that."""
        terminal, profile = self.game.terminal, self.game.profile
        lines = profile.notation.entry(keys)
        rows = {each[0] for each in profile.notation.keys}
        if len(lines) == 2 and keys[0] not in rows:
            usual = terminal.type(screen, profile.entry(CENTRE)[:1])
            after_the_row = terminal.type(screen, lines[:1], is_move=False)
            if wording(after_the_row.prompt) != wording(usual.prompt):
                lines = lines[:1]
        after = terminal.type(screen, lines, is_move=False)
        a_move = profile.entry(self.result.board.legal_moves()[0])[0]
        return terminal.past_an_unnamed_pause(after, a_move, self.game.game_over.asks_as_usual)


def early_turns(game: ConsoleGame) -> list[Turn]:
    """The first few turns of one game, so that each player is tried."""
    turns, result = [], game.start()
    for _ in range(2 if game.profile.computer else 4):
        accepted = _first_accepted(game, result, NEXT_MOVES)
        if not accepted:
            break
        turns.append(Turn(game, result, _played_out(game, accepted)))
        result = _first_accepted(game, result, FIRST_MOVES) or accepted
    if not turns:
        raise Undecided("the game did not get past its first move")
    return turns


def late_turns(game: ConsoleGame) -> Iterator[Turn]:
    """A game may have a branch for each square, and have left the guard out of one."""
    for order in EVERY_SQUARE:
        results = [game.start()]
        while accepted := _first_accepted(game, results[-1], order):
            results.append(accepted)
        yield from (Turn(game, result, []) for result in results[1:][-2:])


def _first_accepted(
    game: ConsoleGame, result: MoveResult, squares: tuple[int, ...]
) -> MoveResult | None:
    legal = [square for square in squares if square in result.board.legal_moves()]
    for square in legal:
        after = game.play(result, square)
        if after.event == Event.GOES_ON:
            return after
    return None


def _played_out(game: ConsoleGame, first: MoveResult) -> list[MoveResult]:
    """With best moves. A win over a computer is put off, since some faults show only late."""
    results = [first]
    while results[-1].event == Event.GOES_ON:
        board = results[-1].board
        values = minimax.move_values(board)
        slow = [each for each in values if values[each].result != LOSS]
        slow = [each for each in slow if game.profile.computer and not board.play(each).outcome()]
        square = (slow or best_of(values))[0]
        results.append(game.play(results[-1], square, is_last_try=True))
    return [result for result in results if result.event in AS_IT_SHOULD]
