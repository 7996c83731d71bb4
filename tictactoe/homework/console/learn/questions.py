"""What a prompt asks for, and the answers that a person would try, the likeliest first."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

NAMES = ["Ann", "Bob", "Diana", "Edgar"]  # short ones first, since a name in C may have little room
STRONGEST = r"impossible|unbeatable|invincible|perfect|mini?-?max|alpha|expert|master|insane|god"
STRONG = r"hard|difficult(?!y)|dif[ií]cil|advanced|smart|genius|pro\b"
WEAK = r"easy|random|beginner|novice|dumb|f[aá]cil"
AGAINST_THE_COMPUTER = (
    r"computer|\bai\b|a\.i\b|\bbot\b|\bcpu\b|\bpc\b|machine|single|(one|1).player"
)
TWO_PLAYERS = r"(two|2).?players?|multi|friend|(human|player)\W+(vs?|versus)\W+(human|player)|pvp"
UNWANTED = (
    r"quit|exit|help|rules|instruction|how to|about|credit|score|load\b|online|network"
    r"|(computer|ai|bot|cpu)\W+(vs?|versus)\W+(comp|ai|bot|cpu)|\b([4-9]) ?[x*] ?[4-9]\b"
)
# "1. Hard", "[h] hard" or "2 for hard"; and the other way round, "Hard (3)" or "hard: 3".
KEY_FIRST = r"(?<![\w'])[\[(<'\"]?(\w)[\])>'\"]?(?:\s*[-.):=\]]+>?|\s+(?:for|to|if)\b|(?<=[\])]))"
KEY_LAST = r"([^\n,;/\[\]()]+?)\s*(?:[\[(]|[:=]\s*)(\w)\b[\])]?"
# "yes/no", "(y)", "yes or no" and "player 1 or player 2".
NAMED_ANSWER = (
    r"\w+(?= ?/)|(?<=/)\w+|(?<=/ )\w+|(?<=['\"«\[(])\w+(?=['\"»\])])"
    r"|\w+(?= or )|(?<= or )\w+|(?<=[Pp]layer )\d\b"
)
NOT_ABOUT_STRENGTH = r"\b(name|size|first|start|begin|x|symbol|marker|letter)\b"
X_OR_O = r"\bx\b.*\bo\b|\bo\b.*\bx\b|\bx\W*(or\W*)?0\b(?!\W{1,3}\d| to\b)"
YES_OR_NO = r"\by(es)?\b.*\bno?\b"
MOVE = (
    r"\b(move|position|square|cell|spot|slot|box|place|row|col(umn)?|coordinates?|location|turn)\b"
)
COMPLAINT = r"invalid|not valid|try again|wrong|incorrect|error|not (a|an) "
GUESSES = ["1", "2", "y", "n", "X", "O", "0", "yes", "no", "3", ""]
LINES_READ = 12


class Question:
    def __init__(
        self, lines: list[str], earlier: Sequence[str] = (), weakest: bool = False
    ) -> None:
        """`lines` were printed after the `earlier` answers. It picks a level as `Explorer` does."""
        # (H)ard offers the key H, for the word Hard.
        lines = [
            re.sub(r"[(\[](\w)[)\]](?=[a-z])", r"\1) \1", each) for each in lines[-LINES_READ:]
        ]
        self._text, self._earlier = "\n".join(lines), tuple(earlier)
        worded = [each for each in lines if re.search(r"[^\W\d_]", each)]
        self._as_printed = worded[-1] if worded else ""
        self._prompt = self._as_printed.lower()
        self._options = _options(self._text)
        self.is_a_complaint = any(re.search(COMPLAINT, each.lower()) for each in lines[:2])
        self.asks_x_or_o = bool(re.search(X_OR_O, self._prompt))
        self.is_no_move = self.asks_x_or_o or bool(re.search(YES_OR_NO, self._prompt))
        # What tells it from other questions. Each may come again for the next player.
        self.identity = self._prompt, self._options, sum(each in NAMES for each in earlier)
        self.offered = self._only_answers(weakest)  # the answers that it names
        self.guesses: list[str] = []  # to try if none of those leads to a game
        self.choices = 1  # how many different answers are worth following
        if not self.offered:
            self.offered, self.choices = self._named_answers(), 4
            # In any language, an answer that must be spelt out tends to have a capital.
            guesses = [*GUESSES, *re.findall(r"(?<=\W)[A-Z][A-Za-z]{1,4}\b", self._as_printed)[-6:]]
            passed_over = [*self.offered, *self._unwanted()]
            self.guesses = [each for each in dict.fromkeys(guesses) if each not in passed_over]

    def _asks_a_name(self) -> bool:
        is_about_a_name = re.search(r"\b(name|nickname|username|nombre|nome|nom)\b", self._prompt)
        follows_names = "names" in self._text.lower() or self._earlier[-1:] == (NAMES[0],)
        if follows_names and re.fullmatch(r"\W*player\W*\d\W*", self._prompt):
            return True
        return bool(is_about_a_name) and not re.search(YES_OR_NO, self._prompt)

    def _only_answers(self, weakest: bool) -> list[str]:
        """For a question of which one answer is enough: the ways to spell that answer."""
        if self._asks_a_name():
            unused = [name for name in NAMES if name not in self._earlier]
            return [*unused[:2], *(name for name in NAMES if name in self._earlier)]  # who starts?
        if re.search(
            r"size|dimension|how many (rows|columns)|number of (rows|columns)", self._prompt
        ):
            return [key for key, label in self._options.items() if "3" in label] or ["3", "1"]
        if re.search(r"(how many|number of) (games|rounds|matches|times)|best.of", self._prompt):
            return ["1", "3"]
        if re.search(WEAK, self._prompt) and re.search(YES_OR_NO, self._prompt):
            return ["y", "yes", "Y"] if weakest else ["n", "no", "N"]
        return _level(self._options, self._prompt, weakest)

    def _named_answers(self) -> list[str]:
        options = self._options
        answers = [key for key in options if re.search(AGAINST_THE_COMPUTER, options[key], re.I)]
        has_numbered_marks = any(
            key.isdecimal() and re.search(r"\b[xo]\b", label, re.I)
            for key, label in options.items()
        )
        asks_a_mark = re.search(
            rf"{X_OR_O}|symbol|marker|\b(letter|mark|sign|character|token)\b", self._prompt
        )
        # The question may stand over a bare prompt for each player, such as "Player 2:".
        follows_x_or_o = re.search(X_OR_O, self._text.lower()) or self._earlier[-1:] == ("X",)
        is_bare = len(self._prompt.split()) <= 3 and not options
        names_a_key = re.search(r"""['"][^xo0]['"]""", self._prompt) and not self.asks_x_or_o
        has_other_answers = has_numbered_marks or names_a_key  # as in "Press the letter 'R'"
        if (asks_a_mark or (follows_x_or_o and is_bare)) and not has_other_answers:
            marks = "xoXO" if re.search(r"\bx\b", self._as_printed) else "XOxo"
            unused = [
                mark for mark in marks if not any(are_alike(mark, each) for each in self._earlier)
            ]
            return unused or list(marks)
        if re.search(r"(how many|number of) (\w+ )?players", self._prompt):
            answers += ["2", "1"]
        quoted = re.findall(NAMED_ANSWER, self._as_printed)
        answers += [*options, *quoted, *(word.upper() for word in quoted)]
        answers += [*(word.lower() for word in quoted), *_commands(self._text)]
        return [answer for answer in dict.fromkeys(answers) if answer not in self._unwanted()]

    def _unwanted(self) -> list[str]:
        return [key for key, label in self._options.items() if re.search(UNWANTED, label, re.I)]


