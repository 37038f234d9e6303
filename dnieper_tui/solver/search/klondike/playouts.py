"""Quick games by a casual player, who takes cards as they come, takes none back, and cannot peek."""

from dataclasses import replace

from ....engine.options import Options
from . import bits
from .bit_game import BitGame
from .cards import CROSSED, HOME, KINGS, ONE, PACK, STRAIGHT
from .layout import Layout
from .lehmer import Lehmer
from .node import Node

_NO_STEP = -1
_MOST_PASSES = 9  # the player tires after so many
_PASSES_OVER = 8  # one playable stock card in this many is left where it is


class Playouts:
    """Plays a casual player's games. The same layout always gives the same games."""

    def __init__(self, options: Options) -> None:
        self.game = BitGame(replace(options, take_back=False, passes=options.passes or _MOST_PASSES))
        self.random = Lehmer()

    def wins(self, layout: Layout, games: int) -> list[list[int]]:
        """Play so many games, and give the steps of each that was won."""
        start, node = Node(), Node()
        self.game.load(layout, start)
        wins = []
        for _ in range(games):
            node.copy(start)
            steps: list[int] = []
            self.game.forced = steps
            while True:
                self.game.settle(node, progress=True)
                step = self.next_step(node)
                if step == _NO_STEP:
                    break
                self.game.move(node, step)
                steps.append(step)
            if node.home == PACK:
                wins.append(steps)
        return wins

    def next_step(self, node: Node) -> int:
        game = self.game
        due = bits.due(node.home)
        fitting = game.room(node, STRAIGHT) | game.room(node, CROSSED)
        homeward = due & game.uncovered(node)
        movers = node.bases & fitting
        # A column is emptied only for a King that is in view, or has been.
        if node.empty or not (node.bases | (node.stock if node.redeals < game.passes - 1 else 0)) & KINGS:
            movers &= ~game.floor
        if movers | homeward & node.bases:
            return self._step(node, self._any_of(movers | homeward & node.bases), homeward)
        if homeward and self.random.below(2):
            return self._step(node, self._any_of(homeward), homeward)
        card = self._next_to_come(node.this_pass & (due | fitting))
        if not card and homeward:
            return self._step(node, self._any_of(homeward), homeward)
        while not card and node.reach & (due | fitting):
            card = self._next_to_come(node.reach & (due | fitting))
        return self._step(node, card, due) if card else _NO_STEP

    def _step(self, node: Node, card: int, homeward: int) -> int:
        if card & homeward:
            return HOME | bits.lowest(card)
        return (STRAIGHT if card & self.game.room(node, STRAIGHT) else CROSSED) | bits.lowest(card)

    def _next_to_come(self, cards: int) -> int:
        """Return the first of these stock cards that the player does not pass over, if any."""
        for place in range(self.game.order_size):
            if self.game.order[place] & cards and self.random.below(_PASSES_OVER):
                return self.game.order[place]
        return 0

    def _any_of(self, cards: int) -> int:
        card, count = 0, 0
        while cards:
            count += 1
            if not self.random.below(count):
                card = ONE << bits.lowest(cards)
            cards &= cards - 1
        return card
