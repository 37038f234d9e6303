"""Ways to a gain, found breadth first through the shifts from a position.

A level is searched whole or not at all. So whatever is found from one position is found again, a move
nearer, after the first move towards it, and hints keep to a plan without remembering it.
"""

from collections.abc import Hashable
from typing import NamedTuple

from ..engine.moves import DRAW
from ..engine.position import Position
from .tactics.base import Plan, Tactics


class Prospects(NamedTuple):
    gains: list[Plan]  # the shortest way to each, nearest first
    shifts: list[Plan]  # the shortest way to each other arrangement


def prospects(tactics: Tactics, start: Position, near: int, far: int) -> Prospects:
    """Look through about `near` arrangements, or up to `far` of them while there is no gain."""
    rules = tactics.rules
    gains: dict[Hashable, Plan] = {}
    shifts: list[Plan] = []
    seen = {tactics.key(start)}
    level = [Plan((), start, start)]
    while level and len(seen) <= (near if gains else far):
        deeper = []
        for moves, _, position in level:
            for move, gain, draws in tactics.steps(position):
                if gain is None:
                    after = rules.after(position, move)
                    if (key := tactics.key(after)) not in seen:
                        seen.add(key)
                        deeper.append(Plan((*moves, move), position, after))
                elif gain not in gains:
                    before = position
                    for _ in range(draws):
                        before = rules.after(before, DRAW)
                    # The draws come first, so that no card is shifted long before it is needed.
                    gains[gain] = Plan((*(DRAW,) * draws, *moves, move), before, rules.after(before, move))
        shifts += deeper
        level = deeper
    return Prospects(list(gains.values()), shifts)
