"""Progress, and positions from which there can be no more."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush

from .cards import Card
from .moves import WASTE, Move
from .position import Position, moved_card
from .rules.base import Rules
from .stock import within_reach


def is_progress(before: Position, move: Move, after: Position, most_home: int) -> bool:
    """Did the move turn a card up, play one from the waste, or take the foundations past `most_home`?"""
    return move.source == WASTE or after.down != before.down or after.home > most_home


def position_key(rules: Rules, position: Position) -> Hashable:
    """Equal for positions that offer the same play, whatever their score."""
    piles = position.columns, position.down, position.stock, position.waste, position.foundations
    return (*piles, rules.redeals_left(position))


def is_dead_end(rules: Rules, start: Position) -> bool:
    """Is the stock empty, with no way to progress? Past the rules' `dead_end_limit` the answer is no.

    Until a waste card is played, which is progress, draws and the columns do not affect each other. So this
    searches the columns and foundations alone, for a place for any card that draws can bring up.
    """
    if start.stock or start.won:
        return False
    offered, home = within_reach(rules, start), start.home
    movers = rules.worth_moving(start, offered)
    seen = {rules.arrangement(start)}
    # Progress is nearest where fewest cards have been taken back.
    waiting = [(0, 0, start._replace(waste=()))]
    while waiting:
        position = heappop(waiting)[2]
        if not rules.wanted(position).isdisjoint(offered):
            return False
        for move, after in _onward(rules, position, movers):
            if is_progress(position, move, after, home):
                return False
            if (key := rules.arrangement(after)) not in seen:
                seen.add(key)
                heappush(waiting, (home - after.home, len(seen), after))
        if rules.dead_end_limit and len(seen) > rules.dead_end_limit:
            return False
    return True


def _onward(rules: Rules, position: Position, movers: set[Card]) -> Iterator[tuple[Move, Position]]:
    arrangement = rules.arrangement(position)
    for move in rules.legal_moves(position):
        if move.source.is_foundation and moved_card(position, move) not in movers:
            continue
        after = rules.after(position, move)
        yield move, after
        if rules.arrangement(after) == arrangement:
            # It will not be searched, but it may have uncovered a card that can go up.
            yield from ((up, rules.after(after, up)) for up in rules.moves_home(after))
