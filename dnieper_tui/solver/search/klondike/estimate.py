"""Estimates how many moves a position still needs, to rank the positions of the search for a short win."""

from . import bits
from .bit_game import BitGame
from .cards import CROSSED, ONE, STRAIGHT
from .positions import Node
from .weights import Weights


class Estimate:
    """Adds up weights to estimate the moves to come, in hundredths. A *stuck* card is face down or a base."""

    per_card_out: int  # of the foundations
    per_rank_behind: int  # the lowest foundation's, from the King
    per_empty_column: int

    # For each stuck card
    per_stuck: int
    per_card_buried: int
    per_rank_buried: int  # summed over those cards, counting down from the King
    buries_own_suit: int  # a lower card of it, so it has to go to another column
    buries_parent: int
    buries_both: int
    per_base_placeable: int
    per_base_due: int
    per_base_twin_built: int

    # For the stock
    per_stock_card: int
    per_undrawn: int
    waste_is_used: int
    per_waste_over_own_suit: int
    per_undrawn_before_own_suit: int
    per_stock_rank: int  # counting down from the King
    per_playable_this_pass: int
    per_playable_next_pass: int
    per_due_in_waste: int
    per_redeal_used: int

    def __init__(self, game: BitGame, weights: Weights) -> None:
        self.game = game
        self.burdens = [0] * 52  # of each stuck card and all that lie under it
        self.across = 0  # the stuck cards that have to go to another column
        for name, weight in weights.items():
            setattr(self, name, weight)

    def load(self, node: Node) -> None:
        self.across = 0
        cards = node.bases
        while cards:
            self._weigh(bits.lowest(cards))
            cards &= cards - 1

    def _weigh(self, card: int) -> int:
        """Fill in the burden of a card and of those under it, and return the set of them all."""
        game, bit = self.game, ONE << card
        pile = burden = ranks = 0
        if game.under[card]:
            pile = self._weigh(bits.lowest(game.under[card]))
            burden = self.burdens[bits.lowest(game.under[card])]
        cards = pile
        while cards:
            ranks += 12 - (bits.lowest(cards) >> 2)
            cards &= cards - 1
        own_suit, parent = pile & bits.LOWER_IN_SUIT[card] != 0, bit & game.over_parent != 0
        if own_suit:
            self.across |= bit
        self.burdens[card] = (
            burden
            + self.per_stuck * (pile != 0)
            + self.per_card_buried * game.buried[card]
            + (self.per_rank_buried * ranks >> 4)
            + self.buries_own_suit * own_suit
            + self.buries_parent * parent
            + self.buries_both * (own_suit and parent)
        )
        return pile | bit

    def least(self, node: Node) -> int:
        """Return a number of moves that no win from a node can beat."""
        undrawn, draw = bits.count(node.stock) - node.waste, self.game.draw
        across = bits.count(self.across & (node.hidden | node.bases))
        return 52 - bits.count(node.home) + across + (undrawn + draw - 1) // draw

    def score(self, node: Node) -> int:
        game = self.game
        due = bits.due(node.home)
        fitting = game.room(node, STRAIGHT) | game.room(node, CROSSED)
        stuck = node.bases & ~game.floor
        score = (
            self.per_card_out * (52 - bits.count(node.home))
            + self.per_rank_behind * (12 - (bits.lowest(due) >> 2))
            + self.per_empty_column * node.empty
            + self.per_base_placeable * bits.count(stuck & fitting)
            + self.per_base_due * bits.count(stuck & due)
            + self.per_base_twin_built * bits.count(stuck & bits.twins(node.built))
        )
        while stuck:
            score += self.burdens[bits.lowest(stuck)]
            stuck &= stuck - 1
        return score + self._stock(node, due, fitting) if node.stock else score

    def _stock(self, node: Node, due: int, fitting: int) -> int:
        game = self.game
        earlier = waste = 0
        size = ranks = over = before = 0
        for place in range(game.order_size):
            if game.order[place] & node.stock:
                card = game.cards[place]
                ranks += 12 - (card >> 2)
                if size < node.waste:
                    waste |= game.order[place]
                    over += bits.LOWER_IN_SUIT[card] & earlier != 0
                else:
                    before += bits.LOWER_IN_SUIT[card] & node.stock & ~earlier != 0
                earlier |= game.order[place]
                size += 1
        return (
            self.per_stock_card * size
            + self.per_undrawn * (size - node.waste)
            + self.waste_is_used * (node.waste != 0)
            + self.per_waste_over_own_suit * over
            + self.per_undrawn_before_own_suit * before
            + (self.per_stock_rank * ranks >> 3)
            + self.per_playable_this_pass * bits.count(node.this_pass & (due | fitting))
            + self.per_playable_next_pass * bits.count(node.reach & ~node.this_pass & (due | fitting))
            + self.per_due_in_waste * bits.count(waste & due)
            + self.per_redeal_used * (game.passes - node.redeals)
        )
