"""A forecast of what could be played in the passes to come, if no play ever stood in another's way.

It is never too gloomy: a card that it leaves out cannot be played until another card shows.
"""

from ...search.klondike import bits
from ...search.klondike.bit_game import BitGame
from ...search.klondike.cards import ACES, CROSSED, KINGS, ONE, STRAIGHT
from ...search.klondike.positions import Node

_LAST = 51  # `waiting` has the first card's bit here, and later cards' below it
_ENDLESS = 24  # passes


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


class Forecast:
    """Each list has a set of cards for this pass, one up to the next, and one for all the passes."""

    def __init__(self, game: BitGame, packets: Packets) -> None:
        self.game = game
        self.packets = packets
        self.shown = [0] * 3  # the stock cards that come to the top of the waste
        self.moved = [0] * 3  # those that can then be played, and the column cards that can move
        self.welcome = [0] * 3  # any cards that a column or a foundation would take

        # As the forecast goes on.
        self.home = self.due = self.fitting = self.holders = self.came_up = 0
        self.loose = 0  # the stock cards that can be played whenever there is a place
        self.waiting = 0  # the places in the stock of the others

    def run(self, node: Node, drawing: bool, given: int) -> None:
        """Make the forecast. The `given` cards count as uncovered in the columns, but never empty one."""
        game, packets = self.game, self.packets
        self.home, self.due = node.home, bits.due(node.home)
        self.holders = node.bases | node.built | given
        self.fitting = game.room(node, STRAIGHT) | game.room(node, CROSSED) | bits.children(given)
        self.loose = self.came_up = node.stock & game.at_hand
        self.waiting = (ONE << packets.seen) - 1 << _LAST + 1 - packets.seen
        self._spread(node)
        if not drawing:
            if packets.waste:
                self._turn_to(node, packets.waste - 1)
            for index in range(packets.waste, packets.seen):
                if not packets.above_now[index]:
                    self._turn_to(node, index)
        self._record(0, node)
        passes = node.redeals if game.passes else _ENDLESS
        going_on = passes > 0 and self._next_pass(node)
        self._record(1, node)
        while going_on and passes > 1:
            going_on = self._next_pass(node)
            passes -= 1
        self._record(2, node)

    def _record(self, stage: int, node: Node) -> None:
        self.shown[stage] = self.came_up
        self.moved[stage] = (self.fitting | self.home) & (self.loose | node.bases | node.built)
        self.welcome[stage] = self.fitting | self.home | self.due

    def _next_pass(self, node: Node) -> bool:
        """Go through the stock again, and say whether that played a card."""
        packets, waiting = self.packets, self.waiting
        slack = index = 0  # Each card that has been played may have moved the later ones up a place.
        while self.waiting and index < packets.seen:
            above = packets.above_next[index]
            if not above or (index + 1) % 3 <= slack:
                self._turn_to(node, index)
            slack += ~waiting >> _LAST - index & 1
            index += 1
        return self.waiting != waiting

    def _turn_to(self, node: Node, index: int) -> None:
        """Bring a card to the top of the waste, and play on down from it."""
        while self.waiting >> _LAST - index:
            index -= bits.lowest(self.waiting >> _LAST - index)
            bit = ONE << self.packets.cards[index]
            self.came_up |= bit
            if not bit & (self.fitting | self.due):
                return
            self.waiting ^= ONE << _LAST - index
            self.loose |= bit
            self._spread(node)

    def _spread(self, node: Node) -> None:
        """Make every play that needs no more draws."""
        emptying = node.bases & self.game.floor
        while True:
            if emptying & (self.fitting | self.home) or node.built & KINGS & self.home:
                self.fitting |= KINGS
            rising = self.due & (self.loose | self.holders & (self.fitting << 4 | ACES))
            placed = self.loose | self.home if self.game.take_back else self.loose
            placed &= self.fitting & ~self.holders
            if placed:
                self.holders |= placed
                self.fitting |= bits.children(placed)
            elif not rising:
                return
            if rising:
                self.home |= rising
                self.due = bits.due(self.home)
                rising &= node.built
                self.fitting |= rising | bits.twins(rising)  # what they lay on is uncovered
