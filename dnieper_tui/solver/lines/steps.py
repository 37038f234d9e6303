"""Cuts moves into steps, and tries a step or a line again from another position."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce

from ...engine.cards import Card
from ...engine.moves import DRAW, FOUNDATIONS, WASTE, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.stock import within_reach
from ..hints.tactics.base import Plan
from ..results.verdict import Moves
from ..search.generic.guide import Guide

# Steps, each of which is a plan with one card move, and any draws that come before it.
Line = tuple[Plan, ...]


def steps_of(rules: Rules, position: Position, moves: Moves) -> Line:
    """Cut some moves into steps. Draws at the end are in no step."""
    steps, start = [], 0
    for end, move in enumerate(moves, 1):
        before, position = position, rules.after(position, move)
        if move != DRAW:
            steps.append(Plan(moves[start:end], before, position))
            start = end
    return tuple(steps)


def moves_of(line: Iterable[Plan]) -> Moves:
    return tuple(move for step in line for move in step.moves)


def lands_on(step: Plan) -> Card | None:
    """Return the card in a column that a step builds on, if any."""
    target = step.moves[-1].target
    return next(reversed(step.before.cards(target)), None) if target.is_column else None


def fills_space(step: Plan) -> bool:
    return step.moves[-1].target.is_column and not lands_on(step)


def steps_from(guide: Guide, position: Position) -> Iterator[Plan]:
    """Give every step that can be made from a position.

    A stock card is fetched only by the fewest draws. More would leave the same cards, and no more passes.
    """
    rules = guide.rules
    for move in guide.moves(position):
        if move != DRAW and move.source != WASTE:
            yield Plan((move,), position, rules.after(position, move))
    wanted = rules.wanted(position)
    for card, draws in _in_the_stock(rules, position).items():
        if card in wanted:
            yield from _legal(
                rules, position, draws, [Move(WASTE, to) for to in (FOUNDATIONS, *rules.columns)]
            )


def same_step(rules: Rules, position: Position, step: Plan) -> Plan | None:
    """Return the step that plays the same card from another position, onto the same card if it can."""
    card, target = step.card, step.moves[-1].target
    draws = _in_the_stock(rules, position).get(card)
    sources = [(WASTE, 1)]
    if draws is None:
        piles = ((pile, position.face_up(pile)) for pile in (*rules.columns, *rules.foundations))
        sources = [
            (pile, len(cards) - at) for pile, cards in piles for at, each in enumerate(cards) if each == card
        ]
    targets = (target,) if step.goes_up else rules.columns
    moves = [Move(source, to, count) for source, count in sources for to in targets]
    fitting = _legal(rules, position, draws or 0, moves)
    return max(fitting, key=lambda each: lands_on(each) == lands_on(step), default=None)


def _in_the_stock(rules: Rules, position: Position) -> dict[Card, int]:
    return within_reach(rules, position) if WASTE in rules.piles else {}


def _legal(rules: Rules, position: Position, draws: int, moves: list[Move]) -> Iterator[Plan]:
    """Give a step for each of the moves that is legal after so many draws."""
    drawing = (DRAW,) * draws
    drawn = reduce(rules.after, drawing, position)
    return (
        Plan((*drawing, each), drawn, rules.after(drawn, each))
        for each in moves
        if not rules.refusal(drawn, each)
    )


def pruned(rules: Rules, start: Position, line: Line, reaches_goal: Callable[[Line], bool]) -> Line:
    """Return a line with only the steps that its goal needs and the fewest draws for each, or else none."""
    for dropped in range(len(line)):
        if reaches_goal(shorter := _replayed(rules, start, line[:dropped] + line[dropped + 1 :])):
            return pruned(rules, start, shorter, reaches_goal)
    return whole if reaches_goal(whole := _replayed(rules, start, line)) else ()


def _replayed(rules: Rules, position: Position, line: Line) -> Line:
    """Return as many of a line's steps as can be made from another position, in the same order."""
    made = []
    for step in line:
        if not (again := same_step(rules, position, step)):
            break
        made.append(again)
        position = again.result
    return tuple(made)
