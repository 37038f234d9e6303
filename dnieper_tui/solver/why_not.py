"""Says why the coach's hint is not the move that a player would expect, where it has a reason."""

from dataclasses import replace
from functools import reduce

from ..engine.position import Position
from ..engine.view import View
from .families import Family
from .hints.tactics.base import Plan
from .hints.tactics.klondike import NOT_EXPECTED, KlondikeTactics, expectation
from .judgement import judge
from .lines.steps import same_step, steps_of
from .results.cause_words import cause_in_brief
from .results.hint import Hint, PassedOver
from .results.percentages import chance_in_words
from .results.verdict import Stop


def with_why_not(family: Family, view: View, hints: list[Hint], stop: Stop) -> list[Hint]:
    """Return the hints with the move that the first passes over, if the judgement of that finds fault."""
    if not (family.coach and hints) or hints[0].is_guess:
        return hints
    if not (expected := _expected(family.coach.tactics, view.known, hints[0])):
        return hints
    move = expected.moves[0]
    judgement = judge(family, view, move, stop)
    if judgement.cause:
        passed = PassedOver(move, cause_in_brief(judgement.cause))
    elif judgement.chances == (1, 0):
        passed = PassedOver(move, "the game cannot be won after it")
    elif judgement.is_mistake and judgement.chances:
        ours, theirs = (chance_in_words(each, can_be_certain=False) for each in judgement.chances)
        passed = PassedOver(move, f"that wins {theirs}, and this {ours}", compares_chances=True)
    else:
        return hints
    return [replace(hints[0], passed_over=passed), *(each for each in hints[1:] if each.moves[0] != move)]


def _expected(tactics: KlondikeTactics, position: Position, hint: Hint) -> Plan | None:
    """Return the move that is more expected than the hint's first, or else a turn-up that the hint spoils."""
    rules = tactics.rules
    own, after = steps_of(rules, position, hint.moves), reduce(rules.after, hint.moves, position)
    if own and tactics.is_safe(own[0]):
        return None
    made = {(step.card, step.goes_up) for step in own}
    hinted = expectation(own[0]) if own else NOT_EXPECTED

    def is_passed_over(step: Plan) -> bool:
        if (step.card, step.goes_up) in made:
            return False
        if expectation(step) < hinted:
            return True
        return step.turns_up and step.card not in dict(made) and not same_step(rules, after, step)

    return next(filter(is_passed_over, tactics.expected(position)), None)
