"""The coach's hints."""

from functools import lru_cache

from ....engine.moves import DRAW
from ....engine.position import Position
from ....engine.rules.klondike import Klondike
from ....engine.view import View
from ...hint import Hint
from ...verdict import Stop
from .. import rule_of_thumb
from ..plans import prospects
from ..rehearsal import Turn, rehearse
from ..tactics.base import Plan
from ..tactics.klondike import KlondikeTactics
from .race import shares

# For a hint, by the cards in a draw. Draw one has more choices to make, and less hangs on each.
NODES = {1: 500_000, 3: 1_500_000}
_GLANCE = 20_000  # when the first hint needs no thought
_NEAR = 40
# What counts against a share of wins: each move of the plan, and each point of the rule of thumb.
_MOVE_COST, _THUMB = 1e-4, 2e-5
# With this many cards face down, the coach's odds of winning would be twice the quick player's.
_FACE_DOWN_TO_DOUBLE = 40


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
    return [rule_of_thumb.hint_for(tactics, plan, chance) for plan, chance in rated]


@lru_cache(maxsize=64)
def _rated(
    tactics: KlondikeTactics, position: Position, stop: Stop, nodes: int | None
) -> list[tuple[Plan, float]]:
    """The best few plans, each with its chance to win."""
    rules = tactics.rules
    if not (plans := plans_from(tactics, position)):
        return []
    obvious = _obvious(tactics, position, plans)
    nodes = nodes or (_GLANCE if obvious else NODES[rules.options.draw])
    won = shares(rules, (plan.result for plan in plans), nodes, stop)
    if stop():
        return []
    share = dict(zip(plans, won, strict=True))

    def score(plan: Plan) -> float:
        worth = tactics.worth(plan) if plan.moves != (DRAW,) else tactics.worth_of_stock(plan.result)
        return share[plan] + _THUMB * worth - _MOVE_COST * len(plan.moves)

    ranked = [*obvious, *sorted((plan for plan in plans if plan not in obvious), key=score, reverse=True)]
    found, ceiling = [], max(won)
    for plan in rule_of_thumb.distinct(ranked):
        # An obvious move gives nothing up, and no hint is rated above the one before it.
        ceiling = ceiling if plan in obvious else min(ceiling, share[plan])
        found.append((plan, chance_from(rules, position, ceiling)))
    return found


def plans_from(tactics: KlondikeTactics, position: Position) -> list[Plan]:
    plans = prospects(tactics, position, _NEAR, tactics.far).gains
    if look := tactics.look_at_stock(position):
        plans.append(look)
    return plans


def _obvious(tactics: KlondikeTactics, position: Position, plans: list[Plan]) -> list[Plan]:
    """Safe cards; and while a look at the stock is free, unrivalled turn-ups and then that look."""
    found = sorted((plan for plan in plans if tactics.is_safe(plan)), key=lambda plan: plan.card)
    if tactics.can_look_ahead(position):
        good = [plan for plan in plans if tactics.is_unrivalled_turn_up(plan)]
        found += [*sorted(good, key=tactics.worth, reverse=True), plans[-1]]
    return found


def chance_from(rules: Klondike, position: Position, share: float) -> float:
    """The coach plays better than the quick player, the more so while much is left to decide."""
    gain = 1 if rules.options.passes else 1 + sum(position.down) / _FACE_DOWN_TO_DOUBLE
    return round(gain * share / (gain * share + 1 - share), 3)
