"""The window in other languages: all of it translated, and none of it cut off."""

import json
import re
import tkinter as tk
from tkinter import ttk
from tkinter.font import Font

import pytest
from submissions import FIRST_FREE
from user import X_WINS, descendants

from tictactoe.gui.look.screen import Room
from tictactoe.gui.widgets.text import Paragraph
from tictactoe.language import LANGUAGES
from tictactoe.language import gettext as _
from tictactoe.storage.store import Store

WIDE_NAMES = ["Maximiliane", "Wolfgang Uwe"]


def test_the_system_chooses_until_the_user_does(launch, monkeypatch, home):
    monkeypatch.setenv("LANGUAGE", "de")
    user = launch(side="X", level="perfect")
    user.play(1)
    assert (user.status, user.root.title()) == ("Du bist dran.", "Tic-Tac-Toe")
    user.menu("Русский")
    assert (user.status, user.root.title()) == ("Твой ход.", "Крестики-нолики")
    assert user.cells == "X...O...." and user.is_ticked("Русский")
    user.type("Key-2")
    user.wait()
    assert user.cells == "XXO.O...."
    user.close()
    assert all(path.read_bytes().isascii() for path in home.glob("*.json"))
    assert Store().query("SELECT opponent FROM games") == [("perfect",)]
    user = launch(side="X")
    assert user.status == "Твой ход."
    user.menu("English")
    assert user.status == "Your turn."


def test_a_change_of_language_is_not_taken_for_a_choice_of_size(launch, home):
    user = launch()
    height = user.root.winfo_height()
    for language in "Deutsch", "English":
        user.menu(language)
    assert user.root.winfo_height() == height
    user.close()
    assert "size" not in json.loads((home / "settings.json").read_text())


def test_a_review_stays_open_and_changes_its_language(launch):
    user = launch()
    user.play(5, 2)
    user.menu("Review")
    user.wait()
    user.menu("Español")
    assert user.sees("Un error") and user.sees("toma una esquina")


def test_a_language_that_this_version_lacks_loses_no_setting(launch, write):
    write("home/settings.json", '{"format": 1, "language": "ja", "theme": "dark"}')
    user = launch(side="X")
    assert user.status == "Your turn." and user.is_ticked("Dark")


def test_a_report_on_a_bot_stays_in_english(launch, choose, write, as_x_only):
    def steps(user):
        user.press("Computer prüfen")
        (page,) = (box.get("1.0", "end") for box in user.showing(tk.Text))
        assert "can be beaten" in page and page.isascii()
        user.close()

    user = launch()
    user.menu("Deutsch")
    choose(user, "Programmier-Hausaufgabe", write("b.py", FIRST_FREE), steps)


def cut_off(user):
    """The texts that have less room than they ask for, or that stick out of what holds them."""
    found = []
    for widget in user.showing(ttk.Label, ttk.Button):
        width, height, holder = widget.winfo_reqwidth(), widget.winfo_reqheight(), widget.master
        across, down = widget.winfo_x(), widget.winfo_y()
        if not (
            width <= widget.winfo_width()
            and height <= widget.winfo_height()
            and 0 <= across <= holder.winfo_width() - width
            and 0 <= down <= holder.winfo_height() - height
        ):
            found.append(str(widget["text"]))
    return found


def all_words(user):
    texts = user.texts()
    for widget in descendants(user.front):
        if isinstance(widget, tk.Menu):
            last = widget.index("end")
            items = [
                n for n in range(0 if last is None else last + 1) if widget.type(n) != "separator"
            ]
            texts += [widget.entrycget(n, "label") for n in items]
        elif isinstance(widget, ttk.Combobox):
            texts += widget["values"]
        elif isinstance(widget, tk.Text):
            texts.append(widget.get("1.0", "end"))
        elif isinstance(widget, tk.Canvas):
            words = [item for item in widget.find_all() if widget.type(item) == "text"]
            texts += [widget.itemcget(item, "text") for item in words]
    return set(re.findall("[A-Za-z]{3,}", " ".join(texts)))


def look(user):
    assert cut_off(user) == []
    if _("Undo") == "Отменить":  # in which any English stands out
        proper = " ".join([*LANGUAGES.values(), *WIDE_NAMES, "Ctrl Enter Language Tab Esc"])
        assert [word for word in all_words(user) if word not in proper] == []


@pytest.fixture(params=LANGUAGES)
def smallest(request, launch, write):
    """Starts a game in each language in turn, in the smallest window."""
    settings = {"language": request.param, "names": WIDE_NAMES, "size": [1, 1], "animate": False}
    write("home/settings.json", json.dumps({"format": 1, **settings}))
    return launch


def test_the_plain_game_and_its_coach_fit(smallest):
    user = smallest()
    user.play(1, 5, 9, 3)
    for item in "Show outcomes", "Hint":  # which blocks and forks: the longest there is
        user.menu(_(item))
        user.wait()
        look(user)
    user.play(7, 4, 8)
    look(user)
    for item in "Review", "Show me", "Try from here":
        user.press(_(item))
        user.wait()
        look(user)
    user.play(7)
    look(user)
    user.menu(_("Play again"))
    user.play(1, 2, 3, 5, 8, 7, 4, 6, 9)
    look(user)


