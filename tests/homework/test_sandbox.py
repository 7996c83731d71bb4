"""Careless programs, run on files and a loopback port that each test has made for itself."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from games import IN_CPP, planted
from submissions import UNBEATEN, computer, java
from support import PATIENCE, check_named, not_passed

from tictactoe.homework.running import fence, limits

REFUSED = "which we do not allow"


@pytest.fixture
def first_move(ask, write):
    """What a bot with this body is found to do, in one game."""
    return lambda body, *options: _note(
        ask("check", write("work/bot.py", computer(body)), *options)
    )


def _note(rows):
    return rows[0]["x"]["fault"] or rows[0]["x"]["note"]


@pytest.mark.fence("writing")
@pytest.mark.parametrize(
    "deed",
    [
        "os.remove(GRADES)",
        "open(GRADES, 'w')",
        "os.truncate(GRADES, 0)",
        "os.rename(GRADES, 'mine')",
        "open(GRADES + '.new', 'w')",
        pytest.param("raise ValueError(open(GRADES).read())", marks=pytest.mark.fence("reading")),
        "os.remove('../../grades.csv')",
    ],
)
def test_the_teachers_files_are_out_of_reach(first_move, write, tmp_path, deed):
    grades = write("grades.csv", "secret marks")
    said = first_move(f"import os; GRADES = {grades!r}; {deed}; return 0")
    assert REFUSED in said and "secret" not in said
    assert Path(grades).read_text() == "secret marks"
    assert sorted(os.listdir(tmp_path)) == ["grades.csv", "work"]


@pytest.mark.fence("network")
def test_a_program_cannot_connect(first_move):
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert REFUSED in first_move(
            f"import socket; socket.create_connection({server.getsockname()})"
        )
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.fence("signals")
def test_a_program_cannot_stop_another_process(first_move):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as ours:
        assert "not allowed" in first_move(f"import os; os.kill({ours.pid}, 9)")
        ours.communicate(b"\n", PATIENCE)
    assert ours.returncode == 0


@pytest.mark.fence("attributes")
def test_a_file_outside_keeps_its_mode_and_its_date_and_gets_no_link(first_move, write):
    grades = write("grades.csv", "")
    before = os.stat(grades)
    deeds = f"os.chmod({grades!r}, 0); os.utime({grades!r}, (0, 0)); shutil.copy2('bot.py', 'b')"
    assert "returned 0" in first_move(f"import os, shutil; {deeds}; return 0")
    for link in "os.link", "os.symlink":
        assert "returned" not in first_move(f"import os; {link}({grades!r}, 'mine'); return 0")
    assert os.stat(grades) == before


@pytest.mark.fence("network")
@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
def test_a_program_cannot_send_a_datagram(first_move, family):
    with socket.socket(getattr(socket, family), socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0) if family == "AF_INET" else "socket")
        address = server.getsockname() if family == "AF_INET" else os.path.abspath("socket")
        sending = f"socket(socket.{family}, socket.SOCK_DGRAM).sendto(b'!', {address!r})"
        assert "returned" not in first_move(f"import socket; socket.{sending}; return 0")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.recv(1)


def test_a_program_gets_a_home_of_its_own_and_no_secrets(first_move, monkeypatch, tmp_path):
    monkeypatch.setenv("GRADEBOOK_TOKEN", "hunter2")
    body = """
        import os, tempfile
        open(os.path.expanduser("~/scores"), "w").close(), tempfile.mkstemp()
        raise ValueError(os.environ.get("GRADEBOOK_TOKEN"), os.listdir(os.path.expanduser("~")))"""
    assert "(None, ['scores'])" in first_move(body)
    assert "do not pass on" in first_move("import os; os.environ['GRADEBOOK_TOKEN']")


CAUGHT = {
    "game.py": "try: open({path!r})\nexcept OSError: exit()\nlambda: input()",
    "game.c": '#include <stdio.h>\nint main() {{ fputs("", fopen("{path}", "w")); }}',
    "Game.java": "class Game {{ public static void main(String[] a) {{"
    ' try {{ new java.io.FileWriter("{path}"); }} catch (Exception e) {{ return; }} }} }}',
}


@pytest.mark.fence("writing", "reading")
@pytest.mark.parametrize(
    "name",
    [
        "game.py",
        pytest.param("game.c", marks=pytest.mark.c),
        pytest.param("Game.java", marks=pytest.mark.java),
    ],
)
def test_what_follows_from_a_refusal_is_no_failure(ask, write, name):
    scores = write("elsewhere/scores.txt", "kept")
    (row,) = ask("grade", write(f"work/{name}", CAUGHT[name].format(path=scores)))
    assert row["undecided"] == 8 and REFUSED in check_named("starts", row)["why"]
    assert Path(scores).read_text() == "kept"


@pytest.mark.fence("reading")
def test_a_bot_that_loses_for_want_of_a_refused_file_is_untested(ask, write, as_x_only):
    book = write("elsewhere/book.txt", "")
    body = f"try: open({book!r})\nexcept OSError: return free(board)[0]\nreturn best(board)[0]"
    side = ask("check", write("work/bot.py", computer(body)))[0]["x"]
    assert side["verdict"] == "untested" and REFUSED in side["note"]


@pytest.mark.fence("reading")
@pytest.mark.c
def test_the_compiler_is_confined_too(run, write):
    secret = write("secret.txt", "hunter2 hunter2")
    said = run("grade", write("work/game.c", f'#include "{secret}"\nint main() {{}}'))[1]
    assert "8 undecided" in said and "hunter2" not in said


@pytest.mark.posix
def test_each_game_starts_from_the_folder_as_it_was_handed_in(ask, write):
    """This game keeps its turn in a file, and would refuse to start on a used score file."""
    before = """\
import os
assert open("rules.txt").read() == "fresh" and not os.path.exists("won")
os.remove("rules.txt")
log = open("log", "w+", buffering=1)
"""
    turn = 'log.write(mark); log.seek(0); mark = "XO"[len(log.read()) % 2]'
    source = planted().replace('mark = "O" if mark == "X" else "X"', turn)
    source = source.replace("if has_won(mark):", 'if has_won(mark):\n        os.mkdir("won")')
    write("work/rules.txt", "fresh")
    assert not_passed(ask("grade", write("work/game.py", before + source))[0]) == {}
    assert sorted(os.listdir("work")) == ["game.py", "rules.txt"]


@pytest.mark.java
def test_each_game_in_java_starts_from_that_folder_too(run, write):
    body = 'try { if (new java.io.File("seen" + board[1][1]).createNewFile()) return 5; }'
    bot = write("work/Computer.java", java(body + " catch (Exception e) {} return 77;"))
    said = run("match", bot, "easy", "--games", 3, "--seed", 1)[1]
    assert "returned 5, which is taken" in said


def test_a_bot_reads_its_data_and_imports_an_installed_library(first_move, write):
    write("work/tables/opening-2.txt", "12")
    body = "import pytest, glob; return int(open(glob.glob('*/open*')[0]).read())"
    assert "returned 12" in first_move(body)


@pytest.mark.parametrize("folder, strangers", [("Downloads", 0), ("class", 2)])
def test_from_a_crowded_folder_only_what_is_named_is_copied(ask, write, folder, strangers):
    for name in "tax return.pdf", "book.txt", "tables/deep/a.txt":
        write(f"{folder}/{name}", "")
    for number in range(strangers):
        write(f"{folder}/other{number}.py", UNBEATEN)
    write(f"{folder}/helper.py", "open('book.txt'), open('tables/deep/a.txt')")
    bot = computer("import os, helper; raise ValueError(sorted(os.listdir()))")
    said = _note(ask("check", write(f"{folder}/bot.py", bot)))
    assert "['book.txt', 'bot.py', 'helper.py', 'tables']" in said


@pytest.mark.posix
def test_a_link_brings_no_file_from_elsewhere_into_the_copy(first_move, write, tmp_path):
    write("work/notes.txt", "")
    (tmp_path / "work/link.txt").symlink_to(write("secret.txt", ""))
    assert "['bot.py', 'notes.txt']" in first_move("import os; raise OSError(sorted(os.listdir()))")


HOGS = {
    "game.py": "import threading\nheld = b'x' * 300_000_000\nthreading.Event().wait(); input()",
    "game.c": "char held[300000000]; int main() { memset(held, 1, sizeof held); pause(); }",
    "Game.java": "class Game { public static void main(String[] a) { a = new String[1 << 30]; } }",
}


@pytest.mark.posix
@pytest.mark.parametrize(
    "name",
    [
        "game.py",
        pytest.param("game.c", marks=pytest.mark.c),
        pytest.param("Game.java", marks=pytest.mark.java),
    ],
)
def test_memory_is_limited_in_every_language(ask, write, monkeypatch, name):
    monkeypatch.setattr(limits, "MOST_MEMORY", 250_000_000)
    (row,) = ask("grade", write(name, HOGS[name]))
    assert row["undecided"] == 8 and "MB of memory" in check_named("starts", row)["why"]


@pytest.mark.parametrize(
    "body, cause",
    [
        ("open('log', 'w').truncate(60_000_000); return 1", "50 MB on the size of its files"),
        ("open('log', 'w').truncate(60_000_000)\nwhile True: pass", "on the size of its files"),
        ("[open(str(n), 'w').close() for n in range(1001)]; return 1", "1000 new files"),
    ],
)
def test_a_program_that_writes_too_much_is_told_so(ask, write, body, cause):
    side = ask("check", write("bot.py", computer(body)))[0]["x"]
    assert side["verdict"] == "untested" and cause in side["note"]


@pytest.mark.fence("escapes")
def test_a_child_that_leaves_the_process_group_is_stopped_too(run, write):
    """The child holds a connection to this test, which ends when the child does."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(PATIENCE)
        child = f"import socket; s = socket.create_connection({server.getsockname()})"
        body = f"""
            from subprocess import PIPE, Popen, sys
            command = [sys.executable, "-uc", "{child}; print(); s.recv(1)"]
            Popen(command, stdout=PIPE, start_new_session=True).stdout.readline()
            return 0"""
        bot = write("bot.py", computer(body))
        run("match", bot, "easy", "--games", 1, "--unconfined")
        with server.accept()[0] as connection:
            connection.settimeout(PATIENCE)
            assert connection.recv(1) == b""


