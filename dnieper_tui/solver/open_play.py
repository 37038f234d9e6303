"""Hints for a game that hides nothing: the first moves of the search's line."""

from ..engine.rules.base import Rules
from ..engine.view import View
from . import rule_of_thumb
from .hint import Hint
from .plain_search import Search, search
from .plans import prospects
from .tactics import tactics_for
from .tactics.base import Plan
from .verdict import Stop

NODES = 60_000
_NEAR, _FAR = 100, 1000


def hints(rules: Rules, view: View, stop: Stop, nodes: int = NODES) -> list[Hint]:
    """The rule of thumb's, led by a plan that keeps the win if the search finds one."""
    tactics, position = tactics_for(rules), view.known
    others = rule_of_thumb.hints(rules, [view])
    # The search starts from the gains within reach, in an order of their own. They change little on the way
    # to one, so the next search picks it again, where a line from the position itself might turn back.
    gains = prospects(tactics, position, _NEAR, _FAR).gains if any(tactics.stage(position)) else []
    gains.sort(key=lambda plan: (tactics.distance(plan.result), plan.result))
    if gains:
        searching = Search(rules, [plan.result for plan in gains])
        outcome = searching.run(nodes, stop)
        plan = gains[searching.start]
        if outcome == "unwinnable":
            return others
    else:
        verdict = search(rules, position, nodes, stop)
        outcome = verdict.outcome
        if not verdict.moves:
            return others
        plan = Plan(verdict.moves[:1], position, rules.after(position, verdict.moves[0]))
    reason = tactics.reason(plan)
    if outcome == "winnable" and not plan.result.won:
        reason += ", on the way to a win"
    return [Hint(plan.moves, reason), *(hint for hint in others if hint.moves[0] != plan.moves[0])]
