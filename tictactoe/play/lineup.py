"""Which game is played, who has each side, and what they are called."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..coach.words import YOU, Players
from ..game import SIDES, Board, O, Side, X, other
from ..language import gettext as _
from ..notation.games import SavedGame
from .seats import STRONGEST, LevelSeat, Person, Seat, tidy_name


class Lineup(NamedTuple):
    start: Board = Board()  # the empty board, which brings its rules with it
    x: Seat = Person()
    o: Seat = LevelSeat("medium")

    @classmethod
    def against(cls, opponent: Seat, start: Board, side: Side = X, name: str = "") -> Lineup:
        """The user, who has that `side` and `name`, against this opponent."""
        lineup = cls(start, Person(name), opponent)
        return lineup if side == X else lineup.swapped()

    @classmethod
    def of_two_people(cls, names: tuple[str, str], start: Board, side: Side = X) -> Lineup:
        first, second = map(tidy_name, names)
        return cls.against(Person(second, number=2), start, side, first)

    @classmethod
    def of_saved(cls, game: SavedGame) -> Lineup:
        """Opening a game never runs a bot, so the strongest level takes its place."""
        start, level = game.history.start, LevelSeat(game.opponent.lower())
        if game.side:
            return cls.against(level if level.can_play(start) else STRONGEST, start, game.side)
        return cls.of_two_people(game.names, start, O if game.is_swapped else X)

    def has_a_stand_in_for(self, game: SavedGame) -> bool:
        return bool(game.side) and self.opponent.id != game.opponent.lower()

    def in_saved(self, game: SavedGame) -> SavedGame:
        """That game, with these players."""
        if self.opponent.is_person:
            return game._replace(names=self.names, is_swapped=self.side == O)
        return game._replace(side=self.side, opponent=self.opponent.id)

    def seat(self, side: Side) -> Seat:
        return self.x if side == X else self.o

    def swapped(self) -> Lineup:
        return Lineup(self.start, self.o, self.x)

    def for_rematch(self) -> Lineup:
        """Two people take turns to start."""
        if self.opponent.is_person:
            return self.swapped()
        return Lineup.against(self.opponent, self.start, self.side)

    def is_users_turn(self, board: Board) -> bool:
        return not board.outcome() and self.seat(board.to_move).is_person

    @property
    def people(self) -> list[Side]:
        """The sides that people have."""
        return [side for side in SIDES if self.seat(side).is_person]

    @property
    def side(self) -> Side:
        """The user's, who between two people is player 1."""
        return X if isinstance(self.x, Person) and self.x.number == 1 else O

    @property
    def opponent(self) -> Seat:
        return self.seat(other(self.side))

    def name_of(self, side: Side) -> str:
        """The name that the person on this side has given, if any."""
        seat = self.seat(side)
        return seat.name if isinstance(seat, Person) else ""

    @property
    def names(self) -> tuple[str, str]:
        """Player 1's and player 2's."""
        return self.name_of(self.side), self.name_of(other(self.side))

    @property
    def titles(self) -> tuple[str, str]:
        """What the scoreboard calls the user, and the opponent."""
        user, opponent = self.seat(self.side), self.opponent
        users = _("You") if self.players[self.side] == YOU else user.title(self.start)
        return users, opponent.title(self.start)

    @property
    def opponent_title(self) -> str:
        return _("Two players") if self.opponent.is_person else self.opponent.title(self.start)

    @property
    def players(self) -> Players:
        """What a sentence calls each side."""
        called = {side: self.name_of(side) or side for side in SIDES}
        if not self.opponent.is_person:
            is_a_level = isinstance(self.opponent, LevelSeat)
            called[other(self.side)] = _("the computer") if is_a_level else self.opponent_title
            called[self.side] = self.name_of(self.side) or YOU
        return called

    def status(self, board: Board, shorten: Callable[[str], str] = str) -> str:
        """Who has won, or is to move. `shorten` makes a name fit where it will be shown."""
        outcome = board.outcome()
        if outcome == "draw":
            return _("It's a draw.")
        side = outcome or board.to_move
        if not self.seat(side).is_person:
            return _("Computer wins!") if outcome else _("Computer is thinking…")
        if self.players[side] == YOU:
            return _("You win!") if outcome else _("Your turn.")
        sentence = _("{player} wins!") if outcome else _("{player}'s turn.")
        return sentence.format(player=shorten(self.players[side]))
