"""Putting a new saved games file in the old one's place, all or nothing. The old one is set aside.

The new files are made in the folder `replacing.part/`. Renaming that to `replacing/` commits to them. Each
step after that can be done twice, so whoever next opens the games finishes what a crash interrupted.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from ..errors import StorageError, explained
from . import connections, locks
from .folder import Folder, size_of

_DRAFT, _COMMITTED = "replacing.part", "replacing"
_SECONDS_TO_WAIT = 1.0  # for another window that starts at the same moment
# This byte of the header is 2 in a file that uses a log, and 1 in a backup.
_LOG_BYTE = 18


class Replacement:
    """A new saved games file in the making. Write it at `draft.database`, and then call `commit`."""

    def __init__(self, folder: Folder, own_files: Sequence[Path]) -> None:
        self._folder, self._own_files = folder, own_files
        self.draft = Folder(folder.path / _DRAFT)

    def commit(self, contents: Mapping[str, bytes | None]) -> Path | None:
        """Put the draft in place, and give the folder that now holds the old files, if there were any.

        `contents` has, by name, what each of the player's own files is to hold. None removes the file.
        """
        (aside := self.draft.path / "aside").mkdir()
        for path in self._own_files:
            present = path.read_bytes() if path.exists() else None
            if present is not None:
                # The copy does not take the file's mode: Windows could not discard a read-only one.
                (aside / path.name).write_bytes(present)
            if (wanted := contents.get(path.name, present)) != present:
                path.parent.mkdir(parents=True, exist_ok=True)
                if present is not None:
                    path.open("r+b").close()  # If it is read-only or in use, refuse before anything changes.
                elif not os.access(path.parent, os.W_OK):
                    raise StorageError(f"{path.parent} is read-only.", "Nothing was changed.")
                order = self.draft.path / f"{'remove' if wanted is None else 'write'}-{path.name}"
                order.write_bytes(wanted or b"")
        committed = self.draft.path.rename(self._folder.path / _COMMITTED)
        try:
            _move_if_there(self._folder.database, committed / "aside")
        except OSError:  # Windows cannot move a file that some program has open.
            committed.rename(self.draft.path)
            raise
        return _finish(self._folder, self._own_files)


@contextmanager
def replacement(folder: Folder, own_files: Sequence[Path]) -> Iterator[Replacement]:
    """Keep every window out while a new file is made. Nothing changes unless it is committed."""
    folder.path.mkdir(parents=True, exist_ok=True)
    try:
        with locks.alone(folder) as alone:
            if not alone:
                raise StorageError("Dnieper is open in another window.", "Quit it, and try again.")
            _tidy(folder, own_files)
            new = Replacement(folder, own_files)
            new.draft.path.mkdir()
            try:
                yield new
            finally:
                shutil.rmtree(new.draft.path, ignore_errors=True)
    except sqlite3.Error as error:
        raise explained(error, folder.database) from error


def tidy_after_crash(folder: Folder, own_files: Sequence[Path]) -> None:
    """Finish or discard an interrupted replacement. Call this before the saved games are read."""
    committed = (folder.path / _COMMITTED).exists()
    if committed or (folder.path / _DRAFT).exists() or size_of(folder.log):
        with locks.alone(folder, _SECONDS_TO_WAIT if committed else 0) as alone:
            if alone:
                _tidy(folder, own_files)


def begin_file(folder: Folder) -> None:
    """Make the saved games file, unless a window is open, whose log the new file would share."""
    with locks.alone(folder, _SECONDS_TO_WAIT) as alone:
        if alone and not size_of(folder.database):
            with closing(connections.for_writing(folder.database, wait=0)) as new:
                new.execute("PRAGMA journal_mode = WAL")


def _tidy(folder: Folder, own_files: Sequence[Path]) -> None:
    shutil.rmtree(folder.path / _DRAFT, ignore_errors=True)
    if (folder.path / _COMMITTED).exists():
        _finish(folder, own_files)
    # SQLite would delete the log of a file that has gone, and apply it to a backup copied in by hand.
    if size_of(folder.log) and not _may_own_a_log(folder.database):
        (aside := folder.next_place_aside()).mkdir()
        _move_if_there(folder.log, aside)


def _may_own_a_log(database: Path) -> bool:
    if not size_of(database):
        return False
    with database.open("rb") as file:
        return file.read(_LOG_BYTE + 1)[_LOG_BYTE:] != b"\x01"


def _finish(folder: Folder, own_files: Sequence[Path]) -> Path | None:
    new = Folder(folder.path / _COMMITTED)
    aside, place = new.path / "aside", None
    if new.database.exists():
        for path in folder.live_files:
            _move_if_there(path, aside)
        new.database.rename(folder.database)
    for path in own_files:
        if (order := new.path / f"write-{path.name}").exists():
            shutil.copyfile(order, path)
        elif (new.path / f"remove-{path.name}").exists():
            path.unlink(missing_ok=True)
    if any(aside.glob("*")):
        if not (old := Folder(aside).database).exists():
            old.touch()  # Restoring this file is how the rest is brought back.
        place = aside.rename(folder.next_place_aside())
    shutil.rmtree(new.path)
    return place


def _move_if_there(path: Path, folder: Path) -> None:
    if path.exists():
        path.rename(folder / path.name)
