"""Fills in the cache while the user thinks, and reads hints and outcomes from it."""

from __future__ import annotations

from functools import partial

from ..coach import outcomes
from ..coach.advice import study_move
from ..coach.analysis import Analysis, AnalysisCache
from ..coach.lines import winning_line
from ..coach.words import Players, Voice, joined
from ..deadline import ANALYSIS_SECONDS, MOVE_SECONDS, Stop
from ..game import Board, History
from ..language import gettext as _
from ..search import LOSS, WIN
from ..variants import variant_of
from .activity import Scene
from .display import Display
from .worker import Worker

HOPELESS = 0.05  # a side with no better chance than this looks lost


class Coach:
    """Its worker does all the thinking, and it tells the display when there is more to show."""

    def __init__(self, worker: Worker, seconds: float | None, display: Display) -> None:
        self.worker, self.display = worker, display
        self.seconds, self.review_seconds = seconds or MOVE_SECONDS, seconds or ANALYSIS_SECONDS
        self.cache = AnalysisCache()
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

    def voice(self, board: Board, players: Players) -> Voice:
        return Voice(partial(self.display.name_of_square, board.shape), players)

    def ask_for_hint(self, history: History) -> None:
        self._is_hint_wanted = True
        if self._full_analysis(history.board):
            self.display.show()
        elif not self.worker.is_doing("study"):
            self.study(history)

    def add_to(self, scene: Scene, players: Players) -> Scene:
        """Adds the hint and the outcomes to a scene in which the user is to move."""
        scene, analysis = self.with_outcomes(scene, scene.board), self._full_analysis(scene.board)
        if analysis and self._is_hint_wanted:
            return with_hint(scene, analysis, self.voice(scene.board, players))
        if analysis and self.shows_outcomes:
            return _with_outlook(scene, analysis, self.voice(scene.board, players))
        return scene

    def with_outcomes(self, scene: Scene, board: Board) -> Scene:
        """Those of the moves on this `board`, if they are to be shown."""
        analysis = self._full_analysis(board)
        if not analysis or not self.shows_outcomes:
            return scene
        if not variant_of(board).estimator:
            return scene._replace(outcomes=outcomes.labels(analysis))
        labels, ranked = outcomes.with_ranks(analysis)
        return scene._replace(outcomes=labels, shaded=ranked)

    def _full_analysis(self, board: Board) -> Analysis | None:
        analysis = self.cache.get(board)
        return analysis if analysis and analysis.is_full else None

    def _look_at(self, history: History, turn: int) -> None:
        """Works back from this turn, one job for each position, and then rests."""

        def look(should_stop: Stop) -> None:
            board = history.boards[turn]
            analysis = self.cache.look_in_full(board, self.seconds, should_stop)
            for square in history.moves[turn : turn + 1] or analysis.best[:1]:
                study_move(board, square)  # which remembers it, for the review or the hint
            if analysis.result == WIN and turn < len(history.moves):
                winning_line(board, self.cache.glancing(should_stop))  # for the review, too

        def go_on(_nothing: None) -> None:
            earlier = [each for each in range(turn) if not self._is_done(history, each)]
            if earlier:
                self._look_at(history, earlier[-1])
            if turn == len(history.moves) and (self.shows_outcomes or self._is_hint_wanted):
                self.display.show()

        self.worker.start("study", look, go_on)

    def _is_done(self, history: History, turn: int) -> bool:
        """The last two moves are always gone over, since they were made after the look."""
        return bool(self._full_analysis(history.boards[turn])) and turn < len(history.moves) - 2


def with_hint(scene: Scene, analysis: Analysis, voice: Voice) -> Scene:
    move = study_move(scene.board, analysis.best[0], analysis.result)
    said = [voice.hint([move.square]), *voice.advise(move, analysis.values)]
    scene = scene._replace(advised=[move.square], advice=_("Hint"), paragraphs=[joined(said)])
    return scene._replace(threats=move.blocks + move.threats)


def _with_outlook(scene: Scene, analysis: Analysis, voice: Voice) -> Scene:
    """Adds what the outcomes on the board cannot say by themselves."""
    blank = analysis.values.keys() - scene.outcomes.keys() - set(scene.shaded)
    if blank and analysis.result == LOSS:
        sentence = _("Every square loses, but {square} holds out longest.")
        return scene._replace(paragraphs=[sentence.format(square=voice.name(analysis.best[0]))])
    said, legend = [], []
    has_numbers = bool(set(scene.shaded) - set(scene.outcomes))
    if has_numbers and analysis.chance <= HOPELESS:
        said.append(_("This game looks lost."))
    elif has_numbers:
        legend.append(_("The numbered squares look best."))
    if any(analysis.values[square].result == LOSS for square in blank):
        said.append(_("Every square without a label loses."))
    elif scene.shaded and any(each.result == LOSS for each in scene.outcomes.values()):
        legend.append(_("A square with ▼ loses."))
    return scene._replace(paragraphs=[joined(said)] if said else scene.paragraphs, legend=legend)
