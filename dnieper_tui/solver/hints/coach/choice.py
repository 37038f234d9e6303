"""The coach's hints, and its opinion of a move that was played."""

from functools import lru_cache

from ....engine.moves import DRAW, Move
from ....engine.position import Position
from ....engine.rules.klondike import Klondike
from ....engine.view import View
from ...hint import Hint
from ...verdict import Stop
from .. import rule_of_thumb
from ..blame import NO_LOSS, Loss
from ..plans import prospects
from ..rehearsal import Turn, rehearse
from ..tactics.base import Plan
from ..tactics.klondike import KlondikeTactics
from .race import Runner, shares
from .trials import normalized

# For a hint, by the cards in a draw. Draw one has more choices to make, and less hangs on each.
NODES = {1: 500_000, 3: 1_500_000}
_GLANCE = 20_000  # when the first hint needs no thought
_NEAR = 40
# What counts against a share of wins: each move of the plan, and each point of the rule of thumb.
_MOVE_COST, _THUMB = 1e-4, 2e-5
# A move is about as good as the best if it is within this many of all samples, and of those the best wins.
_ABOUT_AS_GOOD, _SHARE_OF_BEST = 0.03, 1 / 4
# Past any batch that a race reaches. Samples that chose the best plan would flatter it.
_FIRST_FRESH_BATCH = 1_000_000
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
    if not (plans := _plans(tactics, position)):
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
        found.append((plan, _chance(rules, position, ceiling)))
    return found


def loss(
    tactics: KlondikeTactics, view: View, played: Move, stop: Stop, nodes: int | None = None
) -> Loss | None:
    """The samples that the best plan wins and the move does not. None if stopped."""
    position, rules, options = view.known, tactics.rules, tactics.rules.options
    if any(hint.moves[0] == played for hint in hints(tactics, view, stop, nodes)[:1]):
        return NO_LOSS
    nodes = nodes or NODES[options.draw]
    results = [plan.result for plan in _plans(tactics, position)] or [position]
    _, result = max(zip(shares(rules, results, nodes, stop), results, strict=True))
    best = Runner(normalized(options, result))
    actual = Runner(normalized(options, rules.after(position, played)))
    batches, done = 0, False
    while not done:
        if stop():
            return None
        for runner in best, actual:
            used, done = runner.run(rules, _FIRST_FRESH_BATCH + batches)
            nodes -= used
        batches, done = batches + 1, done or nodes <= 0
    lost = (best.wins - actual.wins) / best.samples
    harmless = min(_ABOUT_AS_GOOD, _SHARE_OF_BEST * best.wins / best.samples)
    every_order_tried = batches == 1 and nodes > 0
    return Loss(lost, lost, harmless, serious=0 if every_order_tried else actual.doubt(best))


def _plans(tactics: KlondikeTactics, position: Position) -> list[Plan]:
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


def _chance(rules: Klondike, position: Position, share: float) -> float:
    """The coach plays better than the quick player, the more so while much is left to decide."""
    gain = 1 if rules.options.passes else 1 + sum(position.down) / _FACE_DOWN_TO_DOUBLE
    return round(gain * share / (gain * share + 1 - share), 3)
