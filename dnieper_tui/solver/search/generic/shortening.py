"""Takes the pointless moves out of a winning line."""

from collections.abc import Sequence
from itertools import accumulate

from ....engine.moves import DRAW, Move
from ....engine.position import Position, moved_card
from ....engine.rules.base import Rules
from ...results.verdict import Moves, Stop
from .search import shortest_near
from .space import NewSpace

_FIRST_REACH = 10_000


def shortened_line(
    rules: Rules, new_space: NewSpace, start: Position, moves: Moves, stop: Stop, nodes: int
) -> Moves:
    """Take the shortest win through the positions near the line, and then cut out detours, while that helps.

    Each round looks further afield, for `nodes` in all. When stopped, the line is the shortest so far.
    """
    line, reach = list(moves), 0
    while not stop():
        length = len(line)
        positions = list(accumulate(line, rules.after, initial=start))
        line = shortest_near(new_space, positions, reach, stop) or line
        shorter = _DetourRemover(rules, start, line)
        shorter.remove_detours(stop)
        line, nodes = shorter.moves, nodes - reach
        if len(line) == length and not nodes:
            break
        reach = min(nodes, max(2 * reach, _FIRST_REACH))
    return tuple(line)


def _along(rules: Rules, start: Position, line: Sequence[Move]) -> list[Position]:
    """Return the start and the position after each move, as far as the moves are legal."""
    positions = [start]
    for move in line:
        if rules.refusal(positions[-1], move):
            break
        positions.append(rules.after(positions[-1], move))
    return positions


class _DetourRemover:
    def __init__(self, rules: Rules, start: Position, moves: list[Move]) -> None:
        self.moves = list(moves)
        self._rules = rules
        self._positions = _along(rules, start, moves)

    def remove_detours(self, stop: Stop) -> None:
        """Go along the line once. Wherever a card moves twice and once or not at all would do, make it so."""
        first = 0
        while first < len(self.moves) and not stop():
            if not self._remove_detour(first):
                first += 1

    def _remove_detour(self, first: int) -> bool:
        if (again := self._same_card_again(first)) is None:
            return False
        away, *between, onward = self.moves[first : again + 1]
        early, late = away._replace(target=onward.target), onward._replace(source=away.source)
        stretches = between, [early, *between], [*between, late]
        return any(self._replace(first, again + 1, stretch) for stretch in stretches)

    def _same_card_again(self, first: int) -> int | None:
        if (away := self.moves[first]) == DRAW:
            return None
        moved = moved_card(self._positions[first], away)
        for again in range(first + 1, len(self.moves)):
            onward = self.moves[again]
            if onward.source.group == away.target and moved_card(self._positions[again], onward) == moved:
                return again
        return None

    def _replace(self, first: int, end: int, stretch: list[Move]) -> bool:
        passed = _along(self._rules, self._positions[first], stretch)
        if len(passed) <= len(stretch):
            return False  # One of its moves is illegal.
        if passed[-1]._replace(points=0) != self._positions[end]._replace(points=0):
            return False
        self.moves[first:end], self._positions[first : end + 1] = stretch, passed
        return True
