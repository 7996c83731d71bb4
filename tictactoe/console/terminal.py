"""The whole game, for a person at a terminal. It takes each activity's actions by name."""

from __future__ import annotations

from random import Random

from ..coach.lessons import MOTTO, TEN
from ..coach.review import review
from ..coach.words import joined
from ..game import EMPTY, Board, History, O, Shape, X
from ..language import gettext as _
from ..notation.games import read_size
from ..notation.text import quoted
from ..play.activity import Action, Place, View
from ..play.coaching import Coach
from ..play.display import Display
from ..play.lineup import Lineup
from ..play.seats import STRONGEST, LevelSeat
from ..play.session import Session
from ..play.worker import Worker
from ..squares import names_for
from ..storage.migrations import migrate
from ..storage.settings import load_and_speak
from ..storage.store import Store
from ..validation import BadInput
from ..variants import level_name, rule_names, starting_board, variant_of
from .commands import Commands
from .narrator import Narrator
from .screen import Quit, Screen, how_to_move

AT_THE_END = {"y": "again", "yes": "again", "s": "swap"}  # short answers to "Play again?"
ON_BUTTONS = Place.PANEL, Place.STEP, Place.UNDER_THE_PANEL


class Terminal(Display):
    def __init__(
        self, screen: Screen, lineup: Lineup, rng: Random | None, seconds: float | None
    ) -> None:
        self._screen, self._store, self._narrator = screen, Store(), Narrator(screen)
        self._settings = load_and_speak(self._store)
        migrate(self._store)
        coach = Coach(Worker(), seconds, self)
        self._session = Session(lineup, coach, self._store, self._settings, rng)
        self._commands = Commands(screen, self._session, self._store, self._settings)
        self._commands.on_a_game = self._settle_on_the_game
        self._picked = lineup  # the game and the opponent, for when a side is chosen
        self._wants_a_side = False

    def run(self, ask_side: bool) -> None:
        try:
            if ask_side:
                self._ask_for_a_side()
            else:
                self._start(self._picked)
            entry = ""
            while True:
                entry = self._screen.ask(self._show(is_asked_for=entry.lower() == "hint"))
                self._obey(entry)
        finally:
            self._session.close()
            self._settings.save()
            self._store.close()

    # What a `Display` does

    def show_move(self, history: History, is_by_a_person: bool) -> None:
        self._narrator.tell_a_move(history, is_by_a_person)

    def show_failure(self, bot: str, cause: str) -> None:
        raise BadInput(f"{bot} cannot go on: {cause}")

    def show_the_rules(self) -> None:
        self._screen.say(_(MOTTO))
        for number, lesson in enumerate(TEN, 1):
            self._screen.say(f"lesson {number}: {_(lesson.rule)}")

    def name_of_square(self, shape: Shape, square: int) -> str:
        return names_for(shape).told(square)

    # One turn of the dialogue

    @property
    def _is_choosing(self) -> bool:
        """Something else may be open for a while, such as the lessons."""
        return self._wants_a_side and self._session.top is self._session.game

    def _settle_on_the_game(self) -> None:
        if self._session.top is self._session.game:
            self._wants_a_side = False

    def _show(self, is_asked_for: bool) -> str:
        """Prints what is new, and returns the prompt."""
        for problem in self._store.problems.take():
            self._screen.say(problem)
        if self._is_choosing:
            self._narrator.forget()
            return _("Press 0 to play X and 1 to play O:") + " "
        view, actions = self._session.view(), self._session.actions()
        self._narrator.tell(view, actions, is_asked_for)
        board = view.scene.board
        if view.scene.playable and (where := variant_of(board).where_to_play(board)):
            self._screen.say(where)
        return self._prompt(view, actions)

    def _prompt(self, view: View, actions: list[Action]) -> str:
        if view.outcome:
            return _("Play again? (y, n, why, or help)") + " "
        if view.scores and view.scores.lineup.opponent.is_person:
            return _("{side} Move>").format(side=view.scene.board.to_move) + " "
        if view.scores:
            return _("User Move>") + " "
        first, last = names_for(view.scene.board.shape).ends
        words = [_("{first} to {last}").format(first=first, last=last)] * view.scene.playable
        words += [each.id for each in actions if each.is_enabled and each.place in ON_BUTTONS]
        return f"{view.name} ({', '.join(dict.fromkeys([*words, 'board', 'back']))})> "

    def _obey(self, entry: str) -> None:
        word, _space, rest = entry.partition(" ")
        word, rest, commands = word.lower(), rest.strip(), self._commands.by_word()
        view = self._session.view()
        if word in ("help", "?"):
            self._help(view)
        elif word == "new":
            self._pick_a_game(rest)
        elif word == "review" and rest:
            self._commands.review(rest)
        elif word in commands:
            commands[word].run(rest)
        elif self._is_choosing and word == "back" and view.game.history.moves:
            self._settle_on_the_game()
        elif self._is_choosing and word not in ("learn", "puzzles"):
            self._choose(entry.lower())
        elif view.outcome and word in ("n", "no"):
            raise Quit
        elif view.outcome and word in ("review", "r"):
            self._print_every_note(view)
        elif action := self._action_called(" ".join(entry.lower().split()), view):
            self._do(action)
        else:
            self._move(entry, view)

    def _action_called(self, typed: str, view: View) -> Action | None:
        """Enter alone takes the natural next step, in a lesson or a puzzle."""
        actions = [each for each in self._session.actions() if each.is_enabled]
        if not typed:
            return next((each for each in actions if each.is_stressed and not view.scores), None)
        ids = [typed, f"level {_level_called(typed, view.scene.board)}"]
        ids += [AT_THE_END.get(typed, typed)] if view.outcome else []
        ids += ["review"] if typed == "why" else []
        return next((action for each in ids for action in actions if action.id == each), None)

    def _do(self, action: Action) -> None:
        game = self._session.controller
        before = game.saved_game().id
        game.rng = game.rng or (Random() if game.is_over else None)  # so that rematches vary
        if action.id == "puzzles" and self._is_choosing:
            self._session.puzzles(self._picked.start)
        else:
            self._session.do(action)
        if game.saved_game().id != before:
            self._wants_a_side = False
        if action.kind == "level" and not game.remark:
            self._screen.say(
                _("Your opponent is {level}.").format(level=game.lineup.opponent_title)
            )
        elif action.kind == "match":
            self._screen.say(f"{action.label}.")
        if game.saved_game().id != before and game.lineup.opponent.is_person:
            self._name_the_starter(game.lineup)

    def _move(self, entry: str, view: View) -> None:
        board, names = view.scene.board, names_for(view.scene.board.shape)
        square, (first, last) = names.square(entry), names.ends
        if square and names.typed(square) != entry.lower().replace(" ", ""):
            square = None  # a bare number on a large board is more likely a slip than a square
        if entry.lower().startswith("level") and view.scores:
            self._name_the_opponent(view.scores.lineup)
        elif not square and (entry.isalpha() or not view.scene.playable):
            sentence = _("{entry} does nothing here. Type help for what you can do.")
            self._screen.say(sentence.format(entry=quoted(entry)))
        elif not square:
            sentence = _("Illegal move. Type a square from {first} to {last}, or help.")
            self._screen.say(sentence.format(first=first, last=last))
        elif board.mark(square) != EMPTY:
            self._screen.say(_("Illegal move. That square is taken."))
        else:
            self._session.click(square)

    def _print_every_note(self, view: View) -> None:
        coach, history = self._session.coach, view.game.history
        voice = coach.voice(history.board, self._session.controller.lineup.players)
        for note in review(history, coach.review_seconds, cache=coach.cache):
            self._screen.say(voice.comment(note))

    def _help(self, view: View) -> None:
        actions = [each for each in self._session.actions() if each.is_enabled]
        if self._is_choosing:
            self._screen.say(_("Type 0 or x to play X, 1 or o to play O, or 2 for two players."))
            actions = [each for each in actions if each.id in ("learn", "puzzles")]
        elif view.scene.playable:
            self._say_how_to_move(view.scene.board)
        rows: dict[str, list[Action]] = {}
        for action in actions:
            if action.place != Place.OFFER:
                rows.setdefault(action.kind, []).append(action)
        for kind, alike in rows.items():
            values = [each.id.partition(" ")[2] for each in alike if each.id != kind]
            labels = {"previous": _("The move before"), "next": _("The move after")}
            label = labels[kind] if alike[0].place == Place.STEP else alike[0].label
            self._screen.say(f"{kind} {', '.join(values)}" if values else f"{kind}: {label}")
        self._screen.say(f"new [{', '.join(rule_names())}, 15x15]: {_('New game')}")
        for command in self._commands.by_word().values():
            self._screen.say(f"{command.usage}: {command.summary}")
        self._screen.say(f"quit: {_('Quit')}")

    # Choosing a game

    def _pick_a_game(self, typed: str) -> None:
        """By its rules or its size. The game in play stays among the stored ones."""
        try:
            start = self._picked.start if not typed else _board_called(typed)
        except BadInput:
            choices = ", ".join([*rule_names(), "9x9", "15x15"])
            self._screen.say(_("After new, type one of these: {games}").format(games=choices))
            return
        opponent = self._picked.opponent
        is_usable = not opponent.is_person and opponent.can_play(start)
        self._picked = Lineup.against(opponent if is_usable else STRONGEST, start)
        self._session.return_to_the_game()
        self._ask_for_a_side()

    def _ask_for_a_side(self) -> None:
        self._wants_a_side = True
        self._name_the_opponent(self._picked)
        self._screen.say(
            _("You can also answer x or o, 2 for two players, a level's name, learn, or help.")
        )

    def _choose(self, answer: str) -> None:
        opponent, start = self._picked.opponent, self._picked.start
        level = _level_called(answer, start)
        if answer in ("0", "x", "1", "o"):
            self._start(Lineup.against(opponent, start, X if answer in "0x" else O))
        elif answer == "2":
            self._start(Lineup.of_two_people(self._settings.settings.names, start))
        elif level in variant_of(start).levels:
            self._picked = Lineup.against(LevelSeat(level), start)
            self._screen.say(
                _("Your opponent is {level}.").format(level=self._picked.opponent_title)
            )
        else:
            self._screen.say(_("Type 0 or x to play X, 1 or o to play O, or 2 for two players."))

    def _start(self, lineup: Lineup) -> None:
        self._say_how_to_move(lineup.start)
        self._screen.say(_("Type help for more.") + "\n")
        if any(lineup.names):
            self._name_the_starter(lineup)
        self._wants_a_side = False
        self._session.start(lineup)

    def _name_the_starter(self, lineup: Lineup) -> None:
        self._screen.say(_("{player} starts, as X.").format(player=lineup.x.title(lineup.start)))

    def _say_how_to_move(self, board: Board) -> None:
        names = names_for(board.shape)
        self._screen.say(how_to_move(board, names, self._screen.in_words))

    def _name_the_opponent(self, lineup: Lineup) -> None:
        if lineup.opponent.is_person:
            self._screen.say(_("Two people are playing, so there is no level."))
            return
        levels = ", ".join(_(each.title) for each in variant_of(lineup.start).levels.values())
        said = _("Your opponent is {level}."), _("The levels are {levels}.")
        self._screen.say(joined(said).format(level=lineup.opponent_title, levels=levels))


def _level_called(typed: str, board: Board) -> str:
    """By its name, or by its title in any language."""
    typed = typed.removeprefix("level").strip()
    titles = {_(level.title).lower(): name for name, level in variant_of(board).levels.items()}
    return titles.get(typed) or level_name(typed)


def _board_called(typed: str) -> Board:
    """Raises BadInput."""
    return starting_board(size=read_size(typed)) if typed[0].isdecimal() else starting_board(typed)
