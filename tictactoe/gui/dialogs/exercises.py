"""A dialog with a board of its own, for one exercise after another: the lessons, or puzzles."""

from __future__ import annotations

from tkinter import ttk

from ...coach.goals import Goal, State
from ...game import Shape
from ...play.coaching import Coach
from ...play.exercise import Exercise
from ..actions import Action, by_id
from ..layout import LARGE
from ..look.theme import Theme
from ..widgets import keys
from ..widgets.board_view import BoardView
from ..widgets.button_bar import ButtonBar
from ..widgets.text import Paragraph
from ..worker import ThreadWorker
from .dialog import Dialog


class ExerciseDialog(Dialog):
    """A subclass fills in `top`, and calls `begin` and then `open`."""

    def __init__(self, theme: Theme, title: str, animate: bool, shape: Shape, buttons: int) -> None:
        super().__init__(theme, title)
        self.animate, self.worker = animate, ThreadWorker(theme.root)
        body, px, fonts = self.body, theme.px, theme.fonts
        self.top = ttk.Frame(body)
        self.top.pack(fill="x")
        row = ttk.Frame(self.top)
        row.pack(fill="x")
        self.counter = ttk.Label(row, style="Muted.TLabel", font=fonts.small)
        self.counter.pack(side="right", padx=(px(8), 0))
        self.name = ttk.Label(row, font=fonts.bold)
        self.name.pack(side="left")
        self._buttons = ButtonBar(body, theme, buttons)
        self._buttons.pack(side="bottom", fill="x")
        # The card has a fixed height, so that the board stays put when the text changes.
        is_large = max(shape.rows, shape.columns) >= LARGE
        height = (3 if is_large else 4) * fonts.small.metrics("linespace") + px(44)
        card = ttk.Frame(body, style="Tile.TFrame", padding=(px(14), px(8)), height=height)
        card.pack_propagate(False)
        card.pack(side="bottom", fill="x", pady=px(8))
        self._heading = Paragraph(card, fonts.bold, "Card.TLabel", px(370))
        self._heading.pack(anchor="w")
        self._text = Paragraph(card, fonts.small, "Card.TLabel", px(370))
        self._text.pack(anchor="w")
        self.view, size = BoardView(body, theme), px(540 if is_large else 330)
        size = min(size, theme.room.height - height - px(140))
        self.view.configure(width=max(size, px(400)), height=size)
        self.view.pack(fill="both", expand=True, pady=px(4))
        keys.bind(self, self._key_pressed)

    def actions(self) -> list[Action]:
        """For the buttons. Enter runs the first, unless a move is wanted."""
        raise NotImplementedError

    def begin(self, goal: Goal) -> None:
        self.worker.cancel("exercise", "playout")
        self.exercise = Exercise(goal, Coach(self.worker, None, self.show))
        self.exercise.resume()

    def open(self) -> None:
        self.resizable(True, True)
        self.present(self.view)
        self.minsize(self.winfo_reqwidth(), min(self.theme.px(460), self.theme.room.height))
        self.geometry(f"{self.winfo_reqwidth()}x{self.winfo_reqheight()}")  # fixes the size

    def show(self) -> None:
        scene = self.exercise.scene()
        self.view.show(self.exercise, self.animate)
        self._heading.show(scene.heading)
        self._text.show("\n".join(scene.paragraphs))
        self._buttons.show(self.actions())
        self._buttons.stress_the_first(self.exercise.state in (State.SOLVED, State.FAILED))

    def destroy(self) -> None:
        self.worker.close()
        super().destroy()

    def _key_pressed(self, key: keys.Key) -> None:
        is_for_a_hint = key.shortcut in ("H", "F4") and not self.view.keyboard.wants(key.shortcut)
        if key.shortcut == "Enter" and self.exercise.state != State.ASKING:
            self.actions()[0].invoke()
        elif is_for_a_hint and "hint" in (actions := by_id(self.actions())):
            actions["hint"].invoke()
        else:
            self.view.keyboard.press(key, notify=lambda text: self.bell())
