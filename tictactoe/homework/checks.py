"""The rules that `grade` checks in each mode of a game. A check raises Failed or Undecided.

One bug should fail one check, so each leaves alone the moments that belong to another.
"""

from __future__ import annotations

from collections.abc import Callable

from ..game import SIDES, other
from ..notation.text import printable
from ..tactics import is_dead
from ..variants.drawing import one_line
from . import Failed, Undecided
from .console.endings import Endings
from .console.game import SQUARE_NAMES, ConsoleGame, Event, MoveResult
from .console.refusals import turns_to_try
from .console.script import Script
from .console.survey import Survey, lines_made
from .running.conversation import Conversation


class Mode:
    """What a check is given: a game to play, and what many games of it have shown.

    Each is made when a check first needs it. On Python 3.11 and before, `cached_property` would
    let only one program be graded at a time.
    """

    def __init__(self, conversation: Conversation, script: Script, is_brief: bool) -> None:
        self.conversation, self._script, self._is_brief = conversation, script, is_brief
        self._game: ConsoleGame | None = None
        self._survey: Survey | None = None
        self._endings: Endings | None = None

    @property
    def game(self) -> ConsoleGame:
        self._game = self._game or ConsoleGame(self.conversation, self._script)
        return self._game

    @property
    def survey(self) -> Survey:
        self._survey = self._survey or Survey(self.game, self._is_brief)
        return self._survey

    @property
    def endings(self) -> Endings:
        self._endings = self._endings or Endings(self.survey)
        return self._endings

    def require_a_game(self, has_one: bool, lack: str, printed: str = "") -> None:
        """A brief survey need not reach every kind of ending, since a full one has been made."""
        if not has_one and not self._is_brief:
            raise Undecided(f"no game {lack}", printed=printed)

    @property
    def has_varied(self) -> bool:
        """Whether the same typing has led to different boards. Other text may vary as it likes."""
        boards = self._script.reading.boards
        return any(boards(one) != boards(another) for one, another in self.conversation.variations)

    @property
    def last_screen(self) -> str:
        """The end of the shortest game that was played out."""
        ended = self._survey.of(Event.ENDS) if self._survey else []
        return ended[0].screen.last_lines() if ended else ""


Check = Callable[[Mode], None]
CHECKS: dict[str, Check] = {}


def check(name: str) -> Callable[[Check], Check]:
    return lambda function: CHECKS.setdefault(name, function)


@check("taken-square")
def refuses_a_taken_square(mode: Mode) -> None:
    has_tried_both = False
    for turn in turns_to_try(mode.game):
        for entry in turn.filled_squares():
            turn.expect_refusal(entry)
        has_tried_both |= len(turn.moment.history.moves) > 1
    if not has_tried_both:
        raise Undecided("the game did not get far enough for both sides to have a square")


@check("out-of-range")
def refuses_a_number_off_the_board(mode: Mode) -> None:
    has_tried = False
    for turn in turns_to_try(mode.game):
        for entry in turn.numbers_off_the_board():
            turn.expect_refusal(entry)
            has_tried = True
    if not has_tried:
        raise Undecided("each number just off the board may be one of its commands")


@check("not-a-number")
def refuses_a_word(mode: Mode) -> None:
    for turn in turns_to_try(mode.game):
        for entry in turn.words():
            turn.expect_refusal(entry)


@check("shows-board")
def takes_each_legal_move_and_shows_it(mode: Mode) -> None:
    for moment in mode.survey.of(Event.GOES_ON):
        if other(moment.board.to_move) == mode.game.script.unshown:
            should = "It should show the board after every move"
            raise _failure(mode, should, "it asked for the next move without it", moment)
    for moment in mode.survey.of(Event.REFUSES, Event.SHOWS_WRONG_BOARD, Event.BREAKS):
        should = f"The {SQUARE_NAMES[moment.square]} is free, so the move should be made"
        if moment.event == Event.REFUSES:
            raise _failure(mode, should, "the board stayed as it was", moment)
        if moment.event == Event.SHOWS_WRONG_BOARD:
            should = f"After the last move the board should be {_rows(mode, moment)}"
            raise _failure(mode, should, "it shows something else", moment)
        if not moment.board.outcome() and not mode.game.script.computer:
            raise _failure(mode, should, _fault(mode, moment), moment)
    for moment in _computers_faults(mode):
        if moment.event == Event.BREAKS and not mode.game.script.reading.boards(moment.screen.text):
            raise Undecided(f"before it showed the board, {_fault(mode, moment)}")
    mode.survey.require_complete()


