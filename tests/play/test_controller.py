from random import Random

import pytest
from oracle import RULES
from player import Player
from stored import migrated_store
from support import DATA, cells_of, copy_folder

from tictactoe import new_board
from tictactoe.deadline import never
from tictactoe.game import Board, History, Shape
from tictactoe.notation.games import SavedGame, read_game, write_game
from tictactoe.play.coaching import Coach
from tictactoe.play.controller import Controller
from tictactoe.play.display import Display
from tictactoe.play.lineup import Lineup
from tictactoe.play.seats import LevelSeat
from tictactoe.play.worker import Worker
from tictactoe.storage.store import Store


class SlowWorker(Worker):
    """It hands a result back only when the test says so."""

    def __init__(self):
        self.jobs = {}

    def start(self, name, work, done, pause=0):
        self.jobs[name] = work, done

    def cancel(self, *names):
        for name in names:
            self.jobs.pop(name, None)

    def finish(self, name, result=None):
        if name in self.jobs:
            work, done = self.jobs.pop(name)
            done(result or work(never))


class Game(Controller):
    """A controller with no display, whose computer answers when the test says so."""

    def __init__(self, lineup, store=None, rng=None, seconds=None):
        self.worker = SlowWorker()
        super().__init__(lineup, Coach(self.worker, seconds, Display()), store or Store(), rng)
        self.resume()

    def play(self, *squares):
        """For both sides."""
        for square in squares:
            if self.is_users_turn:
                self.click(square)
            else:
                self.worker.finish("move", square)
        return self

    @property
    def status(self):
        return self.lineup.status(self.history.board)

    @property
    def score(self):
        return self.scorekeeper.score


def lineup(side, level="medium", start=None):
    """With no side, two people play."""
    if side is None:
        return Lineup.of_two_people(("", ""), start or Board())
    return Lineup.against(LevelSeat(level), start or Board(), side)


@pytest.mark.parametrize(
    "side, moves, status, tally",
    [
        ("X", [1, 4, 2, 5, 3], "You win!", (1, 0, 0)),
        ("O", [1, 4, 2, 5, 3], "Computer wins!", (0, 0, 1)),
        (None, [1, 4, 2, 5, 3], "X wins!", (1, 0, 0)),
        (None, [1, 4, 2, 5, 9, 6], "O wins!", (0, 0, 1)),
        ("X", [1, 2, 3, 6, 5, 7, 8, 9, 4], "It's a draw.", (0, 1, 0)),
    ],
)
def test_the_end_is_announced_scored_once_and_final(side, moves, status, tally):
    game = Game(lineup(side)).play(*moves)
    game.click(8)
    assert (game.status, game.score, game.history.moves) == (status, tally, tuple(moves))
    assert "move" not in game.worker.jobs


def test_a_move_out_of_turn_is_refused():
    game = Game(lineup("X")).play(5)
    game.click(1)
    assert (game.history.moves, game.remark) == ((5,), "Wait for its move.")


def test_undo_and_redo_go_between_the_users_own_turns():
    game, lengths = Game(lineup("O")).play(1, 4, 2, 5, 3), []
    for step in [game.undo] * 3 + [game.redo] * 3:
        step()
        lengths.append(len(game.history.moves))
    assert lengths == [3, 1, 1, 3, 5, 5]


def test_replaying_or_reopening_never_counts_a_game_twice():
    game = Game(lineup("X")).play(1, 4, 2, 5)
    saved = write_game(game.saved_game())
    game.play(3).undo()
    game.play(3).open(read_game(saved))
    assert game.play(3).score == (1, 0, 0)


@pytest.mark.parametrize(
    "change",
    [
        Game.undo,
        Game.pause,
        lambda game: game.start(lineup(None)),
        lambda game: game.open(SavedGame(History.of(Board()))),
    ],
)
def test_a_late_reply_is_dropped(change):
    game = Game(lineup("X")).play(5)
    assert "move" in game.worker.jobs
    change(game)
    game.worker.finish("move")
    assert not game.history.board.o


