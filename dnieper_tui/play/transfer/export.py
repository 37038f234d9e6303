"""Export. It only reads, so it works on a damaged file, a read-only folder and a full disk."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ...engine.catalogue import options_of
from ...storage.file import salvage
from ...storage.saved_game import Log, SavedGame
from ..errors import StorageError
from ..parallel import in_order, worker_count
from ..saving import stored_rules
from ..settings import Settings
from .game_format import CSV_COLUMNS, GARBLED, Fields, Progress, from_record, reset_fields, to_record
from .puzzle_format import checked_record

# Spreadsheets show a longer number as 1.23457E+11, and save it so.
_PLAIN_DIGITS = 11
_FIRST_BATCH, _BATCH, _BATCHES_WORTH_A_PROCESS = 100, 250, 2
_CELL = re.compile(r"-\d+|(\w[\w-]*)?")


class LeftOut(NamedTuple):
    reason: str


class Stranded(NamedTuple):
    """Puzzles travel on games' lines, and these have none to travel on."""

    puzzles: int


Line = str | LeftOut | Stranded
Record = dict[str, Any]


class _Form(NamedTuple):
    line: Callable[[SavedGame, Log, Settings], str]
    with_logs: bool


class _Written(NamedTuple):
    uuid: str
    text: str


def export_lines(folder: Path, progress: Progress) -> Iterator[Line]:
    """A line for each game, oldest first. Each has passed the very checks that an import makes.

    A game's puzzles are on its line. The last line also has those that have no game.
    """
    puzzles: defaultdict[str | None, list[Record]] = defaultdict(list)
    for puzzle in _every_puzzle(folder):
        if isinstance(puzzle, LeftOut):
            yield puzzle
        else:
            puzzles[puzzle["source"]].append(puzzle)
    last = None
    for line in _every_game(folder, _Form(_export_line, with_logs=True), progress):
        if isinstance(line, LeftOut):
            yield line
            continue
        if last:
            yield _with_puzzles(last.text, puzzles.pop(last.uuid, []))
        last = line
    rest = [puzzle for group in puzzles.values() for puzzle in group]
    if last:
        yield _with_puzzles(last.text, rest)
    elif rest:
        yield Stranded(len(rest))


def result_lines(folder: Path, progress: Progress) -> Iterator[Line]:
    """A table for a spreadsheet."""
    yield ",".join(CSV_COLUMNS)
    for line in _every_game(folder, _Form(_result_line, with_logs=False), progress):
        yield line if isinstance(line, LeftOut) else line.text


def _every_puzzle(folder: Path) -> Iterator[Record | LeftOut]:
    with salvage.snapshot(folder) as snapshot:
        found = snapshot.puzzles() if snapshot else []
    for puzzle in found:
        try:
            record = checked_record(puzzle) if puzzle else LeftOut("A puzzle cannot be read: it is damaged")
        except GARBLED as error:
            record = LeftOut(f"A puzzle cannot be read: {error}")
        yield record


def _with_puzzles(line: str, puzzles: list[Record]) -> str:
    return json.dumps(json.loads(line) | {"puzzles": puzzles}, separators=(",", ":")) if puzzles else line


def _export_line(saved: SavedGame, log: Log, settings: Settings) -> str:
    fields = Fields(to_record(saved, log) | reset_fields(settings))
    from_record(fields)
    return json.dumps(fields.record, separators=(",", ":"))


def _result_line(saved: SavedGame, *_: object) -> str:
    rules = stored_rules(saved.game, saved.options, saved.scoring)
    row: dict[str, Any] = saved._asdict() | (options_of(rules) if rules else {})
    row |= {"moves": saved.move_count, "seconds": int(saved.seconds)}
    if "passes" in row:
        row["passes"] = row["passes"] or "unlimited"
    if len(saved.deal) > _PLAIN_DIGITS:
        row["deal"] = f"{int(saved.deal):_}"
    cells = ["" if row.get(name) is None else str(row[name]) for name in CSV_COLUMNS]
    # No column holds free text, so no cell needs quoting or can be a formula, unless it is garbled.
    if not all(map(_CELL.fullmatch, cells)):
        raise ValueError("it is garbled")
    return ",".join(cells)


def _every_game(folder: Path, form: _Form, progress: Progress) -> Iterator[_Written | LeftOut]:
    """Replaying is most of the work, so after the first few games it is shared among the cores."""
    with salvage.snapshot(folder) as snapshot:
        if not snapshot:
            return
        ids, end_is_known = snapshot.ids, snapshot.last_id is not None
        first = ids[:_FIRST_BATCH] if end_is_known else ids
        yield from _lines(snapshot, form, first)
    if not end_is_known:
        yield LeftOut("Any other games cannot be read: the end of the file is damaged")
    batches = [ids[start : start + _BATCH] for start in range(len(first), len(ids), _BATCH)]
    workers = worker_count(None, len(batches) // _BATCHES_WORTH_A_PROCESS)
    done = in_order(partial(_batch, folder, form), batches, workers, ahead=2 * workers)
    for batch, lines in zip(batches, done, strict=True):
        yield from lines
        progress(batch[-1], len(ids))


def _batch(folder: Path, form: _Form, ids: range) -> list[_Written | LeftOut]:
    try:
        with salvage.snapshot(folder) as snapshot:
            if snapshot:
                return list(_lines(snapshot, form, ids))
    except StorageError as error:
        return [LeftOut(f"Games {ids[0]} to {ids[-1]} cannot be read: {error.cause}")]
    return [LeftOut(f"Games {ids[0]} to {ids[-1]} cannot be read: the file has gone")]


def _lines(snapshot: salvage.Snapshot, form: _Form, ids: range) -> Iterator[_Written | LeftOut]:
    settings = Settings.from_stored(snapshot.settings())
    for game in snapshot.games(ids, form.with_logs):
        if isinstance(game, salvage.Lost):
            yield LeftOut(f"Game {game.game_id} cannot be read: part of it is damaged or missing")
            continue
        try:
            line: _Written | LeftOut = _Written(game[0].uuid, form.line(*game, settings))
        except GARBLED as error:
            line = LeftOut(f"Game {game[0].id} cannot be read: {error}")
        yield line
