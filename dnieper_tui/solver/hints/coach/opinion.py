"""The coach's opinion of moves that were played."""

from functools import reduce
from typing import NamedTuple

from ....engine.position import Position
from ....engine.rules.klondike import Klondike
from ....engine.view import View
from ...klondike import COMPILED
from ...verdict import Moves, Stop
from ..blame import NO_LOSS, Loss
from ..tactics.base import Plan
from ..tactics.klondike import KlondikeTactics
from .chances import chance_from
from .choice import hints, plans_from
from .race import Runner, shares
from .trials import normalized

# For each of the races and the comparison that weigh one decision.
_NODES_TO_WEIGH = 600_000 if COMPILED else 40_000
# For one point of a graph: the race among the plans, and then the samples that the winner is rated on.
# Uncompiled there is no time for the race, and the quick player starts from the position as it is.
_NODES_TO_CHOOSE, _SAMPLES_TO_RATE = (60_000, 400) if COMPILED else (0, 30)
# A move is about as good as the best if it is within this many of all samples, and of those the best wins.
_ABOUT_AS_GOOD, _SHARE_OF_BEST = 0.03, 1 / 4
# Past any batch that a race reaches. Samples that chose the best plan would flatter it.
_FIRST_FRESH_BATCH = 1_000_000
_MOVE_COST = 1e-5  # only to break ties


class _Leader(NamedTuple):
    plan: Plan
    runner: Runner


def chance(tactics: KlondikeTactics, position: Position, stop: Stop) -> float:
    """To win with the best plan from a view's position, which may have an unseen card face up."""
    if position.won:
        return 1
    runner, batch, done = Runner(normalized(tactics.rules.options, position)), 0, False
    if _NODES_TO_CHOOSE:
        runner = _leader(tactics, position, _NODES_TO_CHOOSE, stop, or_as_it_is=True).runner
    while not done and runner.samples < _SAMPLES_TO_RATE:
        _, done = runner.run(tactics.rules, _FIRST_FRESH_BATCH + batch)
        batch += 1
    return chance_from(tactics.rules.options, position, runner.wins / runner.samples)


def loss(
    tactics: KlondikeTactics, view: View, played: Moves, stop: Stop, nodes: int = _NODES_TO_WEIGH
) -> Loss | None:
    """The samples that the best plan wins, and that the best plan after these moves does not.

    A harmless move is thus not blamed for what the quick player would get wrong next. None if stopped.
    """
    position, rules = view.known, tactics.rules
    if any(hint.moves[: len(played)] == played for hint in hints(tactics, view, stop, nodes)[:1]):
        return NO_LOSS
    plan, best = _leader(tactics, position, nodes, stop)
    _, actual = _leader(tactics, reduce(rules.after, played, position), nodes, stop, or_as_it_is=True)
    if not stop() and (plan.moves[: len(played)] == played or best.position == actual.position):
        return NO_LOSS
    if (every_order_tried := _compare(rules, best, actual, nodes, stop)) is None:
        return None
    lost = (best.wins - actual.wins) / best.samples
    harmless = min(_ABOUT_AS_GOOD, _SHARE_OF_BEST * best.wins / best.samples)
    return Loss(lost, lost, harmless, 0 if every_order_tried else actual.doubt(best), plan.moves)


def _leader(
    tactics: KlondikeTactics, position: Position, nodes: int, stop: Stop, or_as_it_is: bool = False
) -> _Leader:
    """The plan that wins the race, with a runner for it that has yet to start.

    No plan plays an unseen card that lies face up, but the quick player can, from the position as it is.
    """
    plans = plans_from(tactics, position)
    # A safe card decides nothing, so it is no answer to the question of what was best.
    plans = [plan for plan in plans if plan.turns_up or not tactics.is_safe(plan)] or plans
    if or_as_it_is or not plans:
        plans.append(Plan((), position, position))
    best = plans[0]
    if len(plans) > 1:
        won = dict(
            zip(plans, shares(tactics.rules, (each.result for each in plans), nodes, stop), strict=True)
        )
        best = max(plans, key=lambda plan: won[plan] - _MOVE_COST * len(plan.moves))
    return _Leader(best, Runner(normalized(tactics.rules.options, best.result)))


def _compare(rules: Klondike, one: Runner, other: Runner, nodes: int, stop: Stop) -> bool | None:
    """Run both on fresh samples. True if those were every order of the unseen cards; None if stopped."""
    batches, done = 0, False
    while not done:
        if stop():
            return None
        for runner in one, other:
            used, done = runner.run(rules, _FIRST_FRESH_BATCH + batches)
            nodes -= used
        batches, done = batches + 1, done or nodes <= 0
    return batches == 1 and nodes > 0
