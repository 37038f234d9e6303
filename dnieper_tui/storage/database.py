"""Opening the saved games file, and transactions on it."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DBAPIError

from .errors import StorageError, explained, is_damage, result_code
from .file import connections, damage, locks
from .file.backups import Backups
from .file.folder import Folder, size_of
from .file.housekeeping import Housekeeper
from .file.replacing import tidy_after_crash
from .file.revision import REVISION, revision_of

# How long to wait for another writer: briefly for a move, and longer at start, when it may be migrating.
_MOVE_WAIT, _START_WAIT = 0.6, 10.0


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
        self._housekeeper = Housekeeper(folder, self.backups)
        self._last_backup: Path | None = None
        self._lock: sqlite3.Connection | None = None
        self._engine = create_engine(
            URL.create("sqlite", database=str(folder.database)), creator=self._connect
        )
        try:
            with self._explaining():
                tidy_after_crash(folder, own_files)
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
        return connections.for_writing(self.folder.database, _MOVE_WAIT)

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
        if revision_of(driver, self.folder.database) != REVISION:
            from .file.upgrade import upgrade

            damage.check(self.folder)
            upgrade(connection, self.folder.database)
        # A backup that has been put back is not in WAL mode.
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explaining(), self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._explaining(), self._engine.connect() as connection, self.writing_on(connection):
            yield connection

    @contextmanager
    def writing_on(self, connection: Connection) -> Iterator[None]:
        """Write on a connection, after committing any transaction that it was in."""
        if self.folder.damage_mark.exists():
            raise damage.Damaged(self.folder)
        connection.commit()
        if not size_of(self.folder.database):
            self._report_deletion(connection)
        with connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield
        self._housekeeper.note_write()

    def _report_deletion(self, connection: Connection) -> NoReturn:
        # The open connection is all that is left of the file, so a backup is made through it.
        if not self._last_backup:
            self._last_backup = self.backups.add("manual", connection.connection.driver_connection)
        raise StorageError("The saved games file has gone. Quit, and run `dnieper rescue`.")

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
        self._disconnect()
        if self._lock:
            self._lock.close()
            self._lock = None
