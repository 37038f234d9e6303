"""Opening the file, and transactions on it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DBAPIError

from .errors import Damaged, StorageError, explained

# The newest migration. Alembic is slow to import, so it is loaded only when the file differs from this.
REVISION = "0002"
# How long to wait for another writer: briefly for a move, and longer at start, when it may be migrating.
_MOVE_WAIT, _START_WAIT = 0.6, 10.0
# A full check reads the whole file, so at start only a small one gets it.
_CHECKED_SIZE = 1_000_000


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "dnieper.db"
        self._damaged = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(
                f"The folder {folder} cannot be made: {error.strerror}.",
                "Set DNIEPER_HOME to another folder.",
            ) from None
        self._engine = create_engine(URL.create("sqlite", database=str(self.path)), creator=self._connect)
        with self._explaining():
            self._prepare()

    def _connect(self) -> sqlite3.Connection:
        # The driver's own transactions lose updates between two writers, so `_transaction` begins them.
        driver = sqlite3.connect(self.path, timeout=_MOVE_WAIT, isolation_level=None, check_same_thread=False)
        driver.execute("PRAGMA foreign_keys = ON")
        driver.execute("PRAGMA synchronous = FULL")
        return driver

    def _prepare(self) -> None:
        deadline = time.monotonic() + _START_WAIT
        while True:
            try:
                with self._engine.connect() as connection:
                    return self._bring_up_to_date(connection)
            except (DBAPIError, sqlite3.Error) as error:
                # Switching to WAL ignores the busy timeout, so two first starts at once need a retry.
                code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
                if code & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    def _bring_up_to_date(self, connection: Connection) -> None:
        outdated = self.revision(connection) != REVISION
        checked = outdated or self.path.stat().st_size < _CHECKED_SIZE
        if checked and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise Damaged(self.path)
        if outdated:
            from .upgrade import upgrade

            upgrade(self, connection)
        # A backup that has been put back may not be in WAL mode.
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def revision(self, connection: Connection) -> str | None:
        """The file's format; None if it is new."""
        tables = connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars().all()
        if not tables:
            return None
        if "alembic_version" in tables and (
            found := connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        ):
            return str(found)
        raise StorageError(
            f"{self.path} is not a Dnieper file.", "It has been left as it is. Move it away to start afresh."
        )

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        if self._damaged:
            raise Damaged(self.path)
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._explaining(), self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            fault = explained(getattr(error, "orig", error), self.path)
            self._damaged |= isinstance(fault, Damaged)
            # A connection that opened read-only stays so. The next try gets a fresh one.
            self.close()
            raise fault from error

    def close(self) -> None:
        self._engine.dispose()
