"""Hints and "Show outcomes", for whichever position the user is looking at."""

from __future__ import annotations

from collections.abc import Callable

from .. import variants
from ..coach.advice import Advice, hint
from ..coach.outcomes import SHADED, Outcomes, outcomes_of
from ..coach.scene import Scene
from ..coach.words import Voice, joined
from ..deadline import ANALYSIS_SECONDS, MOVE_SECONDS, within
from ..game import Board
from ..language import gettext as _
from ..search import Value
from .worker import Worker

QUICK_OUTCOMES = 0.4  # seconds. In a long game an estimate comes first, and proofs follow


class Coach:
    """Its worker does all the thinking. It calls `on_change` when there is more to show."""

    def __init__(
        self, worker: Worker, seconds: float | None, on_change: Callable[[], None]
    ) -> None:
        self.worker, self.on_change = worker, on_change
        self.seconds, self.review_seconds = seconds or MOVE_SECONDS, seconds or ANALYSIS_SECONDS
        self.shows_outcomes = False
        self.rest()

    def rest(self) -> None:
        self.worker.cancel("hint", "outcomes")
        self.advice: Advice | None = None
        self.outcomes = Outcomes()

    def hint(self, board: Board) -> None:
        def show(advice: Advice) -> None:
            self.advice = advice
            self.on_change()

        self.worker.start("hint", lambda stop: hint(board, within(self.seconds, stop)), show)

    def study(self, board: Board) -> None:
        """Finds the outcomes of its moves, if they are to be shown."""
        estimator = variants.variant_of(board).estimator

        def show(values: dict[int, Value], chances: dict[int, float]) -> None:
            self.outcomes = outcomes_of(values, chances)
            self.on_change()

        def prove(chances: dict[int, float]) -> None:
            if chances:
                show({}, chances)
            self.worker.start(
                "outcomes",
                lambda stop: variants.values(board, within(self.seconds, stop)),
                lambda values: show(values, chances),
            )

        if self.shows_outcomes and estimator:
            quick = min(self.seconds, QUICK_OUTCOMES)
            most = SHADED if board.x or board.o else 1  # first moves are too alike to rank
            self.worker.start(
                "outcomes", lambda stop: estimator.chances(board, within(quick, stop), most), prove
            )
        elif self.shows_outcomes:
            prove(chances={})

    def add_to(self, scene: Scene, voice: Voice) -> Scene:
        advice, outcomes = self.advice, self.outcomes
        shaded = outcomes.best_with_first(advice.square if advice else None)
        said = voice.hint(advice) if advice else voice.outlook(outcomes, scene.board.to_move)
        scene = scene._replace(outcomes=outcomes.labels, shaded=shaded, paragraphs=[joined(said)])
        if not advice:
            return scene
        threats = advice.blocks + advice.threats
        return scene._replace(advised=[advice.square], advice=_("Hint"), threats=threats)
