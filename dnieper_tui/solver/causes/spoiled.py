"""Finds the lines that a move spoiled: those that free a card which can no longer be freed after it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ...engine.cards import ACE, UNSEEN, Card
from ...engine.moves import WASTE
from ...engine.stock import with_blanks
from ..lines.obstacles import obstacle
from ..lines.reach import coming_up, freed_by
from ..lines.steps import Line, lands_on, moves_of, steps_of
from ..results.judgement import Aim, Cause
from .comparison import Comparison

_LONGEST, _LONGEST_TO_A_SMALL_GAIN = 12, 6  # in steps; a longer line teaches nothing
MOST_REDEALS = 1  # Nobody foresees a line with more.


def spoiled_lines(case: Comparison) -> Iterator[Cause]:
    """Give a cause for each line that the move is proved to have spoiled: turn-ups first, then less.

    A line that is too long to foresee is cut short, and its cause then claims no gain.
    """
    if not case.kept.complete:
        return
    for line, gain in chain(_turn_ups(case), _stock_cards(case), _covered_card_going_up(case)):
        if (found := stopped(case, line)) and makes_up_for_it(case, line):
            lost = [step.card for step in line if freed_by((step,)) - case.kept.freed]
            goals = [each for each in lost if each in case.depths] if gain == "turn-up" else lost
            freed = (goals or found.needed)[-1]
            if found.kind == "covered" and freed in case.rivals:
                found = Cause("wrong twin", "wrong twin", case.moved, (freed,))
            if near := foreseeable(case, found, line):
                found = replace(found, line=moves_of(near), is_proved=near == line)
                yield aimed(case, found, line, gain, freed)


def foreseeable(case: Comparison, found: Cause, line: Line) -> Line:
    """Return as much of a line as a player could foresee, or none if that leaves out the needed card."""
    near = tuple(step for step in line[:_LONGEST] if case.redeals((step,)) <= MOST_REDEALS)
    return near if any(step.card in found.needed for step in near) else ()


def aimed(case: Comparison, found: Cause, line: Line, gain: Aim, freed: Card) -> Cause:
    """Add to a cause what its needed card is for, in a line that frees a card for some gain."""
    (needed,), own_depth = found.needed, case.depths.get(case.moved or UNSEEN, 0)
    if found.line != moves_of(line):  # The gain lies beyond what is shown.
        line, gain, freed = steps_of(case.rules, with_blanks(case.start), found.line), "gets out", needed
        if needed not in case.start.stock + case.start.waste:
            return found
    if gain == "more turn-ups":
        return replace(found, aim=gain)
    if brought_up := _brought_up_by_a_twin(case, found, line):
        return replace(found, aim="comes up", freed=brought_up)
    if freed != needed:
        return replace(found, aim="gets under" if gain == "turn-up" else "gets out", freed=freed)
    if needed in case.rivals and 0 < own_depth < case.depths.get(needed, 0):
        return replace(found, harm="deeper twin" if case.covered else "deeper king", freed=freed)
    if gain == "turn-up" or found.kind == "covered":
        return replace(found, aim="turn-up" if gain == "turn-up" else None, freed=freed)
    if found.kind not in ("regrouped", "passed"):
        return replace(found, aim="leaves the stock", freed=freed)
    is_built = any(step.card == needed and not step.goes_up for step in line)
    child = waiting_for(case, needed) if is_built else None
    return replace(found, aim="makes a place" if child else None, freed=child or freed)


def waiting_for(case: Comparison, parent: Card) -> Card | None:
    """Return a seen card that could lie on this one and is left with no place, a turn-up first.

    Aces and twos do not count, because they go up.
    """
    waiting = (*case.depths, *case.start.stock, *case.start.waste)
    children = (each for each in waiting if each.rank > ACE + 1 and case.rules.builds_on(each, parent))
    return next((each for each in children if each not in case.kept.freed), None)


def _brought_up_by_a_twin(case: Comparison, found: Cause, line: Line) -> Card | None:
    """Return the lost card that a rival from the stock would have brought up, by regrouping it."""
    rival = next((step for step in line if step.card in found.needed and step.card in case.rivals), None)
    if not rival or rival.moves[-1].source != WASTE:
        return None
    brought_up = set(coming_up(case.rules, rival.result)) - case.kept.comes_up - {case.moved}
    return next((step.card for step in line if step.card in brought_up), None)


def stopped(case: Comparison, line: Line) -> Cause | None:
    """Name what the move puts in the way of a line, if anything."""
    rules, start = case.rules, with_blanks(case.start)
    child = next((step.card for step in line if case.moved and lands_on(step) == case.moved), None)
    if child and case.played.goes_up and child not in case.kept.freed | rules.wanted(case.played.result):
        return Cause("sent up", "sent up", case.moved, (child,))
    found = obstacle(rules, start, moves_of(line), case.played.moves)
    if not found or (kind := found.kind) == "filled space" or kind == "tangled":
        return None
    if kind != "regrouped":
        return Cause(kind, kind, case.moved, (found.needed,))
    needed = found.needed
    if needed in coming_up(rules, start):
        is_hidden = needed not in case.kept.comes_up
        return Cause(kind, "hidden" if is_hidden else "regrouped", case.moved, (needed,))
    taken = (step for step in line if step.moves[-1].source == WASTE)
    first = next((step.card for step in taken if needed in coming_up(rules, step.result)), None)
    if first in (None, case.moved):
        return Cause(kind, "regrouped", case.moved, (needed,))
    return Cause(kind, "out of order", case.moved, (needed,), instead=first)


def _turn_ups(case: Comparison) -> Iterator[tuple[Line, Aim]]:
    """Give the shortest line to each lost turn-up, and then the shortest to more than the move allows."""
    if (most := _most_turn_ups(case)) == len(case.depths):
        return
    lines, lost = case.offered.lines, case.depths.keys() - case.kept.freed
    for freed, line in lines.items():
        if goal := freed & lost:
            lost -= goal
            yield case.line_to_free(line, goal), "turn-up"
    for freed, line in lines.items():
        if len(goal := freed & case.depths.keys()) > most:
            yield case.line_to_free(line, goal), "more turn-ups"
            return


def _most_turn_ups(case: Comparison) -> int:
    return max(len(freed & case.depths.keys()) for freed in case.kept.lines)


def makes_up_for_it(case: Comparison, line: Line) -> bool:
    """Return whether a line is plainly worth more than any turn-up that the move helps to make."""
    if not (helped := case.helps):
        return True
    depths = [case.depths[each] for each in freed_by(line) & case.depths.keys()]
    if len(depths) > _most_turn_ups(case) or max(depths, default=0) > case.depths[helped]:
        return True
    return helped in case.reach_after(moves_of(line)).freed


def _stock_cards(case: Comparison) -> Iterator[tuple[Line, Aim]]:
    """Give the short lines that play stock cards which the move left stuck, those with the most first."""
    options = case.rules.options
    if options.draw == 1 and not options.passes:
        return  # Every card comes round, so to play one is no gain by itself.
    stuck = {each for each in case.start.waste + case.start.stock if each != UNSEEN}
    # To play a rival in the place of the card that was played is only a swap.
    if not (stuck := stuck.difference(case.kept.freed, case.rivals)):
        return
    nearest: dict[int, tuple[Line, frozenset[Card]]] = {}
    for freed, line in case.offered.lines.items():
        if goal := freed & stuck:
            nearest.setdefault(len(goal), (line, goal))
    for count in range(_LONGEST_TO_A_SMALL_GAIN, 0, -1):
        if count in nearest and len(line := case.line_to_free(*nearest[count])) <= _LONGEST_TO_A_SMALL_GAIN:
            yield line, "gets out"


def _covered_card_going_up(case: Comparison) -> Iterator[tuple[Line, Aim]]:
    """Give the short line that sends up the card which the move covered, if it can no longer go up."""
    covered = case.covered
    if not covered or covered in case.kept.goes_up or covered not in case.offered.goes_up:
        return

    def sends_it_up(line: Line) -> bool:
        return any(step.goes_up and step.card == covered for step in line)

    if 0 < len(line := case.pruned(case.offered.goes_up[covered], sends_it_up)) <= _LONGEST_TO_A_SMALL_GAIN:
        yield line, "gets out"
