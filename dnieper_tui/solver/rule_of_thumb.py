"""Quick hints from what the player has seen.

Gains are finite and no hint undoes one. Between two gains the best plan's score rises with every move
made towards it. So following the first hint always ends, with or without a history.
"""

from collections.abc import Iterable, Sequence

from ..engine.moves import DRAW, WASTE
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.view import View
from .hint import Hint
from .plans import prospects
from .tactics import tactics_for
from .tactics.base import Plan, Tactics, has_unseen_stock

MOST_HINTS = 6
_MOVE_COST = 1 / 8


def hints(rules: Rules, trail: Sequence[View]) -> list[Hint]:
    """Best first. Empty when nothing useful is left."""
    position, tactics = trail[-1].known, tactics_for(rules)
    if position.won:
        return []
    gains, shifts = prospects(tactics, position, tactics.near, tactics.far)
    scored = sorted(((score(tactics, plan), plan) for plan in gains), key=lambda each: -each[0])
    found = explained(tactics, (plan for worth, plan in scored if worth >= 0))
    if has_unseen_stock(position):
        found.append(new_cards(rules))
    found += explained(tactics, (plan for worth, plan in scored if worth < 0))
    return found[:MOST_HINTS] or _tidying(tactics, position, shifts)


def score(tactics: Tactics, plan: Plan) -> float:
    if tactics.is_safe(plan):
        return 1e9 - plan.card
    return tactics.worth(plan) - _MOVE_COST * len(plan.moves)


def new_cards(rules: Rules, chance: float | None = None) -> Hint:
    reason = "shows cards that you have not seen" if WASTE in rules.piles else "brings new cards into play"
    return Hint((DRAW,), reason, chance)


def explained(tactics: Tactics, plans: Iterable[Plan]) -> list[Hint]:
    """A hint for each of the first few plans that differ in their last move."""
    found: dict[object, Hint] = {}
    for plan in plans:
        if (last := (plan.card, plan.moves[-1].target)) not in found:
            found[last] = Hint(plan.moves, tactics.reason(plan))
        if len(found) == MOST_HINTS:
            break
    return list(found.values())


def _tidying(tactics: Tactics, position: Position, shifts: list[Plan]) -> list[Hint]:
    """With no gain in sight, the best way to more cards on the foundations."""
    now = tactics.tidiness(position)
    better = [plan for plan in shifts if tactics.tidiness(plan.result) > now]
    if not better:
        return []
    plan = max(better, key=lambda plan: tactics.tidiness(plan.result) - _MOVE_COST * len(plan.moves))
    if plan.result.home > position.home:
        return [Hint(plan.moves, "wins the game" if plan.result.won else "builds up the foundations")]
    return [Hint(plan.moves, "digs for a card that a foundation needs")]
