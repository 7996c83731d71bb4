"""Every action can be reached from the keyboard, and a double-click is one click."""

from itertools import repeat
from tkinter import ttk

import pytest
from oracle import RULES
from stored import GAME, keep
from user import X_WINS

from tictactoe.gui.table import ITEMS

LOST = 1, 2, 5, 9, 7, 4, 3


def tab_stops(user):
    stops = []
    while user.type("Tab") or user.root.focus_get() not in stops:
        stops.append(user.root.focus_get())
    return stops


@pytest.mark.parametrize(
    "steps",
    [
        [],
        X_WINS,
        [*LOST, "review"],
        [*LOST, "review", "show", "next"],
        [*LOST, "review", "try", 9],
        ["learn"],
        ["learn", "lesson 1", 5],
        ["puzzles"],
        ["puzzles", "show"],
    ],
    ids=str,
)
def test_each_action_has_a_key_a_menu_item_or_a_button_that_tab_reaches(launch, steps):
    user = launch()
    for step in steps:
        (user.click if isinstance(step, int) else user.app.window.do)(step)
        user.wait()
    stops = tab_stops(user)
    buttons = [each for each in user.showing(ttk.Button) if each.instate(["!disabled"])]
    assert set(stops) == {user.view, *buttons}
    labels = [button["text"] for button in buttons]
    for action in user.app.window.actions:
        is_listed = action.kind in (
            "level",
            "language",
            "length",
            "lesson",
        )  # in a menu or a dialog
        is_reached = action.keys or action.id in ITEMS or action.label in labels
        assert is_reached or is_listed or action.id == "skip" or not action.is_enabled, action.id


def test_tab_and_space_press_show_me_and_the_keys_then_go_back_to_the_board(launch):
    user = launch()
    user.menu("Puzzles")
    user.type("Tab", "Tab", "space")
    user.wait()
    assert user.sees("This is how to win") and user.root.focus_get() is user.view


def test_focus_is_shown_by_more_than_colour(launch):
    user = launch()
    tab_stops(user)
    while user.root.focus_get() is not user.view:
        user.type("Tab")
    assert user.board.marked() == {5}
    style = ttk.Style(user.root)
    fonts = [style.lookup("Link.TButton", "font", state) for state in ([], ["focus"])]
    assert [user.root.tk.call("font", "actual", each, "-underline") for each in fonts] == [0, 1]


def test_on_the_first_screen_tab_reaches_remove_last(launch):
    def steps(user):
        texts = [each["text"] for each in tab_stops(user) if isinstance(each, ttk.Button)]
        assert texts.index("Remove") > texts.index("Help")
        user.close()

    keep(GAME)
    launch(steps)


def double_click(user, widget, x=5, y=5):
    """Its second half goes to whatever is then under the pointer."""
    place, user.clock = (
        (widget.winfo_rootx() + x, widget.winfo_rooty() + y),
        repeat(next(user.clock)),
    )
    user.click_in(widget, x, y)
    return lambda under: user.click_in(
        under, place[0] - under.winfo_rootx(), place[1] - under.winfo_rooty()
    )


def test_a_double_click_on_play_x_plays_no_square(launch):
    second_halves = []
    user = launch(
        lambda user: second_halves.append(double_click(user, user.button("Play X"), 30, 30))
    )
    second_halves[0](user.view)
    assert user.cells == RULES.empty
    user.click(9)
    assert user.cells[8] == "X"


def test_a_double_click_on_next_puzzle_does_nothing_to_the_next(launch):
    user = launch()
    user.menu("Puzzles")
    user.play(*RULES.wins(user.cells, "XO"[user.cells.count(".") % 2 == 0])[:1])
    second_half = double_click(user, user.button("Next puzzle"))
    cells = user.cells
    second_half(user.button("Skip"))
    assert user.cells == cells and user.sees("1 solved, 1 in a row")


def test_quick_clicks_on_the_board_and_on_undo_all_count(launch):
    user = launch()
    user.clock = repeat(5000)
    user.play(1, 2, 3, 4)
    user.press("Undo")
    user.press("Undo")
    assert user.cells == "XO......."
