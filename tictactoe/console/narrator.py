"""Prints an activity's view. A terminal cannot redraw, so it says only what is new."""

from __future__ import annotations

from ..coach.words import value_label
from ..game import Board, History, Shape
from ..language import gettext as _
from ..play.activity import Action, Moves, Place, Scene, View
from ..squares import names_for
from ..variants import variant_of
from .screen import Screen

MOST_LISTED = 12  # squares with the same outcome


class Narrator:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._view: View | None = None  # as it was last told
        self._known: Board | None = None  # the board that the user has seen, or has heard of

    def forget(self) -> None:
        self._view = self._known = None

    def tell_a_move(self, history: History, is_by_a_person: bool) -> None:
        before, square = history.boards[-2], history.moves[-1]
        if not is_by_a_person:
            name = names_for(before.shape).typed(square)
            self._screen.say(_("Computer Plays {square}.").format(square=name))
        if self._screen.in_words:
            for change in variant_of(before).changes(before, square):
                self._screen.say(change)
            self._known = history.board if self._known == before else None

    def tell(self, view: View, actions: list[Action], is_asked_for: bool) -> None:
        """What `is_asked_for` is said even if it has been said before."""
        before, self._view, scene = self._view, view, view.scene
        if before and before.name != view.name:
            before = self._known = None
        self._tell_the_task(view, before)
        has_just_ended = view.outcome and not (before and before.scene.board == scene.board)
        if has_just_ended:
            self._screen.say(view.status)
        if not before or is_asked_for or (scene, view.remark) != (before.scene, before.remark):
            if view.graph and view.moves:  # in a long game it is easy to lose one's place
                number = view.moves.number(view.moves.in_view)
                self._screen.say(_("move {number}").format(number=number))
            for text in filter(None, [_sentence(scene.heading), *scene.paragraphs, view.remark]):
                self._screen.say(text)
            self._tell_the_outcomes(scene)
        moves = view.moves
        if moves and moves.line_from is not None and not _is_the_same_line(moves, before):
            self._screen.say(_the_line(moves))
        if has_just_ended:
            self._tell_the_score(view, actions)

    def _tell_the_task(self, view: View, before: View | None) -> None:
        """With the board. In words, that is said unasked only when there is a move to make."""
        scene, header = view.scene, f"{view.title} ({view.counter})" if view.counter else view.title
        is_a_new_board = scene.board != self._known
        is_a_new_task = scene.playable and is_a_new_board
        if view.name and (not before or is_a_new_task or view.title != before.title):
            self._screen.say(f"\n{header}".rstrip())
        has_a_new_status = before and view.status != before.status
        if view.name and scene.playable and (is_a_new_board or has_a_new_status):
            self._screen.say(view.status)
        if is_a_new_task or (is_a_new_board and not self._screen.in_words):
            self._screen.show(scene.board)
            self._known = scene.board

    def _tell_the_outcomes(self, scene: Scene) -> None:
        groups: dict[str, list[int]] = {}
        for square, value in sorted(scene.outcomes.items(), key=lambda each: each[1].order())[::-1]:
            groups.setdefault(value_label(value), []).append(square)
        if scene.shaded:
            self._screen.say(_listed(_("Best"), scene.board.shape, list(scene.shaded)))
        for label, squares in groups.items():
            self._screen.say(_listed(label, scene.board.shape, sorted(squares)))

    def _tell_the_score(self, view: View, actions: list[Action]) -> None:
        if view.scores:
            lineup, score, match = view.scores
            wins, draws, losses = match.score if match else score
            sentence = _("You {wins}, Computer {losses}, drawn {draws}.")
            if lineup.opponent.is_person:
                sentence = _("{first} has {wins}, {second} has {losses}, drawn {draws}.")
            first, second = lineup.titles
            counts = {"wins": wins, "draws": draws, "losses": losses}
            self._screen.say(sentence.format(first=first, second=second, **counts))
        for offer in actions:
            if offer.place == Place.OFFER:
                self._screen.say(f"{offer.label} ({offer.id})")


def _sentence(heading: str) -> str:
    """A heading gets a full stop, at which a screen reader pauses."""
    return f"{heading}." if heading[-1:].isalnum() else heading


def _is_the_same_line(moves: Moves, before: View | None) -> bool:
    return bool(before and before.moves and before.moves.history == moves.history)


def _the_line(moves: Moves) -> str:
    history, told = moves.history, []
    for turn in range(moves.line_from or 0, len(history.moves)):
        name, tag = names_for(history.board.shape).told(history.moves[turn]), moves.tags.get(turn)
        told.append(f"  {history.boards[turn].to_move} {name}" + (f": {tag}" if tag else ""))
    return "\n".join(told)


def _listed(label: str, shape: Shape, squares: list[int]) -> str:
    names = [names_for(shape).typed(square) for square in squares[:MOST_LISTED]]
    return f"{label}: {', '.join(names + ['…'] * (len(squares) > MOST_LISTED))}"
