"""Quick games by two simulated players, who take no card back and cannot peek. They grade a deal."""

from dataclasses import replace

from ....engine.options import Options
from ..pseudorandom import Lehmer
from . import bits
from .bit_game import BitGame
from .cards import CROSSED, HOME, KINGS, ONE, PACK, STRAIGHT
from .positions import Layout, Node

_NO_STEP = -1
_MOST_PASSES = 9  # the casual player tires after so many
_PASSES_OVER = 8  # one playable stock card in this many is left where it is
_CARDS_AHEAD = 4  # how many plays before a turn-up the careful player sees it coming
_HOME_TOO_SOON = 4  # one time in this many, that player may send a card home while the stock has a play


class Playouts:
    """Plays one layout again and again, by a subclass's choice of steps. It always gives the same games."""

    def __init__(self, options: Options, layout: Layout) -> None:
        self.game = BitGame(replace(options, take_back=False))
        self.random = Lehmer()
        self.start = Node()
        self.game.load(layout, self.start)

    def win(self) -> list[int] | None:
        """Play the next game, and return its steps if it was won."""
        node = Node()
        node.copy(self.start)
        steps: list[int] = []
        self.game.forced = steps
        while True:
            self.game.settle(node, progress=True)
            step = self.next_step(node)
            if step == _NO_STEP:
                return steps if node.home == PACK else None
            self.game.move(node, step)
            steps.append(step)

    def next_step(self, node: Node) -> int:
        game = self.game
        fitting = game.room(node, STRAIGHT) | game.room(node, CROSSED)
        homeward = bits.due(node.home) & game.uncovered(node)
        movers = node.bases & fitting
        # A column is emptied only for a King that is in view, or has been.
        stock_seen = node.stock if not game.passes or node.redeals < game.passes - 1 else 0
        if node.empty or not (node.bases | stock_seen) & KINGS:
            movers &= ~game.floor
        if movers | homeward & node.bases:
            return self._step(node, self._base_to_move(movers | homeward & node.bases), homeward)
        return self._other_step(node, fitting, homeward)

    def _base_to_move(self, bases: int) -> int:
        return self._any_of(bases)

    def _other_step(self, node: Node, fitting: int, homeward: int) -> int:
        """Choose a step for when no column's first face-up card can move."""
        raise NotImplementedError

    def _step(self, node: Node, card: int, homeward: int) -> int:
        if card & homeward:
            return HOME | bits.lowest(card)
        return (STRAIGHT if card & self.game.room(node, STRAIGHT) else CROSSED) | bits.lowest(card)

    def _any_of(self, cards: int) -> int:
        card, count = 0, 0
        while cards:
            count += 1
            if not self.random.below(count):
                card = ONE << bits.lowest(cards)
            cards &= cards - 1
        return card


class CasualPlayouts(Playouts):
    """Plays as someone who turns cards up in any order, and takes the stock's cards as they come."""

    def __init__(self, options: Options, layout: Layout) -> None:
        super().__init__(replace(options, passes=options.passes or _MOST_PASSES), layout)

    def _other_step(self, node: Node, fitting: int, homeward: int) -> int:
        due = bits.due(node.home)
        if homeward and self.random.below(2):
            return self._step(node, self._any_of(homeward), homeward)
        card = self._next_to_come(node.this_pass & (due | fitting))
        if not card and homeward:
            return self._step(node, self._any_of(homeward), homeward)
        while not card and node.reach & (due | fitting):
            card = self._next_to_come(node.reach & (due | fitting))
        return self._step(node, card, due) if card else _NO_STEP

    def _next_to_come(self, cards: int) -> int:
        """Return the first of these stock cards that the player does not pass over, if any."""
        for place in range(self.game.order_size):
            if self.game.order[place] & cards and self.random.below(_PASSES_OVER):
                return self.game.order[place]
        return 0


class CarefulPlayouts(Playouts):
    """Plays as someone who digs in the deepest column first, and prefers cards that lead to a turn-up.

    This player has looked through the stock, so the passes must be unlimited.
    """

    def _base_to_move(self, bases: int) -> int:
        deepest, depth = 0, 0
        while bases:
            card = bits.lowest(bases)
            if self.game.buried[card] > depth:
                deepest, depth = 0, self.game.buried[card]
            if self.game.buried[card] == depth:
                deepest |= ONE << card
            bases &= bases - 1
        return self._any_of(deepest)

    def _other_step(self, node: Node, fitting: int, homeward: int) -> int:
        due = bits.due(node.home)
        cards = self._to_build_on(node, fitting & node.reach)
        if cards and self.random.below(_PASSES_OVER):
            return self._step(node, self._any_of(cards), 0)
        cards = self._to_send_home(node, due & node.reach | homeward)
        if not cards:
            cards = node.reach & (due | fitting)
            if not (cards and self.random.below(_HOME_TOO_SOON)):
                cards |= homeward
        return self._step(node, self._any_of(cards), due) if cards else _NO_STEP

    def _to_build_on(self, node: Node, playable: int) -> int:
        """Return the playable stock cards that soonest make a place for a card that covers a hidden one."""
        wanted = node.bases & ~self.game.floor
        for _ in range(_CARDS_AHEAD):
            wanted = bits.parents(wanted) & node.stock
            if wanted & playable:
                break
        return wanted & playable

    def _to_send_home(self, node: Node, playable: int) -> int:
        """Return the playable cards that soonest let a card that covers a hidden one go home."""
        uncovered = self.game.uncovered(node)
        wanted = node.bases & uncovered & ~self.game.floor
        for _ in range(_CARDS_AHEAD):
            wanted = bits.predecessors(wanted) & (node.stock | uncovered)
            if wanted & playable:
                break
        return wanted & playable
