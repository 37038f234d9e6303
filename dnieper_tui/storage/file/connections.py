"""Connections to an SQLite file."""

import sqlite3
import sys
from pathlib import Path

from ..errors import is_damage, result_code

_CANNOT_WRITE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)
_VFS_WITHOUT_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


def for_writing(path: Path, wait: float) -> sqlite3.Connection:
    """`wait` is how many seconds to give another writer."""
    # The driver's own transactions lose updates between two writers, so callers begin their own.
    connection = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    # Without this, macOS leaves a commit in the drive's cache. Other systems ignore it.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def for_reading(path: Path) -> sqlite3.Connection:
    """It never changes the file, and works where nothing can be written."""
    try:
        return _opened(path, "mode=ro")
    except sqlite3.OperationalError as error:
        if result_code(error) not in _CANNOT_WRITE:
            raise
        # Readers share an index of the log, in a file. Where that cannot be made, they must do without.
        if Path(f"{path}-wal").exists():
            return _opened(path, f"mode=ro&vfs={_VFS_WITHOUT_LOCKS}", "PRAGMA locking_mode = EXCLUSIVE")
        return _opened(path, "mode=ro&immutable=1")


def _opened(path: Path, how: str, first: str = "") -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{path.absolute().as_uri()}?{how}", uri=True, isolation_level=None, check_same_thread=False
    )
    try:
        connection.execute(first)
        connection.execute("PRAGMA schema_version").fetchall()
    except sqlite3.Error as error:
        if not is_damage(error):
            connection.close()
            raise
    return connection


def is_sound(connection: sqlite3.Connection, quickly: bool = False) -> bool:
    """This reads the whole file. Done quickly, it does not compare the indexes with the tables."""
    check = "quick_check" if quickly else "integrity_check"
    try:
        return connection.execute(f"PRAGMA {check}(1)").fetchall() == [("ok",)]
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise
