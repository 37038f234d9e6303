"""Importing an export."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from tempfile import TemporaryFile
from typing import IO

from ...engine.errors import BadInput
from ...storage.garbled import Garbled, from_json
from ...storage.stores.merging import Merge, Merged, MergeRules, merging
from .. import clock
from ..counting import as_counted, counted_on_import, is_misdated
from ..library import Library
from ..parallel import in_order, worker_count
from .copies import reconcile, replaces_puzzle
from .export_format import CSV_COLUMNS, Line, read_line
from .salvaging import Progress

GAME_LIMIT = 1_000_000
LINE_LIMIT = 50_000_000  # room for the longest game
VALUE_LIMIT = 5_000_000  # on a line, likewise. Parsed, each takes far more memory than its characters.
_GAMES_WORTH_A_PROCESS, _BATCH_CHARACTERS = 500, 200_000

MERGE_RULES = MergeRules(reconcile, replaces_puzzle, as_counted)


def import_games(library: Library, file: io.BufferedReader, progress: Progress) -> Merged:
    """Merge an export into a library, all or nothing. A fault raises `BadInput`, which names its line."""
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]))
    misdated: set[float] = set()
    rules = MERGE_RULES._replace(counted=partial(counted_on_import, misdated))
    with (
        TemporaryFile("w+", encoding="utf-8") as copy,
        merging(library.database, rules, clock.now().timestamp()) as merge,
    ):
        # The file is read to its end first, so that limits are met before any work.
        total = _copy(text, copy)
        copy.seek(0)
        workers = worker_count(None, total // _GAMES_WORTH_A_PROCESS)
        with closing(in_order(_checked, _batches(_lines(copy)), workers, ahead=2 * workers)) as batches:
            for done, (number, line) in enumerate(chain.from_iterable(batches), 1):
                try:
                    if isinstance(line, Garbled):
                        raise line
                    _offer(merge, line, misdated)
                except Garbled as error:
                    raise BadInput(f"Line {number}: {error}") from None
                progress(done, total)
        return merge.finish()


def _batches(lines: Iterator[tuple[int, str]]) -> Iterator[list[tuple[int, str]]]:
    batch, size = [], 0
    for numbered in lines:
        batch.append(numbered)
        if (size := size + len(numbered[1])) > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


def _checked(batch: list[tuple[int, str]]) -> list[tuple[int, Line | Garbled]]:
    """Check some lines, as far as the first fault. This is most of the work, so the cores share it."""
    checked: list[tuple[int, Line | Garbled]] = []
    for number, line in batch:
        try:
            checked.append((number, read_line(_parsed(line))))
        except Garbled as error:
            return [*checked, (number, error)]
    return checked


def _offer(merge: Merge, line: Line, misdated: set[float]) -> None:
    if game := line.game:
        known = merge.known_copy(game.saved.uuid)
        if known and (known.saved.game, known.saved.deal) != (game.saved.game, game.saved.deal):
            raise Garbled("its uuid is that of a game on another deal")
        if is_misdated(game.saved, clock.now().timestamp()) and not (known and known.includes(game)):
            misdated.add(game.saved.changed_at)
        merge.offer(game, known)
    for puzzle in line.puzzles:
        merge.offer_puzzle(puzzle)
    merge.offer_reset(line.reset)


def _lines(file: IO[str], copy: IO[str] | None = None) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(LINE_LIMIT + 1), ""), 1):
        if len(line) > LINE_LIMIT:
            raise BadInput(f"Line {number}: longer than the limit of {LINE_LIMIT:,} characters")
        if copy:
            copy.write(line)
        # Joining two saved exports leaves a byte-order mark in the middle.
        line = line.removeprefix("\ufeff").strip()
        if len(line) > VALUE_LIMIT and sum(map(line.count, ",[{")) > VALUE_LIMIT:
            raise BadInput(f"Line {number}: it has more than the limit of {VALUE_LIMIT:,} values")
        if len(line) > VALUE_LIMIT and not line.isascii():  # Such text takes up to four times the memory.
            raise BadInput(f"Line {number}: it is very long, and has characters that no export has")
        if line:
            yield number, line


def _copy(file: IO[str], copy: IO[str]) -> int:
    """Copy a file, and count its lines that are not blank."""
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


def _parsed(line: str) -> object:
    # A spreadsheet may have saved it with quotation marks, semicolons or tabs.
    if re.match(rf"\W?{CSV_COLUMNS[0]}\W+{CSV_COLUMNS[1]}", line):
        raise Garbled("a results table has no moves; import what `dnieper export` writes without --csv")
    try:
        return from_json(line)
    except Garbled as error:
        raise Garbled(f"it is not one whole game in JSON ({error})") from None
