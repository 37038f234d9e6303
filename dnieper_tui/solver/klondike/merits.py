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

        self.base_home = (1130, 814, 1069, 1069)[kind]
        self.stock_home = (1610, 373, 1021, 1021)[kind]
        self.built_home = (700, 114, 616, 616)[kind]
        self.per_rank_ahead = (-30, 74, -44, -44)[kind]  # of the lowest foundation
        self.successor_is_base = (660, 493, 136, 136)[kind]
        self.successor_is_stock = (80, 0, 0, 0)[kind]
        self.child_is_stuck = (-360, -51, -171, -171)[kind]
        self.frees_place_for_twin = (330, 50, 0, 0)[kind]

        self.turn_up = (1160, 930, 1071, 1071)[kind]
        self.per_card_buried = (243, 85, 135, 135)[kind]
        self.shows_playable = (380, 55, 280, 280)[kind]
        self.empty_column = (740, 402, 935, 935)[kind]
        self.king_waits = (850, 366, 418, 418)[kind]

        self.stock_to_column = (1280, 616, 982, 982)[kind]
        self.per_place_in_stock = (-8, 0, -10, -40)[kind]
        self.per_card_in_waste = (32, 0, 10, 40)[kind]
        self.redeal = (-320, 0, -500, -1000)[kind]
        self.take_back = (160, 611, 148, 148)[kind]
        self.leads_to_turn_up = (580, 300, 400, 400)[kind]
        self.child_is_base = (120, 300, 150, 150)[kind]
        self.child_is_hidden = (-340, -286, -102, -102)[kind]
        self.child_is_stock = (-190, -101, -93, -93)[kind]
        self.could_go_home = (0, 46, 41, 41)[kind]
        self.king_from_stock = (190, 111, -208, -208)[kind]
        self.king_base = (-150, 314, 200, 200)[kind]

        self.hop = (-80, -174, -167, -167)[kind]
        self.hop_frees_due = (20, 550, 0, 0)[kind]
        self.covers_due = (-660, -39, -353, -353)[kind]
        self.twin_is_stuck = (-210, -200, -350, -350)[kind]
        self.twin_buries_parent = (-780, -519, -652, -652)[kind]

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
        elif bit & node.stock and not game.free_stock:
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
