"""How good a step looks to the quick player: a weighted sum of its traits.

No trait depends on where a face-down card lies, only on which cards are face down.
"""

from ..klondike import bits
from ..klondike.cards import HOME, KINGS, ONE, STRAIGHT
from ..klondike.game import Game
from ..klondike.node import Node

_ROW = 28  # room for the traits of one kind of step


def _count(cards: int) -> int:
    count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


class Judge:
    """`weights` has a row for each kind of step, with a weight for each trait in the order below.

    The kinds come in pairs, to a foundation and to a column: a card off a face-down one, the last card of
    a column, a card from the stock, and any other.
    """

    def __init__(self, game: Game, weights: list[list[int]]) -> None:
        self.game = game
        self.weights = [0] * 224
        for kind, row in enumerate(weights):
            for place, weight in enumerate(row):
                self.weights[kind * _ROW + place] = weight
        self.place = self.total = 0

    def merit(self, node: Node, after: Node, card: int, target: int, wanted: int) -> int:
        """`after` is read only for a stock card. `wanted` are the cards that lead to a place for a run."""
        game = self.game
        bit = ONE << card
        kind = (2 if bit & game.floor else 0) if bit & node.bases else 4 if bit & node.stock else 6
        self.place, self.total = (kind + (target != HOME)) * _ROW, 0
        self._weigh_card(node, card, wanted)
        if target == HOME:
            self._weigh_going_home(node, bit)
        else:
            self._weigh_building(node, bit, target)
        if bit & node.bases:
            self._weigh_uncovering(node, card)
        elif bit & node.stock & ~game.at_hand:
            self._weigh_drawing(node, after, wanted)
        return self.total

    def _weigh(self, trait: int) -> None:
        self.total += self.weights[self.place] * trait
        self.place += 1

    def _weigh_card(self, node: Node, card: int, wanted: int) -> None:
        bit = ONE << card
        twin, children, successor = bits.twins(bit), bits.children(bit), bits.successors(bit)
        stuck = node.bases & ~self.game.floor
        # Does the suit go on from here, with no face-down card, to one that lies on face-down cards?
        onward = successor
        while onward & (node.stock | node.built):
            onward = bits.successors(onward)
        self._weigh(1)
        self._weigh(card >> 4)
        self._weigh(bit & KINGS != 0)
        self._weigh(twin & stuck != 0)
        self._weigh(twin & node.hidden != 0)
        self._weigh(twin & node.stock != 0)
        self._weigh(twin & node.built != 0)
        self._weigh(children & stuck != 0)
        self._weigh(_count(children & node.hidden))
        self._weigh(_count(children & node.stock))
        self._weigh(successor & node.bases != 0)
        self._weigh(successor & node.hidden != 0)
        self._weigh(bit & wanted != 0)
        self._weigh(onward & node.bases != 0)
        self._weigh(node.empty)
        self._weigh(node.bases & KINGS != 0 and node.empty <= 1)

    def _weigh_going_home(self, node: Node, bit: int) -> None:
        children = bits.children(bit)
        self._weigh(_count(bits.children(children) & ~node.home & ~node.built))
        self._weigh(bits.successors(bit) & node.stock != 0)
        self._weigh(not self.game.take_back and children & ~node.home != 0)
        self._weigh(children & node.built != 0)

    def _weigh_building(self, node: Node, bit: int, target: int) -> None:
        parents = bits.parents(bit)
        if self.game.whole:
            parents = (bit if target == STRAIGHT else bits.twins(bit)) << 4
        earlier = 0  # the cards of its suit that must go home first
        lower = bits.predecessors(bit) & ~node.home
        while lower:
            earlier |= lower
            lower = bits.predecessors(lower) & ~node.home
        self._weigh(min(_count(earlier), 4) >> 1)
        self._weigh(parents & bits.due(node.home) & (node.bases | node.built) != 0)
        self._weigh(parents & node.bases & ~self.game.floor != 0)
        self._weigh(earlier & node.hidden == 0)

    def _weigh_uncovering(self, node: Node, card: int) -> None:
        buried = self.game.buried[card]
        self._weigh(buried)
        self._weigh(buried == 1)
        self._weigh(node.stock & KINGS != 0)
        self._weigh(_count(node.hidden & KINGS))
        self._weigh(bits.children(ONE << card) & node.built != 0)

    def _weigh_drawing(self, node: Node, after: Node, wanted: int) -> None:
        gained = after.reach & ~node.reach
        lost = node.reach & ~after.reach & after.stock
        due = bits.due(after.home)
        playable = due | self.game.room(after, STRAIGHT)
        soon = due | bits.successors(due)
        self._weigh(after.waste >> 2)
        self._weigh(_count(gained & playable) - _count(lost & playable))
        self._weigh(_count(gained & wanted) - _count(lost & wanted))
        self._weigh(_count(gained & soon) - _count(lost & soon))
        self._weigh((_count(gained) - _count(lost)) >> 2)
        self._weigh(after.waste % 3 == 2)
        self._weigh(node.redeals - after.redeals)
        self._weigh((after.waste - node.waste) >> 1 if self.game.passes else 0)
