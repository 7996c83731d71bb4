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

from tictactoe import new_board
from tictactoe.coach.lessons import FIRST_STEPS, TEN
from tictactoe.game import Board, History, X
from tictactoe.gui.app import App
from tictactoe.gui.preferences import Options
from tictactoe.gui.root import new_root
from tictactoe.notation.games import SavedGame
from tictactoe.play.lineup import Lineup
from tictactoe.storage.progress import save_passed_lessons

ULTIMATE = (
    "41 51 63 16 47 69 45 36 25 73 56 23 58 1 10 48 72 34 11 50 78 81 79 57 27 70 29 24 62 22 "
    "65 49 55 12 43 28 21 61 3 7 2 67 37 38 9 18 52 75 71 68"
)
TARGET = ROOT / "tictactoe" / "docs" / "window.png"


def shoot(window: tk.Misc, path: Path, seconds: int = 1) -> Path:
    window.after(1000 * seconds, window.quit)  # time to think and to draw
    window.mainloop()
    subprocess.run(["import", "-window", "root", "-trim", "+repage", path], check=True)
    return path


def scenes(folder: Path) -> list[Path]:
    """The plain game, a review of Ultimate, and a lesson in which a wrong move has been made."""
    app = App(new_root(), Options())
    app.begin(Lineup(), ask_first=False)
    game = app.window
    game.session.open(SavedGame(History.of(Board(), [1, 2, 5, 9]), X, "medium"))
    shots = [shoot(app.root, folder / "plain.png")]
    width, height = app.root.winfo_width(), app.root.winfo_height()

    game.do("theme dark")
    history = History.of(new_board("ultimate"), map(int, ULTIMATE.split()))
    game.session.open(SavedGame(history, X, "hard"))
    app.root.update()
    app.root.geometry(f"{2 * width}x{height}")
    game.do("review")
    shots.append(shoot(app.root, folder / "ultimate.png", seconds=14))  # once it is sharp

    game.do("theme light")
    save_passed_lessons(app.store, {lesson.id for lesson in FIRST_STEPS + TEN[:6]})
    game.do("learn")
    board = game.session.view().scene.board
    game.session.click(1 if 1 in board.legal_moves() else 3)
    shoot(app.root, folder / "lesson.png")
    game.do("next")
    return [*shots, shoot(app.root, folder / "lesson.png")]


def main() -> None:
    if sys.platform != "linux" or not (shutil.which("import") and shutil.which("Xvfb")):
        sys.exit("This needs Linux, with Xvfb and ImageMagick: sudo apt install xvfb imagemagick")
    with tempfile.TemporaryDirectory() as folder, screen():
        os.environ.update(TICTACTOE_HOME=folder, LANGUAGE="en")
        frame = ["-bordercolor", "#c9ccd3", "-border", "12"]
        row = ["-background", "#c9ccd3", "-gravity", "center", "+append"]
        shots = scenes(Path(folder))
        subprocess.run(["convert", *shots, *frame, *row, *frame, "-strip", TARGET], check=True)
    print(TARGET)


if __name__ == "__main__":
    main()
