"""Makes a double-click one click, wherever its first half puts something new under the pointer."""

from __future__ import annotations

import tkinter as tk

TAG = "OneClick"
DOUBLE_CLICK_MS, NEARBY = 500, 5  # as Tk has them; the second is in pixels


class OneClick:
    """A quick second press in the same place counts only if it meets the same thing as the first.

    So Undo can be clicked as fast as one likes, and so can any two squares of the board.
    """

    def __init__(self, root: tk.Tk) -> None:
        self._tk = root.tk
        self._time, self._x, self._y = -DOUBLE_CLICK_MS, 0, 0
        self._target: tuple[str, str] = "", ""
        self._is_ignored = False
        root.bind_class(TAG, "<Button-1>", self._pressed)
        for event in "<B1-Motion>", "<ButtonRelease-1>":
            root.bind_class(TAG, event, lambda event: "break" if self._is_ignored else None)
        # Each widget gets our tag ahead of its own, when it first appears.
        has_no_tag = f'[lindex [bindtags %W] 0] ne "{TAG}"'
        root.bind_all(
            "<Map>", f"if {{{has_no_tag}}} {{bindtags %W [linsert [bindtags %W] 0 {TAG}]}}"
        )

    def _pressed(self, event: tk.Event[tk.Misc]) -> str | None:
        widget = str(event.widget)
        is_a_button = self._tk.call("winfo", "class", widget) == "TButton"
        target = widget, str(self._tk.call(widget, "cget", "-text")) if is_a_button else ""
        is_nearby = max(abs(event.x_root - self._x), abs(event.y_root - self._y)) <= NEARBY
        is_a_second_half = is_nearby and 0 <= event.time - self._time < DOUBLE_CLICK_MS
        self._is_ignored = is_a_second_half and target != self._target
        if self._is_ignored:
            return "break"
        self._time, self._x, self._y, self._target = event.time, event.x_root, event.y_root, target
        return None
