"""Making backups. A backup is the database, with a table of the player's own files added."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from time import time
from uuid import uuid4

from ..errors import StorageError, is_damage
from . import connections, damage
from .folder import BackupKind, Folder

KEPT = 5  # of each automatic kind
_A_DAY = 86_400


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """A name to write under until the file is whole. What is left under it is removed."""
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


class Backups:
    def __init__(self, folder: Folder, own_files: Sequence[Path] = ()) -> None:
        self._folder, self._own_files = folder, own_files
        self._source: sqlite3.Connection | None = None

    def daily_is_due(self) -> bool:
        today = date.today().isoformat()
        return not any(each.kind == "daily" and each.day == today for each in self._folder.backups())

    def add(self, kind: BackupKind) -> Path:
        """One more in the folder's own `backups/`."""
        target = self._folder.next_backup(kind)
        self.write(target, make_folder=True)
        if kind != "manual":
            for old in [each for each in self._folder.backups() if each.kind == kind][:-KEPT]:
                old.path.unlink(missing_ok=True)
        for draft in target.parent.glob(".*.part"):  # left by a crash
            with suppress(OSError):
                if time() - draft.stat().st_mtime > _A_DAY:
                    draft.unlink()
        return target

    def write(self, target: Path, make_folder: bool = False) -> None:
        """All that has been committed, while other windows play on. A damaged file is never copied."""
        try:
            if make_folder:
                target.parent.mkdir(exist_ok=True)
            with draft_of(target) as draft:
                draft.touch()
                self._copy_to(draft)
                draft.replace(target)
        except (OSError, sqlite3.Error) as error:
            if is_damage(error):
                raise damage.mark(self._folder) from error
            cause = getattr(error, "strerror", None) or error
            raise StorageError(f"The backup {target} could not be written: {cause}.") from error

    def _copy_to(self, draft: Path) -> None:
        with closing(connections.for_reading(self._folder.database)) as source:
            self._source = source
            if not connections.is_sound(source):
                raise damage.mark(self._folder)
            source.execute("VACUUM INTO ?", [str(draft)])
        # This commit also flushes the whole copy to disk.
        with closing(connections.for_writing(draft, 0)) as copy:
            copy.execute("BEGIN")
            copy.execute("DROP TABLE IF EXISTS own_files")
            copy.execute("CREATE TABLE own_files (name TEXT, content BLOB)")
            files = [(path.name, path.read_bytes()) for path in self._own_files if path.is_file()]
            copy.executemany("INSERT INTO own_files VALUES (?, ?)", files)
            copy.execute("COMMIT")

    def interrupt(self) -> None:
        """From another thread, make a backup that is under way fail at once."""
        with suppress(sqlite3.ProgrammingError):  # It has ended already.
            if self._source:
                self._source.interrupt()
