"""Types into a console program. This file alone deals with its dice, its pauses and its time."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from ...notation.grids import COLOUR_CODES
from ...notation.text import printable
from .. import Fault
from ..running.conversation import Conversation
from ..running.protocol import Kind, Limits, Reply, Request

PAUSE = re.compile(
    r"(press\w*|hit|push|presion\w|puls[ae]|aperte|appuyez|premi|tekan|нажми\w*)\W+((the|sur)\W+)?"
    r"(enter|return|any|a key|intro|entrée|invio)"
    r"|enter( key)?\W+to (continue|start|begin)",
    re.IGNORECASE,
)
NOT_A_PAUSE = re.compile(
    r"\b(and|then|or|e|y|et|и)\W+(pres|hit|push|puls|aperte|appuyez|premi|нажми)", re.IGNORECASE
)
MOST_PAUSES = 5  # one after another
ENTER = Request("", is_move=False)
LINES_SHOWN, LINES_OF_A_GAME = 20, 250

GUESS_SECONDS, QUICK_SECONDS, PATIENT_SECONDS, SECONDS_AFTER_A_HANG = 0.5, 5.0, 12.0, 0.5
GUESS_PRINTING, QUICK_PRINTING = 300_000, 2_000_000  # bytes


class TimeBudget(Enum):
    """How long to wait for a reply."""

    GUESS = auto()  # briefly, since a wrong guess often makes a program loop
    QUICK = auto()  # for a reply that needs no deep thought
    PATIENT = auto()  # for as much thought as still leaves time to grade a game
    THINKING = auto()  # the whole time limit, until the program has once used all of that


class Screen(NamedTuple):
    """One run of the program so far."""

    requests: tuple[Request, ...]  # every line since it started
    replies: tuple[Reply, ...]  # to its start, and to each of those lines
    text: str  # what it printed in answer to the latest entry
    seed: int = 0
    was_hurried: bool = False  # it may have needed to think, and did not get the whole limit

    @property
    def typed(self) -> tuple[str, ...]:
        return tuple(request.text for request in self.requests)

    @property
    def last(self) -> Reply:
        return self.replies[-1]

    @property
    def is_waiting(self) -> bool:
        return self.last.kind == Kind.WAITING

    @property
    def has_broken(self) -> bool:
        """Whether it has crashed or hung."""
        return self.last.kind in (Kind.FAULT, Kind.SLOW)

    @property
    def lines(self) -> list[str]:
        return lines_of(self.text)

    @property
    def prompt(self) -> str:
        return self.lines[-1].strip() if self.lines else ""

    def transcript(self) -> str:
        """The whole run as a terminal would show it, with the typing echoed."""
        pairs = zip_longest(self.replies, self.typed)
        return "".join(
            reply.printed + ("" if line is None else f"{line}\n") for reply, line in pairs
        )

    def last_lines(self, count: int = LINES_SHOWN) -> str:
        return last_lines(self.transcript(), count)

    def ending(self) -> str:
        """Its last lines, to show to whoever must find out why we were lost."""
        shown = [f"    {text_line}" for text_line in self.last_lines().splitlines()]
        return "\n".join(["It last printed:", *shown]) if shown else "It printed nothing."


@lru_cache(maxsize=4096)
def lines_of(text: str) -> list[str]:
    """Without colours and empty lines."""
    shown = COLOUR_CODES.sub("", text).splitlines()
    return [text_line.rstrip() for text_line in shown if text_line.strip()]


def last_lines(text: str, count: int = LINES_SHOWN) -> str:
    """Fit to be shown to a person."""
    return "\n".join(printable(line.expandtabs())[:100] for line in lines_of(text)[-count:])


class Terminal:
    """One program and one seed, which never changes. Any earlier screen can be typed at again."""

    def __init__(self, conversation: Conversation, seed: int = 0) -> None:
        self.conversation, self.seed = conversation, seed
        self._program = conversation.program
        self._hangs = self._program.hangs  # what was typed when it used up its whole limit
        self._has_timed_out = False

    def with_seed(self, seed: int) -> Terminal:
        """The same program, with other dice."""
        return Terminal(self.conversation, seed)

    def open(self, answers: Sequence[str] = ()) -> Screen:
        """The program after these answers to its opening questions."""
        screen = self._past_pauses((), [], None)
        for answer in answers:
            screen = self._past_pauses(screen.requests, [Request(answer)], None)
        return screen

    def type(
        self,
        screen: Screen,
        lines: Sequence[str],
        budget: TimeBudget = TimeBudget.QUICK,
        is_move: bool = True,
        is_last_try: bool = False,
    ) -> Screen:
        """`is_last_try` says that we will not come back to this screen, which saves a copy."""
        requests, limits = [Request(line, is_move) for line in lines], self._limits(budget)
        after = self._past_pauses(screen.requests, requests, limits, is_last_try)
        if after.last.kind != Kind.SLOW:
            return after
        if budget == TimeBudget.GUESS:
            self._replies_to(screen.requests)  # which takes it back, so that it can be tried again
        self._has_timed_out = True
        was_waited_out = after.requests in self._hangs
        return after._replace(was_hurried=budget == TimeBudget.THINKING and not was_waited_out)

    def replay(self, screen: Screen) -> tuple[Reply, ...]:
        """Its replies when all the lines that led to this screen are typed again."""
        budget = TimeBudget.QUICK if screen.last.has_failed else TimeBudget.THINKING
        return self._replies_to(screen.requests, limits=self._limits(budget))

    @property
    def has_hung(self) -> bool:
        """Whether the program has used up its whole time limit, with any dice."""
        return bool(self._hangs)

    def fault(self, screen: Screen) -> Fault:
        return self.conversation.fault(screen.last)

    def past_an_unnamed_pause(
        self, screen: Screen, a_move: str, asks_for_a_move: Callable[[Screen], bool]
    ) -> Screen:
        """A game may wait for a complaint to be read. Enter then does just what a move does."""
        if not screen.is_waiting or asks_for_a_move(screen):
            return screen
        entered = self.type(screen, [""], is_move=False)
        if not entered.lines or not asks_for_a_move(entered):
            return screen
        is_a_pause = self.type(screen, [a_move], is_move=False).text == entered.text
        return entered._replace(text=f"{screen.text}\n{entered.text}") if is_a_pause else screen

    def _limits(self, budget: TimeBudget) -> Limits | None:
        """None stands for the whole time limit."""
        slowest = self._program.slowest
        if budget == TimeBudget.GUESS:
            return Limits(max(GUESS_SECONDS, 4 * slowest), GUESS_PRINTING)
        if budget == TimeBudget.PATIENT:
            return Limits(PATIENT_SECONDS)
        if budget == TimeBudget.THINKING and not self._hangs:
            return None
        seconds = SECONDS_AFTER_A_HANG if self._has_timed_out or self._hangs else QUICK_SECONDS
        return Limits(max(seconds, 10 * slowest), QUICK_PRINTING)

    def _past_pauses(
        self,
        earlier: Sequence[Request],
        new: Sequence[Request],
        limits: Limits | None,
        is_last_try: bool = False,
    ) -> Screen:
        """Types the `new` lines after the `earlier` ones, and then Enter if it is asked for."""
        requests = [*earlier, *new]
        first = len(earlier) + 1 if new else 0
        for _ in range(MOST_PAUSES):
            # The only place to come back to is the start of the new lines.
            uncopied = len(requests) - len(earlier) - (0 if is_last_try else 1)
            replies = self._replies_to(requests, max(uncopied, 0), limits)
            text = "\n".join(reply.printed for reply in replies[first:])
            screen = Screen(tuple(requests[: len(replies) - 1]), replies, text, self.seed)
            is_pause = PAUSE.search(screen.prompt) and not NOT_A_PAUSE.search(screen.prompt)
            if not screen.is_waiting or not is_pause:
                break
            requests.append(ENTER)
        return screen

    def _replies_to(
        self, requests: Sequence[Request], uncopied: int = 0, limits: Limits | None = None
    ) -> tuple[Reply, ...]:
        """A hang that takes the whole time limit is waited for only once."""
        self.conversation.use_seed(self.seed)
        for hung, reply in list(self._hangs.items()):
            if tuple(requests[: len(hung)]) == hung:
                replies = self.conversation.replies_to(hung[:-1], limits=limits)
                return (*replies, reply) if replies[-1].kind == Kind.WAITING else tuple(replies)
        replies = self.conversation.replies_to(requests, uncopied, limits)
        if replies[-1].kind == Kind.SLOW and len(replies) > 1 and not limits:
            self._hangs[tuple(requests[: len(replies) - 1])] = replies[-1]
        return tuple(replies)
