"""Finding that the saved games file is damaged, and remembering it from one run to the next."""

from contextlib import closing, suppress

from ..errors import StorageError
from . import connections
from .folder import Folder

# A check reads the whole file, so at start only a small one gets it unless there is reason to.
_ALWAYS_CHECKED = 1_000_000  # bytes


class Damaged(StorageError):
    def __init__(self, folder: Folder) -> None:
        super().__init__(
            "The saved games file is damaged.",
            f"It is {folder.database}, and has been left as it is.\n"
            "To get your games back, run: dnieper rescue",
        )
        self.cause += " Quit, and run `dnieper rescue`."


def mark(folder: Folder) -> Damaged:
    """Keep every window from writing to the file, and give the error to raise."""
    with suppress(OSError):  # Where this cannot be written, neither can the database.
        folder.damage_mark.touch()
    return Damaged(folder)


def check(folder: Folder, quickly: bool = False) -> None:
    """Raise `Damaged` unless the file is sound."""
    with closing(connections.for_reading(folder.database)) as connection:
        if not connections.is_sound(connection, folder.database, quickly):
            raise mark(folder)


def check_at_start(folder: Folder) -> None:
    """Check a small or marked file. The mark goes once the file has been replaced or moved away."""
    marked = folder.damage_mark.exists()
    if folder.database.exists() and (marked or folder.database.stat().st_size < _ALWAYS_CHECKED):
        check(folder, quickly=not marked)
    if marked:
        with suppress(OSError):
            folder.damage_mark.unlink()
