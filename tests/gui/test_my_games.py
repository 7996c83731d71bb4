"""The stored games, on the first screen and under My games."""

import json
import re
import tkinter as tk
from datetime import datetime, timedelta

import pytest
from canvas import Canvas
from stored import GAME, finished_games, full_disk, keep, unfinished_games
from support import DATA, copy_folder
from user import X_WINS, continuing, naming

from tictactoe import new_board
from tictactoe.game import History
from tictactoe.notation.games import SavedGame, write_game
from tictactoe.storage.store import Store


def test_closing_an_idle_window_leaves_the_newer_autosave(launch):
    idle, busy = launch(), launch()
    idle.play(1)
    busy.play(5, 9, 3)
    idle.close()
    assert launch(continuing).cells == "..X.X...O"


def offered(user):
    return [text for text in user.texts() if re.search("against|two p|move |Removed", text)]


@pytest.fixture
def tall_screen(monkeypatch):
    monkeypatch.setattr("tictactoe.gui.dialogs.side.ROOM_FOR_TWO_GAMES", 0)


def test_the_newest_two_games_are_offered_and_the_rest_under_my_games(launch, home, tall_screen):
    def more(user):
        assert offered(user)[4:6] == ["4×5, 4 in a row against Hard", "move 3"]
        user.press("4×5, 4 in a row against Hard")

    def steps(user):
        misere = ["Misère, two players", "move 3, today"]
        assert offered(user) == [*misere, "Tic-tac-toe against Easy", "move 2, today"]
        user.press("My games")
        user.in_next_dialog(more)

    copy_folder(DATA / "format-1", home)
    launch(side="X", level="easy", rules="standard").play(5)
    launch(rules="misere").play(1, 2, 3)
    launch(rules="standard").play(*X_WINS)
    assert launch(steps).cells == "......XX....O......."


def test_restarts_of_the_plain_game_leave_no_rows_and_cost_no_long_game(launch):
    def steps(user):
        assert offered(user) == ["Ultimate, two players", "move 2, today"]
        user.close()

    launch(rules="ultimate").play(41, 31)
    user = launch(rules="standard")
    for square in range(1, 7):
        user.play(square)
        user.menu("Play again")
    launch(steps)


@pytest.mark.parametrize("days, when", [(1, "yesterday"), (12, "12 days ago")])
def test_a_row_has_a_picture_and_says_when_it_was_played(launch, days, when):
    def steps(user):
        assert user.sees(f"move 2, {when}")
        (picture,) = user.showing(tk.Canvas)
        board = Canvas(picture)
        assert sorted(board.marks()) == [1, 5]
        user.close()

    keep(GAME, (datetime.now() - timedelta(days)).timestamp())
    launch(steps)


@pytest.mark.parametrize("presses, left", [(["Remove"], 0), (["Remove", "Bring back"], 1)])
def test_a_game_can_be_removed_and_brought_back(launch, presses, left):
    def steps(user):
        for text in presses:
            user.press(text)
        assert user.sees("Removed") != bool(left)
        user.close()

    keep(GAME)
    launch(steps)
    assert len(unfinished_games(Store())) == left


def test_many_games_are_one_list_that_scrolls_and_has_the_game_in_play(launch):
    def more(user):
        assert user.sees("move 1, in play") and not user.sees("Ultimate against Hard")
        user.type("Next", "End")
        user.until(lambda: user.sees("Ultimate against Hard"))
        user.press("Ultimate against Hard")

    history = History.of(new_board("ultimate"), [41])
    for number in range(20):
        keep(SavedGame(history, "O", "easy" if number else "hard", id=str(number)), 1e9 + number)
    user = launch()
    user.play(5)
    user.menu("My games", more)
    assert user.sees("Hard")


def test_a_game_that_a_full_disk_refused_is_saved_on_quitting(launch):
    user = launch()
    with full_disk():
        user.play(5, 1)
    user.close()
    assert launch(continuing).cells == "O...X...."


@pytest.mark.parametrize("name", ["a\ud800b", "a\0b", "{x} $y [z] %W \\", "W" * 300, "\x1b[2J"])
def test_odd_characters_in_a_stored_name_crash_nothing(launch, write, name):
    two, bot = GAME._replace(side=None, names=(name, "Fox")), GAME._replace(opponent=f"bot {name}")
    write("home/settings.json", json.dumps({"format": 1, "names": [name, name]}))
    for game in two, bot:
        entry = {"id": "abc", "text": write_game(game)}
        write("home/unfinished.json", json.dumps({"format": 1, "games": [entry]}))
        user = launch(continuing)
        user.play(9)
        assert user.cells.count("X") == 2
    launch().play(*X_WINS)


def test_a_game_is_continued_with_its_names_and_its_undone_moves(launch):
    user = launch()
    user.play(5, 1)
    user.press("Undo")
    user.menu("Players' names…", naming("Owl", "Fox"))
    later = launch(continuing)
    assert (later.cells, later.status) == ("....X....", "Fox's turn.")
    later.menu("Redo")
    assert later.cells == "O...X...."


def test_a_finished_game_opens_its_review_on_top_of_the_game_in_play(launch):
    def steps(user):
        texts = user.texts()
        assert texts[texts.index("Tic-tac-toe, Classic") :][:4] == ["Tic-tac-toe, Classic", *"001"]
        user.press("Classic beat you")

    user = launch(side="X", level="classic")
    user.play(5, 1, 2)
    user.press("Play again")
    user.play(9)
    in_play = user.cells
    user.menu("My games", steps)
    user.wait()
    assert user.sees("This move lost the game")
    user.type("Escape")
    assert (user.cells, user.score) == (in_play, [0, 0, 1])


def test_all_of_one_games_records_can_be_removed_and_the_scores_stay(launch):
    def steps(user):
        user.select("Misère")
        user.press("Remove all…", lambda user: user.press("Remove"))
        assert user.sees("There are no games yet.")
        user.close()

    for rules in "standard", "misere":
        user = launch(rules=rules)
        user.play(*X_WINS)
    user.menu("My games", steps)
    assert [game.history.start.rules for game in finished_games(Store())] == ["standard"]
    assert user.score == [0, 0, 1]


def test_undo_in_the_review_of_an_old_game_leaves_the_game_in_play_alone(launch):
    user = launch()
    user.play(*X_WINS)
    user.press("Play again")
    user.play(5)
    user.menu("My games", lambda user: user.press("X wins!"))
    user.type("Ctrl-z", "Escape")
    assert user.cells == "....X...."


def test_a_match_is_offered_at_the_start_and_comes_back_with_continue(launch):
    def steps(user):
        assert user.sees("match 1–0, today")
        continuing(user)

    user = launch()
    user.press("Play a match?")
    user.play(*X_WINS)
    user.close()
    later = launch(steps)
    assert later.sees("●○○") and not later.sees("Play a match?")
