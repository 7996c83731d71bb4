"""Works the real window with mouse and key events, and reads what it shows."""

import time
import tkinter as tk
from itertools import count
from tkinter import ttk

from canvas import Canvas
from support import PATIENCE

from tictactoe.gui.app import App
from tictactoe.gui.preferences import Options
from tictactoe.gui.root import new_root
from tictactoe.gui.widgets.board_view import BoardView

X_WINS, DRAW = (1, 4, 2, 5, 3), (1, 2, 3, 6, 5, 7, 8, 9, 4)
HOMEWORK = "Programming homework"


def descendants(widget):
    for child in widget.winfo_children():
        yield child
        yield from descendants(child)


class User:
    def __init__(self, seconds):
        self.root, self.errors = new_root(), []
        self.clock = count(1000, 1000)  # milliseconds, so no click is the second half of another
        self.app = App(self.root, Options(seed=1, seconds=seconds))
        self.root.report_callback_exception = lambda _, error, __: self.errors.append(error)
        record = self.root.register(lambda message, _: self.errors.append(tk.TclError(message)))
        self.root.tk.call("interp", "bgerror", "", record)

    # What can be seen

    @property
    def dialog(self):
        windows = [child for child in self.root.winfo_children() if isinstance(child, tk.Toplevel)]
        return windows[-1] if windows else None

    @property
    def front(self):
        return self.dialog or self.root

    @property
    def view(self):
        return [widget for widget in descendants(self.root) if isinstance(widget, BoardView)][-1]

    @property
    def board(self):
        return Canvas(self.view)

    @property
    def cells(self):
        return self.board.cells()

    @property
    def status(self):
        """The leftmost words in the bar along the bottom."""
        bar = max(self.root.pack_slaves(), key=lambda widget: widget.winfo_y())
        labels = [w for w in descendants(bar) if isinstance(w, ttk.Label) and w.winfo_viewable()]
        labels = [label for label in labels if label["text"]]
        return str(min(labels, key=lambda w: (w.winfo_x(), w.winfo_y()))["text"])

    @property
    def score(self):
        return [int(text) for text in self.texts() if text.strip().isdecimal()]

    @property
    def gone(self):
        try:
            return not self.root.winfo_exists()
        except tk.TclError:
            return True

    def showing(self, *kinds):
        self.root.update()
        return [w for w in descendants(self.front) if isinstance(w, kinds) and w.winfo_viewable()]

    def texts(self):
        return [str(widget["text"]) for widget in self.showing(ttk.Label, ttk.Button)]

    def sees(self, text):
        return any(text in shown or text in shown.replace("\n", "") for shown in self.texts())

    def button(self, text):
        (button,) = (button for button in self.showing(ttk.Button) if button["text"] == text)
        return button

    def menu_item(self, label):
        """The menu that has it, and its place there."""
        menus = [widget for widget in descendants(self.root) if isinstance(widget, tk.Menu)]
        for menu in sorted(menus, key=lambda menu: menu.winfo_name() != "pop_up"):
            for index in range((menu.index("end") or 0) + 1):
                if (
                    menu.type(index) not in ("separator", "", None)
                    and menu.entrycget(index, "label") == label
                ):
                    return menu, index
        raise LookupError(label)

    def can_choose(self, label):
        menu, index = self.menu_item(label)
        return menu.entrycget(index, "state") != "disabled"

    def is_ticked(self, label):
        menu, index = self.menu_item(label)
        return self.root.getboolean(self.root.getvar(str(menu.entrycget(index, "variable"))))

    # Waiting

    def until(self, condition):
        """Handles events as they come. The timer only makes sure that some do."""
        deadline = time.monotonic() + PATIENCE
        self.root.update()
        while not condition():
            assert not self.errors and time.monotonic() < deadline
            timer = self.root.after(20, int)
            self.root.tk.dooneevent()
            self.root.after_cancel(timer)
        self.root.update()

    def settle(self):
        """Until there is something to see, unless a dialog has just been answered."""
        if not self.gone and (self.dialog or self.app.window):
            self.until(lambda: self.front.winfo_viewable())

    def wait(self):
        """Until all thinking is done."""
        thinker = self.dialog if hasattr(self.dialog, "worker") else self.app.window
        self.until(lambda: not thinker.worker.is_busy)

    def let_timers_ring(self):
        """Runs the timers that Tk has set for itself, since they may end in an error."""
        if not self.gone:
            self.root.update()
            for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
                script = str(self.root.tk.splitlist(self.root.tk.call("after", "info", timer))[0])
                if " " in script:  # a Python function's name has none
                    self.root.tk.call("after", "idle", script)
            self.root.update()

    def in_next_dialog(self, steps):
        """A dialog that asks something holds up its caller, so the steps run from inside it."""

        def run():
            if not self.dialog:
                self.root.after(5, run)
                return
            dialog = self.dialog
            try:
                self.settle()
                steps(self)
            except BaseException:
                dialog.destroy()
                raise

        self.root.after(0, run)

    # What can be done

    def click(self, square):
        self.click_in(self.view, **self.board.centre(square))

    def click_in(self, widget, x=5, y=5):
        time = next(self.clock)
        for event in "<Enter>", "<Button-1>", "<ButtonRelease-1>":
            widget.event_generate(event, x=x, y=y, time=time)

    def play(self, *squares):
        for square in squares:
            self.click(square)
            self.wait()

    def press(self, text, then=None):
        """`then` is what to do in the dialog that this opens."""
        button = self.button(text)
        if then:
            self.in_next_dialog(then)
        self.click_in(button)
        self._finish()
        if not self.gone and hasattr(self.dialog, "worker"):
            self.wait()

    def menu(self, label, then=None):
        menu, index = self.menu_item(label)
        if then:
            self.in_next_dialog(then)
        menu.invoke(index)
        self._finish()

    def click_on(self, text):
        """A label, such as the title of a player's card."""
        (label,) = (label for label in self.showing(ttk.Label) if label["text"] == text)
        self.click_in(label)
        self._finish()

    def select(self, text):
        """From whichever list has it."""
        (box,) = (box for box in self.showing(ttk.Combobox) if text in box["values"])
        box.current(box["values"].index(text))
        box.event_generate("<<ComboboxSelected>>")

    def type(self, *keys):
        """Ctrl stands for Command on macOS. Windows marks the arrows as extended keys."""
        system = self.app.theme.system
        held = "Command" if system == "aqua" else "Control"
        for key in keys:
            if system == "win32" and key in ("Up", "Down", "Left", "Right"):
                key = f"Extended-{key}"
            (self.front.focus_lastfor() or self.front).focus_force()
            self.until(self.root.focus_get)
            self.root.focus_get().event_generate(f"<{key.replace('Ctrl', held)}>")
            self._finish()

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}")
        self.until(lambda: (self.root.winfo_width(), self.root.winfo_height()) == (width, height))
        self.until(self._board_is_centred)

    def close(self):
        """As the title bar's button does."""
        self.root.tk.call(self.front.protocol("WM_DELETE_WINDOW"))

    def _board_is_centred(self):
        board, view = self.board, self.view
        across = 2 * board.left + board.columns * board.cell - view.winfo_width()
        down = 2 * board.top + board.rows * board.cell - view.winfo_height()
        margin = across if board.edge_labels() else 0  # to the left of the board, and below it
        return abs(across - margin) <= 2 and abs(down + margin) <= 2

    def _finish(self):
        if self.errors:
            raise self.errors.pop(0)
        self.settle()


def pressing(text):
    """The steps for a dialog in which there is only a button to press."""
    return lambda user: user.press(text)


def playing_it(then):
    """The steps in the student's dialog that lead on to the side dialog, and `then` those there."""

    def steps(user):
        user.press("Play its computer")
        user.in_next_dialog(then)

    return steps


def continuing(user):
    """The steps that take up the newest unfinished game."""
    user.type("c")


def naming(*names):
    """The steps that give the players these names."""

    def steps(user):
        for entry, name in zip(user.showing(ttk.Entry), names):
            entry.delete(0, "end")
            entry.insert(0, name)
        user.press("OK")

    return steps
