"""Other people's programs: runs each in a process of its own, and judges it."""

from ..play.seats import CannotMove


class Fault(CannotMove):
    """A program did something other than make a legal move."""


class Untestable(Fault):
    """We cannot run or follow this program. That is no verdict on it."""

    def __init__(self, cause: str, last_printed: str = "") -> None:
        super().__init__(f"{cause} {last_printed}".strip())
        self.cause = cause


class MissingCompiler(Untestable):
    """This machine cannot build a whole language, which is said once for the whole class."""


class Diverged(Exception):
    """A game was played again, and the program did not answer as it had before."""
