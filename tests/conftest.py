import ctypes
import io
import json
import shutil
import sys
from functools import cache
from textwrap import dedent
from unittest.mock import Mock

import pytest

from tictactoe.cli import batch, main
from tictactoe.game import Board, History
from tictactoe.homework import Untestable
from tictactoe.homework.console.play import played_games
from tictactoe.homework.console.play.played_games import two_player_games
from tictactoe.homework.strength.finding import Finding
from tictactoe.homework.strength.rounds import Rounds
from tictactoe.language import speak
from tictactoe.variants.larger import search as larger_search
from tictactoe.variants.ultimate import search as ultimate_search

# What each system's fence claims to stop, as the manual's table has it.
CLAIMS = {
    "linux": {"writing", "reading", "network", "signals", "attributes", "escapes"},
    "darwin": {"writing", "reading", "network", "signals"},
    "win32": {"writing", "signals", "escapes"},
}


def pytest_addoption(parser):
    parser.addoption("--share", default="1/1", help="run only this share of the tests, such as 1/2")


def pytest_collection_modifyitems(config, items):
    number, shares = map(int, config.getoption("--share").split("/"))
    items[:] = items[number - 1 :: shares]


def pytest_runtest_setup(item):
    if item.get_closest_marker("java") and not shutil.which("javac"):
        pytest.skip("Java bots need a JDK, and there is no javac on the PATH")
    if item.get_closest_marker("c") and (sys.platform == "win32" or not shutil.which("c++")):
        pytest.skip("C and C++ games need Linux or macOS, and cc and c++ on the PATH")
    if item.get_closest_marker("posix") and sys.platform == "win32":
        pytest.skip("it needs fork, signals, a terminal or a shell as Unix has them")
    for marker in item.iter_markers("fence"):
        if lacking := set(marker.args) - claims():
            pytest.skip(f"this system's fence does not claim to stop {', '.join(sorted(lacking))}")


def claims():
    """It asks the system and not our own trial, so that a broken fence fails the tests."""
    if sys.platform == "linux" and ctypes.CDLL(None).syscall(444, None, 0, 1) < 6:
        return set()  # Landlock is older than in Linux 6.12, or is not there
    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        return set()  # Wine enforces none of it
    return CLAIMS.get(sys.platform, set())


@pytest.fixture(autouse=True)
def trusted_classes(request, monkeypatch):
    """Where the fence stops too little, as on Windows, a class is refused. Ours do no harm."""
    if "reading" not in claims() and request.path.name != "test_sandbox.py":
        monkeypatch.setattr(batch, "fence", Mock(holds=lambda: True, keeps_secrets=lambda: True))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the user's own files."""
    monkeypatch.setenv("TICTACTOE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever this machine speaks, and whatever the last test chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    speak("en")


@pytest.fixture(autouse=True)
def fresh_tables():
    """So that no search gains from an earlier test's."""
    ultimate_search.KEPT.clear()
    larger_search.kept.cache_clear()


@cache
def one_game_for_each_ending():
    games = {}
    for moves in two_player_games():
        board = History.of(Board(), moves).board
        if board.outcome():
            games[board.outcome(), board.completed_lines or moves[-1], len(moves)] = moves
    return sorted(games.values())


@pytest.fixture(autouse=True)
def few_games(request, monkeypatch):
    """Most tests are about how a game is read, and need not wait for `grade` to play hundreds."""
    if not request.node.get_closest_marker("every_game"):
        monkeypatch.setattr(played_games, "two_player_games", one_game_for_each_ending)


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return str(path)

    return write


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command in this process, and returns its exit status, output and errors."""

    def run(*arguments, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        status = main(list(map(str, arguments)))
        return status, *(text.replace("\r\n", "\n") for text in capsys.readouterr())

    return run


@pytest.fixture
def ask(run):
    """Runs a command with --json, and returns the value that it prints."""
    return lambda *arguments: json.loads(run(*arguments, "--json")[1])


@pytest.fixture
def grade(ask, write):
    """Grades a game in Python, given its source, and returns its row."""
    return lambda source, *options: ask("grade", write("game.py", source), *options)[0]


@pytest.fixture
def as_x_only(monkeypatch):
    """Leaves out the games as O, of which there are six times as many."""
    play = Rounds.play

    def play_as_x(rounds):
        return (
            play(rounds) if rounds._side == "X" else Finding("O", untested=Untestable("left out"))
        )

    monkeypatch.setattr(Rounds, "play", play_as_x)
