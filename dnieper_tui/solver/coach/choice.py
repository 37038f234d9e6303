"""Chooses the coach's hints."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ...engine.moves import DRAW, WASTE, Move
from ...engine.position import Position
from ...engine.view import View, guessed, shows_unseen, unseen_cards
from ..hints import rule_of_thumb
from ..hints.tactics.base import Plan
from ..hints.tactics.klondike import NOT_EXPECTED, KlondikeTactics, expectation
from ..lines.decisions import opening
from ..results.hint import Hint
from ..results.verdict import Moves, Stop
from .coach import Coach
from .opinion import chance_from
from .purposes import with_purpose
from .rated_lines import lines_from, moves_along, rating
from .standings import Placing, all_is_known, plans_from, standings

# What counts against a share of wins: each move of the plan, and each point of the rule of thumb.
_MOVE_COST, _THUMB = 1e-4, 2e-5
NOTICEABLE = 0.05  # A plan that is further behind in its chance to win is no hint.
# Gaps in the share of wins: for any two lines, and for an expected move that the race cannot tell apart.
_TIE, _TIE_IF_EXPECTED = 0.0015, 0.01


class BesideTheHint(NamedTuple):
    """How a move compares with the first hint, in the race that chose that."""

    plan: Moves  # the hint's, or if that only sends up a safe card, the start of its line
    onward: Moves  # the whole line
    best: Placing
    gap: float  # in the chance to win
    is_offered: bool  # Another of the hints starts with the move.


def hints(coach: Coach, view: View, stop: Stop) -> list[Hint]:
    """Return the coach's hints, best first. If stopped, discard the answer."""
    if not _leads_to_gain(coach, view.known, stop):
        return [] if stop() else rule_of_thumb.hints(coach.tactics, view)
    rated, raced = _rated(coach, view.known, stop), _raced(coach, view.known, stop)
    return [
        _hint_for(coach, view.known, plan, raced, chance)
        for plan, chance in rated
        if chance > rated[0][1] - NOTICEABLE and not _pays_for_nothing(coach, view.known, plan)
    ]


def first_hint(coach: Coach, view: View, stop: Stop) -> Hint | None:
    """Return a hint with the moves of the first of `hints`. It comes sooner, and has no reason or chance."""
    best = _leads_to_gain(coach, view.known, stop) and _best(coach, view.known, stop)
    if best and not _pays_for_nothing(coach, view.known, best):
        return Hint(best.moves, purpose="")
    return next(iter(hints(coach, view, stop)), None)


def beside_the_hint(coach: Coach, view: View, move: Move, stop: Stop) -> BesideTheHint | None:
    """Compare a move with the first hint. Return None if it is that or is obvious, or no race was run."""
    position, given = view.known, hints(coach, view, stop)
    raced = _raced(coach, position, stop)
    if not (given and raced) or given[0].chance is None or given[0].moves[0] == move:
        return None
    if any(each.moves == (move,) for each in _obvious(coach.tactics, position)):
        return None
    plan = given[0].moves
    best = next((each for each in raced if each.plan.moves == plan), raced[0])
    onward = _line_of(coach, position, best)
    if len(plan) == 1 and plan[0].target.is_foundation and coach.rules.is_safe(position, plan[0]):
        plan = opening(coach.rules, position, onward) or plan
    share = _share_of(coach, position, Plan((move,), position, coach.rules.after(position, move)), raced)
    gap = given[0].chance - chance_from(coach, position, share)
    return BesideTheHint(plan, onward, best, gap, any(each.moves[0] == move for each in given))


def _line_of(coach: Coach, position: Position, placing: Placing) -> Moves:
    """Return all the moves of a line that was raced."""
    for first, start in ((), position), (placing.plan.moves, placing.plan.result):
        for line in () if shows_unseen(start) else lines_from(coach, start):
            if line.result == placing.result:
                guess = guessed(start, unseen_cards(coach.rules, start))
                return (*first, *moves_along(coach.rules.options, guess, line.steps))
    return placing.plan.moves


