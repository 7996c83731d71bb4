"""A game as an activity: what is said during it and at its end, and what is offered next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..language import gettext as _
from ..storage.settings import SettingsFile
from ..variants import variant_of
from .activity import Action, Moves, Place, Scene, Scores, View
from .controller import Controller
from .lineup import Lineup
from .seats import LevelSeat


class GameActivity:
    def __init__(
        self,
        controller: Controller,
        settings: SettingsFile,
        review: Callable[[], None],
        learn: Callable[[], None],
    ) -> None:
        """The last two open the review of this game, and the course."""
        self._controller, self._scorekeeper = controller, controller.scorekeeper
        self._settings, self._review, self._learn = settings, review, learn
        self._offered: dict[str, str] = {}  # by each offer's id, the game at whose end it was made

    def click(self, square: int) -> None:
        self._controller.click(square)

    def resume(self) -> None:
        self._controller.resume()

    def pause(self) -> None:
        self._controller.pause()
        self._controller.remark = ""

    def view(self) -> View:
        game, keeper = self._controller, self._scorekeeper
        history, scene = game.history, Scene.after(game.history)
        if game.is_users_turn:
            scene = game.coach.add_to(scene._replace(playable=True), game.lineup.players)
        is_long = variant_of(history.board).estimator is not None
        return View(
            scene._replace(paragraphs=()),
            self._status(),
            game.saved_game(),
            remark=game.remark or "".join(scene.paragraphs) or self._observation(),
            outcome=history.board.outcome(),
            scores=Scores(game.lineup, keeper.score, keeper.match),
            moves=Moves(history, len(history.moves) - 1) if is_long else None,
        )

    def _status(self) -> str:
        game, match = self._controller, self._scorekeeper.match
        shortened = game.coach.display.shortened
        if game.has_failed:
            return _("The bot has stopped.")
        if game.is_over and match and match.is_over:
            wins, _draws, losses = match.score
            player = shortened(game.lineup.titles[losses > wins])
            status = _("{player} wins the match, {won}–{lost}!")
            return status.format(player=player, won=max(wins, losses), lost=min(wins, losses))
        return game.lineup.status(game.history.board, shortened)

    def _observation(self) -> str:
        history, variant = self._controller.history, variant_of(self._controller.lineup.start)
        outcome, level = history.board.outcome(), variant.levels.get(self._lineup.opponent.id)
        if not outcome:
            return _("Nobody can win any more.") if variant.is_dead(history.board) else ""
        if outcome == "draw":
            return _("Well played! Nobody can do better.") if level and level.never_loses else ""
        has_the_last_mover_lost = outcome != history.boards[-2].to_move
        return variant.shown_rule if has_the_last_mover_lost else ""

    def actions(self) -> list[Action]:
        game, under = self._controller, Place.UNDER_THE_BOARD
        hint = Action("hint", _("Hint"), game.hint, under, game.is_users_turn)
        review = Action("review", _("Review"), self._review, under, bool(game.history.moves))
        again = Action("again", _("Play again"), lambda: game.start(self._lineup.for_rematch()))
        choices = self._matches() if self._lineup.opponent.is_person else self._opponents()
        return [
            *(self._next_steps(again, review) if game.is_over else [again]),
            Action("undo", _("Undo"), game.undo, under, game.can_undo),
            Action("redo", _("Redo"), game.redo, is_enabled=game.can_redo),
            *([review] if game.is_over else [hint, review._replace(place=Place.NOWHERE)]),
            *choices,
            *self._offers({each.id: each for each in choices}),
        ]

    def _next_steps(self, again: Action, review: Action) -> list[Action]:
        """Every ending has one."""
        match, outcome = self._scorekeeper.match, self._controller.history.board.outcome()
        again = again._replace(place=Place.STATUS_BAR, keys=("Enter",), is_stressed=True)
        if match and match.is_over:
            return [again._replace(label=_("New match"))]
        if outcome in ("draw", *self._lineup.people):
            return [again]
        return [review._replace(id="why", label=_("Why?"), place=Place.STATUS_BAR), again]

    def _opponents(self) -> list[Action]:
        game, opponent = self._controller, self._lineup.opponent
        actions = [Action("swap", _("Swap sides"), lambda: game.start(self._lineup.swapped()))]
        for name, level in variant_of(self._lineup.start).levels.items():
            choose, is_ticked = partial(self._choose_level, name), opponent == LevelSeat(name)
            actions.append(Action(f"level {name}", level.listed_title, choose, is_ticked=is_ticked))
        return actions

    def _matches(self) -> list[Action]:
        labels = {0: _("No match"), 3: _("First to 3"), 5: _("First to 5")}
        chosen = self._scorekeeper.match.goal if self._scorekeeper.match else 0
        return [
            Action(f"match {n}", label, partial(self._start_match, n), is_ticked=n == chosen)
            for n, label in labels.items()
        ]

    def _offers(self, choices: dict[str, Action]) -> list[Action]:
        """A match, at the start and at the end. After a run of wins or losses, another level."""
        game, lineup, labels = self._controller, self._lineup, {}
        has_a_remark = game.remark or self._observation()  # which needs the same room
        is_between_games = not has_a_remark if game.is_over else not game.history.moves[1:]
        if lineup.opponent.is_person and is_between_games and not self._scorekeeper.match:
            labels["match 3"] = _("Play a match?")
        offer = self._scorekeeper.offer(lineup) if game.is_over else None
        if offer and self._is_new(offer.id):
            for seat, label in (
                (offer.harder, _("Ready for {level}?")),
                (offer.easier, _("Try {level}?")),
            ):
                if seat:
                    labels[f"level {seat.id}"] = label.format(level=seat.title(lineup.start))
            if offer.has_lessons:
                choices["learn"], labels["learn"] = Action("learn", "", self._learn), _("Lessons?")
        return [Action(each, labels[each], choices[each].run, Place.OFFER) for each in labels]

    def _is_new(self, offer_id: str) -> bool:
        """Each offer is made at the end of one game, and never again."""
        offered, game_id = self._settings.settings.offered, self._scorekeeper.game.id
        if offer_id not in offered:
            self._settings.change(offered=(*offered, offer_id))
            self._offered[offer_id] = game_id
        return self._offered.get(offer_id) == game_id

    def _choose_level(self, name: str) -> None:
        self._controller.change_opponent(LevelSeat(name))
        self._settings.remember(self._lineup.start, name)

    def _start_match(self, goal: int) -> None:
        """A game that is under way is the first of the new match."""
        match = self._scorekeeper.match
        if match and match.goal == goal and not match.is_over:
            return
        self._scorekeeper.start_match(goal)
        if goal and self._controller.is_over:
            self._controller.start(self._lineup.for_rematch())

    def rename(self, names: tuple[str, str], are_the_same_people: bool = True) -> None:
        """A game that is over stays with those who played it, so other people get a new one."""
        game = self._controller
        lineup = Lineup.of_two_people(names, game.lineup.start, game.lineup.side)
        renamed = lineup.in_saved(game.saved_game())
        keeps_the_record = are_the_same_people and self._scorekeeper.can_rename(renamed)
        if game.is_over and not keeps_the_record:
            game.start(lineup)
        else:
            game.lineup = lineup
            self._scorekeeper.rename(renamed, keeps_the_record)
        self._settings.change(names=lineup.names)

    @property
    def _lineup(self) -> Lineup:
        return self._controller.lineup
