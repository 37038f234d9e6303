"""Hints for a game that hides nothing: the search's line, as far as the next gain.

The guide's `key` must ignore the order of the columns, and its `stage` must change with every gain.

Two searches a move apart find different lines, whose first moves can undo each other. So a hint comes only
from a method that is sure to reach a gain when it is asked again at every move.
"""

from collections.abc import Hashable
from functools import lru_cache
from itertools import accumulate

from ...engine.moves import Move
from ...engine.position import Position
from ...engine.view import View
from ..results.hint import Hint
from ..results.verdict import Search, Stop, Verdict
from ..search.generic.shortening import furthest, places_along
from . import rule_of_thumb
from .plans import prospects
from .rehearsal import Turn, rehearse
from .tactics.base import Plan, Tactics

NODES = 50_000
_NEAR, _FAR = 100, 300  # arrangements to look through for a gain
_MOST_ANSWERS_KEPT = 100
_answers: dict[tuple[Search, Position, int], Verdict] = {}


def hints(tactics: Tactics, search: Search, view: View, stop: Stop, nodes: int = NODES) -> list[Hint]:
    """The rule of thumb's, led by a plan that keeps the win if the search finds one."""
    position = view.known
    if position.won:
        return []
    others = rule_of_thumb.hints(tactics, view)
    plan = _by_anchors(tactics, search, position, nodes, stop)
    plan = plan or _nearest_win(tactics, search, position, nodes // 2, stop)
    if not plan:
        return others
    reason = tactics.reason(plan)
    hint = Hint(plan.moves, reason if plan.result.won else f"{reason}, on the way to a win")
    return [hint, *(other for other in others if other.moves[0] != plan.moves[0])]


def _by_anchors(tactics: Tactics, search: Search, start: Position, nodes: int, stop: Stop) -> Plan | None:
    """The anchored hints up to the next gain, or None if they would circle."""
    if not (moves := rehearse(tactics.guide, start, _AnchoredHints(tactics, search, nodes, stop).turn)):
        return None
    path = list(accumulate(moves, tactics.rules.after, initial=start))
    # A card sent up is worth a hint of its own.
    end = next((place for place, each in enumerate(path) if each.home > start.home), len(moves))
    return Plan(tuple(moves[:end]), path[end - 1], path[end])


class _AnchoredHints:
    """A position's *anchor* is where it ends up when shifts are made for as long as they bring a win nearer.

    These hints go to the anchor, and then follow the line from there, most of which has the same anchor.
    """

    def __init__(self, tactics: Tactics, search: Search, nodes: int, stop: Stop) -> None:
        self._tactics, self._search, self._nodes, self._stop = tactics, search, nodes, stop
        self._nodes_left = 2 * nodes
        self._lines: dict[Position, dict[Hashable, int]] = {}

    def turn(self, position: Position) -> Turn | None:
        guide = self._tactics.guide
        if (places := self._line_from(_anchor(self._tactics, position))) is None:
            return None
        if guide.key(position) in places:
            move, _ = furthest(guide, position, places)
        else:
            shift = _best_shift(self._tactics, position)
            assert shift is not None, "an anchor is on its own line"
            move = shift
        after = guide.rules.after(position, move)
        return Turn(move, is_last=after.won or guide.stage(after) != guide.stage(position))

    def _line_from(self, anchor: Position) -> dict[Hashable, int] | None:
        if anchor not in self._lines:
            verdict = _searched(self._search, anchor, self._nodes, self._stop)
            self._nodes_left -= verdict.nodes
            if verdict.outcome != "winnable" or self._nodes_left < 0:
                return None
            self._lines[anchor] = places_along(self._tactics.guide, anchor, verdict.moves)
        return self._lines[anchor]


def _anchor(tactics: Tactics, position: Position) -> Position:
    while move := _best_shift(tactics, position):
        position = tactics.rules.after(position, move)
    return _in_order(position)


@lru_cache(maxsize=1024)
def _best_shift(tactics: Tactics, position: Position) -> Move | None:
    """The shift that brings a win nearest, if any brings it nearer."""
    results = {
        candidate.move: tactics.rules.after(position, candidate.move)
        for candidate in tactics.candidates(position)
        if not candidate.gain
    }
    ranks = {move: (tactics.guide.distance(after), _in_order(after)) for move, after in results.items()}
    best = min(ranks, key=ranks.__getitem__, default=None)
    return best if best and ranks[best][0] < tactics.guide.distance(position) else None


def _nearest_win(tactics: Tactics, search: Search, position: Position, nodes: int, stop: Stop) -> Plan | None:
    """The nearest gain that wins. A move on, no more gains come before it, so the nodes still reach it."""
    gains = {_in_order(plan.result): plan for plan in prospects(tactics, position, _NEAR, _FAR).gains[::-1]}
    left = nodes
    for result in sorted(
        gains, key=lambda each: (len(gains[each].moves), tactics.guide.distance(each), each)
    ):
        verdict = _searched(search, result, nodes // 3, stop)
        if verdict.outcome == "winnable":
            return gains[result]
        if (left := left - verdict.nodes - 1) <= 0 or stop():
            break
    return None


def _in_order(position: Position) -> Position:
    return position._replace(columns=tuple(sorted(position.columns)))


def _searched(search: Search, position: Position, nodes: int, stop: Stop) -> Verdict:
    """The hints on the way to a gain all ask the same questions, so the latest answers are kept."""
    if not (verdict := _answers.get(key := (search, position, nodes))):
        verdict = search(position, nodes, stop)
        if len(_answers) > _MOST_ANSWERS_KEPT:
            _answers.clear()
        if not stop():
            _answers[key] = verdict
    return verdict
