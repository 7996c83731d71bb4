"""Plays with no window and no terminal, and reads each activity's view. Nothing waits."""

from random import Random

from tictactoe.game import Board, History
from tictactoe.notation.games import SavedGame
from tictactoe.play.coaching import Coach
from tictactoe.play.display import Display
from tictactoe.play.lineup import Lineup
from tictactoe.play.session import Session
from tictactoe.play.worker import Worker
from tictactoe.storage.settings import SettingsFile
from tictactoe.storage.store import Store


def coach():
    return Coach(Worker(), None, Display())


class Player:
    def __init__(self, lineup=None, worker=None, store=None):
        lineup, self.store = lineup or Lineup.of_two_people(("", ""), Board()), store or Store()
        self.coach = Coach(worker or Worker(), None, Display())
        self.session = Session(lineup, self.coach, self.store, SettingsFile(self.store), Random(1))
        self.session.start(lineup)

    def do(self, *steps):
        """A number is a click, and a word is an action."""
        for step in steps:
            if isinstance(step, int):
                self.session.click(step)
            else:
                self.session.do(next(each for each in self.actions if each.id == step))
        return self

    def review(self, moves, start=None, side="X"):
        """Of a game against the computer."""
        game = SavedGame(History.of(start or Board(), moves), side, "easy", id="old")
        self.session.review(game, Lineup.of_saved(game))
        return self

    @property
    def actions(self):
        return [each for each in self.session.actions() if each.is_enabled]

    @property
    def buttons(self):
        return [each.label for each in self.actions if each.place.name not in ("NOWHERE", "CHOICE")]

    @property
    def view(self):
        return self.session.view()

    @property
    def scene(self):
        return self.view.scene

    @property
    def said(self):
        return " ".join([*self.scene.paragraphs, self.view.remark]).strip()

    @property
    def listed(self):
        """The squares of a line of play."""
        return self.view.moves.history.moves[self.view.moves.line_from :]
