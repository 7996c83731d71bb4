"""The link to the referee: requests, replies and copies of this process."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from types import FrameType
from typing import NoReturn

from . import dice, refusals, terminal
from .clock import Clock, has_threads
from .places import place_of_frame
from .reloading import Reloader

DONE = 77  # the exit status of a copy that has said all that it has to say
LONGEST_CAUSE = 2000  # characters
MOST_OPEN = 16  # files, whose positions are kept while a copy runs

# The pipes move out of the way of the student's print() and input().
_requests, _replies = os.dup(0), os.dup(1)


def _out_of_time(limit: str, frame: FrameType | None) -> None:
    finish("slow", f"it took over {limit}", place_of_frame(frame))


def _flooded() -> None:
    finish("flood", "it went on printing", place_of_frame(sys._getframe()))


clock = Clock(_out_of_time)
reloader = Reloader()


def ask(text: str = "", where: str = "") -> str:
    """Sends our reply, and waits for the text of the next request."""
    _reply("waiting", text, where)
    while True:
        verb, _, rest = _read_line().partition(" ")
        if verb == "restart":
            reloader.restart(int(rest))
        if verb not in ("copy", "go"):
            os._exit(DONE)
        if verb == "go" or _copy():
            seed, load, milliseconds, printing, request = rest.split(" ", 4)
            dice.shake(int(seed), load)
            terminal.allow(int(printing), _flooded)
            clock.start(int(milliseconds) / 1000)
            return request


def finish(kind: str, text: str = "", where: str = "") -> NoReturn:
    """Ends at once, since a retry loop in the student's code would swallow an exception."""
    _reply(kind, text, where)
    if _can_restart(kind):
        verb, _, seed = _read_line().partition(" ")
        if verb == "restart":
            reloader.restart(int(seed))
    os._exit(DONE)


def _can_restart(kind: str) -> bool:
    """Where there are copies there is no need. A game that is still running cannot be left."""
    is_running = kind == "slow" or has_threads()
    return not hasattr(os, "fork") and not is_running and reloader.games_left > 0


def _reply(kind: str, text: str, where: str) -> None:
    seconds = clock.stop()
    flags = ["dice"] if dice.have_been_used() else []
    if refusals.was_refused:
        flags.append("refused")
    if hasattr(os, "fork") and not has_threads():  # a copy would be without them
        flags.append("copy")
    if _can_restart(kind):
        flags.append("restart")
    parts = text[:LONGEST_CAUSE], where, terminal.take_printed()
    hexed = [part.encode(errors="replace").hex() for part in parts]
    data = "\t".join([f"@{kind}", str(seconds), ",".join(flags), *hexed]).encode() + b"\n"
    while data:
        data = data[os.write(_replies, data) :]


def _read_line() -> str:
    """A byte at a time, because what follows may be meant for another copy."""
    data = b""
    while not data.endswith(b"\n"):
        byte = os.read(_requests, 1)
        if not byte:
            os._exit(DONE)
        data += byte
    return data.decode().rstrip("\r\n")


def _copy() -> bool:
    """Returns True in the copy. The original waits for the copy to end, and returns False."""
    if sys.platform == "win32":
        raise NotImplementedError
    # Python seeds a copy's dice afresh, which must not undo the student's own seed.
    state = dice.shared.getstate() if getattr(dice.shared, "is_seeded", False) else None
    positions = _positions()
    child = os.fork()
    if child == 0:
        if state:
            dice.shared.setstate(state)
        return True
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    for file, position in positions.items():
        os.lseek(file, position, os.SEEK_SET)
    if status != DONE:
        _reply("died", "", "")
    return False


def _positions() -> dict[int, int]:
    """How far each open file has been read or written. A copy shares that with the original."""
    positions = {}
    for file in range(3, MOST_OPEN):
        with suppress(OSError):
            positions[file] = os.lseek(file, 0, os.SEEK_CUR)
    return positions
