"""Builds a student's C or C++ program together with its adapter, and starts it."""

from __future__ import annotations

import os
import pkgutil
import re
import shutil
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

from ...deadline import Stop, never
from ...notation.text import LOST, SAVE_AS_UTF_8
from .. import Fault, MissingCompiler, Untestable
from . import sources
from .process import Process
from .program import CompiledProgram, run_tool
from .sandbox import Sandbox
from .tools import files_of_tool, find_tool

COMPILERS = {sources.C: ["cc", "gcc", "clang"], sources.CPP: ["c++", "g++", "clang++"]}
ADAPTER = ["adapter.c", "streams.cpp", "plain.c", "keyboard.h", "forgotten.h"]
ADAPTER += ["conio.h", "windows.h", "bits/stdc++.h"]
EMPTY_HEADERS = ["dos.h", "io.h", "process.h", "pch.h", "stdafx.h"]
LENIENT = [
    "-g", "-w", "-fpermissive", "-fcommon", "-U_FORTIFY_SOURCE", "-Wno-return-type",
    "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types", "-Wno-narrowing", "-Wno-return-mismatch",
]  # fmt: skip
# Without these, newer compilers make a C++ function crash if it ends with no `return`.
LENIENT_IF_KNOWN = ["-fno-unreachable-traps", "-fno-strict-return"]
# Compilers differ, so code is blamed only if it also fails in a newer and an older standard.
STANDARDS = {
    sources.C: ["-std=gnu17", "-std=gnu2x", "-std=gnu99"],
    sources.CPP: ["-std=gnu++17", "-std=gnu++2b", "-std=gnu++11"],
}
# What an older compiler's library may lack.
NEWER_LIBRARY = r"\b(print|println|format|ranges|views|expected|mdspan)\b.*\bstd\b"
# What Windows allows, as others need it. Each keeps the line numbers as they are.
STAND_INS = {
    r"(?i)<windows\.h>": "<windows.h>",
    r"(?i)<conio(\.h)?>": "<conio.h>",
    r"<bits\\+": "<bits/",
    r"\bvoid([ \t]+main\s*\()": r"int\1",
    r"\b(std::)?fflush[ \t]*\([ \t]*stdin[ \t]*\)": "tictactoe_discard_typing()",
    # On macOS this pause is inside the C++ library, where the adapter could not skip it.
    r"(?<!void )(?<![\w:])(\w*::)*sleep_for(?=[ \t]*\()": "(void)",
    # A key that is waited for and not used is only a pause.
    r"(?m)((?:^|[;{})]|\belse\b)[ \t]*)_?getche?\(\)\s*;": r"\1{}",
}
WINDOWS_ONLY = r"(?i)#\s*include\s*[<\"](windows|conio|dos)\b|\b\w+_s\s*\("
CONFLICT = r"(?m)^(student/.*?):.* error: conflicting types for .(\w+)"
OTHER_DICE = r"\b(mt19937\w*|default_random_engine|minstd_rand0?|arc4random\w*|[dl]rand48)\b"


class CProgram(CompiledProgram):
    def start_in(
        self, sandbox: Sandbox, mode: str, seed: int, hash_seed: int, should_stop: Stop
    ) -> Process:
        if mode == "bot":
            raise Untestable("in C and C++, we can play only a whole console game, or a --command")
        game = self.build(should_stop).work / "game"
        libraries = files_of_tool(_find_compiler(sources.language(self.path)))
        process = Process([str(game)], self.path_in(sandbox).parent, sandbox, [game, *libraries])
        if not self.options.is_plain:
            process.write(" ".join(self._adapter_arguments(mode, seed)) + "\n")
        return process

    def place(self, where: str, mode: str) -> str:
        """The adapter gives the addresses of the calls under way, from the innermost out."""
        tool, addresses = shutil.which("addr2line"), re.findall(r"0x[0-9a-f]+", where)
        if not tool or not addresses:
            return self.name
        _, said = run_tool([tool, "-e", "game", *addresses], self.build(never), never)
        found = re.search(r"/student/(.*):([1-9]\d*)", said)
        return f"{found[1]}, line {found[2]}" if found else self.name

    def compile_in(self, build: Sandbox, should_stop: Stop) -> None:
        language = sources.language(self.path)
        compiler = _find_compiler(language)
        texts = sources_near(self.path)
        code = sources.without_comments("\n".join(texts.values()))
        self.hides_dice = bool(re.search(OTHER_DICE, code))
        _lay_out(build.work, texts)
        ours = "ours/plain.c" if self.options.is_plain else "ours/adapter.c"
        worked, said = run_tool(
            [compiler, "-x", "c", "-c", ours, "-o", "ours.o"], build, should_stop
        )
        if not worked:
            raise MissingCompiler(
                f"{language} needs a working compiler, and {compiler} said: {said}"
            )
        command = [compiler, *LENIENT, *_include_options(texts), "-o", "game", "ours.o"]
        command += ["-include", "ours/keyboard.h"]
        command += ["-no-pie"] if sys.platform == "linux" else []  # so that addresses are fixed
        usual, newer, older = STANDARDS[language]
        if language == sources.CPP:
            command += [] if self.options.is_plain else ["ours/streams.cpp"]
            command += filter(partial(_knows, compiler), LENIENT_IF_KNOWN)
            newer = newer if _knows(compiler, newer) else "-std=gnu++2a"
        command += [*(f"student/{name}" for name in _files_to_compile(texts)), "-lm"]
        forgotten, complaints = ["-include", "forgotten.h"], []
        for options in [usual], [newer, *forgotten], [older, *forgotten]:
            worked, said = run_tool([*command, *options], build, should_stop)
            if not worked and language == sources.C and _declare_functions(build.work, said):
                worked, said = run_tool([*command, *options], build, should_stop)
            if worked:
                (build.work / "game").chmod(0o700)  # behind the fence, the linker could not
                return
            complaints.append(said)
        raise _compile_error(complaints, code)


