"""Who is offered the lesson, and how the offer is put away."""

from contextlib import suppress

from ...storage.file.backups import missing_history
from ..errors import StorageError
from ..library import Library


def is_new_player(library: Library) -> bool:
    """Return whether the player has no games, here or in a backup, and has not done or skipped the lesson."""
    return not (
        library.settings.lesson_done or library.page(size=1) or missing_history(library.database.folder)
    )


def withdraw_offer(library: Library, won: bool = False) -> None:
    """Record that the lesson is not to be offered again. After a win, nor is the tip on moving cards."""
    with suppress(StorageError):  # It is then offered once more.
        library.change_settings(lesson_done=True, taught=won or library.settings.taught)