def are_alike(answer: str, another: str) -> bool:
    """Such as y, Y and yes."""
    spellings = {"yes": "y", "no": "n"}
    answer, another = answer.lower(), another.lower()
    return spellings.get(answer, answer) == spellings.get(another, another)


def asks_for_a_move(lines: list[str]) -> bool:
    """A guess, from a board among these lines or from the words of the last."""
    has_a_board = (
        sum(text_line.count("|") >= 2 and not wording(text_line) for text_line in lines) >= 3
    )
    prompt = " ".join(lines[-1:]).lower()
    return has_a_board or bool(re.search(MOVE, prompt) and not re.search(r"again|y ?/ ?n", prompt))


@lru_cache(maxsize=4096)
def wording(text: str) -> str:
    """The text without what changes from move to move: marks, numbers and the signs of a board."""
    text = re.sub(r"(?<![^\W\d_])[xo]+(?![^\W\d_])", "", text.lower())
    return re.sub(r"""[\d\s|_.,*'"\[\]()+=:#│┃║─━═-]""", "", text)


def other_levels(lines: list[str], given: str) -> list[str]:
    """What else could be answered to a question that may have set the computer's strength."""
    prompt = " ".join(lines[-1:]).lower()
    if re.search(NOT_ABOUT_STRENGTH, prompt):
        return []
    question = Question(lines)
    offered = [
        *_options("\n".join(lines[-LINES_READ:])),
        *(question.offered + question.guesses)[:3],
    ]
    if given.lower() in ("y", "n"):
        offered = ["y", "n"]
    return [answer for answer in dict.fromkeys(offered) if answer.lower() != given.lower()][:4]


