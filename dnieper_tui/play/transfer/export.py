"""Export. It only reads, so it works on a damaged file, a read-only folder and a full disk."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ...engine.catalogue import options_of
from ...storage import rescue
from ...storage.saved_game import Log, SavedGame
from ..saving import stored_rules
from ..settings import Settings
from .format import CSV_COLUMNS, Fields, Progress, from_record, reset_fields, to_record

# Spreadsheets show a longer number as 1.23457E+11, and save it so.
_PLAIN_DIGITS = 11
_CELL = re.compile(r"-\d+|(\w[\w-]*)?")


class LeftOut(NamedTuple):
    reason: str


def export_lines(folder: Path, progress: Progress) -> Iterator[str | LeftOut]:
    """A line for each game, oldest first. Each has passed the very checks that an import makes."""

    def line(saved: SavedGame, log: Log, settings: Settings) -> str:
        fields = Fields(to_record(saved, log) | reset_fields(settings))
        from_record(fields)
        return json.dumps(fields.record, separators=(",", ":"))

    return _each_game(folder, line, progress, with_logs=True)


def result_lines(folder: Path, progress: Progress) -> Iterator[str | LeftOut]:
    """A table for a spreadsheet."""
    yield ",".join(CSV_COLUMNS)
    yield from _each_game(folder, lambda saved, _, __: _result_line(saved), progress, with_logs=False)


def _result_line(saved: SavedGame) -> str:
    rules = stored_rules(saved.game, saved.options, saved.scoring)
    row: dict[str, Any] = vars(saved) | (options_of(rules) if rules else {})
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


def _each_game(
    folder: Path, write: Callable[[SavedGame, Log, Settings], str], progress: Progress, with_logs: bool
) -> Iterator[str | LeftOut]:
    with rescue.snapshot(folder) as snapshot:
        if not snapshot:
            return
        settings = Settings.from_stored(snapshot.settings())
        for done, game in enumerate(snapshot.games(with_logs), 1):
            if isinstance(game, rescue.Lost):
                yield LeftOut(f"{game.games} cannot be read: part of it is damaged or missing")
                continue
            try:
                line: str | LeftOut = write(*game, settings)
            except (ValueError, TypeError, AttributeError, OverflowError, OSError) as error:
                line = LeftOut(f"Game {game[0].id} cannot be read: {error}")
            yield line
            progress(done, snapshot.last_id or done)