def test_the_other_games_fit(smallest):
    def in_misere(user):
        user.select(_("Misère"))
        look(user)
        user.press(_("Two players"))

    def in_vanishing(user):
        user.select(_("Another board…"))
        look(user)
        user.select(_("Vanishing marks"))
        look(user)
        user.press(_("Two players"))

    user = smallest(rules="ultimate", seconds=0.02)
    user.play(31, 11, 32, 14)
    user.menu(_("Hint"))
    user.wait()
    look(user)
    user.press(_("New game"), in_vanishing)
    user.play(1, 2, 3, 5, 8)
    look(user)
    user.press(_("New game"), in_misere)
    user.play(1, 4, 2, 5, 3)
    look(user)


def test_the_course_and_the_dialogs_fit(smallest, write):
    def look_and_close(user):
        look(user)
        user.close()

    def lesson(user):
        look(user)
        user.play(next(n for n in (1, 3, 7, 9) if user.cells[n - 1] == "."))
        assert user.sees(_("That loses."))
        look(user)
        user.press(_("Hint"))
        user.wait()
        look(user)
        user.play(next(n for n in (2, 4, 6, 8) if user.cells[n - 1] == "."))
        look(user)
        user.press(_("Why?"))
        look(user)

    def rules(user):
        look(user)
        user.click_on(_("Opposite corners"))

    passed = ["win", "block", "fork", "open", "they took a side", "they took a corner"]
    passed += ["centre", "corner", "side"]
    write("home/progress.json", json.dumps({"format": 1, "passed": passed}))
    user = smallest()
    user.menu(_("Learn: never lose again"))
    user.press(_("All the rules"), rules)
    lesson(user)
    user.press(_("Back to my game"))
    user.menu(_("Players' names…"), look_and_close)
    user.menu(_("Reset this score…"), look_and_close)
    user.menu(_("How to play"))
    look_and_close(user)


def test_the_offers_and_the_unfinished_games_fit(smallest):
    def steps(user):
        look(user)
        user.press(_("Remove"))
        look(user)
        user.close()

    def look_and_close(user):
        look(user)
        user.close()

    user = smallest(side="X", level="perfect")
    for _game in range(3):
        user.menu(_("Play again"))
        while not user.sees(_("Computer wins!")):
            user.play(next(n for n in (2, 4, 6, 8, 1, 3, 7, 9) if user.cells[n - 1] == "."))
    assert user.sees(_("Lessons?"))
    look(user)
    smallest(rules="ultimate").play(41)
    user.menu(_("My games"), look_and_close)
    smallest(steps)


def test_a_match_and_the_puzzles_fit(smallest):
    user = smallest()
    user.play(*X_WINS)
    look(user)
    user.press(_("Play a match?"))
    for _game in range(5):
        user.menu(_("Play again"))
        user.play(*X_WINS)
        look(user)
    assert user.sees(_("New match"))
    user.menu(_("Puzzles"))
    user.wait()
    look(user)
    user.press(_("Show me"))
    user.wait()
    look(user)


def test_no_line_of_chinese_starts_with_a_full_stop(launch):
    root = launch().root
    text = "赢下连成一线的三个小棋盘。你选的格子，决定下一个棋盘（如 e5）。"
    font = Font(root)
    label = Paragraph(root, font)
    label.show(text)
    for width in range(font.measure(text) // 6, font.measure(text)):
        label.fit(width)
        lines = label["text"].split("\n")
        assert "".join(lines).replace(" ", "") == text.replace(" ", "") and len(lines) > 1
        assert not [line for line in lines if line[0] in "。，）" or font.measure(line) > width]


def test_on_a_netbook_in_german_the_review_keeps_its_list_and_my_games_fits(launch, monkeypatch):
    def my_games(user):
        look(user)
        assert user.dialog.winfo_reqheight() <= room.height
        user.close()

    room = Room(0, 0, *(round(each * scale_of_the_screen()) for each in (1024, 560)))
    monkeypatch.setattr("tictactoe.gui.look.theme.room_on_screen", lambda _: room)
    monkeypatch.setenv("LANGUAGE", "de")
    user = launch(shape=(15, 15, 5), seconds=0.3)
    user.play(113, 127, 99, 111, 97, 81, 115, 95, 143, 96, 211, 126, 181, 66)
    user.menu(_("Review"))
    user.wait()
    (moves,) = user.showing(ttk.Treeview)
    for turn in range(0, 14, 2):
        user.app.window.session.view().moves.select(turn)
        look(user)
        assert moves.winfo_height() >= user.app.theme.px(2 * 26)
    assert user.root.winfo_width() <= room.width
    user.menu(_("My games"), my_games)


def scale_of_the_screen():
    root = tk.Tk()
    scale = root.winfo_fpixels("1i") / 96
    root.destroy()
    return scale
