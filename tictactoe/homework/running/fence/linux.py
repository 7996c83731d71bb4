"""The fence on Linux: Landlock and a seccomp filter. It needs no rights and no installs."""

from __future__ import annotations

import ctypes
import os
import struct
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import Popen
from typing import Any

from ..tools import installed_under
from . import seccomp

assert sys.platform == "linux"

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446  # the numbers of its system calls
GET_VERSION, PATH_BENEATH, NO_NEW_PRIVILEGES = 1, 1, 38
SET_SECCOMP, FILTER = 22, 2
# Each right is one bit.
EXECUTE, WRITE, READ, LIST, TRUNCATE = 1, 2, 4, 8, 1 << 14
MAKE_DEVICES_AND_LINKS = 1 << 6 | 1 << 11 | 1 << 12
ON_A_FILE = EXECUTE | WRITE | READ | TRUNCATE  # the others make sense only for a folder
TCP, SIGNALS_AND_SOCKETS = 3, 3

SYSTEM = [
    *(each for prefix in ("/", "/usr", "/usr/local") for each in installed_under(Path(prefix))),
    *map(Path, ["/usr/share", "/usr/local/share", "/proc", "/sys", "/nix/store", "/gnu/store"]),
    *map(Path, ["/dev/zero", "/dev/random", "/dev/urandom"]),
]

libc = ctypes.CDLL(None, use_errno=True)


def make_writable(folder: Path) -> None:
    """Landlock needs no mark on the folder."""


def start(
    command: list[str], writable: Path, readable: Sequence[Path], **options: Any
) -> Popen[bytes]:
    """Both bind the thread that asks for them, for good, so we use a thread that then ends."""

    def confine_and_start() -> Popen[bytes]:
        _confine_this_thread(writable, [*SYSTEM, *readable])
        _filter_this_threads_calls()
        return Popen(command, **options)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(confine_and_start).result()


def _confine_this_thread(writable: Path, readable: Sequence[Path]) -> None:
    """Refuses all that this kernel's Landlock can refuse, and then allows a few places."""
    version = _call(CREATE_RULESET, None, 0, GET_VERSION)
    all_rights = (1 << min(12 + version, 15)) - 1  # versions 2 and 3 each added one
    refused = all_rights, TCP if version >= 4 else 0, SIGNALS_AND_SOCKETS if version >= 6 else 0
    ruleset = _call(CREATE_RULESET, struct.pack("=QQQ", *refused), 24, 0)
    try:
        _allow(ruleset, writable, all_rights & ~MAKE_DEVICES_AND_LINKS)
        _allow(ruleset, Path(os.devnull), all_rights)
        for path in readable:
            _allow(ruleset, path, EXECUTE | READ | LIST)
        libc.prctl(NO_NEW_PRIVILEGES, *map(ctypes.c_long, (1, 0, 0, 0)))
        _call(RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def _filter_this_threads_calls() -> None:
    instructions = seccomp.instructions()
    code = ctypes.create_string_buffer(b"".join(instructions))
    program = struct.pack("HP", len(instructions), ctypes.addressof(code))
    libc.prctl(SET_SECCOMP, ctypes.c_long(FILTER), program)


def _allow(ruleset: int, path: Path, rights: int) -> None:
    if os.path.exists(path):
        place = os.open(path, os.O_PATH)
        try:
            rule = struct.pack("=Qi", rights if path.is_dir() else rights & ON_A_FILE, place)
            _call(ADD_RULE, ruleset, PATH_BENEATH, rule, 0)
        finally:
            os.close(place)


def _call(*arguments: int | bytes | None) -> int:
    """Makes a system call. Raises OSError."""
    result: int = libc.syscall(
        *(ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    )
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
