"""Fills in the notebook while the user thinks, and reads hints and outcomes from it."""

from __future__ import annotations

from collections.abc import Callable

from ..coach.advice import Advice, hint, study_move
from ..coach.analysis import Notebook
from ..coach.outcomes import with_outcomes
from ..coach.scene import Scene
from ..coach.words import Voice, joined
from ..deadline import ANALYSIS_SECONDS, MOVE_SECONDS, Stop
from ..game import Board, History
from ..language import gettext as _
from ..variants import variant_of
from .worker import Worker


class Coach:
    """Its worker does all the thinking. It calls `on_change` when there is more to show."""

    def __init__(
        self, worker: Worker, seconds: float | None, on_change: Callable[[], None]
    ) -> None:
        self.worker, self.on_change = worker, on_change
        self.seconds, self.review_seconds = seconds or MOVE_SECONDS, seconds or ANALYSIS_SECONDS
        self.notebook = Notebook()
        self.shows_outcomes = False
        self._is_hint_wanted = False

    def rest(self) -> None:
        self.worker.cancel("study")
        self._is_hint_wanted = False

    def study(self, history: History) -> None:
        """Looks at the position on the board, and in a long game then at the earlier ones."""
        is_long = variant_of(history.board).estimator is not None
        if self.worker.has_spare_time and is_long:
            self._look_at(history, len(history.moves))
        elif self.shows_outcomes or self._is_hint_wanted:
            self._look_at(History.of(history.board), 0)

    def ask_for_hint(self, history: History) -> None:
        self._is_hint_wanted = True
        if self.advice(history.board):
            self.on_change()
        elif not self.worker.is_doing("study"):
            self.study(history)

    def advice(self, board: Board) -> Advice | None:
        """The hint, once it has been asked for and found."""
        analysis = self.notebook.get(board)
        is_ready = self._is_hint_wanted and analysis and analysis.is_full
        return hint(board, analysis) if is_ready and analysis else None

    def with_outcomes(self, scene: Scene, board: Board) -> Scene:
        """Those of the moves on this `board`, if they are to be shown."""
        analysis = self.notebook.get(board)
        return with_outcomes(scene, analysis) if analysis and self.shows_outcomes else scene

    def add_to(self, scene: Scene, voice: Voice) -> Scene:
        """Adds the hint and the outcomes to a scene in which the user is to move."""
        board, advice = scene.board, self.advice(scene.board)
        scene, analysis = self.with_outcomes(scene, board), self.notebook.get(board)
        if advice:
            scene = scene._replace(advised=[advice.square], advice=_("Hint"))
            said = joined(voice.advise(advice))
            return scene._replace(threats=advice.blocks + advice.threats, paragraphs=[said])
        if analysis and self.shows_outcomes and variant_of(board).estimator:
            return scene._replace(paragraphs=[joined(voice.outlook(scene, analysis))])
        return scene

    def _look_at(self, history: History, turn: int) -> None:
        """Works back from this turn, one job for each position, and then rests."""

        def look(should_stop: Stop) -> None:
            board = history.boards[turn]
            analysis = self.notebook.look_in_full(board, self.seconds, should_stop)
            for square in history.moves[turn : turn + 1] or analysis.best[:1]:
                study_move(board, square)  # which remembers it, for the review or the hint

        def go_on(_nothing: None) -> None:
            earlier = [each for each in range(turn) if not self._is_done(history, each)]
            if earlier:
                self._look_at(history, earlier[-1])
            if turn == len(history.moves) and (self.shows_outcomes or self._is_hint_wanted):
                self.on_change()

        self.worker.start("study", look, go_on)

    def _is_done(self, history: History, turn: int) -> bool:
        """The last two moves are always gone over, since they were made after the look."""
        analysis = self.notebook.get(history.boards[turn])
        return bool(analysis and analysis.is_full) and turn < len(history.moves) - 2
