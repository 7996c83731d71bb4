"""Plays in the window, or in the terminal when asked to or when there can be no window."""

from __future__ import annotations

import os
import sys
import threading
from argparse import Namespace
from contextlib import suppress
from random import Random
from subprocess import Popen

from ..console.screen import Quit, Screen
from ..game import Board, O, X
from ..play.lineup import Lineup
from ..play.seats import STRONGEST, LevelSeat, Seat
from ..storage.settings import Settings
from ..variants import level, starting_board
from .no_window import TkTooOld, explain, tell
from .options import WINDOW


def run(options: Namespace) -> int:
    lineup = lineup_for(options)  # raises for bad options
    ask_side = not options.side and not options.two_players
    alert = None
    if options.command == WINDOW:
        obstacle = _play_in_window(options, ask_side)
        if not obstacle:
            return 0
        alert = tell(explain(obstacle), playing=True)
    # Imported only now, like Tk, since each front end would slow the other's start.
    from ..console.piped import PipedGame
    from ..console.terminal import Terminal

    if lineup.opponent.caveat:
        print(lineup.opponent.caveat, file=sys.stderr)
    rng = None if options.seed is None else Random(options.seed)
    screen = Screen(in_words=options.command != WINDOW and options.in_words)
    console = (Terminal if screen.is_a_terminal else PipedGame)(
        screen, lineup, rng, options.seconds
    )
    if alert:
        threading.Thread(target=_leave_if_unseen, args=(alert, screen), daemon=True).start()
    with suppress(Quit):
        console.run(ask_side)
    return 0


def lineup_for(options: Namespace, settings: Settings | None = None) -> Lineup:
    """The game and players that the options ask for. The window's settings fill in the rest."""
    start = starting_board(options.rules, options.board, options.k)
    chosen = _chosen_opponent(options, start)
    if settings and (options.rules, options.board, options.k) == (None, None, None):
        start = settings.start if not chosen or chosen.can_play(settings.start) else Board()
    if options.two_players:
        return Lineup.of_two_people(settings.names if settings else ("", ""), start)
    opponent = chosen or (LevelSeat(settings.level_in(start)) if settings else STRONGEST)
    return Lineup.against(opponent, start, O if options.side == "o" else X)


def _chosen_opponent(options: Namespace, start: Board) -> Seat | None:
    if options.level is not None:
        level(options.level, start)  # raises BadInput if the level cannot play this game
        return LevelSeat(options.level)
    if options.bot is not None:
        # Imported only now, since the checker would slow every start.
        from ..homework.running.program import RunOptions
        from ..homework.seat import ProgramSeat, require_bots_can_play

        require_bots_can_play(start)
        return ProgramSeat(
            options.bot, RunOptions(options.seconds, options.unconfined), options.seed
        )
    return None


def _play_in_window(options: Namespace, ask_side: bool) -> Exception | None:
    """Runs the window until it closes. If it cannot open, returns the error instead."""
    try:
        import tkinter
    except ImportError as error:
        return error
    if tkinter.TkVersion < 8.6:
        return TkTooOld(f"Tk {tkinter.TkVersion}")
    from ..gui.app import App
    from ..gui.preferences import Options
    from ..gui.root import new_root

    try:
        root = new_root()
    except tkinter.TclError as error:
        return error
    app = App(root, Options(options.seed, options.seconds, options.unconfined))
    app.run(lineup_for(options, app.preferences.settings), ask_side)
    return None


def _leave_if_unseen(alert: Popen[bytes], screen: Screen) -> None:
    """Exits when the alert closes, unless the console was used: a double-click hides it."""
    if alert.wait() == 0 and not screen.has_had_input:
        os._exit(0)
