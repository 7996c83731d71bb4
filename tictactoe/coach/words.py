"""Puts the coach's facts into words, for a child: one idea in each sentence.

Every sentence is whole, so that it can be translated. One about a player has a form for "you" and
a form for anyone else. No sentence names a square, since the board lights it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..game import O, Side, X, other
from ..language import N_, ngettext
from ..language import gettext as _
from ..search import DRAW, LOSS, UNKNOWN, WIN, Value
from ..variants import variant_of
from ..variants.variant import Forms
from .advice import Advice
from .analysis import Analysis
from .review import Note
from .scene import Scene

HOPELESS = 0.05  # a side with no better chance than this looks lost
YOU = ""  # in place of a player's name
Players = Mapping[Side, str]
BY_MARK: Players = {X: X, O: O}

PLAYED = N_("You played this"), N_("{player} played this")
CAN_WIN = N_("From here, you can win for sure."), N_("From here, {player} can win for sure.")
TAKES_GREEN = (
    N_("You can now take the green square."),
    N_("{player} can now take the green square."),
)
CANNOT_FORK = (
    N_("Now you cannot make two threats at once."),
    N_("Now {player} cannot make two threats at once."),
)
WINS = N_("You win!"), N_("{player} wins!")
FORKS = N_("You make two threats at once."), N_("{player} makes two threats at once.")
MUST_BLOCK = N_("You have to block."), N_("{player} has to block.")
THREATENS = N_("You make a threat."), N_("{player} makes a threat.")
MOVES = N_("You play here."), N_("{player} plays here.")


class Voice:
    def __init__(self, players: Players = BY_MARK) -> None:
        self._players = players

    def about(self, side: Side, forms: Forms, **more: str) -> str:
        player = self._players[side]
        sentence = _(forms[0] if player == YOU else forms[1]).format(player=player, **more)
        return sentence[0].upper() + sentence[1:]

    # One move

    def advise(self, move: Advice) -> list[str]:
        """Why the search has chosen this move, in one or two sentences."""
        said = self.explain(move)
        if move.result == UNKNOWN and not (move.blocks or move.threats):
            catch = variant_of(move.board).catch(move.after)
            said += [self.about(other(move.side), catch)] if catch else []
            said = [*(said or [_("That looks best.")]), _("It is only an estimate.")]
        return said[:2]

    def explain(self, move: Advice) -> list[str]:
        """What a move does, and what it is proved to lead to."""
        outcome = move.after.outcome()
        if outcome == move.side:
            return [_("That wins the game.")]
        if outcome == other(move.side):
            return [_("That makes a line. In this game, a line loses.")]
        if outcome:
            return [_("That ends the game in a draw.")]
        return [*(_missed(move) or self._deeds(move)), *self.prospects(move)]

    def step(self, move: Advice) -> str:
        """One sentence for a move in a line of play, which says whose move it is."""
        outcome = move.after.outcome()
        if outcome == other(move.side):
            return joined([*self.explain(move), self.about(other(move.side), WINS)])
        if outcome:
            return _("It's a draw.") if outcome == "draw" else self.about(outcome, WINS)
        gain = variant_of(move.board).gain(move.board, move.square, move.blocks, move.threats)
        if len(move.threats) > 1:
            return self.about(move.side, FORKS)
        plain = MUST_BLOCK if move.blocks else THREATENS if move.threats else MOVES
        return self.about(move.side, gain or plain)

    def _deeds(self, move: Advice) -> list[str]:
        gain = variant_of(move.board).gain(move.board, move.square, move.blocks, move.threats)
        if gain:
            return [self.about(move.side, gain)]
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
        return [self.about(other(move.side), CANNOT_FORK)] if move.stopped_forks else []

    def prospects(self, move: Advice) -> list[str]:
        if move.result == DRAW:
            return [_("If nobody makes a mistake, it will be a draw.")]
        if move.result == UNKNOWN:
            return []
        return [self.about(move.side if move.result == WIN else other(move.side), CAN_WIN)]

    def outlook(self, scene: Scene, analysis: Analysis) -> list[str]:
        """What the shaded squares of a long game mean for the side to move."""
        if analysis.result == LOSS:
            return [self.about(other(scene.board.to_move), CAN_WIN)]
        if analysis.chance <= HOPELESS:
            return [_("This game looks lost."), _("It is only an estimate.")]
        sentences = []
        if set(scene.shaded) - set(scene.outcomes):
            sentences += [_("The numbered squares look best."), _("It is only an estimate.")]
        if scene.shaded and any(label.result == LOSS for label in scene.outcomes.values()):
            sentences.append(_("A square with ▼ loses."))
        return sentences

    # The review

    def played(self, side: Side) -> str:
        return self.about(side, PLAYED)

    def takes_the_green_square(self, side: Side) -> str:
        return self.about(side, TAKES_GREEN)

    def heading(self, note: Note, lost_the_game: bool) -> str:
        """For a move that stands out."""
        if note.is_mistake:
            return _("This move lost the game") if lost_the_game else _("A mistake")
        if note.turned:
            return _("The game turned here")
        if note.lost_here:
            return _("After this move, there is no way out")
        return _("There was a better move")

    def oversight(self, note: Note) -> list[str]:
        """What is wrong with a move that stands out, apart from the answer that it allows."""
        move = note.move
        if note.punishment and note.punishment.moves:
            if note.dangers and not note.dangers[0].square:
                return [_("That does not block the threat.")]
            is_a_guess = move.result != LOSS and not _missed(move)
            return [_("That looks like a weak move.")] if is_a_guess else _missed(move)
        if note.is_mistake and move.result == DRAW and not move.missed_wins:
            return [_("That throws away a sure win."), *self.prospects(move)]
        if note.passed_over and not move.missed_wins:
            return [_("That may throw away a sure win.")]
        return self.explain(move)

    def instead(self, note: Note) -> list[str]:
        """What the player could have done."""
        said = self.better(note) if note.guess or note.instead else []
        if note.guess:
            return [*said, _("It is only an estimate.")]
        if note.may_have_lost_earlier:
            return [*said, _("The game may have been lost before this move.")]
        if said and note.is_about_a_block and note.had == LOSS:
            return [*said, _("Even that would have lost.")]
        is_for_the_user = self._players[other(note.move.side)] != YOU
        return [*said, _(note.rule)] if note.rule and is_for_the_user else said

    def better(self, note: Note) -> list[str]:
        if note.guess:
            return [_("The green square looks better.")]
        if note.is_about_a_block:
            return [_("A green square would have blocked it.")]
        if note.had == DRAW:
            return [_("A green square would have been safe.")]
        return [_("A green square would have won.")]


def _missed(move: Advice) -> list[str]:
    if move.missed_wins:
        return [_("That misses a win.")]
    return [_("That does not block the threat.")] if move.missed_blocks else []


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
    if note.move.missed_wins or note.passed_over:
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
