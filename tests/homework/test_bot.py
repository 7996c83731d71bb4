import signal
import socket
from contextlib import closing, suppress

import pytest
from submissions import MINIMAX, computer
from support import PATIENCE, finish, start

from tictactoe.game import Board, History, Shape
from tictactoe.homework import Fault
from tictactoe.homework.running.program import RunOptions
from tictactoe.homework.seat import ProgramSeat
from tictactoe.play.seats import Turn

AFTER_THE_CENTRE = History.of(Board(), [5])


def first_reply(path, seconds=None):
    with closing(ProgramSeat(path, RunOptions(seconds))) as bot:
        return bot.move(Turn(AFTER_THE_CENTRE))


def fault(path, seconds=None):
    with closing(ProgramSeat(path, RunOptions(seconds))) as bot, pytest.raises(Fault) as caught:
        bot.move(Turn(AFTER_THE_CENTRE))
    return str(caught.value)


@pytest.mark.parametrize(
    "body, cause",
    [
        ("return board[3][0]", "IndexError"),
        ("import json; json.loads('')", "JSONDecodeError"),
        ("return self.play(board)", "RecursionError"),
        ("exit()", "called exit()"),
        ("return int(input())", "input()"),
        ("return 5", "5, which is taken"),
        ("return 0", "squares count from 1"),
        ("return 10", "not a square from 1 to 9"),
        ("return", "returned None"),
        ("return '1'", "returned '1'"),
        ("return True", "returned True"),
        ("return 0, 0", "returned (0, 0)"),
        ("return return", "syntax error"),
    ],
)
def test_a_fault_names_its_cause_and_the_students_line(write, body, cause):
    message = fault(write("mine.py", computer(body)))
    assert cause in message and message.endswith("(mine.py, line 6)")


@pytest.mark.parametrize(
    "body, cause",
    [
        ("while True: print('thinking' * 999)", "took over 1 s (mine.py, line 6)"),
        ("return 9 ** 9 ** 9", "took over"),
        ("import time; time.sleep(999)", "took over 7 s by the clock (mine.py, line 6)"),
        ("import os; os._exit(3)", "exit status 3"),
    ],
)
def test_a_bot_cannot_hang_flood_or_crash_us(write, body, cause):
    assert cause in fault(write("mine.py", computer(body)), seconds=1)


def test_a_game_that_starts_on_import_gets_advice(write):
    source = computer("return 1") + "while True:\n  try: input()\n  except BaseException: pass"
    message = fault(write("mine.py", source))
    assert "__main__" in message and "mine.py, line 27" in message


def test_printing_and_spoiling_the_board_do_no_harm(write):
    source = computer("""
        import os
        print("@move\\t1 ✕" * 5000)
        os.write(1, b"@fault\\n")
        square = best(board)[0]
        board.clear()
        return square""")
    assert first_reply(write("mine.py", source)) == 1


def test_a_cs50_submission_named_like_us_imports_its_neighbour(write):
    write("zoë's work/game.py", MINIMAX)
    source = """
        import game
        def minimax(board):
            numbers = [[{"X": 1, "O": -1, None: 0}[cell] for cell in row] for row in board]
            return divmod(game.best(numbers)[0] - 1, 3)"""
    assert first_reply(write("zoë's work/tictactoe.py", source)) == 1


@pytest.mark.parametrize(
    "answer, cause", [("1, 1", "not an empty square"), ("3, 3", "count from 0"), ("4", "pair")]
)
def test_a_cs50_submissions_bad_answer(write, answer, cause):
    assert cause in fault(write("tictactoe.py", f"def minimax(board):\n  return {answer}"))


@pytest.mark.parametrize("module", [".util", "homework.ttt.util", "util"])
def test_a_bot_inside_a_package_imports_its_neighbours(write, module):
    write("homework/__init__.py", "")
    write("homework/ttt/__init__.py", "")
    write("homework/ttt/util.py", "CORNER = 7")
    path = write("homework/ttt/bot.py", computer(f"from {module} import CORNER; return CORNER"))
    with closing(ProgramSeat(path)) as bot:
        assert bot.move(Turn(History.of(Board()))) == 7


def test_a_file_saved_as_utf_16_is_told_so(tmp_path):
    (tmp_path / "mine.py").write_text(computer("return 1"), encoding="utf-16")
    assert fault(str(tmp_path / "mine.py")) == "it is not saved as UTF-8 text (mine.py)"


def test_after_an_undo_a_new_instance_is_taken_through_the_game(write):
    with closing(ProgramSeat(write("mine.py", computer("return self.turns")))) as bot:
        games = [9], [9, 1, 8], [9, 1, 8, 2, 6], [9, 1, 7], [9, 1, 7, 2, 6]
        assert [bot.move(Turn(History.of(Board(), moves))) for moves in games] == [1, 2, 3, 2, 3]


def test_a_bot_gets_the_whole_of_a_larger_board(write):
    with closing(ProgramSeat(write("mine.py", computer("return free(board)[-1]")))) as bot:
        assert bot.move(Turn(History.of(Board(Shape(19, 19, 5)), [361]))) == 360


@pytest.mark.parametrize("ending", ["limit", pytest.param("ctrl-c", marks=pytest.mark.posix)])
def test_a_bots_children_are_stopped_with_it(write, ending):
    """The child holds a connection to this test, which ends when the child does."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(PATIENCE)
        child = f"import socket; socket.create_connection({server.getsockname()}).recv(1)"
        body = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
        bot, seconds = write("mine.py", computer(body)), 0.2 if ending == "limit" else PATIENCE
        match = start(
            "-m",
            "tictactoe",
            "match",
            bot,
            "easy",
            "--games",
            1,
            "--seconds",
            seconds,
            "--unconfined",
        )
        with server.accept()[0] as connection:
            if ending == "ctrl-c":
                match.send_signal(signal.SIGINT)
            assert finish(match)[0] == (0 if ending == "limit" else 130)
            connection.settimeout(PATIENCE)
            with suppress(ConnectionResetError):
                assert connection.recv(1) == b""


def test_time_spent_waiting_is_not_the_bots_own(write):
    source = computer("import threading; threading.Event().wait(0.6); return 1")
    assert first_reply(write("mine.py", source), seconds=0.5) == 1


def test_a_seed_repeats_a_random_bots_games_and_each_game_has_new_dice(write):
    def openings(seed):
        with closing(ProgramSeat(path, seed=seed)) as bot:
            return [bot.move(Turn(History.of(Board()))) for _ in range(8)]

    path = write("mine.py", computer("import random; return random.choice(free(board))"))
    assert openings(1) == openings(1) != openings(2) and len(set(openings(1))) > 1


def test_a_bot_that_waits_for_ever_is_stopped_by_the_clock(write):
    source = computer("import threading; threading.Event().wait()")
    assert fault(write("mine.py", source), 0.2) == "it took over 3 s by the clock (mine.py, line 6)"
