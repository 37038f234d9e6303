"""A position in the search's two forms: the flat one that it loads, and the sets of cards for play."""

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


class Node:
    """A position of Klondike, in which each set of cards is an int with a bit for each card."""

    def __init__(self) -> None:
        self.home = 0  # on the foundations
        self.hidden = 0  # face down
        self.bases = 0  # the first face-up card of a column, unless it is a King with nothing under it
        self.built = 0  # the other face-up cards in the columns
        self.crossed = 0  # those built on their crossed parent; kept only when runs move whole
        self.stock = 0  # in the stock or the waste
        self.empty = 0  # how many columns are
        self.waste = 0  # how many cards it holds
        self.redeals = 0  # how many are left, where they are counted

        # Of the cards that have to be drawn, with the waste first: counted off in threes, and the last.
        self.firsts = self.seconds = self.last = 0
        self.reach = 0  # the stock cards that draws and redeals can bring to the top of the waste
        self.this_pass = 0  # those that need no redeal
        self.spare = 0  # those whose taking puts no other out of reach
        self.opened = 0  # a parent put out only for the next step to use

        self.parent: Node | None = None
        self.depth = 0
        self.step = 0  # from the parent to here
        self.choices = [0] * 40  # steps with their scores, the best last
        self.untried = 0

    def copy(self, other: "Node") -> None:
        """Take on the other's position."""
        self.home = other.home
        self.hidden = other.hidden
        self.bases = other.bases
        self.built = other.built
        self.crossed = other.crossed
        self.stock = other.stock
        self.empty = other.empty
        self.waste = other.waste
        self.redeals = other.redeals
        self.firsts = other.firsts
        self.seconds = other.seconds
        self.last = other.last
        self.reach = other.reach
        self.this_pass = other.this_pass
        self.spare = other.spare
