"""The few words by which we tell whether a name in an ending is the winner's or the loser's."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from itertools import takewhile

from ....game import Outcome, Side, other

# Each is matched against whole words, in lower case and without accents.
WINS = re.compile(
    r"wi+n+(s*|ners?)|wo+n+|victor\w*|champion|gewinn\w*|gewonnen|sieg\w*|gan(a|o|e|ado|aste|ador\w*)"
    r"|gagn\w+|vainqueur|victoire|ganh\w+|venc\w+|vitoria|vin(to|ce|citore)|vittoria|wint|winnaar"
    r"|wygr\w+|zwyci\w+|kazan\w+|menang|pemenang\w*|vann|vinner|vant|побед\w+|чемпион|выигр\w+|[赢胜勝]"
)
LOSES = re.compile(
    r"loo?s(es?|t|er)|verl(oren|iert|ierer|iest)|perd\w+|pierde\w*|perso|przegr\w+|kaybet\w+|kalah"
    r"|проигр\w+|поражение|[输败負]"
)
BEATS = re.compile(r"beats?|defeat(s|ed)|outsmarted")
# These count only where no other word gives a winner.
CHEERS = re.compile(r"congrat\w*|felici\w+|parabens|bravo|gluckwunsch|поздравля\w+")
REGRETS = re.compile(r"sorry|unlucky|luck")
DRAWS = re.compile(
    r"draws?|drawn|drew|tied?|stalemate|cats?|deadlock|nobody|noone|neither|full|unentschieden"
    r"|remis|niemand|empat\w+|nadie|ninguem|velha|nul(le)?|egalite|personne|pareggi\w+|parita|patta"
    r"|nessuno|gelijk\w*|berabere\w*|seri|imbang|oavgjort|uavgjort|ничья|никто|[平和]"
)
NOBODY = re.compile(
    r"\b(no (winners?|one|player|body)|(not|t) an? winner|(no hay|sin|sem|pas de|kein) \w+)\b"
)
# A clause with one of these is no plain statement of who has won this game.
DOUBTS = {"not", "t", "never", "cannot", "cant", "can", "could", "will", "if", "try", "been", "got"}
DOUBTS |= {"let", "no", "nao", "nicht", "pas", "не"}
AGAINST = {"against", "over", "versus", "vs", "contra", "gegen", "contre", "tegen", "van"}
YOU = {"you", "du", "sie", "tu", "vous", "voce", "hai", "ganaste", "perdiste", "ты", "вы", "你"}
PERSON = {"user", "human", "humano", "usuario", "человек"}
COMPUTER = {"computer", "comp", "cpu", "ai", "bot", "machine", "robot", "pc", "opponent", "i", "ia"}
COMPUTER |= {"computador", "computadora", "ordenador", "maquina", "ordinateur", "ordi", "ki"}
COMPUTER |= {"komputer", "компьютер", "бот"}
SCORE = re.compile(
    r"(?i)\b(wins?|won|draws?|ties?|loss(es)?|lost)\W*\d|score|: *\d+ wins?|\d (draws|ties|losses)"
)
# In Portuguese, "o" is also "the", and the game's own name has the word for a draw in it.
NO_NAMES = re.compile(r"\bo (?=jogador|computador|vencedor|ganhador|jogo)|jogo da velha")
ROW_OF_MARKS = re.compile(r"(?im)^[\W\dxo]*[xo]\W+(?=[xo]\b)")  # that runs into the message
SPEAKER = re.compile(rf"(?im)^\W*({'|'.join(sorted(COMPUTER))}):(?=.*\byou\b)")  # "Bot: You lose"
GLUED = re.compile(r"\b(ann|bob|[xo])(?=wins?\b|won\b|has\b|is\b)")  # for want of a space
FAREWELL = {"game", "over", "the", "has", "is", "end", "ended", "of", "thanks", "thank", "you"}
FAREWELL |= {"for", "playing", "bye", "goodbye", "finished"}
NUMBERS = {"one": "1", "first": "1", "uno": "1", "two": "2", "second": "2", "dos": "2"}


def words_of(text: str) -> list[str]:
    """Digits, and each character of Chinese, stand alone."""
    letters = unicodedata.normalize("NFD", text.lower())
    plain = "".join(char for char in letters if not unicodedata.combining(char))
    plain = GLUED.sub(r"\1 ", NO_NAMES.sub("", plain))
    words = re.findall(r"-?\d+|[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+", plain)
    return [NUMBERS.get(word, word) for word in words]


def calls_a_draw(text: str) -> bool:
    return any(_is_a_draw(clause) for sentence in _sentences(text) for clause in sentence)


def is_only_a_farewell(text: str) -> bool:
    """Such as "Game over", which gives no result."""
    words = words_of(text)
    return bool(words) and FAREWELL.issuperset(words)


def calls_a_win(text: str) -> bool:
    """Or a loss, with or without a name."""
    clauses = [clause for sentence in _sentences(text) for clause in sentence]
    has_a_verb = any(_verbs(each, WINS, LOSES, BEATS, CHEERS) for each in clauses)
    return has_a_verb and not calls_a_draw(text)


def results_in(text: str, names: Mapping[str, Side]) -> set[Outcome]:
    winners: set[Outcome] = {*winners_in(text, names)}
    return winners or ({"draw"} if calls_a_draw(text) else set())


def winners_in(text: str, names: Mapping[str, Side]) -> set[Side]:
    """Each side that the text gives the win to."""
    sentences = _sentences(text)
    for patterns in (WINS, LOSES, BEATS), (CHEERS, REGRETS):
        winners = set()
        for sentence in sentences:
            for number, clause in enumerate(sentence):
                for at in _verbs(clause, *patterns):
                    sides = _whom_it_is_about(sentence, number, at, names)
                    winners |= {other(side) if _is_a_loss(clause, at) else side for side in sides}
        if winners or calls_a_draw(text):
            break
    return winners


def _is_a_loss(clause: list[str], at: int) -> bool:
    is_passive = at == len(clause) - 1 or {"is", "are", "re", "was", "were"} & set(clause[:at])
    is_beaten = BEATS.fullmatch(clause[at]) and is_passive
    return bool(is_beaten or LOSES.fullmatch(clause[at]) or REGRETS.fullmatch(clause[at]))


def _whom_it_is_about(
    sentence: list[list[str]], number: int, at: int, names: Mapping[str, Side]
) -> set[Side]:
    """The players before the verb, or else the first after it, or else those in the next clause."""

    def sides(words: list[str]) -> list[Side]:
        return [names[word] for word in words if word in names]

    def only_names(clauses: list[list[str]]) -> list[Side]:
        """As in "Winner: X" and in "Bob, you have won"."""
        return [
            side
            for each in clauses
            if len(each) <= 3 and not _verbs(each, WINS, LOSES, BEATS)
            for side in sides(each)
        ]

    clause = sentence[number]
    start = max((each + 1 for each in _verbs(clause, WINS, LOSES, BEATS) if each < at), default=0)
    before, after = clause[start:at], [] if BEATS.fullmatch(clause[at]) else clause[at + 1 :]
    before, after = (
        [*takewhile(lambda word: word not in AGAINST, each)] for each in (before, after)
    )
    called, next_named = only_names(sentence[:number][-1:]), only_names(sentence[number + 1 :][:1])
    after = sorted(after, key=YOU.__contains__)  # since "du" is French too
    if yous := [word for word in clause[start : at + 1] if word in YOU]:
        named = sides([word for word in before if word not in YOU and word != "i"])
        return set(named or called or sides(yous) or sides(after)[:1])
    if "opponent" in before:
        return set(map(other, called) if called else sides(before))
    return set(sides(before) or sides(after)[:1] or next_named or (called if not before else []))


def _sentences(text: str) -> list[list[list[str]]]:
    """The words of each clause, without questions and scores."""
    text = ROW_OF_MARKS.sub("", SPEAKER.sub("", text[:2000].replace("A.I", "AI")))
    sentences = re.findall(r"[^.!?\n]+[.!?]*", text)
    plain = [each for each in sentences if "?" not in each and not SCORE.search(each)]
    return [[words_of(clause) for clause in re.split("[,:;，：]", each)] for each in plain]


def _is_a_draw(clause: list[str]) -> bool:
    """But not "no tie"."""
    said = [at for at, word in enumerate(clause) if DRAWS.fullmatch(word)]
    is_nobodys = NOBODY.search(" ".join(clause).replace("no 1", "no one"))
    return bool(is_nobodys) or any(DOUBTS.isdisjoint(clause[:at][-2:]) for at in said)


def _verbs(clause: list[str], *patterns: re.Pattern[str]) -> list[int]:
    """Where they stand, in a clause that plainly tells of a win."""
    if _is_a_draw(clause) or not DOUBTS.isdisjoint(clause):
        return []
    return [at for at, word in enumerate(clause) if any(each.fullmatch(word) for each in patterns)]
