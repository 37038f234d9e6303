"""Compares positions on the same samples, and spends the most on those that stay in the running."""

from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from ...engine.options import Options
from ...engine.position import Position
from ...engine.rules.klondike import Klondike
from ...engine.view import unseen_cards
from ..hints.samples import Samples
from ..lines.reach import normalized
from ..results.verdict import Stop
from ..search.klondike.cards import LOST, WON, number
from ..search.klondike.positions import Layout
from ..search.klondike.search import DiveSearch
from .coach import Coach
from .network.network import CERTAIN

_TOO_SMALL_TO_MATTER = 0.0015
_FEWEST_SAMPLES, _MOST_SAMPLES = 42, 3_000
_MOST_RUNNING = {2 / 3: 5, 1 / 3: 3}  # by the share of the nodes that is left

_SMALL_BATCHES, _SMALL_BATCH, _BATCH = 7, 6, 21


class Runner(Samples):
    """A position in a race, with the network's rating of it and the samples that it has been played on."""

    def __init__(self, coach: Coach, position: Position, rating: float | None) -> None:
        super().__init__(win=CERTAIN, rating=rating)
        self.coach, self.position = coach, normalized(coach.rules.options, position)
        self.behind = 0.0  # in chance, when last compared with the leader
        self.is_close = False  # Luck alone could explain that.
        if has_few_unseen(coach, self.position):
            self.run(batch=0)

    def run(self, batch: int) -> int:
        """Play the batch of samples that has this number, and return the nodes used."""
        results, nodes, self.complete = trial(self.coach, self.position, batch)
        self.add(results)
        return nodes


def race(runners: list[Runner], nodes: int, stop: Stop) -> list[float]:
    """Return the chance to win from each runner's position. All must have the same unseen cards."""
    running, batch, budget = runners, 0, nodes
    leader = _lead(running)
    done = leader.complete or not nodes
    while not done:
        before = nodes
        for runner in running:
            if stop():
                return [0.0] * len(runners)
            nodes -= runner.run(batch)
        batch += 1
        leader = _lead(running)
        running = [
            runner
            for runner in running
            if runner is leader or runner.doubt(leader) - runner.behind > _TOO_SMALL_TO_MATTER
        ]
        # As the nodes run low, the rest go to the few in front.
        for left, most in _MOST_RUNNING.items():
            if nodes < left * budget:
                running = sorted(running, key=lambda runner: runner.behind)[:most]
        next_round = (before - nodes) * batch_size(batch) // batch_size(batch - 1)
        enough = _FEWEST_SAMPLES if len(running) == 1 else _MOST_SAMPLES
        done = nodes <= next_round // 2 or len(leader.results) >= enough
    return [max(0, leader.chance - runner.behind) for runner in runners]


def _lead(running: list[Runner]) -> Runner:
    """Return the leader, and tell the others how far they are behind."""
    leader = max(running, key=lambda runner: runner.chance)
    for runner in running:
        runner.behind = leader.chance - runner.chance
        runner.is_close = runner.behind <= runner.doubt(leader)
    return leader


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
