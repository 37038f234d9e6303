"""Finds the ways to a gain, breadth first through the shifts from a position.

A level is searched whole or not at all. So whatever is found from one position is found again, a move
nearer, after the first move towards it, and hints keep to a plan without remembering it.
"""

from collections.abc import Hashable
from typing import NamedTuple

from ...engine.position import Position
from .tactics.base import Plan, Tactics


class Prospects(NamedTuple):
    gains: list[Plan]  # the shortest way to each, nearest first
    shifts: list[Plan]  # the shortest way to each other arrangement


def prospects(tactics: Tactics, start: Position, near: int, far: int) -> Prospects:
    """Look through about `near` arrangements, or up to `far` of them while there is no gain."""
    gains: dict[Hashable, Plan] = {}
    shifts: list[Plan] = []
    seen = {tactics.guide.key(start)}
    level = [Plan((), start, start)]
    while level and len(seen) <= (near if gains else far):
        deeper = []
        for moves, _, position in level:
            for candidate in tactics.candidates(position):
                if candidate.gain is None:
                    plan = tactics.taken(position, candidate, moves)
                    if (key := tactics.guide.key(plan.result)) not in seen:
                        seen.add(key)
                        deeper.append(plan)
                elif candidate.gain not in gains:
                    gains[candidate.gain] = tactics.taken(position, candidate, moves)
        shifts += deeper
        level = deeper
    return Prospects(list(gains.values()), shifts)
