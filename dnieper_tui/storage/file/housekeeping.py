"""Checkpoints and the daily backup, in a thread. SQLite lets go of Python's lock, so no key waits."""

import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic

from ..errors import StorageError
from . import connections, locks
from .backups import Backups
from .folder import Folder

QUIET_SECONDS = 1.0
MOST_WRITES = 200  # between checkpoints, if the writing never pauses
_SECONDS_TO_FINISH = 0.5


def checkpoint(path: Path) -> bool:
    """Copy the log into the database, and tell whether all of it could be copied.

    Up to SQLite 3.51.2, a checkpoint that overlaps a commit can corrupt the file
    (https://sqlite.org/wal.html#the_wal_reset_bug). So one connection holds the write lock, which every
    window needs in order to commit, while a second one copies. The stronger kinds of checkpoint would not do:
    they go on without the lock if it is taken.
    """
    with (
        locks.turn_to_write(Folder(path.parent), _SECONDS_TO_FINISH),
        closing(connections.for_writing(path, wait=_SECONDS_TO_FINISH)) as guard,
        closing(connections.for_writing(path, wait=0)) as copier,
    ):
        guard.execute("BEGIN IMMEDIATE")
        [(busy, pages, copied)] = copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
        return bool(not busy and copied == pages)


class Housekeeper:
    """A thread that makes a checkpoint, and the daily backup if it is due, once the writing has paused."""

    def __init__(self, folder: Folder, backups: Backups, has_gone: Callable[[], bool]) -> None:
        self._folder, self._backups, self._has_gone = folder, backups, has_gone
        self._due_at, self._writes = 0.0, 0
        self._written, self._closing = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None
        self._backup_failed = False

    def note_write(self) -> None:
        self._writes += 1
        if self._writes <= MOST_WRITES:
            self._due_at = monotonic() + QUIET_SECONDS
        self._written.set()
        if not self._thread:
            self._closing.clear()
            self._thread = threading.Thread(target=self._work, name="housekeeping", daemon=True)
            self._thread.start()

    def close(self) -> None:
        """Do the last chores, and end the thread. A long backup is left for another run."""
        if thread := self._thread:
            self._closing.set()
            self._written.set()
            thread.join(_SECONDS_TO_FINISH)
            while thread.is_alive():
                self._backups.interrupt()
                thread.join(0.01)
            self._thread = None

    def _work(self) -> None:
        while True:
            self._written.wait()
            while (left := self._due_at - monotonic()) > 0:
                if self._closing.wait(left):
                    break
            self._written.clear()
            self._writes = 0
            # The next move reports any fault that matters.
            with suppress(sqlite3.Error):
                self._do_chores()
            if self._closing.is_set():
                return

    def _do_chores(self) -> None:
        if self._folder.damage_mark.exists() or self._has_gone():
            return
        if not checkpoint(self._folder.database):
            self.note_write()  # A reader is in the way, so try again later.
        if not self._backup_failed and self._backups.daily_is_due() and self._has_games():
            try:
                self._backups.add("daily")
            except (StorageError, OSError):
                self._backup_failed = True
                if not self._closing.is_set():
                    logging.getLogger(__name__).exception("The daily backup failed")

    def _has_games(self) -> bool:
        with closing(connections.for_reading(self._folder.database)) as connection:
            return bool(connection.execute("SELECT 1 FROM games LIMIT 1").fetchall())
