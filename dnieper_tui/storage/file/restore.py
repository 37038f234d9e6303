"""Putting a backup back. What it replaces is set aside, never deleted."""

import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ..errors import StorageError, explained, is_damage
from . import connections, locks
from .backups import draft_of
from .folder import Folder
from .revision import revision_of


class NotABackup(ValueError):
    """The message says why."""


class Restored(NamedTuple):
    games: int
    aside: Path | None  # the folder that now has what was here, if anything was


def restore(folder: Folder, backup: Path, own_files: Sequence[Path] = ()) -> Restored:
    folder.path.mkdir(parents=True, exist_ok=True)
    try:
        with locks.alone(folder) as alone, draft_of(folder.database) as draft:
            if not alone:
                raise StorageError("Dnieper is open in another window.", "Quit it, and restore again.")
            games, contents = _checked_copy(backup, draft)
            changed = {
                path: contents[path.name]
                for path in own_files
                if path.name in contents and not (path.exists() and path.read_bytes() == contents[path.name])
            }
            aside = _set_aside(folder, [*folder.live_files, *changed])
            draft.replace(folder.database)
            for path, content in changed.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
    except sqlite3.Error as error:
        raise explained(error, folder.database) from error
    return Restored(games, aside)


def _checked_copy(backup: Path, draft: Path) -> tuple[int, dict[str, bytes]]:
    """How many games it has, and the player's own files, which are taken out of it."""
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
        if not connections.is_sound(source):
            raise NotABackup(f"{backup} is damaged. `dnieper restore` lists the other backups.")
        source.execute("VACUUM INTO ?", [str(draft)])
    with closing(connections.for_writing(draft, 0)) as copy:
        copy.execute("CREATE TABLE IF NOT EXISTS own_files (name, content)")
        contents = dict(copy.execute("SELECT name, CAST(content AS BLOB) FROM own_files"))
        copy.execute("DROP TABLE own_files")
        return copy.execute("SELECT count(*) FROM games").fetchone()[0], contents


def _set_aside(folder: Folder, paths: list[Path]) -> Path | None:
    if not (present := [path for path in paths if path.exists()]):
        return None
    aside = folder.new_place_aside()
    for path in present:
        shutil.move(path, aside)
    return aside


def set_stale_log_aside(folder: Folder) -> None:
    """A backup copied into place after a crash lies beside the old file's log, which would corrupt it."""
    if not (folder.database.exists() and folder.log.exists() and folder.log.stat().st_size):
        return
    with locks.alone(folder) as alone:
        if not alone:
            return
        with folder.database.open("rb") as file:
            # This byte of the header is 1 in a file that has never had a log, as a backup has not.
            never_logged = file.read(19)[18:] == b"\x01"
        if never_logged:
            _set_aside(folder, [folder.log])
