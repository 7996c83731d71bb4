"""Puts the coach's facts into words, for the window and the terminal alike.

It speaks to a child: one idea in each sentence. A sentence names its squares and rests on no
colour, and one that would fit most positions is left out. Each is whole, for the translators.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ..game import History, O, Side, X, other
from ..language import N_, ngettext
from ..language import gettext as _
from ..search import DRAW, LOSS, UNKNOWN, WIN, Value
from ..variants import variant_of
from ..variants.variant import Deed, Naming
from .advice import Advice, study_move
from .lines import is_decided, threat_and_fork
from .review import Note

MOST_LISTED = 4  # squares, in one sentence
ABOUT_AS_GOOD = 0.03  # of the chance
YOU = ""  # in place of a player's name
Players = Mapping[Side, str]
BY_MARK: Players = {X: X, O: O}

# Each of these has a form for "you", and a form for anyone else.
PLAYED = N_("You played {square}."), N_("{player} played {square}.")
PLAYS = N_("You play {square}."), N_("{player} plays {square}.")
CAN_PLAY = (
    N_("After {square}, you can play {answer}."),
    N_("After {square}, {player} can play {answer}."),
)
CAN_FORK = (
    N_("After {square}, you can force two threats at once."),
    N_("After {square}, {player} can force two threats at once."),
)
CAN_WIN = (
    N_("After {square}, you can win for sure."),
    N_("After {square}, {player} can win for sure."),
)


class Voice:
    def __init__(self, name: Naming, players: Players = BY_MARK) -> None:
        self.name, self._players = name, players

    def about(self, side: Side, forms: tuple[str, str], **squares: int) -> str:
        player = self._players[side]
        names = {field: self.name(square) for field, square in squares.items()}
        return _capitalised(_(forms[player != YOU]).format(player=player, **names))

    def either(self, sentence: str, squares: Sequence[int]) -> str:
        """Puts the first few of them in place of {squares}, as in "a1, b2 or c3"."""
        *names, last = map(self.name, squares[:MOST_LISTED])
        listed = _("{some} or {last}").format(some=", ".join(names), last=last) if names else last
        return _capitalised(sentence.format(squares=listed))

    # One move

    def hint(self, squares: Sequence[int]) -> str:
        return self.either(_("Hint: {squares}."), squares)

    def advise(self, move: Advice, values: Mapping[int, Value]) -> list[str]:
        """Why the search has chosen this move, if there is anything to tell of it."""
        if is_decided(move.after):
            return self.explain(move)[-1:]
        said = self.explain(move)[:1]
        if move.result == UNKNOWN:
            return said + _catch(move)
        if move.result == DRAW:
            return said or self._what_is_safe(move, values)
        if forced := threat_and_fork(move.board, move.square):
            sentence = _("After the block, {square} makes two threats at once.")
            return [*said, sentence.format(square=self.name(forced.moves[-1]))]
        count = values.get(move.square, Value(UNKNOWN)).moves
        if not count:
            winner = move.side if move.result == WIN else other(move.side)
            return [*said, self.about(winner, CAN_WIN, square=move.square)]
        sentence = ngettext("It wins within {count} move.", "It wins within {count} moves.", count)
        if move.result == LOSS:
            sentence = ngettext(
                "Even so, it loses within {count} move.",
                "Even so, it loses within {count} moves.",
                count,
            )
        return [*said, sentence.format(count=count)]

    def _what_is_safe(self, move: Advice, values: Mapping[int, Value]) -> list[str]:
        safe = sorted(square for square in values if values[square].result != LOSS)
        if len(safe) < len(values) and len(safe) <= MOST_LISTED:
            return [self.either(_("Any move but {squares} loses."), safe)]
        is_the_first = len(move.board.x | move.board.o) < 2
        return [_("If nobody makes a mistake, it will be a draw.")] if is_the_first else []

    def step(self, move: Advice) -> list[str]:
        """A move in a line of play."""
        plays, game = self.about(move.side, PLAYS, square=move.square), variant_of(move.board)
        changes = [] if self._deed(move) else game.changes(move.board, move.square)
        return [plays, *changes, *self.explain(move)]

    def explain(self, move: Advice) -> list[str]:
        """What a move does. What decides the game comes last."""
        outcome, deed = move.after.outcome(), self._deed(move)
        if outcome == other(move.side):
            return [_("That makes a line. In this game, a line loses.")]
        if outcome == "draw":
            return [_("That ends the game in a draw.")]
        if deed:
            return [deed.sentence]
        if outcome:
            return [_("That wins the game.")]
        said = []
        for threat in move.blocks[:1]:
            ends = {"first": self.name(threat.first), "last": self.name(threat.last)}
            said.append(_("That blocks the line from {first} to {last}.").format(**ends))
        wins = [threat.square for threat in move.threats if threat.square]
        if len(wins) > 1:
            said.append(
                self.either(_("That makes two threats at once: to win with {squares}."), wins)
            )
        elif wins:
            said.append(self.either(_("That threatens to win with {squares}."), wins))
        if move.stopped_forks and not said:
            sentence = _("That prevents the two threats that {squares} would have made.")
            said.append(self.either(sentence, move.stopped_forks[:2]))
        return said

    def tag(self, move: Advice) -> str:
        """The words beside a move in a line of play."""
        outcome, deed = move.after.outcome(), self._deed(move)
        if outcome:
            results = {move.side: _("wins the game"), other(move.side): _("loses the game")}
            return "" if outcome == "draw" else results[outcome]
        if deed or len(move.threats) > 1:
            return deed.tag if deed else _("two threats")
        if move.blocks:
            return _("blocks, and threatens") if move.threats else _("has to block")
        return _("threatens") if move.threats else ""

    def _deed(self, move: Advice) -> Deed | None:
        game = variant_of(move.board)
        return game.deed(move.board, move.square, move.blocks, move.threats, self.name)

    def _if_it_matters(self, move: Advice) -> list[str]:
        return self.explain(move)[-1:] if self.tag(move) else []

    # The review

    def played(self, move: Advice) -> str:
        return self.about(move.side, PLAYED, square=move.square)

    def comment(self, note: Note) -> str:
        """All that there is to say of a move, for a list of them all."""
        verdict = [_("Mistake.")] if note.is_mistake else []
        return joined([self.played(note.move), *verdict, *self.why(note), *self.instead(note)])

    def why(self, note: Note) -> list[str]:
        """What is wrong with a move that stands out, and what any other move does."""
        move = note.move
        if not note.stands_out:
            return self.explain(move)
        said = self._fault(note)
        if note.punishment is not None:
            return [*said, *self.how_it_loses(move.square, note.punishment)]
        if move.after.outcome():
            return [*said, *self.explain(move)]
        if note.is_weak and note.answer:
            answer = study_move(move.after, note.answer)
            if deed := self._if_it_matters(answer):
                squares = {"square": move.square, "answer": answer.square}
                said += [self.about(answer.side, CAN_PLAY, **squares), *deed]
            else:
                said += _catch(move)
        return said

    def _fault(self, note: Note) -> list[str]:
        """What the move itself does wrong, unless the line that follows says it all."""
        if note.move.missed_wins:
            fault = _("{squares} misses a win.")
        elif note.move.missed_blocks:
            fault = _("{squares} does not block the threat.")
        elif note.punishment is not None:
            return []
        elif note.is_mistake and note.had == WIN:
            fault = _("{squares} throws away a sure win.")
        elif note.is_mistake:
            fault = _("{squares} loses.")
        elif note.passed_over:
            fault = _("{squares} may throw away a sure win.")
        else:
            fault = _("After {squares}, the chance seems to fall from {before}% to {after}%.")
        before, after = round(100 * note.had_chance), round(100 * note.chance)
        name = self.name(note.move.square)
        return [_capitalised(fault.format(squares=name, before=before, after=after))]

    def how_it_loses(self, square: int, line: History) -> list[str]:
        """The `line` is the other side's win, after the move on that square."""
        winner = line.start.to_move
        if not line.moves:
            return [self.about(winner, CAN_WIN, square=square)]
        last = study_move(line.boards[-2], line.moves[-1])
        end = self.explain(last)[-1:] if last.side == winner else self.step(last)
        moves = _("It could go: {squares}.").format(squares=", ".join(map(self.name, line.moves)))
        if not is_decided(line.board):
            return [self.about(winner, CAN_WIN, square=square), moves]
        if len(line.moves) == 1:
            return [self.about(winner, CAN_PLAY, square=square, answer=last.square), *end]
        if line.board.outcome():
            return [self.about(winner, CAN_WIN, square=square), moves, *end]
        if not self._deed(last):  # such as an open four. Any other end would only be repeated
            end = [self.either(_("That threatens to win with {squares}."), line.board.wins(winner))]
        return [self.about(winner, CAN_FORK, square=square), moves, *end]

    def instead(self, note: Note) -> list[str]:
        """Answers "What should I have played?"."""
        said = self._better(note) if note.instead else self._as_good(note)
        if note.may_have_lost_earlier:
            said.append(_("The game may have been lost before this move."))
        is_for_the_user = self._players[other(note.move.side)] != YOU
        return [*said, _(note.rule)] if note.rule and is_for_the_user else said

    def _better(self, note: Note) -> list[str]:
        if note.is_about_a_block:
            said = [self.either(_("{squares} would have blocked it."), note.instead)]
            return [*said, _("Even that would have lost.")] if note.had == LOSS else said
        if note.had == WIN or note.move.missed_wins:
            return [self.either(_("{squares} would have won."), note.instead)]
        if note.is_mistake:
            return [self.either(_("{squares} would have been safe."), note.instead)]
        said = [self.either(_("{squares} looks better."), note.instead)]
        deed = self._if_it_matters(study_move(note.move.board, note.instead[0]))
        return said if deed == self._if_it_matters(note.move) else said + deed

    def _as_good(self, note: Note) -> list[str]:
        if len(note.move.board.legal_moves()) == 1:
            return [_("There was no other move.")]
        if note.had == LOSS:
            return [_("Against best play, every move loses here.")]
        if note.move.result == WIN:
            return [] if note.move.after.outcome() else [_("That keeps a sure win.")]
        if note.had == note.move.result == DRAW:
            return [_("Nothing was better.")]
        if note.best == note.move.square:
            return [_("Nothing looks better.")]
        if note.had_chance - note.chance < ABOUT_AS_GOOD:
            return [self.either(_("{squares} looks about as good."), [note.best])]
        return [self.either(_("{squares} looks a little better."), [note.best])]


