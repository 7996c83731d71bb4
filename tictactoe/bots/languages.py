"""How to start a bot in each language. Another language is one more entry in LANGUAGES."""

from __future__ import annotations

import os
import re
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from ..deadline import Stop
from ..notation.text import Unreadable, read_file
from . import Fault
from .process import Process

COMPILE_SECONDS = 120


class Launch(NamedTuple):
    command: list[str]
    close: Callable[[], None] = lambda: None


class Language(NamedTuple):
    launch: Callable[[str, float, int | None, Stop], Launch]
    defines_bot: str  # a pattern, since a file with a syntax error must still be found
    entry: str  # the line to name when no better one is known


def source(path: str) -> str:
    try:
        return read_file(path).replace("\r\n", "\n")
    except (OSError, Unreadable):
        return ""


def _adapter(name: str) -> str:
    """Read through the loader, which works inside a zip file too."""
    path = os.path.join(os.path.dirname(__file__), "adapters", name)
    return str(__spec__.loader.get_data(path).decode())  # type: ignore[union-attr]


def _python(path: str, seconds: float, seed: int | None, should_stop: Stop) -> Launch:
    # The bot's folder joins the path only after the adapter's own imports.
    script = f"import sys; sys.path[:] = filter(None, sys.path); exec({_adapter('python.py')!r})"
    seeds = [] if seed is None else [str(seed)]
    return Launch([sys.executable, "-B", "-c", script, path, str(seconds), *seeds])


def _java(path: str, seconds: float, seed: int | None, should_stop: Stop) -> Launch:
    """Compiles copies, which leaves the student's folder clean and settles their encoding."""
    import shutil
    import tempfile

    javac = shutil.which("javac")
    java = javac and (shutil.which("java", path=os.path.dirname(javac)) or shutil.which("java"))
    if not javac or not java:
        raise Fault("a Java bot needs a JDK, and there is no javac on the PATH")
    package = re.search(r"^\s*package\s+([\w.]+)\s*;", source(path), re.MULTILINE)
    packages = package[1].split(".") if package else []
    root = os.path.join(os.path.dirname(path), *[os.pardir] * len(packages))
    sources = {**_java_sources(path), "TicTacToeAdapter.java": _adapter("TicTacToeAdapter.java")}
    build = tempfile.TemporaryDirectory(prefix="tictactoe-")
    try:
        for name, text in sources.items():
            with open(os.path.join(build.name, name), "w", encoding="utf-8") as file:
                file.write(text)
        options = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."]
        _compile([javac, *options, "-sourcepath", root, *sources], build.name, should_stop)
    except BaseException:
        build.cleanup()
        raise
    options = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.awt.headless=true"]
    arguments = ["TicTacToeAdapter", ".".join([*packages, "Computer"]), f"{seconds:g}"]
    return Launch([java, *options, "-cp", build.name, *arguments], build.cleanup)


def _java_sources(path: str) -> dict[str, str]:
    """The bot and the files beside it that it needs; a broken bystander is left out."""
    folder, own_name = os.path.split(path)
    text = source(path)
    chosen = {
        "Computer.java" if re.search(r"public\s+class\s+Computer\b", text) else own_name: text
    }
    names = [name for name in sorted(os.listdir(folder)) if name.endswith(".java")]
    others = {name: source(os.path.join(folder, name)) for name in names if name != own_name}

    def declared(text: str) -> set[str]:
        return set(re.findall(r"\b(?:class|interface|enum|record)\s+([A-Z]\w*)", text))

    while True:
        code = re.sub(r'//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"', "", "\n".join(chosen.values()))
        missing = set(re.findall(r"\w+", code)) - declared(code)
        needed = [name for name, text in others.items() if declared(text) & missing]
        if not needed:
            return chosen
        name = max(needed, key=lambda name: name.removesuffix(".java") in missing)
        chosen.setdefault(name, others.pop(name))


def _compile(command: list[str], folder: str, should_stop: Stop) -> None:
    compiler, said = Process(command, folder), []
    deadline = time.monotonic() + COMPILE_SECONDS
    try:
        while (line := compiler.read(deadline, should_stop)) is not None:
            said.append(line)
    except TimeoutError:
        raise Fault(f"it did not compile in {COMPILE_SECONDS} s") from None
    finally:
        failed = compiler.close()
    if failed:
        error = re.search(r"([^/\\\n]+\.java):(\d+): (?:error: )?(.*)", "\n".join(said))
        cause = f"{error[3]} ({error[1]}, line {error[2]})" if error else " ".join(said[:3])
        raise Fault(f"it does not compile: {cause}")


LANGUAGES = {
    ".py": Language(
        _python,
        r"^class\s+[Cc]omputer\b|^def\s+minimax\s*\(\s*\w+[^,)]*(,[^,=)]*=[^,)]*)*,?\s*\)",
        r"\bdef\s+play\b|^def\s+minimax\b",
    ),
    ".java": Language(_java, r"^[\w \t]*\bclass\s+[Cc]omputer\b", r"\bint\s+play\s*\("),
}


def language(path: str) -> Language | None:
    return LANGUAGES.get(os.path.splitext(path)[1].lower())
