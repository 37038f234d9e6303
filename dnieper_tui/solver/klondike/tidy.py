"""Shortens a win. The search takes the first that it meets, with detours and no thought for the draws."""

from collections.abc import Iterator
from dataclasses import replace

from ...engine.options import Options
from .cards import CARD, PACK
from .game import Game
from .layout import Layout
from .node import Node


def tidied(options: Options, layout: Layout, steps: list[int]) -> list[int]:
    line = _Line(options, layout)
    steps = line.without_detours(steps)
    return line.without_detours(min(line.as_the_cards_come(steps), steps, key=line.length))


class _Line:
    """Tries out other lists of steps. The columns and the stock are checked apart, which is quicker."""

    def __init__(self, options: Options, layout: Layout) -> None:
        self.draw = options.draw
        self.redeals = options.passes - layout.pass_number if options.passes else float("inf")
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
                    return float("inf")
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

    def _after(self, start: Node, steps: list[int]) -> Node | None:
        node = Node()
        node.copy(start)
        for step in steps:
            if not self.game.allows(node, step):
                return None
            self.game.move(node, step)
        return node

    def _wins(self, start: Node, steps: list[int]) -> bool:
        node = self._after(start, steps)
        return node is not None and node.home == PACK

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
        """The same steps, each time taking the one that needs the fewest draws and spoils nothing."""
        done: list[int] = []
        node = Node()
        node.copy(self.start)
        while steps:
            firsts = {step & CARD: place for place, step in reversed(list(enumerate(steps)))}
            ready = [place for place in firsts.values() if self.game.allows(node, steps[place])]
            ready.sort(key=lambda place: (self.length([*done, steps[place]]), place))
            for place in ready:
                rest = [steps[place], *steps[:place], *steps[place + 1 :]]
                if not place or (self.length(done + rest) < float("inf") and self._wins(node, rest)):
                    break
            self.game.move(node, rest[0])
            done.append(rest[0])
            steps = rest[1:]
        return done


def _short_cuts(steps: list[int]) -> Iterator[list[int]]:
    """The steps with the first, and the next of the same card, made into one or none."""
    card = steps[0] & CARD
    again = next((place for place in range(1, len(steps)) if steps[place] & CARD == card), None)
    if again is not None:
        others = steps[1:again] + steps[again + 1 :]
        yield others
        yield [steps[again], *others]
        yield steps[1:]
