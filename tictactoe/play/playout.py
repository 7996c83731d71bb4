"""Plays out a line that could follow, one move at a time, for a review or an exercise."""

from __future__ import annotations

from ..coach.advice import natural_best, study_move
from ..coach.scene import Scene
from ..coach.words import Voice
from ..deadline import Stop
from ..game import History
from .coaching import Coach

PACE = 1.4  # seconds between the moves, in which to read a sentence
SENTENCES_SHOWN = 3  # the latest


class Playout:
    def __init__(self, coach: Coach, voice: Voice) -> None:
        self._coach, self._voice = coach, voice
        self.scene: Scene | None = None  # None until the first move is shown
        self.is_running = False

    def start(self, before: Scene, line: History, at_most: int = 0) -> None:
        """After the `line`, it goes on with best moves until `at_most` have been shown."""
        self._before, self._line, self._length = before, line, max(at_most, len(line.moves))
        self.scene = None
        self._sentences: list[str] = []
        self._go_on_from(line.until(0), PACE / 2)

    def stop(self) -> None:
        self._coach.worker.cancel("playout")
        self.scene, self.is_running = None, False

    def _go_on_from(self, shown: History, pause: float) -> None:
        def one_more(should_stop: Stop) -> History:
            if len(shown.moves) < len(self._line.moves):
                return self._line.until(len(shown.moves) + 1)
            analysis = self._coach.notebook.look(shown.board, self._coach.seconds, should_stop)
            return shown.play(natural_best(shown.board, analysis))

        self.is_running = len(shown.moves) < self._length and not shown.board.outcome()
        if self.is_running:
            self._coach.worker.start("playout", one_more, self._show, pause)

    def _show(self, shown: History) -> None:
        move, before = study_move(shown.boards[-2], shown.moves[-1]), self._before
        self._sentences.append(f"{len(shown.moves)}. {self._voice.step(move)}")
        self.scene = Scene(
            shown.board,
            before.last,
            heading=before.heading,
            paragraphs=self._sentences[-SENTENCES_SHOWN:],
            is_blamed=before.is_blamed,
            threats=move.threats,
            imagined=shown.moves,
        )
        self._go_on_from(shown, PACE)
        self._coach.on_change()
