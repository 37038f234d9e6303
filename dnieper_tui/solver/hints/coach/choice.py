"""The coach's hints."""

from functools import lru_cache

from ....engine.moves import DRAW
from ....engine.position import Position
from ....engine.view import View
from ...hint import Hint
from ...verdict import Stop
from .. import rule_of_thumb
from ..plans import prospects
from ..rehearsal import Turn, rehearse
from ..tactics.base import Plan, has_unseen_stock
from ..tactics.klondike import KlondikeTactics
from . import budgets
from .chances import chance_for_a_hint
from .race import shares
from .trials import first_choice

_NEAR = 40
# What counts against a share of wins: each move of the plan, and each point of the rule of thumb.
_MOVE_COST, _THUMB = 1e-4, 2e-5
# The quick player's own choice starts ahead by a sample or so, which tells only where the nodes are few.
_HEAD_START, _FEWEST_NODES = 2_000, 40_000
_NOTICEABLE, _CLEARLY_BEHIND = 0.05, 0.1  # gaps in the chance to win


def hints(tactics: KlondikeTactics, view: View, stop: Stop, nodes: int | None = None) -> list[Hint]:
    """Best first. Once `stop` has said so, the answer is not to be used."""

    def hinted(position: Position) -> Turn | None:
        if not (rated := _rated(tactics, position, stop, nodes)):
            return None
        best, _ = rated[0]
        first, *rest = best.moves
        uses_up_stock = first == DRAW and tactics.rules.options.passes is not None
        return Turn(first, is_last=not rest or uses_up_stock)

    if rehearse(tactics.guide, view.known, hinted) is None:
        return [] if stop() else rule_of_thumb.hints(tactics, view)
    rated = _rated(tactics, view.known, stop, nodes)
    return [_hint_for(tactics, plan, chance, rated[0][1]) for plan, chance in rated]


def _hint_for(tactics: KlondikeTactics, plan: Plan, chance: float, best: float) -> Hint:
    """What a plan does well is no reason to follow it when its chance is poor."""
    if chance <= min(best / 2, best - _NOTICEABLE):
        return Hint(plan.moves, "possible, but much weaker", chance)
    if chance <= best - _CLEARLY_BEHIND:
        return Hint(plan.moves, "possible, but weaker", chance)
    return rule_of_thumb.hint_for(tactics, plan, chance)


@lru_cache(maxsize=64)
def _rated(
    tactics: KlondikeTactics, position: Position, stop: Stop, nodes: int | None
) -> list[tuple[Plan, float]]:
    """The best few plans, each with its chance to win."""
    rules = tactics.rules
    if not (plans := plans_from(tactics, position)):
        return []
    obvious = _obvious(tactics, position, plans)
    budget = budgets.in_use
    nodes = nodes or (budget.glance if obvious else budget.nodes(rules.options))
    won = shares(rules, (plan.result for plan in plans), nodes, stop)
    if stop():
        return []
    share = dict(zip(plans, won, strict=True))
    favourite = first_choice(rules, position)

    def score(plan: Plan) -> float:
        worth = tactics.worth(plan) if plan.moves != (DRAW,) else tactics.worth_of_stock(plan.result)
        favoured = favourite is not None and favourite == (plan.card, plan.moves[-1].target.is_foundation)
        head_start = _HEAD_START / max(nodes, _FEWEST_NODES) if favoured else 0
        return share[plan] + head_start + _THUMB * worth - _MOVE_COST * len(plan.moves)

    ranked = [*obvious, *sorted((plan for plan in plans if plan not in obvious), key=score, reverse=True)]
    found, ceiling = [], max(won)
    for plan in rule_of_thumb.distinct(ranked):
        # An obvious move gives nothing up, and no hint is rated above the one before it.
        ceiling = ceiling if plan in obvious else min(ceiling, share[plan])
        found.append((plan, chance_for_a_hint(rules.options, position, ceiling)))
    return found


def plans_from(tactics: KlondikeTactics, position: Position) -> list[Plan]:
    plans = prospects(tactics, position, _NEAR, tactics.far).gains
    if look := tactics.look_at_stock(position):
        plans.append(look)
    return plans


def _obvious(tactics: KlondikeTactics, position: Position, plans: list[Plan]) -> list[Plan]:
    """Safe cards; unrivalled turn-ups, while stock cards are unseen; and a look at those, if it is free."""
    found = sorted((plan for plan in plans if tactics.is_safe(plan)), key=lambda plan: plan.card)
    look_is_free = tactics.can_look_ahead(position)
    if look_is_free or (tactics.rules.options.passes and has_unseen_stock(position)):
        found += sorted(filter(tactics.is_unrivalled_turn_up, plans), key=tactics.worth, reverse=True)
    if look_is_free:
        found.append(plans[-1])
    return found
