from functools import cache

import pytest
from oracle import RULES, put, turn
from submissions import FIRST_FREE, UNBEATEN, computer
from support import cells_of

from tictactoe.bots import pace, referee
from tictactoe.bots.bot import BotProcess


@pytest.fixture
def check(write):
    return lambda source: referee.check(BotProcess(write("bot.py", source)))


@pytest.fixture
def slow(monkeypatch):
    """Any answer counts as a slow one."""
    monkeypatch.setattr(pace, "SLOW_MOVE", 0)


def first_free_games(side, cells=RULES.empty, moves=()):
    """Every game, finished or not, of the bot that takes the first free square."""
    yield cells, moves
    for square in RULES.moves(cells)[: 1 if turn(cells) == side else 9]:
        yield from first_free_games(side, put(cells, square), (*moves, square))


def assert_true_of_first_free(finding):
    side, games = finding.side, list(first_free_games(finding.side))
    losses = [moves for cells, moves in games if RULES.winner(cells) not in (None, side)]
    assert finding.game.moves in losses and len(finding.game.moves) == min(map(len, losses))
    assert set(map(cells_of, finding.missed)) == {
        cells
        for cells, _ in games
        if turn(cells) == side
        and RULES.value(cells)[0] == 1
        and RULES.move_value(cells, RULES.moves(cells)[0])[0] != 1
    }


def test_it_finds_a_shortest_loss_and_every_missed_win(check):
    for finding in check(FIRST_FREE):
        assert_true_of_first_free(finding)


def test_a_single_slip_is_found(check):
    slip = "board == [[1, 0, 0], [0, -1, 0], [0, 0, 1]]"
    x, o = check(computer(f"return 3 if {slip} else best(board)[0]"))
    assert (x.proven, o.verdict, o.game.moves[3]) == (True, "loses", 3)


def test_every_game_starts_on_a_new_instance(check):
    source = computer("""
        assert self.turns == (9 - len(free(board))) // 2 + 1
        return best(board)[0]""")
    assert [finding.proven for finding in check(source)] == [True, True]


def test_a_fault_outranks_an_earlier_loss(check):
    x, _ = check(computer("return free(board)[0] if self.turns < 5 else None"))
    assert (x.verdict, len(x.game.moves)) == ("fault", 8)


def test_a_random_bots_loss_is_one_that_it_played(check):
    for finding in check(computer("import random; return random.choice(free(board))")):
        assert finding.varies
        assert RULES.winner(cells_of(finding.game.board)) not in (None, finding.side)


def test_a_slow_bot_is_remembered_and_gets_the_same_verdict(check, slow):
    for finding in check(FIRST_FREE):
        assert finding.remembered
        assert_true_of_first_free(finding)
    assert [(f.proven, f.remembered) for f in check(UNBEATEN)] == [(True, True)] * 2


def test_a_slow_bot_with_a_move_counter_is_not_blamed_for_our_shortcut(check, slow):
    source = computer("return best(board)[0] if self.turns <= 5 else free(board)[0]")
    assert [finding.verdict for finding in check(source)] == ["unbeaten"] * 2


def test_a_slow_bot_is_asked_as_the_side_that_it_plays(check, slow):
    slip = "self.side == 1 and board == [[1, 0, 0], [0, -1, 0], [0, 0, 1]]"
    x, o = check(computer(f"return 3 if {slip} else best(board)[0]"))
    assert (x.proven, o.verdict, o.game.moves[3]) == (True, "loses", 3)


@cache
def tree_size(cells):
    return 1 + sum(tree_size(put(cells, square)) for square in RULES.moves(cells))


class UnprunedMinimax:
    """Its clock moves on by the positions that such a bot visits: 17 s for the empty board."""

    clock = 0

    def ask(self, board, *_):
        cells = cells_of(board)
        self.clock += 17 * tree_size(cells) / tree_size(RULES.empty)
        return max(RULES.moves(cells), key=lambda square: RULES.move_value(cells, square)[0])

    def ask_along(self, boards, *_):
        return map(self.ask, boards)

    def close(self):
        pass


def test_a_slow_minimax_costs_at_most_ten_of_its_first_moves(monkeypatch):
    bot = UnprunedMinimax()
    monkeypatch.setattr(referee, "perf_counter", lambda: bot.clock)
    assert [finding.proven for finding in referee.check(bot)] == [True, True]
    assert 17 < bot.clock <= 170


@pytest.mark.parametrize("counter", ["globals()['turns']", "Computer.shared", "helper.turns[0]"])
def test_a_counter_outside_the_instance_starts_each_game_afresh(check, write, counter):
    write("helper.py", "turns = [0]")
    body = f"{counter} += 1; return free(board)[0] if {counter} == self.turns else None"
    source = computer(body) + "import helper\nturns = Computer.shared = 0"
    for finding in check(source):
        assert not finding.fault and not finding.varies
        assert_true_of_first_free(finding)


def test_a_slip_behind_a_global_flag_is_found(check):
    source = computer("""
        global first
        first, was_first = False, first
        return 2 if was_first and board[1][1] else best(board)[0]""")
    source += "import sys; best = vars(sys).setdefault('best', best)\n"  # its cache, for speed
    x, o = check(source + "first = True")
    assert (x.proven, o.verdict, o.game.moves[:2]) == (True, "loses", (5, 2))


def test_a_global_cache_is_kept_between_games(check, tmp_path):
    source = computer("seen.update(dict.fromkeys(range(999))); return best(board)[0]")
    check(source + "seen = {}\nopen('loads', 'a', buffering=1).write('once\\n')")
    assert (tmp_path / "loads").read_text() == "once\n"
