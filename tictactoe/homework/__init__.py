"""Other people's programs: runs each in a process of its own, and judges it."""

from collections.abc import Sequence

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


class Failed(Exception):
    """A game has broken the rule that a check is about."""

    def __init__(
        self, why: str, typed: Sequence[str] = (), printed: str = "", replies: Sequence[str] = ()
    ) -> None:
        super().__init__(why)
        self.why, self.typed, self.printed, self.replies = why, typed, printed, replies


class Undecided(Exception):
    """A check could not tell whether its rule is kept."""

    def __init__(self, why: str, typed: Sequence[str] = (), printed: str = "") -> None:
        """`why` is a clause. The rest is what a teacher needs to see, to decide it."""
        super().__init__(why)
        self.why, self.typed, self.printed = why, typed, printed
