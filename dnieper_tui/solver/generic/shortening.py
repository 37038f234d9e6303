"""Takes the pointless moves out of a winning line."""

from collections.abc import Hashable, Sequence
from itertools import accumulate

from ...engine.moves import DRAW, Move
from ...engine.position import Position, moved_card
from ...engine.rules.base import Rules
from ..detours import Line
from ..verdict import Moves, Stop
from .guide import Guide
from .search import shortest_near
from .space import NewSpace

_FIRST_REACH = 10_000


def shortened(
    rules: Rules, new_space: NewSpace, nodes: int, start: Position, moves: Moves, stop: Stop
) -> Moves:
    """Take the shortest way through the positions near the line, and then cut out detours, while that helps.

    Each round looks further afield, for `nodes` in all. When stopped, the line is the shortest so far.
    """
    line, reach = list(moves), 0
    while not stop():
        length = len(line)
        positions = list(accumulate(line, rules.after, initial=start))
        line = shortest_near(new_space, positions, reach, stop) or line
        shorter = _MoveLine(rules, start, line)
        shorter.remove_detours(stop)
        line, nodes = shorter.entries, nodes - reach
        if len(line) == length and not nodes:
            break
        reach = min(nodes, max(2 * reach, _FIRST_REACH))
    return tuple(line)


def _along(rules: Rules, start: Position, line: Sequence[Move]) -> list[Position]:
    """The start and the position after each move, as far as they are legal."""
    positions = [start]
    for move in line:
        if rules.refusal(positions[-1], move):
            break
        positions.append(rules.after(positions[-1], move))
    return positions


def places_along(guide: Guide, start: Position, line: Sequence[Move]) -> dict[Hashable, int]:
    """How far along a line each of its positions lies, by key."""
    return {guide.key(each): place for place, each in enumerate(_along(guide.rules, start, line))}


def furthest(guide: Guide, position: Position, places: dict[Hashable, int]) -> tuple[Move, int]:
    """The move that leads furthest along a line, and the place that it reaches; -1 is off the line."""
    after = guide.rules.after
    reached = {move: places.get(guide.key(after(position, move)), -1) for move in guide.moves(position)}
    return max(reached.items(), key=lambda each: each[1])


class _MoveLine(Line[Move]):
    def __init__(self, rules: Rules, start: Position, moves: list[Move]) -> None:
        super().__init__(moves)
        self._rules = rules
        self._positions = _along(rules, start, moves)

    def _same_card_again(self, first: int) -> int | None:
        if (away := self.entries[first]) == DRAW:
            return None
        moved = moved_card(self._positions[first], away)
        for again in range(first + 1, len(self.entries)):
            onward = self.entries[again]
            if onward.source.group == away.target and moved_card(self._positions[again], onward) == moved:
                return again
        return None

    def _joined(self, away: Move, onward: Move) -> tuple[Move, Move]:
        return away._replace(target=onward.target), onward._replace(source=away.source)

    def _replace(self, first: int, end: int, stretch: list[Move]) -> bool:
        passed = _along(self._rules, self._positions[first], stretch)
        if len(passed) <= len(stretch):
            return False  # One of its moves is illegal.
        if passed[-1]._replace(points=0) != self._positions[end]._replace(points=0):
            return False
        self.entries[first:end], self._positions[first : end + 1] = stretch, passed
        return True
