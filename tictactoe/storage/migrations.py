"""Takes into the database what releases 1.0 to 1.3 kept in files.

Each file is first moved to a folder of its own, and then read in the transaction that notes its
name. So wherever a kill falls, the next start takes in exactly what is still missing.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ..language import gettext as _
from ..notation.games import NewerFormat, new_id, read_game
from ..notation.text import printable
from ..validation import BadInput
from . import games, scores
from .files import move, parse_json, unused_path
from .progress import PuzzleProgress, change_puzzle_progress, save_passed_lessons
from .scores import TWO_PLAYERS, Pairing, Result, Score
from .settings import SettingsFile
from .store import Store

FOLDER = "before-1.4"
# Release 1.3 set scores.json aside as damaged once it was over 1 MB, so those files count too.
OLD_NAMES = r"games|autosave\.txt|(unfinished|progress|scores)\.json|scores\.json\.damaged"
OLD_FILE = re.compile(rf"({OLD_NAMES})(-\d+)*")
GAME_FILE = re.compile(r"(\d{16})_.+\.txt")  # it starts with the time, in microseconds
SCORE_KEY = re.compile(r"(?P<who>.+?) (?P<game>\d+x\d+ k\d+|\S+)")
YEAR_2200 = 7_258_118_400  # in seconds since 1970. A later time is a mistake


def migrate(store: Store) -> None:
    """It runs at each start, and usually finds nothing to do."""
    if _old_files(store.folder) or _not_yet_taken_in(store):
        store.change(lambda: _take_in(store))


def _old_files(folder: str) -> list[Path]:
    with suppress(OSError):
        return [path for path in Path(folder).iterdir() if OLD_FILE.fullmatch(path.name)]
    return []


def _not_yet_taken_in(store: Store) -> list[Path]:
    imported = {name for (name,) in store.query("SELECT name FROM imported")}
    return [path for path in _old_files(store.path(FOLDER)) if path.name not in imported]


def _take_in(store: Store) -> None:
    assert store.database
    unmoved = _old_files(store.folder)
    while unmoved and not store.database.is_in_memory:
        _put_away(store, unmoved.pop())
    paths = unmoved + _not_yet_taken_in(store)
    # The scores come last, since they take their spelling from the games.
    for path in sorted(paths, key=lambda path: (path.name.startswith("scores"), path.name)):
        try:
            READERS[re.split(r"\W", path.name)[0]](store, path)
        except OSError as error:
            _cannot_open(store, error.filename or path, error.strerror)
            continue  # so it is tried again at the next start
        except NewerFormat:
            store.problems.too_new(str(path))
        except BadInput as error:
            store.problems.damaged(str(path), error, kept_as=str(path))
        store.query("INSERT OR IGNORE INTO imported VALUES (?)", path.name)


def _put_away(store: Store, path: Path) -> None:
    kept_as = os.path.join(store.path(FOLDER), path.name)
    os.makedirs(store.path(FOLDER), exist_ok=True)
    move(str(path), unused_path(kept_as) if os.path.lexists(kept_as) else kept_as)


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="replace")


def _cannot_open(store: Store, path: Path | str, cause: object) -> None:
    problem = _("A game in {file} is kept, but cannot be opened: {cause}.")
    store.problems.tell_once(problem.format(file=path, cause=cause))


def _add_game(store: Store, path: Path, text: str, played: float) -> None:
    try:
        game = read_game(text)
    except BadInput as error:
        _cannot_open(store, path, error)
    else:
        games.add_game(store, game._replace(id=game.id or new_id()), played)


def _read_the_games(store: Store, folder: Path) -> None:
    """Release 1.3 had a file for each."""
    errors = []
    for part in filter(Path.is_dir, folder.iterdir()):
        for path in part.iterdir():
            try:
                if name := GAME_FILE.fullmatch(path.name):
                    _add_game(store, path, _text(path), int(name[1]) / 10**6)
            except OSError as error:
                errors.append(error)
    if errors:
        raise errors[0]


def _read_the_list(store: Store, path: Path) -> None:
    """Releases 1.1 and 1.2 had a list of unfinished games, with the newest first."""
    entries = parse_json(_text(path)).get("games", [])
    _require(isinstance(entries, list) and all(isinstance(each, dict) for each in entries))
    for number, entry in enumerate(entries):
        played = entry.get("played")
        seconds = played if type(played) is int and 0 < played < YEAR_2200 else 1
        _add_game(store, path, str(entry.get("text")), seconds - number / 1000)


def _read_the_autosave(store: Store, path: Path) -> None:
    """Release 1.0 had one game. The list says if it has been copied there."""
    game, moved_in = read_game(_text(path)), None
    with suppress(OSError, BadInput):
        listed = parse_json(_text(path.with_name("unfinished.json")))
        moved_in = read_game(str(listed.get("moved_in")))._replace(id=game.id)
    if game != moved_in:
        games.add_game(store, game._replace(id=game.id or new_id()), played=2)


def _read_the_progress(store: Store, path: Path) -> None:
    data = parse_json(_text(path))
    passed, puzzles = data.get("passed", []), data.get("puzzles", {})
    _require(_is_a_list_of_texts(passed) and _is_a_table(puzzles))
    _require(all(map(_is_progress, puzzles.values())))
    save_passed_lessons(store, map(printable, passed))
    for game, old in puzzles.items():
        change_puzzle_progress(store, printable(game), partial(_add_progress, old))


def _add_progress(old: dict[str, Any], progress: PuzzleProgress) -> None:
    solved = dict.fromkeys(progress.solved + old.get("solved", []))
    vars(progress).update(old, solved=list(solved))


def _read_the_scores(store: Store, path: Path) -> None:
    """They were totals, beside a list of the games that had been counted."""
    data = parse_json(_text(path))
    counted, totals = data.get("counted", []), data.get("scores", {})
    _require(_is_a_list_of_texts(counted) and _is_a_table(totals))
    _require(all(_is_a_count(each) for score in totals.values() for each in score.values()))
    counted = list(map(printable, counted))
    first = store.query("SELECT id FROM results WHERE moves IS NULL ORDER BY rowid LIMIT 1")
    if counted and first == [(counted[0],)]:  # an earlier copy of this file has been taken in
        store.query("DELETE FROM results WHERE id IS NULL")
    for game_id in counted:
        scores.add_result(store, game_id, None, Result(Pairing("", ""), "draws", games=0))
    pairs = _known_pairs(store)
    for key, score in totals.items():
        if parts := SCORE_KEY.fullmatch(printable(key)):
            pairing = _pairing(parts["game"], parts["who"], pairs)
            for result in Score._fields:
                scores.add_result(store, None, None, Result(pairing, result, score.get(result, 0)))


def _known_pairs(store: Store) -> dict[str, list[str]]:
    """Two people's names as they were typed, under what a score's key calls them."""
    last_used = SettingsFile(store).settings.names
    rows = store.query("SELECT name1, name2 FROM games GROUP BY 1, 2 ORDER BY MAX(played)")
    pairs = {"": ["", ""] if all(last_used) else list(map(printable, last_used))}
    for names in [last_used, *rows]:
        if all(names):
            in_order = sorted(map(printable, names), key=str.lower)
            pairs[" and ".join(in_order).lower()] = in_order
    return pairs


def _pairing(game: str, who: str, pairs: dict[str, list[str]]) -> Pairing:
    """`who` is such as "hard", or "two players ann and zoe", where the score is Ann's."""
    if not who.startswith(TWO_PLAYERS):
        return Pairing(game, who)
    both = who.removeprefix(TWO_PLAYERS).strip()
    first, _and, second = both.partition(" and ")
    return Pairing(game, TWO_PLAYERS, *pairs.get(both, [first.title(), second.title()]))


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise BadInput("it has a value of the wrong kind")


def _is_a_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**12


def _is_a_list_of_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _is_a_table(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(each, dict) for each in value.values())


def _is_progress(data: dict[str, Any]) -> bool:
    kinds = {"level": (int, float), "in_a_row": (int,), "solved": (list,), "missed": (dict,)}
    if any(type(data[key]) not in kinds.get(key, ()) for key in data):
        return False
    are_waits = all(type(wait) is int for wait in data.get("missed", {}).values())
    return are_waits and _is_a_list_of_texts(data.get("solved", []))


READERS: dict[str, Callable[[Store, Path], None]] = {
    "games": _read_the_games,
    "unfinished": _read_the_list,
    "autosave": _read_the_autosave,
    "progress": _read_the_progress,
    "scores": _read_the_scores,
}
