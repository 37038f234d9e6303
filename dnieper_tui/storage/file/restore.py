"""Checking a backup, and putting it back."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ..errors import StorageError, is_damage
from . import connections
from .backups import CHOSEN
from .folder import Folder, size_of
from .replacing import replacement
from .revision import revision_of


class NotABackup(ValueError):
    """The file is not a sound backup. The message says why."""


class Restored(NamedTuple):
    games: int
    aside: Path | None  # the folder that now has what was here, if anything was


def restore(folder: Folder, backup: Path, own_files: Sequence[Path] = ()) -> Restored:
    """Replace the saved games and the player's own files with a backup's, and set the present ones aside."""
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
                copy.execute(f"PRAGMA {CHOSEN} = 1")
            copy.execute("DROP TABLE own_files")
            [(games,)] = copy.execute("SELECT count(*) FROM games")
        return Restored(games, new.commit(contents))


def _copy_if_sound(backup: Path, draft: Path) -> None:
    with closing(connections.for_reading(backup)) as source:
        try:
            if not revision_of(source, backup):
                raise NotABackup(f"{backup} is empty.")
        except StorageError as error:
            raise NotABackup(error.cause) from None
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            cause = "is damaged, or is not a backup. If it is an export, use `dnieper import`."
            raise NotABackup(f"{backup} {cause}") from None
        if not connections.is_sound(source, backup):
            raise NotABackup(f"{backup} is damaged. `dnieper restore` lists the other backups.")
        connections.copy(source, draft)
