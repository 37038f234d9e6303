"""The format that a saved games file is in, and migrating it to the present one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import StorageError
from . import connections
from .folder import numbered

if TYPE_CHECKING:
    from alembic.config import Config
    from sqlalchemy import Connection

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


def alembic_config(connection: "Connection | None" = None) -> "Config":
    from alembic.config import Config

    package = Path(__file__).parents[2]
    # A wheel carries the migrations inside the package. In a checkout they lie beside it.
    folder = package / "migrations" if (package / "migrations").is_dir() else package.parent / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def migrate(connection: "Connection", path: Path) -> None:
    """Copy the file, and then migrate it in one transaction."""
    from alembic import command

    driver = connection.connection.driver_connection
    assert driver
    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    # Rebuilding a table would otherwise delete its moves by cascade. This has no effect after BEGIN.
    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        # Read again: another window may have migrated while this one waited.
        if (revision := revision_of(driver, path)) not in (None, REVISION):
            _back_up(path, path.with_name(f"dnieper-format-{revision}.db"))
        command.upgrade(alembic_config(connection), "head")
        connection.commit()
    finally:
        connection.rollback()
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def _back_up(path: Path, backup: Path) -> None:
    """Copy the file, and replace no earlier copy. A migration that keeps failing still makes only one."""
    import filecmp

    (draft := backup.with_suffix(".part")).unlink(missing_ok=True)
    with closing(connections.for_reading(path)) as source:
        connections.copy(source, draft)
    names = (
        name for name in numbered(backup) if not name.exists() or filecmp.cmp(name, draft, shallow=False)
    )
    draft.replace(next(names))