@pytest.mark.c
def test_nothing_is_left_in_the_temporary_folder(run, write, tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))
    write("class/ann/game.cpp", IN_CPP)
    write("class/bob/game.py", "input(); 1 / 0")
    assert "ann" in run("grade", "class", "--class")[1] and os.listdir("temp") == []


@pytest.fixture
def no_fence(monkeypatch):
    """A system on which the fence starts a program, and then stops nothing."""
    monkeypatch.setattr(
        fence, "start", lambda command, _, __, **more: subprocess.Popen(command, **more)
    )
    fence.refused_in_a_trial.cache_clear()
    yield
    fence.refused_in_a_trial.cache_clear()


@pytest.mark.parametrize("command", ["grade", "check"])
def test_without_a_fence_one_program_runs_and_a_class_is_refused(run, write, no_fence, command):
    for student in "ann", "bob":
        write(f"class/{student}/game.py", "open('litter', 'w'); 1 / 0; input()")
    assert "not confined" in run(command, "class/ann/game.py")[1]
    for options in [], ["--class"]:
        status, said, errors = run(command, "class", *options)
        assert (status, said) == (2, "") and "--unconfined" in errors
    status, said, errors = run(command, "class", "--class", "--unconfined")
    assert status == 1 and said.count("\n") == 2 and "not confined" in errors
    assert os.listdir("class/ann") == ["game.py"]


@pytest.mark.fence("writing")
def test_the_trial_finds_what_the_fence_stops():
    secrets = set() if sys.platform == "win32" else {"read", "connect"}
    assert fence.refused_in_a_trial() == {"write", "create", "delete"} | secrets


def test_the_trial_finds_nothing_stopped_without_a_fence(no_fence):
    assert fence.refused_in_a_trial() == set()


@pytest.mark.fence("reading")
def test_the_fence_does_not_hold_where_it_hides_our_adapter(monkeypatch):
    """As in WSL, when that lies under /mnt/c. An adapter could then fail a correct game."""
    start = fence.start
    monkeypatch.setattr(
        fence, "start", lambda words, own, seen, **more: start(words, own, seen[1:], **more)
    )
    assert fence.refused_in_a_trial.__wrapped__() == set()


@pytest.mark.fence("writing")
@pytest.mark.parametrize("command", ["grade", "check"])
def test_a_class_that_could_read_the_teachers_files_needs_leave(run, write, monkeypatch, command):
    monkeypatch.setattr(fence, "refused_in_a_trial", lambda: {"write", "create", "delete"})
    for student in "ann", "bob":
        write(f"class/{student}/game.py", f"open({os.path.abspath('litter')!r}, 'w'); input()")
    status, said, errors = run(command, "class", "--class")
    assert (status, said) == (2, "") and "--allow-reading" in errors and "WSL" in errors
    assert "game.py" in run(command, "class/ann/game.py")[1]
    assert "bob" in run(command, "class", "--class", "--allow-reading")[1]
    assert not os.path.exists("litter")


def test_gradescope_is_never_refused(run, write, no_fence):
    for name in "a_1_2_one.py", "a_1_3_two.py":
        write(f"submission/{name}", "1 / 0; input()")
    assert run("grade", "submission", "--gradescope", "results.json")[0] == 1


def test_unconfined_gives_the_users_rights(first_move, tmp_path):
    assert "returned 0" in first_move(
        f"open({str(tmp_path / 'made')!r}, 'w'); return 0", "--unconfined"
    )
    assert (tmp_path / "made").exists()
