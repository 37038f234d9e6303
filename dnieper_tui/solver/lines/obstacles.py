"""Says what a move spoiled, by trying a better line again after it."""

from functools import reduce

from ...engine.cards import KING
from ...engine.moves import WASTE
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.stock import within_reach
from ..hints.tactics.base import Plan
from ..results.judgement import Obstacle
from ..results.verdict import Moves
from .steps import fills_space, lands_on, same_step, steps_of


def obstacle(rules: Rules, start: Position, better: Moves, played: Moves) -> Obstacle | None:
    """Find what keeps the `better` moves from being made after those `played`: one step, or only draws."""
    wrong = next(iter(steps_of(rules, start, played)), None)
    position, diverted = reduce(rules.after, played, start), None
    for meant in steps_of(rules, start, better):
        again = same_step(rules, position, meant)
        # What the played card was wanted for shows later.
        if not (wrong and wrong.card == meant.card) and not (again and lands_on(again) == lands_on(meant)):
            on_the_table = _on_the_table(rules, wrong, meant, position) if wrong else None
            found = on_the_table or _in_the_stock(rules, start, wrong, meant, position)
            if not again:
                return found or diverted
            # A card that had to lie elsewhere may have taken the place that a later one needs.
            diverted = diverted or found
        position = again.result if again else position
    return None


def _in_the_stock(
    rules: Rules, start: Position, wrong: Plan | None, meant: Plan, now: Position
) -> Obstacle | None:
    card = meant.card
    if meant.moves[-1].source != WASTE or card in within_reach(rules, now):
        return None
    if not wrong or (card in within_reach(rules, start) and card not in within_reach(rules, wrong.before)):
        return Obstacle("passed", moved=None, needed=card)
    regroups = wrong.moves[-1].source == WASTE and rules.fan > 1
    return Obstacle("regrouped", wrong.card, card) if regroups else None


def _on_the_table(rules: Rules, wrong: Plan, meant: Plan, now: Position) -> Obstacle | None:
    moved, card, place = wrong.card, meant.card, lands_on(meant)
    if wrong.goes_up:
        return Obstacle("sent up", moved, card) if place == moved else None
    if fills_space(wrong) and fills_space(meant) and all(now.columns):
        return Obstacle("wrong king" if moved.rank == card.rank == KING else "filled space", moved, card)
    column = wrong.moves[-1].target.slot
    buried = wrong.before.columns[column]
    if moved not in now.columns[column]:
        return None
    if place and place == lands_on(wrong):
        twins = moved.rank == card.rank and moved != card
        return Obstacle("wrong twin", moved, card, place) if twins else Obstacle("covered", moved, place)
    if place and rules.decks == 1 and {card, place} <= set(now.columns[column]):
        together = any({card, place} <= set(cards) for cards in wrong.before.columns)
        return None if together else Obstacle("tangled", moved, card, place)
    covered = next((each for each in (card, place) if each and each in buried), None)
    return Obstacle("covered", moved, covered) if covered else None
