"""Whole games, in which all that the coach says must agree, and nothing may mislead."""

import re
from collections import Counter
from random import Random

import pytest
from player import Player, coach
from stored import pair
from support import stop_after

from tictactoe import Computer, new_board
from tictactoe.game import Board, History, Shape, other
from tictactoe.play.activity import Scene
from tictactoe.play.worker import Worker
from tictactoe.search import Verdict
from tictactoe.squares import names_for

FIFTEEN = Board(Shape(15, 15, 5))
STARTS = {
    "plain": Board(),
    "vanishing": new_board("vanishing"),
    "ultimate": new_board("ultimate"),
    "9x9": Board(Shape(9, 9, 5)),
}
MOVES = "h8 g7 i9 f8 g9 f10 j8 e9 h6 f9 a1 f7 a3 f11"
ON_15X15 = list(map(names_for(FIFTEEN.shape).square, MOVES.split()))
PLAYERS = {"X": "", "O": "the computer"}


@pytest.fixture(autouse=True)
def bounded_by_work(monkeypatch):
    for module in "analysis", "review":
        monkeypatch.setattr(f"tictactoe.coach.{module}.within", lambda *_: stop_after(60))


def played(start, seed):
    history, rng = History.of(start), Random(seed)
    levels = rng.choices(["easy", "medium", "hard"], k=2)
    while not history.board.outcome() and len(history.moves) < 60:
        side = len(history.moves) % 2
        history = history.play(Computer(side, levels[side], rng=rng).play(history.board))
    return history


def test_why_gives_the_reason_and_show_me_steps_through_real_positions():
    player = Player().review([2, 4, 8, 5, 9, 6])
    assert player.scene.heading == "This move lost the game"
    assert player.said == (
        "After bottom middle, the computer can force two threats at once. "
        "It could go: centre, middle right, top left. "
        "That threatens to win with bottom left or bottom right. Top left or centre would have won."
    )
    tags = player.do("show").view.moves.tags
    assert list(tags.values()) == ["blocks, and threatens", "has to block", "two threats"]
    assert player.scene.board == History.of(Board(), [2, 4, 8, 5]).board
    assert player.do("next", "next").scene.board == History.of(Board(), [2, 4, 8, 5, 6, 1]).board
    assert [threat.square for threat in player.scene.threats] == [7, 9]
    assert player.do("previous").said.startswith("You play middle right. That blocks")
    assert player.do("better").listed[0] == 1


def test_it_opens_at_the_last_mistake_where_nobody_lost():
    player = Player().review([1, 2, 3, 5, 8, 7, 9, 6, 4], side="O")
    assert list(player.view.moves.tags) == [1] == [player.view.moves.in_view]
    player = Player().review([5, 2, 8, 4, 6, 3, 1, 9, 7], side="O")
    assert player.view.moves.in_view == max(player.view.moves.tags) > min(player.view.moves.tags)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", STARTS)
def test_all_that_a_review_says_of_a_whole_game_agrees(name, seed):
    history, side = played(STARTS[name], seed), "XO"[seed % 2]
    player, names = (
        Player().review(history.moves, history.start, side),
        names_for(history.start.shape),
    )
    listed, first = list(player.view.moves.tags), player.view.moves.in_view
    assert all(history.boards[turn].to_move == side for turn in [first, *listed])
    assert (player.scene.heading == "No mistake was found") == (not listed) == (first not in listed)
    visited = {first} & set(listed) | {player.do("mistake").view.moves.in_view for _ in listed[1:]}
    assert visited == set(listed)
    for turn, (square, note) in enumerate(zip(history.moves, player.session.top.notes)):
        player.view.moves.select(turn)
        scene, said, before = player.scene, player.said, history.boards[turn]
        assert scene.board == history.boards[turn + 1] and scene.is_blamed == (turn in listed)
        assert names.spoken(square) in f"{scene.heading} {said}".lower() and "green" not in said
        assert re.search(
            r"would have|every move|looks|better|keeps|no other|wins the|with it the|may have", said
        )
        assert all(names.spoken(each) in said.lower() for each in scene.advised[:4])
        is_costly = note.had_chance - note.chance > 0.1001 and note.best != square
        assert scene.is_blamed or not is_costly or before.to_move != side
        for threat in scene.threats:  # each of which still stands
            assert threat.square in (None, *scene.board.wins(threat.side))
            ends = {scene.board.mark(threat.first), scene.board.mark(threat.last)}
            assert other(threat.side) not in ends
        if "does not block" in said:  # so it could have been blocked
            rival = scene.board.to_move
            assert not any(before.play(each).wins(rival) for each in note.move.missed_blocks)
        elif len(before.wins(scene.board.to_move)) == 1 and not before.wins(before.to_move):
            assert square in before.wins(scene.board.to_move) or not scene.board.wins(
                scene.board.to_move
            )


