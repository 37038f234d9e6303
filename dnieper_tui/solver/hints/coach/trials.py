"""How a position fares on batches of guesses at its unseen cards."""

from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from ....engine.options import Options
from ....engine.position import Position
from ....engine.rules.klondike import Klondike
from ...klondike import COMPILED
from ...klondike.cards import WON, number
from ...klondike.layout import Layout
from ...klondike.search import DiveSearch
from ..unseen import unseen_cards
from .sampler import Sampler
from .styles import player_for

# With no more unseen cards than this, the solver tries every order of them.
_FEW_UNSEEN = 4
_SEARCH_NODES = 100_000 if COMPILED else 1_000  # shared among the orders
_BATCH = 40


class Batch(NamedTuple):
    won: int  # a bit for each sample
    samples: int
    nodes: int
    complete: bool  # it covers every order of the unseen cards


def normalized(options: Options, position: Position) -> Position:
    """The position without what has no bearing on the win, so that drawing round the stock reuses trials."""
    if options.passes:
        return position._replace(points=0)
    if not position.stock or len(position.waste) % options.draw == 0:
        position = position._replace(stock=position.waste + position.stock, waste=())
    return position._replace(points=0, pass_number=1)


@lru_cache(maxsize=8192)
def trial(rules: Klondike, position: Position, batch: int) -> Batch:
    """Positions with the same unseen cards get the same guesses in the same batch."""
    layout, unseen = _set_out(rules, position)
    if len(unseen) <= _FEW_UNSEEN:
        return _every_order(rules.options, Layout(position), unseen)
    shuffles = max(1, _BATCH // len(unseen))
    won, nodes = _sampler(rules.options).play(layout, unseen, batch, shuffles)
    return Batch(won, shuffles * len(unseen), nodes, False)


def _every_order(options: Options, layout: Layout, unseen: list[int]) -> Batch:
    """Three samples for each order: the solver's word counts twice, and the quick player's once."""
    search, player = _search(options), _sampler(options).player
    orders, cards = list(permutations(unseen)), list(layout.cards)
    won = nodes = 0
    for order in orders:
        guesses = iter(order)
        layout.cards = [next(guesses) if each < 0 else each for each in cards]
        search.load(layout)
        solved = search.run(_SEARCH_NODES // len(orders)) == WON
        played = solved if len(orders) == 1 else player.wins(layout)
        for sample_won in (solved or played, solved or played, played):
            won = won << 1 | sample_won
        nodes += search.nodes
    return Batch(won, 3 * len(orders), nodes, True)


@lru_cache(maxsize=64)
def _set_out(rules: Klondike, position: Position) -> tuple[Layout, list[int]]:
    return Layout(position), [number(each) for each in unseen_cards(rules, position)]


@cache
def _sampler(options: Options) -> Sampler:
    return Sampler(player_for(options))


@cache
def _search(options: Options) -> DiveSearch:
    return DiveSearch(options, table=16)
