"""Decides whether a program is played as a bot or as a console game."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing

from ..deadline import Stop
from ..game import CENTRE, Board, History
from . import Fault, Untestable
from .bot import BotGame
from .console.learn.explorer import Explorer, NotAGame
from .console.terminal import Terminal
from .running import sources
from .running.conversation import Conversation
from .running.program import Program, SourceProgram
from .walk import Event


def console_game_in(program: Program, typed: Sequence[str], should_stop: Stop) -> Explorer | None:
    """What exploring it has found, or None for a bot. Raises Fault if its game cannot start.

    A file that has both is played as a bot, unless it makes no move as one.
    """
    if not isinstance(program, SourceProgram):
        return None
    path, text, is_unfit_bot = program.path, program.source, False
    if sources.defines_bot(path, text) and not typed:
        if sources.is_only_a_bot(path):
            return None
        fault = _fault_as_a_bot(program, should_stop)
        if not fault:
            return None
        # If its game cannot be followed either, the bot's obstacle is the more useful to hear of.
        is_unfit_bot = isinstance(fault, Untestable) and sources.is_surely_a_bot(path, text)
    conversation = Conversation(program, "console", 0, should_stop)
    explorer = Explorer(Terminal(conversation))
    try:
        with closing(conversation):
            explorer.explore(typed)
    except NotAGame:
        return None
    except Untestable:
        if not is_unfit_bot:
            raise
    return None if is_unfit_bot and not explorer.computers and not explorer.crash else explorer


def _fault_as_a_bot(program: Program, should_stop: Stop) -> Fault | None:
    """None if it makes a first move as either side. As O it has less to think about."""
    with closing(Conversation(program, "bot", 1, should_stop)) as conversation:
        for history in History.of(Board(), [CENTRE]), History.of(Board()):
            result = BotGame(conversation, history.board.to_move).reply_to(history)
            if result.event != Event.BREAKS:
                return None
        return conversation.fault(result.screen.last)
