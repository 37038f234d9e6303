"""Progress, and positions from which there can be no more."""

from collections.abc import Hashable
from heapq import heappop, heappush

from .moves import WASTE, Move
from .position import Position
from .rules.base import Rules

SEARCH_LIMIT = 2000


def is_progress(before: Position, move: Move, after: Position, most_home: int) -> bool:
    """Did the move turn a card up, play one from the waste, or take the foundations past `most_home`?"""
    return move.source == WASTE or after.down != before.down or after.home > most_home


def position_key(rules: Rules, position: Position) -> Hashable:
    """Equal for positions that offer the same play, whatever their score."""
    return (*position[:5], rules.redeals_left(position))


def is_dead_end(rules: Rules, start: Position) -> bool:
    """Is the stock empty, with no way to progress? Past `SEARCH_LIMIT` positions the answer is no."""
    if start.stock or start.won:
        return False
    home = start.home
    seen = {position_key(rules, start)}
    # Progress is nearest where fewest cards have been taken back.
    waiting = [(0, 0, start)]
    while waiting:
        position = heappop(waiting)[2]
        for move in rules.legal_moves(position):
            after = rules.after(position, move)
            if is_progress(position, move, after, home):
                return False
            if (key := position_key(rules, after)) not in seen:
                seen.add(key)
                heappush(waiting, (home - after.home, len(seen), after))
        if len(seen) > SEARCH_LIMIT:
            return False
    return True
