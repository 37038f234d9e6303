"""The locks that tell who is using the saved games' folder, and whose turn it is to write.

Each is a lock on an empty database. SQLite's locks work on every system and over a network, and they end
with the process. Every window holds a read lock on one, and a note says which computer its holders are on.
"""

import platform
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from ..errors import StorageError, result_code
from .folder import Folder

_WAIT_FOR_RESTORE, _WAIT_TO_SIGN = 10.0, 0.05  # seconds
_TRIES_TO_SIGN = 6


def this_computer() -> str:
    """Identify the computer. Its name would not do, except on Windows: a network can change that."""
    if sys.platform == "darwin":
        import ctypes

        uuid, no_time_limit = ctypes.create_string_buffer(16), (ctypes.c_long * 2)()
        ctypes.CDLL(None).gethostuuid(uuid, no_time_limit)
        return uuid.raw.hex()
    boot = Path("/proc/sys/kernel/random/boot_id")
    return boot.read_text().strip() if sys.platform == "linux" and boot.exists() else platform.node()


def _connect(folder: Folder, name: str, wait: float) -> sqlite3.Connection:
    with suppress(OSError):  # SQLite's error says why.
        folder.locks.mkdir(exist_ok=True)
    path = folder.locks / f"{name}.lock"
    return sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)


def alone(folder: Folder, wait: float = 0) -> AbstractContextManager[bool]:
    """Tell whether nobody else is using the folder. If so, nobody can start to until the block ends."""
    return _taken(folder, "users", wait)


def turn_to_write(folder: Folder, wait: float) -> AbstractContextManager[bool]:
    """Wait for Dnieper's other writers, and tell whether they finished. The next ones wait for this block.

    So a move can wait out a long import, and still be refused soon if another program has locked the file.
    """
    return _taken(folder, "writer", wait)


@contextmanager
def _taken(folder: Folder, name: str, wait: float) -> Iterator[bool]:
    with closing(_connect(folder, name, wait)) as connection:
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if result_code(error) != sqlite3.SQLITE_BUSY:
                raise
        yield connection.in_transaction


def join(folder: Folder) -> sqlite3.Connection:
    """Be known as a user of the folder until the returned connection is closed.

    A second computer is refused: windows share SQLite's log through memory, so it would corrupt the file.
    """
    note, computer = folder.locks / "computer", this_computer()
    for _ in range(_TRIES_TO_SIGN):
        connection = _connect(folder, "users", _WAIT_FOR_RESTORE)
        connection.execute("BEGIN")
        connection.execute("SELECT * FROM sqlite_master").fetchall()
        holder, _, name = (note.read_bytes() if note.exists() else b"").partition(b"\n")
        if holder == computer.encode():
            return connection
        connection.close()
        with alone(folder, _WAIT_TO_SIGN) as is_alone:
            if is_alone:
                note.write_bytes(f"{computer}\n{platform.node()}".encode())
    raise StorageError(
        f"The saved games are open on another computer, {name.decode(errors='replace')}.",
        "Quit Dnieper there, or give each computer a folder of its own with DNIEPER_HOME.",
    )
