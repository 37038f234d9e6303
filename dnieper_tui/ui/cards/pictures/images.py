"""This module says what picture cards need of a way of sending pictures."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from rich.console import Console
from textual import geometry

from ...compat.painting import Writing
from ..faces import CardSize, CellImage


class Images(ABC):
    """Images turn a picture into cells, which then overlap, move and are repainted as text is.

    Such a cell holds a tile, which names a part of a picture, in the colour that names the picture.
    """

    @abstractmethod
    def add(self, png: bytes, size: CardSize) -> str:
        """Take a picture that is to cover so many cells, and give the colour that names it."""

    @abstractmethod
    def tile(self, row: int, column: int) -> str:
        """Give the text of the cell that shows this part of a picture."""

    def prepare(self, art: CellImage) -> None:  # noqa: B027
        """Do now whatever would make these cells slow to paint for the first time."""

    @abstractmethod
    def delete_all(self) -> None:
        """Forget every picture, and have the terminal forget it too."""

    @abstractmethod
    def paint(self, frame: Iterable[Writing], window: geometry.Size, console: Console) -> str:
        """Give what must be written to the terminal for a frame, some of whose cells may be tiles."""
