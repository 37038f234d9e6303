"""Which steps are worth trying from a node, and in what order. docs/solver.md says why none is missed."""

from . import bits
from .cards import CROSSED, EMPTY_COLUMN, HOME, KINGS, ONE, STRAIGHT
from .game import Game
from .node import Node

W = [0] * 40


def tune(weights: list[int]) -> None:
    for i, each in enumerate(weights):
        W[i] = each


tune([900, 20, 0, 800, 20, 700, 0, 400, 300, 0, 0, 300, 200, 0, 100, 50, 0, 0, 0, 0, 0, 0])


class Chooser:
    """`hasty` also leaves out steps that seldom help, so a failed search proves nothing."""

    def __init__(self, game: Game, hasty: bool) -> None:
        self.game = game
        self.hasty = hasty
        self.needed = 0

    def choose(self, node: Node) -> None:
        """Fill in the node's choices."""
        game = self.game
        face_up = node.bases | node.built
        tops = game.uncovered(node)
        due = bits.due(node.home)
        safe = bits.safe(node.home, game.take_back)

        straight, crossed = game.room(node, STRAIGHT), game.room(node, CROSSED)

        # Moving one of these is an end in itself. Any other card moves only to help.
        movers = node.bases & ~game.floor
        returnable = node.home & ~safe if game.take_back else 0
        if not node.empty and (node.bases | node.reach | returnable) & KINGS:
            movers = node.bases
        if not game.free_stock:
            movers |= node.reach & ~(due if game.take_back or game.ghosts else due & safe)
        helpers = returnable | node.stock if game.free_stock else returnable
        blocked = due & face_up & ~tops
        if game.whole:
            movers |= self._whole_helpers(node, movers, helpers, tops, blocked, straight | crossed)
        elif helpers:
            movers |= self._helpers(node, movers, helpers, blocked, straight)
        movers &= ~bits.predecessors(node.home)

        homeward = due & (tops | node.reach)
        if game.free_stock and due & node.stock:
            homeward &= tops | self._leading_to(node, face_up)

        if node.opened == EMPTY_COLUMN:
            homeward = crossed = 0
            straight = KINGS
        elif node.opened and game.whole:
            homeward = 0
            straight &= node.opened >> 4
            crossed &= bits.twins(node.opened) >> 4
        elif node.opened:
            homeward &= bits.twins(node.opened) & face_up
            straight &= bits.children(node.opened)

        node.untried = 0
        if not (homeward or movers & (straight | crossed)):
            return
        self.needed = self._helpers(
            node, node.bases & ~game.floor, node.stock | node.home, blocked, straight | crossed
        )
        self._offer(node, homeward, HOME)
        self._offer(node, movers & straight, STRAIGHT)
        self._offer(node, movers & crossed, CROSSED)

    def _helpers(self, node: Node, movers: int, helpers: int, blocked: int, placeable: int) -> int:
        """The `helpers` that lead to a place for a mover, or for the run on a `blocked` card."""
        wanted = 0
        fresh = (bits.parents(movers & ~placeable) | bits.twins(blocked)) & helpers
        while fresh:
            wanted |= fresh
            in_the_way = bits.successors(fresh & node.home) & node.home
            fresh = (bits.parents(fresh & ~placeable) & helpers | in_the_way) & ~wanted
        return wanted

    def _whole_helpers(
        self, node: Node, movers: int, helpers: int, tops: int, blocked: int, placeable: int
    ) -> int:
        """As `_helpers`, where it matters which parent a card is on, and a top card may hop to the other."""
        loose = tops & node.built & ~KINGS
        # A hop uncovers a parent, which may then go home, take the hopper's twin or hop in turn.
        wanted = loose & bits.children(blocked | node.built & bits.twins(node.bases))
        fresh = movers | wanted
        if not self.hasty:
            placeable = 0
        while fresh:
            in_the_way = bits.successors(fresh & node.home) & node.home
            near = (
                bits.parents(fresh & ~placeable) & helpers | (bits.parents(fresh) | bits.twins(fresh)) & loose
            )
            fresh = (near | in_the_way) & ~wanted
            wanted |= fresh
        return wanted

    def _leading_to(self, node: Node, face_up: int) -> int:
        """The stock cards from which the stock alone continues the suit to a face-up card."""
        cards = 0
        fresh = bits.predecessors(face_up) & node.stock
        while fresh:
            cards |= fresh
            fresh = bits.predecessors(fresh) & node.stock
        return cards

    def _offer(self, node: Node, cards: int, target: int) -> None:
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            choice = self._merit(node, card, target) * 256 + target + card
            place = node.untried
            node.untried += 1
            while place and node.choices[place - 1] > choice:
                node.choices[place] = node.choices[place - 1]
                place -= 1
            node.choices[place] = choice

    def _merit(self, node: Node, card: int, target: int) -> int:
        bit = ONE << card
        rank = card >> 2
        if bit & node.bases:
            if target == HOME:
                return W[3] + W[4] * self.game.buried[card] + W[16] * rank
            if bit & self.game.floor:
                return W[15]
            return W[0] + W[1] * self.game.buried[card] + W[2] * rank
        if bit & node.stock:
            if target == HOME:
                return W[11] + (W[12] if bits.successors(bit) & node.bases else 0) + W[13] * rank
            return W[7] + (W[8] if bit & self.needed else 0) + W[9] * rank
        if bit & node.home:
            return W[14] + (W[17] if bit & self.needed else 0)
        if target == HOME:
            return W[5] + W[6] * rank
        return W[10]
