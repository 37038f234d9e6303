"""Lists all that can still be done with the cards that have been seen, whatever the others are."""

from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, reduce

from ...engine.cards import Card
from ...engine.moves import WASTE
from ...engine.options import Options
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.rules.klondike import Klondike
from ...engine.stock import BLANK, with_blanks, within_reach
from ..hints.tactics.base import Candidate, Plan
from ..hints.tactics.klondike import KlondikeTactics
from ..results.verdict import Moves, Stop, Verdict
from ..search.generic.guide import Guide
from .steps import Line, steps_from, steps_of


@dataclass
class Reach:
    """What is within reach of a position. A card is *freed* when it leaves the stock or face-down cards."""

    lines: dict[frozenset[Card], Line] = field(default_factory=dict)  # to free each set, nearest first
    comes_up: set[Card] = field(default_factory=set)  # on the waste
    goes_up: dict[Card, Line] = field(default_factory=dict)  # to a foundation, each with the line
    complete: bool = True  # if not, what is missing may only be far off

    @cached_property
    def freed(self) -> frozenset[Card]:
        """These are the cards that at least one of the lines frees."""
        return frozenset[Card]().union(*self.lines)


def reach_after(tactics: KlondikeTactics, known: Position, first: Moves, most_positions: int) -> Reach:
    """Return what is within reach after the `first` moves, with what those moves free."""
    rules, found = tactics.rules, Reach()
    line, position = (
        steps_of(rules, with_blanks(known), first),
        reduce(rules.after, first, with_blanks(known)),
    )
    found.goes_up = {step.card: line for step in line if step.goes_up}
    seen, waiting = {_key(rules, position)}, deque([(position, line, freed_by(line))])
    while waiting and len(seen) <= most_positions:
        position, line, freed = waiting.popleft()
        found.lines.setdefault(freed, line)
        found.comes_up.update(within_reach(rules, position))
        for step in _worth_trying(tactics, position):
            if step.goes_up:
                found.goes_up.setdefault(step.card, (*line, step))
            if (key := _key(rules, step.result)) not in seen:
                seen.add(key)
                waiting.append((step.result, (*line, step), freed | freed_by((step,))))
    for _, line, freed in waiting:
        found.lines.setdefault(freed, line)
    found.complete = not waiting
    return found


def line_to_turn_up(guide: Guide, known: Position, most_positions: int, stop: Stop) -> Verdict:
    """Find the turn-up that takes the fewest steps in any game, or prove that the seen cards allow none.

    It tries every step, so it is slower than `reach_after`, which leaves out those that Klondike can spare.
    """
    seen, waiting = {_key(guide.rules, known)}, deque([(known, Moves())])
    while waiting:
        if len(seen) > most_positions or stop():
            return Verdict("unknown", nodes=len(seen))
        position, moves = waiting.popleft()
        for step in steps_from(guide, position):
            if step.turns_up:
                return Verdict("winnable", moves + step.moves, len(seen))
            if (key := _key(guide.rules, step.result)) not in seen:
                seen.add(key)
                waiting.append((step.result, moves + step.moves))
    return Verdict("unwinnable", nodes=len(seen))


def normalized(options: Options, position: Position) -> Position:
    """Drop from a position what has no bearing on the win, such as draws round the stock."""
    if options.passes:
        return position._replace(points=0)
    if not position.stock or len(position.waste) % options.draw == 0:
        position = position._replace(stock=position.waste + position.stock, waste=())
    return position._replace(points=0, pass_number=1)


def freed_by(line: Line) -> frozenset[Card]:
    return frozenset(step.card for step in line if step.turns_up or step.moves[-1].source == WASTE)


def coming_up(rules: Klondike, known: Position) -> list[Card]:
    """Return the seen cards that draws alone can bring up, soonest first."""
    return [each for each in within_reach(rules, with_blanks(known)) if each != BLANK]


def _worth_trying(tactics: KlondikeTactics, position: Position) -> Iterator[Plan]:
    """Give the steps from a position. Those that are left out could free no more than these."""
    rules = tactics.rules
    candidates = [each for each in tactics.candidates(position) if not _is_idle(rules, position, each)]
    for each in candidates:
        if each.move.target.is_foundation and not (each.draws and rules.options.passes):
            step = tactics.taken(position, each)
            if rules.is_safe(step.before, each.move):
                return iter([step])
    return (tactics.taken(position, each) for each in candidates)


def _is_idle(rules: Klondike, position: Position, candidate: Candidate) -> bool:
    """Return whether a run would hop to its parent's twin for nothing. It can hop when the parent is due."""
    source, target, count = candidate.move
    if candidate.gain or not (source.is_column and target.is_column):
        return False
    parent = position.columns[source.slot][-count - 1]
    return rules.options.runs == "any" and position.foundations[parent.suit] + 1 != parent.rank


def _key(rules: Rules, position: Position) -> Hashable:
    plain = normalized(rules.options, position) if rules.options else position
    return plain.stock, plain.waste, plain.pass_number, plain.foundations, *sorted(plain.columns)
