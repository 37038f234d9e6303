"""Chooses the coach's hints."""

from dataclasses import replace
from functools import lru_cache

from ...engine.moves import DRAW, WASTE
from ...engine.position import Position
from ...engine.view import View
from ..hints import rule_of_thumb
from ..hints.tactics.base import Plan
from ..hints.tactics.klondike import KlondikeTactics
from ..hints.unseen import guessed, unseen_cards
from ..results.hint import Hint
from ..results.verdict import Stop
from .chances import chance_from
from .coach import Coach
from .lines import lines_from, moves_along, rating
from .purposes import with_purpose
from .rehearsal import Turn, rehearse
from .standings import Standing, all_is_known, plans_from, standings

# What counts against a share of wins: each move of the plan, and each point of the rule of thumb.
_MOVE_COST, _THUMB = 1e-4, 2e-5
_NOTICEABLE, _CLEARLY_BEHIND = 0.05, 0.1  # gaps in the chance to win
_TIE = 0.0015  # a gap in the share of wins


def hints(coach: Coach, view: View, stop: Stop, nodes: int | None = None) -> list[Hint]:
    """Return the coach's hints, best first, racing on `nodes` if given. If stopped, discard the answer."""
    if not _leads_to_gain(coach, view.known, stop, nodes):
        return [] if stop() else rule_of_thumb.hints(coach.tactics, view)
    rated, raced = _rated(coach, view.known, stop, nodes), _raced(coach, view.known, stop, nodes)
    return [
        _hint_for(coach, view.known, plan, raced, chance, best=rated[0][1])
        for plan, chance in rated
        if not _pays_for_nothing(coach, view.known, plan)
    ]


def first_hint(coach: Coach, view: View, stop: Stop) -> Hint | None:
    """Return a hint with the moves of the first of `hints`. It comes sooner, and has no reason or chance."""
    best = _leads_to_gain(coach, view.known, stop, None) and _best(coach, view.known, stop, None)
    if best and not _pays_for_nothing(coach, view.known, best):
        return Hint(best.moves, purpose="")
    return next(iter(hints(coach, view, stop)), None)


def chance_after(coach: Coach, position: Position, plan: Plan, stop: Stop) -> float:
    """Return the chance to win after any of a position's plans, from the race that chose its hints."""
    return chance_from(coach, position, _share_of(coach, position, plan, _raced(coach, position, stop, None)))


def _pays_for_nothing(coach: Coach, position: Position, plan: Plan) -> bool:
    """Return whether a plan loses points on a redeal, when no card can be made to show any more."""
    loses_points = plan.draws > 0 and coach.rules.score(plan.result) < coach.rules.score(position)
    return loses_points and not all_is_known(coach.tactics, position) and not lines_from(coach, position)


def _leads_to_gain(coach: Coach, start: Position, stop: Stop, nodes: int | None) -> bool:
    def hinted(position: Position) -> Turn | None:
        if not (best := _best(coach, position, stop, nodes)):
            return None
        first = best.moves[0]
        has_shifts = any(move != DRAW for move in best.moves[:-1])
        uses_up_stock = first == DRAW and coach.rules.options.passes is not None
        return Turn(first, is_last=not has_shifts or uses_up_stock)

    return rehearse(coach.tactics.guide, start, hinted) is not None


def _hint_for(
    coach: Coach, position: Position, plan: Plan, raced: list[Standing], chance: float, best: float
) -> Hint:
    """Word a plan as a hint. One whose chance is poor is called weaker, whatever it does well."""
    if chance <= min(best / 2, best - _NOTICEABLE):
        return Hint(plan.moves, "possible, but much weaker", chance)
    if chance <= best - _CLEARLY_BEHIND:
        return Hint(plan.moves, "possible, but weaker", chance)
    hint, tactics = rule_of_thumb.hint_for(coach.tactics, plan, chance), coach.tactics
    if plan.moves == (DRAW,) or plan.turns_up or plan.result.won or tactics.is_safe(plan):
        return hint
    if all_is_known(tactics, position):
        says_little = plan.moves[-1].source == WASTE and (not plan.goes_up or plan.draws > 0)
        return replace(hint, purpose="keeps the win") if says_little and chance == 1 else hint
    end = next((each.result for each in raced if each.plan == plan), None)
    if not (line := next((each for each in lines_from(coach, position) if each.result == end), None)):
        return hint
    moves = moves_along(
        coach.rules.options, guessed(position, unseen_cards(coach.rules, position)), line.steps
    )
    return with_purpose(tactics, position, hint, moves)


@lru_cache(maxsize=64)
def _raced(coach: Coach, position: Position, stop: Stop, nodes: int | None) -> list[Standing]:
    """Return the lines as their race leaves them, best first."""
    if nodes is None:
        obvious, budget = _obvious(coach.tactics, position), coach.budget
        nodes = budget.race_when_obvious if obvious else budget.race_for(coach.rules.options)
    raced = standings(coach, position, plans_from(coach.tactics, position), nodes, stop)
    if not raced or not (nodes or all_is_known(coach.tactics, position)):
        return raced
    # Of the lines that cannot be told apart, the plainest is what a player expects, and spares redeals.
    tied = [each for each in raced if each.share >= raced[0].share - _TIE]
    first = min(tied, key=lambda each: (len(each.plan.moves), -_worth(coach.tactics, each.plan)))
    return [first, *(each for each in raced if each is not first)]


def _best(coach: Coach, position: Position, stop: Stop, nodes: int | None) -> Plan | None:
    """Return the first of the rated plans, without rating the others where that can be spared."""
    if stop() or not plans_from(coach.tactics, position):
        return None
    if obvious := _obvious(coach.tactics, position):
        return obvious[0]
    if raced := _raced(coach, position, stop, nodes):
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
        return share[plan] + _THUMB * _worth(tactics, plan) - _MOVE_COST * len(plan.moves)

    winner = [each.plan for each in raced[:1]]
    found, ceiling = [], max(share.values())
    for plan in rule_of_thumb.distinct([*obvious, *winner, *sorted(share, key=score, reverse=True)]):
        # An obvious move gives nothing up, and no hint is rated above the one before it.
        ceiling = ceiling if plan in obvious else min(ceiling, share[plan])
        found.append((plan, chance_from(coach, position, ceiling)))
    return found


def _worth(tactics: KlondikeTactics, plan: Plan) -> float:
    return tactics.worth_of_stock(plan.result) if plan.moves == (DRAW,) else tactics.worth(plan)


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
