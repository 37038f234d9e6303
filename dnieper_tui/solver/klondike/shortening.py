"""Shortens a win. The search takes the first that it meets, with detours and no thought for the draws."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf

from ...engine.moves import Move
from ...engine.options import Options
from ...engine.position import Position
from ...engine.rules.klondike import Klondike
from ..detours import Line
from .bit_game import BitGame
from .cards import CARD, HOME, PACK
from .layout import Layout
from .node import Node
from .replay import Replayer

# What puts a step off. A hop goes last, because it often turns out not to be needed.
_NEXT_STOCK_CARD, _HOP = 1, 2


def shortened(rules: Klondike, position: Position, steps: list[int]) -> tuple[Move, ...]:
    """The moves of a win, played by the engine."""
    reorderer = Reorderer(rules.options, Layout(position))
    steps = reorderer.without_detours(steps)
    steps = reorderer.without_detours(min(reorderer.as_the_cards_come(steps), steps, key=reorderer.length))
    replayer = Replayer(rules, position)

    def cost(steps: list[int], place: int) -> float:
        """The order of the stock cards is settled by now."""
        if replayer.in_stock(steps[place]):
            return inf if any(map(replayer.in_stock, steps[:place])) else _NEXT_STOCK_CARD
        return _HOP if replayer.needs_hop(steps[place]) else 0

    for step, later in reorderer.cheapest_first(steps, cost):
        replayer.make(step, later)
    return replayer.winning_moves()


class Reorderer:
    """Tries out other lists of steps. The columns and the stock are checked apart, which is quicker."""

    def __init__(self, options: Options, layout: Layout) -> None:
        self.draw = options.draw
        self.redeals = options.passes - layout.pass_number if options.passes else inf
        self.waste = layout.waste
        self.stock = layout.cards[sum(layout.heights) : layout.count]
        self.game = BitGame(replace(options, draw=1, passes=None))
        self.start = Node()
        self.game.load(layout, self.start)

    def length(self, steps: list[int]) -> float:
        """The steps with the draws and redeals between them; infinite if a stock card is out of reach.

        It counts by arithmetic what the engine's `within_reach` finds by drawing, which is too slow here.
        """
        stock, waste, redeals, length = list(self.stock), self.waste, self.redeals, len(steps)
        for step in steps:
            if (card := step & CARD) not in stock:
                continue
            top = stock.index(card) + 1
            if not self._comes_up(top, waste, len(stock)):
                if not (redeals and self._comes_up(top, 0, len(stock))):
                    return inf
                length += self._draws(len(stock) - waste) + 1
                waste, redeals = 0, redeals - 1
            length += self._draws(top - waste)
            waste = top - 1
            del stock[waste]
        return length

    def _comes_up(self, top: int, waste: int, size: int) -> bool:
        return top >= waste and ((top - waste) % self.draw == 0 or top == size)

    def _draws(self, cards: int) -> int:
        return -(-cards // self.draw)

    def wins(self, start: Node, steps: list[int]) -> bool:
        node = Node()
        node.copy(start)
        for step in steps:
            if not self.game.allows(node, step):
                return False
            self.game.move(node, step)
        return node.home == PACK

    def without_detours(self, steps: list[int]) -> list[int]:
        while True:
            line = _StepLine(self, steps)
            line.remove_detours()
            if line.entries == steps:
                return steps
            steps = line.entries

    def as_the_cards_come(self, steps: list[int]) -> list[int]:
        """The same steps, each time taking the one that needs the fewest draws."""
        done: list[int] = []

        def cost(steps: list[int], place: int) -> float:
            if steps[place] & CARD not in self.stock or any(
                each & CARD == steps[place] & CARD for each in done
            ):
                return 0
            in_reach = self.length(done + _brought_forward(steps, place)) < inf
            return self.length([*done, steps[place]]) if in_reach else inf

        for step, _ in self.cheapest_first(steps, cost):
            done.append(step)
        return done

    def cheapest_first(
        self, steps: list[int], cost: Callable[[list[int], int], float]
    ) -> Iterator[tuple[int, list[int]]]:
        """Each step with those after it, in the order that always takes the cheapest that spoils nothing."""
        node = Node()
        node.copy(self.start)
        while steps:
            firsts = {step & CARD: place for place, step in reversed(list(enumerate(steps)))}
            ready = [
                place for place in firsts.values() if not place or self._may_come_early(node, steps[place])
            ]
            for _, place in sorted((cost(steps, place), place) for place in ready):
                if not place or self.wins(node, _brought_forward(steps, place)):
                    break
            step, *steps = _brought_forward(steps, place)
            self.game.move(node, step)
            yield step, steps

    def _may_come_early(self, node: Node, step: int) -> bool:
        """A take-back or a hop would look pointless long before its use."""
        helps = step & ~CARD != HOME and (node.home | node.built) >> (step & CARD) & 1
        return not helps and self.game.allows(node, step)


class _StepLine(Line[int]):
    def __init__(self, reorderer: Reorderer, steps: list[int]) -> None:
        super().__init__(steps)
        self._reorderer = reorderer
        self._length = reorderer.length(steps)
        self._node, self._made = Node(), 0  # the position after so many steps
        self._node.copy(reorderer.start)

    def _same_card_again(self, first: int) -> int | None:
        steps, card = self.entries, self.entries[first] & CARD
        return next((place for place in range(first + 1, len(steps)) if steps[place] & CARD == card), None)

    def _joined(self, away: int, onward: int) -> tuple[int, int]:
        return onward, onward  # A step does not say where its card comes from.

    def _replace(self, first: int, end: int, stretch: list[int]) -> bool:
        for step in self.entries[self._made : first]:
            self._reorderer.game.move(self._node, step)
        self._made = first
        rest = stretch + self.entries[end:]
        if not self._reorderer.wins(self._node, rest):
            return False
        steps = self.entries[:first] + rest
        if (length := self._reorderer.length(steps)) >= self._length:
            return False
        self.entries, self._length = steps, length
        return True


def _brought_forward(steps: list[int], place: int) -> list[int]:
    return [steps[place], *steps[:place], *steps[place + 1 :]]
