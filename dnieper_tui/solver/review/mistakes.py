"""Decides whether a move was a mistake and what would have been better, from the seen cards alone."""

from functools import reduce
from typing import Literal

from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.view import View, all_seen
from ..advice import quick_hints
from ..causes.cause import cause, causes, with_its_payoff
from ..coach.coach import Coach
from ..coach.opinion import chance
from ..families import Family
from ..lines.decisions import decides, opening, shows_a_card
from ..results.review import Cause, Mistake
from ..results.verdict import Blame, Moves, Stop

_MOST_RIVALS = 10
# A cause's line may give back this share of the mistake's cost, or as much as the estimates are out by.
_SHARE_OF_COST, _NOISE = 1 / 2, 0.04
_DEALS_OF_THOUGHT = 20  # the budget for a position with nothing hidden, in units of `nodes_a_deal`


def weigh(family: Family, view: View, played: Move, stop: Stop) -> tuple[Blame | None, Mistake | None]:
    """Return the blame for a move and, if a better move is known, a description of the mistake."""
    loss = family.loss(view, (played,), stop)
    if loss is None or loss.blame != "mistake":
        return loss.blame if loss else None, None
    if loss.better:
        return "mistake", explained(family, view, played, loss.better, round(loss.cost, ndigits=3), stop)
    better = _harmless_rival(family, view, played, stop)
    return "mistake", Mistake(better) if better else None


def explained(
    family: Family, view: View, played: Move, better: Moves, cost: float | None, stop: Stop
) -> Mistake:
    """Describe a mistake by its first sound cause. Where that has a line, the better plan is its start."""
    if not (coach := family.coach):
        return Mistake(better, cost)
    risk = None
    for found in causes(coach.tactics, view, (played,), better):
        if not (line := found.line or found.instead):
            risk = found
            break
        if _is_sound(coach, view.known, line, better, cost or 0, stop):
            start = better if line[: len(better)] == better else opening(coach.rules, view.known, line)
            return Mistake(found.instead or start, cost, found)
    # A risk's own advice is to draw on, where that is the better plan.
    longer = better if risk and better == (DRAW,) else with_its_payoff(coach.tactics, view, (played,), better)
    return Mistake(
        longer if _is_sound(coach, view.known, longer, better, cost or 0, stop) else better, cost, risk
    )


def _is_sound(coach: Coach, known: Position, line: Moves, better: Moves, cost: float, stop: Stop) -> bool:
    """Return whether a line, as far as the first new card that it shows, keeps most of what `better` does."""
    rules, position = coach.rules, known
    for move in line:
        shows = shows_a_card(rules, position, move)
        position = rules.after(position, move)
        if shows:
            break
    after_better = reduce(rules.after, better, known)
    if position == after_better:
        return True
    allowed = max(_NOISE, cost * _SHARE_OF_COST)

    def margin(nodes: int | None) -> float:
        return chance(coach, position, stop, nodes) - chance(coach, after_better, stop, nodes) + allowed

    rough = margin(nodes=None)
    is_close = -2 * _NOISE < rough < _NOISE / 2
    return (margin(coach.budget.nodes_to_compare // 2) if is_close else rough) >= 0


def harm(family: Family, view: View, moves: Moves, stop: Stop) -> Literal["none", "unclear", "clear"]:
    """Say how clearly some moves spoil a position that may yet be won."""
    if all_seen(view.known):
        after = reduce(family.rules.after, moves, view.known)
        outcome = family.prover.decide(after, _DEALS_OF_THOUGHT * family.nodes_a_deal, stop).outcome
        return "none" if outcome == "winnable" else "clear" if outcome == "unwinnable" else "unclear"
    loss = family.loss(view, moves, stop)
    if loss is None or loss.blame is None:
        return "unclear"
    return "clear" if loss.blame == "mistake" else "none"


def cause_of(family: Family, view: View, played: Moves, better: Moves) -> Cause | None:
    return cause(family.coach.tactics, view, played, better) if family.coach else None


def _harmless_rival(family: Family, view: View, played: Move, stop: Stop) -> Moves | None:
    """Return the first hint, or else any move, that is clearly no mistake, for games with no coach."""
    hinted = [hint.moves for hint in quick_hints(family.rules, view)]
    others = [
        (move,) for move in family.rules.legal_moves(view.known) if decides(family.rules, view.known, move)
    ]
    for rival in list(dict.fromkeys(hinted + others))[:_MOST_RIVALS]:
        if rival[0] != played and harm(family, view, rival, stop) == "none":
            return rival
    return None
