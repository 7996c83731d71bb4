"""Reads what a game says when it ends. It knows only English, and claims nothing when in doubt."""

from __future__ import annotations

import re
from functools import cached_property

from ...game import SIDES, Outcome, Side, other
from .game import Event, MoveResult
from .questions import NAMES, wording
from .survey import Survey
from .typist import lines_of

WINS = r"win+s*|wo+n+|winner|victor(?:y|ious)?|champion|congrat\w*"
LOSES = r"loses?|lost|loo?ser|looses?"
BEATS = r"beats?|defeat(?:s|ed)|outsmarted"
VERB = re.compile(rf"\b(?:(?P<wins>{WINS})|(?P<loses>{LOSES})|(?P<beats>{BEATS}))\b(?!')")
DRAW = re.compile(
    r"\b(draw|drawn|drew|tie|tied|stalemate|cat'?s?|deadlock|nobody|no.?one|neither|none)\b"
    r"|\bno (winner|one|player|body)|\bboard is full"
)
# A sentence with any of these is no plain statement of who has won this game.
DOUBTFUL = re.compile(
    r"n't|\b(not|never|cannot|cant|can|could|will|if|try|to|been|was|were|got|by)\b|\?"
)
SCORE = re.compile(
    r"\b(wins?|won|draws?|ties?|loss(es)?|lost)\W*\d|score"
    r"|(?<!player )\b[1-9]\d* (wins|draws|ties|losses)"
)
COMPUTER = r"computer|comp|cpu|ai|a\.i|bot|machine|robot|pc|opponent|i"
PERSON = r"you|user|human|player"
NUMBERED = r"(?:player|p)[ _#-]*(?:no\W*)?(?:\d|one|two)|(?:first|second|1st|2nd) player"
NAMED = "|".join(NAMES).lower()
ACTOR = re.compile(
    rf"\b(?!is\b)({NUMBERED}|{NAMED}|player\W*[xo]|{COMPUTER}|{PERSON}|[xo0])(?:'?s)?\b"
)


