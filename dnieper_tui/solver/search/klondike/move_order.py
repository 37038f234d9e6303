"""Rates how promising a step looks. This only orders the search, so it may look at hidden cards."""

from . import bits
from .bit_game import BitGame
from .cards import CARD, CROSSED, HOME, KINGS, ONE, PACK, STRAIGHT
from .positions import Node
from .weights import Weights

_LEAD_PER_STEP = 1000  # about as much as the largest weights


def _kind(step: int) -> int:
    """Return a step with no regard to which parent it goes to."""
    return step if step & ~CARD == HOME else STRAIGHT | step & CARD


class MoveOrder:
    """A step's score is the sum of the weights that apply to it. A *stuck* card is face down or a base."""

    # Going to a foundation
    base_home: int
    stock_home: int
    built_home: int
    per_rank_ahead: int  # of the lowest foundation
    successor_is_base: int
    successor_is_stock: int
    child_is_stuck: int
    frees_place_for_twin: int

    # Moving a base
    turn_up: int
    per_card_buried: int
    shows_playable: int
    empty_column: int
    king_waits: int
    king_base: int

    # Drawing
    per_place_in_stock: int
    per_card_in_waste: int
    redeal: int

    # Going to a column from the stock or a foundation
    stock_to_column: int
    take_back: int
    leads_to_turn_up: int
    child_is_base: int
    child_is_hidden: int
    child_is_stock: int
    could_go_home: int
    king_from_stock: int

    # Going to a column from anywhere
    hop: int
    hop_frees_due: int
    covers_due: int
    twin_is_stuck: int
    twin_buries_parent: int

    def __init__(self, game: BitGame, weights: Weights) -> None:
        self.game = game
        self.needed = self.fitting = self.due = self.least_rank = 0
        self.lead = [0] * 128  # for each card going home, and then for each going to a column
        for name, weight in weights.items():
            setattr(self, name, weight)

    def follow(self, line: list[int]) -> None:
        """Put the steps of a known line first, in its order."""
        for place in range(len(line) - 1, -1, -1):
            self.lead[_kind(line[place])] = _LEAD_PER_STEP * (len(line) - place)

    def prepare(self, node: Node, due: int, fitting: int, needed: int) -> None:
        """Note which cards are due home, which fit in a column, and which are needed to place a base."""
        self.due, self.fitting, self.needed = due, fitting, needed
        self.least_rank = bits.lowest(PACK & ~node.home) >> 2

    def score(self, node: Node, step: int) -> int:
        card, game = step & CARD, self.game
        bit = ONE << card
        score = self._homeward(node, card) if step & ~CARD == HOME else self._to_column(node, step)
        score += self.lead[_kind(step)]
        if bit & node.bases:
            score += self.per_card_buried * game.buried[card]
            score += self.shows_playable * (game.under[card] & (self.fitting | self.due) != 0)
        elif bit & node.stock & ~game.at_hand:
            score += self.per_place_in_stock * game.place[card] + self.per_card_in_waste * node.waste
            score += self.redeal * (bit & node.this_pass == 0)
        return score

    def _homeward(self, node: Node, card: int) -> int:
        bit, stuck = ONE << card, node.hidden | node.bases
        score = self.per_rank_ahead * ((card >> 2) - self.least_rank)
        score += self.successor_is_base * (bits.SUCCESSOR[card] & node.bases != 0)
        score += self.successor_is_stock * (bits.SUCCESSOR[card] & node.stock != 0)
        score += self.child_is_stuck * (bits.CHILDREN[card] & stuck != 0)
        if bit & node.bases:
            return score + self.base_home
        if bit & node.stock:
            return score + self.stock_home
        return score + self.built_home + self.frees_place_for_twin * (bits.TWIN[card] & stuck != 0)

    def _to_column(self, node: Node, step: int) -> int:
        card, game = step & CARD, self.game
        bit, twin = ONE << card, bits.TWIN[card]
        score = 0
        if twin & (node.hidden | node.bases & ~game.floor):
            score += self.twin_is_stuck + self.twin_buries_parent * (twin & game.over_parent != 0)
        if game.whole:
            parent = (twin if step & CROSSED else bit) << 4
            score += self.covers_due * (parent & self.due != 0)
            if bit & node.built:
                return score + self.hop + self.hop_frees_due * ((bit | twin) << 4 & ~parent & self.due != 0)
        if bit & node.bases & game.floor:
            return score + self.empty_column + self.king_waits * (node.bases & KINGS != 0)
        if bit & node.bases:
            return score + self.turn_up + self.king_base * (bit & KINGS != 0)
        score += self.leads_to_turn_up * (bit & self.needed != 0)
        score += self.child_is_base * (bits.CHILDREN[card] & node.bases != 0)
        if bit & node.home:
            return score + self.take_back
        score += self.child_is_hidden * (bits.CHILDREN[card] & node.hidden != 0)
        score += self.child_is_stock * (bits.CHILDREN[card] & node.stock != 0)
        score += self.could_go_home * (bits.PREDECESSOR[card] & (node.home | node.stock) != 0)
        return score + self.stock_to_column + self.king_from_stock * (bit & KINGS != 0)
