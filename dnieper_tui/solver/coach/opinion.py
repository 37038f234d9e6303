"""The coach's estimates: the chance to win from a position, what a move costs, and whether a deal is safe.

A chance is the share of samples won, corrected because the coach plays better than the network does alone
in a sample. `scripts.training.corrections` fits the corrections.
"""

from dataclasses import replace
from functools import cache, reduce
from math import fsum
from typing import NamedTuple

from ...engine.position import Position
from ...engine.view import shows_unseen, unseen_cards
from ..results.verdict import Moves, Stop
from ..search.klondike.positions import Layout
from ..search.klondike.weights import style_of
from .branch import NO_BRANCH
from .coach import Coach
from .network.network import CERTAIN
from .race import Runner, race
from .rated_lines import lines_from, rating
from .standings import Placing, all_is_known

# Past any batch that a race reaches. Samples that chose the best line would flatter it.
_FIRST_FRESH_BATCH = 1_000_000
_TURNS_AT_LENGTH = 16

# For `wins_with_confidence`.
_OPTIMISM, _LIMIT = 200, 80  # of each look ahead
_LEAST_MEAN_CHANCE = 0.82


class Correction(NamedTuple):
    """The odds of winning are those of the samples, to the power of `slope`, times the two factors."""

    slope: float = 1
    factor: float = 1
    factor_a_card: float = 1  # for each that is unseen

    def chance(self, share: float, unseen: int) -> float:
        if not unseen:
            return share
        won: float = share**self.slope * self.factor * self.factor_a_card**unseen
        lost: float = (1 - share) ** self.slope
        return won / (won + lost)


# By style of rules.
_ON_THE_FULL_BUDGET = {
    "draw 1": Correction(slope=1.066, factor=0.969, factor_a_card=1.006),
    "draw 1, few passes": Correction(slope=1.007, factor=1.103, factor_a_card=1.0),
    "draw 3": Correction(slope=0.999, factor=1.091, factor_a_card=1.005),
    "draw 3, few passes": Correction(slope=0.985, factor=1.014, factor_a_card=1.005),
}
_ON_THE_SMALL_BUDGET = {
    "draw 1": Correction(slope=1.045, factor=0.821, factor_a_card=1.007),
    "draw 1, few passes": Correction(slope=0.971, factor=0.823, factor_a_card=0.997),
    "draw 3": Correction(slope=0.935, factor=0.919, factor_a_card=1.001),
    "draw 3, few passes": Correction(slope=0.998, factor=0.977, factor_a_card=1.001),
}


def correction_for(coach: Coach) -> Correction:
    fitted = _ON_THE_FULL_BUDGET if coach.budget.races else _ON_THE_SMALL_BUDGET
    return fitted[style_of(coach.rules.options)]


def chance_from(coach: Coach, position: Position, share: float) -> float:
    return round(correction_for(coach).chance(share, len(unseen_cards(coach.rules, position))), ndigits=3)


class Cost(NamedTuple):
    """The chances to win by the coach's line and after a move, on the same fresh samples."""

    before: float
    after: float  # which leaves out any card that the move shows
    doubt: float  # how far luck alone could have parted them
    ends: tuple[Position, Position]  # of the two lines


def chance(coach: Coach, position: Position, stop: Stop) -> float:
    """Estimate roughly the chance to win from a view's position, which may have an unseen card face up."""
    if position.won:
        return 1
    runner = _best_from(coach, position, nodes=0, stop=stop)
    _run_afresh([runner], coach.budget.nodes_a_chance, stop)
    return chance_from(coach, position, runner.chance)


def shortfall(coach: Coach, known: Position, moves: Moves, stop: Stop) -> float:
    """Return how much lower the network rates its best line after some moves. It takes no samples."""
    before, after = (
        _best_from(coach, each, nodes=0, stop=stop)
        for each in (known, reduce(coach.rules.after, moves, known))
    )
    return before.chance - after.chance


def cost(coach: Coach, known: Position, best: Placing, moves: Moves, stop: Stop) -> Cost:
    """Set the coach's `best` line against its best after some moves, so that only those are to blame."""
    actual = _best_from(coach, reduce(coach.rules.after, moves, known), coach.budget.race_to_choose, stop)
    runners = [Runner(coach, best.result, best.rating), actual]
    _run_afresh(runners, coach.budget.nodes_to_compare, stop)
    before, after = (chance_from(coach, known, each.chance) for each in runners)
    return Cost(before, after, actual.doubt(runners[0]), (best.result, actual.position))


def cost_at_length(coach: Coach, measured: Cost, stop: Stop) -> float:
    """Measure a cost again on samples that are played nearly to the end, if the budget has room for that.

    They are noisier than the usual short ones, but free of the network's own misjudgements.
    """
    if not coach.budget.nodes_to_confirm:
        return measured.before - measured.after
    best, actual = runners = [Runner(_far_sighted(coach), each, rating=None) for each in measured.ends]
    _run_afresh(runners, coach.budget.nodes_to_confirm, stop)
    return 0 if stop() else best.chance - actual.chance


@cache
def _far_sighted(coach: Coach) -> Coach:
    return replace(
        coach, budget=replace(coach.budget, turns=_TURNS_AT_LENGTH, turns_with_few_passes=_TURNS_AT_LENGTH)
    )


def _best_from(coach: Coach, position: Position, nodes: int, stop: Stop) -> Runner:
    """Race the lines from a position, and return a fresh runner for the winner."""
    if all_is_known(coach.tactics, position):
        return Runner(coach, position, rating=0)
    if shows_unseen(position) or not (lines := lines_from(coach, position)):
        return Runner(coach, position, rating(coach, position))
    runners = [Runner(coach, line.result, line.rating) for line in lines]
    shares = race(runners, nodes, stop)
    best = lines[shares.index(max(shares))]
    return Runner(coach, best.result, best.rating)


def _run_afresh(runners: list[Runner], nodes: int, stop: Stop) -> None:
    # With no race before them, the first batches are fresh, and small enough to keep to the budget.
    batch = _FIRST_FRESH_BATCH if runners[0].coach.budget.races else 0
    while nodes > 0 and not runners[0].complete and not stop():
        nodes -= sum(runner.run(batch) for runner in runners)
        batch += 1


def wins_with_confidence(coach: Coach, deal: Position) -> bool:
    """Return whether the network alone wins a deal without peeking, and rates its chances high on the way.

    It looks through the stock first, so the passes must be unlimited.
    """
    ahead, chances = coach.sampler.lookahead, []
    ahead.load(Layout(deal), unseen=0)
    while not ahead.all_is_known():
        end = ahead.search(_OPTIMISM, _LIMIT)
        if end == NO_BRANCH or not ahead.branch(end).is_end():
            return False
        chances.append(ahead.chance(end) / CERTAIN)
        ahead.go_to(end)
    return fsum(chances) / len(chances) >= _LEAST_MEAN_CHANCE and coach.sampler.solved() == CERTAIN
