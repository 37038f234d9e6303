"""A position as the search sees it, with the steps from it that are still to be tried."""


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
