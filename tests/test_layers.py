import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest
from support import ROOT

# From the top down. A part imports only from itself and from those after it.
PARTS = """
    __main__ cli console gui controller lineup opponents bots storage coach
    computer levels strategies search notation variants game language deadline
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


def test_no_widget_or_dialog_knows_the_window_or_the_app():
    assert importers("tictactoe.gui.app") == {"tictactoe.cli.play"}
    knowing = importers("tictactoe.gui.window", "tictactoe.gui.session")
    assert knowing == {"tictactoe.gui.commands", "tictactoe.gui.window"}
    assert importers("tictactoe.gui.commands") == {"tictactoe.gui.app"}


def test_one_place_chooses_the_tuned_searches():
    tuned = [module for module in FILES if module.count(".") == 2 and part(module) == "search"]
    folders = [module for module in tuned if FILES[module].name == "__init__.py"]
    assert folders and importers(*folders) == {"tictactoe.search"}


def test_the_controller_neither_sleeps_nor_starts_threads():
    assert not IMPORTS["tictactoe.controller"] & {"time", "threading", "concurrent.futures"}
