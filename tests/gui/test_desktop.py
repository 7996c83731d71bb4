"""What each desktop needs."""

import pytest
from support import finish, start

from tictactoe.gui import macos


def test_the_first_dialog_has_the_class_that_the_menu_entry_names(launch):
    def steps(user):
        assert user.dialog.winfo_class() == "Tictactoe"
        user.close()

    launch(steps)


def test_macos_gets_its_commands_and_none_of_tks_own_menus(launch):
    user = launch()
    macos.wire(user.app.theme, user.app.store, user.app.close)
    assert user.root.nametowidget(user.root["menu"]).index("end") in (None, 0)
    for command, title in ("tkAboutDialog", "Tic-tac-toe"), ("::tk::mac::ShowHelp", "help"):
        user.root.tk.call(command)
        assert user.dialog.title().endswith(title)
        user.close()
    user.root.tk.call("::tk::mac::Quit")
    assert user.gone


@pytest.mark.parametrize("state, count", [("iconic", 1), ("withdrawn", 0)])
def test_the_docks_icon_brings_back_a_minimised_window(launch, monkeypatch, state, count):
    user, shown = launch(), []
    macos.wire(user.app.theme, user.app.store, user.app.close)
    monkeypatch.setattr(user.root, "state", lambda: state)  # which takes a window manager
    monkeypatch.setattr(user.root, "deiconify", lambda: shown.append(state))
    user.root.tk.call("::tk::mac::ReopenApplication")
    assert len(shown) == count


@pytest.mark.parametrize(
    "version, warns", [("8.6.8", True), ("8.6.12", True), ("8.6.13", False), ("9.0.1", False)]
)
def test_macos_warns_of_a_tk_that_loses_clicks(version, warns):
    assert bool(macos.warning(version)) == warns


@pytest.mark.posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_ctrl_c_ends_the_game_while_a_dialog_is_up(name):
    script = f"""
import signal, threading, tkinter
wait = tkinter.Misc.wait_window
def interrupt_and_wait(window):
    threading.Timer(0.05, signal.raise_signal, [signal.{name}]).start()
    wait(window)
tkinter.Misc.wait_window = interrupt_and_wait
import tictactoe.__main__"""
    assert finish(start("-c", script)) == (130, "", "\n")
