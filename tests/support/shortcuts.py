"""Sparing each test the work that is the same for every library, which is most of a short test's time."""

import sqlite3
from contextlib import contextmanager

import pytest
import sqlalchemy

from dnieper_tui.storage import database
from dnieper_tui.storage.file import connections, formats

migrate, for_writing = formats.migrate, connections.for_writing
_blank = sqlite3.connect(":memory:", check_same_thread=False)
with sqlalchemy.create_engine("sqlite://").connect() as _first:
    _dialect, _compiled = _first.dialect, {}


def _is_empty(connection):
    return not connection.execute("SELECT 1 FROM sqlite_master").fetchall()


def _migrate_once(connection, path):
    driver = connection.connection.driver_connection
    if not _is_empty(driver):
        migrate(connection, path)
    elif _is_empty(_blank):
        migrate(connection, path)
        driver.backup(_blank)
    else:
        _blank.backup(driver)


def _unflushed(path, wait):
    (connection := for_writing(path, wait)).execute("PRAGMA synchronous = OFF")
    return connection


def _engine(*arguments, **options):
    engine = sqlalchemy.create_engine(*arguments, **options, execution_options={"compiled_cache": _compiled})
    engine.dialect = _dialect  # It is part of each statement's key in the cache.
    return engine


@contextmanager
def shortcuts_taken():
    """Migrate only the first new file, compile each statement only once, and wait for no disk."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(formats, "migrate", _migrate_once)
        patch.setattr(connections, "for_writing", _unflushed)
        patch.setattr(database, "create_engine", _engine)
        patch.setattr("dnieper_tui.storage.file.salvage.create_engine", _engine)
        yield
