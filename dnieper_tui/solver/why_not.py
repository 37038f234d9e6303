"""Says why the coach's hint is not the move that a player would expect. It uses only the seen cards."""

from dataclasses import replace
from functools import reduce

from ..engine.cards import ACE
from ..engine.moves import WASTE
from ..engine.position import Position, moved_card
from ..engine.rules.base import Rules
from ..engine.stock import with_blanks, within_reach
from ..engine.view import View
from .causes.cause import causes
from .coach.choice import chance_after
from .coach.coach import Coach
from .coach.standings import all_is_known
from .hints.tactics.base import Plan
from .hints.tactics.klondike import KlondikeTactics
from .lines.steps import same_step, steps_of
from .results.cause_words import cause_in_brief
from .results.chance import percent
from .results.hint import Hint, PassedOver
from .results.review import Cause
from .results.verdict import Moves, Stop

# How strongly a player expects a move, most strongly first.
_LOW_CARD_UP, _TURN_UP, _WASTE_CARD_UP, _WASTE_CARD, _CARD_UP, _NOT_EXPECTED = range(6)
_WORTH_A_CAUSE, _WORTH_TWO_FIGURES = 0.01, 0.025  # gaps in the chance to win


def with_why_not(coach: Coach, view: View, hint: Hint, stop: Stop) -> Hint:
    """Return the coach's first hint with the move that it passes over, if there is one, and why."""
    if hint.is_guess or not (expected := _expected(coach.tactics, view.known, hint)):
        return hint
    return replace(hint, passed_over=_explained(coach, view, hint, expected, stop))


def _expectation(step: Plan) -> int:
    from_waste = step.moves[-1].source == WASTE
    if step.draws:
        return _NOT_EXPECTED
    if step.goes_up and step.card.rank <= ACE + 1:
        return _LOW_CARD_UP
    if step.turns_up:
        return _TURN_UP
    if step.goes_up:
        return _WASTE_CARD_UP if from_waste else _CARD_UP
    return _WASTE_CARD if from_waste else _NOT_EXPECTED


def _expected(tactics: KlondikeTactics, position: Position, hint: Hint) -> Plan | None:
    """Return the move that is more expected than the hint's first, or else a turn-up that the hint spoils."""
    own, after = (
        steps_of(tactics.rules, position, hint.moves),
        reduce(tactics.rules.after, hint.moves, position),
    )
    if own and tactics.is_safe(own[0]):
        return None
    made = {(step.card, step.goes_up) for step in own}
    steps = (tactics.taken(position, each) for each in tactics.candidates(position) if not each.draws)
    hinted = _expectation(own[0]) if own else _NOT_EXPECTED

    def is_passed_over(step: Plan) -> bool:
        if (step.card, step.goes_up) in made:
            return False
        if _expectation(step) < hinted:
            return True
        return step.turns_up and step.card not in dict(made) and not same_step(tactics.rules, after, step)

    passed = filter(is_passed_over, steps)
    return min(passed, key=lambda step: (_expectation(step), -tactics.worth(step)), default=None)


def _explained(coach: Coach, view: View, hint: Hint, expected: Plan, stop: Stop) -> PassedOver | None:
    tactics, position, move = coach.tactics, view.known, expected.moves[0]

    def by_its_cause() -> PassedOver | None:
        every = causes(tactics, view, (move,), hint.moves, coach.budget.positions_a_why_not)
        found = next((each for each in every if _avoids(coach.rules, position, hint.moves, each)), None)
        return PassedOver(move, cause_in_brief(coach.rules, position, (move,), found)) if found else None

    # The look through the stock is made by rule, and not because it won a race.
    if tactics.can_look_ahead(position):
        return by_its_cause() or PassedOver(move, _until_a_look(tactics, expected))
    if not tactics.gains(position, move):
        return PassedOver(move, "it does no harm, but it can wait")
    chance = chance_after(coach, position, expected, stop)
    if all_is_known(tactics, position):
        if chance == 1:
            return PassedOver(move, "that wins too")
        return by_its_cause() or PassedOver(move, "no win was found after it")
    if hint.chance is None:
        return by_its_cause()
    if hint.chance - chance >= _WORTH_A_CAUSE and (found := by_its_cause()):
        return found
    theirs, ours = (percent(each, can_be_certain=False) for each in (chance, hint.chance))
    if hint.chance - chance >= _WORTH_TWO_FIGURES and theirs != ours:
        return PassedOver(move, f"that wins {theirs}, and this {ours}", compares_chances=True)
    waits = same_step(tactics.rules, reduce(coach.rules.after, hint.moves, position), expected)
    why = f"it {'can wait' if waits else 'is nearly as good'}: {ours} either way"
    return PassedOver(move, why, compares_chances=True)


def _avoids(rules: Rules, position: Position, plan: Moves, cause: Cause) -> bool:
    """Return whether a plan is itself free of what a cause holds against another move."""
    steps, after = (
        steps_of(rules, with_blanks(position), plan),
        reduce(rules.after, plan, with_blanks(position)),
    )
    if cause.unseen:
        return not rules.wanted(after).isdisjoint(cause.unseen)
    if cause.harm not in ("before a turn-up", "before a look"):
        return True
    if cause.cards:
        return cause.cards[0] in {*within_reach(rules, after), *(step.card for step in steps)}
    return all(move.source != WASTE for move in plan)


def _until_a_look(tactics: KlondikeTactics, expected: Plan) -> str:
    position, target = expected.before, expected.moves[-1].target
    moves = (each.move for each in tactics.candidates(position) if each.gain and not each.draws)
    rivals = (moved_card(position, move) for move in moves if move.target == target and target.is_column)
    if rival := next((each for each in rivals if each != expected.card), None):
        return f"the {rival} wants that place too, so see the stock first"
    return "it can wait until you have seen the stock"
