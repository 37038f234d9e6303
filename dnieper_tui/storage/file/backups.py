"""Making backups, deleting old ones, and putting one back.

A backup is the database, with a table of the player's own files.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from time import time
from typing import Any, NamedTuple
from uuid import uuid4

from ...engine.errors import BadInput
from ..errors import StorageError, is_damage, system_error_in_words
from ..garbled import Garbled
from . import connections, damage
from .folder import Backup, BackupKind, Folder, size_of
from .formats import revision_of
from .replacing import replacement

KEPT = 5  # of each automatic kind
_CHOSEN = "user_version"  # SQLite's spare number in the header, which is 1 in a file that has been restored
_A_DAY = 86_400  # seconds
# Each game of an old backup that is not just so in a new one, with the new one's games on its deal.
_CHANGED_GAMES = """
    SELECT id, (SELECT coalesce(group_concat(id, ' '), '') FROM new.games WHERE deal = old.deal)
    FROM main.games AS old
    WHERE NOT EXISTS (
        SELECT 1 FROM new.games WHERE uuid = old.uuid AND changed_at = old.changed_at AND open <= old.open
    )
"""
_MISSING_ROW = "SELECT 1 FROM main.{table} WHERE {key} NOT IN (SELECT {key} FROM new.{table}) LIMIT 1"


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """Give a name to write under until the file is whole. Whatever is left under that name is removed.

    An `OSError` about the draft is made to name the target, which is the file that the player knows.
    """
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        yield draft
    except OSError as error:
        if error.strerror and error.filename in (None, str(draft)):
            error.filename = str(target)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def missing_history(folder: Folder) -> tuple[Backup, int] | None:
    """If the file lacks the first game backed up, give the newest backup with it, and count its games.

    Nothing is missing from a file that the player chose, by a restore.
    """
    backups = folder.backups()
    first = next(
        filter(None, (_ask(each.path, "SELECT uuid FROM games ORDER BY id") for each in backups)), None
    )
    has_it = "SELECT count(*) FROM games WHERE uuid = ?"
    if not first or (size_of(folder.database) and _ask(folder.database, has_it, first) != 0):
        return None
    if _ask(folder.database, f"PRAGMA {_CHOSEN}"):
        return None
    newest = next(each for each in reversed(backups) if _ask(each.path, has_it, first))
    return newest, _ask(newest.path, "SELECT count(*) FROM games")


def _ask(path: Path, query: str, *values: object) -> Any:
    """Give the first value that a query finds in a file, or None if there is none or it cannot be read."""
    with suppress(sqlite3.Error), closing(connections.for_reading(path)) as connection:
        return next(connection.execute(query, values), [None])[0]
    return None


class Backups:
    """Backups of one folder's saved games, which also hold `own_files`, such as `keys.toml`."""

    def __init__(self, folder: Folder, own_files: Sequence[Path] = ()) -> None:
        self._folder, self._own_files = folder, own_files
        self._reader: sqlite3.Connection | None = None

    def daily_is_due(self) -> bool:
        today = date.today().isoformat()
        return not any(each.kind == "daily" and each.day == today for each in self._folder.backups())

    def add(self, kind: BackupKind, source: sqlite3.Connection | None = None) -> Path:
        """Write a backup in `backups/`, and delete the older automatic ones that it makes needless."""
        target = self._folder.next_backup(kind)
        self.write(target, source)
        if kind in ("daily", "before-import"):
            for old in [each for each in self._folder.backups() if each.kind == kind][:-KEPT]:
                if self._is_needless(old.path, beside=target):
                    with suppress(OSError):  # Windows cannot delete a file that some program has open.
                        old.path.unlink()
        for draft in target.parent.glob(".*.part"):  # A crash leaves these.
            with suppress(OSError):
                if time() - draft.stat().st_mtime > _A_DAY:
                    draft.unlink()
        return target

    def _is_needless(self, old: Path, beside: Path) -> bool:
        """Tell whether a new backup has every puzzle of an old one, and every game with all its moves."""
        from .salvage import snapshot  # It loads SQLAlchemy, which `dnieper backup` does without.

        with (
            suppress(sqlite3.Error, StorageError, Garbled),
            self._reading(old) as connection,
            snapshot(old) as then,
            snapshot(beside) as now,
        ):
            connection.execute("ATTACH ? AS new", [str(beside)])
            for table, key in (("games", "uuid"), ("puzzles", "key")):
                in_its_format = connection.execute(f"PRAGMA main.table_info({table})").fetchall()
                missing = _MISSING_ROW.format(table=table, key=key)
                if in_its_format and connection.execute(missing).fetchall():
                    return False
            for old_id, new_ids in connection.execute(_CHANGED_GAMES).fetchall():
                assert then and now
                game, copies = then.copy(old_id), (now.copy(int(each)) for each in new_ids.split())
                if not any(game and copy and copy.follows(game) for copy in copies):
                    return False
            return True
        return False

    def write(self, target: Path, source: sqlite3.Connection | None = None) -> None:
        """Copy all that has been committed, while other windows play on. A damaged file is never copied.

        Given an open connection as its `source`, it can copy even a file that has been deleted.
        """
        try:
            if target.parent == self._folder.path / "backups":
                target.parent.mkdir(exist_ok=True)
            with draft_of(target) as draft:
                draft.touch()
                if source:
                    self._copy(source, draft)
                else:
                    with self._reading(self._folder.database) as reader:
                        self._copy(reader, draft)
                draft.replace(target)
        except (OSError, sqlite3.Error) as error:
            if is_damage(error):
                raise damage.mark(self._folder) from error
            cause = system_error_in_words(error) if isinstance(error, OSError) else f"{target}: {error}."
            raise StorageError(f"The backup could not be written. {cause}") from error

    def _copy(self, source: sqlite3.Connection, draft: Path) -> None:
        if not connections.is_sound(source, self._folder.database):
            raise damage.mark(self._folder)
        connections.copy(source, draft)
        with closing(connections.for_writing(draft, wait=0)) as copy:
            copy.execute("BEGIN")
            copy.execute("DROP TABLE IF EXISTS own_files")
            copy.execute("CREATE TABLE own_files (name TEXT, content BLOB)")
            files = [(path.name, path.read_bytes()) for path in self._own_files if path.is_file()]
            copy.executemany("INSERT INTO own_files VALUES (?, ?)", files)
            copy.execute("COMMIT")

    def _reading(self, path: Path) -> closing[sqlite3.Connection]:
        self._reader = connections.for_reading(path)
        return closing(self._reader)

    def interrupt(self) -> None:
        """Make a backup that is under way in another thread fail at once."""
        with suppress(sqlite3.ProgrammingError):  # It has ended already.
            if self._reader:
                self._reader.interrupt()


