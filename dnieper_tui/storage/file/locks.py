"""Who is using the folder.

Each computer has an empty database in `locks/`, on which its windows hold a read lock. SQLite's locks work on
every system and over a network, and end with the process.
"""

import platform
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, unquote

from ..errors import StorageError, result_code
from .folder import Folder

_WAIT_FOR_RESTORE, _WAIT_FOR_A_LOOK = 10.0, 0.1


def _own(folder: Folder) -> Path:
    return folder.locks / f"{quote(platform.node(), safe='')}.lock"


def _connect(path: Path, wait: float) -> sqlite3.Connection:
    with suppress(OSError):  # SQLite's error says why.
        path.parent.mkdir(exist_ok=True)
    connection = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA journal_mode = OFF")
    return connection


def _take(path: Path, stack: ExitStack, wait: float) -> bool:
    try:
        stack.enter_context(closing(_connect(path, wait))).execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if result_code(error) == sqlite3.SQLITE_BUSY:
            return False
        raise
    return True


def join(folder: Folder) -> sqlite3.Connection:
    """Be known as a user of the folder until the connection is closed."""
    connection = _connect(own := _own(folder), _WAIT_FOR_RESTORE)
    connection.execute("BEGIN")
    connection.execute("SELECT * FROM sqlite_master").fetchall()
    # Windows share the log through memory, so two computers on one network folder would corrupt it.
    for path in set(folder.locks.glob("*.lock")) - {own}:
        with ExitStack() as stack:
            if not _take(path, stack, _WAIT_FOR_A_LOOK):
                connection.close()
                raise StorageError(
                    f"The saved games are open on another computer, {unquote(path.stem)}.",
                    "Quit Dnieper there, or give each computer a folder of its own with DNIEPER_HOME.",
                )
    return connection


@contextmanager
def alone(folder: Folder) -> Iterator[bool]:
    """Whether nobody is using the folder. If so, nobody can start to until this ends."""
    with ExitStack() as stack:
        yield all(_take(path, stack, 0) for path in {_own(folder), *folder.locks.glob("*.lock")})
