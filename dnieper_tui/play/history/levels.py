"""The levels that a player can choose, and when to suggest another."""

from contextlib import suppress

from ...storage.stores.results import Scope
from ..errors import StorageError
from ..library import Library
from ..settings import Deals

LEVEL_NAMES: dict[Deals, str] = {"easy": "easy", "medium": "medium", "hard": "hard", "random": "any shuffle"}
_HARDER = {"easy": "medium", "medium": "hard"}
_EASIER = {"medium": "easy", "hard": "medium", "random": "easy"}
_WINS_IN_A_ROW, _LOSSES_IN_A_ROW = 5, 4


def level_suggestion(library: Library) -> str | None:
    """Suggest another level if the latest games were a run of wins or losses at the chosen one.

    Each suggestion is made only once, so call this only if it will be shown.
    """
    level, made = library.settings.deals, library.settings.suggested.split()
    with suppress(StorageError):
        scope = Scope(deals=level, since=library.results.reset().counted_from)
        wins = [status == "won" for status, _ in library.results.latest(scope, _WINS_IN_A_ROW)]
        if wins == [True] * _WINS_IN_A_ROW and (other := _HARDER.get(level)):
            words = f"Five wins in a row. Ready for {other} deals?"
        elif wins[-_LOSSES_IN_A_ROW:] == [False] * _LOSSES_IN_A_ROW and (other := _EASIER.get(level)):
            words = f"These deals have been tough. Try {other} ones?"
        else:
            return None
        if (change := f"{level}-{other}") not in made:
            library.change_settings(suggested=" ".join([*made, change]))
            return words
    return None
