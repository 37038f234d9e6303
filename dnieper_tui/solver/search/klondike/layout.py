"""A position in the flat form that a search loads."""

from ....engine.cards import card
from ....engine.position import Position
from .cards import number


class Layout:
    """A position as one list of the search's card numbers, which a caller may rearrange between searches.

    `cards` has each column from the bottom, the waste from the bottom, and then the stock in drawing order.
    """

    def __init__(self, position: Position) -> None:
        piles = (*position.columns, position.waste, position.stock)
        cards = [number(each) for pile in piles for each in pile]
        self.count = len(cards)
        self.cards = cards + [0] * (52 - len(cards))
        self.heights = [len(column) for column in position.columns]
        self.down = list(position.down)
        self.waste = len(position.waste)
        self.pass_number = min(position.pass_number, 9)  # later ones arise only where passes are not counted
        self.home = sum(
            [
                2 ** number(card(rank + 1, suit))
                for suit, height in enumerate(position.foundations)
                for rank in range(height)
            ]
        )
