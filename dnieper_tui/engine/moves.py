"""Piles, moves and how they are written."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from .cards import SUITS
from .errors import UnreadableMove


class Pile(NamedTuple):
    """A place for cards. `f` foundations build up from the Ace, `k` ones down from the King.

    `slot` is a column's place from 0, or a foundation's suit. A move's target foundation has none,
    because the card's suit settles it.
    """

    kind: Literal["column", "d", "w", "f", "k"]
    slot: int = -1

    @property
    def is_column(self) -> bool:
        return self.kind == "column"

    @property
    def is_foundation(self) -> bool:
        return self.kind in ("f", "k")

    @property
    def group(self) -> "Pile":
        """This is the pile as a move's target names it, which for a foundation leaves out the suit."""
        return Pile(self.kind) if self.is_foundation else self

    def __str__(self) -> str:
        if self.is_column:
            return str(self.slot + 1)
        return self.kind + (SUITS[self.slot] if self.slot >= 0 else "")


STOCK, WASTE, FOUNDATIONS, KING_FOUNDATIONS = Pile("d"), Pile("w"), Pile("f"), Pile("k")


def column(slot: int) -> Pile:
    return Pile("column", slot)


class Move(NamedTuple):
    source: Pile
    target: Pile
    cards: int = 1

    def __str__(self) -> str:
        if self == DRAW:
            return "d"
        count = f"x{self.cards}" if self.cards > 1 and self.target.is_column else ""
        return f"{self.source}-{self.target}{count}"


# Draws, deals a row or redeals, whichever the stock calls for.
DRAW = Move(STOCK, STOCK)

_MOVE = re.compile(r"([1-9][0-9]?|w|[fk][cdhs])-([1-9][0-9]?|[fk])(?:x([1-9][0-9]?))?")


def _pile(text: str) -> Pile:
    if text.isdigit():
        return column(int(text) - 1)
    if text == "w":
        return WASTE
    return Pile("f" if text[0] == "f" else "k", SUITS.index(text[1].upper()) if text[1:] else -1)


@lru_cache(maxsize=4096)
def parse_move(text: str) -> tuple[Move, bool]:
    """Read a move, and tell whether it gives a count of cards. `Rules.read_move` finds a missing count."""
    if text.lower() == "d":
        return DRAW, True
    if not (match := _MOVE.fullmatch(text.lower())):
        raise UnreadableMove("That is not a move; moves look like d, w-3, 3-5x4, 3-f or fH-3")
    return Move(_pile(match[1]), _pile(match[2]), int(match[3] or 1)), bool(match[3])


def split_moves(text: str) -> list[str]:
    return text.replace(",", " ").split()
