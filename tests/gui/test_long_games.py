"""The estimates in the window: the review's graph, and the shaded squares."""

import threading
import tkinter as tk
from tkinter import ttk

import pytest
from canvas import Canvas
from stored import unfinished_games
from support import PATIENCE, stop_after

from tictactoe.coach.review import review
from tictactoe.gui.look.palettes import PALETTES
from tictactoe.gui.widgets.panel import Panel
from tictactoe.play.review import QUICK
from tictactoe.storage.store import Store

LIGHT = PALETTES["light"]
# On 9×9, X leaves O's open three standing with the seventh move, and O wins.
LOST_TO_A_THREE = 41, 32, 42, 33, 73, 34, 55, 31, 30, 35


@pytest.fixture(autouse=True)
def bounded_by_work(monkeypatch):
    for module in "coach.review", "coach.analysis":
        monkeypatch.setattr(f"tictactoe.{module}.within", lambda *_: stop_after(300))


def played(launch, moves, **game):
    user = launch(**game)
    user.menu("Animate")
    user.play(*moves)
    return user


def graphs(user):
    return [canvas for canvas in user.showing(tk.Canvas) if canvas is not user.view]


def items(canvas, kind, colour):
    found = [item for item in canvas.find_all() if canvas.type(item) == kind]
    return [canvas.coords(item) for item in found if canvas.itemcget(item, "fill") == colour]


def test_the_graph_shows_where_the_game_turned_and_a_click_goes_to_a_move(launch):
    user = played(launch, LOST_TO_A_THREE, shape=(9, 9, 5))
    user.press("Review")
    user.wait()
    assert user.sees("Who was ahead") and user.sees("an estimate")
    assert user.board.framed(LIGHT.win)
    (graph,), moves_shown = graphs(user), 81 - user.cells.count(".") - len(user.board.faint())
    (curve,), dots = items(graph, "line", LIGHT.x), items(graph, "oval", LIGHT.loss)
    xs, ys, height = curve[2:-2:2], curve[3:-2:2], graph.winfo_height()
    assert len(xs) == 10 and moves_shown in (5, 7)
    assert any(dot[0] < xs[moves_shown - 1] < dot[2] for dot in dots)
    assert 0.3 * height < ys[0] < 0.7 * height and ys[-1] > 0.85 * height  # O's colour fills it
    user.click_in(graph, x=int(xs[1]), y=5)
    assert [square for square, mark in enumerate(user.cells, 1) if mark != "."] == [32, 41]


def test_the_plain_game_has_no_graph_and_no_shading(launch):
    user = played(launch, (1, 4, 2, 5))
    user.menu("Show outcomes")
    user.wait()
    assert user.board.marked() == {5} and not user.sees("estimate")
    user.menu("Review")
    user.wait()
    assert not graphs(user) and not user.sees("Who was ahead")


@pytest.mark.parametrize("game", [{"shape": (9, 9, 5)}, {"rules": "ultimate"}])
def test_with_no_proof_the_best_squares_are_numbered(launch, game):
    user = played(launch, (41, 32), **game)
    user.menu("Show outcomes")
    user.wait()
    words = user.board.words()
    assert sorted(words.values()) == [["#1"], ["#2"], ["#3"]]
    assert set(words) <= user.board.marked()
    assert user.sees("The numbered squares look best.")
    assert not user.sees("▼")


def test_a_lost_game_says_so(launch):
    user = played(launch, LOST_TO_A_THREE[:8], shape=(9, 9, 5))
    user.menu("Show outcomes")
    user.wait()
    assert user.sees("Every square loses") and list(user.board.words().values()) == [["#1"]]


def test_a_square_that_loses_is_told_apart_from_the_numbered_ones(launch):
    moves = "18 35 14 32 24 80 77 76 64 29 13 28 19 74 68 31 21 71 50 59"
    moves += " 22 55 3 7 1 2 23 58 20 67 39 34 70 37 47 72 52 57 16"
    user = played(launch, map(int, moves.split()), rules="ultimate")
    user.menu("Show outcomes")
    user.wait()
    assert user.board.words()[30] == ["▼1"] and ["#1"] in user.board.words().values()
    assert user.sees("A square with ▼ loses.")


def test_the_coach_studies_while_the_user_thinks_and_then_answers_at_once(launch, monkeypatch):
    monkeypatch.setattr("tictactoe.gui.worker.ThreadWorker.has_spare_time", True)
    user = played(launch, (41, 32), rules="ultimate")
    assert not user.board.words()
    monkeypatch.setattr("tictactoe.variants.verdict", None)
    user.menu("Hint")
    (hinted,) = user.board.framed(LIGHT.win)
    assert Canvas(user.view, zoom=3).framed(LIGHT.x) == [2]
    user.menu("Show outcomes")
    assert "#1" in user.board.words()[hinted]


