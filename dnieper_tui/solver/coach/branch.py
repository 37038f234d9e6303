"""A position that the look ahead has reached, and what is still to show there."""

from ..search.klondike.node import Node

DRAW_STEP = 255  # draws unseen cards
NO_BRANCH = -1  # as a branch's number
NO_WAY_ON = -30_000  # as a score, where no card can be made to show


class Branch:
    """A position in the look ahead. One where a card is about to show is an *end*, as no plan can pass it."""

    def __init__(self) -> None:
        self.node = Node()
        self.turning = 0  # the face-down cards that are uncovered; only their depths may be read
        self.drawing = False  # unseen cards are being drawn
        # What could have shown a card a step sooner is *put off*. To do it now would only be to learn later.
        self.put_off_home = self.put_off_straight = self.put_off_crossed = 0
        self.put_off_draw = False

        self.parent = 0  # its number in the tree
        self.step = 0  # from there to here
        self.score = 0
        self.rejoins = False  # a step from here led to where the search had been, and was left out

    def copy(self, other: "Branch") -> None:
        """Take on the other's position, and what is to show there."""
        self.node.copy(other.node)
        self.turning, self.drawing = other.turning, other.drawing

    def is_end(self) -> bool:
        return self.turning != 0 or self.drawing

    def put_nothing_off(self) -> None:
        self.put_off_home = self.put_off_straight = self.put_off_crossed = 0
        self.put_off_draw = False
