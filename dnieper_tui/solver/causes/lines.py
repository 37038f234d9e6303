"""Finds the lines that a mistake spoiled: those that free a card which can no longer be freed after it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ...engine.cards import UNSEEN, Card
from ...engine.stock import with_blanks
from ..lines.obstacles import obstacle
from ..lines.reach import coming_up, freed_by
from ..lines.steps import Line, moves_of
from ..results.cause_words import LONGEST_CHAIN
from ..results.judgement import Kind
from ..results.review import Cause, Harm
from .comparison import Comparison

_LONGEST_TO_A_SMALL_GAIN = 6  # in card moves; a longer line that turns nothing up teaches nothing
_FEWEST_FOR_A_TURN_UP = 2  # A line that gives up the mistake's turn-up must free this many lost cards.


def spoiled_lines(case: Comparison) -> Iterator[Cause]:
    """Give a cause for each line that the mistake spoiled: turn-ups first, and then smaller gains."""
    if not case.kept.complete:
        return
    last_resorts = []
    for way in chain(_turn_ups(case), _stock_cards(case)):
        if not (found := _cause(case, way)):
            continue
        if not _makes_up_for_it(case, way):
            if len(found.cards) >= _FEWEST_FOR_A_TURN_UP:
                last_resorts.append(replace(found, helps=True))
        elif len(way) > LONGEST_CHAIN:
            last_resorts.append(found)
        else:
            yield found
    yield from _covered_card_sent_up(case)
    yield from last_resorts


def _turn_ups(case: Comparison) -> Iterator[Line]:
    """Give the nearest way to each lost turn-up, and then the nearest to more than the mistake allows."""
    if (most := _most_turn_ups(case)) == len(case.depths):
        return
    ways, lost = case.offered.lines, case.depths.keys() - case.kept.freed
    for freed, way in ways.items():
        if goal := freed & lost:
            lost -= goal
            yield case.way_to_free(way, goal)
    for freed, way in ways.items():
        if len(goal := freed & case.depths.keys()) > most:
            yield case.way_to_free(way, goal)
            return


def _most_turn_ups(case: Comparison) -> int:
    return max(len(freed & case.depths.keys()) for freed in case.kept.lines)


def _makes_up_for_it(case: Comparison, way: Line) -> bool:
    """Return whether a way is plainly worth more than any turn-up that the mistake helps to make."""
    if not (helped := case.helps):
        return True
    depths = [case.depths[each] for each in freed_by(way) & case.depths.keys()]
    if len(depths) > _most_turn_ups(case) or max(depths, default=0) > case.depths[helped]:
        return True
    return helped in case.reach_after(moves_of(way)).freed


def _stock_cards(case: Comparison) -> Iterator[Line]:
    """Give the short ways to play stock cards that the mistake left stuck, those with the most first."""
    options = case.rules.options
    if options.draw == 1 and not options.passes:
        return  # Every card comes round, so to play one is no gain by itself.
    stuck = {each for each in case.start.waste + case.start.stock if each != UNSEEN}
    # To play a rival in the place of the card that was played is only a swap.
    if not (stuck := stuck.difference(case.kept.freed, case.rivals)):
        return
    nearest: dict[int, tuple[Line, frozenset[Card]]] = {}
    for freed, way in case.offered.lines.items():
        if goal := freed & stuck:
            nearest.setdefault(len(goal), (way, goal))
    for count in range(_LONGEST_TO_A_SMALL_GAIN, 0, -1):
        if count in nearest and len(way := case.way_to_free(*nearest[count])) <= _LONGEST_TO_A_SMALL_GAIN:
            yield way


def _covered_card_sent_up(case: Comparison) -> Iterator[Cause]:
    """Give the short way to send up the card that the mistake covered, if it can no longer go up."""
    covered = case.covered
    if not covered or covered in case.kept.goes_up or covered not in case.offered.goes_up:
        return

    def sends_it_up(way: Line) -> bool:
        return any(step.goes_up and step.card == covered for step in way)

    way = case.way_to(case.offered.goes_up[covered], sends_it_up)
    if 0 < len(way) <= _LONGEST_TO_A_SMALL_GAIN and _makes_up_for_it(case, way):
        yield Cause("covered", "cannot go up", (covered,), moves_of(way))


def _cause(case: Comparison, way: Line) -> Cause | None:
    """Make the cause for a way, with the lost card that says most about it first."""
    lost = [step.card for step in way if freed_by((step,)) - case.kept.freed]
    found = obstacle(case.rules, with_blanks(case.start), moves_of(way), case.played.moves)
    if not found or (kind := found.kind) == "filled space" or kind == "tangled":
        return None
    line = moves_of(way)
    could_wait = case.moved in freed_by((case.played,)) - freed_by(way) and case.waits_through(line)
    if not lost:
        return Cause(kind, "fewer turn-ups", (), line, could_wait=could_wait)
    lost.insert(0, lost.pop(lost.index(_key_card(case, way, kind, lost))))
    harm: Harm = "never comes up" if _is_hidden(case, lost[0]) else "stuck"
    return Cause(kind, harm, tuple(lost), line, could_wait=could_wait)


def _is_hidden(case: Comparison, card: Card) -> bool:
    return card not in case.depths and card not in case.kept.comes_up


def _key_card(case: Comparison, way: Line, kind: Kind, lost: list[Card]) -> Card:
    """Pick the lost card that follows most directly from what the mistake did."""
    hidden = [each for each in lost if _is_hidden(case, each)]
    if kind in ("regrouped", "passed"):
        return (hidden or lost)[0]
    if lost[0] not in case.rivals or lost[0] in case.depths:
        return lost[0]
    # A rival from the stock is no loss by itself. It matters for the card that it brings up, or else takes.
    after_rival = next(step.result for step in way if step.card == lost[0])
    brought_up = [each for each in hidden if each != lost[0] and each in coming_up(case.rules, after_rival)]
    return (brought_up or lost[1:] or lost)[0]
