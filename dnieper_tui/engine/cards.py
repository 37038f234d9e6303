"""Playing cards."""

from typing import Self

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class Card(int):
    """A card. It is an int, `rank * 4 + suit`, so that positions hash and compare quickly."""

    rank: int
    suit: int
    red: bool
    code: str  # as notation writes it: `TH`

    def __new__(cls, value: int) -> Self:
        self = super().__new__(cls, value)
        self.rank, self.suit = divmod(value, 4)
        self.red = self.suit in (DIAMONDS, HEARTS)
        self.code = RANKS[self.rank - 1] + SUITS[self.suit] if ACE <= self.rank <= KING else "??"
        return self

    @property
    def index(self) -> str:
        """This is the rank as it is printed in the card's corner, such as `10`."""
        return self.code[0].replace("T", "10")

    def __str__(self) -> str:
        return self.index + SUIT_SYMBOLS[self.suit] if self.rank > 0 else "an unseen card"

    def __repr__(self) -> str:
        return self.code


DECK = tuple(Card(value) for value in range(4, 56))
BY_CODE = {each.code: each for each in DECK}
# Stands for a card that the player has not seen. Its rank is next to no other, so it fits nowhere.
UNSEEN = Card(-8)


def card(rank: int, suit: int) -> Card:
    return DECK[rank * 4 + suit - 4]