class Restored(NamedTuple):
    games: int
    aside: Path | None  # the folder that now has what was here, if anything was


def restore(folder: Folder, backup: Path, own_files: Sequence[Path] = ()) -> Restored:
    """Replace the saved games and the player's own files with a backup's, and set the present ones aside.

    A file that is not a sound backup raises `BadInput`.
    """
    with replacement(folder, own_files) as new:
        # This takes an earlier restore back, so all becomes just what it was, even an empty file.
        taking_back = backup.resolve().parent.parent.name == folder.set_aside.name
        beside = (backup.with_name(path.name) for path in own_files if taking_back)
        contents = {path.name: path.read_bytes() if path.exists() else None for path in beside}
        if taking_back and not size_of(backup):
            new.draft.database.touch()
            return Restored(0, new.commit(contents))
        _copy_if_sound(backup, new.draft.database)
        with closing(connections.for_writing(new.draft.database, wait=0)) as copy:
            copy.execute("CREATE TABLE IF NOT EXISTS own_files (name, content)")
            if not taking_back:
                contents = dict(copy.execute("SELECT name, CAST(content AS BLOB) FROM own_files"))
                copy.execute(f"PRAGMA {_CHOSEN} = 1")
            copy.execute("DROP TABLE own_files")
            [(games,)] = copy.execute("SELECT count(*) FROM games")
        return Restored(games, new.commit(contents))


def _copy_if_sound(backup: Path, draft: Path) -> None:
    with closing(connections.for_reading(backup)) as source:
        try:
            if not revision_of(source, backup):
                raise _refusal(f"{backup} is empty.")
        except StorageError as error:
            raise _refusal(error.cause) from None
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            cause = f"{backup} is damaged, or is not a backup. If it is an export, use `dnieper import`."
            raise _refusal(cause) from None
        if not connections.is_sound(source, backup):
            raise _refusal(f"{backup} is damaged. `dnieper restore` lists the other backups.")
        connections.copy(source, draft)


def _refusal(cause: str) -> BadInput:
    return BadInput(f"{cause} Nothing was changed.")
