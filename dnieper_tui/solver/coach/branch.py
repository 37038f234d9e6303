"""A position that the look ahead has reached, and its unseen cards, kept out until a player sees them."""

from ..search.klondike import bits
from ..search.klondike.bit_game import BitGame
from ..search.klondike.cards import ONE
from ..search.klondike.positions import Layout, Node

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


class HiddenCards:
    def __init__(self, game: BitGame) -> None:
        self.game = game

    def load(self, layout: Layout, unseen: int, branch: Branch) -> None:
        """Load a layout into a branch. One of the `unseen` cards that lies face up is about to show."""
        game, node = self.game, branch.node
        game.blind = True
        game.load(layout, node)
        branch.turning = (node.bases | node.built) & unseen
        node.hidden |= branch.turning
        node.bases &= ~unseen
        node.built &= ~unseen

        game.undrawn = node.stock & unseen
        seen = bits.count(node.stock & ~unseen)
        branch.drawing = layout.waste > seen
        if game.undrawn and game.drawn:
            node.waste = seen
            game.look_through_stock(node, game.order[seen - 1] if seen else 0, later=0)
        elif game.undrawn:
            node.stock = node.reach = node.spare = node.stock & ~unseen

    def note_turning(self, bases: int, branch: Branch) -> None:
        """Note which cards a branch has uncovered since a position that had these bases."""
        gone = bases & ~(branch.node.bases | self.game.floor)
        while gone:
            branch.turning |= self.game.under[bits.lowest(gone)]
            gone &= gone - 1

    def show(self, branch: Branch) -> None:
        """Turn up or draw the cards that are about to show at a branch."""
        while branch.turning:
            bit = ONE << bits.lowest(branch.turning)
            branch.turning ^= bit
            self.game.turn_up(branch.node, bit)
        if branch.drawing:
            branch.drawing = False
            self._draw(branch)

    def _draw(self, branch: Branch) -> None:
        """Draw a packet, or the whole stock where a look through it is free."""
        game, node = self.game, branch.node
        if not game.drawn:
            node.stock = node.reach = node.spare = node.stock | game.undrawn
            game.undrawn = 0
            return
        end, top = game.order_size, 0
        start = end - bits.count(game.undrawn)
        if game.passes or node.waste % game.draw:
            end = min(end, start + game.draw)
        for place in range(start, end):
            top = game.order[place]
            game.undrawn ^= top
            node.waste += 1
        game.look_through_stock(node, top, later=0)
