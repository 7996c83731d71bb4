import ast
import re
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest
from support import ROOT

from tictactoe.variants import rule_names

# From the top down. A part imports only from itself and from those after it.
PARTS = """
    __main__ cli console gui homework play storage coach puzzles computer notation variants
    strategies search tactics squares game language validation deadline
""".split()  # noqa: SIM905
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "tictactoe").rglob("*.py")
    if "docs" not in path.relative_to(ROOT).parts
}


def imports(module):
    """Every module that this one names, inside functions and for type checking too."""
    path, found = FILES[module], set()
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{base}.{alias.name}" for alias in node.names)
            found |= {name if name in FILES else base for name in names}
    return found


IMPORTS = {module: imports(module) for module in FILES}


def part(module):
    return module.split(".")[1]


def importers(*modules):
    return {module for module in FILES if IMPORTS[module] & set(modules)}


def test_imports_run_down_the_list():
    for module in FILES.keys() - {"tictactoe"}:
        for used in IMPORTS[module] & FILES.keys() - {"tictactoe"}:
            assert PARTS.index(part(module)) <= PARTS.index(part(used)), f"{module} imports {used}"


def test_no_files_import_each_other_in_a_circle():
    try:
        TopologicalSorter(IMPORTS).prepare()
    except CycleError as error:
        pytest.fail(" <- ".join(error.args[1]))


def test_only_the_window_and_its_command_import_tkinter():
    outside = {module for module in importers("tkinter") if part(module) != "gui"}
    assert outside == {"tictactoe.cli.play"}


def test_a_game_in_progress_neither_sleeps_nor_starts_threads():
    waiting = importers("time", "threading", "concurrent.futures")
    assert not [module for module in waiting if part(module) == "play"]


def asks_which_game(node):
    """Whether this compares or looks up a name of rules, or tests a board's class."""
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("isinstance", "issubclass"):
        return re.search(r"\wBoard\b", ast.unparse(node.args[1]))
    if isinstance(node, (ast.Compare, ast.Subscript)):
        names = "|".join(rule_names())
        asking = rf"(?<!options)\.rules\b|'({names})'|\b({names.upper()})\b|\b\w*Board\b(?![(.])"
        asking += r"|[!=]= (PLAIN\b(?!\.)|Board\(\))"
        return (
            re.search(asking, ast.unparse(node))
            if isinstance(node, ast.Compare)
            else ".rules" in ast.unparse(node.slice)
        )
    return False


@pytest.mark.parametrize(
    "code",
    [
        "board.rules == 'misere'",
        "name in ('ultimate', 'x')",
        "game is STANDARD",
        "type(board) is Board",
        "isinstance(board, UltimateBoard)",
        "TITLES[board.rules]",
        "shape == PLAIN",
        "start == Board()",
    ],
)
def test_the_ways_to_ask_which_game_are_known(code):
    assert any(map(asks_which_game, ast.walk(ast.parse(code))))


def test_nothing_outside_variants_asks_which_game_this_is():
    for module in FILES.keys() - {"tictactoe"}:
        if part(module) not in ("variants", "squares"):  # which names squares by the board's size
            nodes = ast.walk(ast.parse(FILES[module].read_bytes()))
            assert [ast.unparse(node) for node in nodes if asks_which_game(node)] == [], module
