"""Types into a console program, and presses Enter whenever it pauses."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from ...notation.grids import COLOUR_CODES
from ...notation.text import printable
from ..running.conversation import Aside, Conversation
from ..running.protocol import Limits, Reply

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
LINES_SHOWN = 20


class Screen(NamedTuple):
    """One run of the program so far."""

    typed: tuple[str, ...]  # every line since it started
    replies: tuple[Reply, ...]  # to its start, and to each of those lines
    text: str  # what it printed in answer to the latest entry

    @property
    def last(self) -> Reply:
        return self.replies[-1]

    @property
    def is_waiting(self) -> bool:
        return self.last.kind == "waiting"

    @property
    def has_broken(self) -> bool:
        """Whether it has crashed or hung."""
        return self.last.kind in ("fault", "slow")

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

    def last_lines(self) -> str:
        shown = lines_of(self.transcript())[-LINES_SHOWN:]
        return "\n".join(printable(text_line.expandtabs())[:100] for text_line in shown)

    def ending(self) -> str:
        """Its last lines, to show to whoever must find out why we were lost."""
        shown = [f"    {text_line}" for text_line in self.last_lines().splitlines()]
        return "\n".join(["It last printed:", *shown]) if shown else "It printed nothing."


@lru_cache(maxsize=4096)
def lines_of(text: str) -> list[str]:
    """Without colours and empty lines."""
    shown = COLOUR_CODES.sub("", text).splitlines()
    return [text_line.rstrip() for text_line in shown if text_line.strip()]


def type_in(
    conversation: Conversation,
    earlier: Sequence[str],
    lines: Sequence[str],
    limits: Limits | None = None,
    is_last_try: bool = False,
) -> Screen:
    """Types `lines` into a fresh run that has already been given the `earlier` ones."""
    typed = [*earlier, *lines]
    first = len(earlier) + 1 if lines else 0
    for _ in range(MOST_PAUSES):
        # The only place to come back to is the start of these lines.
        uncopied = len(typed) - len(earlier) - (0 if is_last_try else 1)
        replies = tuple(conversation.replies_to(typed, max(uncopied, 0), limits))
        text = "\n".join(reply.printed for reply in replies[first:])
        screen = Screen(tuple(typed[: len(replies) - 1]), replies, text)
        is_pause = PAUSE.search(screen.prompt) and not NOT_A_PAUSE.search(screen.prompt)
        if not screen.is_waiting or not is_pause:
            break
        typed.append(Aside(""))
    return screen


def opening(conversation: Conversation, answers: Sequence[str]) -> Screen:
    """The program after these answers to its opening questions."""
    screen = type_in(conversation, [], [])
    for answer in answers:
        screen = type_in(conversation, screen.typed, [answer])
    return screen
