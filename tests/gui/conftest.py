import gc
from tkinter import filedialog

import pytest
from support import PATIENCE
from user import User

from tictactoe.cli.options import parse
from tictactoe.cli.play import lineup_for
from tictactoe.gui.dialogs.dialog import Dialog
from tictactoe.gui.look.sound import Speaker
from tictactoe.gui.widgets.timer import Timer
from tictactoe.gui.worker import ThreadWorker


@pytest.fixture
def heard():
    """The sounds that the window has asked for. Tests make no noise."""
    return []


@pytest.fixture(autouse=True)
def no_endless_dialog(monkeypatch):
    """A dialog that nobody answers fails its test, where it would hang the whole run."""
    wait = Dialog.wait

    def give_up(dialog):
        title = dialog.title()
        dialog.destroy()
        raise AssertionError(f"nobody answered the dialog {title}")

    def wait_with_patience(dialog):
        Timer(dialog).start(1000 * PATIENCE, lambda: give_up(dialog))
        return wait(dialog)

    monkeypatch.setattr(Dialog, "wait", wait_with_patience)


@pytest.fixture
def launch(monkeypatch, heard):
    """Starts the game in a real window. An error in a callback, ours or Tk's, fails the test.

    With `dialog`, those steps are taken in the side dialog. With no side either, two people play.
    """
    for name in "controller.PAUSE", "exercise.PAUSE":
        monkeypatch.setattr(f"tictactoe.play.{name}", 0)
    monkeypatch.setattr(ThreadWorker, "has_spare_time", False)  # or each move would take seconds
    monkeypatch.setenv("GTK_THEME", "light")
    monkeypatch.setattr(Speaker, "play", lambda _, name: heard.append(name))
    monkeypatch.setattr("tkinter.Menu.tk_popup", lambda *_: None)  # which can wait for a click
    users = []

    def launch(dialog=None, side=None, level=None, rules=None, shape=None, seconds=None):
        given = {"--side": side, "--level": level, "--rules": rules}
        if shape:
            given |= {"--board": "{}x{}".format(*shape), "--k": shape[2]}
        arguments = [f"{name}={value}" for name, value in given.items() if value]
        options = parse(arguments if side or dialog else [*arguments, "--two-players"])
        user = User(seconds)
        users.append(user)
        if dialog:
            user.in_next_dialog(dialog)
        user.app.begin(lineup_for(options, user.app.preferences.settings), ask_first=bool(dialog))
        if user.errors:
            raise user.errors.pop(0)
        user.settle()
        return user

    yield launch
    for user in users:
        user.let_timers_ring()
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