def sources_near(path: str) -> dict[str, str]:
    """The program first, then the other C and C++ files of its project, by their relative paths."""
    root = Path(path).parent
    if root.name == "src":
        root = root.parent  # whose other folders may have the headers
    files = [*root.glob("*"), *root.glob("*/*")] if sources.includes_own_files(path) else []
    files += Path(path).parent.glob("*")
    wanted = [Path(path), *sorted(file for file in files if sources.is_c_or_header(file.name))]
    return {file.relative_to(root).as_posix(): sources.read_source(str(file)) for file in wanted}


def _find_compiler(language: str) -> str:
    if sys.platform == "win32":
        raise MissingCompiler(f"on Windows, {language} can be run only inside WSL")
    for name in COMPILERS[language]:
        if path := find_tool(name):
            return path
    names = " or ".join(COMPILERS[language][1:])
    raise MissingCompiler(f"{language} needs a compiler, and there is no {names} on the PATH")


@cache
def _knows(compiler: str, option: str) -> bool:
    """Whether this C++ compiler has the option. No student's code is given to it."""
    trial = [compiler, option, "-Werror", "-E", "-x", "c++", os.devnull]
    return subprocess.run(trial, capture_output=True).returncode == 0


def _declare_functions(folder: Path, complaint: str) -> bool:
    """gcc lets a `void` function be called before it is declared. For clang, we declare it.

    The declaration goes just before the function that has the first call. Returns whether there
    was any to add.
    """
    has_added = False
    for file, name in set(re.findall(CONFLICT, complaint)):
        text = (folder / file).read_text(encoding="utf-8")
        code = re.sub(sources.NOT_CODE, lambda found: " " * len(found[0]), text)
        definition = re.search(rf"\bvoid\s+{name}\s*\([^;{{}}]*\)(?=\s*\{{)", code)
        call = re.search(rf"\b{name}\s*\(", code)
        callers = list(re.finditer(sources.C_FUNCTION, code[: call.start() if call else 0]))
        if definition and callers:
            at, declaration = callers[-1].start(), " ".join(definition[0].split())
            (folder / file).write_text(f"{text[:at]}{declaration}; {text[at:]}", encoding="utf-8")
            has_added = True
    return has_added


def _lay_out(folder: Path, texts: dict[str, str]) -> None:
    files = {f"ours/{name}": "" for name in EMPTY_HEADERS}
    own_functions = sources.functions_defined("\n".join(texts.values()))
    for name in ADAPTER:
        text = (pkgutil.get_data(__name__, f"adapters/c/{name}") or b"").decode()
        for function in own_functions:  # such as a clrscr(), which our macro would mangle
            text = re.sub(rf"(?m)^#define {function}\(.*", "", text)
        files[f"ours/{name}"] = text
    for name, text in texts.items():
        for pattern, stand_in in STAND_INS.items():
            text = re.sub(pattern, stand_in, text)
        files[f"student/{name}"] = _with_true_file_names(text, texts)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def _with_true_file_names(text: str, texts: dict[str, str]) -> str:
    """Windows and macOS find board.h for #include "Board.h", but Linux does not."""
    names = [os.path.basename(path) for path in texts]
    for written in re.findall(r'#\s*include\s*"(.*?)"', text):
        *folders, name = re.split(r"[/\\]+", written)
        alike = [each for each in names if each.lower() == name.lower()]
        true_name = alike[0] if alike and name not in alike else name
        text = text.replace(f'"{written}"', '"{}"'.format("/".join([*folders, true_name])))
    return text


def _include_options(texts: dict[str, str]) -> list[str]:
    """The system's own headers come first, then the student's, and then our stand-ins."""
    folders = dict.fromkeys(f"student/{os.path.dirname(name)}" for name in texts)
    return [f"-idirafter{each}" for each in (*folders, "ours")]


def _files_to_compile(texts: dict[str, str]) -> list[str]:
    """The program, and each helper that is not #included and is not another version of it."""
    first, *others = texts
    code = "\n".join(texts.values()).lower()
    included = set(re.findall(r'#\s*include\s*["<](?:.*[/\\])?(.*)[">]', code))
    own = sources.functions_defined(texts[first])
    return [first] + [
        name
        for name in others
        if sources.language(name)
        and os.path.basename(name).lower() not in included
        and own.isdisjoint(sources.functions_defined(texts[name]))
    ]


def _compile_error(complaints: list[str], code: str) -> Fault:
    """The error of the second attempt is told, since that one forgives a forgotten header."""
    error = re.search(r"student/(.*?):(\d+):(?:\d+:)? (fatal )?error: (.*)", complaints[1])
    if not error:
        missing = re.search(r"undefined reference.*|multiple definition.*|.*$", complaints[1])
        return Untestable(f"it could not be linked: {missing and missing[0]}")
    cause = f"it does not compile: {error[4]} ({error[1]}, line {error[2]})"
    if LOST in code:
        return Untestable(SAVE_AS_UTF_8)
    if error[3]:  # a header is missing
        return Untestable(f"it needs a file that is not here, so {cause}")
    if re.search(NEWER_LIBRARY, error[4]):
        return Untestable(f"it may need a newer compiler, since here {cause}")
    if re.search(WINDOWS_ONLY, code):
        return Untestable(f"it is written for Windows, and here {cause}")
    return Fault(cause)
