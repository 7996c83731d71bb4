"""Choosing files, and opening and saving games."""

from __future__ import annotations

import os
import tkinter as tk
from contextlib import suppress
from tkinter import filedialog
from typing import Any

from ...language import gettext as _
from ...language import spoken
from ...notation.games import SavedGame, read_game, write_game
from ...notation.text import read_file
from ...storage.files import documents, write_atomically
from ...validation import BadInput
from ..look.theme import Theme
from ..preferences import Preferences
from ..root import is_closed
from .message import show_message

FileTypes = list[tuple[str, str]]  # a description, and patterns


class Files:
    def __init__(self, theme: Theme, preferences: Preferences) -> None:
        self.theme, self._preferences = theme, preferences

    def choose(self, title: str, types: FileTypes, save_as: str = "") -> str:
        """The chosen path, or "" if the user cancels. To save, suggest a name in `save_as`."""
        root, folder = self.theme.root, self._preferences.settings.folder
        if self.theme.system == "x11":  # only there does Tk draw the file chooser itself
            _translate_chooser(root)
        options: dict[str, Any] = {"parent": root, "title": title, "filetypes": types}
        options["initialdir"] = folder if os.path.isdir(folder) else documents()
        try:
            if save_as:
                options["defaultextension"] = os.path.splitext(save_as)[1]
                path = filedialog.asksaveasfilename(initialfile=save_as, **options)
            else:
                path = filedialog.askopenfilename(**options)
        except tk.TclError:
            if not is_closed(root):
                raise
            return ""
        if path:
            self._preferences.change(folder=os.path.dirname(os.path.abspath(path)))
        return path or ""

    def open_game(self) -> SavedGame | None:
        path = self.choose(_("Open a game"), _game_types())
        try:
            return read_game(read_file(path)) if path else None
        except OSError as error:
            show_message(self.theme, _("Cannot open this game"), f"{path}: {error.strerror}.")
        except BadInput as error:
            text = _("{file} is not a saved game, or it is damaged.\n\nThe cause: {cause}.")
            show_message(
                self.theme, _("Cannot open this game"), text.format(file=path, cause=error)
            )
        return None

    def save_game(self, game: SavedGame) -> str:
        """Asks where to save the game. Returns the file's name, or "" if nothing was saved."""
        path = self.choose(_("Save the game"), _game_types(), save_as="game.txt")
        try:
            if path:
                write_atomically(path, write_game(game))
        except OSError as error:
            show_message(self.theme, _("Cannot save the game"), f"{path}: {error.strerror}.")
            return ""
        return os.path.basename(path)


def _translate_chooser(root: tk.Tk) -> None:
    with suppress(tk.TclError):  # Tk 9 can be installed without its translations
        root.tk.call("::msgcat::mclocale", spoken())
        root.tk.eval("::msgcat::mcload [file join $::tk_library msgs]")
    root.tk.eval("destroy .__tk_filedialog")  # or Tk reuses the chooser in its old language


def _game_types() -> FileTypes:
    return [(_("Saved games"), "*.txt"), (_("All files"), "*")]
