"""How a position fares on batches of guesses at its unseen cards."""

from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from ....engine.cards import Card
from ....engine.options import Options
from ....engine.position import Position
from ....engine.rules.klondike import Klondike
from ...klondike.cards import BY_NUMBER, CARD, HOME, WON, number
from ...klondike.layout import Layout
from ...klondike.search import DiveSearch
from ..tactics.base import has_unseen_stock
from ..unseen import guessed, unseen_cards
from . import budgets
from .sampler import Sampler
from .styles import sampler_for

# With no more unseen cards than this, the solver tries every order of them.
_FEW_UNSEEN = 4
_SMALL_BATCHES, _SMALL_BATCH, _BATCH = 14, 6, 42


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


def batch_size(batch: int) -> int:
    """The first are small, so that a small budget can go round all the plans."""
    return _SMALL_BATCH if batch < _SMALL_BATCHES else _BATCH


@lru_cache(maxsize=8192)
def trial(rules: Klondike, position: Position, batch: int) -> Batch:
    """Positions with the same unseen cards get the same guesses in the same batch."""
    layout, unseen = _set_out(rules, position)
    if len(unseen) <= _FEW_UNSEEN:
        return _every_order(rules.options, Layout(position), unseen)
    small = min(batch, _SMALL_BATCHES)
    first, samples = small * _SMALL_BATCH + (batch - small) * _BATCH, batch_size(batch)
    won, nodes = _sampler(rules.options).play(layout, unseen, first, samples)
    return Batch(won, samples, nodes, False)


def first_choice(rules: Klondike, position: Position) -> tuple[Card, bool] | None:
    """The card that the quick player would play first, and whether to a foundation.

    None where its opinion is worth little, or would rest on a guess at the stock.
    """
    if rules.options.passes or has_unseen_stock(position):
        return None
    # Any guess will do, since it reads no face-down card.
    layout = Layout(guessed(normalized(rules.options, position), unseen_cards(rules, position)))
    for step in _sampler(rules.options).player.first_steps(layout)[:1]:
        return BY_NUMBER[step & CARD], step & ~CARD == HOME
    return None


def _every_order(options: Options, layout: Layout, unseen: list[int]) -> Batch:
    """Three samples for each order: the solver's word counts twice, and the quick player's once."""
    search, player = _search(options), _sampler(options).player
    orders, cards = list(permutations(unseen)), list(layout.cards)
    won = nodes = 0
    for order in orders:
        guesses = iter(order)
        layout.cards = [next(guesses) if each < 0 else each for each in cards]
        search.load(layout)
        solved = search.run(budgets.in_use.last_cards // len(orders)) == WON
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
    return sampler_for(options)


@cache
def _search(options: Options) -> DiveSearch:
    return DiveSearch(options, table=16)
