"""Lists the plans from a position, and races the lines that start with them."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.position import Position
from ...engine.view import guessed, shows_unseen, unseen_cards
from ..hints.tactics.base import Plan
from ..hints.tactics.klondike import KlondikeTactics
from ..results.verdict import Stop
from ..search.klondike.cards import CARD, HOME
from ..search.klondike.positions import Layout
from ..search.klondike.transcript import Transcript
from .branch import DRAW_STEP
from .coach import Coach
from .race import Runner, race
from .rated_lines import lines_from, moves_along, rating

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
    plans = tactics.prospects(position, _NEAR).gains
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


class FirstPlans:
    """Matches the lines from one position to its `plans`, which lead to its nearer gains."""

    def __init__(self, tactics: KlondikeTactics, position: Position, plans: list[Plan]) -> None:
        self.tactics, self.position = tactics, position
        self.guess = guessed(position, unseen_cards(tactics.rules, position))
        options, layout = tactics.rules.options, Layout(self.guess)
        self.by_last_step: dict[int, tuple[Plan, list[int]]] = {}
        for plan in plans:
            steps = Transcript(options, layout, exact=options.runs == "whole").follow(plan.moves) or [
                DRAW_STEP
            ]
            self.by_last_step[steps[-1]] = plan, steps

    def of(self, steps: tuple[int, ...], safe_steps: int = 0) -> Plan | None:
        """Return the plan that a line starts with, or else the line's own moves as far as its first gain.

        The first `safe_steps` send up cards that can go at any time. No draw is made just to fetch those.
        """
        plans = (self.by_last_step[step][0] for step in steps[:safe_steps] if step in self.by_last_step)
        fetches = [plan for plan in plans if plan.draws]
        onward = self._onward(steps[safe_steps:] or steps[-1:])
        if fetches and self.tactics.rules.options.draw == 1:
            return min(filter(None, (*fetches, onward)), key=lambda plan: plan.draws)
        # In draw three, to take another card from the stock first would regroup it.
        if fetches and onward and len(onward.moves) == 1:
            return onward
        return self._first(steps)

    def _onward(self, steps: tuple[int, ...]) -> Plan | None:
        """Return the plan whose steps are just the first of these, if there is one."""
        for count, step in enumerate(steps, 1):
            if step in self.by_last_step:
                plan, taken = self.by_last_step[step]
                return plan if sorted(taken) == sorted(steps[:count]) else None
        return None

    def _first(self, steps: tuple[int, ...]) -> Plan | None:
        safe = None
        for place, step in enumerate(steps):
            if step not in self.by_last_step:
                if safe:
                    break
                continue
            plan, taken = self.by_last_step[step]
            # A safe card decides nothing, so it is passed over if the line's next step is a plan already.
            if self.tactics.is_safe(plan) and not plan.turns_up:
                safe = safe or plan
            # A card can still go home after the gain, but the place for a shift may have gone.
            elif all(each & ~CARD == HOME or each in taken for each in steps[:place]):
                return plan
            else:
                return self._own(steps) or plan
        return safe or self._own(steps)

    def _own(self, steps: tuple[int, ...]) -> Plan | None:
        """Return a line's moves as far as its first gain, or None if a new card would show on the way."""
        rules, before = self.tactics.rules, self.position
        moves = moves_along(rules.options, self.guess, steps)
        for count, move in enumerate(moves, 1):
            plan = Plan(moves[:count], before, rules.after(before, move))
            if plan.turns_up or self.tactics.gains(before, move):
                return plan
            if shows_unseen(before := plan.result):
                break
        return None
