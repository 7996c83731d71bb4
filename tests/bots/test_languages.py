import os
import shutil
from contextlib import closing

import pytest
from submissions import java
from support import EXAMPLES

from tictactoe.bots.bot import BotProcess
from tictactoe.game import Board, History


def test_without_a_jdk_the_message_says_so(ask, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    assert "needs a JDK" in ask("check", EXAMPLES / "Computer.java")[0]["x"]["fault"]


@pytest.mark.java
def test_the_java_example_gets_the_python_examples_verdict(ask, never_slow):
    in_java, in_python = ask("check", EXAMPLES / "Computer.java", EXAMPLES / "my_bot.py")
    assert in_java["o"]["verdict"] == "loses"
    assert (in_java["x"], in_java["o"]) == (in_python["x"], in_python["o"])


@pytest.mark.java
def test_a_package_with_neighbours_is_compiled_elsewhere(write):
    body = 'System.out.print("é@move"); return Helper.CORNER * board[1][1];'
    path = write("src/uni/hw/Computer.java", java(body, "package uni.hw;"))
    write("src/uni/hw/Helper.java", "package uni.hw; class Helper { static int CORNER = 7; }")
    write("src/uni/hw/Unfinished.java", "class Unfinished {")
    with closing(BotProcess(path)) as bot:
        assert bot.move(History.of(Board(), [5])) == 7
    assert len(os.listdir("src/uni/hw")) == 3 and os.listdir("src") == ["uni"]


@pytest.mark.java
@pytest.mark.parametrize(
    "body, cause",
    [
        ("return 1", "does not compile: ';' expected"),
        ("return board[3][0];", "ArrayIndexOutOfBoundsException"),
        ("System.exit(0); return 1;", "System.exit()"),
        ("return new java.util.Scanner(System.in).nextInt();", "keyboard input"),
        ("while (true) {}", "took over 1 s"),
    ],
)
def test_a_java_fault_names_its_cause_and_line(run, write, body, cause):
    bot, seconds = write("Computer.java", java(body)), 1 if "took" in cause else 60
    said = run("match", bot, "easy", "--games", 1, "--seconds", seconds)[1]
    assert cause in said and "(Computer.java, line 4)" in said


@pytest.mark.java
def test_a_static_counter_starts_each_game_afresh(write):
    source = java("return ++turns;").replace("{\n", "{ static int turns;\n", 1)
    with closing(BotProcess(write("Computer.java", source))) as bot:
        games = [9], [9, 1, 8], [9], [9, 1, 7]
        assert [bot.move(History.of(Board(), moves)) for moves in games] == [1, 2, 1, 2]
