"""Opening the saved games file, and transactions on it."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DBAPIError

from .errors import StorageError, explained, is_damage, result_code
from .file import connections, damage, formats, locks
from .file.backups import Backups
from .file.folder import Folder, size_of
from .file.housekeeping import Housekeeper
from .file.replacing import begin_file, tidy_after_crash

# Seconds to wait: for another program's lock, for Dnieper's own writers, such as an import, and at start.
_MOVE_WAIT, _TURN_WAIT, _START_WAIT = 0.6, 30.0, 10.0
_GONE = "The saved games file has gone. Quit every window, and run `dnieper rescue`."


class Database:
    """The saved games file in a folder, made or migrated if need be. Backups also hold `own_files`.

    Its methods raise `StorageError` for any fault of the file, the folder or the disk.
    """

    def __init__(self, path: Path, own_files: Sequence[Path] = ()) -> None:
        self.folder = folder = Folder(path)
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(
                f"The folder {path} cannot be made: {error.strerror}.", "Set DNIEPER_HOME to another folder."
            ) from None
        self.backups = Backups(folder, own_files)
        self._housekeeper = Housekeeper(folder, self.backups, self._has_gone)
        self._file: os.stat_result | None = None  # the one that was opened
        self._last_copy: Path | None = None
        self._lock: sqlite3.Connection | None = None
        self._engine = create_engine(
            URL.create("sqlite", database=str(folder.database)), creator=self._connect
        )
        try:
            with self._explaining():
                tidy_after_crash(folder, own_files)
                if not size_of(folder.database):
                    begin_file(folder)
                self._prepare()
        except StorageError:
            self.close()
            raise

    def _join(self) -> None:
        try:
            self._lock = self._lock or locks.join(self.folder)
        except OSError as error:
            raise StorageError(
                f"The saved games folder cannot be written to: {error.strerror}.",
                f"It is {self.folder.path}.",
            ) from None

    def _connect(self) -> sqlite3.Connection:
        self._join()
        if self._has_gone():
            raise StorageError(_GONE)
        self._file = self.folder.database.stat()
        return connections.for_writing(self.folder.database, wait=_MOVE_WAIT)

    def _has_gone(self) -> bool:
        """Tell whether the file has been deleted or emptied, or another has taken its name."""
        with suppress(FileNotFoundError):
            there = self.folder.database.stat()
            return not there.st_size or not os.path.samestat(there, self._file or there)
        return True

    def _save_if_gone(self, connection: Connection) -> bool:
        """Tell whether the file has gone. An open connection is then all that is left, so it is backed up."""
        if (gone := self._has_gone()) and not self._last_copy:
            with suppress(StorageError, OSError):  # An emptied file cannot be read even so.
                self._last_copy = self.backups.add("last-copy", connection.connection.driver_connection)
        return gone

    def _prepare(self) -> None:
        deadline = time.monotonic() + _START_WAIT
        while True:
            try:
                self._join()
                damage.check_at_start(self.folder)
                with self._engine.connect() as connection:
                    return self._bring_up_to_date(connection)
            except (DBAPIError, sqlite3.Error) as error:
                # Switching to WAL ignores the busy timeout, so two first starts at once need a retry.
                if result_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    def _bring_up_to_date(self, connection: Connection) -> None:
        driver = connection.connection.driver_connection
        assert driver
        if formats.revision_of(driver, self.folder.database) != formats.REVISION:
            damage.check(self.folder)
            formats.migrate(connection, self.folder.database)
        # A backup that has been put back is not in WAL mode.
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explaining(), self._engine.begin() as connection:
            self._save_if_gone(connection)
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._explaining(), self._engine.connect() as connection, self.writing_on(connection):
            yield connection

    @contextmanager
    def writing_on(self, connection: Connection) -> Iterator[None]:
        """Write on a connection, after committing any transaction that it was in."""
        connection.commit()
        if self._save_if_gone(connection):
            raise StorageError(_GONE)
        if self.folder.damage_mark.exists():
            raise damage.Damaged(self.folder)
        with locks.turn_to_write(self.folder, _TURN_WAIT), connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield
        self._housekeeper.note_write()
        self._last_copy = None  # The file may have been put back, and may go again.

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        """Give a connection that is closed afterwards, and so takes its temporary tables with it."""
        with self._explaining(), self._engine.connect() as connection:
            connection.detach()
            yield connection

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            fault = damage.mark(self.folder) if is_damage(error) else explained(error, self.folder.database)
            # A connection that opened read-only stays so. The next try gets a fresh one.
            self._disconnect()
            raise fault from error

    def _disconnect(self) -> None:
        with ExitStack() as stack:
            if self.folder.damage_mark.exists():
                # The last connection to close copies the log into the file, unless it can only read.
                with suppress(sqlite3.Error):
                    stack.enter_context(closing(connections.for_reading(self.folder.database)))
            self._engine.dispose()

    def close(self) -> None:
        self._housekeeper.close()
        if self._file and self._has_gone():
            with suppress(StorageError), self.reading():
                pass  # That backs it up.
        self._disconnect()
        if self._lock:
            self._lock.close()
            self._lock = None
