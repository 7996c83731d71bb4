"""The commands and their options, and the parser that reads them."""

from __future__ import annotations

import argparse
import re
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, NoReturn

from .. import __version__
from ..notation.games import read_size
from ..validation import BadInput
from ..variants import LEVEL_NAMES, level_name, new_board, rule_names, starting_board, variant_of


class Command(NamedTuple):
    module: str
    takes: str
    purpose: str
    options: list[str]


GAME = ["--rules", "--board", "--k", "--seconds"]
PLAYING = ["--side", "--two-players", "--level", "--bot", "--unconfined", *GAME, "--seed"]
MARKING = ["--class", "--csv", "--reports", "--json"]
RUNNING = ["--type", "--limit", "--seconds", "--unconfined", "--allow-reading"]
WINDOW = ""  # the command with no name
COMMANDS = {
    WINDOW: Command(
        "play", "[COMMAND]", "Tic-tac-toe. With no command, it opens the window.", PLAYING
    ),
    "console": Command("play", "", "play in the terminal", [*PLAYING, "--words"]),
    "analyse": Command(
        "analyse",
        "[POSITION]",
        "say who wins, and what each move leads to",
        ["--moves", "--first", *GAME, "--json", "--brief"],
    ),
    "review": Command(
        "review",
        "GAME",
        'mark the mistakes in a saved game, or in "5 1 2 8"',
        ["--first", *GAME, "--json"],
    ),
    "grade": Command(
        "grade",
        "WORK...",
        "see whether students' console games keep the rules",
        [*MARKING, *RUNNING, "--points", "--settle", "--fill", "--column", "--gradescope"],
    ),
    "check": Command(
        "check",
        "BOT...",
        "try every game against bots",
        [*MARKING, *RUNNING, "--command"],
    ),
    "match": Command(
        "match",
        "A B",
        "play bots or levels against each other",
        [*GAME, "--json", "--games", "--seed", "--unconfined"],
    ),
    "add-to-menu": Command(
        "add_to_menu", "", "put the game in the applications menu, on Linux", []
    ),
}


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 1_000_000:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0, up to a million")


def _games(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    try:
        return read_size(text)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


OPTIONS: dict[str, dict[str, Any]] = {
    "--side": {"help": "your side", "type": str.lower, "choices": ["x", "o"]},
    "--two-players": {"help": "play against a friend", "action": "store_true"},
    "--words": {
        "help": "say each board, and draw none",
        "action": "store_true",
        "dest": "in_words",
    },
    "--level": {"help": ", ".join(LEVEL_NAMES), "type": level_name, "metavar": "NAME"},
    "--bot": {"help": "play against this bot or console game"},
    "--rules": {"help": ", ".join(rule_names()), "metavar": "NAME"},
    "--board": {"help": "rows x columns, 3 to 19 each", "type": _size, "metavar": "9x9"},
    "--k": {"help": "marks in a row to win", "type": int},
    "--moves": {"help": "the position after these moves", "metavar": '"5 1 2"'},
    "--first": {
        "help": "who moved first",
        "type": str.lower,
        "choices": ["x", "o"],
        "default": "x",
    },
    "--seconds": {
        "help": "thinking time (1 a move, 10 an analysis), and a bot's limit a move (60)",
        "type": _seconds,
        "metavar": "S",
    },
    "--seed": {"help": "make play repeatable", "type": int, "metavar": "N"},
    "--json": {"help": "print one JSON value", "action": "store_true"},
    "--brief": {"help": "only the verdict and the best move", "action": "store_true"},
    "--csv": {"help": "also write a table for a gradebook", "metavar": "FILE"},
    "--reports": {"help": "also write a report for each student", "metavar": "FOLDER"},
    "--class": {
        "help": "each entry of the folder or zip is one student's",
        "action": "store_true",
        "dest": "is_class",
    },
    "--type": {
        "help": "a line to type into a console program before its game; may be repeated",
        "action": "append",
        "default": [],
        "metavar": "TEXT",
    },
    "--command": {
        "help": "a bot in any language, which reads X...O.... and prints a square",
        "dest": "bot_command",
        "metavar": "CMD",
    },
    "--unconfined": {
        "help": "run programs with your own rights, though still in a copy",
        "action": "store_true",
    },
    "--allow-reading": {
        "help": "run a class even where its programs can read your files",
        "action": "store_true",
    },
    "--points": {
        "help": "what a check is worth, such as asks-side=1; may be repeated",
        "action": "append",
        "default": [],
        "metavar": "NAME=N",
    },
    "--settle": {
        "help": "decide or change results yourself, and keep them here",
        "metavar": "FILE",
    },
    "--fill": {"help": "put the marks in a copy of your site's gradebook", "metavar": "FILE"},
    "--column": {"help": "that gradebook's column for this work", "metavar": "NAME"},
    "--gradescope": {"help": "also write Gradescope's results.json", "metavar": "FILE"},
    "--limit": {
        "help": "the most time for one program (120 in grade, 600 in check)",
        "type": _seconds,
        "metavar": "SECONDS",
    },
    "--games": {"help": "how many to play (100)", "type": _games, "default": 100, "metavar": "N"},
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def parse(arguments: list[str]) -> argparse.Namespace:
    """The options, with the `command` and its other `words`. Raises BadInput."""
    name = arguments[0].lower().replace("analyze", "analyse") if arguments else WINDOW
    if name in COMMANDS and name != WINDOW:
        arguments = arguments[1:]
    else:
        name = WINDOW
    parser = _parser(name)
    # argparse would take a position such as --X-O---- for an option, so we check the rest here.
    options, words = parser.parse_known_args(arguments)
    options.command = name
    options.words = [word for word in words if word != "--"]
    for word in options.words:
        _check_word(parser, name, word)
    rules = getattr(options, "rules", None)
    if rules is not None and not variant_of(new_board(rules)).is_sizable:
        starting_board(options.rules, options.board, options.k)  # raises if a size is given too
    if name in (WINDOW, "console"):
        if options.two_players and (options.side or options.level or options.bot):
            parser.error("--two-players cannot go with --side, --level or --bot")
        if options.level and options.bot:
            parser.error("choose --level or --bot, not both")
    return options


def _parser(name: str) -> Parser:
    command = COMMANDS[name]
    parser = Parser(
        prog=f"tictactoe {name}".strip(),
        usage=f"%(prog)s {command.takes}".strip() + " [options]",
        description=command.purpose,
        epilog=_list_of_commands() if name == WINDOW else None,
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tictactoe {__version__}")
    for option in command.options:
        parser.add_argument(option, **OPTIONS[option])
    return parser


def _list_of_commands() -> str:
    rows = ["commands:"]
    for name, command in COMMANDS.items():
        if name != WINDOW:
            usage = f"{name} {command.takes}"
            rows.append(f"  {usage:20}{command.purpose}")
    return "\n".join(rows)


def _check_word(parser: Parser, name: str, word: str) -> None:
    may_be_a_position = re.fullmatch(r"[-_xob./|,\s]+", word)
    if re.match(r"--?[a-z]", word) and not may_be_a_position:
        parser.error(f"there is no option {word}")
    if name == WINDOW and word and word in COMMANDS:
        parser.error(f"put the command {word} before the options")
    if name == WINDOW:
        parser.error(f"{word!r} is not a command")
    if not COMMANDS[name].takes:
        parser.error(f"{word!r} is not an option")