def _catch(move: Advice) -> list[str]:
    catch = variant_of(move.board).catch(move.after)
    return [catch] if catch else []


def _capitalised(sentence: str) -> str:
    """A name such as h8 keeps its small letter."""
    return sentence if re.match(r"[a-z]\d", sentence) else sentence[0].upper() + sentence[1:]


def joined(sentences: Sequence[str]) -> str:
    return " ".join(sentences).replace("。 ", "。").replace("！ ", "！")  # Chinese leaves no gap


def heading(note: Note, lost_the_game: bool) -> str:
    """For a move that stands out."""
    if note.is_mistake:
        return _("This move lost the game") if lost_the_game else _("A mistake")
    if note.lost_here:
        return _("After this move, there is no way out")
    if note.is_weak:
        return _("The game turned here") if note.turned else _("A weak move")
    return _("There was a better move")


def blame(note: Note) -> str:
    """The words beside such a move in the review's list."""
    if note.is_mistake:
        return _("mistake")
    if note.lost_here:
        return _("lost here")
    if note.move.missed_wins or note.passed_over:
        return _("missed win")
    return _("missed block") if note.move.missed_blocks else _("weak")


def value_label(value: Value) -> str:
    if value.result == WIN and value.plies:
        label = ngettext("Win in {moves}", "Win in {moves}", value.moves)
    elif value.result == LOSS and value.plies:
        label = ngettext("Loss in {moves}", "Loss in {moves}", value.moves)
    else:
        labels = {WIN: _("Win"), LOSS: _("Loss"), DRAW: _("Draw"), UNKNOWN: _("Unknown")}
        label = labels[value.result]
    return label.format(moves=value.moves)
