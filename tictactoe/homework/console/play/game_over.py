"""Tells whether a game is over, by comparing a screen with those that it prints during play.

That is judged by what the program does, and not by what it says, so it works in any language: we
type one more move, and look for it on the board.
"""

from __future__ import annotations

import re

from ....game import CENTRE, PLAIN, Board
from ....tactics import is_dead
from ..learn.profile import GameProfile
from ..learn.questions import asks_for_a_move, wording
from ..terminal import Screen, Terminal


class GameOverDetector:
    def __init__(self, profile: GameProfile, terminal: Terminal) -> None:
        self._profile, self._type = profile, terminal.type
        self._prompts: set[str] = set()  # with which it asks for a move
        self._closing_prompts: set[str] = set()  # such as "Play again?"
        self._usual_words: set[tuple[str, ...]] = set()
        self._refusal: Screen | None = None  # its answer to a filled square

    def note_first(self, screen: Screen) -> None:
        """Its other lines may be a menu or a greeting, and not those of play."""
        self._prompts.add(wording(screen.prompt))

    def note(self, screen: Screen) -> None:
        """The game went on after this screen."""
        self._prompts.add(wording(screen.prompt))
        self._usual_words.add(_words(screen))

    def is_usual(self, screen: Screen) -> bool:
        return screen.is_waiting and _words(screen) in self._usual_words

    def asks_as_usual(self, screen: Screen) -> bool:
        return screen.is_waiting and wording(screen.prompt) in self._prompts

    def is_over(self, screen: Screen, board: Board) -> bool:
        prompt, reader = wording(screen.prompt), self._profile.reader
        if not screen.is_waiting or (board.outcome() and prompt in self._closing_prompts):
            return True
        filled = board.x | board.o | reader.last_board(screen.text).filled
        free = [square for square in PLAIN.squares if square not in filled]
        for square in free[:2] or [CENTRE]:
            after = self._type(screen, self._profile.entry(square))
            boards = reader.boards(after.text)
            if free and any(
                square in each.filled and len(each.filled) >= len(filled) for each in boards
            ):
                return False
            if boards and len(boards[-1].filled) < min(len(filled), 4):
                return True  # a new game has begun
        if not prompt:  # it asks in silence, so this may be only a last pause
            return not after.is_waiting
        if prompt not in self._prompts and not asks_for_a_move([screen.prompt]):
            if board.outcome() and free:
                self._closing_prompts.add(prompt)
            return True
        if board.completed_lines and self._asks_a_player(screen) and not self.asks_as_usual(after):
            return False  # it takes one more move, and only then ends
        return bool(board.outcome() or is_dead(board)) and not self._is_still_playing(screen, board)

    def _asks_a_player(self, screen: Screen) -> bool:
        """Whether this is its usual prompt, in words that could not serve for a menu too."""
        names_a_mark = re.search(r"\b[XO]\b", screen.prompt)
        return self.asks_as_usual(screen) and bool(names_a_mark or asks_for_a_move([screen.prompt]))

    def _is_still_playing(self, screen: Screen, board: Board) -> bool:
        """One prompt, such as "> ", may ask both for a move and whether to play again."""
        in_play = {line for words in self._usual_words for line in words}
        news = [each for each in screen.lines if wording(each) not in in_play | {""}]
        if not news:
            return True
        answer = self._type(screen, self._profile.entry(min(board.x)))
        marks = self._profile.reader.last_board(answer.text).filled
        if answer.is_waiting and len(marks) >= len(board.x | board.o):
            return True
        refusal = self._usual_refusal()
        if answer.last.kind != refusal.last.kind:
            return False
        complaint, usual = set(_words(answer)) - in_play, set(_words(refusal)) - in_play
        if complaint or usual:
            return not complaint.isdisjoint(usual)
        # It refuses in silence, so only a new question, or its first menu, shows that it is over.
        menu = self._profile.start.transcript()
        return not any("?" in each or each in menu for each in news if each != screen.lines[-1])

    def _usual_refusal(self) -> Screen:
        if not self._refusal:
            entry = self._profile.entry(CENTRE)
            self._refusal = self._type(self._type(self._profile.start, entry), entry)
        return self._refusal


def _words(screen: Screen) -> tuple[str, ...]:
    return tuple(filter(None, map(wording, screen.lines)))
