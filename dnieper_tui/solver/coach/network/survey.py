"""A survey of how each card of a position stands: where it lies, and how soon it could move.

A *base* is the first face-up card of a column. It is *stuck* if it lies on face-down cards, and
*on the floor* if it lies on none.
"""

from itertools import accumulate
from operator import mul

from ...search.klondike import bits
from ...search.klondike.bit_game import BitGame
from ...search.klondike.cards import CROSSED, KINGS, ONE, PACK, STRAIGHT
from ...search.klondike.positions import Node
from ..branch import Branch
from .forecast import Forecast, Packets

# Where a card is.
_HOME, _UNSEEN, _ON_THE_FLOOR, _STUCK, _BUILT, _THIS_PASS, _NEXT_PASS, _OUT_OF_REACH = range(8)
# How badly a card needs a parent. Those from 2 to 5 are in the stock.
_NEVER, _PLACED, _PLAYED_SOON, _PLAYED_LATER, _COVERED, _PLACELESS, _UNKNOWN, _FREED, _TRAPPED = range(9)

# A card's state is one number, made of these fields. Outside the stock, its kind is: at home or an empty
# column, unseen, built, or a base at one of four depths.
OTHER_STATES = {"detail": 4, "kind": 7}
STOCK_STATES = {"timing": 7, "above": 3, "nearness": 3, "fate": 4}
# How far apart the values of the later fields lie. The stock's states come after the others.
_A_KIND, _FIRST_IN_STOCK = accumulate(OTHER_STATES.values(), mul)
_AN_ABOVE, _A_NEARNESS, _A_FATE, _ = accumulate(STOCK_STATES.values(), mul)


def missed(bit: int, first: int, second: int, third: int) -> int:
    """Count how many of three sets do not hold a card."""
    return (bit & first == 0) + (bit & second == 0) + (bit & third == 0)


class Survey:
    """Holds how the cards stand in the position that it read last."""

    def __init__(self, game: BitGame) -> None:
        self.game = game
        self.packets = Packets(game)
        self.known = Forecast(game, self.packets)  # with the seen cards alone
        self.lucky = Forecast(game, self.packets)  # with every unseen card too

        self.phase = 0  # the redeals left, where they are counted
        self.comes_round = False  # there is another pass
        self.moment = 0  # 1 when a card is being turned up, 2 when unseen ones are being drawn
        self.unseen = self.stock = self.stuck = self.tops = 0  # sets of cards
        self.due = self.fitting = 0  # the cards that a foundation would take now, and that a column would
        self.wanted = 0  # the cards that lead to a place for a stuck base
        self.freeable = 0  # the stuck bases that may yet move, by a step that is not put off
        self.put_off = 0

        # For each card.
        self.where = [0] * 52
        self.need = [0] * 52
        self.state = [0] * 56  # what its neighbours are told of it; the last four are the Kings' parents
        self.wait = [0] * 52  # a base's or an unseen card's, for a place: none, this pass, later, for ever
        self.fate = [0] * 52  # a stock card's: played in this pass, played later, covered, or placeless
        self.nearness = [0] * 52  # 0 if it has a place now, 1 if the seen cards may make one, and otherwise 2
        # To 2, the cards that will lie on it in this pass. From 3, how deep it is in the waste.
        self.timing = [0] * 52

    def read(self, branch: Branch) -> bool:
        """Survey a branch. If no card can be made to show from it, stop short and give False."""
        node = branch.node
        self.packets.read(node)
        self.known.run(node, branch.drawing, given=0)
        self._sort_cards(branch, node)
        if not (self.moment or self.freeable or self.game.undrawn):
            return False
        self.lucky.run(node, branch.drawing, given=self.unseen)
        self._find_wanted()
        self._place_cards(node)
        self._time_cards(branch.drawing)
        return True

    def _sort_cards(self, branch: Branch, node: Node) -> None:
        game = self.game
        self.phase = min(3, node.redeals)
        self.comes_round = not game.passes or node.redeals > 0
        self.moment = 1 if branch.turning else 2 if branch.drawing else 0
        self.unseen = node.hidden | game.undrawn
        self.stock = node.stock & ~game.undrawn
        self.stuck = node.bases & ~game.floor
        self.tops, self.due = game.uncovered(node), bits.due(node.home) & PACK
        self.fitting = game.room(node, STRAIGHT) | game.room(node, CROSSED)

        across = (branch.put_off_straight | branch.put_off_crossed) & self.fitting
        homeward = branch.put_off_home & self.due & self.tops
        self.put_off = across | homeward
        self.freeable = self.stuck & (self.known.fitting & ~across | self.known.home & ~homeward)

    def _find_wanted(self) -> None:
        wanted, fresh = 0, bits.parents(self.stuck & ~self.fitting)
        while fresh:
            wanted |= fresh
            fresh = bits.parents(fresh & self.stock & ~self.fitting) & ~wanted
        cards = self.stuck
        while cards:
            lower = bits.LOWER_IN_SUIT[bits.lowest(cards)]
            cards &= cards - 1
            if not lower & self.unseen:
                wanted |= lower
        self.wanted = wanted

    def _place_cards(self, node: Node) -> None:
        """Note where each card lies. A stock card counts as within reach until `_time_cards` has run."""
        known, welcome = self.known, self.due | self.fitting
        for card in range(52):
            bit = ONE << card
            if bit & self.unseen:
                self.wait[card] = missed(bit, welcome, known.welcome[0], known.welcome[2])
                where, need, state = _UNSEEN, _UNKNOWN, _A_KIND + self.wait[card]
            elif bit & self.stock:
                if bit & known.moved[2]:
                    self.fate[card] = 0 if bit & known.moved[0] else 1
                else:
                    self.fate[card] = 2 + (bit & known.shown[2] != 0)
                self.nearness[card] = (bit & welcome == 0) + (bit & known.welcome[2] == 0)
                where, need = _THIS_PASS, _PLAYED_SOON + self.fate[card]
                state = _FIRST_IN_STOCK + _A_NEARNESS * self.nearness[card] + _A_FATE * self.fate[card]
            elif bit & node.built:
                where, need = _BUILT, _PLACED
                state = 2 * _A_KIND + (bit & self.tops != 0) + 2 * (bit & known.home != 0)
            elif bit & node.bases:
                ready = self.fitting | self.due & self.tops
                self.wait[card] = missed(bit, ready, known.moved[0], known.moved[2])
                where = _STUCK if bit & self.stuck else _ON_THE_FLOOR
                need = _FREED if bit & known.moved[2] else _TRAPPED
                state = (3 + min(3, self.game.buried[card] + 1 >> 1)) * _A_KIND + self.wait[card]
            else:
                where, need, state = _HOME, _NEVER, 0
            self.where[card], self.need[card], self.state[card] = where, need, state
        for card in range(52, 56):
            self.state[card] = 1 if node.empty else 2 if known.fitting & KINGS else 3

    def _time_cards(self, drawing: bool) -> None:
        packets = self.packets
        for index in range(packets.seen):
            card, above = packets.cards[index], packets.above_next[index]
            if index < packets.waste:
                timing = 3 + min(3, packets.waste - 1 - index + drawing)
            else:
                timing = packets.above_now[index]
            if timing != 0 and timing != 3:
                self.where[card] = _NEXT_PASS if self.comes_round and not above else _OUT_OF_REACH
            self.timing[card] = timing
            self.state[card] += timing + _AN_ABOVE * above * self.comes_round
