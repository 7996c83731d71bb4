"""Starts the window, the console or a command, and turns whatever goes wrong into a message.

Each command is a module, whose `run(options)` gives the exit status.
"""

from __future__ import annotations

import io
import signal
import sys
from importlib import import_module

from ..notation.text import printable
from ..storage.crashes import log_crash
from ..validation import BadInput
from .no_window import tell
from .options import COMMANDS, parse
from .output import fall_silent, is_closed_pipe


def main(arguments: list[str] | None = None) -> int:
    _prepare_streams()
    _treat_kills_as_ctrl_c()
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        options = parse(arguments)
        command = import_module(f"{__name__}.{COMMANDS[options.command].module}")
        status: int = command.run(options)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BadInput as error:
        print(f"tictactoe: {printable(str(error))}", file=sys.stderr)
        return 2
    except Exception as error:
        if is_closed_pipe(error):
            fall_silent()
            return 0
        tell(log_crash(error), playing=not arguments)
        return 70


def _prepare_streams() -> None:
    """Supplies any stream that a double-click left out, and prevents encoding errors."""
    for name in "stdin", "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), errors="replace"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if name == "stdin" else "backslashreplace")


def _treat_kills_as_ctrl_c() -> None:
    """Makes SIGTERM and SIGHUP raise KeyboardInterrupt, so that we stop any bots first."""
    for name in "SIGTERM", "SIGHUP":
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        if number and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
