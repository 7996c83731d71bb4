"""Names, endings, sounds, and the games that wait to be continued."""

import gc
import weakref
from tkinter import ttk

import pytest
from support import DATA, copy_folder
from user import pressing

X_WINS, DRAW = (1, 4, 2, 5, 3), (1, 2, 3, 6, 5, 7, 8, 9, 4)


def naming(*names):
    def steps(user):
        for entry, name in zip(user.showing(ttk.Entry), names):
            entry.delete(0, "end")
            entry.insert(0, name)
        user.press("OK")

    return steps


def test_two_people_take_turns_to_start_and_the_score_follows_them(launch):
    user = launch()
    user.menu("Players' names…", naming(" Owl ", "Fox"))
    user.play(*X_WINS)
    assert (user.status, user.score) == ("Owl wins!", [1, 0, 0])
    user.press("Play again")
    assert user.status == "Fox's turn."
    user.play(*X_WINS)
    assert (user.status, user.score) == ("Fox wins!", [1, 0, 1])
    later = launch()
    assert (later.status, later.score) == ("Owl's turn.", [1, 0, 1])


def test_the_two_player_score_of_format_1_is_the_first_players(launch, write):
    scores = '{"two players 3x3 k3": {"wins": 3, "losses": 1}}'
    write("home/scores.json", f'{{"format": 1, "scores": {scores}}}')
    assert launch().score == [3, 0, 1]


@pytest.mark.parametrize("animated", [True, False])
def test_a_win_is_celebrated_briefly_unless_animation_is_off(launch, animated):
    user = launch()
    if not animated:
        user.menu("Animate")
    for square in X_WINS:
        user.click(square)
    assert bool(user.board.confetti()) == animated
    user.until(lambda: not user.board.confetti())


@pytest.mark.parametrize("moves, line", [((3, 1, 5, 2, 7), (3, 7)), ((2, 1, 5, 3, 8), (2, 8))])
def test_the_stroke_runs_through_the_line(launch, moves, line):
    user = launch()
    user.menu("Animate")
    user.play(*moves)
    assert user.board.strokes() == [line]


def test_an_ending_is_larger_and_has_the_winners_mark_or_both(launch):
    def bar():
        labels = user.showing(ttk.Label)
        (status,) = (label for label in labels if label["text"] == user.status)
        marks = [label for label in labels if label.master is status.master and label["image"]]
        return status.winfo_reqheight(), len(marks)

    user = launch()
    height, marks = bar()
    user.play(*X_WINS)
    assert (marks, bar()[1]) == (0, 1) and bar()[0] > height
    user.press("Play again")
    user.play(*DRAW)
    assert bar()[1] == 2


def test_it_says_when_nobody_can_win_any_more(launch):
    user = launch(shape=(4, 4, 4))
    user.play(1, 2, 7, 8, 12, 11, 14)
    assert not user.sees("Nobody can win")
    user.play(13)
    assert user.sees("Nobody can win any more.")


def test_each_move_and_ending_has_its_sound_until_sound_is_turned_off(launch, heard):
    user = launch(side="X", level="classic")
    user.play(5, 1, 2)
    assert heard == ["move"] * 5 + ["loss"]
    user = launch()
    user.play(*X_WINS)
    user.press("Play again")
    user.play(*DRAW)
    assert [sound for sound in heard[6:] if sound != "move"] == ["win", "draw"]
    user.menu("Sound")
    heard.clear()
    launch().play(5)
    assert heard == []


def test_the_newest_two_games_are_offered_and_the_rest_under_more(launch, home):
    def offered(user):
        texts = user.texts()
        return [text for text in texts if "against" in text or "two p" in text or "move " in text]

    def more(user):
        assert offered(user)[-2:] == ["4×5, 4 in a row against Hard", "move 3"]
        user.press("4×5, 4 in a row against Hard")

    def steps(user):
        assert offered(user) == [
            "Misère, two players",
            "move 3",
            "Tic-tac-toe against Easy",
            "move 2",
        ]
        user.press("More…", more)

    copy_folder(DATA / "format-1", home)
    user = launch(side="X", level="easy", rules="standard")
    user.play(5)
    user.menu("Swap sides")
    user.wait()
    launch(rules="misere").play(1, 2, 3)
    launch(rules="standard").play(*X_WINS)
    assert launch(steps).cells == "......XX....O......."


def test_a_closed_dialog_is_freed(launch):
    def commands():
        return len(user.root.tk.splitlist(user.root.tk.call("info", "commands", "*lambda*")))

    def steps(user):
        dialogs.append(weakref.ref(user.dialog))
        user.press("Two players")

    user, dialogs = launch(), []
    user.press("New game", pressing("Two players"))
    before = commands()
    user.press("New game", steps)
    gc.collect()
    assert dialogs[0]() is None and commands() == before
