"""The plans from a position, and how the lines that start with them do in a race."""

from typing import NamedTuple

from ....engine.position import Position
from ...verdict import Stop
from ..plans import prospects
from ..tactics.base import Plan
from ..tactics.klondike import KlondikeTactics
from ..unseen import unseen_cards
from .lines import Line, last_steps, lines_from
from .race import Runner, race

_NEAR = 40


class Standing(NamedTuple):
    plan: Plan
    result: Position  # of the whole line
    rating: float  # the network's
    share: float  # the race's


def plans_from(tactics: KlondikeTactics, position: Position) -> list[Plan]:
    plans = prospects(tactics, position, _NEAR, tactics.far).gains
    if look := tactics.look_at_stock(position):
        plans.append(look)
    return plans


def all_is_known(tactics: KlondikeTactics, position: Position) -> bool:
    """One unseen card can only be the card that is missing."""
    return len(unseen_cards(tactics.rules, position)) <= 1


def standings(
    tactics: KlondikeTactics, position: Position, plans: list[Plan], nodes: int, stop: Stop
) -> list[Standing]:
    """Best first. A plan may have several, or none. Where all is known, the solver judges each plan alone."""
    rules = tactics.rules
    if all_is_known(tactics, position):
        entries = [(plan, plan.result, 0.0) for plan in plans]
    else:
        by_step = last_steps(rules, position, plans)
        entries = [
            (plan, line.result, line.rating)
            for line in lines_from(rules, position)
            if (plan := _first_plan(tactics, line, by_step))
        ]
    if not entries:
        return []
    shares = race([Runner(rules, result, rating) for _, result, rating in entries], nodes, stop)
    found = [Standing(*entry, share) for entry, share in zip(entries, shares, strict=True)]
    return sorted(found, key=lambda each: each.share, reverse=True)


def _first_plan(tactics: KlondikeTactics, line: Line, by_step: dict[int, Plan]) -> Plan | None:
    """A safe card decides nothing, so it is passed over if the line's next step is a plan already."""
    safe = None
    for step in line.steps:
        if plan := by_step.get(step):
            if plan.turns_up or not tactics.is_safe(plan):
                return plan
            safe = safe or plan
        elif safe:
            break
    return safe
