"""Compares what a game says at its different endings, and reads who is said to have won."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property, reduce
from operator import and_
from typing import NamedTuple

from ....game import SIDES, Outcome, Side, other
from ..learn.questions import NAMES, wording
from ..terminal import lines_of
from . import vocabulary
from .vocabulary import words_of

LINES_OF_A_PROMPT = 3
PLAYER_1_CHOOSES = r"(?im)player[ _]?(?:1|one)\b.*[:?>] *([xo])$"
SECOND_STARTS = r"(?i)player[ _]?(2|two)\W+((will|goes|go|moves?|plays?) )*(first|start|begin)"


class Ending(NamedTuple):
    outcome: Outcome | None  # by the rules, so None where the program has ended the game early
    text: str  # what it printed after the last move


class Prompt(NamedTuple):
    side: Side  # that is to move
    text: str  # what it printed since the move before


class Endings:
    def __init__(
        self,
        endings: Sequence[Ending],
        opening: str,
        prompts: Sequence[Prompt],
        marks: Mapping[Side, str],
        computer: Side | None,
    ) -> None:
        """The `opening` is all that it printed up to the first of the `prompts`.

        The `marks` are those that it draws for each side. Without a board there are none.
        """
        self._opening, self._prompts = opening, prompts
        self._marks, self._computer = marks, computer
        lines = {
            line for text in (opening, *(each.text for each in prompts)) for line in lines_of(text)
        }
        self._lines_in_play = {line.strip() for line in lines}
        self._ordinary = set(map(wording, lines))
        in_play = {line for each in prompts[1:] for line in lines_of(each.text)}
        self._widest_drawing = max((len(each) for each in in_play if not wording(each)), default=0)
        self.examples: dict[Outcome | None, Ending] = {}  # the first with each outcome
        for ending in endings:
            self.examples.setdefault(ending.outcome, ending)

    def is_untrue(self, ending: Ending) -> bool:
        """Whether it says nothing, gives another outcome as well, or names the loser."""
        gives_another = self._also_calls_a_draw(ending) or self._also_calls_a_win(ending)
        return gives_another or self._is_silent(ending) or self._names_the_loser(ending)

    def are_confused(self, one: Ending, another: Ending) -> bool:
        """Whether two outcomes are announced alike. A line just before may tell two wins apart."""
        if one.outcome == another.outcome or self.message(one) != self.message(another):
            return False
        if "draw" in (one.outcome, another.outcome) or not self.message(one):
            return True
        return self._line_before_message(one) == self._line_before_message(another)

    # What the endings have in common

    def message(self, ending: Ending) -> tuple[str, ...]:
        """The lines of this screen that are never printed while the game goes on."""
        lines = [text_line.strip() for text_line in lines_of(ending.text)]
        return tuple(filter(self._is_news, lines))

    def _is_news(self, text_line: str) -> bool:
        """A result is news even if a tally, such as "X wins: 0", has had the same words."""
        if text_line in self._lines_in_play or not wording(text_line):
            return False
        is_new = wording(text_line) not in self._ordinary
        return is_new or vocabulary.calls_a_win(text_line) or vocabulary.calls_a_draw(text_line)

    def said(self, ending: Ending) -> list[str]:
        """The message, without lines that follow every result, such as "Play again?"."""
        return [each for each in self.message(ending) if each not in self._after_every_result]

    @cached_property
    def _after_every_result(self) -> set[str]:
        """Without a draw to compare, two wins may rightly share the line that announces them."""
        messages = [set(self.message(each)) for each in self.examples.values()]
        can_compare = "draw" in self.examples and len(messages) > 1
        return set.intersection(*messages) if can_compare else set()

    def has_a_picture(self, ending: Ending) -> bool:
        """Whether it may announce the result in large letters, drawn with signs."""
        lines = lines_of(ending.text)
        return sum(len(each) > self._widest_drawing and not wording(each) for each in lines) > 2

    def _is_silent(self, ending: Ending) -> bool:
        """To one who has lost, "Game over" may say so. It does not announce a draw."""
        said, is_a_draw = self.said(ending), ending.outcome == "draw"
        return not said or (is_a_draw and vocabulary.is_only_a_farewell(" ".join(said)))

    def _also_calls_a_draw(self, ending: Ending) -> bool:
        """Whether a win has the line with which it announces a draw."""
        draw = self.examples.get("draw")
        shared = set(self.said(draw)) & set(self.said(ending)) if draw else set()
        untrue = [each.lower().replace("full", "") for each in shared]  # a won board may be full
        return ending.outcome != "draw" and any(map(vocabulary.calls_a_draw, untrue))

    def _also_calls_a_win(self, ending: Ending) -> bool:
        """Whether a draw has a line with which it announces a win, with any name or none."""
        wins = {wording(each) for win in self._others(ending) for each in self.said(win)}
        shared = [each for each in self.said(ending) if wording(each) in wins]
        if any(map(vocabulary.calls_a_draw, self.said(ending))):  # so a number is a tally
            shared = [each for each in shared if not re.search(r"(?i)(?<!player )\b\d", each)]
        return ending.outcome == "draw" and any(map(vocabulary.calls_a_win, shared))

    # What their words say

    def claims(self, ending: Ending) -> set[Outcome]:
        """Each result that the message states."""
        return vocabulary.results_in("\n".join(self.said(ending)), self._names_in(ending))

    def speaks_of_a_win(self, ending: Ending) -> bool:
        """Whether it announces a win, with or without a name."""
        return any(map(vocabulary.calls_a_win, self.said(ending)))

    def _names_the_loser(self, ending: Ending) -> bool:
        """The words alone are not trusted: any win of the other side's must be misnamed too."""
        wins = [each for each in (ending, *self._others(ending)) if each.outcome != "draw"]
        # A computer that is the only one to be named may be the opponent, in a grammar we lack.
        words = {word for each in wins for word in words_of(" ".join(self.said(each)))}
        if {self._names[word] for word in words if word in self._names} == {self._computer}:
            return False
        return ending in wins and all(self.claims(each) == {_loser(each)} for each in wins)

    def reads_right(self, ending: Ending) -> bool:
        if self._has_the_words_of_a_draw(ending):
            return False
        claims = self.claims(ending)
        if claims or not self.speaks_of_a_win(ending):
            return claims == {ending.outcome}
        # We do not know this name. It will do if the other side's win gives another, and rightly.
        twin = self._twin(ending)
        if twin and self.claims(twin) == {twin.outcome}:
            # But not if it calls the other as its prompts do, and this one by something else.
            called = self._names_in_prompts
            has_a_name = ending.outcome in called.values()
            return not has_a_name or self._own_words(twin).isdisjoint(called)
        return self._numbers_the_winner_by_turn(ending)

    def _has_the_words_of_a_draw(self, ending: Ending) -> bool:
        """Whether a win has them within a longer line, as in "Draw. X wins!"."""
        draw = self.examples.get("draw")
        if not draw or ending.outcome == "draw":
            return False
        lines = [each for each in self.said(ending) if "full" not in each.lower()]
        doubtful = filter(vocabulary.calls_a_draw, lines)
        return any(words in line for line in doubtful for words in self.said(draw))

    def _numbers_the_winner_by_turn(self, ending: Ending) -> bool:
        """Whoever moves first is taken for player 1, unless the game has said otherwise."""
        chosen = re.search(PLAYER_1_CHOOSES, self._opening)
        is_second = chosen[1].upper() == self._marks.get("O") if chosen else False
        first, second = "21" if is_second or re.search(SECOND_STARTS, self._opening) else "12"
        numbers: dict[str, Side] = {first: "X", second: "O"}
        for number, side in numbers.items() if self._marks else ():
            other_mark = re.escape(self._marks[other(side)])
            if re.search(rf"(?i)\b{number}\W+(is )?{other_mark}\b", self._opening):
                return False
        names = {name: numbers[name] for name in numbers if name in self._own_words(ending)}
        winners = vocabulary.winners_in("\n".join(self.message(ending)), names)
        return winners == {ending.outcome}

    def _names_in(self, ending: Ending) -> dict[str, Side]:
        """A letter or a digit is a name only if it is what differs between the two wins."""
        own = self._own_words(ending)
        return {name: side for name, side in self._names.items() if len(name) > 1 or name in own}

    def _own_words(self, ending: Ending) -> set[str]:
        """Those that stand where the other side's win has others."""
        twin = self._twin(ending)
        ours = words_of(" ".join(self.message(ending)))[:200]
        theirs = words_of(" ".join(self.message(twin)))[:200] if twin else []
        changes = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
        return {
            word
            for kind, start, end, _, _ in changes
            if kind != "equal"
            for word in ours[start:end]
        }

    @cached_property
    def _names(self) -> dict[str, Side]:
        """The side of each word that may stand for a player."""
        computer, names = self._computer, dict(self._names_in_prompts)
        if computer:
            names |= dict.fromkeys(vocabulary.COMPUTER, computer)
            names |= dict.fromkeys(vocabulary.YOU | vocabulary.PERSON, other(computer))
        for side, mark in self._marks.items():
            names |= dict.fromkeys({mark.lower(), mark.lower().replace("0", "o")}, side)
        return names

    @cached_property
    def _names_in_prompts(self) -> dict[str, Side]:
        """A player's number or name is in every request for their move, and not in the other's."""

        def always_in(side: Side, lines: int) -> Counter[str]:
            asked = [lines_of(each.text) for each in self._prompts if each.side == side]
            texts = {" ".join([*filter(wording, each)][-lines:]) for each in asked} or {""}
            return reduce(and_, (Counter(words_of(text)) for text in texts))

        known = ["1", "2", *map(str.lower, NAMES)]
        if not self._marks:
            known += ["x", "o"]
        for lines in range(1, LINES_OF_A_PROMPT + 1):
            x, o = always_in("X", lines), always_in("O", lines)
            of_x, of_o = ([name for name in known if each[name]] for each in (x - o, o - x))
            if self._computer:  # which is never asked, and "1" may be from "1 to 9"
                of_x, of_o = ([name for name in each if name.isalpha()] for each in (of_x, of_o))
            if (of_x and of_o) or (self._computer and of_x + of_o):
                return dict.fromkeys(of_x, SIDES[0]) | dict.fromkeys(of_o, SIDES[1])
        return {}

    def _others(self, ending: Ending) -> list[Ending]:
        """A game with each other result."""
        return [each for each in self.examples.values() if each.outcome != ending.outcome]

    def _twin(self, ending: Ending) -> Ending | None:
        """A win of the other side's."""
        return self.examples.get(_loser(ending)) if _loser(ending) else None

    def _line_before_message(self, ending: Ending) -> list[str]:
        """If that line names a player, as in "Player X" over "is the winner"."""
        lines = [text_line.strip() for text_line in lines_of(ending.text)]
        before = lines[: lines.index(self.message(ending)[0])][-1:]
        return [each for each in before if wording(each) or len(each) == 1]


def _loser(ending: Ending) -> Side | None:
    return None if ending.outcome is None or ending.outcome == "draw" else other(ending.outcome)
