"""Checks that the coach's hints do not circle.

Hints have no memory, so the best plan after a shift could be to undo it. The coach cannot rule that out, so
it follows its own hints to the next gain before it gives the first.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...engine.moves import Move
from ...engine.position import Position
from ..search.generic.guide import Guide


class Turn(NamedTuple):
    move: Move
    is_last: bool  # it cannot be undone, so no circle passes through it


def rehearse(
    guide: Guide, position: Position, hinted: Callable[[Position], Turn | None]
) -> list[Move] | None:
    """Return the moves that would be hinted up to the next gain, or None if they circle or give out."""
    moves, passed = [], set()
    while (key := guide.key(position)) not in passed:
        passed.add(key)
        if (turn := hinted(position)) is None:
            return None
        moves.append(turn.move)
        if turn.is_last:
            return moves
        position = guide.rules.after(position, turn.move)
    return None
