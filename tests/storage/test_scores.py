"""Each change to the scores reaches the file exactly once."""

from contextlib import nullcontext

import pytest
from stored import full_disk
from support import finish, start

from tictactoe.storage.scores import Scores
from tictactoe.storage.store import Store

BEFORE = '{"format": 1, "scores": {"old": {"wins": 3, "draws": 2, "losses": 1}}}'
NONE = 0, 0, 0
# Each change, and the scores against "old" and "new" after it.
CHANGES = {
    "win": (lambda scores: scores.add("old", "wins", "game"), [(4, 2, 1), NONE]),
    "draw": (lambda scores: scores.add("old", "draws", "game"), [(3, 3, 1), NONE]),
    "first loss": (lambda scores: scores.add("new", "losses", "game"), [(3, 2, 1), (0, 0, 1)]),
    "reset": (lambda scores: scores.reset("old"), [NONE, NONE]),
    "hand-over": (lambda scores: scores.hand_over("old", "new", False), [NONE, (3, 2, 1)]),
    "reversal": (lambda scores: scores.hand_over("old", "new", True), [NONE, (1, 2, 3)]),
}


@pytest.fixture
def scores(write):
    write("home/scores.json", BEFORE)
    return Scores(Store())


def shown(scores):
    return [scores.against("old"), scores.against("new")]


def on_disk():
    return shown(Scores(Store()))


@pytest.mark.parametrize("failures", [0, 1, 2])
@pytest.mark.parametrize("name", CHANGES)
def test_a_change_is_saved_as_soon_as_it_can_be_and_never_again(scores, write, name, failures):
    change, after = CHANGES[name]
    with full_disk() if failures else nullcontext():
        change(scores)
    assert shown(scores) == after
    if failures > 1:
        with full_disk():
            scores.add("other", "draws", "also unsaved")
    if failures:
        scores.add("other", "wins", "the next")
    assert shown(scores) == on_disk() == after
    write("home/scores.json", BEFORE)  # on which a repeat of any change would show
    scores.add("other", "wins", "a later one")
    assert shown(scores) == on_disk() == [(3, 2, 1), NONE]


@pytest.mark.parametrize("disk", [nullcontext, full_disk])
def test_an_exclusion_is_saved_as_soon_as_it_can_be_and_never_again(scores, write, disk):
    with disk():
        scores.exclude("game")
    scores.add("other", "wins", "the next")
    Scores(Store()).add("old", "wins", "game")
    assert on_disk() == [(3, 2, 1), NONE]
    write("home/scores.json", BEFORE)
    scores.add("old", "wins", "game")
    assert on_disk() == [(4, 2, 1), NONE]


def test_a_reset_does_not_come_back_for_what_another_window_has_scored_since(scores):
    scores.reset("old")
    Scores(Store()).add("old", "wins", "elsewhere")
    scores.add("old", "draws", "here")
    assert shown(scores) == on_disk() == [(1, 1, 0), NONE]


def test_unsaved_changes_catch_up_in_order_on_top_of_another_windows(scores):
    with full_disk():
        scores.add("old", "losses", "before the reset")
        scores.reset("old")
        scores.add("old", "wins", "after the reset")
    Scores(Store()).add("new", "draws", "elsewhere")
    scores.add("old", "draws", "saved")
    assert shown(scores) == on_disk() == [(1, 1, 0), (0, 1, 0)]


def test_a_game_that_ends_in_two_windows_counts_once(scores):
    Scores(Store()).add("old", "wins", "game")
    scores.add("old", "losses", "game")
    assert shown(scores) == on_disk() == [(4, 2, 1), NONE]


def test_a_game_does_not_count_again_after_a_reset(scores):
    scores.add("old", "wins", "game")
    scores.reset("old")
    scores.add("old", "wins", "game")
    assert on_disk() == [NONE, NONE]


def test_a_hand_over_never_replaces_a_score(scores):
    scores.add("new", "wins", "game")
    scores.hand_over("old", "new", False)
    assert on_disk() == [(3, 2, 1), (1, 0, 0)]


def test_no_game_counts_again_however_many_came_after_it():
    scores = Scores()
    for game in [*range(2000), 0]:
        scores.add("old", "wins", str(game))
    assert scores.against("old") == (2000, 0, 0)


def test_windows_that_score_at_once_add_up():
    script = """
import os
from tictactoe.storage.progress import passed_lessons, save_passed_lessons
from tictactoe.storage.scores import Scores, Store
scores = Scores(Store())
for game in range(25):
    scores.add("hard", "wins", f"{os.getpid()} {game}")"""
    for window in [start("-c", script) for _ in range(3)]:
        assert finish(window) == (0, "", "")
    assert Scores(Store()).against("hard") == (75, 0, 0)


def test_a_reset_leaves_other_opponents_scores():
    scores = Scores(Store())
    scores.add("easy", "wins", "1")
    scores.add("hard", "wins", "2")
    scores.reset("hard")
    assert [Scores(Store()).against(name) for name in ("easy", "hard")] == [(1, 0, 0), (0, 0, 0)]
