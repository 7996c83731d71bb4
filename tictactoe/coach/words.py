"""Puts the coach's facts into words, for a child: one idea in each sentence.

Every sentence is whole, so that it can be translated. One about a player has a form for "you" and
a form for anyone else. A square's name only ever follows a colon, so no language has to decline it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..game import History, O, Shape, Side, X, other
from ..language import N_, ngettext
from ..language import gettext as _
from ..search import DRAW, LOSS, UNKNOWN, WIN, Value
from ..squares import Numbers, names_for
from ..variants import variant_of
from .advice import Advice
from .outcomes import Outcomes
from .review import Note

MOST_LISTED = 8
YOU = ""  # in place of a player's name
Players = Mapping[Side, str]
BY_MARK: Players = {X: X, O: O}

PLAYED = N_("You played this"), N_("{player} played this")
CAN_WIN = N_("From here, you can win for sure."), N_("From here, {player} can win for sure.")
CAN_PLAY = N_("You can now go here: {square}."), N_("{player} can now go here: {square}.")
MUST_BLOCK = N_("You have to block."), N_("{player} has to block.")
THEN_FORKS = (
    N_("Then you make two threats at once."),
    N_("Then {player} makes two threats at once."),
)
CANNOT_FORK = (
    N_("Now you cannot make two threats at once."),
    N_("Now {player} cannot make two threats at once."),
)


class Voice:
    """The coach in the window, where it can point at the board."""

    def __init__(self, shape: Shape, players: Players = BY_MARK) -> None:
        self._names, self._players = names_for(shape), players

    def name(self, square: int) -> str:
        return self._names.spoken(square)

    def listing(self, squares: Sequence[int]) -> str:
        """Such as "top left, centre or top right"."""
        names = [self.name(square) for square in squares[:MOST_LISTED]]
        if len(squares) > MOST_LISTED:
            # Translators: this ends a long list of squares, as in "a1, b2, c3 or others".
            names.append(_("others"))
        if len(names) < 2:
            return "".join(names)
        # Translators: this goes between the squares in a list.
        return _("{squares} or {last}").format(squares=_(", ").join(names[:-1]), last=names[-1])

    # One move

    def hint(self, move: Advice) -> list[str]:
        return [_("Hint: {square}.").format(square=self.name(move.square)), *self.advise(move)]

    def advise(self, move: Advice) -> list[str]:
        """Why the search has chosen this move."""
        is_a_guess = move.result == UNKNOWN and not (move.blocks or move.threats)
        guess = [_("That looks best."), _("It is only an estimate.")] if is_a_guess else []
        return [*guess, *self.explain(move)]

    def explain(self, move: Advice) -> list[str]:
        """What a move does, and what it is proved to lead to."""
        outcome = move.after.outcome()
        if outcome == move.side:
            return [_("That wins the game.")]
        if outcome == other(move.side):
            return [_("That makes a line. In this game, a line loses.")]
        if outcome:
            return [_("That ends the game in a draw.")]
        return [*self._deeds(move), *self.prospects(move)]

    def _deeds(self, move: Advice) -> list[str]:
        if move.missed_wins:
            return [_("That misses a win.")]
        if move.missed_blocks:
            return [_("That does not block the threat.")]
        own_words = variant_of(move.board).remark(
            move.board, move.square, move.blocks, move.threats
        )
        if own_words:
            return own_words
        is_fork = len(move.threats) > 1
        if move.blocks and move.threats:
            also = (
                _("It also makes two threats at once.") if is_fork else _("It also makes a threat.")
            )
            return [_("That blocks a threat."), also]
        if move.blocks:
            return [_("That blocks a threat.")]
        if move.threats:
            return [_("That makes two threats at once.") if is_fork else _("That makes a threat.")]
        return [self._about(other(move.side), CANNOT_FORK)] if move.stopped_forks else []

    def prospects(self, move: Advice) -> list[str]:
        if move.result == DRAW:
            return [_("If nobody makes a mistake, it will be a draw.")]
        if move.result == UNKNOWN:
            return []
        return [self._about(move.side if move.result == WIN else other(move.side), CAN_WIN)]

    def outlook(self, outcomes: Outcomes, side: Side) -> list[str]:
        """What the shaded squares of a long game mean for the side to move."""
        if outcomes.is_lost:
            return [self._about(other(side), CAN_WIN)]
        if outcomes.looks_lost:
            return [_("This game looks lost."), _("It is only an estimate.")]
        sentences = []
        if set(outcomes.best) - set(outcomes.labels):
            sentences += [_("The numbered squares look best."), _("It is only an estimate.")]
        if outcomes.best and any(label.result == LOSS for label in outcomes.labels.values()):
            sentences.append(_("A square with ▼ loses."))
        return sentences

    # A few moves that win

    def reply(self, line: History) -> str:
        return self._about(line.start.to_move, CAN_PLAY, square=self.name(line.moves[0]))

    def story(self, line: History) -> list[str]:
        """How the line wins for the side that starts it."""
        winner = line.start.to_move
        if line.board.outcome():
            return [_("That wins the game.")]
        if len(line.moves) == 3:
            forced = self._about(other(winner), MUST_BLOCK), self._about(winner, THEN_FORKS)
            return [_("That makes a threat."), *forced, _("Only one can be blocked.")]
        if len(line.board.wins(winner)) > 1 and line.moves:
            return [_("That makes two threats at once."), _("Only one can be blocked.")]
        return [self._about(winner, CAN_WIN)]

    # The review

    def heading(self, note: Note, lost_the_game: bool) -> str:
        if lost_the_game and note.is_mistake:
            return _("This move lost the game")
        if note.is_mistake:
            return _("A mistake")
        if note.turned:
            return _("The game turned here")
        if note.lost_here:
            return _("After this move, there is no way out")
        return self._about(note.move.side, PLAYED)

    def why(self, note: Note) -> list[str]:
        move, line = note.move, note.punishment
        if note.stands_out and line:
            sentences = self._deeds(move) if move.missed_wins or move.missed_blocks else []
            if note.dangers and not note.dangers[0].square:
                sentences = [_("That does not block the threat.")]
            return sentences + ([self.reply(line)] if line.moves else []) + self.story(line)
        if note.is_mistake and move.result == DRAW and not move.missed_wins:
            return [_("That throws away a sure win."), *self.prospects(move)]
        if note.passed_over and not move.missed_wins:
            return [_("That may throw away a sure win.")]
        if note.turned:
            return [_("That looks like a weak move."), *self._deeds(move)]
        return self.explain(move) or [_("It is not clear yet who will win.")]

    def instead(self, note: Note) -> list[str]:
        """What the player could have done."""
        squares = note.instead
        if note.guess:
            sentence = _("This looks better: {square}.").format(square=self.name(note.guess))
            return [sentence, _("It is only an estimate.")]
        if note.may_have_lost_earlier:
            blocks = [self._where_to_block(squares)] if squares else []
            return [*blocks, _("The game may have been lost before this move.")]
        if not squares:
            return []
        if not note.is_about_a_block:
            sentences = [_("Better: {squares}.").format(squares=self.listing(squares))]
            is_safe = note.had == DRAW
            sentences.append(
                _("That would have been safe.") if is_safe else _("That would have won.")
            )
            is_for_the_user = self._players[other(note.move.side)] != YOU
            return [*sentences, _(note.rule)] if note.rule and is_for_the_user else sentences
        sentences = [self._where_to_block(squares)]
        return [*sentences, _("Even that would have lost.")] if note.had == LOSS else sentences

    def _where_to_block(self, squares: Sequence[int]) -> str:
        return _("Where to block: {squares}.").format(squares=self.listing(squares))

    def _about(self, side: Side, forms: tuple[str, str], square: str = "") -> str:
        player = self._players[side]
        form = _(forms[0] if player == YOU else forms[1])
        sentence = form.format(player=player, square=square)
        return sentence[0].upper() + sentence[1:]


class TerminalVoice(Voice):
    """The coach in a terminal, which cannot point. It speaks English, and 3×3 has numbers."""

    def __init__(self, shape: Shape, players: Players = BY_MARK, numbers: bool = False) -> None:
        """With `numbers`, even a larger board's squares are called by number."""
        super().__init__(shape, players)
        if numbers:
            self._names = Numbers(shape)

    def name(self, square: int) -> str:
        return self._names.typed(square)

    def reply(self, line: History) -> str:
        forms = "You can now play {square}.", "{player} can now play {square}."
        return self._about(line.start.to_move, forms, square=self.name(line.moves[0]))

    def comment(self, note: Note) -> str:
        square = self.name(note.move.square)
        played = self._about(note.move.side, (f"You play {square}.", f"{{player}} plays {square}."))
        verdict = ["The game turned here."] if note.turned else []
        if note.is_mistake:
            verdict = ["Mistake."]
        return " ".join([played, *verdict, *self.why(note), *self.instead(note)])


def joined(sentences: Sequence[str]) -> str:
    return " ".join(sentences).replace("。 ", "。").replace("！ ", "！")  # Chinese leaves no gap


def tag(note: Note) -> str:
    """The word beside a move in the review's list."""
    if note.is_mistake:
        return _("mistake")
    if note.turned:
        return _("turned here")
    if note.lost_here:
        return _("lost here")
    if note.move.missed_wins:
        return _("missed win")
    return _("missed block") if note.move.missed_blocks else ""


def value_label(value: Value) -> str:
    if value.result == WIN and value.plies:
        label = ngettext("Win in {moves}", "Win in {moves}", value.moves)
    elif value.result == LOSS and value.plies:
        label = ngettext("Loss in {moves}", "Loss in {moves}", value.moves)
    else:
        labels = {WIN: _("Win"), LOSS: _("Loss"), DRAW: _("Draw"), UNKNOWN: _("Unknown")}
        label = labels[value.result]
    return label.format(moves=value.moves)
