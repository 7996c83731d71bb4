"""What a student's file looks like. Patterns are used, since a file may have a syntax error."""

from __future__ import annotations

import os
import re
from pathlib import Path

from ...notation.text import read_file
from ...validation import BadInput

PYTHON, JAVA, C, CPP = "Python", "Java", "C", "C++"
LANGUAGES = {".py": PYTHON, ".java": JAVA, ".c": C, ".cpp": CPP, ".cc": CPP, ".cxx": CPP}
HEADERS = (".h", ".hpp", ".hh")
# The comments, strings and characters of Java, C and C++.
NOT_CODE = r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'"""
SKIPPED = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "venv", "CMakeFiles"}
COMPUTER = {
    PYTHON: r"^class\s+[Cc]omputer\b",
    JAVA: r"^[\w \t]*\bclass\s+[Cc]omputer\b",
}
MINIMAX = r"^def\s+minimax\s*\(\s*\w+[^,)]*(,[^,=)]*=[^,)]*)*,?\s*\)"  # needing one argument
CS50_HELPERS = r"^def\s+(initial_state|actions)\s*\("
C_FUNCTION = r"(?m)^\w[\w \t*&:<>]{0,200}?([\w:]{1,200})\s*\([^;{}]{0,999}\)\s*\{"  # at the margin
WINDOW = r"\b(tkinter|pygame|turtle|curses|PyQt\d|javax\.swing|javafx|flask)\b"
ENTRY = r"\bdef\s+play\b|^def\s+minimax\b|\bint\s+play\s*\("


def language(path: str) -> str:
    """One of LANGUAGES, or "" for any other file."""
    return LANGUAGES.get(os.path.splitext(path)[1].lower(), "")


def is_wanted(name: str) -> bool:
    """Whether a file or folder may hold a student's own work."""
    return name not in SKIPPED and not name.startswith(".") and "Zone.Identifier" not in name


def read_source(path: str) -> str:
    try:
        return read_file(path).replace("\r\n", "\n") if os.path.isfile(path) else ""
    except (OSError, BadInput):
        return ""


def has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.MULTILINE) is not None


def defines_computer(path: str, text: str) -> bool:
    return language(path) in COMPUTER and has(COMPUTER[language(path)], text)


def is_cs50(text: str) -> bool:
    return has(MINIMAX, text) and has(CS50_HELPERS, text)


def has_a_minimax_of_its_own(text: str) -> bool:
    """One that is all the bot that there is, and was not written for CS50."""
    return has(MINIMAX, text) and not is_cs50(text) and not has(COMPUTER[PYTHON], text)


def is_surely_a_bot(path: str, text: str) -> bool:
    has_play = has(r"\bdef\s+play\s*\(|\bplay\s*\(\s*(final\s+)?int\b", text)
    return (defines_computer(path, text) and has_play) or is_cs50(text)


def defines_bot(path: str, text: str) -> bool:
    """In a game of the student's own, a minimax() expects a board of their own."""
    if defines_computer(path, text) or is_cs50(text):
        return True
    return has(MINIMAX, text) and not reads_input(text)


def is_only_a_bot(path: str) -> bool:
    """Whether it has a computer player, and no game for a person to play."""
    texts = list(map(read_source, files_used_by(path)))
    return defines_bot(path, texts[0]) and not any(map(reads_input, texts))


def reads_input(text: str) -> bool:
    in_python = r"(\b|raw_)input\s*\(|\bstdin\.read|\bgetw?che?\s*\("
    return has(rf"{in_python}|\bSystem\s*\.\s*(in|console)\b", text)


def reader_in_c(text: str) -> str:
    """What it reads input with, or "". scanf and cin come first, since a word can jam those."""
    code = without_comments(text)
    found = re.search(r"\bscanf(?=(_s)?\s*\()|\bcin\b", code)
    found = found or re.search(r"\b(fgets|getchar)(?=\s*\()", code)
    return found[0] if found else ""


def takes_arguments(text: str) -> bool:
    return has(r"\bargparse\b|\bsys\.argv\b|\barg[sv]\[\w", text)


def has_main(text: str) -> bool:
    """In Java, C or C++."""
    return has(r"(^|\b(void|int|int32_t|signed)\s+)main\s*\(", without_comments(text))


def without_comments(text: str) -> str:
    """Java, C or C++, without its strings too."""
    return re.sub(NOT_CODE, " ", text)


def is_c_or_header(name: str) -> bool:
    return is_wanted(name) and (language(name) in (C, CPP) or name.lower().endswith(HEADERS))


def includes_own_files(path: str) -> bool:
    return has(r'#\s*include\s*"', read_source(path))


def functions_defined(text: str) -> set[str]:
    """In C or C++: those that start at the margin, and that other files could call."""
    heads = re.finditer(C_FUNCTION, without_comments(text))
    names = {head[1] for head in heads if not head[0].startswith(("static", "inline"))}
    return names | ({"main"} if has_main(text) else set())


def imported_names(text: str) -> set[str]:
    """Every word in a Python file's import statements."""
    statements = re.findall(r"^[ \t]*(?:from|import)\s.*", text, re.MULTILINE)
    return set(re.findall(r"\w+", " ".join(statements)))


def entry_place(path: str) -> str:
    """The line to name in a fault, when no better one is known."""
    text, name = read_source(path), os.path.basename(path)
    entry = re.search(ENTRY, text, re.MULTILINE)
    if not entry:
        return name
    return f"{name}, line {len(text[: entry.end()].splitlines())}"


def files_used_by(path: str) -> list[str]:
    """The file, and each file in or just under its folder that it names, or that those name."""
    folder = Path(path).parent
    nearby = sorted(
        each for each in [*folder.glob("*"), *folder.glob("*/*")] if language(each.name)
    )
    used = [Path(path)]
    for user in used:  # which grows as more are found
        text = read_source(str(user))
        names = imported_names(text) if language(user.name) == PYTHON else re.findall(r"\w+", text)
        for each in nearby:
            is_named = each.stem in names and (
                each.parent == user.parent or each.parent.name in names
            )
            if is_named and each not in used:
                used.append(each)
    return list(map(str, used))
