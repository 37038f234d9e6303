"""Lists the steps that are worth trying from a node. docs/internals/solver.md says why no win is missed."""

from . import bits
from .bit_game import BitGame
from .cards import CROSSED, EMPTY_COLUMN, HOME, KINGS, ONE, PACK, STEP, STRAIGHT
from .move_order import MoveOrder
from .positions import Node
from .weights import Weights


class MoveGenerator:
    def __init__(self, game: BitGame, weights: Weights) -> None:
        self.game = game
        self.order = MoveOrder(game, weights)

    def generate(self, node: Node) -> None:
        """Fill in the node's choices. In a blind game they are not rated, since that reads hidden cards."""
        game = self.game
        node.untried = 0
        if game.passes and not node.redeals and not game.blind and self._is_deadlocked(node):
            return
        face_up, tops, due = node.bases | node.built, game.uncovered(node), bits.due(node.home)
        straight, crossed = game.room(node, STRAIGHT), game.room(node, CROSSED)
        fitting, blocked = straight | crossed, due & face_up & ~tops

        homeward = due & (tops | node.reach)
        if due & node.stock & game.at_hand:
            idle = node.stock & game.at_hand
            homeward &= ~idle | self._leading_to(face_up | node.reach & ~idle, idle)
        movers = self._movers(node, tops, due, fitting)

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

        if game.passes and (game.draw == 1 or not node.redeals):
            beyond = self._beyond_safe_cards(node, due)
            homeward &= ~beyond
            movers &= ~beyond

        if homeward or movers & (straight | crossed):
            if not game.blind:
                stuck = node.bases & ~game.floor
                needed = self._helpers(node, stuck, node.stock | node.home, blocked, fitting)
                self.order.prepare(node, due, fitting, needed)
            self._offer(node, homeward, HOME)
            self._offer(node, movers & straight, STRAIGHT)
            self._offer(node, movers & crossed, CROSSED)

    def _beyond_safe_cards(self, node: Node, due: int) -> int:
        """Return the cards that only drawing past a safe card would reach, or all others if one is on top."""
        game, beyond = self.game, 0
        drawn = node.reach & ~game.at_hand
        cards = due & drawn & bits.safe(node.home, game.take_back)
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            up_to = game.up_to[card] & node.stock
            if not ONE << card & node.this_pass:
                beyond |= drawn & ~(node.this_pass | up_to)
            elif bits.count(up_to) == node.waste:
                return PACK ^ ONE << card
            else:
                beyond |= drawn & ~(node.this_pass & up_to)
        return beyond

    def _is_deadlocked(self, node: Node) -> bool:
        """Return whether a card stays buried on the last pass, even if a parent takes any number of cards."""
        game = self.game
        home, hidden, bases = node.home, node.hidden, node.bases
        holders = bases | node.built
        playable = PACK if game.take_back else PACK & ~home
        top = waste = 0
        if node.waste > 1:
            top = game.first_of(node.this_pass)
            waste = game.up_to[top] & node.stock ^ ONE << top
        bases &= ~game.floor
        while hidden or waste:
            free = playable & ~(hidden | waste)
            placeable = bits.children(holders) | KINGS
            due = bits.due(home) & free
            fresh = due | placeable & free & ~holders
            home |= due
            holders |= placeable & free
            leaving = bases & (home | placeable)
            fresh |= leaving
            while leaving:
                under = game.under[bits.lowest(leaving)]
                bases ^= leaving & ~(leaving - 1) | under & ~game.floor
                leaving &= leaving - 1
                hidden ^= under
                holders |= under
            while waste and ONE << top & (home | placeable):
                top = game.last_of(waste, game.place[top])
                waste ^= ONE << top
                fresh = waste | ONE
            if not fresh:
                return True
        return False

    def _movers(self, node: Node, tops: int, due: int, fitting: int) -> int:
        """Return the cards worth putting in a column, either as an end in itself or as a helper."""
        game = self.game
        safe = bits.safe(node.home, game.take_back)
        helpers = node.home & ~safe if game.take_back else 0
        helpers |= node.stock & game.at_hand
        # `settle` would only send those that are due on home.
        movers = node.bases | node.reach & ~game.at_hand & ~(due if game.take_back else due & safe)
        # A column is emptied only for a King that has none, which may be because a helper took it.
        if not (helpers if node.empty else helpers | node.bases | node.reach) & KINGS:
            movers &= ~game.floor
        blocked = due & (node.bases | node.built) & ~tops
        if game.whole:
            movers |= self._whole_helpers(node, movers, helpers, tops, blocked)
        elif helpers:
            movers |= self._helpers(node, movers, helpers, blocked, fitting)
        if node.empty:
            movers &= ~(node.bases & game.floor)
        return movers & ~bits.predecessors(node.home)

    def _helpers(self, node: Node, movers: int, helpers: int, blocked: int, fitting: int) -> int:
        """Return the `helpers` that lead to a place for a mover with none, or for a `blocked` card's run."""
        wanted = 0
        fresh = (bits.parents(movers & ~fitting) | bits.twins(blocked)) & helpers
        while fresh:
            wanted |= fresh
            in_the_way = bits.successors(fresh & node.home) & node.home
            fresh = (bits.parents(fresh & ~fitting) & helpers | in_the_way) & ~wanted
        return wanted

    def _whole_helpers(self, node: Node, movers: int, helpers: int, tops: int, blocked: int) -> int:
        """Return the helpers for runs that move whole, where a top card may hop to its other parent."""
        loose = tops & node.built & ~KINGS
        # A hop uncovers a parent, which may then go home, hop in turn, or take the hopper's twin.
        wanted = loose & bits.children(blocked | node.built & bits.twins(node.bases))
        fresh = movers | wanted
        while fresh:
            in_the_way = bits.successors(fresh & node.home) & node.home
            hoppers = (bits.parents(fresh) | bits.twins(fresh)) & loose
            fresh = (bits.parents(fresh) & helpers | hoppers | in_the_way) & ~wanted
            wanted |= fresh
        return wanted

    def _leading_to(self, ends: int, among: int) -> int:
        """Return the cards from which those `among` continue the suit to one of the `ends`."""
        cards = 0
        fresh = bits.predecessors(ends) & among
        while fresh:
            cards |= fresh
            fresh = bits.predecessors(fresh) & among
        return cards

    def _offer(self, node: Node, cards: int, target: int) -> None:
        while cards:
            step = target | bits.lowest(cards)
            cards &= cards - 1
            choice = step if self.game.blind else self.order.score(node, step) * (STEP + 1) + step
            place = node.untried
            node.untried += 1
            while place and node.choices[place - 1] > choice:
                node.choices[place] = node.choices[place - 1]
                place -= 1
            node.choices[place] = choice