def test_an_ignored_open_three_is_marked_and_an_open_four_is_no_threat_to_block():
    player = Player().review(ON_15X15, FIFTEEN)
    assert player.view.moves.tags.get(10) in ("missed block", "lost here")
    assert 12 not in player.view.moves.tags
    player.view.moves.select(10)
    assert player.said.startswith("a1 does not block the threat.") and "open four" in player.said
    player.view.moves.select(8)
    assert ON_15X15[8] not in [end for each in player.scene.threats for end in each[1:3]]


def test_passing_up_a_small_board_says_which(monkeypatch):
    """X has d6 and e6, and is sent to that board. The search is replaced, to make f6 far better."""
    game = History.of(STARTS["ultimate"], [31, 11, 32, 14, 40])

    def verdict(board, should_stop):
        is_the_chance = board == game.boards[4]
        return Verdict(
            "unknown",
            [33] if is_the_chance else board.legal_moves()[:1],
            0.7 if is_the_chance else 0.5,
        )

    monkeypatch.setattr("tictactoe.variants.verdict", verdict)
    player = Player().review(game.moves, game.start)
    assert player.view.moves.tags == {4: "weak"} and "two in a row" not in player.said
    assert player.said.endswith("f6 looks better. That wins the centre board.")
    assert len(player.do("show", "better").listed) > 4 and player.listed[0] == 33


def test_the_searchs_own_choice_is_never_called_weak(monkeypatch):
    """The search is replaced by one whose hopes fall after whichever move was played."""
    game = History.of(STARTS["ultimate"], [31, 11, 32, 14, 40])
    choices = dict(zip(game.boards, game.moves))

    def verdict(board, should_stop):
        return Verdict("unknown", [choices.get(board, board.legal_moves()[0])], 0.7)

    monkeypatch.setattr("tictactoe.variants.verdict", verdict)
    assert Player().review(game.moves, game.start).view.moves.tags == {}


def apparent_safety(scene, square):
    """A label, or a rank, makes a square look better than a blank one, unless it is a ▼."""
    if square in scene.outcomes:
        return {"loss": -1, "unknown": 1, "draw": 2, "win": 3}[scene.outcomes[square].result]
    return 2 if square in scene.shaded else 0


@pytest.mark.parametrize(
    "history",
    [History.of(FIFTEEN, ON_15X15), *(played(STARTS[name], 5) for name in STARTS)],
    ids=["15x15", *STARTS],
)
def test_no_move_looks_safer_than_a_better_one(history):
    helper = coach()
    helper.shows_outcomes = True
    for turn in range(max(len(history.moves) - 12, 0), len(history.moves)):
        helper.study(history.until(turn))
        board = history.boards[turn]
        scene, values = helper.add_to(Scene(board), PLAYERS), helper.cache.get(board).values
        blank = [each for each in values if apparent_safety(scene, each) == 0]
        assert not blank or "loss" not in [each.result for each in scene.outcomes.values()]
        looks = {}
        for square, value in values.items():
            looks.setdefault(value.result, []).append(apparent_safety(scene, square))
        for worse, better in (
            ("loss", "unknown"),
            ("loss", "draw"),
            ("loss", "win"),
            ("draw", "win"),
        ):
            is_all_lost = helper.cache.get(board).result == "loss"
            assert is_all_lost or max(looks.get(worse, [-1])) <= min(looks.get(better, [3]))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", STARTS)
def test_a_hint_is_the_first_ranked_square_and_no_sentence_is_in_over_a_third(name, seed):
    history, helper, sentences = played(STARTS[name], seed), coach(), Counter()
    helper.shows_outcomes, turns = True, range(seed % 2, len(history.moves), 2)
    for turn in turns:
        helper.ask_for_hint(history.until(turn))
        scene = helper.add_to(Scene(history.boards[turn]), PLAYERS)
        assert scene.shaded[:1] in ((), [], scene.advised)
        sentences.update(scene.paragraphs[0].rstrip(".").split(". ")[1:])
    assert max(sentences.values()) <= max(len(turns) / 3, 1), sentences


def test_what_was_studied_while_the_user_thought_is_not_searched_again(monkeypatch):
    class Idle(Worker):
        has_spare_time = is_in_the_background = True

    history = played(STARTS["ultimate"], 2).until(20)
    player = Player(pair("", "", history.start), Idle()).do(*history.moves)
    monkeypatch.setattr("tictactoe.variants.verdict", None)
    assert player.do("hint").scene.advised
    graph = player.do("review").view.graph
    assert len(graph.of_x) == 20 and not graph.is_sharpening
