"""What stands beside the board while something is open on top of a game."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from ...language import gettext as _
from ...play.activity import Action, Place, View
from ..look.theme import Theme
from .buttons import ActionButton, ButtonRows, Do
from .graph import Graph
from .menus import pop_up
from .move_list import MoveList
from .text import Paragraph

WIDTH, MARGIN = 370, 10
GRAPH_SHARE = 0.14  # of the panel's height
COMMENT_LINES = 4  # room is kept for this many, so that the list seldom moves
LEAST_LIST = 60  # its height with two rows


class Panel(ttk.Frame):
    """From the top: a title, the coach's card with the moves and the buttons, and the way on."""

    def __init__(self, parent: tk.Misc, theme: Theme, do: Do) -> None:
        px, fonts = theme.px, theme.fonts
        super().__init__(parent, width=px(WIDTH))
        self._theme, inside = theme, px(WIDTH - 2 * MARGIN)
        self._text_width = inside - px(14)
        self.grid_propagate(False)
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        card = ttk.Frame(self, style="Tile.TFrame", padding=px(MARGIN))
        card.grid(row=1, sticky="nsew")
        card.pack_propagate(False)
        self._way_on = ActionButton(self, do)
        self._way_on.grid(row=2, sticky="ew", pady=(px(8), 0))
        self._header = Header(self, theme, do)
        self._header.grid(row=0, sticky="ew", pady=(0, px(8)))

        self._buttons = ButtonRows(card, theme, inside, do)
        self._buttons.pack(side="bottom", fill="x")
        body = ttk.Frame(card, style="Card.TFrame")
        body.pack(fill="both", expand=True)
        body.columnconfigure(0, weight=1)
        # Spare room goes to the list. A long comment takes from the list, and then from the graph.
        body.rowconfigure(0, weight=1)
        body.rowconfigure(2, weight=1000, minsize=px(LEAST_LIST))
        self._graph = Graph(body, theme)
        self._graph.grid(row=0, sticky="nsew", padx=px(4), pady=(0, px(6)))
        words = ttk.Frame(body, style="Card.TFrame")
        words.grid(row=1, sticky="ew", padx=px(4), pady=(0, px(6)))
        words.rowconfigure(1, minsize=COMMENT_LINES * fonts.small.metrics("linespace") + px(4))
        self._heading = Paragraph(words, fonts.bold, "Card.TLabel", self._text_width)
        self._heading.grid(sticky="w")
        self._comment = Paragraph(words, fonts.small, "Card.TLabel")
        self._comment.grid(sticky="nw")
        self._moves = MoveList(body, theme)
        self._moves.grid(row=2, sticky="nsew", pady=(0, px(6)))
        self.bind("<Configure>", self._resized)

    def show(self, view: View, actions: Sequence[Action]) -> None:
        colours, scene = self._theme.colours, view.scene
        self._header.show(view, [each for each in actions if each.place == Place.CHOICE])
        self._heading.show(scene.heading or (_("Your turn.") if scene.playable else ""))
        self._heading.configure(foreground=colours.loss if scene.is_blamed else colours.text)
        fonts = self._theme.fonts  # a list of moves needs the room
        self._comment.fit(self._text_width, fonts.small if view.moves else fonts.body)
        self._comment.show("\n".join(scene.paragraphs))
        self._buttons.show([each for each in actions if each.place in (Place.STEP, Place.PANEL)])
        if view.moves:
            self._moves.show(view.moves)
            self._moves.grid()
        else:
            self._moves.grid_remove()
        if view.moves and view.graph:
            self._graph.grid()
            self._graph.show(view.graph, view.moves)
        else:
            self._graph.grid_remove()
        ways_on = [each for each in actions if each.place == Place.UNDER_THE_PANEL]
        if ways_on:
            self._way_on.show(ways_on[0])
            self._way_on.grid()
        else:
            self._way_on.grid_remove()

    def _resized(self, event: tk.Event[ttk.Frame]) -> None:
        self._graph.canvas.configure(height=round(GRAPH_SHARE * event.height))


class Header(ttk.Frame):
    """A title and a counter, with a list to choose from, or a bar that shows the progress."""

    def __init__(self, parent: tk.Misc, theme: Theme, do: Do) -> None:
        px, fonts = theme.px, theme.fonts
        super().__init__(parent, style="Tile.TFrame", padding=(px(MARGIN + 4), px(8)))
        self._theme, self._choices = theme, list[Action]()
        self.columnconfigure(0, weight=1)
        self._title = Paragraph(self, fonts.bold, "Card.TLabel", px(WIDTH - 2 * MARGIN - 14))
        self._title.grid(columnspan=2, sticky="w")
        self._counter = ttk.Label(self, style="Muted.Card.TLabel", font=fonts.small)
        self._counter.grid(row=1, sticky="w")
        self._chooser = ttk.Button(self, style="Card.Link.TButton", image=theme.arrow)
        self._chooser.configure(compound="right")
        self._chooser.configure(command=lambda: pop_up(self._chooser, theme, self._choices, do))
        self._chooser.grid(row=1, column=1)
        self._bar = ttk.Frame(self, style="Card.TFrame")
        self._bar.grid(row=2, columnspan=2, sticky="ew", pady=(px(4), 0))

    def show(self, view: View, choices: list[Action]) -> None:
        self._choices = choices
        self._title.show(view.title)
        self._counter.configure(text=view.counter)
        self._chooser.configure(text="".join(each.label for each in choices if each.is_ticked))
        for widget, is_wanted in (
            (self, view.title),
            (self._chooser, choices),
            (self._bar, view.steps),
        ):
            (widget.grid if is_wanted else widget.grid_remove)()
        for segment in self._bar.pack_slaves():
            segment.destroy()
        for step in view.steps:
            segment = ttk.Frame(self._bar, height=self._theme.px(6), style=f"{step}.TFrame")
            segment.pack(side="left", fill="x", expand=True, padx=self._theme.px(1))
