import pytest

from tictactoe.gui.look.palettes import PALETTES
from tictactoe.gui.widgets.keys import read_key


def test_a_game_by_arrows_and_digits(launch):
    user = launch()
    user.type("space")
    assert user.board.framed(PALETTES["light"].text) == [5] and not user.board.words()
    user.type("Left", "Left", "Return", "Key-1", "Right", "space", "Key-2", "Right", "Return")
    assert (user.cells, user.status) == ("OO.XXX...", "X wins!")
    user.type("Return")
    assert user.cells == "........."


def test_shortcuts_work_with_caps_lock_too(launch):
    user = launch()
    user.play(1, 2)
    user.type("Ctrl-z", "Lock-Ctrl-z")
    assert user.cells == "........."
    user.type("Ctrl-y", "Ctrl-Shift-Z")
    assert user.cells == "XO......."


@pytest.mark.parametrize("keys", ["Key-1 Key-1 Key-3", "h Key-8", "H Key-9 BackSpace Key-8"])
def test_on_a_large_board_a_square_is_typed_and_then_confirmed(launch, keys):
    user = launch(shape=(15, 15, 5))
    user.type(*keys.split())
    assert user.board.words() == {113: ["h8"]}
    user.type("Return")
    assert user.cells.index("X") + 1 == 113


@pytest.mark.parametrize(
    "event, digit",
    [
        (("x11", "KP_7", 79, 0), 7),
        (("x11", "KP_Home", 79, 0), 7),
        (("x11", "KP_Begin", 84, 0), 5),
        (("x11", "Home", 110, 0), None),
        (("win32", "7", 103, 0), 7),
        (("win32", "7", 55, 0), None),
        (("win32", "Up", 38, 0, False), 8),
        (("win32", "Up", 38, 0, True), None),
    ],
)
def test_the_keypad_is_told_from_its_twins(event, digit):
    assert read_key(*event).keypad_digit == digit


@pytest.mark.posix
def test_the_keypad_goes_by_where_its_keys_sit(launch):
    user = launch()
    user.type("KP_7", "KP_Next")
    assert user.cells == "X.......O"


@pytest.mark.parametrize(
    "event, shortcut",
    [
        (("x11", "ampersand", 10, 0), "1"),  # a French digit row needs no Shift
        (("x11", "minus", 15, 0), "6"),
        (("x11", "é", 11, 0), "2"),  # as Tk 9 names it
        (("x11", "-", 15, 0), "6"),
        (("x11", "-", 20, 0), "-"),
        (("win32", "underscore", 56, 0), "8"),
        (("aqua", "apostrophe", 0x15000027, 0), "4"),
        (("aqua", "section", 0x160000A7, 0), "6"),
        (("aqua", "exclam", 0x1C000021, 0), "8"),
        (("x11", "h", 12, 0), "H"),  # a Mac's X server has letters at these codes
        (("x11", "ampersand", 16, 1), "ampersand"),
        (("x11", "minus", 20, 0), "minus"),
        (("x11", "h", 43, 0x10), "H"),  # NumLock
        (("win32", "h", 72, 0x8), "H"),
        (("x11", "h", 43, 0x8), "Alt+H"),
        (("win32", "h", 72, 0x20000), "Alt+H"),
        (("x11", "Cyrillic_ya", 52, 0x4), "Ctrl+Z"),
        (("x11", "я", 52, 0x5), "Ctrl+Shift+Z"),
        (("win32", "Cyrillic_er", 72, 0), "H"),
        (("x11", "z", 29, 0x4), "Ctrl+Z"),  # a German Z is where its label says
        (("aqua", "h", 0, 0x8), "Ctrl+H"),
        (("aqua", "question", 0, 0x9), "Ctrl+?"),
    ],
)
def test_a_key_is_named_as_a_menu_would_name_it(event, shortcut):
    assert read_key(*event).shortcut == shortcut


def test_a_number_past_the_board_marks_nothing_and_is_forgotten(launch):
    user = launch(shape=(15, 15, 5))
    user.type("Key-2", "Key-2", "Key-6", "Return")
    assert "X" not in user.cells and user.sees("no square 226")
    user.play(1, 16, 2, 17, 3, 18, 4, 19, 5)
    user.type("Key-9", "F2", "Key-7", "Return")
    assert user.cells.index("X") + 1 == 7


def test_the_board_has_the_keyboard_from_the_start(launch):
    user = launch()
    assert user.root.focus_lastfor() is user.view


def test_f1_is_help_even_where_f11_is_a_square(launch):
    user = launch(shape=(15, 15, 5))
    user.type("F1")
    assert user.dialog.title() == "Tic-tac-toe help"


def test_0_names_no_square_in_the_plain_game(launch):
    user = launch()
    user.type("Key-0", "Return")
    assert not user.sees("no square")
