"""Lists the plans from a position, and races the lines that start with them."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.position import Position
from ...engine.view import shows_unseen
from ..hints.plans import prospects
from ..hints.tactics.base import Plan
from ..hints.tactics.klondike import KlondikeTactics
from ..hints.unseen import unseen_cards
from ..results.verdict import Stop
from .coach import Coach
from .first_plans import FirstPlans
from .lines import lines_from, rating
from .race import Runner, race

_NEAR = 40


class Placing(NamedTuple):
    """How a line, with the plan that it starts with, came out of a race."""

    plan: Plan
    result: Position  # of the whole line
    rating: float  # the network's
    share: float  # the race's
    is_close: bool  # The race cannot tell it from the winner.


@lru_cache(maxsize=64)
def plans_from(tactics: KlondikeTactics, position: Position) -> list[Plan]:
    plans = prospects(tactics, position, _NEAR, tactics.far).gains
    if look := tactics.look_at_stock(position):
        plans.append(look)
    return plans


def all_is_known(tactics: KlondikeTactics, position: Position) -> bool:
    """Return whether every card is known. A lone unseen card can only be the missing one."""
    return len(unseen_cards(tactics.rules, position)) <= 1


def standings(
    coach: Coach, position: Position, nodes: int, stop: Stop, also: Plan | None = None
) -> list[Placing]:
    """Race the lines, and return them best first, each with its plan. A plan may have several or none.

    Where every card is known there are no lines, and the search judges each plan alone. A plan that is
    given as `also` races even if no line starts with it.
    """
    tactics, plans = coach.tactics, plans_from(coach.tactics, position)
    if all_is_known(tactics, position):
        entries = [(plan, plan.result, 0.0) for plan in plans]
    else:
        first_plans = FirstPlans(tactics, position, plans)
        entries = [
            (plan, line.result, line.rating)
            for line in lines_from(coach, position)
            if (plan := first_plans.of(line.steps, line.safe_steps))
        ]
    if not entries:
        return []
    if also and all(plan != also for plan, _, _ in entries):
        onward = [] if shows_unseen(also.result) else lines_from(coach, also.result)
        result, rated = (
            (onward[0].result, onward[0].rating) if onward else (also.result, rating(coach, also.result))
        )
        entries.append((also, result, rated))
    runners = [Runner(coach, result, rated) for _, result, rated in entries]
    shares = race(runners, nodes, stop)
    found = [
        Placing(*entry, share, runner.is_close)
        for entry, share, runner in zip(entries, shares, runners, strict=True)
    ]
    return sorted(found, key=lambda each: each.share, reverse=True)
