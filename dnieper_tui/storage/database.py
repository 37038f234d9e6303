"""Opening the file, and transactions on it."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DBAPIError

from .errors import StorageError, explained, is_damage, result_code
from .file import connections, damage, locks
from .file.backups import Backups
from .file.folder import Folder
from .file.housekeeping import Housekeeper
from .file.restore import set_stale_log_aside
from .file.revision import REVISION, revision_of

# How long to wait for another writer: briefly for a move, and longer at start, when it may be migrating.
_MOVE_WAIT, _START_WAIT = 0.6, 10.0


class Database:
    """`own_files` are the player's files that backups hold as well."""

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
        self._lock: sqlite3.Connection | None = None
        self._engine = create_engine(
            URL.create("sqlite", database=str(folder.database)), creator=self._connect
        )
        try:
            with self._explaining():
                set_stale_log_aside(folder)
                self._prepare()
        except StorageError:
            self.close()
            raise

    def _join(self) -> None:
        self._lock = self._lock or locks.join(self.folder)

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
        """Any transaction that it was in is committed first."""
        if self.folder.damage_mark.exists():
            raise damage.Damaged(self.folder)
        connection.commit()
        with connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield
        self._housekeeper.note_write()

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        """A connection that is closed afterwards, and so takes its temporary tables with it."""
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
