"""This module lays out a text card's drawings in dots. A function gives none if the card is too small."""

from ....engine.cards import ACE, JACK, Card
from ..pips import pip_places
from . import dots
from .dots import Dots
from .portraits import portraits

Placed = list[tuple[int, int, Dots]]
# The heights of a rank and of its suit, best first. In large print the rank matters more.
_PAIRS = ((7, 13), (7, 9), (7, 7), (5, 7), (5, 5))
_LARGE_PAIRS = ((14, 13), (14, 9), (9, 9), (9, 7), (9, 5), (7, 7), (7, 5), (5, 5))
_SMALLEST, _RANK_HEIGHTS = 5, (9, 7, 5)
_WIDEST_MARGIN, _NARROW_CARD = 2, 9


def _centred(choices: list[Dots], width: int, height: int, margin: int = 1) -> Placed:
    """Centre the first drawing that fits. The card's first row is margin enough above it."""
    for each in choices:
        if len(each[0]) <= width - 2 * margin and len(each) <= height - margin:
            return [((width - len(each[0])) // 2, (height - len(each)) // 2, each)]
    return []


def _side_by_side(card: Card, width: int, height: int) -> Placed:
    for rank_height, suit_height in _LARGE_PAIRS:
        rank, suit = dots.rank(card, rank_height), dots.suit(card.suit, suit_height)
        if (spare := width - len(rank[0]) - suit_height - 3) >= 0 and max(rank_height, suit_height) < height:
            left = 1 + spare // 2
            return [
                (left, (height - rank_height) // 2, rank),
                (width - left - suit_height, (height - suit_height) // 2, suit),
            ]
    return []


def _pips(card: Card, width: int, height: int) -> Placed:
    """Lay out pips, but only where the Ten's would keep apart, so that all number cards look alike."""
    pitch = _SMALLEST + 1
    if width < 3 * pitch + 1 or height < 4 * pitch:
        return []
    top = 1 if height > 4 * pitch else 0
    reach, pip = height - top - pitch, dots.suit(card.suit, _SMALLEST)
    left = (width - _SMALLEST) // 2
    return [(left + side * pitch, top + round(down * reach), pip) for side, down in pip_places(card.rank)]


def picture(card: Card, width: int, height: int) -> Placed:
    """Lay out a portrait or pips in the dots below a card's first row."""
    if card.rank >= JACK:
        return _centred(portraits(card), width, height)
    if card.rank == ACE:
        suits = [dots.suit(card.suit, each) for each in dots.SUIT_HEIGHTS]
        return _centred(suits, width, height, margin=_WIDEST_MARGIN if width > _NARROW_CARD else 1)
    return _pips(card, width, height)


def low_print(card: Card, width: int, height: int) -> Placed:
    """Lay out large print in the dots below a low card's first row."""
    ranks = [dots.rank(card, each) for each in _RANK_HEIGHTS]
    return _side_by_side(card, width, height) or _centred(ranks, width, height)


def rank_and_suit(card: Card, width: int, height: int, large_print: bool) -> Placed:
    """Put the rank at a whole card's top left and the suit at its bottom right. Letters get the top right."""
    for rank_height, suit_height in _LARGE_PAIRS if large_print else _PAIRS:
        rank, suit = dots.rank(card, rank_height), dots.suit(card.suit, suit_height)
        down = height - rank_height - suit_height
        # They need a dot between them, but can do without where they barely pass each other.
        if down > 2 or len(rank[0]) + suit_height >= width:
            down -= 1
        across = width - max(len(rank[0]) + len(str(card)), suit_height)
        if (margin := min(down // 2, across // 2, _WIDEST_MARGIN)) > 0:
            return [
                (margin, margin, rank),
                (width - margin - suit_height, height - margin - suit_height, suit),
            ]
    return []


def headline(card: Card, width: int) -> Placed:
    """Lay out large print in the three rows of a covered card. A narrow card gets only its rank."""
    rank, suit = dots.rank(card, _SMALLEST), dots.suit(card.suit, _SMALLEST)
    if width < 2 * _SMALLEST + 3:
        return [(1, 1, rank)]
    return [(1, 1, rank), (width - 1 - _SMALLEST, 1, suit)]
