"""Plays a position on batches of guesses at its unseen cards."""

from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from ...engine.options import Options
from ...engine.position import Position
from ...engine.rules.klondike import Klondike
from ..hints.unseen import unseen_cards
from ..search.klondike.cards import LOST, WON, number
from ..search.klondike.layout import Layout
from ..search.klondike.search import DiveSearch
from .coach import Coach
from .network.network import CERTAIN

_SMALL_BATCHES, _SMALL_BATCH, _BATCH = 7, 6, 21


class Batch(NamedTuple):
    chances: list[int]  # one for each sample, in parts of CERTAIN
    nodes: int
    complete: bool  # it covers every order of the unseen cards


def batch_size(batch: int) -> int:
    """Return how many samples a batch has. The first are small, so that poor lines drop out soon."""
    return _SMALL_BATCH if batch < _SMALL_BATCHES else _BATCH


def has_few_unseen(coach: Coach, position: Position) -> bool:
    """Return whether so few cards are unseen that the first batch can try every order of them."""
    return len(_set_out(coach.rules, position)[1]) <= coach.budget.few_unseen


@lru_cache(maxsize=4096)
def trial(coach: Coach, position: Position, batch: int) -> Batch:
    """Play one batch. Positions with the same unseen cards get the same guesses in the same batch."""
    layout, unseen = _set_out(coach.rules, position)
    if has_few_unseen(coach, position):
        return _every_order(coach, Layout(position), unseen)
    small = min(batch, _SMALL_BATCHES)
    first = small * _SMALL_BATCH + (batch - small) * _BATCH
    return Batch(*coach.sampler.play(layout, unseen, first, batch_size(batch)), complete=False)


def _every_order(coach: Coach, layout: Layout, unseen: list[int]) -> Batch:
    """Try every order. The search sees too much and the network can err, so a win gets their mean."""
    search, sampler = _search(coach.rules.options), coach.sampler
    orders, cards, undrawn = list(permutations(unseen)), list(layout.cards), sampler.undrawn(layout)
    chances = []
    for order in orders:
        guesses = iter(order)
        layout.cards = [next(guesses) if each < 0 else each for each in cards]
        search.load(layout)
        result = search.run(coach.budget.nodes_for_few_unseen // len(orders))
        if result == LOST or len(orders) == 1:
            chances.append(CERTAIN * (result == WON))
        else:
            played = sampler.played_on(layout, undrawn)
            chances.append((CERTAIN + played) // 2 if result == WON else played)
    return Batch(chances, nodes=0, complete=True)


@lru_cache(maxsize=64)
def _set_out(rules: Klondike, position: Position) -> tuple[Layout, list[int]]:
    return Layout(position), [number(each) for each in unseen_cards(rules, position)]


@cache
def _search(options: Options) -> DiveSearch:
    return DiveSearch(options, table=16)
