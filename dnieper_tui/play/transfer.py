"""Export and import."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from tempfile import TemporaryFile
from typing import IO, Any, Literal

from ..engine.catalogue import GAMES, options_of
from ..engine.errors import BadInput
from ..storage import games, settings, streaks
from ..storage.saved_game import SavedGame
from .errors import UnreadableGame
from .export_format import Fields, from_record, timestamp, to_record
from .library import Library
from .saving import restored, stored_rules

GAME_LIMIT = 1_000_000
LINE_LIMIT = 5_000_000
CSV_COLUMNS = (
    *("id", "uuid", "game", "draw", "passes", "runs", "take_back", "scoring", "deal", "status"),
    *("practice", "daily", "clean", "moves", "score", "seconds", "started_on", "ended_on"),
)
Merged = Literal["added", "updated", "unchanged"]
# Told how many games are done, and how many there are.
Progress = Callable[[int, int], None]


def exported(library: Library, progress: Progress) -> Iterator[str | UnreadableGame]:
    """A line for each game, oldest first. One that no import would accept gives its fault instead."""
    reset = library.settings.counted_from
    with library.database.reading() as connection:
        total = games.count(connection)
        for done, saved in enumerate(games.every(connection), 1):
            try:
                record = to_record(saved, restored(saved, games.log(connection, saved.id)))
            except UnreadableGame as error:
                yield error
            else:
                yield json.dumps(
                    record | ({"counted_from": timestamp(reset)} if reset else {}), separators=(",", ":")
                )
            progress(done, total)


def result_rows(library: Library) -> Iterator[dict[str, Any]]:
    """For a spreadsheet. Nothing in them is free text, so no cell can be a formula."""
    with library.database.reading() as connection:
        for saved in games.every(connection):
            rules = stored_rules(saved.game, saved.options, saved.scoring)
            row = vars(saved) | (options_of(rules) if rules else {})
            row |= {"moves": saved.move_count, "seconds": int(saved.seconds)}
            row["passes"] = row.get("passes", "") or ("unlimited" if "passes" in row else "")
            yield {name: row.get(name) for name in CSV_COLUMNS}


def _lines(file: IO[str], copy: IO[str] | None = None) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(LINE_LIMIT + 1), ""), 1):
        if copy:
            copy.write(line)
        if len(line) > LINE_LIMIT:
            raise BadInput(f"Line {number}: longer than the limit of {LINE_LIMIT:,} characters")
        # Joining two saved exports leaves a byte-order mark in the middle.
        if line := line.removeprefix("\ufeff").strip():
            yield number, line


def _count(file: IO[str], copy: IO[str] | None) -> int:
    total = 0
    try:
        for total, _ in enumerate(_lines(file, copy), 1):
            if total > GAME_LIMIT:
                raise BadInput(f"The file has more than the limit of {GAME_LIMIT:,} games")
    except UnicodeDecodeError:
        raise BadInput("The file is not UTF-8 text; save it as UTF-8 and try again") from None
    return total


def _parsed(line: str) -> Fields:
    try:
        return Fields(json.loads(line))
    except (ValueError, RecursionError) as error:
        table = line.startswith(",".join(CSV_COLUMNS[:2]))
        cause = "a results table has no moves; import what `dnieper export` writes without --csv"
        raise BadInput(cause if table else f"not one game as JSON ({getattr(error, 'msg', error)})") from None


def _replaces(incoming: SavedGame, local: SavedGame) -> bool:
    if local.status == "won":
        return False
    if (incoming.status == "playing") != (local.status == "playing"):
        return local.status == "playing"
    # Exported times are rounded to a millionth of a second.
    return incoming.changed_at > local.changed_at + 1e-5


def merge(library: Library, file: IO[str], progress: Progress) -> Counter[Merged]:
    """Import an export, all or nothing. The file is read twice, so that limits are met before any work."""
    with nullcontext() if file.seekable() else TemporaryFile("w+", encoding="utf-8") as copy:
        total = _count(file, copy)
        (file := copy or file).seek(0)
        return _merge(library, file, total, progress)


def _merge(library: Library, file: IO[str], total: int, progress: Progress) -> Counter[Merged]:
    outcome: Counter[Merged] = Counter()
    with library.database.writing() as connection:
        was_empty, reset = not games.count(connection), 0.0
        for done, (number, line) in enumerate(_lines(file), 1):
            try:
                fields = _parsed(line)
                saved, log = from_record(fields)
                local = games.by_uuid(connection, saved.uuid)
                if local and (local.game, local.deal) != (saved.game, saved.deal):
                    raise BadInput(f"its uuid is that of game {local.id}, which is another deal")
                reset = fields.moment("counted_from") if "counted_from" in fields.record else reset
            except BadInput as error:
                raise BadInput(f"Line {number}: {error}") from None
            if local is None:
                games.put(connection, saved, 0, log)
                outcome["added"] += 1
            elif _replaces(saved, local):
                games.put(connection, replace(saved, id=local.id, version=local.version), 0, log)
                outcome["updated"] += 1
            else:
                outcome["unchanged"] += 1
            progress(done, total)
        if outcome["added"] or outcome["updated"]:
            streaks.rebuild(connection, GAMES, since=0)
        if was_empty and reset:
            settings.write(connection, {"counted_from": reset})
    if was_empty and reset:
        library.settings = replace(library.settings, counted_from=reset)
    return outcome
