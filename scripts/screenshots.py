"""Retakes the README's picture from the real window. It needs Linux and ImageMagick."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import tkinter as tk
from pathlib import Path

from environment import ROOT, screen

sys.path.insert(0, str(ROOT))

from tictactoe.game import Board, History, X
from tictactoe.gui.app import App
from tictactoe.gui.dialogs.side import SideDialog
from tictactoe.gui.root import new_root
from tictactoe.lineup import Choices, Lineup
from tictactoe.notation.games import SavedGame

TARGET = ROOT / "tictactoe" / "docs" / "window.png"


def shoot(window: tk.Misc, path: Path) -> Path:
    window.after(1000, window.quit)  # time to think and to draw
    window.mainloop()
    subprocess.run(["import", "-window", "root", "-trim", "+repage", path], check=True)
    return path


def scenes(folder: Path) -> list[Path]:
    app = App(new_root(), Choices(side=X))
    dialog = SideDialog(app.theme, Lineup(), [], 0)
    shots = [shoot(app.root, folder / "dialog.png")]
    dialog.destroy()
    app.begin()
    game = app.commands
    game.session.open(SavedGame(History.of(Board(), [1, 2, 5, 9]), X, "medium"))
    game.change_settings(outcomes=True)
    shots.append(shoot(app.root, folder / "game.png"))
    game.change_settings(theme="dark", outcomes=False)
    game.session.open(SavedGame(History.of(Board(), [5, 1, 2, 8, 3, 7, 4, 9]), X, "perfect"))
    game.session.toggle_review()
    return [*shots, shoot(app.root, folder / "review.png")]


def main() -> None:
    if sys.platform != "linux" or not (shutil.which("import") and shutil.which("Xvfb")):
        sys.exit("This needs Linux, with Xvfb and ImageMagick: sudo apt install xvfb imagemagick")
    with tempfile.TemporaryDirectory() as folder, screen():
        os.environ["TICTACTOE_HOME"] = folder
        frame = ["-bordercolor", "#c9ccd3", "-border", "12"]
        row = ["-background", "#c9ccd3", "-gravity", "center", "+append"]
        shots = scenes(Path(folder))
        subprocess.run(["convert", *shots, *frame, *row, *frame, "-strip", TARGET], check=True)
    print(TARGET)


if __name__ == "__main__":
    main()
