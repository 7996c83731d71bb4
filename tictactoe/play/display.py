"""What shows the game. The window and the terminal each override some of these methods."""

from __future__ import annotations

from ..game import History, Shape
from ..squares import names_for


class Display:
    def show(self) -> None:
        """Something has changed."""

    def show_move(self, history: History, is_by_a_person: bool) -> None:
        """The last of these moves has just been made."""

    def show_failure(self, bot: str, cause: str) -> None:
        """The opponent cannot go on."""

    def show_the_rules(self) -> None:
        """The user wants all the rules of the course at once."""

    def celebrate(self) -> None:
        """A person has won, or has finished the course."""

    def name_of_square(self, shape: Shape, square: int) -> str:
        return names_for(shape).spoken(square)

    def shortened(self, name: str) -> str:
        """A player's name, as the status has room for it."""
        return name