@pytest.mark.parametrize("seed", range(20))
def test_any_sequence_of_actions_keeps_the_game_sound(seed):
    rng, game, finished, this_game = Random(seed), Game(lineup("X"), rng=Random(seed)), set(), 0
    for _ in range(300):
        before, side = game.history, game.saved_game().side
        is_ours = side in (None, before.board.to_move)
        action = rng.choices(["click", "reply", "undo", "redo", "new"], [12, 8, 2, 2, 0.5])[0]
        if action == "click":
            game.click(rng.randint(1, 9))
            assert game.history == before or is_ours
        elif action == "reply":
            game.worker.finish("move")
            is_due = bool(RULES.moves(cells_of(before.board))) and not is_ours
            assert len(game.history.moves) == len(before.moves) + is_due
        elif action == "undo" and game.can_undo:
            game.undo()
            assert game.is_users_turn and len(game.history.moves) < len(before.moves)
        elif action == "redo":
            game.redo()
            assert game.history.until(len(before.moves)) == before
        elif action == "new":
            game.start(lineup(rng.choice("XO")))
            this_game += 1
        if not RULES.moves(cells_of(game.history.board)):
            finished.add(this_game)
        assert sum(game.score) == len(finished)


def test_opening_a_bots_game_puts_a_level_in_its_place():
    session = Player().session
    assert "mine.py" in session.open(SavedGame(History.of(Board(), [5]), "X", "bot mine.py"))
    assert session.controller.lineup == lineup("X", level="perfect")


def test_a_level_that_cannot_play_the_saved_game_is_replaced_with_a_notice():
    saved = SavedGame(History.of(Board(Shape(4, 4, 4))), "X", "classic")
    assert "Strongest stands in" in Player().session.open(saved)


def test_a_game_that_is_not_scored_stays_so_after_a_restart():
    before = Game(Lineup(), Store())
    before.open(SavedGame(History.of(Board(), [1, 4, 2, 5]), "X", "bot mine.py"))
    after = Game(Lineup(), Store())
    after.open(before.saved_game())
    assert (after.play(3).status, after.score) == ("You win!", (0, 0, 0))


@pytest.mark.parametrize("level, replies", [("classic", {3}), ("perfect", {1, 3, 7, 9})])
def test_the_chosen_level_is_the_one_that_answers(level, replies):
    game, seen = Game(lineup("X", level=level), rng=Random(1)), set()
    for _ in range(60):
        game.play(5, None)
        seen.add(game.history.moves[1])
        game.undo()
    assert seen == replies


def test_the_opponent_is_given_the_chosen_thinking_time(monkeypatch):
    limits = []
    monkeypatch.setattr("tictactoe.computer.within", lambda *given: limits.append(given[0]))
    for seconds in 0.25, None:
        Game(lineup("O"), seconds=seconds).play(None)
    assert limits == [0.25, 1]


def test_each_game_and_opponent_has_its_own_score():
    starts = [Board(), Board(Shape(3, 4, 3)), Board(Shape(4, 3, 3)), Board(Shape(3, 4, 4))]
    starts += [new_board("misere"), new_board("vanishing")]
    lineups = [lineup(None, start=start) for start in starts]
    lineups += [lineup("X", level="easy"), lineup("X", level="random")]
    game = Game(Lineup(), rng=Random(1))
    for each in lineups:
        game.start(each)
        assert sum(game.score) == 0
        while not game.is_over:
            game.play(game.history.board.legal_moves()[0])
        assert sum(game.score) == 1


def test_the_scores_of_format_1_are_found_again(home):
    copy_folder(DATA / "format-1", home)
    assert Game(lineup("X", "hard", Board(Shape(4, 5, 4))), migrated_store()).score == (3, 2, 1)


def test_in_misere_a_line_of_ones_own_is_a_loss():
    game = Game(lineup("X", start=new_board("misere"))).play(1, 4, 2, 5, 3)
    assert (game.status, game.score) == ("Computer wins!", (0, 0, 1))


def test_undo_brings_back_a_mark_that_vanished():
    game = Game(lineup(None, start=new_board("vanishing"))).play(1, 2, 3, 4, 6, 5, 8)
    assert cells_of(game.history.board) == ".OXOOX.X."
    game.undo()
    assert cells_of(game.history.board) == "XOXOOX..."


def test_the_score_follows_the_person_through_swaps_names_and_saving():
    player, x_wins = Player(), (1, 4, 2, 5, 3)
    session = player.do(*x_wins).session
    session.game.rename(("Owl", "Fox"))
    assert player.view.scores.score == (1, 0, 0)
    session.open(read_game(write_game(player.do("again").view.game)))
    assert player.view.status == "Fox's turn."
    view = player.do(*x_wins, "again", *x_wins).view
    assert (view.status, view.scores.score) == ("Owl wins!", (2, 0, 1))
    for names, score in (("Fox", "owl"), (1, 0, 2)), (("Fox", "Cat"), (0, 0, 0)):
        session.game.rename(names, are_the_same_people=False)
        assert player.view.scores.score == score
