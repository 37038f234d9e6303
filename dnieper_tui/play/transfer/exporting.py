"""Exporting. It only reads, so it works on a damaged file, a read-only folder and a full disk."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ...engine.catalogue import options_of
from ...storage.file import salvage
from ...storage.file.folder import Folder
from ...storage.garbled import Garbled, typed
from ...storage.saved import Copy, Reset
from ..saving import deal_number, stored_rules
from .export_format import (
    CSV_COLUMNS,
    FORMAT,
    Record,
    Seconds,
    game_record,
    puzzle_record,
    read_game,
    reset_record,
)
from .salvaging import LeftOut, Progress, every_game, every_puzzle, readable

# Spreadsheets show a longer number as 1.23457E+11, and save it so.
_PLAIN_DIGITS = 11
_CELL = re.compile(r"-\d+|(\w[\w-]*)?")


def export_lines(folder: Path, progress: Progress) -> Iterator[str | LeftOut]:
    """Give a line for each game in a folder, oldest first. Each has passed the checks that an import makes.

    A game's puzzles are on its line. The last line also has those that have no game. With no games at all,
    the puzzles and the reset get a line of their own.
    """
    with readable(Folder(folder).database) as path:
        yield from _export_lines(path, progress)


def _export_lines(path: Path, progress: Progress) -> Iterator[str | LeftOut]:
    with salvage.snapshot(path) as snapshot:
        reset = reset_record(Reset.among(snapshot.settings() if snapshot else {}))
    puzzles: defaultdict[str | None, list[Record]] = defaultdict(list)
    for puzzle in every_puzzle(path):
        if isinstance(puzzle, LeftOut):
            yield puzzle
        else:
            puzzles[puzzle.source].append(puzzle_record(puzzle))
    last_uuid = last_line = ""
    for game in every_game(path, partial(_export_line, reset), progress):
        if isinstance(game, LeftOut):
            yield game
            continue
        if last_line:
            yield _with_puzzles(last_line, puzzles.pop(last_uuid, []))
        last_uuid, last_line = game
    rest = [puzzle for group in puzzles.values() for puzzle in group]
    if last_line or rest or reset:
        yield _with_puzzles(last_line or _written({"format": FORMAT, "game": None} | reset), rest)


def result_lines(folder: Path, progress: Progress) -> Iterator[str | LeftOut]:
    """Give the lines of a table of results, for a spreadsheet."""
    yield ",".join(CSV_COLUMNS)
    with readable(Folder(folder).database) as path:
        yield from every_game(path, _result_line, progress, with_logs=False)


def _written(record: Record) -> str:
    return json.dumps(record, separators=(",", ":"))


def _with_puzzles(line: str, puzzles: list[Record]) -> str:
    return _written(json.loads(line) | {"puzzles": puzzles}) if puzzles else line


def _export_line(reset: Record, copy: Copy) -> tuple[str, str]:
    read_game(record := game_record(copy))
    return copy.saved.uuid, _written(record | reset)


def _result_line(copy: Copy) -> str:
    saved = copy.saved
    rules = stored_rules(saved.game, saved.options, saved.scoring)
    row: Record = saved._asdict() | (options_of(rules) if rules else {})
    row |= {"moves": saved.move_count, "seconds": int(typed(saved.seconds, Seconds))}
    if "passes" in row:
        row["passes"] = row["passes"] or "unlimited"
    if len(saved.deal) > _PLAIN_DIGITS:
        row["deal"] = f"{deal_number(saved):_}"
    cells = ["" if row.get(name) is None else str(row[name]) for name in CSV_COLUMNS]
    # No column holds free text, so no cell needs quoting or can be a formula, unless it is garbled.
    if not all(map(_CELL.fullmatch, cells)):
        raise Garbled("it is garbled")
    return ",".join(cells)
