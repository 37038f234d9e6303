"""The search's numbering of the cards, chosen so that a set of cards is an int and the rules are shifts.

Each rank takes four bits, from the Aces up. *Twins*, the two cards of one rank and colour, are neighbours.
The colours change places from rank to rank, so a card's *parents*, the twins that it may be built on, lie
exactly four bits above its own pair.
"""

from ....engine.cards import DECK, HEARTS, SPADES, Card
from ....engine.moves import Pile


def number(card: Card) -> int:
    return (card.rank - 1) * 4 + (card.red ^ card.rank % 2) * 2 + (card.suit in (HEARTS, SPADES))


BY_NUMBER = sorted(DECK, key=number)
HOMES = [Pile("f", card.suit) for card in BY_NUMBER]  # each card's foundation

ONE = 1
PACK = (1 << 52) - 1
ACES = 0xF
KINGS = ACES << 48
# An empty column counts as the parent of every King.
EMPTY_COLUMN = ACES << 52
FIRST_TWINS = 0x55_5555_5555_5555
FIRST_PAIRS = 0x33_3333_3333_3333

# The powers of two leave different remainders when divided by 67.
EXPONENTS = [next((power for power in range(64) if pow(2, power, 67) == rest), 0) for rest in range(67)]
COUNTS = [cards.bit_count() for cards in range(8192)]  # of the cards in each set from a quarter of the pack

# A step is a card's number plus where it goes. Where it comes from is wherever it lies.
CARD = 63
HOME = 0
# On to the parent four bits up, or that one's twin. The two differ only when runs move whole.
STRAIGHT = 64
CROSSED = 128
STEP = 255  # the bits that a step takes up

# As a number of cards, at least as many as any stock has.
WHOLE_STOCK = 52

# How a search stands.
OPEN, WON, LOST = range(3)
