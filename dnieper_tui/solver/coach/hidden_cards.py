"""Keeps the unseen cards of a sample out of the game until a player would see them."""

from ..search.klondike import bits
from ..search.klondike.bit_game import BitGame
from ..search.klondike.cards import ONE
from ..search.klondike.layout import Layout
from .branch import Branch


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
