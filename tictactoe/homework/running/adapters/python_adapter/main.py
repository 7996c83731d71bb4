"""Loads the student's file. Arguments: its path, "bot" or "console", two time limits, a seed."""

from __future__ import annotations

import os
import re
import sys
from functools import cache
from types import CodeType, ModuleType
from typing import NoReturn

from . import bot, dice, jupyter, link, refusals, terminal
from .places import FOLDER, PATH, is_our_own, line_of_error, place, place_of_error, place_of_frame

IS_CONSOLE, SEED = sys.argv[2] == "console", int(sys.argv[5])
ON_IMPORT = 'when it is imported. If a game starts there, put it under `if __name__ == "__main__":`'

PYTHON_2 = r"""^\s*print\s+[\w"']|\b(raw_input|xrange)\s*\("""
# What older Pythons cannot read, with the first that can. In an f-string, that is any quote,
# backslash or line break between the braces.
NEWER_PYTHON = {
    r"^\s*lazy (import|from) |[\[({]\s*\*.*\bfor\b": (3, 15),
    r"""\bt["'].*\{|^\s*except [^(]*,""": (3, 14),
    r"^\s*(def|class|type) \w+\[[^\]]*=": (3, 13),
    r"""(?i)\b(r?f|fr)(["']).*\{([^}]*$|[^}]*(\2|\\).*\})|^\s*(def|class) \w+\[""": (3, 12),
    r"^\s*type \w+(\[.*\])? *=|f-string.*(backslash|'#')": (3, 12),
    r"^\s*except *\*|\w\[\*": (3, 11),
    r"^\s*(match|case)\b.*:|(->|:) *[\w\[\], ]+ \| ": (3, 10),
}
READS_KEYS = "it reads the keyboard directly, where we cannot type"

_is_loaded = False


def main() -> None:
    sys.dont_write_bytecode = True  # or each game would begin by removing those files
    terminal.watch_for_raw_reading(_give_up_typing)
    jupyter.stand_in()
    refusals.watch()
    link.reloader.start(_play, SEED)


def _play(seed: int) -> None:
    terminal.take_over(_type_a_line)
    dice.take_over(seed)
    link.clock.start()
    try:
        module = _load()
        if not IS_CONSOLE:
            bot.serve(module)
    except BaseException as error:
        _report(error)
    link.finish("ended")


def _load() -> ModuleType:
    global _is_loaded
    _is_loaded = False
    root, packages = FOLDER, list[str]()
    while os.path.basename(root) and os.path.isfile(os.path.join(root, "__init__.py")):
        root, package = os.path.split(root)
        packages.insert(0, package)
    sys.argv = [PATH]
    sys.path[:0] = [FOLDER, root]  # ahead of any package of ours
    with open(PATH, "rb") as file:
        source = file.read()
    if b"\0" in source:
        link.finish("fault", "it is not saved as UTF-8 text", os.path.basename(PATH))
    name = "__main__" if IS_CONSOLE else os.path.splitext(os.path.basename(PATH))[0]
    module = ModuleType(name)
    module.__file__, module.__package__ = PATH, ".".join(packages)
    if IS_CONSOLE or name not in getattr(sys, "stdlib_module_names", sys.modules):
        sys.modules[name] = module
    exec(_compiled(source), vars(module))
    _is_loaded = True
    return module


@cache
def _compiled(source: bytes) -> CodeType:
    return compile(source, PATH, "exec", dont_inherit=True)


def _give_up_typing() -> NoReturn:
    link.finish("unfit", READS_KEYS, place_of_frame(sys._getframe()))


def _type_a_line() -> str:
    if not IS_CONSOLE:
        where = place_of_frame(sys._getframe())
        if _is_loaded:
            link.finish("fault", "it waited for input()", where)
        link.finish("unfit", f"it waits for input() {ON_IMPORT}", where)
    return link.ask()


def _report(error: BaseException) -> NoReturn:
    where = place_of_error(error)
    if isinstance(error, SystemExit):
        if IS_CONSOLE:
            terminal.show(error.code if isinstance(error.code, str) else "")
            link.finish("ended")
        if _is_loaded:
            link.finish("fault", "it called exit()", where)
        link.finish("unfit", f"it calls exit() {ON_IMPORT}", where)
    if isinstance(error, MemoryError):
        link.finish("memory", "", where)
    obstacle = _obstacle(error)
    if obstacle:
        link.finish("unfit", obstacle, where)
    if isinstance(error, SyntaxError):
        link.finish("syntax", f"it has a syntax error: {error.msg}", where)
    link.finish("fault", f"it raised {type(error).__name__}: {error}".rstrip(": "), where)


def _obstacle(error: BaseException) -> str:
    """Why this error comes from our machine, and not from the student's code. "" if it does not."""
    if isinstance(error, ModuleNotFoundError):
        return f"it needs the module {error.name}, which is not here"
    if isinstance(error, PermissionError):
        return f"it was not allowed to do something: {error}"
    if isinstance(error, KeyError) and "environ" in line_of_error(error):
        return f"it needs the environment variable {error}, which we do not pass on"
    if type(error).__module__ in ("termios", "_curses"):
        return "it needs a real terminal"
    if is_our_own(error):
        return f"our own adapter raised {type(error).__name__}: {error}"
    is_from_tk = type(error).__name__ == "TclError"
    is_from_a_library = isinstance(error, ImportError) and not place(error.path or "", 0)
    if is_from_tk or is_from_a_library or isinstance(error, OSError):
        return f"it needs something that is not here: {error}"
    if not isinstance(error, (SyntaxError, NameError, TypeError)):
        return ""
    code = line_of_error(error)
    if not isinstance(error, TypeError) and re.search(PYTHON_2, code):
        return "it is written for Python 2, and this is Python 3"
    code = f"{code.rstrip()} # {error.msg}" if isinstance(error, SyntaxError) else code
    for pattern, version in NEWER_PYTHON.items():
        may_be_the_cause = isinstance(error, SyntaxError) or version == (3, 10)  # as X | None is
        if sys.version_info < version and may_be_the_cause and re.search(pattern, code):
            return "it may need Python {}.{} or later".format(*version)
    return ""
