"""Who is offered the lesson, how the offer is put away, and what a win in it sets up."""

from contextlib import suppress

from ...engine.rules.base import Rules
from ...storage.file.backups import missing_history
from ..errors import StorageError
from ..library import Library


def is_new_player(library: Library) -> bool:
    """Return whether the player has no games, here or in a backup, and has not done or skipped the lesson."""
    return not (
        library.settings.lesson_done or library.page(size=1) or missing_history(library.database.folder)
    )


def withdraw_offer(library: Library) -> None:
    """Record that the lesson is not to be offered again."""
    with suppress(StorageError):  # It is then offered once more.
        library.change_settings(lesson_done=True)


def set_up_first_games(library: Library, rules: Rules) -> None:
    """Put the coach on after the lesson. Its rules become those of a player who has no habit of others."""
    with suppress(StorageError):
        library.change_settings(lesson_done=True, taught=True, coach=True, began_with_classic=True)
        if rules.id not in library.settings.options and not library.page(rules.id, "won", size=1):
            library.choose_rules(rules)
