"""Runs the program: it shows the side dialog, and then the main window until that is closed."""

from __future__ import annotations

import signal
import tkinter as tk
from types import TracebackType
from typing import TYPE_CHECKING

from ..language import gettext as _
from ..play.seats import Lineup
from ..storage.crashes import log_crash
from ..storage.settings import Settings
from ..storage.store import Store
from . import macos
from .dialogs.message import show_message
from .dialogs.side import ask_side
from .look.theme import Theme
from .preferences import Preferences
from .root import close_root

if TYPE_CHECKING:
    from .commands import Commands


class App:
    def __init__(
        self,
        root: tk.Tk,
        store: Store,
        settings: Settings,
        seed: int | None,
        seconds: float | None,
        unconfined: bool = False,
    ) -> None:
        self.root, self.store = root, store
        self.seed, self.seconds, self.unconfined = seed, seconds, unconfined
        self.theme = Theme(root, settings.theme)
        self.preferences = Preferences(self.theme, store, settings)
        self.commands: Commands | None = None  # None until the main window opens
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
        if not ask_first:
            self._open_window(lineup).session.start(lineup)
            return
        answer = ask_side(self.theme, self.store, self.preferences, lineup)
        if isinstance(answer, Lineup):
            self._open_window(answer).take_up(answer)
        elif answer:  # a saved game, which brings its own players
            self._open_window(Lineup(answer.history.start)).take_up(answer)
        else:
            self.close()

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            if self.commands:
                self.commands.close()
            self.store.retry()
            close_root(self.root)

    def _open_window(self, lineup: Lineup) -> Commands:
        from .commands import Commands  # only now, so that the side dialog need not wait for it

        self.commands = Commands(
            self.theme,
            self.store,
            self.preferences,
            lineup,
            self.seed,
            self.seconds,
            self.unconfined,
            self.close,
        )
        return self.commands

    def _interrupted(self, number: int, frame: object) -> None:
        self._was_interrupted = True
        if not self.is_closed:
            self.root.after_idle(self.close)

    def _crashed(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        show_message(self.theme, _("Something went wrong"), log_crash(error))
