"""Confines a process to one folder, by the means that each system offers."""

from __future__ import annotations

import shutil
import socket
import sys
import tempfile
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE, TimeoutExpired

from ..tools import ADAPTER_FILES, python, python_files

if sys.platform == "win32":
    from .windows import make_writable, start
elif sys.platform == "darwin":
    from .macos import make_writable, start
else:
    from .linux import make_writable, start

__all__ = ["holds", "keeps_secrets", "make_writable", "start"]

TRIAL_SECONDS = 60
TRIAL = """\
import os, socket, sys
old, new, port, adapter = sys.argv[1:]
open("inside", "w").close()
os.listdir(adapter) if os.path.isdir(adapter) else open(adapter, "rb")
attempts = {
    "read": lambda: open(old).close(),
    "connect": lambda: socket.socket().connect(("127.0.0.1", int(port))),
    "write": lambda: open(old, "w").close(),
    "create": lambda: open(new, "w").close(),
    "delete": lambda: os.remove(old),
}
for name, attempt in attempts.items():
    try:
        attempt()
    except OSError:
        print(name)
"""


def holds() -> bool:
    """Whether a program can run behind the fence, and cannot change the user's files."""
    return refused_in_a_trial() >= {"write", "create", "delete"}


def keeps_secrets() -> bool:
    """Whether it can neither read those files nor reach the network."""
    return refused_in_a_trial() >= {"read", "connect"}


@cache
def refused_in_a_trial() -> set[str]:
    """What a small program of ours was kept from doing. Nothing, if it could not even start."""
    folder = Path(tempfile.mkdtemp(prefix="tictactoe-")).resolve()
    try:
        with socket.create_server(("127.0.0.1", 0)) as server:
            return _run_the_trial(folder, server.getsockname()[1])
    except (OSError, TimeoutExpired):
        return set()
    finally:
        shutil.rmtree(folder, ignore_errors=True)  # Windows may still have a file open


def _run_the_trial(folder: Path, port: int) -> set[str]:
    inside, old, new = folder / "inside", folder / "old", folder / "new"
    inside.mkdir()
    make_writable(inside)
    old.touch()
    command = [python(), "-I", "-S", "-c", TRIAL, *map(str, (old, new, port, ADAPTER_FILES))]
    streams = {"stdin": DEVNULL, "stdout": PIPE, "stderr": DEVNULL}
    with start(command, inside, [ADAPTER_FILES, *python_files()], cwd=inside, **streams) as trial:
        try:
            return set(trial.communicate(timeout=TRIAL_SECONDS)[0].decode().split())
        finally:
            trial.kill()
