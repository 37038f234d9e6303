"""How good a step looks to the quick player: a weighted sum of its traits.

No trait depends on where a face-down card lies, only on which cards are face down.
"""

from ...klondike import bits
from ...klondike.bit_game import BitGame
from ...klondike.cards import HOME, KINGS, ONE, PACK, STRAIGHT
from ...klondike.node import Node

# For each kind of step, the weight of each trait, both by name.
CoachWeights = dict[str, dict[str, int]]


def _of_pair(cards: int) -> int:
    """How many, of at most two."""
    return 0 if not cards else 2 if cards & cards - 1 else 1


def _balance(gained: int, lost: int, among: int) -> int:
    return bits.count(gained & among) - bits.count(lost & among) if (gained | lost) & among else 0


class TraitWeights:
    """For one kind of step. A *stuck* card is a base that lies on face-down cards."""

    # Any step
    constant: int
    per_four_ranks: int
    is_king: int
    twin_is_stuck: int
    twin_is_hidden: int
    twin_is_stock: int
    twin_is_built: int
    child_is_stuck: int
    per_child_hidden: int
    per_child_in_stock: int
    successor_is_base: int
    successor_is_hidden: int
    is_wanted: int
    suit_leads_to_base: int  # with no face-down card on the way
    per_empty_column: int
    king_waits: int

    # Going to a foundation
    per_grandchild_unplaced: int
    successor_is_stock: int
    strands_child: int  # the card cannot come back, and a child may yet need it
    child_is_built: int

    # Going to a column
    per_two_ranks_ahead: int  # of its foundation, up to four ranks
    parent_is_due: int
    parent_is_stuck: int
    no_earlier_card_hidden: int

    # Moving a base
    per_card_buried: int
    one_card_buried: int
    king_is_stock: int
    per_king_hidden: int
    carries_child: int

    # Drawing. What is gained is the cards that come within reach, less those that go out of it.
    per_four_in_waste: int
    per_playable_gained: int
    per_wanted_gained: int
    per_due_soon_gained: int
    per_four_gained: int
    leaves_two_over: int  # in the waste, counted in threes
    per_redeal: int
    per_two_drawn: int  # where passes are limited

    def __init__(self, weights: dict[str, int]) -> None:
        for name, weight in weights.items():
            setattr(self, name, weight)


