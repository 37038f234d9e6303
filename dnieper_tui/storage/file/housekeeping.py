"""Checkpoints and the daily backup, in a thread. SQLite lets go of Python's lock, so no key waits."""

import sqlite3
import threading
from contextlib import closing, suppress
from time import monotonic

from ..errors import StorageError
from . import connections
from .backups import Backups
from .folder import Folder

QUIET_SECONDS = 1.0
_SECONDS_TO_FINISH = 0.5


class Housekeeper:
    """It works once the writing has paused."""

    def __init__(self, folder: Folder, backups: Backups) -> None:
        self._folder, self._backups = folder, backups
        self._written_at = 0.0
        self._written, self._closing = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None
        self._backup_failed = False

    def note_write(self) -> None:
        self._written_at = monotonic()
        self._written.set()
        if not self._thread:
            self._closing.clear()
            self._thread = threading.Thread(target=self._work, name="housekeeping", daemon=True)
            self._thread.start()

    def close(self) -> None:
        """A long backup is left for another run."""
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
            while (left := self._written_at + QUIET_SECONDS - monotonic()) > 0:
                if self._closing.wait(left):
                    break
            self._written.clear()
            # The next move reports any fault that matters.
            with suppress(sqlite3.Error):
                self._do_chores()
            if self._closing.is_set():
                return

    def _do_chores(self) -> None:
        if self._folder.damage_mark.exists() or not self._folder.database.exists():
            return
        with closing(connections.for_writing(self._folder.database, 0)) as connection:
            # The first does the copying without holding up a move. The second empties the log.
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            has_games = connection.execute("SELECT 1 FROM games LIMIT 1").fetchall()
        if busy:
            self.note_write()
        if has_games and not self._backup_failed and self._backups.daily_is_due():
            try:
                self._backups.add("daily")
            except (StorageError, OSError):
                self._backup_failed = True
