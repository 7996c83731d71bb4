import gc
from tkinter import filedialog

import pytest
from user import User

from tictactoe import new_board
from tictactoe.game import Board, Shape
from tictactoe.gui.look.sound import Speaker
from tictactoe.lineup import Choices


@pytest.fixture
def heard():
    """The sounds that the window has asked for. Tests make no noise."""
    return []


@pytest.fixture
def launch(monkeypatch, heard):
    """Starts the game in a real window. An exception in a Tk callback fails the test.

    With `dialog`, those steps are taken in the side dialog. With no side either, two people play.
    """
    monkeypatch.setattr("tictactoe.gui.session.PAUSE", 0)
    monkeypatch.setenv("GTK_THEME", "light")
    monkeypatch.setattr(Speaker, "play", lambda _, name: heard.append(name))
    users = []

    def launch(dialog=None, side=None, level=None, rules=None, shape=None, seconds=None):
        start = Board(Shape(*shape)) if shape else new_board(rules) if rules else None
        user = User(Choices(start, side, not side and not dialog, level), seconds)
        users.append(user)
        if dialog:
            user.in_next_dialog(dialog)
        user.app.begin()
        if user.errors:
            raise user.errors.pop(0)
        user.settle()
        return user

    yield launch
    errors = [error for user in users for error in user.errors]
    while users:
        users.pop().app.close()
    gc.collect()  # Tk must be freed on this thread, not on a later test's worker
    gc.freeze()  # so that the next collection need not go through all that is left
    assert not errors


@pytest.fixture
def choose(monkeypatch):
    """Chooses a menu item, and this path in its file chooser, which is the one stand-in."""

    def choose(user, item, path, then=None):
        for name in "askopenfilename", "asksaveasfilename":
            monkeypatch.setattr(filedialog, name, lambda **_: str(path))
        user.menu(item, then)

    return choose
