"""What we and an adapter say to each other. docs/architecture.md sets out the lines."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

# No board or prompt needs more of a screen, and reading more could outlast any time limit.
WIDEST, MOST_LINES = 300, 200


class Request(NamedTuple):
    """A line of typing, or a board for a bot."""

    text: str
    is_move: bool = True  # a bad entry or a pause is none, so it does not change the dice


class Limits(NamedTuple):
    """How much a program may do before it next asks for input."""

    seconds: float  # of processor time
    printing: int = 0  # in bytes, or 0 for any amount


class Kind(Enum):
    """The state that a reply reports. All but the first are final."""

    WAITING = "waiting"  # for the next request
    ENDED = "ended"  # by itself
    FAULT = "fault"  # it has crashed
    SYNTAX = "syntax"  # it does not parse
    SLOW = "slow"
    FLOOD = "flood"  # it has printed too much
    UNFIT = "unfit"  # it cannot be run here, or in this way
    NO_MAIN = "no main"
    MEMORY = "memory"  # it needs more than we allow
    DIED = "died"  # it was killed as a copy


KINDS = "|".join(kind.value for kind in Kind)
REPLY = re.compile(rf"@({KINDS})\t-?\d+(\.\d+)?([eE]-?\d+)?\t[a-z,]*(\t([0-9a-f][0-9a-f])*){{3}}")


class Reply(NamedTuple):
    kind: Kind
    text: str = ""  # a bot's square, or the cause of a failure
    where: str = ""  # the student's line
    printed: str = ""  # the end of what it printed since its last reply
    seconds: float = 0.0  # of processor time
    flags: Sequence[str] = ()  # what it can do ("copy", "restart") and has met ("dice", "refused")

    @property
    def has_failed(self) -> bool:
        return self.kind not in (Kind.WAITING, Kind.ENDED)

    @property
    def is_not_its_fault(self) -> bool:
        return self.kind in (Kind.UNFIT, Kind.NO_MAIN, Kind.MEMORY)


def read_reply(text_line: str) -> Reply | None:
    """None for a line that is not a reply, since a program's children may print here too."""
    if not REPLY.fullmatch(text_line):
        return None
    kind, seconds, flags, *hexed = text_line[1:].split("\t")
    text, where, printed = (bytes.fromhex(each).decode(errors="replace") for each in hexed)
    return Reply(Kind(kind), text, where, _on_a_screen(printed), float(seconds), flags.split(","))


def _on_a_screen(printed: str) -> str:
    """Its last lines. A line that is too wide is wrapped, as a terminal would wrap it."""
    wrapped = re.sub(rf"(?m)^.{{{WIDEST + 1},}}", lambda wide: _wrapped(wide[0]), printed)
    return "\n".join(re.sub(r"\n{5,}", "\n" * 4, wrapped).split("\n")[-MOST_LINES:])


def _wrapped(text_line: str) -> str:
    return "\n".join(text_line[at : at + WIDEST] for at in range(0, len(text_line), WIDEST))
