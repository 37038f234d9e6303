"""The rule of thumb, which gives quick hints by scoring the nearest plans.

Gains are finite and no hint undoes one. Between two gains the best plan's score rises with every move
made towards it. So following the first hint always ends.
"""

from collections.abc import Iterable

from ...engine.moves import DRAW, WASTE
from ...engine.position import Position
from ...engine.view import View
from ..results.hint import Hint
from .tactics.base import Plan, Tactics

MOST_HINTS = 6
# Scores, on the scale of `Tactics.worth`.
_SAFE_CARD = 1e9
_NEW_CARDS = 0
_MOVE_COST = 1 / 8


def hints(tactics: Tactics, view: View) -> list[Hint]:
    """Return the hints, best first, or none if nothing useful is left."""
    position = view.known
    if position.won:
        return []
    gains, shifts = tactics.prospects(position, tactics.near)
    scores = {plan: _score(tactics, plan) for plan in gains}
    if look := tactics.look_at_stock(position):
        scores[look] = _NEW_CARDS
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [hint_for(tactics, plan) for plan in distinct(ranked)] or _towards_home(tactics, position, shifts)


def distinct(plans: Iterable[Plan]) -> list[Plan]:
    """Return the first few plans that differ in what their last move does."""
    found: dict[object, Plan] = {}
    for plan in plans:
        last = plan.moves[-1]
        found.setdefault(last if last == DRAW else (plan.card, last.target), plan)
    return list(found.values())[:MOST_HINTS]


def hint_for(tactics: Tactics, plan: Plan, chance: float | None = None) -> Hint:
    if plan.moves != (DRAW,):
        return Hint(plan.moves, tactics.reason(plan), chance)
    if WASTE not in tactics.rules.piles:
        return Hint(plan.moves, "brings new cards into play", chance)
    unseen = len(plan.before.stock)
    last = unseen <= tactics.rules.fan
    purpose = "shows the last of the stock" if last else f"shows more of the stock ({unseen} unseen)"
    return Hint(plan.moves, purpose, chance)


def _score(tactics: Tactics, plan: Plan) -> float:
    if tactics.is_safe(plan):
        return _SAFE_CARD - plan.card
    return tactics.promise(plan) - _MOVE_COST * len(plan.moves)


def _towards_home(tactics: Tactics, position: Position, shifts: list[Plan]) -> list[Hint]:
    """Return the best plan to get more cards on the foundations, for when no gain is in sight."""
    now = tactics.nearness_home(position)
    better = [plan for plan in shifts if tactics.nearness_home(plan.result) > now]
    if not better:
        return []
    plan = max(better, key=lambda plan: tactics.nearness_home(plan.result) - _MOVE_COST * len(plan.moves))
    if plan.result.home > position.home:
        return [Hint(plan.moves, "wins the game" if plan.result.won else "gets a card home")]
    return [Hint(plan.moves, "digs for a card that a foundation needs")]
