"""The command line. Each command is a module, whose `run(options)` gives the exit status."""

from .main import main

__all__ = ["main"]
