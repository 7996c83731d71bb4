import sys

import pytest
from oracle import RULES, put, turn
from submissions import FIRST_FREE, UNBEATEN, computer
from support import cells_of

from tictactoe.homework.running import conversation, program_in
from tictactoe.homework.strength.checker import Checker

WITHOUT_FORK = "\nimport os; vars(os).pop('fork', None)"  # as on Windows
# X holds 1 and O holds 3. X's move 2 then loses.
AT_THE_FORK = "board == [[1, 0, -1], [0, 0, 0], [0, 0, 0]]"


@pytest.fixture
def check(write):
    return lambda source: Checker(program_in(write("bot.py", source))).run()


@pytest.fixture
def as_x(check, as_x_only):
    return lambda source: check(source)[0]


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


@pytest.mark.posix
def test_it_finds_a_shortest_loss_and_every_missed_win(check):
    for finding in check(FIRST_FREE):
        assert_true_of_first_free(finding)


def test_without_fork_every_game_gets_a_new_process(as_x, monkeypatch):
    monkeypatch.setattr(conversation, "SLOW_REPEATS", float("inf"))
    body = "os.turns = getattr(os, 'turns', 0) + 1; assert os.turns == self.turns; "
    finding = as_x(computer(body + "return free(board)[0]") + WITHOUT_FORK)
    assert_true_of_first_free(finding)
    assert not finding.was_copied


def test_a_single_slip_is_found(as_x):
    finding = as_x(computer(f"return 2 if {AT_THE_FORK} else best(board)[0]"))
    assert (finding.verdict, finding.game.moves[:3]) == ("loses", (1, 3, 2))


def test_a_fault_outranks_an_earlier_loss(as_x):
    finding = as_x(computer("return free(board)[0] if self.turns < 5 else None"))
    assert (finding.verdict, len(finding.game.moves)) == ("fault", 8)


@pytest.mark.posix
def test_state_anywhere_in_memory_starts_each_game_afresh(as_x, write):
    write("helper.py", "from collections import deque\nlog = deque()")
    body = """
        import builtins, helper
        helper.log.append("a long comment " * 99)
        state.turns += 1
        builtins.turns = getattr(builtins, "turns", 0) + 1
        assert len(helper.log) == state.turns == builtins.turns == self.turns
        assert self.turns == (9 - len(free(board))) // 2 + 1
        return best(board)[0]"""
    head = "import sys; sys.stdin.reconfigure(encoding='utf-8')\nclass state: turns = 0\n"
    assert as_x(head + computer(body)).proven


@pytest.mark.posix
def test_a_slip_that_depends_on_the_game_so_far_is_found(as_x):
    body = """
        seen.append(sum(board, []))
        return free(board)[0] if len(seen) == 3 and seen[1][4] else best(board)[0]"""
    finding = as_x(computer(body) + "seen = []")
    assert finding.verdict == "loses" and finding.game.moves[1] == 5


@pytest.mark.posix
def test_a_slip_under_some_hash_seeds_is_found_on_every_run(as_x):
    slip = "{'a': 2, 'b': 4, 'c': 9, 'd': 7}[set('abcd').pop()]"
    source = computer(f"return {slip} if {AT_THE_FORK} else best(board)[0]")
    first, second = as_x(source), as_x(source)
    assert first.verdict == "loses" and first.game == second.game


@pytest.mark.posix
@pytest.mark.parametrize(
    "dice", ["random.random() < 0.0001", "random.SystemRandom().randrange(9999) == 0"]
)
def test_a_rare_random_slip_is_found(as_x, dice):
    source = computer(f"import random; return free(board)[-1] if {dice} else best(board)[0]")
    assert RULES.winner(cells_of(as_x(source).game.board)) == "O"


@pytest.mark.posix
@pytest.mark.parametrize(
    "draw", ["random.random()", "random.Random(4).choice('ab')", "os.urandom(1)"]
)
def test_a_bot_that_draws_a_random_number_is_never_proved(as_x, monkeypatch, draw):
    monkeypatch.setattr("tictactoe.homework.strength.rounds.ROUNDS_WITH_DICE", 1)
    finding = as_x(f"import os, random; {draw}\n{UNBEATEN}")
    assert (finding.verdict, finding.proven) == ("unbeaten", False)


@pytest.mark.posix
def test_dice_that_the_student_seeds_are_left_alone(as_x, monkeypatch):
    monkeypatch.setattr("tictactoe.homework.strength.rounds.ROUNDS_WITH_DICE", 2)
    body = "assert random.random() == expected[self.turns - 1]; return best(board)[0]"
    head = "import random\nrandom.seed(7)\nexpected = [random.random() for _ in range(5)]\n"
    assert as_x(head + "random.seed(7)\n" + computer(body)).verdict == "unbeaten"


@pytest.mark.posix
def test_a_bot_with_threads_is_not_copied(as_x):
    head = "from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor(1)\n"
    body = "return pool.submit(free, board).result()[0] if self.turns < 3 else 0"
    finding = as_x(head + computer(body))
    assert "returned 0" in finding.fault and len(finding.game.moves) == 4


def test_remembered_answers_find_a_real_loss_but_prove_nothing(as_x, monkeypatch):
    monkeypatch.setattr(conversation, "SLOW_REPEATS", 0)
    unbeaten = as_x(UNBEATEN + WITHOUT_FORK)
    assert (unbeaten.verdict, unbeaten.proven, unbeaten.is_partial) == ("unbeaten", False, True)
    assert as_x(FIRST_FREE + WITHOUT_FORK).verdict == "loses"
    counting = computer("return best(board)[0] if self.turns <= 5 else free(board)[0]")
    assert as_x(counting + WITHOUT_FORK).verdict == "unbeaten"


@pytest.mark.parametrize(
    "source, note",
    [
        ("def minimax(board, depth, is_max): ...", "defines neither"),
        ("def minimax(board): return max(board)", "another board than CS50's"),
        ("class Computer:\n def __init__(self): ...\n def play(self, b): ...", "defines neither"),
        ("import no_such_library\n" + UNBEATEN, "needs the module no_such_library"),
    ],
    ids=range(4),
)
def test_our_own_wrong_call_is_not_the_students_fault(check, source, note):
    for finding in check(source):
        assert finding.verdict == "untested" and note in str(finding.untested)


def test_a_bot_in_any_language_is_started_for_each_game(ask, write, as_x_only):
    source = """
        import sys
        for turn, cells in enumerate(sys.stdin):
            print("thinking...")
            print(cells.index(".") + 1 if turn < 2 else 0, flush=True)"""
    command = f'"{sys.executable}" "{write("bot.txt", source)}"'
    (row,) = ask("check", "--command", command)
    assert (row["bot"], row["x"]["game"]) == (command, [1, 2, 3, 4])
    assert "returned 0" in row["x"]["fault"]