def _pays_for_nothing(coach: Coach, position: Position, plan: Plan) -> bool:
    """Return whether a plan loses points on a redeal, when no card can be made to show any more."""
    loses_points = plan.draws > 0 and coach.rules.score(plan.result) < coach.rules.score(position)
    return loses_points and not all_is_known(coach.tactics, position) and not lines_from(coach, position)


def _leads_to_gain(coach: Coach, position: Position, stop: Stop) -> bool:
    """Rehearse the hints up to the next gain, and return whether they get there and do not circle.

    Hints have no memory, so the best plan after a shift could be to undo it.
    """
    passed = set()
    while (key := coach.tactics.guide.key(position)) not in passed:
        passed.add(key)
        if not (best := _best(coach, position, stop)):
            return False
        has_shifts = any(move != DRAW for move in best.moves[:-1])
        uses_up_stock = best.moves[0] == DRAW and coach.rules.options.passes is not None
        if not has_shifts or uses_up_stock:  # No circle passes through what cannot be undone.
            return True
        position = coach.rules.after(position, best.moves[0])
    return False


def _hint_for(coach: Coach, position: Position, plan: Plan, raced: list[Placing], chance: float) -> Hint:
    hint, tactics = rule_of_thumb.hint_for(coach.tactics, plan, chance), coach.tactics
    if plan.moves == (DRAW,) or plan.turns_up or plan.result.won or tactics.is_safe(plan):
        return hint
    if all_is_known(tactics, position):
        says_little = plan.moves[-1].source == WASTE and (not plan.goes_up or plan.draws > 0)
        return replace(hint, purpose="keeps the win") if says_little and chance == 1 else hint
    placing = next((each for each in raced if each.plan == plan), None)
    return with_purpose(tactics, position, hint, _line_of(coach, position, placing)) if placing else hint


@lru_cache(maxsize=64)
def _raced(coach: Coach, position: Position, stop: Stop) -> list[Placing]:
    """Return the lines as their race leaves them, best first."""
    tactics, budget, obvious = coach.tactics, coach.budget, _obvious(coach.tactics, position)
    nodes = budget.race_when_obvious if obvious else budget.race_for(coach.rules.options)
    plans = plans_from(tactics, position)
    expected = [plan for plan in tactics.expected(position) if plan in plans] if nodes and not obvious else []
    raced = standings(coach, position, nodes, stop, *expected[:1])
    if not raced or not (nodes or all_is_known(tactics, position)):
        return raced

    def is_tied(each: Placing) -> bool:
        most = _TIE_IF_EXPECTED if each.is_close and each.plan in expected else _TIE
        return each.share >= raced[0].share - most

    def plainness(each: Placing) -> tuple[int, int, float]:
        plan = each.plan
        return (
            expectation(plan) if plan in expected else NOT_EXPECTED,
            len(plan.moves),
            -_worth(tactics, plan),
        )

    # Of the lines that cannot be told apart, the plainest is what a player expects, and spares redeals.
    first = min(filter(is_tied, raced), key=plainness)
    return [first, *(each for each in raced if each is not first)]


def _best(coach: Coach, position: Position, stop: Stop) -> Plan | None:
    """Return the first of the rated plans, without rating the others where that can be spared."""
    if stop() or not plans_from(coach.tactics, position):
        return None
    if obvious := _obvious(coach.tactics, position):
        return obvious[0]
    if raced := _raced(coach, position, stop):
        return raced[0].plan
    return next((plan for plan, _ in _rated(coach, position, stop)), None)


def _rated(coach: Coach, position: Position, stop: Stop) -> list[tuple[Plan, float]]:
    """Return the best few plans, each with its chance to win."""
    tactics = coach.tactics
    plans, obvious = plans_from(tactics, position), _obvious(tactics, position)
    raced = _raced(coach, position, stop)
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


def _share_of(coach: Coach, position: Position, plan: Plan, raced: list[Placing]) -> float:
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
