from tkinter import ttk

import pytest
from support import EXAMPLES
from user import HOMEWORK, playing_it


def chosen(user):
    return [box.get() for box in user.showing(ttk.Combobox)]


def opponents(user):
    return list(user.showing(ttk.Combobox)[1]["values"])


def test_no_caption_covers_the_title_above_it(launch):
    def steps(user):
        style = ttk.Style(user.root)
        cards = [each for each in user.showing(ttk.Button) if "Choice" in str(each["style"])]
        assert len(cards) == 3
        for card in cards:
            (caption,) = (each for each in card.winfo_children() if isinstance(each, ttk.Label))
            padding = user.root.tk.splitlist(style.lookup(card["style"], "padding"))
            assert caption.winfo_y() >= card.winfo_height() - int(str(padding[3]))
        user.close()

    launch(rules="ultimate").play(41)
    launch(steps)


@pytest.mark.parametrize(
    "button, status, marks",
    [("Play X", "Your turn.", ""), ("Play O", "Your turn.", "X"), ("Two players", "X's turn.", "")],
)
def test_choosing_by_mouse(launch, button, status, marks):
    def steps(user):
        assert not user.root.winfo_viewable() and chosen(user) == ["Tic-tac-toe", "Medium"]
        assert user.sees("You go first") and user.sees("You go second")
        user.press(button)

    user = launch(steps)
    user.wait()
    assert (user.status, user.cells.replace(".", "")) == (status, marks)


@pytest.mark.parametrize(
    "keys, status, marks",
    [
        ("Return", "Your turn.", ""),
        ("space", "Your turn.", ""),
        ("O", "Your turn.", "X"),
        ("Right Return", "Your turn.", "X"),
        ("Key-2", "X's turn.", ""),
    ],
)
def test_choosing_by_keyboard(launch, keys, status, marks):
    user = launch(lambda user: user.type(*keys.split()))
    user.wait()
    assert (user.status, user.cells.replace(".", "")) == (status, marks)


def test_closing_it_at_the_start_quits(launch):
    assert launch(lambda user: user.close()).gone


def test_closing_it_later_keeps_the_game(launch):
    user = launch()
    user.play(5)
    user.press("New game", lambda user: user.close())
    user.play(1)
    assert user.cells == "O...X...."


@pytest.mark.parametrize(
    "game, summary, top, squares",
    [
        ("Misère", "in a row loses", ["Unbeatable (sets traps)"], 9),
        ("Vanishing marks", "three newest", ["Strongest"], 9),
        ("9×9, 5 in a row", "5 in a row wins", ["Expert", "Strongest"], 81),
    ],
)
def test_each_game_offers_its_own_levels_and_is_remembered(launch, game, summary, top, squares):
    def first_time(user):
        user.select("Classic (by the book)")
        assert user.sees("rules that you can learn")
        user.select(game)
        levels = ["Beginner", "Easy", "Medium", "Hard", *top]
        assert user.sees(summary) and opponents(user) == levels
        assert chosen(user) == [game, "Medium"]
        user.select(top[-1])
        user.press("Play X")

    def next_time(user):
        assert chosen(user) == [game, top[-1]]
        user.select("Tic-tac-toe")
        assert chosen(user) == ["Tic-tac-toe", "Medium"]
        user.close()

    assert len(launch(first_time).cells) == squares
    launch(next_time)


def test_a_level_from_the_command_line_brings_a_game_that_it_can_play(launch):
    def misere(user):
        user.select("Misère")
        user.press("Play X")

    launch(misere)
    assert {"Misère", "Hard"} <= set(launch(side="X", level="hard").texts())
    assert "Classic" in launch(side="X", level="classic").texts()


def test_a_bot_is_offered_only_for_the_standard_rules(launch, choose):
    def steps(user):
        assert chosen(user) == ["Tic-tac-toe", "my_bot.py"]
        user.select("Misère")
        assert "my_bot.py" not in opponents(user)
        user.select("Tic-tac-toe")
        assert chosen(user) == ["Tic-tac-toe", "my_bot.py"]
        user.close()

    choose(launch(rules="vanishing"), HOMEWORK, EXAMPLES / "my_bot.py", playing_it(steps))


def test_another_board_is_refused_until_it_is_within_the_limits(launch):
    def steps(user):
        user.select("Another board…")
        columns = user.showing(ttk.Spinbox)[1]
        columns.set("20")
        user.press("Play X")
        assert user.sees("3 to 19")
        columns.set("7")
        user.press("Play X")

    board = launch(steps).board
    assert (board.rows, board.columns) == (3, 7)


def test_it_offers_a_game_whose_window_never_closed(launch):
    def first_time(user):
        assert not user.sees("Continue")
        user.press("Two players")

    launch(first_time).play(5, 1)
    second = launch(lambda user: user.type("Right", "Left", "Return"))
    assert (second.cells, second.status) == ("O...X....", "X's turn.")


def test_the_language_can_be_chosen_there_and_the_choices_stay(launch):
    def in_german(user):
        assert chosen(user) == ["Misère", "Schwer"]
        user.press("Zwei Spieler")

    def steps(user):
        user.select("Misère")
        user.select("Hard")
        user.press("English")
        user.menu("Deutsch", in_german)

    assert launch(steps).status == "X ist dran."


def from_the_help_menu(user):
    user.press("Help")
    user.menu("How to play")


@pytest.mark.parametrize("ask", [lambda user: user.type("F1"), from_the_help_menu])
def test_it_opens_the_help(launch, ask):
    def steps(user):
        ask(user)
        assert user.dialog.title() == "Tic-tac-toe help"
        user.close()
        user.press("Play X")

    assert launch(steps).status == "Your turn."


def test_closing_it_closes_a_dialog_of_its_own(launch):
    def steps(user):
        side_dialog = user.dialog
        user.type("F1")
        user.root.tk.call(side_dialog.protocol("WM_DELETE_WINDOW"))

    user = launch()
    user.press("New game", steps)
    user.play(5)
    assert not user.dialog and user.cells == "....X...."
