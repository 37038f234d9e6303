"""This module lays out a text card's drawings in dots. A function gives none if the card is too small.

A card's index is its rank at the top left, and its suit at the top right. What fits is judged by the Ten,
which is the widest rank, so all cards of a size share one style.
"""

from typing import NamedTuple

from ....engine.cards import BY_CODE, JACK, Card
from . import dots
from .dots import Dots, Placed, portraits


class _Heights(NamedTuple):
    rank: int
    suit: int


# By the narrowest card that has each. The largest come first.
_INDEXES = {
    25: _Heights(rank=9, suit=9),
    21: _Heights(rank=9, suit=7),
    17: _Heights(rank=7, suit=7),
    15: _Heights(rank=7, suit=5),
    9: _Heights(rank=5, suit=5),
}
_LARGE_PRINTS = [
    *(_Heights(rank=14, suit=suit) for suit in (17, 13, 9)),
    *(_Heights(rank=9, suit=suit) for suit in (9, 7, 5)),
    *(_Heights(rank=7, suit=suit) for suit in (7, 5)),
]
_SMALLEST, _RANK_HEIGHTS = 5, (9, 7, 5)
_GAP, _WIDE_MARGIN, _WIDE_CARD = 1, 2, 19
_TEN = BY_CODE["TS"]


def _ten_width(height: int) -> int:
    return len(dots.rank(_TEN, height)[0])


def _suit_width(height: int) -> int:
    return len(dots.suit(_TEN.suit, height)[0])


def _suits(card: Card) -> list[Dots]:
    return [dots.suit(card.suit, each) for each in dots.SUIT_HEIGHTS]


def _centred(choices: list[Dots], width: int, height: int, top: int = 0) -> list[Placed]:
    """Centre the first drawing that fits below `top`, with a margin on its other three sides."""
    for each in choices:
        if len(each[0]) <= width - 2 * _GAP and len(each) <= height - top - _GAP:
            return [Placed((width - len(each[0])) // 2, (top + height - len(each)) // 2, each)]
    return []


def index(card: Card, width: int, height: int) -> list[Placed]:
    """Lay out the largest index that suits a card's width and fits the height. A narrow card gets no suit."""
    margin = _WIDE_MARGIN if width >= _WIDE_CARD else _GAP
    for least_width, pair in _INDEXES.items():
        if width >= least_width and pair.rank + _GAP <= height:
            rank, x = (
                Placed(margin, _GAP, dots.rank(card, pair.rank)),
                width - margin - _suit_width(pair.suit),
            )
            has_suit = x > margin + _ten_width(pair.rank)
            return [rank, Placed(x, _GAP, dots.suit(card.suit, pair.suit))] if has_suit else [rank]
    return []


def picture(card: Card, width: int, height: int, top: int, with_portrait: bool) -> list[Placed]:
    """Lay out a portrait or one large suit below `top`. A portrait stands on the card's lower edge."""
    if with_portrait and card.rank >= JACK:
        fitting = (each for each in portraits(card, height - top) if len(each[0]) <= width - 2 * _GAP)
        if portrait := next(fitting, None):
            return [Placed((width - len(portrait[0])) // 2, height - len(portrait), portrait)]
        return []
    return _centred(_suits(card), width, height, top)


def low_print(card: Card, width: int, height: int) -> list[Placed]:
    """Lay out large print in the dots below a low card's first row. The suit goes beside it if it fits."""
    for pair in (*_LARGE_PRINTS, _Heights(_SMALLEST, _SMALLEST)):
        if _ten_width(pair.rank) + _suit_width(pair.suit) + 3 * _GAP <= width and max(pair) < height:
            rank, suit = dots.rank(card, pair.rank), dots.suit(card.suit, pair.suit)
            margin = (width - len(rank[0]) - len(suit[0])) // 3
            return [
                Placed(margin, (height - pair.rank) // 2, rank),
                Placed(width - margin - len(suit[0]), (height - pair.suit) // 2, suit),
            ]
    ranks = [dots.rank(card, each) for each in _RANK_HEIGHTS if _ten_width(each) + 2 * _GAP <= width]
    return _centred(ranks, width, height)


def large_print(card: Card, width: int, height: int) -> list[Placed]:
    """Fill a whole card with its rank at the top left, and its suit clear of that at the bottom right."""
    for pair in _LARGE_PRINTS:
        spare_across = width - max(_ten_width(pair.rank), _suit_width(pair.suit))
        spare_down = height - pair.rank - _GAP - pair.suit
        if (margin := min(spare_across // 2, spare_down // 2, _WIDE_MARGIN)) > 0:
            suit = dots.suit(card.suit, pair.suit)
            return [
                Placed(margin, margin, dots.rank(card, pair.rank)),
                Placed(width - margin - len(suit[0]), height - margin - pair.suit, suit),
            ]
    return []


def fanned(card: Card, width: int, height: int) -> list[Placed]:
    """Lay out what shows of a card in the waste: its rank, and under that its suit if there is room."""
    for rank in _RANK_HEIGHTS:
        if _ten_width(rank) + 2 * _GAP <= width and 2 * (rank + _GAP) <= height:
            top = rank + 3 * _GAP
            suit = _centred(_suits(card), width, min(height, top + rank + _GAP), top)
            return [Placed(_GAP, _GAP, dots.rank(card, rank)), *suit]
    return []