@check("sees-wins")
def ends_on_each_line_and_only_then(mode: Mode) -> None:
    for moment in _missed_lines(mode):
        squares = ", ".join(SQUARE_NAMES[each] for each in sorted(moment.board.completed_lines[0]))
        should = f"Once {_winner(mode, moment)} has three in a row ({squares}), the game should end"
        raise _failure(mode, should, _what_it_did(mode, moment), moment)
    for moment in _early_endings(mode, "win"):
        should = "Nobody has three in a row, so the game should go on"
        raise _failure(mode, should, "it ended with a win", moment)
    _require_clear_endings(mode)
    has_a_line = any(moment.board.completed_lines for moment in mode.survey.moments)
    mode.require_a_game(has_a_line, "got as far as three in a row")


@check("sees-draw")
def ends_on_a_full_board_and_no_sooner(mode: Mode) -> None:
    for moment in _missed_draws(mode):
        should = "The board is full, so the game should end in a draw"
        raise _failure(mode, should, _what_it_did(mode, moment), moment)
    for moment in _early_endings(mode, "draw"):
        if not is_dead(moment.board):
            should = "Somebody can still win, so the game should go on"
            raise _failure(mode, should, "it ended as a draw", moment)
    _require_clear_endings(mode)
    has_a_draw = bool(_draws(mode) or _early_endings(mode, "draw"))
    mode.require_a_game(has_a_draw, "got as far as a full board")


@check("names-winner")
def tells_the_endings_apart_and_names_the_winner(mode: Mode) -> None:
    endings, judged = mode.endings, _endings_to_judge(mode)
    first_with: dict[tuple[str, ...], MoveResult] = {}
    for moment in [each for each in judged if not endings.has_a_picture(each)]:
        should, said = f"It should say that {_result(mode, moment)}", _said(mode, moment)
        twin = first_with.setdefault(endings.message(moment), moment)
        if twin.board.outcome() != moment.board.outcome() and not endings.may_differ(twin, moment):
            raise _failure(mode, should, f"{said}, just as when {_result(mode, twin)}", moment)
        is_untrue = endings.also_calls_a_draw(moment) or endings.also_calls_a_win(moment)
        if is_untrue or not endings.said(moment) or endings.names_the_loser(moment):
            raise _failure(mode, should, said, moment)
    mode.survey.require_complete()
    _require_readable_endings(mode, judged)


@check("computer-plays")
def computer_answers_each_move_with_one_legal_move(mode: Mode) -> None:
    if mode.survey.of(Event.SHOWS_WRONG_BOARD):
        raise Undecided("its board is wrong, so we cannot see what the computer does")
    for moment in _computers_faults(mode):
        should = "The computer should take one empty square"
        raise _failure(mode, should, _what_it_did(mode, moment), moment)
    mode.survey.require_complete()


# Which check a moment belongs to


def _missed_lines(mode: Mode) -> list[MoveResult]:
    """On a full board, the game ends anyway, so a missed line shows only in what it says."""
    survey, missed = mode.survey, []
    is_draw_broken = bool(_missed_draws(mode))
    for moment in survey.of(Event.PLAYS_ON, Event.BREAKS):
        if moment.board.completed_lines and not (is_draw_broken and _is_full(moment)):
            missed.append(moment)
    named = [m for m in survey.of(Event.ENDS) if mode.endings.claims(m) == {m.board.outcome()}]
    seen = {line for moment in named for line in lines_made(moment.history)}
    if any(_is_full(moment) and moment.board.completed_lines for moment in named):
        for moment in survey.of(Event.ENDS):
            is_unseen = moment.board.completed_lines and seen.isdisjoint(lines_made(moment.history))
            if is_unseen and mode.endings.claims(moment) == {"draw"}:
                missed.append(moment)
    return missed


def _missed_draws(mode: Mode) -> list[MoveResult]:
    unended = mode.survey.of(Event.PLAYS_ON, Event.BREAKS)
    return [moment for moment in unended if moment.board.outcome() == "draw"]


