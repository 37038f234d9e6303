"""The format that a saved games file is in."""

import sqlite3
from pathlib import Path

from ..errors import StorageError

# The newest migration. Alembic is slow to import, so it is loaded only when a file differs from this.
REVISION = "0010"


def revision_of(connection: sqlite3.Connection, path: Path) -> str | None:
    """Give a file's format, or None if it is new and empty. One that this release cannot open is refused."""
    tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
    if not tables:
        return None
    ours = {"alembic_version", "games", "moves"}.issubset(tables)
    if not ours or not (found := connection.execute("SELECT version_num FROM alembic_version").fetchone()):
        raise StorageError(f"{path} is not a Dnieper file.", "It has been left as it is.")
    if str(found[0]) > REVISION:
        raise StorageError(
            f"{path} comes from a newer release of Dnieper.",
            "It has been left as it is. Upgrade Dnieper to open it.",
        )
    return str(found[0])
