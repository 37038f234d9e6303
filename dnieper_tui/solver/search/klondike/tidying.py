"""Tidies a win. The search takes the first that it meets, with detours and no thought for the draws."""

from dataclasses import replace

from ....engine.options import Options
from ....engine.position import Position
from ...results.verdict import Moves, Stop
from .bit_game import BitGame
from .cards import CARD, HOME, ONE, PACK
from .positions import Layout, Node
from .transcript import Transcript

_NEVER = 1_000_000  # the cost or length of what cannot be done
# What puts a step off. A hop goes last, because it often turns out not to be needed.
_NEXT_STOCK_CARD, _HOP = 1, 2


def tidied(options: Options, position: Position, moves: Moves, stop: Stop) -> Moves:
    tidier = Tidier(options, Layout(position))
    steps = tidier.without_detours(tidier.transcript().follow(moves))
    if stop():
        return moves
    steps = tidier.without_detours(min(tidier.as_the_cards_come(steps), steps, key=tidier.length))
    return min(tidier.with_hops_put_off(steps), moves, key=len)


class Tidier:
    """Tries out other lists of steps. The columns and the stock are checked apart, which is quicker."""

    def __init__(self, options: Options, layout: Layout) -> None:
        self.options, self.layout = options, layout
        self.table = BitGame(replace(options, draw=1, passes=None))
        self.start = Node()
        self.table.load(layout, self.start)
        self.stock = BitGame(options)
        self.stock.count_every_draw()
        self.undrawn = Node()
        self.stock.load(layout, self.undrawn)
        self.trial = Node()

    def transcript(self) -> Transcript:
        return Transcript(self.options, self.layout, self.table.whole)

    def length(self, steps: list[int]) -> int:
        """Count the steps with their draws and redeals, or give `_NEVER` if a stock card is out of reach."""
        self.trial.copy(self.undrawn)
        return min(_NEVER, len(steps) + self._draws(self.trial, steps))

    def _draws(self, node: Node, steps: list[int]) -> int:
        """Take the steps' cards from the node's stock, and count the draws that this needs."""
        draws = 0
        for step in steps:
            if ONE << (step & CARD) & node.stock:
                if not ONE << (step & CARD) & node.reach:
                    return _NEVER
                draws += self.stock.draws_to(node, step & CARD)
                self.stock.take_from_stock(node, step & CARD)
        return draws

    def _wins(self, start: Node, steps: list[int]) -> bool:
        node = self.trial
        node.copy(start)
        for step in steps:
            if not self.table.allows(node, step):
                return False
            self.table.move(node, step)
        return node.home == PACK

    def without_detours(self, steps: list[int]) -> list[int]:
        """Wherever a card moves twice and once or not at all would do, make it so."""
        node, before = Node(), None
        while steps is not before:
            before, first = steps, 0
            node.copy(self.start)
            while first < len(steps):
                shorter = self._without_detour(node, steps, first)
                if shorter is steps:
                    self.table.move(node, steps[first])
                    first += 1
                steps = shorter
        return steps

    def _without_detour(self, node: Node, steps: list[int], first: int) -> list[int]:
        """Remove a detour of the card that moves at `first`, if it has one. `node` is the position there."""
        card = steps[first] & CARD
        for again in range(first + 1, len(steps)):
            step = steps[again]
            if step & CARD == card:
                between, later = steps[first + 1 : again], steps[again + 1 :]
                for rest in (between + later, [step, *between, *later], [*between, step, *later]):
                    if self._wins(node, rest) and self.length(steps[:first] + rest) < self.length(steps):
                        return steps[:first] + rest
                break
        return steps

    def as_the_cards_come(self, steps: list[int]) -> list[int]:
        """Reorder the steps, each time taking the one that needs the fewest draws."""
        node, stock, done = Node(), Node(), []
        node.copy(self.start)
        stock.copy(self.undrawn)
        while steps:
            costs = []
            for place in self._ready(node, steps):
                card, cost = steps[place] & CARD, 0
                if ONE << card & stock.stock:
                    self.trial.copy(stock)
                    in_reach = self._draws(self.trial, _brought_forward(steps, place)) < _NEVER
                    cost = 1 + self.stock.draws_to(stock, card) if in_reach else _NEVER
                costs.append((cost, place))
            step, *steps = self._cheapest_first(node, steps, costs)
            self._draws(stock, [step])
            done.append(step)
        return done

    def with_hops_put_off(self, steps: list[int]) -> Moves:
        """Return the steps as moves, in an order that makes few hops and keeps that of the stock cards."""
        node, transcript = Node(), self.transcript()
        node.copy(self.start)
        while steps:
            costs, next_from_stock = [], 0
            while next_from_stock < len(steps) and not transcript.in_stock(steps[next_from_stock]):
                next_from_stock += 1
            for place in self._ready(node, steps):
                if transcript.in_stock(steps[place]):
                    costs.append((_NEXT_STOCK_CARD if place == next_from_stock else _NEVER, place))
                else:
                    costs.append((_HOP if transcript.needs_hop(steps[place]) else 0, place))
            step, *steps = self._cheapest_first(node, steps, costs)
            transcript.make(step, steps, place=0)
        return tuple(transcript.moves)

    def _ready(self, node: Node, steps: list[int]) -> list[int]:
        """Return the places of the steps that could come next, leaving take-backs and hops to wait."""
        places = [0]
        met = ONE << (steps[0] & CARD)
        for place in range(1, len(steps)):
            step = steps[place]
            bit = ONE << (step & CARD)
            helps = step & ~CARD != HOME and bit & (node.home | node.built) != 0
            if not (bit & met or helps) and self.table.allows(node, step):
                places.append(place)
            met |= bit
        return places

    def _cheapest_first(self, node: Node, steps: list[int], costs: list[tuple[int, int]]) -> list[int]:
        """Bring forward the cheapest step that spoils nothing, and make it in the node."""
        for _, place in sorted(costs):
            reordered = _brought_forward(steps, place)
            if not place or self._wins(node, reordered):
                break
        self.table.move(node, reordered[0])
        return reordered


def _brought_forward(steps: list[int], place: int) -> list[int]:
    reordered = steps[:]
    reordered.insert(0, reordered.pop(place))
    return reordered
