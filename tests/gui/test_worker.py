"""Thinking never holds up the window, and stops when it is no longer wanted."""

import threading
from types import SimpleNamespace

import pytest
from oracle import RULES
from support import PATIENCE

from tictactoe.gui.look.palettes import PALETTES
from tictactoe.gui.worker import POLL_MS
from tictactoe.play.worker import PAUSE
from tictactoe.search import Verdict

ACCENT = PALETTES["light"].x


@pytest.fixture
def thinking(monkeypatch):
    """Makes every search go on until it is stopped. The event says that it was."""
    stopped = threading.Event()

    def think(board, should_stop):
        while not should_stop():
            pass
        stopped.set()
        return Verdict("draw", board.legal_moves())

    monkeypatch.setattr("tictactoe.search.traps.verdict", think)
    return stopped


@pytest.mark.parametrize("action", ["Undo", "Play again", "Quit"])
def test_a_search_is_stopped_and_its_reply_dropped(launch, thinking, action):
    user = launch(side="X", level="perfect", seconds=1000)
    user.click(5)
    user.menu(action)
    assert thinking.wait(60)
    if action == "Quit":
        assert user.gone
    else:
        user.wait()
        assert user.cells == RULES.empty


def test_a_late_hint_is_dropped(launch, thinking):
    user = launch(seconds=1000)
    user.press("Hint")
    user.click(5)
    assert thinking.wait(60)
    user.wait()
    assert not user.board.framed(ACCENT)


def test_the_reply_waits_for_its_pause_while_the_window_goes_on(launch, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr("tictactoe.gui.worker.time", clock)
    monkeypatch.setattr("tictactoe.play.controller.PAUSE", PAUSE)
    thought = threading.Event()
    monkeypatch.setattr("tictactoe.play.seats.LevelSeat.move", lambda *_: thought.set() or 1)
    user, now = launch(side="X"), 0
    user.click(5)
    now, polled = 0.3, []
    user.until(thought.is_set)
    user.root.after(2 * POLL_MS, polled.append, True)
    user.until(lambda: polled)
    assert (user.cells, user.status) == ("....X....", "Computer is thinking…")
    now = 0.5
    user.wait()
    assert user.cells.count("O") == 1


@pytest.mark.parametrize("item", ["Swap sides", "Review", "Show outcomes"])
def test_outcomes_that_are_no_longer_wanted_are_stopped(launch, monkeypatch, item):
    stopped = threading.Event()

    def values(board, should_stop):
        while not should_stop():
            pass
        stopped.set()
        return {}

    user = launch(side="X", level="perfect", seconds=1000)
    monkeypatch.setattr("tictactoe.search.traps.values", values)
    user.play(5)
    user.menu("Show outcomes")
    menu, index = user.menu_item(item)
    menu.invoke(index)
    assert stopped.wait(PATIENCE)
