"""Compares what a game says at its different endings, and reads who is said to have won."""

from __future__ import annotations

import re
from collections import Counter
from difflib import SequenceMatcher
from functools import cached_property, reduce
from itertools import zip_longest
from operator import and_

from ...game import SIDES, Outcome, Side, other
from ...notation.text import printable
from ..walk import Event, MoveResult
from . import vocabulary
from .questions import NAMES, wording
from .survey import Survey
from .typist import lines_of
from .vocabulary import words_of

LINES_OF_A_PROMPT = 3
PLAYER_1_CHOOSES = r"(?im)player[ _]?(?:1|one)\b.*[:?>] *([xo])$"
SECOND_STARTS = r"(?i)player[ _]?(2|two)\W+((will|goes|go|moves?|plays?) )*(first|start|begin)"
SHOWN_LINES, SHOWN_WIDTH = 14, 26  # of each ending, side by side


class Endings:
    def __init__(self, survey: Survey) -> None:
        self._game, self._script, start = survey.game, survey.game.script, survey.game.start()
        self._playing = [start, *survey.of(Event.GOES_ON)]
        self._opening = start.screen.transcript()
        texts = [self._opening, *(moment.screen.text for moment in self._playing)]
        lines = {text_line for text in set(texts) for text_line in lines_of(text)}
        self._lines_in_play = {text_line.strip() for text_line in lines}
        self._ordinary = set(map(wording, lines))
        in_play = {text_line for each in self._playing[1:] for text_line in each.screen.lines}
        self._widest_drawing = max((len(each) for each in in_play if not wording(each)), default=0)
        self._shortest: dict[Outcome | None, MoveResult] = {}  # game with each result
        for moment in survey.of(Event.ENDS, Event.ENDS_UNSEEN):
            self._shortest.setdefault(moment.board.outcome(), moment)

    # What the endings have in common

    def message(self, moment: MoveResult) -> tuple[str, ...]:
        """The lines of this screen that are never printed while the game goes on."""
        lines = [text_line.strip() for text_line in moment.screen.lines]
        return tuple(filter(self._is_news, lines))

    def _is_news(self, text_line: str) -> bool:
        """A result is news even if a tally, such as "X wins: 0", has had the same words."""
        if text_line in self._lines_in_play or not wording(text_line):
            return False
        is_new = wording(text_line) not in self._ordinary
        return is_new or vocabulary.calls_a_win(text_line) or vocabulary.calls_a_draw(text_line)

    def said(self, moment: MoveResult) -> list[str]:
        """The message, without lines that follow every result, such as "Play again?"."""
        return [each for each in self.message(moment) if each not in self._after_every_result]

    @cached_property
    def _after_every_result(self) -> set[str]:
        """Without a draw to compare, two wins may rightly share the line that announces them."""
        messages = [set(self.message(each)) for each in self._shortest.values()]
        can_compare = "draw" in self._shortest and len(messages) > 1
        return set.intersection(*messages) if can_compare else set()

    def has_a_picture(self, moment: MoveResult) -> bool:
        """Whether it may announce the result in large letters, drawn with signs."""
        lines = moment.screen.lines
        return sum(len(each) > self._widest_drawing and not wording(each) for each in lines) > 2

    def is_silent(self, moment: MoveResult) -> bool:
        """To one who has lost, "Game over" may say so. It does not announce a draw."""
        said, is_a_draw = self.said(moment), moment.board.outcome() == "draw"
        return not said or (is_a_draw and vocabulary.is_only_a_farewell(" ".join(said)))

    def also_calls_a_draw(self, moment: MoveResult) -> bool:
        """Whether a win has the line with which it announces a draw."""
        draw = self._shortest.get("draw")
        shared = set(self.said(draw)) & set(self.said(moment)) if draw else set()
        untrue = [each.lower().replace("full", "") for each in shared]  # a won board may be full
        return moment.board.outcome() != "draw" and any(map(vocabulary.calls_a_draw, untrue))

    def also_calls_a_win(self, moment: MoveResult) -> bool:
        """Whether a draw has a line with which it announces a win, with any name or none."""
        wins = {wording(each) for win in self._others(moment) for each in self.said(win)}
        shared = [each for each in self.said(moment) if wording(each) in wins]
        if any(map(vocabulary.calls_a_draw, self.said(moment))):  # so a number is a tally
            shared = [each for each in shared if not re.search(r"(?i)(?<!player )\b\d", each)]
        return moment.board.outcome() == "draw" and any(map(vocabulary.calls_a_win, shared))

    def may_differ(self, one: MoveResult, another: MoveResult) -> bool:
        """Whether two wins with the same message may be told apart by a line just before it."""
        if "draw" in (one.board.outcome(), another.board.outcome()) or not self.message(one):
            return False
        return self._line_before_message(one) != self._line_before_message(another)

    def side_by_side(self) -> str:
        """The end of one game with each result."""
        columns = []
        for outcome, moment in sorted(self._shortest.items(), key=lambda each: str(each[0])):
            winner = self._game.name(other(moment.board.to_move)).capitalize()
            heading = "A draw" if outcome == "draw" else f"{winner} has won"
            lines = [printable(each.expandtabs()) for each in moment.screen.lines[-SHOWN_LINES:]]
            parts = [each[at:][:SHOWN_WIDTH] for each in lines for at in _starts_of_parts(each)]
            columns.append([heading, "-" * SHOWN_WIDTH, *parts])
        rows = zip_longest(*columns, fillvalue="")
        table = ["  ".join(f"{each:{SHOWN_WIDTH}}" for each in row).rstrip() for row in rows]
        answers = ", ".join(f'"{answer}"' for answer in self._script.answers)
        footnote = [f"Its first questions were answered with {answers}."] if answers else []
        return "\n".join([*table, *footnote])

    # What their words say

    def claims(self, moment: MoveResult) -> set[Outcome]:
        """Each result that the message states."""
        return vocabulary.results_in("\n".join(self.said(moment)), self._names_in(moment))

    def speaks_of_a_win(self, moment: MoveResult) -> bool:
        """Whether it announces a win, with or without a name."""
        return any(map(vocabulary.calls_a_win, self.said(moment)))

    def names_the_loser(self, moment: MoveResult) -> bool:
        """The words alone are not trusted: any win of the other side's must be misnamed too."""
        wins = [each for each in (moment, *self._others(moment)) if each.board.outcome() != "draw"]
        # A computer that is the only one to be named may be the opponent, in a grammar we lack.
        words = {word for each in wins for word in words_of(" ".join(self.said(each)))}
        if {self._names[word] for word in words if word in self._names} == {self._script.computer}:
            return False
        return moment in wins and all(self.claims(each) == {each.board.to_move} for each in wins)

    def reads_right(self, moment: MoveResult) -> bool:
        claims = self.claims(moment)
        if claims or not self.speaks_of_a_win(moment):
            return claims == {moment.board.outcome()}
        # We do not know this name. It will do if the other side's win gives another, and rightly.
        twin = self._twin(moment)
        if twin and self.claims(twin) == {twin.board.outcome()}:
            # But not if it calls the other as its prompts do, and this one by something else.
            called = self._names_in_prompts
            has_a_name = moment.board.outcome() in called.values()
            return not has_a_name or self._own_words(twin).isdisjoint(called)
        return self._numbers_the_winner_by_turn(moment)

    def _numbers_the_winner_by_turn(self, moment: MoveResult) -> bool:
        """Whoever moves first is taken for player 1, unless the game has said otherwise."""
        mark, chosen = self._script.reading.mark, re.search(PLAYER_1_CHOOSES, self._opening)
        is_second = chosen[1].upper() == mark("O") if chosen else False
        first, second = "21" if is_second or re.search(SECOND_STARTS, self._opening) else "12"
        denial = rf"(?i)\b({first}\W+(is )?{mark('O')}|{second}\W+(is )?{mark('X')})\b"
        if re.search(denial, self._opening):
            return False
        numbers: dict[str, Side] = {first: "X", second: "O"}
        names = {name: numbers[name] for name in numbers if name in self._own_words(moment)}
        winners = vocabulary.winners_in("\n".join(self.message(moment)), names)
        return winners == {moment.board.outcome()}

    def _names_in(self, moment: MoveResult) -> dict[str, Side]:
        """A letter or a digit is a name only if it is what differs between the two wins."""
        own = self._own_words(moment)
        return {name: side for name, side in self._names.items() if len(name) > 1 or name in own}

    def _own_words(self, moment: MoveResult) -> set[str]:
        """Those that stand where the other side's win has others."""
        twin = self._twin(moment)
        ours = words_of(" ".join(self.message(moment)))[:200]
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
        computer, names = self._script.computer, dict(self._names_in_prompts)
        if computer:
            names |= dict.fromkeys(vocabulary.COMPUTER, computer)
            names |= dict.fromkeys(vocabulary.YOU | vocabulary.PERSON, other(computer))
        for side in SIDES:
            mark = self._script.reading.mark(side).lower()
            names |= dict.fromkeys({mark, mark.replace("0", "o")}, side)
        return names

    @cached_property
    def _names_in_prompts(self) -> dict[str, Side]:
        """A player's number or name is in every request for their move, and not in the other's."""

        def always_in(side: Side, lines: int) -> Counter[str]:
            asked = [each.screen.lines for each in self._playing if each.board.to_move == side]
            texts = {" ".join([*filter(wording, each)][-lines:]) for each in asked} or {""}
            return reduce(and_, (Counter(words_of(text)) for text in texts))

        known = ["1", "2", *map(str.lower, NAMES)]
        if not self._script.reading.template:  # from which we would know their marks
            known += ["x", "o"]
        for lines in range(1, LINES_OF_A_PROMPT + 1):
            x, o = always_in("X", lines), always_in("O", lines)
            of_x, of_o = ([name for name in known if each[name]] for each in (x - o, o - x))
            if self._script.computer:  # which is never asked, and "1" may be from "1 to 9"
                of_x, of_o = ([name for name in each if name.isalpha()] for each in (of_x, of_o))
            if (of_x and of_o) or (self._script.computer and of_x + of_o):
                return dict.fromkeys(of_x, SIDES[0]) | dict.fromkeys(of_o, SIDES[1])
        return {}

    def _others(self, moment: MoveResult) -> list[MoveResult]:
        """A game with each other result."""
        return [each for result, each in self._shortest.items() if result != moment.board.outcome()]

    def _twin(self, moment: MoveResult) -> MoveResult | None:
        """A win of the other side's."""
        return self._shortest.get(moment.board.to_move) if moment.board.completed_lines else None

    def _line_before_message(self, moment: MoveResult) -> list[str]:
        """If that line names a player, as in "Player X" over "is the winner"."""
        lines = [text_line.strip() for text_line in moment.screen.lines]
        before = lines[: lines.index(self.message(moment)[0])][-1:]
        return [each for each in before if wording(each) or len(each) == 1]


def _starts_of_parts(text_line: str) -> range:
    return range(0, min(len(text_line), 4 * SHOWN_WIDTH), SHOWN_WIDTH)
