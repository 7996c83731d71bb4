"""The checks of `grade`, in the order of the report. Each raises Failed or Undecided, or passes.

One bug should fail one check, so each leaves alone the faults that belong to another.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..game import X, other
from ..language import N_
from ..tactics import is_dead
from . import Fault, Untestable
from .console.judge import Failed, Undecided, failure
from .console.judge.mode import Mode, ending_of
from .console.judge.refusals import Attempt
from .console.judge.turns import Turn, late_turns
from .console.learn import questions
from .console.learn.explorer import NotAGame
from .console.play.game import SQUARE_NAMES
from .running import program_in, sources
from .strength.checker import Checker
from .strength.finding import Finding
from .walk import Event, MoveResult
from .work import OUT_OF_TIME, Work

Rule = Callable[[Work], None]


class Check(NamedTuple):
    points: float  # unless a teacher says otherwise
    wording: str  # the window shows, and so translates, those that have points
    rule: Rule


CHECKS: dict[str, Check] = {}


def check(name: str, points: float, wording: str) -> Callable[[Rule], Check]:
    return lambda rule: CHECKS.setdefault(name, Check(points, wording, rule))


def in_each_mode(rule: Callable[[Mode], None]) -> Rule:
    return lambda work: work.in_each_mode(rule)


@check("starts", 1, N_("It starts, and asks for a move."))
def starts(work: Work) -> None:
    try:
        work.explore()
    except NotAGame:
        ends = "it ends without asking for a move"
        if sources.takes_arguments(work.program.source) or work.mentions(sources.WINDOW):
            raise Undecided(f"{ends}, and may not be a console game") from None
        if any(map(sources.reader_in_c, work.texts.values())):
            raise Undecided(
                f"{ends} here. Perhaps main never calls the game, "
                "or a variable has no first value, which works on some machines"
            ) from None
        raise Failed(
            "It should ask for a move. Instead, it ended without asking for anything.",
            work.explorer.first_screen,
        ) from None
    except Untestable:
        raise
    except Fault as fault:
        raise Failed(f"It should start, and ask for a move. Instead, {fault}.") from None
    if not work.explorer.crash and not questions.asks_for_a_move([work.explorer.furthest.prompt]):
        work.require_a_game()


@check("shows-board", 1, N_("It takes each legal move, and shows the board."))
def shows_the_board(work: Work) -> None:
    crash = work.explorer.crash
    if crash:
        fault = work.explorer.terminal.fault(crash)
        why = f"A legal first move should be made and shown. Instead, {fault}."
        raise Failed(why, crash)
    work.in_each_mode(_takes_each_legal_move_and_shows_it)


def _takes_each_legal_move_and_shows_it(mode: Mode) -> None:
    for result in mode.games.with_event(Event.GOES_ON):
        if other(result.board.to_move) == mode.profile.unshown:
            should = "It should show the board after every move"
            raise failure(mode.game, should, "it asked for the next move without it", result)
    for result in mode.games.with_event(Event.REFUSES, Event.SHOWS_WRONG_BOARD, Event.BREAKS):
        if result.event == Event.BREAKS and (result.board.outcome() or mode.profile.computer):
            continue  # which belongs to another check
        should = f"The {SQUARE_NAMES[result.square]} is free, so the move should be made"
        if result.event == Event.REFUSES:
            raise failure(mode.game, should, "the board stayed as it was", result)
        if result.event == Event.SHOWS_WRONG_BOARD:
            should = f"After the last move the board should be {mode.rows(result)}"
            raise failure(mode.game, should, "it shows something else", result)
        raise failure(mode.game, should, mode.what_it_did(result), result)
    for result in mode.computers_faults():
        if result.event == Event.BREAKS and not mode.profile.reader.boards(result.screen.text):
            raise Undecided(f"before it showed the board, {mode.what_it_did(result)}")
    mode.require_a_board()
    mode.require_every_game()


@check("taken-square", 1, N_("It refuses a square that is taken."))
@in_each_mode
def refuses_a_taken_square(mode: Mode) -> None:
    turns = mode.expect_refusals(Turn.filled_squares)
    if not any(len(turn.result.history.moves) > 1 for turn in turns):
        mode.require_clear_endings()
        raise Undecided("the game did not get far enough for both sides to have a square")
    for turn in late_turns(mode.game):
        for entry in turn.filled_squares():
            Attempt(turn, entry).expect_the_marks_to_stay()


@check("out-of-range", 1, N_("It refuses a number that is not on the board."))
@in_each_mode
def refuses_a_number_off_the_board(mode: Mode) -> None:
    if not mode.expect_refusals(Turn.numbers_off_the_board):
        raise Undecided("each number just off the board may be one of its commands")


@check("not-a-number", 1, N_("It refuses a word."))
@in_each_mode
def refuses_a_word(mode: Mode) -> None:
    mode.expect_refusals(Turn.words)


@check("sees-wins", 1, N_("It ends on three in a row, and calls no other win."))
@in_each_mode
def ends_on_each_line_and_only_then(mode: Mode) -> None:
    for result in mode.missed_lines():
        squares = ", ".join(SQUARE_NAMES[each] for each in sorted(result.board.completed_lines[0]))
        should = f"Once {mode.winner(result)} has three in a row ({squares}), the game should end"
        raise failure(mode.game, should, mode.what_it_did(result), result)
    for result in mode.early_endings("win"):
        should = "Nobody has three in a row, so the game should go on"
        raise failure(mode.game, should, "it ended with a win", result)
    mode.require_clear_endings()
    has_a_line = any(result.board.completed_lines for result in mode.games.results)
    mode.require_a_game(has_a_line, "got as far as three in a row")


@check("names-winner", 1, N_("It says who has won, or that nobody has."))
@in_each_mode
def tells_the_endings_apart_and_names_the_winner(mode: Mode) -> None:
    endings = mode.endings
    first_with: dict[tuple[str, ...], MoveResult] = {}  # each message
    for result in mode.endings_to_judge():
        ending = ending_of(result)
        if endings.has_a_picture(ending):
            continue
        should, said = f"It should say that {mode.outcome(result)}", mode.said(result)
        twin = first_with.setdefault(endings.message(ending), result)
        if endings.are_confused(ending_of(twin), ending):
            raise failure(mode.game, should, f"{said}, just as when {mode.outcome(twin)}", result)
        if endings.is_untrue(ending):
            raise failure(mode.game, should, said, result)
    mode.require_every_game()
    mode.require_readable_endings()


@check("sees-draw", 1, N_("It ends when the board is full."))
@in_each_mode
def ends_on_a_full_board_and_no_sooner(mode: Mode) -> None:
    for result in mode.missed_draws():
        should = "The board is full, so the game should end in a draw"
        raise failure(mode.game, should, mode.what_it_did(result), result)
    for result in mode.early_endings("draw"):
        if not is_dead(result.board):
            should = "Somebody can still win, so the game should go on"
            raise failure(mode.game, should, "it ended as a draw", result)
    mode.require_clear_endings()
    has_a_draw = bool(mode.draws() or mode.early_endings("draw"))
    mode.require_a_game(has_a_draw, "got as far as a full board")


@check("asks-side", 0, "It lets the user choose X or O.")
def asks_for_a_side(work: Work) -> None:
    work.require_a_game()
    marks: dict[object, set[str]] = {}  # of the user, for each seed and number of players
    for profile in work.explorer.profiles:
        side = other(profile.computer) if profile.computer else X
        marks.setdefault((profile.start.seed, not profile.computer), set()).add(
            profile.reader.mark(side)
        )
    if any(len(each) > 1 for each in marks.values()):
        return
    if not work.asks_only_for_names:
        raise Undecided("none of the answers that we tried chose a side")
    raise Failed("It should let the user choose X or O. Instead, it never asks.")


@check("computer-plays", 0, "It has a computer player that keeps the rules.")
def has_a_computer_that_plays(work: Work) -> None:
    work.in_each_mode(_answers_each_move_with_one_legal_move)
    if work.explorer.crash:
        raise Undecided("it breaks at a first move")
    if work.explorer.computers:
        return
    may_be_hidden = sources.takes_arguments(work.program.source) or not work.asks_only_for_names
    if may_be_hidden and work.mentions(r"(?i)computer|minimax|\bai\b|\bbot\b|\bcpu\b|rand"):
        raise Undecided("we found no way to play against a computer")
    raise Failed("It should have a computer player. Instead, it is only for two people.")


def _answers_each_move_with_one_legal_move(mode: Mode) -> None:
    mode.require_a_board()
    if mode.games.with_event(Event.SHOWS_WRONG_BOARD):
        raise Undecided("its board is wrong, so we cannot see what the computer does")
    for result in mode.computers_faults():
        should = "The computer should take one empty square"
        raise failure(mode.game, should, mode.what_it_did(result), result)
    if mode.profile.computer:
        mode.require_every_game()


@check("computer-class", 0, "It has a Computer class that plays legally.")
def has_a_computer_class(work: Work) -> None:
    paths = [path for path, text in work.texts.items() if sources.defines_computer(path, text)]
    if not paths and work.mentions(r"\b(class|struct)\s+Computer\b"):
        raise Undecided("it has a class Computer, which we cannot call")
    if not paths:
        raise Failed("It should have a class Computer. Instead, there is none.")
    program = program_in(paths[0], work.program.options)
    program.may_reload = work.program.may_reload
    findings = Checker(program).check_legality(work.should_stop)
    _expect_no_fault(findings, "play legally", allow_loss=True)


@check("unbeaten", 0, "Its computer cannot be beaten.")
def is_unbeaten(work: Work) -> None:
    program = program_in(work.program.path, work.program.options)  # to be run as `check` would
    findings = Checker(program, work.typed).run(work.should_stop)
    played = [finding for finding in findings if finding.verdict != "untested"]
    _expect_no_fault(played or findings, "never lose", allow_loss=False)


def _expect_no_fault(findings: list[Finding], duty: str, allow_loss: bool) -> None:
    for finding in findings:
        moves = " ".join(map(str, finding.game.moves)) if finding.game else ""
        player = f"The computer should {duty}. Instead, as {finding.side}"
        if finding.fault:
            when = f", after the moves {moves}" if moves else ""
            raise Failed(f"{player}, {finding.fault}{when}.")
        if finding.game and not allow_loss:
            squares = "Squares run from 1 to 9, row by row."
            raise Failed(f"{player}, it loses the game {moves}. {squares}")
    for finding in findings:
        if finding.untested or finding.is_cut_short:
            raise Undecided(finding.untested.cause if finding.untested else OUT_OF_TIME)