def _early_endings(mode: Mode, kind: str) -> list[MoveResult]:
    """Those that it presents as a "win", as a "draw", or as something "unclear"."""
    endings = mode.endings
    draws = {endings.message(moment) for moment in _draws(mode)}
    wins = {endings.message(m) for m in mode.survey.of(Event.ENDS) if m.board.completed_lines}

    def kind_of(moment: MoveResult) -> str:
        if endings.speaks_of_a_win(moment) or endings.message(moment) in wins - draws:
            return "win"
        if endings.claims(moment) == {"draw"} or endings.message(moment) in draws - wins:
            return "draw"
        return "unclear"

    return [moment for moment in mode.survey.of(Event.ENDS_EARLY) if kind_of(moment) == kind]


def _endings_to_judge(mode: Mode) -> list[MoveResult]:
    """Without those that a missed line or a false win has already spoilt."""
    missed = {line for moment in _missed_lines(mode) for line in lines_made(moment.history)}
    judged = [m for m in mode.survey.of(Event.ENDS) if missed.isdisjoint(lines_made(m.history))]
    if _early_endings(mode, "win"):
        judged = [
            m for m in judged if m.board.completed_lines or not mode.endings.speaks_of_a_win(m)
        ]
    return judged


def _computers_faults(mode: Mode) -> list[MoveResult]:
    moments = mode.survey.of(Event.BREAKS, Event.COMPUTER_CHEATS)
    return [m for m in moments if mode.game.script.computer and not m.board.outcome()]


def _draws(mode: Mode) -> list[MoveResult]:
    ended = mode.survey.of(Event.ENDS, Event.ENDS_UNSEEN)
    return [moment for moment in ended if moment.board.outcome() == "draw"]


def _is_full(moment: MoveResult) -> bool:
    return len(moment.history.moves) == len(moment.board.shape.squares)


# When a check cannot pass, though it has found no fault


def _require_clear_endings(mode: Mode) -> None:
    mode.survey.require_complete()
    for moment in _early_endings(mode, "unclear"):
        if not is_dead(moment.board):
            why = "it ends some games early, and we cannot tell if it calls them won or drawn"
            raise Undecided(why, moment.screen.typed, moment.screen.last_lines())


def _require_readable_endings(mode: Mode, judged: list[MoveResult]) -> None:
    endings = mode.endings
    # In a game that ends too soon, what looks like a last move unseen may be no move at all.
    unseen = [] if mode.survey.of(Event.ENDS_EARLY) else mode.survey.of(Event.ENDS_UNSEEN)
    for moment in [*judged, *unseen]:
        if not endings.reads_right(moment):
            why = f"we cannot read this ending: {_result(mode, moment)}, and {_said(mode, moment)}"
            raise Undecided(why, printed=endings.side_by_side())
    announced = mode.survey.of(Event.ENDS, Event.ENDS_UNSEEN, Event.PLAYS_ON, Event.BREAKS)
    has_a_win = any(map(endings.speaks_of_a_win, announced))
    mode.require_a_game(has_a_win, "ended in a win that we can read", endings.side_by_side())


# Words


def _failure(mode: Mode, should: str, instead: str, moment: MoveResult) -> Failed:
    screen = moment.screen
    return Failed(
        f"{should}. Instead, {instead}.",
        screen.typed,
        screen.last_lines(),
        mode.game.replies(moment),
    )


def _what_it_did(mode: Mode, moment: MoveResult) -> str:
    if moment.event == Event.BREAKS:
        return _fault(mode, moment)
    if moment.event == Event.PLAYS_ON:
        has_moved = mode.game.computer_moves_on(moment.screen, moment.board)
        return "the computer made another move" if has_moved else "it asked for another move"
    if moment.event == Event.COMPUTER_CHEATS:
        return "the board shows something else"
    return _said(mode, moment)


def _fault(mode: Mode, moment: MoveResult) -> str:
    return str(mode.conversation.fault(moment.screen.last))


def _winner(mode: Mode, moment: MoveResult) -> str:
    return mode.game.name(other(moment.board.to_move))


def _result(mode: Mode, moment: MoveResult) -> str:
    if moment.board.outcome() == "draw":
        return "the game is a draw"
    return f"{_winner(mode, moment)} has won" + (" on the last square" if _is_full(moment) else "")


def _said(mode: Mode, moment: MoveResult) -> str:
    message = " ".join(mode.endings.message(moment))
    return f'it says "{printable(message)[:120]}"' if message else "it says nothing"


def _rows(mode: Mode, moment: MoveResult) -> str:
    """Such as X.O / .X. / ..., in the program's own marks."""
    marks = {ord(side): mode.game.script.reading.mark(side) for side in SIDES}
    return one_line(moment.board).translate(marks).replace("/", " / ")
