"""The main window: lays out the parts, and shows the session's game in them."""

from __future__ import annotations

from collections.abc import Sequence
from tkinter import ttk

from ..coach import words
from ..game import STANDARD
from ..variants import RULES
from .actions import Action, Menu, by_id
from .look.theme import Theme
from .session import Session
from .widgets import keys
from .widgets.board_keys import BoardKeys
from .widgets.board_view import BoardView, Scene
from .widgets.button_bar import ButtonBar
from .widgets.menus import MenuBar
from .widgets.review_panel import ReviewPanel
from .widgets.scoreboard import Scoreboard
from .widgets.status_bar import StatusBar

MIN_WIDTH, MIN_HEIGHT = 400, 480
PANEL_WIDTH, PANEL_GAP = 200, 12


class Window:
    def __init__(
        self, theme: Theme, session: Session, menus: Sequence[Menu], others: Sequence[Action]
    ) -> None:
        """`others` are the actions that are in no menu."""
        self.root, self.theme, self.session = theme.root, theme, session
        self.actions = by_id([*menus, *others])
        self._has_panel = False
        self.menus = MenuBar(theme, menus)
        self._lay_out()
        self.board_keys = BoardKeys(self.view.point_at, session.play, self.status.notify)
        keys.bind(self.root, self._key_pressed)
        self._open()

    def show(self, animate: bool) -> None:
        session, controller = self.session, self.session.controller
        board = controller.history.board
        self.view.show(self._scene(), animate and session.just_played)
        self.board_keys.follow(board)
        self.scoreboard.show(controller.lineup, controller.score, board)
        self._show_status()
        self._show_panel(session.is_reviewing)
        self.panel.show(session.notes, session.turn_in_review)
        last_button = "review" if controller.is_over or session.is_reviewing else "hint"
        self.buttons.show([self.actions[name] for name in ("new", "undo", "redo", last_button)])
        self.menus.refresh()

    def _scene(self) -> Scene:
        session, history = self.session, self.session.controller.history
        if session.notes:
            note = session.notes[session.turn_in_review]
            board = history.boards[session.turn_in_review + 1]
            return Scene(board, note.move.square, advised=note.better, advice="Better")
        last = history.moves[-1] if history.moves else None
        advised = [session.hint.square] if session.hint else []
        return Scene(history.board, last, session.can_move, advised, "Hint", session.outcomes)

    def _show_status(self) -> None:
        session, controller = self.session, self.session.controller
        status = "The bot has stopped." if session.bot_has_stopped else controller.status()
        about = controller.lineup.opponent_title
        rules = controller.lineup.start.rules
        if rules != STANDARD:
            about = f"{RULES[rules].title} · {about}"
        hint = f"Hint: {words.explain(session.hint)}" if session.hint else ""
        self.status.show(status, hint, about, self.actions["again"] if controller.is_over else None)

    def _key_pressed(self, key: keys.Key) -> None:
        for action in self.actions.values():
            if key.shortcut in action.keys and action.enabled():
                action.run()
                return
        if key.name == "Escape":
            self.status.dismiss()
        elif not self.session.is_reviewing:
            self.board_keys.press(key)

    def _lay_out(self) -> None:
        theme, px = self.theme, self.theme.px
        self.status = StatusBar(self.root, theme)
        self.status.pack(side="bottom", fill="x")
        page = ttk.Frame(self.root, padding=(px(16), px(10), px(16), px(14)))
        page.pack(fill="both", expand=True)
        page.columnconfigure(0, weight=1)
        page.rowconfigure(1, weight=1)
        self.scoreboard = Scoreboard(page, theme)
        self.scoreboard.grid(sticky="ew")
        self.view = BoardView(page, theme, on_click=self._clicked)
        self.view.grid(sticky="nsew", padx=px(4), pady=px(14))
        self.buttons = ButtonBar(page, theme)
        self.buttons.grid(sticky="ew")
        self.panel = ReviewPanel(page, theme, self.session.look_at, self.actions["try"])
        self.panel.configure(width=px(PANEL_WIDTH))

    def _clicked(self, square: int) -> None:
        self.board_keys.forget()
        self.session.play(square)

    def _open(self) -> None:
        root, px = self.root, self.theme.px
        is_large = self.session.controller.lineup.start.shape.rows >= 9
        width = px(600 if is_large else 420)
        height = min(width + px(180), root.winfo_screenheight() - px(90))
        x = (root.winfo_screenwidth() - width) // 2
        y = (root.winfo_screenheight() - height) // 3
        root.geometry(f"{width}x{height}+{x}+{y}")
        root.minsize(px(MIN_WIDTH), px(MIN_HEIGHT))
        root.deiconify()
        self.view.focus_force()

    def _show_panel(self, shown: bool) -> None:
        """The window grows to make room, so that the board stays as it is."""
        if shown == self._has_panel:
            return
        self._has_panel = shown
        root, px = self.root, self.theme.px
        room = px(PANEL_WIDTH) + px(PANEL_GAP)
        if shown:
            self.panel.grid(row=0, column=1, rowspan=3, sticky="ns", padx=(px(PANEL_GAP), 0))
            root.minsize(px(MIN_WIDTH) + room, px(MIN_HEIGHT))
            width = root.winfo_width() + room
        else:
            self.panel.grid_remove()
            root.minsize(px(MIN_WIDTH), px(MIN_HEIGHT))
            width = root.winfo_width() - room
        if root.state() == "normal":
            root.geometry(f"{width}x{root.winfo_height()}")
