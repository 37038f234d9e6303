"""Connections to an SQLite file."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from ..errors import is_damage, result_code
from .folder import size_of

_CANNOT_WRITE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)
_VFS_WITHOUT_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"
_LOG_BYTES_KEPT = 4_000_000


def for_writing(path: Path, wait: float) -> sqlite3.Connection:
    """Connect to a file, making it if need be. A write waits `wait` seconds for another writer."""
    # The driver's own transactions lose updates between two writers, so callers begin their own.
    connection = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    # Without this, macOS leaves a commit in the drive's cache. Other systems ignore it.
    connection.execute("PRAGMA fullfsync = ON")
    # SQLite's own checkpoints could overlap another window's commit. Housekeeping makes safe ones.
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES_KEPT}")
    return connection


def for_reading(path: Path) -> sqlite3.Connection:
    """Connect to a file without ever changing it. This works even where nothing can be written."""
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
    # SQLite refuses a URI with a host, which `Path.as_uri` gives for \\server\share. So all is escaped.
    uri = f"file:{quote(os.fsencode(path.absolute()), safe='')}?{how}"
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    try:
        connection.execute(first)
        connection.execute("PRAGMA schema_version").fetchall()
    except sqlite3.Error as error:
        if not is_damage(error):
            connection.close()
            raise
    return connection


def copy(source: sqlite3.Connection, path: Path) -> None:
    """Copy a database to a new file that needs no log beside it, and flush that to disk."""
    with closing(for_writing(path, wait=0)) as target:
        # The copy starts out with a log, which needs shared memory unless one connection has it alone.
        target.execute("PRAGMA locking_mode = EXCLUSIVE")
        source.backup(target)  # Not VACUUM INTO, which SQLite lacks before 3.27.
        target.execute("PRAGMA journal_mode = DELETE")


def is_sound(connection: sqlite3.Connection, path: Path, quickly: bool = False) -> bool:
    """Read a whole file to see if it is undamaged. A quick check does not compare indexes with tables."""
    check = "quick_check" if quickly else "integrity_check"
    try:
        # SQLite reads the missing end of a last page as zeros, and finds no fault with them.
        [(page_size,)] = connection.execute("PRAGMA page_size")
        if size_of(path) % page_size and not size_of(Path(f"{path}-wal")):
            return False
        return connection.execute(f"PRAGMA {check}(1)").fetchall() == [("ok",)]
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise
