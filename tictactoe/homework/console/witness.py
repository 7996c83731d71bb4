"""A failure needs a second witness, since the way in which we run a program may have caused it."""

from __future__ import annotations

import re
from contextlib import closing

from ...deadline import Stop
from .. import Untestable
from ..running.conversation import Conversation
from ..running.plain import PlainRun
from ..running.program import Program, SourceProgram
from ..running.protocol import Kind, Reply
from .terminal import Screen, Terminal, lines_of

PROMPT_SECONDS, CRASH_SECONDS = 2.0, 6.0  # of silence, in which a plain run may only be pausing
CRASHES = Kind.FAULT, Kind.SYNTAX


class StateLeaked(Untestable):
    """A program that was loaded afresh in an old process does not play as in a new one."""


def confirm(program: Program, screen: Screen, should_stop: Stop) -> None:
    """Raises Untestable unless the program really comes to this screen, on which it fails."""
    if program.was_reloaded and not _happens_in_a_new_process(program, screen, should_stop):
        raise StateLeaked("it played differently when it was started again")
    if screen.last.kind in CRASHES or not (screen.requests or screen.is_waiting):
        confirm_plainly(program, screen, should_stop)


def confirm_plainly(program: Program, screen: Screen, should_stop: Stop) -> None:
    """For a crash, or a start that has failed in any way. Raises Untestable."""
    assert isinstance(program, SourceProgram)
    with closing(PlainRun(program, should_stop)) as run:
        for reply, line in zip(screen.replies, screen.typed):
            prompt = reply.printed.strip().rpartition("\n")[2].strip()
            printed = run.read(PROMPT_SECONDS + 3 * reply.seconds, prompt)
            if "dice" in reply.flags and _gist(printed) != _gist(reply.printed):
                return  # its own dice have led to another game, which says nothing about ours
            run.type(line)
        if _fails_alike(run, screen.last):
            return
    if screen.requests and "dice" in screen.last.flags:
        return  # they may have fallen otherwise in the very move that crashed
    how = "it ended at once" if screen.last.kind == Kind.ENDED else screen.last.text
    raise Untestable(f"as we run it, {how}, but it does not do that when it is run plainly")


def first_screen(program: SourceProgram, should_stop: Stop) -> str:
    """What it prints when it is run plainly. Raises Fault."""
    with closing(PlainRun(program, should_stop)) as run:
        return run.read(PROMPT_SECONDS)


def _fails_alike(run: PlainRun, reply: Reply) -> bool:
    if reply.kind == Kind.SLOW:  # a program that was only waiting would answer a line
        is_printing = bool(run.read(PROMPT_SECONDS)) and bool(run.read(PROMPT_SECONDS))
        run.type("")
        return is_printing or not (run.read(PROMPT_SECONDS) or run.has_ended)
    printed = run.read(CRASH_SECONDS + 3 * reply.seconds)
    if not run.has_ended or reply.kind not in CRASHES:
        return run.has_ended
    if reply.text.startswith("it crashed"):  # in C or C++, by a signal
        return run.close() < 0
    error = re.match(r"it (?:raised|threw) ([\w.$]+)", reply.text)
    return run.close() != 0 and (not error or error[1] in printed)


def _happens_in_a_new_process(program: Program, screen: Screen, should_stop: Stop) -> bool:
    def summary(replies: tuple[Reply, ...]) -> list[tuple[Kind, list[str]]]:
        return [(each.kind, [] if each.has_failed else _gist(each.printed)) for each in replies]

    with closing(Conversation(program, "console", screen.seed, should_stop)) as conversation:
        return summary(Terminal(conversation, screen.seed).replay(screen)) == summary(
            screen.replies
        )


def _gist(printed: str) -> list[str]:
    """Its lines, without numbers, which may be times or addresses."""
    return [re.sub(r"\b[0-9a-fx]*\d[0-9a-f]*\b", "", line.strip()) for line in lines_of(printed)]
