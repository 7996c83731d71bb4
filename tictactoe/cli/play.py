"""Plays in the window, or in the terminal when asked to or when there can be no window."""

from __future__ import annotations

import os
import threading
from argparse import Namespace
from collections.abc import Callable
from random import Random
from subprocess import Popen

from ..bots import Fault, require_standard_rules
from ..levels import require_level
from ..lineup import Choices, Lineup
from ..variants import starting_board
from .options import WINDOW


def run(options: Namespace) -> int:
    choices = _choices(options)
    alert = None
    try:
        if options.command == WINDOW:
            obstacle = _play_in_window(options, choices)
            if not obstacle:
                return 0
            from .no_window import explain
            from .trouble import tell

            alert = tell(explain(obstacle), playing=True)
        _play_in_console(options, choices, alert)
        return 0
    finally:
        if choices.bot:
            choices.bot.close()


def _choices(options: Namespace) -> Choices:
    start = starting_board(options.rules, options.board, options.k)
    is_game_chosen = (options.rules, options.board, options.k) != (None, None, None)
    if options.level is not None:
        require_level(options.level, start)
    bot = None
    if options.bot is not None:
        from ..bots.opponent import BotProcess

        require_standard_rules(start)
        bot = BotProcess(options.bot, options.seconds, options.seed)
    side = options.side.upper() if options.side else None
    return Choices(start if is_game_chosen else None, side, options.two_players, options.level, bot)


def _play_in_window(options: Namespace, choices: Choices) -> Exception | None:
    """Returns what prevented it, if anything did."""
    try:
        import tkinter
    except ImportError as error:
        return error
    if tkinter.TkVersion < 8.6:
        return NotImplementedError(f"Tk {tkinter.TkVersion}")
    from ..gui.app import App
    from ..gui.root import new_root

    try:
        root = new_root()
    except tkinter.TclError as error:
        return error
    App(root, choices, options.seed, options.seconds).run()
    return None


def _play_in_console(options: Namespace, choices: Choices, alert: Popen[bytes] | None) -> None:
    from ..console import Console
    from ..controller import Controller

    rng = None if options.seed is None else Random(options.seed)
    lineup = choices.applied_to(Lineup(level="perfect"))
    console = Console(Controller(lineup, rng=rng, seconds=options.seconds))
    if alert:
        threading.Thread(
            target=_leave_if_unseen, args=(alert, lambda: console.has_had_input), daemon=True
        ).start()
    try:
        console.run(ask_side=not choices.settle_the_sides)
    except Fault as fault:
        raise ValueError(f"{lineup.opponent_title} cannot go on: {fault}") from None


def _leave_if_unseen(alert: Popen[bytes], has_had_input: Callable[[], bool]) -> None:
    """After a double-click, nobody can see the console. It ends once the message has been read."""
    if alert.wait() == 0 and not has_had_input():
        os._exit(0)
