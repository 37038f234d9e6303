"""Deal numbers. They give the same cards as in PySolFC, and may never change."""

import random
from functools import lru_cache

from .cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, card
from .errors import BadInput
from .position import Cards

LAST_DEAL = 10**20
# Random deals are short enough to pass on.
LAST_RANDOM_DEAL = 10**9 - 1
_FIRST_LONG_DEAL = 32000
_BY_SUIT = tuple(card(rank, suit) for suit in (CLUBS, SPADES, HEARTS, DIAMONDS) for rank in range(1, 14))


def read_deal_number(text: str) -> int:
    digits = text.strip().replace("_", "").lstrip("0")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 21 and int(digits) <= LAST_DEAL):
        raise BadInput(f"A deal number is a whole number from 1 to 10^20, not {text[:30]!r}")
    return int(digits)


def unshuffled(number: int, decks: int) -> Cards:
    return DECK if number < _FIRST_LONG_DEAL and decks == 1 else _BY_SUIT * decks


def shuffled_places(number: int, size: int) -> list[int]:
    """Give the places in the unshuffled pack of a deal's cards, in dealing order."""
    places, x, generator = list(range(size)), number, random.Random(number)
    for i in range(size - 1, 0, -1):
        if number < _FIRST_LONG_DEAL:
            x = (x * 214013 + 2531011) % 2**31
            j = (x >> 16) % (i + 1)
        else:
            j = int(generator.random() * (i + 1))
        places[i], places[j] = places[j], places[i]
    return places[::-1]


@lru_cache(maxsize=4)  # Reading a stored game asks twice.
def shuffled(number: int, decks: int) -> Cards:
    """Give a deal's pack, in dealing order."""
    cards = unshuffled(number, decks)
    return tuple(map(cards.__getitem__, shuffled_places(number, len(cards))))
