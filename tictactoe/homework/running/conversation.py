"""What a freshly started program replies to a list of requests.

That one question is all that a verdict rests on, so nothing is ever guessed about a program's
state. Where it can be, the process is copied before each request, and going back is only a matter
of ending the copies. Otherwise the program is started afresh, and told everything again. Either
way, its files are put back as they were.
"""

from __future__ import annotations

import re
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress

from ...deadline import Stop, never
from ...notation.text import printable
from .. import Fault, Untestable
from .limits import TOO_MUCH_MEMORY, OverLimit
from .process import Process
from .program import Program
from .protocol import Kind, Limits, Reply, Request, read_reply
from .sandbox import Sandbox
from .snapshots import Snapshot

OUT_OF_TURN = Request("\n")  # stands for requests that belong to no game
GRACE = 1.0  # an adapter reports a hang itself, with its line. We step in this much later
STARTING_GRACE = 10.0
LOADS = ("fair", "fair", "low", "high")  # of the first throw in a move, when dice are loaded
REFUSED = (
    "it tried to use a file outside its own folder, the network or another process, "
    "which we do not allow"
)
SLOW_REPEAT, SLOW_REPEATS = 1.0, 120.0  # seconds: for one answer asked again, and for all


class Conversation:
    """Close it when done."""

    def __init__(
        self,
        program: Program,
        mode: str,
        seed: int,
        should_stop: Stop = never,
        loaded: bool = False,
    ) -> None:
        self.program, self.mode, self.should_stop = program, mode, should_stop
        self._seed, self._loaded = seed, loaded
        self._process: Process | None = None
        self._sandbox: Sandbox | None = None
        self._requests: list[Request] = []
        self._copied: list[bool] = []  # whether each request went to a new copy
        self._replies: list[Reply] = []  # to its start, and then to each request
        self._files: list[Snapshot] = []  # as they were at each of those replies
        self._starts = 0
        self._printed: dict[tuple[Request, ...], str] = {}  # the first time that each was asked
        self._may_copy = True
        self._repeating = 0.0
        self.was_always_copied = True
        self.is_slow = False  # to go on starting it afresh would take too long
        self.threw_dice = False
        self.variations: set[tuple[str, str]] = set()  # two texts for the same requests

    def replies_to(
        self, requests: Sequence[Request], uncopied: int = 0, limits: Limits | None = None
    ) -> list[Reply]:
        """The reply to its start, and to each request until one is final.

        A copy takes time, so none is made before the last `uncopied` requests, where we do not
        expect to come back. A request that it has never answered gets only these `limits`.
        """
        shared = min(len(self._requests), len(requests))
        while self._requests[:shared] != list(requests[:shared]):
            shared -= 1
        self._go_back_to(shared)
        while len(self._requests) < len(requests) and self._replies[-1].kind == Kind.WAITING:
            so_far = tuple(requests[: len(self._requests) + 1])
            wants_a_copy = len(so_far) <= len(requests) - uncopied
            reply = self._ask(so_far, wants_a_copy, None if so_far in self._printed else limits)
            if reply.kind == Kind.DIED:  # on macOS, being copied can itself kill a process
                self._may_copy = False
                self._start()
        return list(self._replies)

    def reply_out_of_turn(self, request: Request) -> Reply:
        """What it says to this next, whatever it has been told so far. That proves nothing."""
        if not self._process or self._replies[-1].kind != Kind.WAITING:
            self._start()
        if self._replies[-1].kind == Kind.WAITING:
            self._requests, self._copied = [OUT_OF_TURN], [False]
            reply, files = self._with_files(self._send([OUT_OF_TURN, request], False, None))
            self._replies[1:], self._files[1:] = [reply], [files]
        return self._replies[-1]

    def use_seed(self, seed: int) -> None:
        """With another seed, the program starts afresh."""
        if seed != self._seed:
            self._seed = seed
            self._printed.clear()
            if self._process:
                self._start()

    def fault(self, reply: Reply) -> Fault:
        text = TOO_MUCH_MEMORY if reply.kind == Kind.MEMORY else reply.text
        cause = printable(" ".join(text.split())[:500])
        cause += f" ({printable(self.program.place(reply.where, self.mode))})"
        if "refused" in reply.flags and self.program.was_refused:
            return Untestable(f"{REFUSED}, and then {cause}")
        return Untestable(cause) if reply.is_not_its_fault else Fault(cause)

    def close(self) -> None:
        self._stop()
        if self._sandbox:
            self._sandbox.close()
        self._sandbox = None

    def _stop(self) -> int:
        """Returns the exit status."""
        process, self._process = self._process, None
        return process.close() if process else 0

    def _ask(self, requests: Sequence[Request], wants_a_copy: bool, limits: Limits | None) -> Reply:
        """It has answered all but the last of these requests."""
        began = time.monotonic()
        can_copy = self._may_copy and "copy" in self._replies[-1].flags
        self.was_always_copied = self.was_always_copied and can_copy
        self._requests.append(requests[-1])
        self._copied.append(can_copy and wants_a_copy)
        self._record(self._send(requests, self._copied[-1], limits), began)
        return self._replies[-1]

    def _go_back_to(self, length: int) -> None:
        """Or further, to the nearest copy."""
        if self._process and length == len(self._requests):
            return
        if not self._process or not any(self._copied[: length + 1]):
            self._start()
            return
        while not self._copied[length]:
            length -= 1
        copies = self._copied[length:].count(True)
        if self._replies[-1].kind != Kind.WAITING:
            copies -= 1  # the last has ended by itself
        self._process.write("back\n" * copies)
        del self._requests[length:], self._copied[length:]
        del self._replies[length + 1 :], self._files[length + 1 :]
        if not self._restore(self._files[-1]):
            self._start()

    def _restore(self, files: Snapshot) -> bool:
        """It can fail, since Windows will not remove a file that the program still has open."""
        with suppress(OSError):
            if self._sandbox:
                self._sandbox.restore(files)
            return True
        return False

    def _start(self) -> None:
        began = time.monotonic()
        can_restart = self._process and "restart" in self._replies[-1].flags
        can_restart = can_restart and self.program.may_reload
        self._requests, self._copied, self._replies, self._files = [], [], [], []
        self._starts += 1
        first = None
        is_clean = can_restart and self._sandbox and self._restore(self._sandbox.as_handed_in)
        if self._process and is_clean:
            self._process.write(f"restart {self._seed}\n")
            first = self._read(STARTING_GRACE)
            self.program.was_reloaded = True
        if not self._process or not first:
            self._launch()
            first = self._read(STARTING_GRACE) if self.program.has_adapter else Reply(Kind.WAITING)
        self._record(first, began)

    def _launch(self) -> None:
        hash_seed = self._seed
        if self.mode == "bot":  # so that answers which depend on the order of a set show it
            hash_seed = (self._seed + 1000 * (self._starts - 1)) % 2**32
        self._stop()
        if self._sandbox and not self._restore(self._sandbox.as_handed_in):
            self.close()
        try:
            self._sandbox = self._sandbox or self.program.new_sandbox()
            self._process = self.program.start(
                self._sandbox, self.mode, self._seed, hash_seed, self.should_stop
            )
        except OSError as error:
            raise Untestable(f"it could not be started: {error.strerror}") from None

    def _send(self, requests: Sequence[Request], copy: bool, limits: Limits | None) -> Reply | None:
        """Sends the last of these."""
        assert self._process
        request = requests[-1].text
        if self.program.has_adapter:
            # The dice depend on the game so far, so the same game always meets the same dice.
            game = [each.text for each in requests if each.is_move]
            seed = zlib.crc32(repr((self._seed, game, request)).encode())
            load = LOADS[seed // 7 % len(LOADS)] if self._loaded else "fair"
            seconds, printing = limits or (self.program.seconds, 0)
            milliseconds = max(round(1000 * min(seconds, self.program.seconds)), 1)
            verb = "copy" if copy else "go"
            request = f"{verb} {seed} {load} {milliseconds} {printing} {request}"
        self._process.write(f"{request}\n")
        return self._read(GRACE)

    def _with_files(self, reply: Reply | None) -> tuple[Reply, Snapshot]:
        """The reply, unless the process has ended or written too much, and its files now."""
        reply = reply or Reply(Kind.FAULT, f"its process ended, with exit status {self._stop()}")
        if "refused" in reply.flags and self.program.is_confined:
            self.program.was_refused = True
        try:
            return reply, self._sandbox.snapshot() if self._sandbox else {}
        except (OverLimit, OSError) as error:
            self._stop()
            return Reply(Kind.UNFIT, str(error)), {}

    def _record(self, reply: Reply | None, began: float) -> None:
        reply, files = self._with_files(reply)
        self._replies.append(reply)
        self._files.append(files)
        self.threw_dice = self.threw_dice or "dice" in reply.flags or self.program.hides_dice
        asked = tuple(self._requests)
        if asked in self._printed:
            self._repeating += time.monotonic() - began
            if reply.seconds > SLOW_REPEAT or self._repeating > SLOW_REPEATS:
                self.is_slow = True
            if reply.printed != self._printed[asked]:
                self.variations.add((self._printed[asked], reply.printed))
        elif not reply.has_failed:
            self._printed[asked] = reply.printed
            self.program.slowest = max(self.program.slowest, reply.seconds)

    def _read(self, grace: float) -> Reply | None:
        """None if the process has ended. What is not a reply is passed over."""
        try:
            if self.program.has_adapter:
                return self._read_from_adapter(grace)
            return self._read_from_command()
        except OverLimit as error:
            self._stop()
            return Reply(Kind.UNFIT, str(error))
        except TimeoutError as error:
            self._stop()
            limit = str(error) or f"{self.program.clock_seconds:g} s by the clock"
            return Reply(Kind.SLOW, f"it took over {limit}")
        except BaseException:
            self._stop()
            raise

    def _read_from_adapter(self, grace: float) -> Reply | None:
        assert self._process
        deadline = time.monotonic() + self.program.clock_seconds + grace
        while (text := self._process.read(deadline, self.should_stop)) is not None:
            reply = read_reply(text)
            if reply:
                return reply
        return None

    def _read_from_command(self) -> Reply | None:
        process, limit = self._process, self.program.seconds
        assert process
        deadline = time.monotonic() + self.program.clock_seconds
        before = process.processor_seconds()

        def should_stop() -> bool:
            if process.processor_seconds() - before > limit:
                raise TimeoutError(f"{limit:g} s")
            return self.should_stop()

        while (text := process.read(deadline, should_stop)) is not None:
            if re.fullmatch(r"\s*-?\d+\s*", text):
                return Reply(
                    Kind.WAITING, text.strip(), seconds=process.processor_seconds() - before
                )
        return None
