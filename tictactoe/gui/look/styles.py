"""ttk's styles, in the colours of one palette."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any, NamedTuple

from . import sprites
from .fonts import Fonts
from .palettes import Palette

STRETCHED = {"width": 1, "height": 1, "padding": 0, "sticky": "nswe"}


class Face(NamedTuple):
    """How a rounded widget looks in one state."""

    state: str  # a ttk state. ttk uses the first face that matches, and "" always matches
    fill: str
    border: str
    thickness: int = 1


class Styles:
    def __init__(self, root: tk.Tk, fonts: Fonts) -> None:
        self._root, self._fonts = root, fonts
        self._style = ttk.Style(root)
        self._style.theme_use("clam")
        self._images: dict[str, tk.PhotoImage] = {}

    def apply(self, colours: Palette) -> None:
        self._style_text(colours)
        self._style_buttons(colours)
        self._style_fields(colours)
        self._style_lists(colours)

    def image(self, name: str, data: bytes) -> tk.PhotoImage:
        """Makes or repaints the image of this name. Widgets that show it update themselves."""
        if name not in self._images:
            # A small palette saves X11 from allocating many colours. The image looks the same.
            self._images[name] = tk.PhotoImage(master=self._root, palette="16/16/16")
        self._images[name].blank()
        self._images[name].configure(data=data)
        return self._images[name]

    def _style_text(self, colours: Palette) -> None:
        style = self._style
        style.configure(".", background=colours.page, foreground=colours.text)
        style.configure(".", font=self._fonts.body, fieldbackground=colours.card)
        style.configure(".", selectbackground=colours.x, selectforeground=colours.page)
        style.configure(".", insertcolor=colours.text, arrowcolor=colours.text)
        style.configure(".", bordercolor=colours.grid, troughcolor=colours.card)
        style.configure(".", lightcolor=colours.card, darkcolor=colours.card)
        style.map(".", background=[], foreground=[], selectbackground=[], selectforeground=[])
        for prefix, ground in _grounds(colours).items():
            style.configure(f"{prefix}TFrame", background=ground)
            style.configure(f"{prefix}TLabel", background=ground)
            style.configure(f"Muted.{prefix}TLabel", foreground=colours.muted)
        style.configure("Passed.TFrame", background=colours.x)
        style.configure("Current.TFrame", background=colours.text)
        style.configure("Ahead.TFrame", background=colours.hover)
        faces = [
            Face("focus", colours.card, colours.text, 2),
            Face("selected", colours.card, colours.x, 2),
            Face("", colours.card, colours.outline),
        ]
        self._round("Tile.TFrame", faces, [])
        style.configure("Tile.TFrame", background=colours.page)

    def _style_buttons(self, colours: Palette) -> None:
        style, px = self._style, self._fonts.px
        accent, edge = colours.x, colours.outline or colours.grid
        self._button("TButton", colours.button, colours.hover, colours.outline, accent)
        style.configure("TButton", padding=(px(4), px(8)), width=0, anchor="center")
        disabled = sprites.mix(colours.button, colours.text, 0.42)
        style.map("TButton", background=[], foreground=[("disabled", disabled)])
        lit = sprites.mix(accent, colours.text, 0.2)
        dimmed = Face("disabled", colours.button, colours.outline)
        self._button("Accent.TButton", accent, lit, "", colours.text, dimmed=dimmed)
        style.configure("Accent.TButton", foreground=colours.page, font=self._fonts.bold)
        style.map("Accent.TButton", foreground=[("disabled", disabled)])
        style.configure("Accent.TButton", padding=(px(16), px(8)))
        self._button("Second.TButton", colours.card, colours.card, colours.outline, accent)
        style.configure("Second.TButton", padding=(px(10), px(8)))
        style.configure("Wide.TButton", padding=(px(16), px(8)))
        style.layout("Link.TButton", [("Button.label", {})])
        style.configure("Link.TButton", foreground=accent, font=self._fonts.small)
        link = [("disabled", disabled), ("focus", colours.text), ("active", colours.text)]
        style.map("Link.TButton", foreground=link, font=[("focus", self._fonts.underlined)])
        for prefix, ground in _grounds(colours).items():
            for kind in "", "Accent.", "Second.", "Link.", "Wide.":
                style.configure(f"{prefix}{kind}TButton", background=ground)
        self._button("Choice.TButton", colours.card, colours.card, edge, accent, height=72)
        caption = self._fonts.small.metrics("linespace")  # which is placed under the title
        style.configure("Choice.TButton", padding=(px(6), px(12), px(6), caption + px(8)))
        style.configure("Choice.TButton", font=self._fonts.bold, space=px(6))
        style.configure("Row.Choice.TButton", anchor="w", font=self._fonts.body)
        style.configure("Row.Choice.TButton", padding=(px(62), px(7), px(6), caption + px(7)))

    def _style_fields(self, colours: Palette) -> None:
        style, px = self._style, self._fonts.px
        self.arrow = self.image("arrow", sprites.arrow(px(12), colours.muted))
        self._element("Thin.downarrow", [self.arrow])
        edge = colours.outline or colours.grid
        faces = [Face("focus", colours.card, colours.x, 2), Face("", colours.card, edge)]
        inside = [("Thin.downarrow", {"side": "right", "sticky": ""}), ("Combobox.textarea", {})]
        self._round("TCombobox", faces, inside)
        style.configure("TCombobox", padding=(px(10), px(6)))
        style.configure("TCombobox", selectbackground=colours.card, selectforeground=colours.text)
        style.configure("TCheckbutton", indicatorsize=px(12))
        style.map("TCheckbutton", background=[])
        style.configure("TEntry", padding=px(6))
        style.configure("TSpinbox", padding=px(4), arrowsize=px(12), background=colours.button)
        style.configure("TScrollbar", background=colours.hover, arrowsize=px(12))
        style.configure("TScrollbar", gripcount=0, gripsize=0)  # Tk 8's name, and Tk 9's
        style.configure("TScrollbar", bordercolor=colours.outline or colours.card)
        for name in "TCombobox", "TSpinbox", "TScrollbar", "TEntry", "TMenubutton":
            style.map(name, background=[], fieldbackground=[], foreground=[])

    def _style_lists(self, colours: Palette) -> None:
        style, px = self._style, self._fonts.px
        style.layout("Treeview", [("Treeview.treearea", {"sticky": "nswe"})])
        left = {"side": "left", "sticky": ""}
        item: Any = [("Treeitem.image", left), ("Treeitem.text", left)]
        style.layout("Item", [("Treeitem.padding", {"children": item})])
        style.configure("Item", padding=(px(8), 0))
        style.configure("Treeview", background=colours.card, rowheight=px(26))
        style.configure("Heading", background=colours.card, foreground=colours.muted, relief="flat")
        style.configure("Heading", font=self._fonts.small)
        style.map("Heading", background=[])
        selected = colours.hover if colours.outline else colours.button
        style.map("Treeview", background=[("selected", selected)], foreground=[])

    def _button(
        self,
        name: str,
        fill: str,
        hover: str,
        border: str,
        ring: str,
        height: int = 40,
        dimmed: Face | None = None,
    ) -> None:
        """`ring` borders a focused button, and a hovered one whose colour does not change."""
        faces = [
            Face("focus", fill, ring, 3),
            Face("active !disabled", hover, ring if hover == fill else border),
            Face("", fill, border),
        ]
        if dimmed:
            faces.insert(0, dimmed)
        self._round(name, faces, [("Button.label", {})], height)

    def _round(self, name: str, faces: list[Face], inside: Any, height: int = 40) -> None:
        """Gives a style a picture of a rounded rectangle, which ttk stretches to fit."""
        px = self._fonts.px
        radius, pictures = px(7), []
        for state, fill, border, thickness in faces:
            # Make it about as large as the widget, since ttk is slow to tile a small image.
            data = sprites.panel(px(160), px(height), radius, fill, border, px(thickness))
            pictures.append((*state.split(), self.image(f"{name} {state}", data)))
        (default,) = pictures.pop()
        self._element(f"{name}.face", [default, *pictures], border=radius, **STRETCHED)
        padding: Any = ("Face.padding", {"sticky": "nswe", "children": inside} if inside else {})
        self._style.layout(name, [(f"{name}.face", {"sticky": "nswe", "children": [padding]})])

    def _element(self, name: str, images: list[Any], **options: Any) -> None:
        if name not in self._style.element_names():
            self._style.element_create(name, "image", *images, **options)


def _grounds(colours: Palette) -> dict[str, str]:
    """Each background colour that a label can have, by the prefix of its style's name."""
    return {
        "": colours.page,
        "Card.": colours.card,
        "EndX.": sprites.mix(colours.card, colours.x, 0.16),
        "EndO.": sprites.mix(colours.card, colours.o, 0.16),
        "EndDraw.": colours.hover,
    }
