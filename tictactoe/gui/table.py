"""The table of everything that the user can ask for, with its label and its keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..language import gettext as _
from ..play.review import Review
from ..play.seats import LevelSeat
from ..variants import variant_of
from .actions import SEPARATOR, Action, Actions, Item, Menu
from .commands import Commands
from .dialogs import help

Step = Callable[[Review], object]


def table(do: Commands) -> Actions:
    levels = [_level(do, name) for name in variant_of(do.controller.lineup.start).levels]
    menus = [
        # Translators: Alt and the letter after the & open a menu, so each needs its own.
        Menu(_("&Game"), _game_menu(do, levels)),
        Menu(_("&Move"), _move_menu(do)),
        Menu(_("&View"), do.window.preferences.view_menu()),
        Menu(_("&Help"), _help_menu(do), name="help"),
    ]
    if do.window.theme.system == "aqua":
        menus.insert(-1, Menu(_("Window"), [], name="window"))
    return Actions(menus, levels, _others(do))


def _game_menu(do: Commands, levels: list[Action]) -> list[Item]:
    players = [
        Action("swap", _("Swap sides"), ("F3",), do.swap_sides, do.has_a_computer),
        Action("names", _("Players' names…"), (), do.rename, lambda: not do.has_a_computer()),
        Action("reset", _("Reset this score…"), (), do.reset_score),
    ]
    matches = [
        _match(do, 0, _("No match")),
        *(_match(do, goal, _("First to {wins}").format(wins=goal)) for goal in (3, 5)),
    ]
    return [
        Action("new", _("New game"), ("Ctrl+N",), do.new_game),
        Action("again", _("Play again"), ("F2",), do.play_again),
        Menu(_("Level"), levels),
        Menu(_("Players"), [*players, SEPARATOR, *matches]),
        SEPARATOR,
        Action("games", _("My games"), ("Ctrl+G",), do.my_games),
        Action("puzzles", _("Puzzles"), ("Ctrl+P",), do.puzzles),
        Action("open", _("Open…"), ("Ctrl+O",), do.open_game),
        Action("save", _("Save as…"), ("Ctrl+S",), do.save_game),
        SEPARATOR,
        Action("quit", _("Quit"), ("Ctrl+Q", "Ctrl+W"), do.quit),
    ]


def _move_menu(do: Commands) -> list[Item]:
    redo_keys = ("Ctrl+Shift+Z", "Ctrl+Y")
    if do.window.theme.system == "win32":
        redo_keys = ("Ctrl+Y", "Ctrl+Shift+Z")
    return [
        Action("undo", _("Undo"), ("Ctrl+Z",), do.undo, do.can_undo),
        Action("redo", _("Redo"), redo_keys, lambda: do.game().redo(), do.can_redo),
        SEPARATOR,
        Action("hint", _("Hint"), ("H", "F4"), do.hint, do.can_hint),
        do.window.preferences.outcomes(),
        Action("review", _("Review"), ("R", "F5"), do.toggle_review, do.can_review),
    ]


def _help_menu(do: Commands) -> list[Item]:
    theme = do.window.theme
    keys = ("Ctrl+?", "F1") if theme.system == "aqua" else ("F1",)
    return [
        Action("help", _("How to play"), keys, lambda: help.show(theme)),
        Action("learn", _("Learn: never lose again"), ("Ctrl+L",), do.learn),
        Action("homework", _("Programming homework"), (), do.homework),
        Action("about", _("About"), (), lambda: help.show_about(theme, do.window.store.folder)),
    ]


def _others(do: Commands) -> list[Action]:
    window, leave = do.window, do.window.activities.leave

    def in_review(name: str, label: str, keys: tuple[str, ...], run: Step, can: Step) -> Action:
        def is_enabled() -> bool:
            return bool(window.review and can(window.review))

        return Action(name, label, keys, lambda: window.review and run(window.review), is_enabled)

    return [
        in_review("try", _("Try from here"), ("Enter",), do.try_from_here, Review.is_ready),
        in_review("previous", "‹", ("Up", "Left"), Review.go_back, Review.can_go_back),
        in_review("next", "›", ("Down", "Right"), Review.go_on, Review.can_go_on),
        in_review(
            "mistake", _("Next mistake"), ("N",), Review.go_to_mistake, Review.other_mistakes
        ),
        in_review("show", _("Show me"), ("Space",), Review.show_or_stop, Review.can_show),
        Action("second name", _("Players' names…"), (), lambda: do.rename(player=1)),
        Action("close", _("Close"), ("Escape",), leave, lambda: bool(window.review)),
        Action("back", _("Back to my game"), ("Escape",), leave, lambda: bool(window.exercise)),
        Action("rematch", _("Play again"), ("Enter",), do.play_again, do.has_just_ended),
    ]


def _level(do: Commands, name: str) -> Action:
    seat, title = LevelSeat(name), variant_of(do.controller.lineup.start).levels[name].listed_title
    choose, is_playing = partial(do.choose_level, seat), partial(do.is_playing, seat)
    return Action(f"level {name}", title, (), choose, do.has_a_computer, is_playing)


def _match(do: Commands, goal: int, label: str) -> Action:
    start, is_chosen = partial(do.start_match, goal), partial(do.is_match_to, goal)
    return Action(f"match {goal}", label, (), start, lambda: not do.has_a_computer(), is_chosen)
