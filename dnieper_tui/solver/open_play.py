"""Hints for a game that hides nothing: the search's line, as far as the next gain.

Two searches a move apart find different lines, whose first moves can undo each other. So a hint comes only
from a method that is sure to reach a gain when it is asked again at every move.
"""

from collections.abc import Hashable
from functools import lru_cache

from ..engine.moves import Move
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.view import View
from . import rule_of_thumb
from .hint import Hint
from .plain_search import search
from .plans import prospects
from .shortening import furthest, places_along
from .tactics import tactics_for
from .tactics.base import Plan, Tactics
from .verdict import Stop, Verdict

NODES = 50_000
_NEAR, _FAR = 100, 300  # arrangements to look through for a gain
_answers: dict[tuple[Rules, Position, int], Verdict] = {}


def hints(rules: Rules, view: View, stop: Stop, nodes: int = NODES) -> list[Hint]:
    """The rule of thumb's, led by a plan that keeps the win if the search finds one."""
    tactics, position = tactics_for(rules), view.known
    others = rule_of_thumb.hints(rules, view)
    plan = _by_tidying(tactics, position, nodes, stop) or _nearest_win(tactics, position, nodes // 2, stop)
    if not plan:
        return others
    hint = Hint(plan.moves, tactics.reason(plan) + ("" if plan.result.won else ", on the way to a win"))
    return [hint, *(other for other in others if other.moves[0] != plan.moves[0])]


def _by_tidying(tactics: Tactics, position: Position, nodes: int, stop: Stop) -> Plan | None:
    """Tidy the table, then follow the line from there, whose positions mostly tidy to the same table.

    This plays out the hints up to the next gain, and gives none if they would circle.
    """
    stage, path, moves = tactics.stage(position), [position], []
    lines: dict[Position, dict[Hashable, int]] = {}
    passed, left = set(), 2 * nodes
    while tactics.stage(position) == stage and not position.won:
        if (key := tactics.key(position)) in passed:
            return None
        passed.add(key)
        tidy = position
        while move := _tidying_move(tactics, tidy):
            tidy = tactics.rules.after(tidy, move)
        if (tidy := _in_order(tidy)) not in lines:
            verdict = _searched(tactics.rules, tidy, nodes, stop)
            if verdict.outcome != "winnable" or (left := left - verdict.nodes) < 0:
                return None
            lines[tidy] = places_along(tactics, tidy, verdict.moves)
        places = lines[tidy]
        move = furthest(tactics, position, places)[0] if key in places else _tidying_move(tactics, position)
        assert move is not None
        position = tactics.rules.after(position, move)
        path.append(position)
        moves.append(move)
    # A card sent up is worth a hint of its own.
    end = next((place for place, each in enumerate(path) if each.home > path[0].home), len(moves))
    return Plan(tuple(moves[:end]), path[end - 1], path[end])


@lru_cache(maxsize=1024)
def _tidying_move(tactics: Tactics, position: Position) -> Move | None:
    """The shift that brings a win nearest, if any brings it nearer."""
    results = {
        step.move: tactics.rules.after(position, step.move)
        for step in tactics.steps(position)
        if not step.gain
    }
    ranks = {move: (tactics.distance(after), _in_order(after)) for move, after in results.items()}
    best = min(ranks, key=ranks.__getitem__, default=None)
    return best if best and ranks[best][0] < tactics.distance(position) else None


def _nearest_win(tactics: Tactics, position: Position, nodes: int, stop: Stop) -> Plan | None:
    """The nearest gain that wins. A move on, no more gains come before it, so the nodes still reach it."""
    gains = {_in_order(plan.result): plan for plan in prospects(tactics, position, _NEAR, _FAR).gains[::-1]}
    left = nodes
    for result in sorted(gains, key=lambda each: (len(gains[each].moves), tactics.distance(each), each)):
        verdict = _searched(tactics.rules, result, nodes // 3, stop)
        if verdict.outcome == "winnable":
            return gains[result]
        if (left := left - verdict.nodes - 1) <= 0 or stop():
            break
    return None


def _in_order(position: Position) -> Position:
    return position._replace(columns=tuple(sorted(position.columns)))


def _searched(rules: Rules, position: Position, nodes: int, stop: Stop) -> Verdict:
    """The hints on the way to a gain all ask the same questions, so the latest answers are kept."""
    if not (verdict := _answers.get(key := (rules, position, nodes))):
        verdict = search(rules, position, nodes, stop)
        if len(_answers) > 100:
            _answers.clear()
        if not stop():
            _answers[key] = verdict
    return verdict
