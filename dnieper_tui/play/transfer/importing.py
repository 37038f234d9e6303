"""Import."""

import io
import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from ...engine.errors import BadInput
from ...storage.saved_puzzle import SavedPuzzle
from ...storage.stores.merging import Copy, Merge, merging
from ..library import Library
from ..parallel import in_order, worker_count
from ..saving import as_log
from .copies import merged
from .game_format import CSV_COLUMNS, RESET, Fields, Progress, from_record
from .puzzle_format import puzzles_from, replaces

GAME_LIMIT = 1_000_000
LINE_LIMIT = 50_000_000  # room for the longest game
_GAMES_WORTH_A_PROCESS, _BATCH_CHARACTERS = 500, 200_000


@dataclass
class Imported:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    backup: Path | None = None  # of what was here, if any of it was replaced
    puzzles: int = 0  # added or updated


class _CheckedLine(NamedTuple):
    game: Copy
    puzzles: list[SavedPuzzle]
    reset: dict[str, float]


def import_games(library: Library, file: io.BufferedReader, progress: Progress) -> Imported:
    """All or nothing. The file is read to its end first, so that limits are met before any work."""
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]))
    reset: dict[str, object] = {}
    with TemporaryFile("w+", encoding="utf-8") as copy, merging(library.database) as merge:
        total = _copy(text, copy)
        copy.seek(0)
        workers = worker_count(None, total // _GAMES_WORTH_A_PROCESS)
        with closing(in_order(_checked, _batches(_lines(copy)), workers, ahead=2 * workers)) as batches:
            for done, (number, line) in enumerate(chain.from_iterable(batches), 1):
                try:
                    if isinstance(line, BadInput):
                        raise line
                    reset |= line.reset
                    _take(merge, line.game)
                    _take_puzzles(merge, line.puzzles)
                except BadInput as error:
                    raise BadInput(f"Line {number}: {error}") from None
                progress(done, total)
        # Play may have gone on meanwhile, so the copies are compared once more.
        first_settings: dict[str, object] = {name: reset.get(name, 0.0) for name in RESET if reset}
        added, updated, puzzles, backup = merge.finish(merged, first_settings, replaces)
    library.read_settings()
    return Imported(added, updated, total - added - updated, backup, puzzles)


def _batches(lines: Iterator[tuple[int, str]]) -> Iterator[list[tuple[int, str]]]:
    batch, size = [], 0
    for numbered in lines:
        batch.append(numbered)
        if (size := size + len(numbered[1])) > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


def _checked(batch: list[tuple[int, str]]) -> list[tuple[int, _CheckedLine | BadInput]]:
    """Replaying is most of the work, so this is what the cores share."""
    checked: list[tuple[int, _CheckedLine | BadInput]] = []
    for number, line in batch:
        try:
            fields = _parsed(line)
            reset = {name: fields.moment(name) for name in RESET if name in fields.record}
            saved, game = from_record(fields)
            checked.append((number, _CheckedLine(Copy(saved, as_log(game.log)), puzzles_from(fields), reset)))
        except BadInput as error:
            return [*checked, (number, BadInput(str(error)))]
    return checked


def _take(merge: Merge, incoming: Copy) -> None:
    if not (here := merge.latest_copy(incoming.saved.uuid)):
        merge.add(*incoming)
    elif (here.saved.game, here.saved.deal) != (incoming.saved.game, incoming.saved.deal):
        raise BadInput("its uuid is that of a game on another deal")
    elif replacement := merged(here, incoming):
        merge.add(*replacement)


def _take_puzzles(merge: Merge, puzzles: list[SavedPuzzle]) -> None:
    for each in puzzles:
        if each.key not in merge.puzzles or replaces(each, merge.puzzles[each.key]):
            merge.puzzles[each.key] = each


def _lines(file: IO[str], copy: IO[str] | None = None) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(LINE_LIMIT + 1), ""), 1):
        if len(line) > LINE_LIMIT:
            raise BadInput(f"Line {number}: longer than the limit of {LINE_LIMIT:,} characters")
        if copy:
            copy.write(line)
        # Joining two saved exports leaves a byte-order mark in the middle.
        if line := line.removeprefix("\ufeff").strip():
            yield number, line


def _copy(file: IO[str], copy: IO[str]) -> int:
    """Gives the number of games."""
    total = 0
    try:
        for total, _ in enumerate(_lines(file, copy), 1):
            if total > GAME_LIMIT:
                raise BadInput(f"The file has more than the limit of {GAME_LIMIT:,} games")
    except UnicodeError:
        raise BadInput(
            "The file is not UTF-8 or UTF-16 text. If it is a backup, use `dnieper restore`"
        ) from None
    if not total:
        raise BadInput("The file is empty")
    return total


def _parsed(line: str) -> Fields:
    try:
        return Fields(json.loads(line))
    except (ValueError, RecursionError) as error:
        table = line.startswith(",".join(CSV_COLUMNS[:2]))
        cause = "a results table has no moves; import what `dnieper export` writes without --csv"
        raise BadInput(cause if table else f"not one game as JSON ({getattr(error, 'msg', error)})") from None
