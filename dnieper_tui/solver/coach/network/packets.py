"""The seen cards of the waste and the stock in order, and how draws divide them into packets."""

from ...search.klondike import bits
from ...search.klondike.bit_game import BitGame
from ...search.klondike.node import Node


class Packets:
    """Holds the order of the stock. It leaves out cards *at hand*, which draws can always bring up."""

    def __init__(self, game: BitGame) -> None:
        self.game = game
        self.cards = [0] * 52
        self.seen = 0  # how many of them there are
        self.size = 0  # with the unseen ones, which come last
        self.waste = 0
        # For each, how many of its packet lie on it: in the next pass, and in this one if it is yet to come.
        self.above_next = [0] * 52
        self.above_now = [0] * 52

    def read(self, node: Node) -> None:
        game, seen = self.game, 0
        known = node.stock & ~game.undrawn
        for place in range(game.order_size):
            self.cards[seen] = game.cards[place]
            seen += game.order[place] & known != 0
        self.seen = seen
        self.size = seen + bits.count(game.undrawn) if game.drawn else 0
        self.waste = node.waste
        if not (game.passes or game.undrawn) and (node.waste % game.draw == 0 or node.waste == seen):
            self.waste = 0  # The next pass offers all that this one does.
        above = 0
        for index in range(seen):
            above = above - 1 if above else game.draw - 1
            self.above_next[index] = min(above, self.size - 1 - index)
            if index + self.waste < seen:
                self.above_now[index + self.waste] = min(above, self.size - 1 - index - self.waste)
