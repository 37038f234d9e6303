"""Remembering, from one run to the next, that the file is damaged."""

from contextlib import closing, suppress

from ..errors import StorageError
from . import connections
from .folder import Folder

# A check reads the whole file, so at start only a small one gets it unless there is reason to.
_ALWAYS_CHECKED = 1_000_000


class Damaged(StorageError):
    def __init__(self, folder: Folder) -> None:
        if backups := folder.backups():
            start_again = f'dnieper restore "{backups[-1].path}"   (the newest backup, of {backups[-1].day})'
        else:
            start_again = "Move the file away, or put a backup back with: dnieper restore FILE"
        super().__init__(
            "The saved games file is damaged.",
            f"It is {folder.database}, and has been left as it is. To get your games back:\n"
            f"  1. dnieper export --output rescued.jsonl\n"
            f"  2. {start_again}\n"
            "  3. dnieper import rescued.jsonl",
        )
        self.cause += " Quit, and start again to see how to get your games back."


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
