"""Chooses the coach's hints."""

from functools import lru_cache

from ...engine.moves import DRAW
from ...engine.position import Position
from ...engine.view import View
from ..hints import rule_of_thumb
from ..hints.tactics.base import Plan
from ..hints.tactics.klondike import KlondikeTactics
from ..results.hint import Hint
from ..results.verdict import Stop
from .chances import chance_from
from .coach import Coach
from .lines import rating
from .rehearsal import Turn, rehearse
from .standings import Standing, all_is_known, plans_from, standings

# What counts against a share of wins: each move of the plan, and each point of the rule of thumb.
_MOVE_COST, _THUMB = 1e-4, 2e-5
_NOTICEABLE, _CLEARLY_BEHIND = 0.05, 0.1  # gaps in the chance to win


def hints(coach: Coach, view: View, stop: Stop, nodes: int | None = None) -> list[Hint]:
    """Return the coach's hints, best first, racing on `nodes` if given. If stopped, discard the answer."""
    if not _leads_to_gain(coach, view.known, stop, nodes):
        return [] if stop() else rule_of_thumb.hints(coach.tactics, view)
    rated = _rated(coach, view.known, stop, nodes)
    return [_hint_for(coach.tactics, plan, chance, rated[0][1]) for plan, chance in rated]


def first_hint(coach: Coach, view: View, stop: Stop) -> Hint | None:
    """Return a hint with the moves of the first of `hints`. It comes sooner, and has no reason or chance."""
    if _leads_to_gain(coach, view.known, stop, None) and (best := _best(coach, view.known, stop, None)):
        return Hint(best.moves, purpose="")
    return next(iter(hints(coach, view, stop)), None)


def _leads_to_gain(coach: Coach, start: Position, stop: Stop, nodes: int | None) -> bool:
    def hinted(position: Position) -> Turn | None:
        if not (best := _best(coach, position, stop, nodes)):
            return None
        first = best.moves[0]
        has_shifts = any(move != DRAW for move in best.moves[:-1])
        uses_up_stock = first == DRAW and coach.rules.options.passes is not None
        return Turn(first, is_last=not has_shifts or uses_up_stock)

    return rehearse(coach.tactics.guide, start, hinted) is not None


def _hint_for(tactics: KlondikeTactics, plan: Plan, chance: float, best: float) -> Hint:
    """Word a plan as a hint. One whose chance is poor is called weaker, whatever it does well."""
    if chance <= min(best / 2, best - _NOTICEABLE):
        return Hint(plan.moves, "possible, but much weaker", chance)
    if chance <= best - _CLEARLY_BEHIND:
        return Hint(plan.moves, "possible, but weaker", chance)
    return rule_of_thumb.hint_for(tactics, plan, chance)


@lru_cache(maxsize=64)
def _raced(coach: Coach, position: Position, stop: Stop, nodes: int | None) -> list[Standing]:
    """Return the lines as their race leaves them, best first."""
    if nodes is None:
        obvious, budget = _obvious(coach.tactics, position), coach.budget
        nodes = budget.race_when_obvious if obvious else budget.race_for(coach.rules.options)
    return standings(coach, position, plans_from(coach.tactics, position), nodes, stop)


def _best(coach: Coach, position: Position, stop: Stop, nodes: int | None) -> Plan | None:
    """Return the first of the rated plans, without rating the others where that can be spared."""
    if stop() or not plans_from(coach.tactics, position):
        return None
    if obvious := _obvious(coach.tactics, position):
        return obvious[0]
    if not all_is_known(coach.tactics, position) and (raced := _raced(coach, position, stop, nodes)):
        return raced[0].plan
    return next((plan for plan, _ in _rated(coach, position, stop, nodes)), None)


def _rated(coach: Coach, position: Position, stop: Stop, nodes: int | None) -> list[tuple[Plan, float]]:
    """Return the best few plans, each with its chance to win."""
    tactics = coach.tactics
    plans, obvious = plans_from(tactics, position), _obvious(tactics, position)
    raced = _raced(coach, position, stop, nodes)
    if stop():
        return []
    every_plan = dict.fromkeys([*plans, *(each.plan for each in raced)])
    share = {plan: _share_of(coach, position, plan, raced) for plan in every_plan}

    def score(plan: Plan) -> float:
        worth = tactics.worth(plan) if plan.moves != (DRAW,) else tactics.worth_of_stock(plan.result)
        return share[plan] + _THUMB * worth - _MOVE_COST * len(plan.moves)

    # Where all is known, every plan that wins is as good as the winner.
    winner = [] if all_is_known(tactics, position) else [each.plan for each in raced[:1]]
    found, ceiling = [], max(share.values())
    for plan in rule_of_thumb.distinct([*obvious, *winner, *sorted(share, key=score, reverse=True)]):
        # An obvious move gives nothing up, and no hint is rated above the one before it.
        ceiling = ceiling if plan in obvious else min(ceiling, share[plan])
        found.append((plan, chance_from(coach, position, ceiling)))
    return found


def _share_of(coach: Coach, position: Position, plan: Plan, raced: list[Standing]) -> float:
    """Return a plan's share of wins. It may be harmless though no good line needs it, so ratings count."""
    own = next((each for each in raced if each.plan == plan), None)
    if own and (
        own is raced[0] or plan.turns_up or plan.moves == (DRAW,) or all_is_known(coach.tactics, position)
    ):
        return own.share
    if not raced:
        return rating(coach, plan.result)
    best = raced[0]
    beside_best = min(1, rating(coach, plan.result) / best.rating) if best.rating else 0
    return max(beside_best * best.share, own.share if own else 0)


def _obvious(tactics: KlondikeTactics, position: Position) -> list[Plan]:
    """Return the safe cards and, while a look at the stock is free, unrivalled turn-ups and that look."""
    plans = plans_from(tactics, position)
    found = sorted((plan for plan in plans if tactics.is_safe(plan)), key=lambda plan: plan.card)
    if tactics.can_look_ahead(position):
        found += sorted(filter(tactics.is_unrivalled_turn_up, plans), key=tactics.worth, reverse=True)
        found.append(plans[-1])
    return found
