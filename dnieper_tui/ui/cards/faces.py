"""This module says what the board can ask of cards, whether they are text or pictures."""

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple

from ...engine.cards import Card
from ..compat.painting import Painter
from ..drawing.cells import Row
from ..drawing.themes import Look

CellImage = tuple[Row, ...]
Highlight = Literal["plain", "held", "hinted"]
_TALL_CARD, _LEAST_FAN = 7, 4
_FAN_SHARE = 0.4  # of a card's width


class CardSize(NamedTuple):
    """A card's size is counted in cells."""

    width: int
    height: int

    @property
    def head(self) -> int:
        """Count the rows that a card's rank and suit take."""
        return 2 if self.height >= _TALL_CARD else 1

    @property
    def fan(self) -> int:
        """Count the cells across that a covered card shows in the waste."""
        return max(_LEAST_FAN, int(self.width * _FAN_SHARE) + 1)


class PileSign(NamedTuple):
    """An empty pile shows this suit and rank, or whether the stock can be dealt again."""

    suit: int | None = None
    rank: str = ""
    stock: Literal["redeal", "spent"] | None = None


class Faces(ABC):
    """Faces draw cards as rows of cells. No method takes a face-down card, so none can give one away.

    What shows of a covered card may run on for a cell under the next, to fill that one's round corners.
    """

    painter: Painter | None = None  # what frames must pass through, if these cards are not plain text

    def __init__(self, look: Look) -> None:
        self.look = look

    def paper(self, highlight: Highlight) -> str:
        return {"plain": self.look.face, "held": self.look.held_face, "hinted": self.look.hint_face}[
            highlight
        ]

    @abstractmethod
    def strip_rows(self, size: CardSize) -> int:
        """Count the rows that a covered card shows when its column has room."""

    @abstractmethod
    def face(self, card: Card, size: CardSize, highlight: Highlight = "plain") -> CellImage:
        """Draw a whole card, face up."""

    @abstractmethod
    def outlined_face(self, card: Card, size: CardSize) -> CellImage:
        """Draw a whole card so that it stands out against others, wherever it falls."""

    @abstractmethod
    def strip(
        self, card: Card, size: CardSize, rows: int, depth: int, highlight: Highlight = "plain"
    ) -> CellImage:
        """Draw what shows of a card in a column. `depth` counts up from the next card with more rows."""

    @abstractmethod
    def fanned(self, card: Card, size: CardSize) -> CellImage:
        """Draw what shows of a waste card beside the next one."""

    @abstractmethod
    def back(self, size: CardSize, count: int = 0) -> CellImage:
        """Draw a face-down card, or a stock of `count` cards."""

    @abstractmethod
    def back_strip(self, size: CardSize, count: int = 0) -> CellImage:
        """Draw one row of a covered face-down card, or of `count` of them folded together."""

    @abstractmethod
    def empty_pile(self, size: CardSize, sign: PileSign, lit: str | None = None) -> CellImage:
        """Draw an empty pile, which is `lit` in a colour if cards can go there."""

    @abstractmethod
    def halo(self, size: CardSize, colour: str) -> CellImage:
        """Draw a ring that lies under a card, and shows for a cell all round it."""

    def prepare(self, size: CardSize) -> bool:
        """Do a few milliseconds' work that will quicken later moves, and say whether there is more."""
        return False

    def discard(self) -> None:  # noqa: B027
        """Take back whatever the terminal was given. Cards that are on the screen must be asked for again."""
