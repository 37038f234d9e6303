"""Shortens a win. The search takes the first that it meets, with detours and no thought for the draws."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf

from ...engine.moves import Move
from ...engine.options import Options
from ...engine.position import Position
from ...engine.rules.base import Rules
from .cards import CARD, HOME, PACK
from .game import Game
from .layout import Layout
from .node import Node
from .table import Table


def tidied(rules: Rules, options: Options, position: Position, steps: list[int]) -> tuple[Move, ...]:
    """The moves of a win, played by the engine."""
    line = _Line(options, Layout(position))
    steps = line.without_detours(steps)
    steps = line.without_detours(min(line.as_the_cards_come(steps), steps, key=line.length))
    table = Table(rules, position)

    def cost(steps: list[int], place: int) -> float:
        """The stock's order is settled. A hop is put off, because it often turns out not to be needed."""
        if table.in_stock(steps[place]):
            return inf if any(map(table.in_stock, steps[:place])) else 1
        return 2 * table.needs_hop(steps[place])

    for step, later in line.cheapest_first(steps, cost):
        table.make(step, later)
    return table.winning_moves()


class _Line:
    """Tries out other lists of steps. The columns and the stock are checked apart, which is quicker."""

    def __init__(self, options: Options, layout: Layout) -> None:
        self.draw = options.draw
        self.redeals = options.passes - layout.pass_number if options.passes else inf
        self.waste = layout.waste
        self.stock = layout.cards[sum(layout.heights) : layout.count]
        self.game = Game(replace(options, draw=1, passes=None))
        self.start = Node()
        self.game.load(layout, self.start)

    def length(self, steps: list[int]) -> float:
        """The steps with the draws and redeals between them; infinite if a stock card is out of reach."""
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

    def _wins(self, start: Node, steps: list[int]) -> bool:
        node = Node()
        node.copy(start)
        for step in steps:
            if not self.game.allows(node, step):
                return False
            self.game.move(node, step)
        return node.home == PACK

    def without_detours(self, steps: list[int]) -> list[int]:
        while True:
            before, length = steps, self.length(steps)
            node, done = Node(), 0
            node.copy(self.start)
            while done < len(steps):
                for rest in _short_cuts(steps[done:]):
                    if self._wins(node, rest) and (shorter := self.length(steps[:done] + rest)) < length:
                        steps, length = steps[:done] + rest, shorter
                        break
                else:
                    self.game.move(node, steps[done])
                    done += 1
            if steps == before:
                return steps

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
                if not place or self._wins(node, _brought_forward(steps, place)):
                    break
            step, *steps = _brought_forward(steps, place)
            self.game.move(node, step)
            yield step, steps

    def _may_come_early(self, node: Node, step: int) -> bool:
        """A take-back or a hop would look pointless long before its use."""
        helps = step & ~CARD != HOME and (node.home | node.built) >> (step & CARD) & 1
        return not helps and self.game.allows(node, step)


def _brought_forward(steps: list[int], place: int) -> list[int]:
    return [steps[place], *steps[:place], *steps[place + 1 :]]


def _short_cuts(steps: list[int]) -> Iterator[list[int]]:
    """The steps with the first, and the next of the same card, made into one or none."""
    card = steps[0] & CARD
    again = next((place for place in range(1, len(steps)) if steps[place] & CARD == card), None)
    if again is not None:
        others = steps[1:again] + steps[again + 1 :]
        yield others
        yield [steps[again], *others]
        yield steps[1:]
