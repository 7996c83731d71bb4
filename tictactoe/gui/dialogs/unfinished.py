"""Offers unfinished games to continue."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from ...levels import levels_for
from ...notation.games import SavedGame
from ..look.theme import Theme
from .dialog import Dialog, caption
from .pickers import game_title


def ask_which_game(theme: Theme, games: list[SavedGame]) -> SavedGame | None:
    dialog = Dialog(theme, "Continue")
    answer = None

    def choose(game: SavedGame) -> None:
        nonlocal answer
        answer = game
        dialog.destroy()

    ttk.Label(dialog.body, text="Continue", font=theme.fonts.large).pack(pady=(0, theme.px(8)))
    buttons = [game_button(dialog.body, theme, game, choose) for game in games]
    for button in buttons:
        button.pack(fill="x", pady=theme.px(3))
    cancel = ttk.Button(dialog.body, text="Cancel", width=-8, command=dialog.destroy)
    cancel.pack(anchor="e", pady=(theme.px(10), 0))
    dialog.present(buttons[0])
    dialog.wait_window()
    return answer


def game_button(
    parent: tk.Misc, theme: Theme, game: SavedGame, choose: Callable[[SavedGame], None]
) -> ttk.Button:
    """It says what the game is, and how far it has got."""
    button = ttk.Button(parent, text=describe(game), style="Row.TButton")
    button.configure(command=partial(choose, game))
    if game.side:
        button.configure(image=theme.mark(game.side, 14), compound="left")
    progress = caption(button, theme, f"move {len(game.history.moves)}", "Muted.Button.TLabel")
    progress.place(relx=1, rely=0.5, x=-theme.px(12), anchor="e")
    return button


def describe(game: SavedGame) -> str:
    title = game_title(game.history.start)
    if game.side is None:
        if all(game.names):
            return f"{title}, {game.names[0]} and {game.names[1]}"
        return f"{title}, two players"
    level = levels_for(game.history.start).get(game.opponent)
    return f"{title} against {level.title if level else game.opponent.removeprefix('bot ')[:20]}"
