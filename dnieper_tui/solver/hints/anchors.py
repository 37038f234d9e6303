"""Chooses the winning line that The Nation's hints follow, where the next gain can be many shifts away.

A position's *anchor* is where it ends up when shifts are made for as long as they bring a win nearer. Its
*route* goes to the anchor and follows the search's win from there. Every shift can be undone, so an anchor
can be won if its position can. Most positions on a route have the same anchor, and so the same route.

Hints take the shortest line to a gain through the route, the routes of its positions, and so on. A move on,
either those positions are fewer or the line is shorter, so the hints cannot circle.
"""

from collections.abc import Hashable
from functools import lru_cache
from itertools import accumulate

from ...engine.moves import Move, column
from ...engine.position import Position
from ..results.verdict import Moves, Search, Stop, Verdict
from . import open_play
from .tactics.base import Tactics

_MOST_ANSWERS_KEPT = 100


class Anchors:
    """Finds winning lines through anchors, with at most `nodes` for each search."""

    def __init__(self, tactics: Tactics, search: Search, nodes: int) -> None:
        self._tactics, self._search, self._nodes = tactics, search, nodes
        # The hints on the way to a gain all ask about the same anchors.
        self._answers: dict[Position, Verdict] = {}

    def find_win(self, start: Position, stop: Stop) -> Moves:
        """Return a winning line that reaches a gain soonest, or no moves if none is found."""
        tactics, key = self._tactics, self._tactics.guide.key
        if self._verdict(_anchor(tactics, start), stop).outcome == "unknown":
            # A search is a matter of luck, and one from the position itself is now and then far shorter.
            return open_play.find_win(tactics, self._search, self._nodes // 2, start, stop)
        passed, wins = self._routes_from(start, stop)
        passed.remove(key(start))
        lines: list[tuple[Position, Moves]] = [(start, ())]
        for position, line in lines:
            if found := wins.get(key(position)):
                return line + _reordered(*found, position)
            for move in tactics.guide.moves(position):
                if key(after := tactics.rules.after(position, move)) in passed:
                    passed.remove(key(after))
                    lines.append((after, (*line, move)))
        return ()

    def _routes_from(
        self, start: Position, stop: Stop
    ) -> tuple[set[Hashable], dict[Hashable, tuple[Moves, Position]]]:
        """Return the keys of all that routes pass before a gain, and the wins that start with one."""
        tactics, key = self._tactics, self._tactics.guide.key
        passed, waiting = {key(start)}, [start]
        wins: dict[Hashable, tuple[Moves, Position]] = {}
        for position in waiting:
            route = self._route(position, stop)
            for made, move in enumerate(route):
                if made == len(route) - 1 or tactics.gains(position, move):
                    wins.setdefault(key(position), (route[made:], position))
                    break
                if key(position := tactics.rules.after(position, move)) not in passed:
                    passed.add(key(position))
                    waiting.append(position)
        return passed, wins

    def _route(self, position: Position, stop: Stop) -> Moves:
        """Shift towards the anchor until its winning line is met, and then follow that line."""
        tactics, anchor = self._tactics, _anchor(self._tactics, position)
        if (verdict := self._verdict(anchor, stop)).outcome != "winnable":
            return ()
        shifts, line = [], _along(tactics, anchor, verdict.moves)
        while not (met := line.get(tactics.guide.key(position))):
            shift = _best_shift(tactics, position)
            assert shift, "an anchor is on its own line"
            shifts.append(shift)
            position = tactics.rules.after(position, shift)
        place, twin = met
        return (*shifts, *_reordered(verdict.moves[place:], twin, position))

    def _verdict(self, anchor: Position, stop: Stop) -> Verdict:
        if not (verdict := self._answers.get(anchor)):
            verdict = self._search(anchor, self._nodes, stop)
            if len(self._answers) > _MOST_ANSWERS_KEPT:
                self._answers.clear()
            if not stop():
                self._answers[anchor] = verdict
        return verdict


@lru_cache(maxsize=16)
def _along(tactics: Tactics, start: Position, line: Moves) -> dict[Hashable, tuple[int, Position]]:
    """Return each position of a line, with its place in the line, by its key."""
    positions = accumulate(line, tactics.rules.after, initial=start)
    return {tactics.guide.key(each): (place, each) for place, each in enumerate(positions)}


def _anchor(tactics: Tactics, position: Position) -> Position:
    while move := _best_shift(tactics, position):
        position = tactics.rules.after(position, move)
    return _in_order(position)


@lru_cache(maxsize=1024)
def _best_shift(tactics: Tactics, position: Position) -> Move | None:
    """Return the shift that brings a win nearest, if any brings it nearer."""
    results = {
        candidate.move: tactics.rules.after(position, candidate.move)
        for candidate in tactics.candidates(position)
        if not candidate.gain
    }
    ranks = {move: (tactics.guide.distance(after), _in_order(after)) for move, after in results.items()}
    best = min(ranks, key=ranks.__getitem__, default=None)
    return best if best and ranks[best][0] < tactics.guide.distance(position) else None


def _in_order(position: Position) -> Position:
    return position._replace(columns=tuple(sorted(position.columns)))


def _reordered(line: Moves, start: Position, twin: Position) -> Moves:
    """Return the same line for a position that differs from its start only in the order of the columns."""
    if twin.columns == start.columns:
        return line
    piles = [column(slot) for slot in range(len(start.columns))]
    ours = dict(zip(sorted(piles, key=start.cards), sorted(piles, key=twin.cards), strict=True))
    return tuple(
        Move(ours.get(source, source), ours.get(target, target), cards) for source, target, cards in line
    )
