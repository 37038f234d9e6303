"""Reading each game and puzzle of a file that may be damaged, for an export or a rescue."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from ...storage.database import Database
from ...storage.file import salvage
from ...storage.file.folder import Folder
from ...storage.saved import Copy, SavedPuzzle
from ..errors import Garbled, StorageError
from ..parallel import in_order, worker_count
from .export_format import game_record, puzzle_record, read_game, read_puzzle

# Told how many games are done, and how many there are.
Progress = Callable[[int, int], None]
Result = TypeVar("Result")
_FIRST_BATCH, _BATCH, _BATCHES_WORTH_A_PROCESS = 100, 250, 2


class LeftOut(NamedTuple):
    """Something that could not be read, with the reason in a player's words."""

    reason: str
    game_id: int | None = None
    is_puzzle: bool = False


@contextmanager
def readable(path: Path) -> Iterator[Path]:
    """Give a saved games file, or for as long as the block lasts a mended copy, if its start is damaged."""
    try:
        with salvage.snapshot(path):
            pass
    except salvage.Unreadable:
        with TemporaryDirectory() as name:
            Database(Path(name)).close()  # Closing it leaves a whole, empty file.
            yield salvage.mended_copy(path, Folder(Path(name)))
    else:
        yield path


def checked_copy(copy: Copy) -> Copy:
    """Put a stored game through the checks of an import, which replay it. It keeps its id."""
    saved, log = read_game(game_record(copy))
    return Copy(saved._replace(id=copy.saved.id), log)


def every_puzzle(path: Path) -> Iterator[SavedPuzzle | LeftOut]:
    """Give each puzzle in a file, if it passes the checks of an import."""
    with salvage.snapshot(path) as snapshot:
        found, number_is_known = snapshot.puzzles() if snapshot else ([], True)
    if not number_is_known:
        yield LeftOut("Any other puzzles cannot be read: their table is damaged")
    for puzzle in found:
        try:
            if not puzzle:
                raise Garbled("it is damaged")
            read_puzzle(puzzle_record(puzzle))
        except Garbled as error:
            yield LeftOut(f"A puzzle cannot be read: {error}", is_puzzle=True)
        else:
            yield puzzle


def every_game(
    path: Path,
    convert: Callable[[Copy], Result],
    progress: Progress,
    ids: Sequence[int] | None = None,
    with_logs: bool = True,
) -> Iterator[Result | LeftOut]:
    """Convert each game in a file, or those with some ids, in order. `convert` must be fit to pickle.

    Replaying is most of the work, so after the first few games it is shared among the cores.
    """
    with salvage.snapshot(path) as snapshot:
        if not snapshot:
            return
        ids, end_is_known = snapshot.ids if ids is None else ids, snapshot.last_id is not None
        first = ids[:_FIRST_BATCH] if end_is_known else ids
        yield from _converted(snapshot, convert, with_logs, first)
    if not end_is_known:
        yield LeftOut("Any other games cannot be read: the end of the file is damaged")
    starts = range(len(first), len(ids), _BATCH)
    workers = worker_count(None, len(starts) // _BATCHES_WORTH_A_PROCESS)
    batches = (ids[start : start + _BATCH] for start in starts)
    done = in_order(partial(_batch, path, convert, with_logs), batches, workers, ahead=2 * workers)
    for start, results in zip(starts, done, strict=True):
        yield from results
        progress(min(start + _BATCH, len(ids)), len(ids))


def _batch(
    path: Path, convert: Callable[[Copy], Result], with_logs: bool, ids: Sequence[int]
) -> list[Result | LeftOut]:
    cause = "the file has gone"
    try:
        with salvage.snapshot(path) as snapshot:
            if snapshot:
                return list(_converted(snapshot, convert, with_logs, ids))
    except StorageError as error:
        cause = error.cause
    return [LeftOut(f"Games {ids[0]} to {ids[-1]} cannot be read: {cause}")]


def _converted(
    snapshot: salvage.Snapshot, convert: Callable[[Copy], Result], with_logs: bool, ids: Sequence[int]
) -> Iterator[Result | LeftOut]:
    for game_id in ids:
        try:
            copy = snapshot.copy(game_id, with_log=with_logs)
            results = [convert(copy)] if copy else []
        except Garbled as error:
            yield LeftOut(f"Game {game_id} cannot be read: {error}", game_id)
        else:
            yield from results
