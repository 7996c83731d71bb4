import ast

import pytest
from support import ROOT, finish, start

from tictactoe import __version__


@pytest.mark.parametrize(
    "line, cause",
    [
        ("analyes", "'analyes' is not a command"),
        ("console --colour", "no option --colour"),
        ("console --side z", "invalid choice"),
        ("console --level genius", "no level 'genius'"),
        ("console --level classic --board 4x4", "only on the 3x3"),
        ("console --board 20x20", "3 to 19"),
        ("console --board big", "not a board size"),
        ("console --k 4", "k must be 3"),
        ("console --two-players --side x", "cannot go with"),
        ("console --bot missing.py", "no file missing.py"),
        ("analyse --seconds nan", "above 0"),
        ("analyse --seconds 1.2.3", "above 0"),
        ("--seed 1 console", "before the options"),
        ("analyse XXX......", "moved too often"),
        ("analyse XO/..", "2x2"),
        ("console --rules chess", "no rules 'chess'"),
        ("console --rules misere --level classic", "by the standard rules"),
        ("console --rules misere --bot b.py", "only the standard rules"),
        ("console --rules vanishing --board 4x4", "board of its own"),
        ("analyse --rules misere --k 3", "go with the standard rules"),
        ("analyse --rules misere ..../..../..../....", "only on 3x3"),
        ("analyse --rules vanishing X........", "is given with --moves"),
        ("analyse --rules misere XXXOO.O..", "O moved after X had completed a line"),
        ("analyse --moves 5 X........", "not both"),
        ("analyse --moves 5,5", "square 5 is taken"),
        ("match classic easy --rules vanishing", "by the standard rules"),
        ("match b.py easy --rules misere", "only the standard rules"),
        ("check b.py --rules misere", "no option --rules"),
        ("review", "needs a saved game"),
        ("review missing.txt", "no file missing.txt"),
        ("check", "needs a bot"),
        ("check missing.py", "no file missing.py"),
        ("check .", "no file under"),
        ("check --command no-such-program", "cannot find a program"),
        ("match . easy", "is a folder"),
        ("match easy", "two players"),
        ("match easy hard --games 0", "from 1 up"),
    ],
)
def test_bad_input_gets_one_plain_message(run, line, cause):
    status, said, errors = run(*line.split())
    assert (status, said, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_version_and_help():
    assert finish(start("-m", "tictactoe", "--version")) == (0, f"tictactoe {__version__}\n", "")
    status, said, _ = finish(start("-m", "tictactoe", "--help"))
    assert status == 0
    assert {"console", "analyse", "review", "check", "match", "--side"} <= set(said.split())


@pytest.mark.parametrize("bug", [lambda *_, **__: 1 / 0, lambda *_, **__: int("one")])
@pytest.mark.parametrize(
    "where, line",
    [
        ("search.traps.verdict", "analyse"),
        ("search.traps.verdict", "console --side o"),
        ("notation.positions._numbers", "analyse X........"),
        ("notation.moves.read_moves", "review 5,1"),
    ],
)
def test_an_error_of_ours_is_logged_and_never_called_bad_input(
    run, home, monkeypatch, bug, where, line
):
    monkeypatch.setattr(f"tictactoe.{where}", bug)
    status, _, errors = run(*line.split())
    log = home / "tictactoe-errors.log"
    assert status == 70 and str(log) in errors and "Traceback" not in errors
    assert "Traceback" in log.read_text()


def test_an_older_python_gets_one_sentence():
    status, _, errors = finish(start("-c", "import sys; sys.version_info = 3, 8; import tictactoe"))
    assert (status, errors.count("\n")) == (1, 1) and "needs Python 3.9" in errors


@pytest.mark.parametrize(
    "name", ["tictactoe/__init__.py", "tictactoe/__main__.py", "scripts/play.pyw"]
)
def test_what_an_older_python_reads_first_has_no_newer_syntax(name):
    tree = ast.parse((ROOT / name).read_bytes(), feature_version=(3, 4))
    newer = ast.JoinedStr, ast.AnnAssign, ast.FunctionDef, ast.Starred
    assert not [node for node in ast.walk(tree) if isinstance(node, newer)]
