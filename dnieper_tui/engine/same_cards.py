"""Telling from the cards alone whether a position comes from a deal."""

from collections import defaultdict
from itertools import takewhile
from math import comb, perm
from operator import eq, ge
from typing import Generic, TypeVar

from .cards import DECK, Card
from .position import Position

Label = TypeVar("Label")
_MOST_BY_CHANCE = 1e-8
_FEWEST_TELLING_STOCK = 7  # A shorter stock fits too many deals to tell anything alone.


def comes_from(position: Position, deal: Position) -> bool:
    """Tell whether a position has so much of a deal's order left that chance cannot explain it.

    What is left of it is the cards at the foot of each column, and the order of the waste and the stock.
    """
    columns = zip(position.columns, deal.columns, strict=False)
    unmoved = [sum(takewhile(bool, map(eq, now, dealt))) for now, dealt in columns]
    could_be_anywhere, chance = sum(unmoved), len(DECK) ** -sum(unmoved)
    if all(map(ge, unmoved, position.down)):
        could_be_anywhere -= sum(position.down)
        left, dealt_stock = position.waste + position.stock, iter(deal.stock)
        if all(card in dealt_stock for card in left):
            chance *= comb(len(deal.stock), len(left)) / perm(len(DECK), len(left))
    ways_to_spread = comb(could_be_anywhere + len(unmoved) - 1, could_be_anywhere)
    return bool(chance * ways_to_spread < _MOST_BY_CHANCE)


class Layouts(Generic[Label]):
    """Positions, each with a label, that can be searched for those which come from a deal.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules, layouts = GAMES["dnieper"], Layouts()
    >>> layouts.add(rules.play(rules.deal(1), rules.read_move(rules.deal(1), "7-f")), "a move into deal 1")
    >>> layouts.from_same_cards(rules.deal(1)), layouts.from_same_cards(rules.deal(2))
    (['a move into deal 1'], [])
    """

    def __init__(self) -> None:
        self._added: list[tuple[Position, Label]] = []
        # Indexes into `_added`, by a column and its bottom card. None is for those with only a stock.
        self._having: defaultdict[tuple[int, Card] | None, list[int]] = defaultdict(list)

    def __len__(self) -> int:
        return len(self._added)

    def add(self, position: Position, label: Label) -> None:
        for foot in _feet(position):
            self._having[foot].append(len(self._added))
        if not any(position.down) and len(position.waste + position.stock) >= _FEWEST_TELLING_STOCK:
            self._having[None].append(len(self._added))
        self._added.append((position, label))

    def from_same_cards(self, deal: Position) -> list[Label]:
        """Give the labels of the positions that come from a deal."""
        likely = {index for foot in (None, *_feet(deal)) for index in self._having.get(foot, ())}
        return [
            label for position, label in map(self._added.__getitem__, likely) if comes_from(position, deal)
        ]


def _feet(position: Position) -> list[tuple[int, Card]]:
    return [(slot, cards[0]) for slot, cards in enumerate(position.columns) if cards]
