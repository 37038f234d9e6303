"""Migrating the file to the present format."""

import filecmp
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from . import connections
from .folder import numbered
from .revision import REVISION, revision_of


def alembic_config(connection: Connection | None = None) -> Config:
    package = Path(__file__).parents[2]
    # A wheel carries the migrations inside the package. In a checkout they lie beside it.
    folder = package / "migrations" if (package / "migrations").is_dir() else package.parent / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(connection: Connection, path: Path) -> None:
    """Copy the file, and then migrate it in one transaction."""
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
    (draft := backup.with_suffix(".part")).unlink(missing_ok=True)
    with closing(connections.for_reading(path)) as source:
        connections.copy(source, draft)
    names = (
        name for name in numbered(backup) if not name.exists() or filecmp.cmp(name, draft, shallow=False)
    )
    draft.replace(next(names))