class Endings:
    def __init__(self, survey: Survey) -> None:
        self._script, start = survey.game.script, survey.game.start
        self._playing = [start, *survey.of(Event.GOES_ON)]
        texts = [start.screen.transcript(), *(moment.screen.text for moment in self._playing)]
        self._ordinary = {wording(text_line) for text in set(texts) for text_line in lines_of(text)}
        self._numbers_its_players = any(re.search(rf"\b({NUMBERED})", t.lower()) for t in texts)

    def message(self, moment: MoveResult) -> tuple[str, ...]:
        """The lines of this screen that are never printed while the game goes on."""
        lines = [text_line.strip() for text_line in moment.screen.lines]
        return tuple(each for each in lines if wording(each) not in self._ordinary | {""})

    def claims(self, moment: MoveResult) -> set[Outcome]:
        """Each result that the message states."""
        found: set[Outcome] = set()
        for sentence in self._statements(moment):
            if DRAW.search(sentence):
                found.add("draw")
            else:
                found |= self._winners_in(sentence)
        return found

    def is_untrue(self, moment: MoveResult) -> bool:
        """Whether it states another result than the board's, or both a win and a draw."""
        outcome, claims = moment.board.outcome(), self.claims(moment)
        if not claims:
            return outcome == "draw" and self.speaks_of_a_win(moment)
        return outcome not in claims or ("draw" in claims and len(claims) > 1)

    def speaks_of_a_win(self, moment: MoveResult) -> bool:
        """Whether it announces a win, with or without a name."""
        return any(VERB.search(each) and not DRAW.search(each) for each in self._statements(moment))

    def names_somebody(self, moment: MoveResult) -> bool:
        """Whether it has a name or a number in it, even one that we cannot give to a side."""
        statements = [each for each in self._statements(moment) if VERB.search(each)]
        actors = [actor for each in statements for actor in _actors(each)]
        return bool(set(actors) - {"you", "player"}) or bool(re.search(r"\d", " ".join(statements)))

    def numbers_the_winner_by_turn(self, moment: MoveResult) -> bool:
        """Whether the winner is "player 1" if they moved first, and otherwise "player 2".

        That can be assumed to be right only if the game has not said who those players are.
        """
        if self._numbers_its_players:
            return False
        numbered = {"X": "player1", "O": "player2"}.get(moment.board.outcome() or "")
        wins = [each for each in self._statements(moment) if re.search(rf"\b({WINS})\b", each)]
        return {actor for each in wins for actor in _actors(each)} == {numbered}

    def may_differ(self, one: MoveResult, another: MoveResult) -> bool:
        """Whether two wins with the same message may be told apart by a line just before it."""
        if "draw" in (one.board.outcome(), another.board.outcome()) or not self.message(one):
            return False
        return self._line_before_message(one) != self._line_before_message(another)

    def _line_before_message(self, moment: MoveResult) -> list[str]:
        """If that line names a player, as in "Player X" over "is the winner"."""
        lines = [text_line.strip() for text_line in moment.screen.lines]
        before = lines[: lines.index(self.message(moment)[0])][-1:]
        return [each for each in before if wording(each) or len(each) == 1]

    def _statements(self, moment: MoveResult) -> list[str]:
        sentences = re.findall(r"[^.!?\n]+[.!?]*", "\n".join(self.message(moment)).lower())
        plain = [each for each in sentences if DRAW.search(each) or not DOUBTFUL.search(each)]
        return [each for each in plain if not SCORE.search(each) and "?" not in each]

    def _winners_in(self, sentence: str) -> set[Side]:
        """Each verb goes with the nearest player before it, or failing that the first after it."""
        winners: set[Side] = set()
        sentence = re.split(r"\b(?:against|over|versus|vs)\b(?=.)(?<!game over)", sentence)[0]
        verbs = list(VERB.finditer(sentence))
        edges = [0, *(verb.end() for verb in verbs)]
        for number, verb in enumerate(verbs):
            before = self._sides_in(sentence[edges[number] : verb.start()])
            until = verbs[number + 1].start() if verbs[number + 1 :] else len(sentence)
            after = [] if verb["beats"] else self._sides_in(sentence[verb.end() : until])
            if len(set(before or after[:1])) == 1:
                side = (before or after)[0]
                winners.add(other(side) if verb["loses"] else side)
        return winners

    def _sides_in(self, words: str) -> list[Side]:
        sides = (self._side_of(actor) for actor in _actors(words))
        return [side for side in sides if side]

    def _side_of(self, actor: str) -> Side | None:
        computer, reading = self._script.computer, self._script.reading
        for side in SIDES:
            mark = reading.mark(side).lower()
            if actor == mark or actor.removeprefix("player") == mark.replace("0", "o"):
                return side
        if actor in self._called:
            return self._called[actor]
        if computer and re.fullmatch(COMPUTER, actor):
            return computer
        return other(computer) if computer and re.fullmatch(PERSON, actor) else None

    @cached_property
    def _called(self) -> dict[str, Side]:
        """The side of each name and player's number, by whom the game asks for each move."""
        asked: dict[Side, set[str | None]] = {side: set() for side in SIDES}
        for moment in self._playing:
            names = [each for each in _actors(moment.screen.text.lower()) if _is_a_name(each)]
            asked[moment.board.to_move].add(names[-1] if names else None)
        called = {name: side for side in SIDES for name in asked[side] if len(asked[side]) == 1}
        if asked["X"] == asked["O"]:
            return {}
        if self._script.computer and list(called) == ["player1"]:
            called["player2"] = self._script.computer
        return {name: side for name, side in called.items() if name}


def _actors(text: str) -> list[str]:
    """Such as "player1", "playerx", "ann", "computer" and "o"."""
    actors = []
    for found in ACTOR.findall(text):
        actor = re.sub(r"\W|_|no(?=\W*\d)", "", found)
        actor = re.sub(r"^p(?=\d)", "player", actor)
        actor = re.sub(r"playerone|(first|1st)player", "player1", actor)
        actors.append(re.sub(r"playertwo|(second|2nd)player", "player2", actor))
    return actors


def _is_a_name(actor: str) -> bool:
    return bool(re.fullmatch(rf"player\d|{NAMED}", actor))
