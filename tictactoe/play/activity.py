"""What the board is being used for: a game, a review, a line of play, a try, lessons or puzzles.

Each such activity describes its whole screen as plain values. The window and the terminal only
show those, and never ask which activity they have.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from ..game import Board, History, Outcome
from ..notation.games import SavedGame
from ..search import Value
from ..storage.scores import Match, Score
from ..tactics import Threat
from .lineup import Lineup


class Scene(NamedTuple):
    """A board, what is drawn on it, and what is said about it."""

    board: Board = Board()
    last: int | None = None  # the square that was just played
    playable: bool = False  # the user is to move
    heading: str = ""
    paragraphs: Sequence[str] = ()
    # The coach draws the rest.
    is_blamed: bool = False  # the last move went wrong
    advised: Sequence[int] = ()
    advice: str = ""  # the word on each advised square
    threats: Sequence[Threat] = ()
    outcomes: dict[int, Value] = {}
    shaded: Sequence[int] = ()  # the best squares, in order
    legend: Sequence[str] = ()  # how to read those two on a drawn board

    @classmethod
    def after(cls, history: History, heading: str = "", *paragraphs: str) -> Scene:
        last = history.moves[-1] if history.moves else None
        return cls(history.board, last, heading=heading, paragraphs=paragraphs)


class Scores(NamedTuple):
    lineup: Lineup
    score: Score
    match: Match | None


class Moves(NamedTuple):
    """A list of moves. A turn is the number of moves that came before one."""

    history: History
    in_view: int  # a turn
    tags: Mapping[int, str] = {}  # the words beside some turns
    select: Callable[[int], None] = lambda turn: None
    line_from: int | None = None  # the first turn of a line of play. None lists a whole game

    def number(self, turn: int) -> int:
        """X's move and O's reply share a number, as in chess."""
        return turn // 2 + 1


class Chances(NamedTuple):
    of_x: Sequence[float]  # after each move
    is_sharpening: bool


class View(NamedTuple):
    scene: Scene
    status: str
    game: SavedGame  # which Save would write
    remark: str = ""  # beside the status
    outcome: Outcome | None = None  # if the status announces one
    scores: Scores | None = None  # only a game has them
    moves: Moves | None = None
    graph: Chances | None = None
    # The rest is for what is open on top of a game.
    name: str = ""  # in one word
    title: str = ""
    counter: str = ""
    steps: Sequence[str] = ()  # of a course. Each is "Passed", "Current" or "Ahead"


class Place(Enum):
    """Where the window puts an action's button."""

    NOWHERE = auto()  # it has only a menu item, or a key
    UNDER_THE_BOARD = auto()
    STATUS_BAR = auto()
    OFFER = auto()  # a link in the status bar
    STEP = auto()  # an arrow in the panel
    PANEL = auto()
    UNDER_THE_PANEL = auto()
    CHOICE = auto()  # in a list over the panel


class Action(NamedTuple):
    id: str  # what menus call it, and what is typed in a terminal: "undo", or "level easy"
    label: str
    run: Callable[[], object]
    place: Place = Place.NOWHERE
    is_enabled: bool = True
    keys: tuple[str, ...] = ()  # besides those of its menu item
    is_stressed: bool = False  # it is the natural next step
    is_ticked: bool | None = None  # for one of several choices

    @property
    def kind(self) -> str:
        return self.id.partition(" ")[0]


class Activity(Protocol):
    def view(self) -> View: ...

    def actions(self) -> list[Action]: ...

    def click(self, square: int) -> None: ...

    def resume(self) -> None:
        """It is on the board, for the first time or again."""

    def pause(self) -> None:
        """It is leaving the board, and must stop thinking."""
