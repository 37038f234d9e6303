"""Remembering, from one run to the next, that the file is damaged."""

from contextlib import closing, suppress

from . import connections
from .errors import Damaged
from .folder import Folder

# A check reads the whole file, so at start only a small one gets it unless there is reason to.
_ALWAYS_CHECKED = 1_000_000


def mark(folder: Folder) -> Damaged:
    with suppress(OSError):  # Where this cannot be written, neither can the database.
        folder.damage_mark.touch()
    return Damaged(folder)


def check(folder: Folder, quickly: bool = False) -> None:
    with closing(connections.for_reading(folder.database)) as connection:
        if not connections.is_sound(connection, quickly):
            raise mark(folder)


def check_at_start(folder: Folder) -> None:
    """The mark goes once the file has been replaced by a sound one, or moved away."""
    marked = folder.damage_mark.exists()
    if folder.database.exists() and (marked or folder.database.stat().st_size < _ALWAYS_CHECKED):
        check(folder, quickly=not marked)
    if marked:
        with suppress(OSError):
            folder.damage_mark.unlink()
