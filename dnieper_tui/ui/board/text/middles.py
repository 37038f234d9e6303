"""What a large text card shows below its first row, drawn in dots."""

from ....engine.cards import ACE, JACK, Card
from ..pips import pip_places
from . import dots
from .dots import Dots
from .portraits import portraits

Placed = list[tuple[int, int, Dots]]
# The heights of a rank and of its suit, best first. In large print the rank matters more.
_PAIRS = ((7, 13), (7, 9), (7, 7), (5, 7), (5, 5))
_LARGE_PAIRS = ((14, 13), (14, 9), (9, 9), (9, 7), (9, 5), (7, 7), (7, 5), (5, 5))
_PIP = 5


def _centred(choices: list[Dots], width: int, height: int) -> Placed:
    """The first that fits with a dot to spare."""
    for each in choices:
        if len(each[0]) <= width - 2 and len(each) < height:
            return [((width - len(each[0])) // 2, (height - len(each)) // 2, each)]
    return []


def _rank_and_suit(card: Card, width: int, height: int, pairs: tuple[tuple[int, int], ...]) -> Placed:
    """From the top left and from the bottom right, or else side by side."""
    for rank_height, suit_height in pairs:
        rank, suit = dots.rank(card, rank_height), dots.suit(card.suit, suit_height)
        widest = max(len(rank[0]), suit_height)
        if (spare := height - rank_height - suit_height - 2) >= 0 and widest <= width - 2:
            margin = min(2, (width - widest) // 2) if width > 11 else 1
            top = (spare + 1) // 2
            return [(margin, top, rank), (width - margin - suit_height, top + rank_height + 1, suit)]
        if (spare := width - len(rank[0]) - suit_height - 3) >= 0 and max(rank_height, suit_height) < height:
            left = 1 + spare // 2
            return [
                (left, (height - rank_height) // 2, rank),
                (width - left - suit_height, (height - suit_height) // 2, suit),
            ]
    return []


def _pips(card: Card, width: int, height: int) -> Placed:
    """Only where the ten's would keep apart, so that all the numbers are of a kind."""
    if width < 3 * (_PIP + 1) + 1 or height < 4 * (_PIP + 1):
        return []
    top = 1 if height > 4 * (_PIP + 1) else 0
    reach, pip = height - top - 1 - _PIP, dots.suit(card.suit, _PIP)
    left = (width - _PIP) // 2
    return [
        (left + side * (_PIP + 1), top + round(down * reach), pip) for side, down in pip_places(card.rank)
    ]


def middle(card: Card, width: int, height: int, large_print: bool) -> Placed:
    """For a space of this many dots. There is nothing if that is too few."""
    if large_print:
        ranks = [dots.rank(card, each) for each in (9, 7, 5)]
        return _rank_and_suit(card, width, height, _LARGE_PAIRS) or _centred(ranks, width, height)
    if height < 12:
        return []
    if card.rank >= JACK:
        return _centred(portraits(card), width, height)
    if card.rank == ACE:
        return _centred([dots.suit(card.suit, each) for each in dots.SUIT_HEIGHTS], width - 2, height - 2)
    return _pips(card, width, height) or _rank_and_suit(card, width, height, _PAIRS)
