"""How promising a step looks. This only orders the search, so it may look at hidden cards."""

from . import bits
from .cards import CARD, CROSSED, HOME, KINGS, ONE, PACK
from .game import Game
from .node import Node

_TWIN = [bits.twins(ONE << card) for card in range(52)]
_CHILDREN = [bits.children(ONE << card) for card in range(52)]
_SUCCESSOR = [bits.successors(ONE << card) for card in range(52)]
_PREDECESSOR = [bits.predecessors(ONE << card) for card in range(52)]


class Merits:
    """A sum of weights, fitted so that wins come in few nodes. A *stuck* card is face down or a base."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.needed = self.fitting = self.due = self.least_rank = 0
        # Draw three, draw one, and the same two with limited passes.
        kind = (game.draw == 1) + 2 * (game.passes > 0)

        self.base_home = (1130, 990, 1100, 1170)[kind]
        self.stock_home = (1610, 680, 1480, 1530)[kind]
        self.built_home = (700, 10, 450, 390)[kind]
        self.per_rank_ahead = (-30, 85, -28, -35)[kind]  # of the lowest foundation
        self.successor_is_base = (660, 810, 70, 80)[kind]
        self.successor_is_stock = (80, 120, 0, 0)[kind]
        self.child_is_stuck = (-360, -190, -20, -30)[kind]
        self.frees_place_for_twin = (330, -120, 80, 140)[kind]

        self.turn_up = (1160, 1130, 1100, 1050)[kind]
        self.per_card_buried = (243, 103, 69, 162)[kind]
        self.shows_playable = (380, 120, 270, 270)[kind]
        self.empty_column = (740, 670, 860, 900)[kind]
        self.king_waits = (850, 490, 190, 610)[kind]

        self.stock_to_column = (1280, 940, 1470, 1400)[kind]
        self.per_place_in_stock = (-8, 0, -45, -54)[kind]
        self.per_card_in_waste = (32, 0, 32, 55)[kind]
        self.redeal = (-320, 0, -1160, -1440)[kind]
        self.take_back = (160, 430, 90, 110)[kind]
        self.leads_to_turn_up = (580, 350, 100, 100)[kind]
        self.child_is_base = (120, 240, -10, 50)[kind]
        self.child_is_hidden = (-340, -300, -20, -10)[kind]
        self.child_is_stock = (-190, -240, -60, 20)[kind]
        self.could_go_home = (0, -130, 30, 30)[kind]
        self.king_from_stock = (190, 230, -60, -30)[kind]
        self.king_base = (-150, 320, 470, -50)[kind]

        self.hop = (-80, -210, -110, -90)[kind]
        self.hop_frees_due = (20, 710, 280, 390)[kind]
        self.covers_due = (-660, -50, -550, -490)[kind]
        self.twin_is_stuck = (-210, -160, 0, -30)[kind]
        self.twin_buries_parent = (-780, -620, -690, -760)[kind]

    def prepare(self, node: Node, due: int, fitting: int, needed: int) -> None:
        """`fitting` cards have a place in a column, and `needed` ones lead to a place for a base."""
        self.due, self.fitting, self.needed = due, fitting, needed
        self.least_rank = bits.lowest(PACK & ~node.home) >> 2

    def of(self, node: Node, step: int) -> int:
        card, game = step & CARD, self.game
        bit = ONE << card
        merit = self._homeward(node, card) if step & ~CARD == HOME else self._to_column(node, step)
        if bit & node.bases:
            merit += self.per_card_buried * game.buried[card]
            merit += self.shows_playable * (game.under[card] & (self.fitting | self.due) != 0)
        elif bit & node.stock & ~game.at_hand:
            merit += self.per_place_in_stock * game.place[card] + self.per_card_in_waste * node.waste
            merit += self.redeal * (bit & node.this_pass == 0)
        return merit

    def _homeward(self, node: Node, card: int) -> int:
        bit, stuck = ONE << card, node.hidden | node.bases
        merit = self.per_rank_ahead * ((card >> 2) - self.least_rank)
        merit += self.successor_is_base * (_SUCCESSOR[card] & node.bases != 0)
        merit += self.successor_is_stock * (_SUCCESSOR[card] & node.stock != 0)
        merit += self.child_is_stuck * (_CHILDREN[card] & stuck != 0)
        if bit & node.bases:
            return merit + self.base_home
        if bit & node.stock:
            return merit + self.stock_home
        return merit + self.built_home + self.frees_place_for_twin * (_TWIN[card] & stuck != 0)

    def _to_column(self, node: Node, step: int) -> int:
        card, game = step & CARD, self.game
        bit, twin = ONE << card, _TWIN[card]
        merit = 0
        if twin & (node.hidden | node.bases & ~game.floor):
            merit += self.twin_is_stuck + self.twin_buries_parent * (twin & game.over_parent != 0)
        if game.whole:
            parent = (twin if step & CROSSED else bit) << 4
            merit += self.covers_due * (parent & self.due != 0)
            if bit & node.built:
                return merit + self.hop + self.hop_frees_due * ((bit | twin) << 4 & ~parent & self.due != 0)
        if bit & node.bases & game.floor:
            return merit + self.empty_column + self.king_waits * (node.bases & KINGS != 0)
        if bit & node.bases:
            return merit + self.turn_up + self.king_base * (bit & KINGS != 0)
        merit += self.leads_to_turn_up * (bit & self.needed != 0)
        merit += self.child_is_base * (_CHILDREN[card] & node.bases != 0)
        if bit & node.home:
            return merit + self.take_back
        merit += self.child_is_hidden * (_CHILDREN[card] & node.hidden != 0)
        merit += self.child_is_stock * (_CHILDREN[card] & node.stock != 0)
        merit += self.could_go_home * (_PREDECESSOR[card] & (node.home | node.stock) != 0)
        return merit + self.stock_to_column + self.king_from_stock * (bit & KINGS != 0)
