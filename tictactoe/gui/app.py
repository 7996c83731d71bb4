"""The program's life: the side dialog first, then the main window, until it is closed."""

from __future__ import annotations

import signal
import tkinter as tk
from types import TracebackType
from typing import TYPE_CHECKING

from ..language import gettext as _
from ..lineup import Choices, Lineup
from ..storage.settings import load_and_speak
from ..storage.store import Store
from ..storage.unfinished import unfinished_games
from .dialogs.message import show_message
from .dialogs.side import ask_side
from .look.theme import Theme
from .root import close_root

if TYPE_CHECKING:
    from .commands import Commands


class App:
    def __init__(
        self, root: tk.Tk, choices: Choices, seed: int | None = None, seconds: float | None = None
    ) -> None:
        self.root, self.choices, self.seed, self.seconds = root, choices, seed, seconds
        self.store = Store()
        self.settings = load_and_speak(self.store)
        self.theme = Theme(root, self.settings.theme)
        self.commands: Commands | None = None  # until there is a game to show
        self.is_closed = self._was_interrupted = False
        root.report_callback_exception = self._crashed
        root.protocol("WM_DELETE_WINDOW", self.close)
        if self.theme.system == "aqua":
            from . import macos

            macos.wire(self.theme, self.store, self.close)

    def run(self) -> None:
        # Tk would swallow a KeyboardInterrupt while it waits for a dialog.
        for number in signal.valid_signals():
            if signal.getsignal(number) is signal.default_int_handler:
                signal.signal(number, self._interrupted)
        try:
            self.begin()
            if not self.is_closed:
                self.root.mainloop()
        finally:
            self.close()
        if self._was_interrupted:
            raise KeyboardInterrupt

    def begin(self) -> None:
        settings = self.settings
        lineup = self.choices.applied_to(
            Lineup(settings.start, level=settings.level, names=settings.names)
        )
        if self.choices.settle_the_sides:
            self._open_window(lineup).session.start(lineup)
            return
        answer = ask_side(
            self.theme, self.store, lineup, unfinished_games(self.store), settings.animate
        )
        if answer:
            self._open_window(answer if isinstance(answer, Lineup) else lineup).take_up(answer)
        else:
            self.close()

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            if self.commands:
                self.commands.close()
            close_root(self.root)

    def _open_window(self, lineup: Lineup) -> Commands:
        from .commands import Commands  # only now, so that the side dialog need not wait for it

        self.commands = Commands(
            self.theme, self.store, self.settings, lineup, self.seed, self.seconds, self.close
        )
        return self.commands

    def _interrupted(self, number: int, frame: object) -> None:
        self._was_interrupted = True
        if not self.is_closed:
            self.root.after_idle(self.close)

    def _crashed(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        from ..storage.crashes import log_crash

        show_message(self.theme, _("Something went wrong"), log_crash(error))
