"""Runs the program: it shows the side dialog, and then the main window until that is closed."""

from __future__ import annotations

import signal
import tkinter as tk
from types import TracebackType
from typing import TYPE_CHECKING

from ..language import gettext as _
from ..play.lineup import Lineup
from ..storage.crashes import log_crash
from ..storage.migrations import migrate
from ..storage.settings import load_and_speak
from ..storage.store import Store
from . import macos
from .dialogs.message import show_message
from .dialogs.side import Wish, ask_side
from .look.theme import Theme
from .preferences import Options, Preferences
from .root import close_root

if TYPE_CHECKING:
    from .window import Window


class App:
    def __init__(self, root: tk.Tk, options: Options) -> None:
        self.root, self.store = root, Store()
        self._settings = load_and_speak(self.store)
        migrate(self.store)
        self.theme = Theme(root, self._settings.settings.theme)
        self.preferences = Preferences(self.theme, self._settings, options)
        self.window: Window | None = None  # until a side has been chosen
        self.is_closed = self._was_interrupted = False
        root.report_callback_exception = self._crashed
        root.protocol("WM_DELETE_WINDOW", self.close)
        if self.theme.system == "aqua":
            macos.wire(self.theme, self.store, self.close)

    def run(self, lineup: Lineup, ask_first: bool) -> None:
        # Tk swallows KeyboardInterrupt while it waits for a dialog, so we handle the signals.
        for number in signal.valid_signals():
            if signal.getsignal(number) is signal.default_int_handler:
                signal.signal(number, self._interrupted)
        try:
            self.begin(lineup, ask_first)
            if not self.is_closed:
                self.root.mainloop()
        finally:
            self.close()
        if self._was_interrupted:
            raise KeyboardInterrupt

    def begin(self, lineup: Lineup, ask_first: bool) -> None:
        """Starts a game. With `ask_first`, the side dialog asks, and offers `lineup` first."""
        answer = ask_side(self.theme, self.store, self.preferences, lineup) if ask_first else lineup
        if not answer:
            self.close()
            return
        from .window import Window  # only now, since the first screen need not wait for it

        first = lineup
        if isinstance(answer, (Lineup, Wish)):
            first = answer if isinstance(answer, Lineup) else answer.lineup
        elif not answer.history.board.outcome():
            first = Lineup.of_saved(answer)
        self.window = window = Window(self.theme, self.store, self.preferences, first, self.close)
        window.session.ask_for_a_game = window.commands.new_game
        if not ask_first or (isinstance(answer, Wish) and answer.name == "homework"):
            window.tell(lineup.opponent.caveat)
            window.session.start(first)
        if ask_first:
            window.commands.take_up(answer)

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            if self.window:
                self.window.close()
            self._settings.save()
            self.store.close()
            close_root(self.root)

    def _interrupted(self, number: int, frame: object) -> None:
        self._was_interrupted = True
        if not self.is_closed:
            self.root.after_idle(self.close)

    def _crashed(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        show_message(self.theme, _("Something went wrong"), log_crash(error))