def test_the_side_panel_lists_the_moves_in_two_columns(launch):
    user = played(launch, LOST_TO_A_THREE[:3], shape=(9, 9, 5))
    (moves,) = user.showing(ttk.Treeview)
    rows = [(moves.set(row, "x"), moves.set(row, "o")) for row in moves.get_children()]
    assert rows == [("e5", "e6"), ("▸f5", "")]


def test_the_graph_gives_way_to_a_long_comment_before_the_list_is_gone(launch):
    user = played(launch, LOST_TO_A_THREE, shape=(9, 9, 5))
    user.press("Review")
    user.wait()
    (panel,) = user.showing(Panel)
    (graph,), (moves,) = graphs(user), user.showing(ttk.Treeview)
    view, height = user.app.window.session.view(), graph.winfo_height()
    for lines in range(1, 100):
        panel.show(view._replace(scene=view.scene._replace(paragraphs=["More."] * lines)), [])
        user.root.update()
        if graph.winfo_height() < height - 5:
            break
    assert graph.winfo_height() < height - 5
    assert moves.winfo_viewable() and any(map(moves.bbox, moves.get_children()))


def test_a_review_says_that_it_is_a_first_guess_until_it_has_sharpened(launch, monkeypatch):
    def held_back(history, seconds, *more):
        if seconds > QUICK:
            has_been_seen.wait(PATIENCE)
        return review(history, seconds, *more)

    has_been_seen = threading.Event()
    monkeypatch.setattr("tictactoe.play.review.review", held_back)
    user = played(launch, LOST_TO_A_THREE, shape=(9, 9, 5))
    user.press("Review")
    user.until(lambda: user.sees("a first guess…"))
    has_been_seen.set()
    user.wait()
    assert user.sees("an estimate") and not user.sees("a first guess…")


def test_the_review_names_the_move_in_view_and_the_square_that_punishes_it(launch):
    user = played(launch, LOST_TO_A_THREE, shape=(9, 9, 5))
    user.press("Review")
    user.wait()
    user.app.window.session.view().moves.select(6)
    (graph,) = graphs(user)
    texts = [
        graph.itemcget(item, "text") for item in graph.find_all() if graph.type(item) == "text"
    ]
    assert texts == ["4. a3"]
    assert user.sees("a3 does not block the threat.") and user.board.framed(LIGHT.win)


def try_from(user, turn):
    user.menu("Review")
    user.wait()
    user.app.window.session.view().moves.select(turn)
    user.press("Try from here")


def waiting():
    return [game.history.moves for game in unfinished_games(Store())]


def test_a_try_is_never_stored_or_scored_and_the_real_game_goes_on(launch):
    user = played(launch, LOST_TO_A_THREE[:6], shape=(9, 9, 5))
    real = user.cells
    try_from(user, 2)
    user.play(1)
    assert waiting() == [LOST_TO_A_THREE[:6]]
    user.type("Escape", "Escape")
    assert user.cells == real
    user.play(*LOST_TO_A_THREE[6:])
    assert user.score == [0, 0, 1]


def test_a_move_that_is_typed_too_late_does_not_start_a_new_game(launch):
    user = played(launch, LOST_TO_A_THREE, shape=(9, 9, 5))
    user.type("a", "Key-9", "Return")
    assert user.sees("This game is over.") and user.cells.count(".") == 71


def test_the_list_keeps_the_move_in_view_when_a_long_comment_shrinks_it(launch):
    user = played(
        launch, (113, 83, 114, 112, 183, 97, 193, 82, 211, 67, 196, 52), shape=(15, 15, 5)
    )
    user.press("Review")
    user.wait()
    (moves,) = user.showing(ttk.Treeview)
    for height in 720, 735, 750:
        user.resize(user.app.theme.px(1000), user.app.theme.px(height))
        for turn in 1, 10, 3, 8, 11:
            user.app.window.session.view().moves.select(turn)
            user.until(lambda turn=turn: is_whole_in_view(moves, str(turn - turn % 2)))


def is_whole_in_view(moves, row):
    place = moves.bbox(row)
    return bool(place) and place[1] + place[3] <= moves.winfo_height()


def test_redrawing_ultimate_keeps_no_more_images(launch):
    user = launch(rules="ultimate")
    counts = []
    for _ in range(4):
        user.app.window.show()
        counts.append(len(user.root.image_names()))
    assert len(set(counts)) == 1