def _commands(text: str) -> list[str]:
    """Words that start a game, where it takes commands and has no menu."""
    words = re.findall(r"""(?:^|['"`\s])(/?(?:start|play|new|single|solo|computer|ai))\b""", text)
    if re.search(r"\bcommand", text, re.IGNORECASE):  # as a popular course sets it
        words += ["start user hard", "start hard user"]
    return words


def _options(text: str) -> dict[str, str]:
    """A menu's keys, and the words that go with each."""
    options: dict[str, str] = {}
    for text_line in text.splitlines():
        pieces = re.split(KEY_FIRST, text_line.rstrip(" :.>=-"))
        found = dict(zip(pieces[1::2], pieces[2::2]))
        trailing = {key: label for label, key in re.findall(KEY_LAST, text_line)}
        has_labels = found and all(re.search(r"\w", label) for label in found.values())
        options.update(found if has_labels else trailing)
        quoted = re.findall(r"""(?<!\w)['"`]([-/\w]{2,12})['"`]""", text_line)
        if len(quoted) == 1:
            options[quoted[0]] = text_line
    return options


def _level(options: dict[str, str], prompt: str, weakest: bool) -> list[str]:
    """The ways to spell the strongest or the weakest level, if this is a choice of levels."""
    levels = {key: label for key, label in options.items() if not re.search(UNWANTED, label, re.I)}
    if any(re.search(TWO_PLAYERS, label, re.IGNORECASE) for label in levels.values()):
        return []  # a menu of modes, which are all worth following
    for pattern in [WEAK, STRONG, STRONGEST] if weakest else [STRONGEST, STRONG]:
        keys = [key for key in levels if re.search(pattern, levels[key], re.IGNORECASE)]
        if keys and len(levels) > 1:
            return keys if weakest else keys[::-1]
        word = re.search(rf"\b(?:{pattern})\w*", prompt)
        if word and re.search(r"easy|random|level|difficulty|f[aá]cil", prompt):
            return [word[0], word[0].title(), word[0].upper(), word[0][0], word[0][0].upper()]
    if any(re.search(WEAK, label, re.IGNORECASE) for label in levels.values()) and not weakest:
        return list(levels)[-1:]  # levels are listed from the weakest up
    if re.search(r"level|difficulty|depth", prompt):
        numbers = sorted(re.findall(r"\d{1,3}", prompt), key=int, reverse=not weakest)
        return numbers[:1] or (["1", "easy"] if weakest else ["9", "hard", "3"])
    return []
