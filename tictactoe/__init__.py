"""Tic-tac-toe: the rules, and a computer that plays by them."""

import sys

# Every Python since 2.7 must be able to parse this file, to get as far as this sentence.
if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit("Tic-tac-toe needs Python 3.9 or later, which you can get from python.org.")

from .computer import Computer
from .game import Board
from .variants import new_board

__all__ = ["Board", "Computer", "new_board"]
__version__ = "1.4.0"
