"""What the screens and commands may have to tell the player."""

from ..engine.errors import BadInput
from ..storage.errors import StorageError, system_error_in_words
from ..storage.garbled import Garbled

__all__ = ["CaughtUp", "Garbled", "StorageError", "refusal_in_words", "system_error_in_words"]


class CaughtUp(BadInput):
    """The change was dropped, and the game read again, because another window had moved on."""

    def __init__(self) -> None:
        super().__init__("This game was played in another window. The board has caught up")


def refusal_in_words(error: BadInput | StorageError) -> str:
    """Say in one line why something was refused."""
    return f"{error.cause} Nothing was changed." if isinstance(error, StorageError) else f"{error}."