class Evaluator:
    def __init__(self, game: BitGame, weights: CoachWeights) -> None:
        self.game = game
        self.turn_up_home = TraitWeights(weights["turn-up to foundation"])
        self.turn_up_across = TraitWeights(weights["turn-up to column"])
        self.last_card_home = TraitWeights(weights["last card to foundation"])
        self.last_card_across = TraitWeights(weights["last card to column"])
        self.stock_card_home = TraitWeights(weights["stock card to foundation"])
        self.stock_card_across = TraitWeights(weights["stock card to column"])
        self.other_card_home = TraitWeights(weights["other card to foundation"])
        self.other_card_across = TraitWeights(weights["other card to column"])

    def score(self, node: Node, after: Node, card: int, target: int, wanted: int) -> int:
        """`after` is read only for a stock card. `wanted` are the cards that lead to a place for a run."""
        bit = ONE << card
        if bit & node.bases & self.game.floor:
            weights = self.last_card_home if target == HOME else self.last_card_across
        elif bit & node.bases:
            weights = self.turn_up_home if target == HOME else self.turn_up_across
        elif bit & node.stock:
            weights = self.stock_card_home if target == HOME else self.stock_card_across
        else:
            weights = self.other_card_home if target == HOME else self.other_card_across
        score = self._card(weights, node, card, wanted)
        if target == HOME:
            score += self._going_home(weights, node, card)
        else:
            score += self._building(weights, node, card, target)
        if bit & node.bases:
            score += self._uncovering(weights, node, card)
        elif bit & node.stock & ~self.game.at_hand:
            score += self._drawing(weights, node, after, wanted)
        return score

    def _card(self, weights: TraitWeights, node: Node, card: int, wanted: int) -> int:
        bit = ONE << card
        twin, children, successor = bits.TWIN[card], bits.CHILDREN[card], bits.SUCCESSOR[card]
        stuck = node.bases & ~self.game.floor
        onward = successor
        while onward & (node.stock | node.built):
            onward = bits.successors(onward)
        return (
            weights.constant
            + weights.per_four_ranks * (card >> 4)
            + weights.is_king * (bit & KINGS != 0)
            + weights.twin_is_stuck * (twin & stuck != 0)
            + weights.twin_is_hidden * (twin & node.hidden != 0)
            + weights.twin_is_stock * (twin & node.stock != 0)
            + weights.twin_is_built * (twin & node.built != 0)
            + weights.child_is_stuck * (children & stuck != 0)
            + weights.per_child_hidden * _of_pair(children & node.hidden)
            + weights.per_child_in_stock * _of_pair(children & node.stock)
            + weights.successor_is_base * (successor & node.bases != 0)
            + weights.successor_is_hidden * (successor & node.hidden != 0)
            + weights.is_wanted * (bit & wanted != 0)
            + weights.suit_leads_to_base * (onward & node.bases != 0)
            + weights.per_empty_column * node.empty
            + weights.king_waits * (node.bases & KINGS != 0 and node.empty <= 1)
        )

    def _going_home(self, weights: TraitWeights, node: Node, card: int) -> int:
        children = bits.CHILDREN[card]
        return (
            weights.per_grandchild_unplaced * _of_pair(children >> 4 & ~node.home & ~node.built)
            + weights.successor_is_stock * (bits.SUCCESSOR[card] & node.stock != 0)
            + weights.strands_child * (not self.game.take_back and children & ~node.home != 0)
            + weights.child_is_built * (children & node.built != 0)
        )

    def _building(self, weights: TraitWeights, node: Node, card: int, target: int) -> int:
        parents = bits.PARENTS[card]
        if self.game.whole:
            parents = (ONE << card if target == STRAIGHT else bits.TWIN[card]) << 4
        earlier = bits.LOWER_IN_SUIT[card] & ~node.home  # the cards that must go home first
        return (
            weights.per_two_ranks_ahead * (min(bits.count(earlier), 4) >> 1)
            + weights.parent_is_due * (parents & bits.due(node.home) & (node.bases | node.built) != 0)
            + weights.parent_is_stuck * (parents & node.bases & ~self.game.floor != 0)
            + weights.no_earlier_card_hidden * (earlier & node.hidden == 0)
        )

    def _uncovering(self, weights: TraitWeights, node: Node, card: int) -> int:
        buried = self.game.buried[card]
        return (
            weights.per_card_buried * buried
            + weights.one_card_buried * (buried == 1)
            + weights.king_is_stock * (node.stock & KINGS != 0)
            + weights.per_king_hidden * bits.count(node.hidden & KINGS)
            + weights.carries_child * (bits.CHILDREN[card] & node.built != 0)
        )

    def _drawing(self, weights: TraitWeights, node: Node, after: Node, wanted: int) -> int:
        gained = after.reach & ~node.reach
        lost = node.reach & ~after.reach & after.stock
        due = bits.due(after.home)
        playable = due | self.game.room(after, STRAIGHT)
        soon = due | bits.successors(due)
        return (
            weights.per_four_in_waste * (after.waste >> 2)
            + weights.per_playable_gained * _balance(gained, lost, playable)
            + weights.per_wanted_gained * _balance(gained, lost, wanted)
            + weights.per_due_soon_gained * _balance(gained, lost, soon)
            + weights.per_four_gained * (_balance(gained, lost, PACK) >> 2)
            + weights.leaves_two_over * (after.waste % 3 == 2)
            + weights.per_redeal * (node.redeals - after.redeals)
            + weights.per_two_drawn * ((after.waste - node.waste) >> 1 if self.game.passes else 0)
        )
