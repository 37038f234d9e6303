"""Backups that the player asks for, and putting one back."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from ...engine.errors import BadInput
from ...storage.file.backups import Backups, Restored, restore
from ...storage.file.folder import Backup, Folder, numbered, size_of
from ...storage.file.replacing import tidy_after_crash
from .. import clock
from ..folders import data_folder, keys_file


def tidied_folder() -> Folder:
    """Give the saved games' folder for reading, with any interrupted restore finished if that can be done."""
    folder = Folder(data_folder())
    with suppress(OSError, sqlite3.Error):  # Nothing may be written there.
        tidy_after_crash(folder, [keys_file()])
    return folder


def back_up(target: Path | None) -> Path:
    """Write a backup to a new file, into a folder, or else beside the automatic ones."""
    folder = tidied_folder()
    if not size_of(folder.database):
        raise BadInput(f"There is nothing to back up: {folder.path} has no saved games yet")
    backups = Backups(folder, [keys_file()])
    if target is None:
        return backups.add("manual")
    if target.is_dir():
        target = next(name for name in numbered(target / f"dnieper-{clock.today()}.db") if not name.exists())
    if target.exists() or is_live(target):
        raise BadInput(f"{target} already exists, and a backup replaces nothing. Give a new name")
    backups.write(target)
    return target


def put_back(backup: Path) -> Restored:
    return restore(Folder(data_folder()), backup, [keys_file()])


def backups_here() -> list[Backup]:
    """List the backups in `backups/`, newest first."""
    return Folder(data_folder()).backups()[::-1]


def is_live(path: Path) -> bool:
    """Tell whether a path is the saved games file, or one that goes with it."""
    return path.resolve() in [each.resolve() for each in Folder(data_folder()).live_files]
