"""The coach's hints, and its opinion of a move that was played."""

from functools import cache, lru_cache

from ...engine.dead_ends import position_key
from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.rules.klondike import Klondike
from ...engine.view import View
from .. import rule_of_thumb
from ..hint import Hint
from ..plans import prospects
from ..tactics.base import Plan, has_unseen_stock
from ..tactics.klondike import KlondikeTactics
from ..verdict import Stop
from .race import Runner, shares
from .trials import plain

# For a hint, by the cards in a draw. Draw one has more choices to make, and less hangs on each.
NODES = {1: 500_000, 3: 1_500_000}
_GLANCE = 20_000  # when the first hint needs no thought
_NEAR = 40
# What counts against a share of wins: each move of the plan, and each point of the rule of thumb.
_MOVE_COST, _THUMB = 1e-4, 2e-5
_ABOUT_AS_GOOD = 0.03
_tactics = cache(KlondikeTactics)


def hints(rules: Klondike, view: View, stop: Stop, nodes: int | None = None) -> list[Hint]:
    """Best first. Once `stop` has said so, the answer is not to be used."""
    rated = _rated(rules, view.known, stop, nodes)
    if not rated or _would_circle(rules, view.known, stop, nodes):
        return [] if stop() else rule_of_thumb.hints(rules, view)
    return [rule_of_thumb.hint_for(_tactics(rules), plan, chance) for plan, chance in rated]


def _would_circle(rules: Klondike, position: Position, stop: Stop, nodes: int | None) -> bool:
    """A shift can change the field, and the new best plan undo it. So the coach follows its own hints."""
    passed = set()
    while (key := position_key(rules, position)) not in passed:
        passed.add(key)
        if not (rated := _rated(rules, position, stop, nodes)):
            return True
        first, *rest = rated[0][0].moves
        if not rest or (first == DRAW and rules.options.passes):
            return False
        position = rules.after(position, first)
    return True


@lru_cache(maxsize=64)
def _rated(rules: Klondike, position: Position, stop: Stop, nodes: int | None) -> list[tuple[Plan, float]]:
    """The best few plans, each with its chance to win."""
    tactics = _tactics(rules)
    if not (plans := _plans(tactics, position)):
        return []
    obvious = _obvious(tactics, position, plans)
    nodes = nodes or (_GLANCE if obvious else NODES[rules.options.draw])
    won = shares(rules.options, (plan.result for plan in plans), nodes, stop)
    if stop():
        return []
    share = dict(zip(plans, won, strict=True))

    def merit(plan: Plan) -> float:
        worth = tactics.worth(plan) if plan.moves != (DRAW,) else tactics.worth_of_stock(plan.result)
        return share[plan] + _THUMB * worth - _MOVE_COST * len(plan.moves)

    ranked = [*obvious, *sorted((plan for plan in plans if plan not in obvious), key=merit, reverse=True)]
    found, ceiling = [], max(won)
    for plan in rule_of_thumb.distinct(ranked):
        # An obvious move gives nothing up, and no hint is rated above the one before it.
        ceiling = ceiling if plan in obvious else min(ceiling, share[plan])
        found.append((plan, _chance(rules, position, ceiling)))
    return found


def was_mistake(
    rules: Klondike, view: View, played: Move, stop: Stop, nodes: int | None = None
) -> bool | None:
    """Was the move clearly worse than the best, on what could be seen? None if the samples cannot tell."""
    position, options = view.known, rules.options
    if any(hint.moves[0] == played for hint in hints(rules, view, stop, nodes)[:1]):
        return False
    nodes = nodes or NODES[options.draw]
    results = [plan.result for plan in _plans(_tactics(rules), position)] or [position]
    _, result = max(zip(shares(options, results, nodes, stop), results, strict=True))
    best, actual = Runner(plain(options, result)), Runner(plain(options, rules.after(position, played)))
    # Samples that chose the best would flatter it, so these are fresh ones.
    batch, done = 1_000_000, False
    while not done:
        if stop():
            return None
        for runner in best, actual:
            used, done = runner.run(options, batch)
            nodes -= used
        batch, done = batch + 1, done or nodes <= 0
    lost = (best.wins - actual.wins) / best.samples
    if lost <= min(_ABOUT_AS_GOOD, best.wins / best.samples / 4):
        return False
    every_order_tried = batch == 1_000_001 and nodes > 0
    return True if every_order_tried or lost > actual.doubt(best) else None


def _plans(tactics: KlondikeTactics, position: Position) -> list[Plan]:
    plans = prospects(tactics, position, _NEAR, tactics.far).gains
    if has_unseen_stock(position):
        plans.append(Plan((DRAW,), position, tactics.rules.after(position, DRAW)))
    return plans


def _obvious(tactics: KlondikeTactics, position: Position, plans: list[Plan]) -> list[Plan]:
    """Safe cards; and while a look at the stock is free, plainly good moves and then that look."""
    found = sorted((plan for plan in plans if tactics.is_safe(plan)), key=lambda plan: plan.card)
    if tactics.can_look_ahead(position):
        good = [plan for plan in plans if tactics.is_plainly_good(plan)]
        found += [*sorted(good, key=tactics.worth, reverse=True), plans[-1]]
    return found


def _chance(rules: Klondike, position: Position, share: float) -> float:
    """The coach plays better than the quick player, the more so while much is left to decide."""
    gain = 1 if rules.options.passes else 1 + sum(position.down) / 40
    return round(gain * share / (gain * share + 1 - share), 3)
