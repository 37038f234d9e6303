"""The rules of Klondike, applied to whole sets of cards at once. `cards.py` has the numbering."""

from .cards import ACES, COUNTS, EXPONENTS, FIRST_PAIRS, FIRST_TWINS, ONE

# Compiled, these copies are C arrays.
_EXPONENTS = list(EXPONENTS)
_COUNTS = list(COUNTS)


def lowest(cards: int) -> int:
    """Return the number of the lowest card in a set."""
    return _EXPONENTS[(cards & ~(cards - 1)) % 67]


def count(cards: int) -> int:
    low = _COUNTS[cards & 8191] + _COUNTS[cards >> 13 & 8191]
    return low + _COUNTS[cards >> 26 & 8191] + _COUNTS[cards >> 39 & 8191]


def twins(cards: int) -> int:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


def parents(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 48


def children(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3 >> 4


def successors(cards: int) -> int:
    """Return the next card up in each card's suit."""
    return (cards & FIRST_PAIRS) << 6 | (cards >> 2 & FIRST_PAIRS) << 4


def predecessors(cards: int) -> int:
    return (cards & FIRST_PAIRS) >> 2 | (cards >> 2 & FIRST_PAIRS) >> 4


def due(home: int) -> int:
    """Return the cards that the foundations take next."""
    return (successors(home) | ACES) & ~home


def with_room(holders: int, built: int) -> int:
    """Return the cards, Kings aside, with more parents among `holders` than their pair has `built` on."""
    holders >>= 4
    one = (holders | holders >> 1) & ~(built | built >> 1)
    two = holders & holders >> 1 & ~(built & built >> 1)
    return ((one | two) & FIRST_TWINS) * 3


def safe(home: int, take_back: bool) -> int:
    """Return the cards that no win needs in a column, as what could be built on them can go home instead."""
    ready = successors(home) | ACES
    ready = (ready & ready >> 1 & FIRST_TWINS) * 3
    cards = (ready << 4 | ACES) & (ready << 8 | 255)
    if take_back:
        return cards
    return cards | (home & home >> 1 & FIRST_TWINS) * 48


def _fill_tables() -> None:
    for card in range(52):
        bit = ONE << card
        TWIN[card], PARENTS[card], CHILDREN[card] = twins(bit), parents(bit), children(bit)
        SUCCESSOR[card], PREDECESSOR[card] = successors(bit), predecessors(bit)
        LOWER_IN_SUIT[card] = PREDECESSOR[card]
        if PREDECESSOR[card]:
            LOWER_IN_SUIT[card] |= LOWER_IN_SUIT[lowest(PREDECESSOR[card])]
        for lower in range(card):
            if LOWER_IN_SUIT[card] >> lower & 1:
                HIGHER_IN_SUIT[lower] |= bit


# For a single card, by its number.
TWIN = [0] * 52
PARENTS = [0] * 52
CHILDREN = [0] * 52
SUCCESSOR = [0] * 52
PREDECESSOR = [0] * 52
LOWER_IN_SUIT = [0] * 52
HIGHER_IN_SUIT = [0] * 52
_fill_tables()
