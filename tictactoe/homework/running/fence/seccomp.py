"""Stops the system calls that Landlock lets through, with a filter that Linux runs on each call."""

from __future__ import annotations

import errno
import struct
from typing import NamedTuple

LOAD, JUMP_IF_EQUAL, RETURN = 0x20, 0x15, 0x06  # the filter's instructions
CALL_NUMBER, ARCHITECTURE = 0, 4  # where it finds these
ALLOW, SKIP = 0x7FFF0000, 0x50000  # a call that is skipped gives the error that we add, or none


class Calls(NamedTuple):
    """The numbers of the calls on one kind of processor."""

    architecture: int
    network: list[int]  # socket and io_uring_setup
    attributes: list[int]  # the families of chmod, chown, utime, setxattr and removexattr


NEWER = [452, 463, 466]  # which have the same numbers everywhere
PROCESSORS = [
    Calls(  # x86-64
        0xC000003E,
        [41, 425],
        [90, 91, 268, 92, 93, 94, 260, 132, 235, 261, 280, 188, 189, 190, 197, 198, 199, *NEWER],
    ),
    Calls(0xC00000B7, [198, 425], [52, 53, 54, 55, 88, 5, 6, 7, 14, 15, 16, *NEWER]),  # 64-bit Arm
]


def instructions() -> list[bytes]:
    """A socket is refused. A change of a file's mode, owner or date succeeds and does nothing.

    A filter cannot see which file is meant, and copying one's own file should not be an error.
    """
    program = []
    for calls in PROCESSORS:
        answers = dict.fromkeys(calls.network, SKIP + errno.EACCES)
        answers |= dict.fromkeys(calls.attributes, SKIP)
        tests = [_instruction(LOAD, CALL_NUMBER)]
        for number, answer in answers.items():
            tests += [
                _instruction(JUMP_IF_EQUAL, number, else_skip=1),
                _instruction(RETURN, answer),
            ]
        program += [_instruction(LOAD, ARCHITECTURE)]
        program += [_instruction(JUMP_IF_EQUAL, calls.architecture, else_skip=len(tests)), *tests]
    return [*program, _instruction(RETURN, ALLOW)]


def _instruction(code: int, value: int, else_skip: int = 0) -> bytes:
    return struct.pack("=HBBI", code, 0, else_skip, value)
