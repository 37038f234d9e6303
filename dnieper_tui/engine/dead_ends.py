"""Progress, and positions from which there can be no more."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush

from .cards import Card
from .moves import WASTE, Move
from .position import Position, moved_card
from .rules.base import Rules
from .rules.klondike import Klondike
from .stock import within_reach


def is_progress(before: Position, move: Move, after: Position, most_home: int) -> bool:
    """Tell whether a move turned a card up, played one from the waste, or sent up more than `most_home`."""
    return move.source == WASTE or after.down != before.down or after.home > most_home


def position_key(rules: Rules, position: Position) -> Hashable:
    """Give a key that is equal for positions that offer the same play, whatever their score."""
    piles = position.columns, position.down, position.stock, position.waste, position.foundations
    return (*piles, rules.redeals_left(position))


class _Shortcuts:
    """The moves and positions that the search for progress may pass over, in any game."""

    limit: int | None = 2000  # arrangements

    def __init__(self, rules: Rules, start: Position) -> None:
        self.rules = rules

    def arrangement(self, position: Position) -> Hashable:
        """Give a key that is equal where the columns and foundations offer the same play."""
        return position.foundations, *sorted(zip(position.columns, position.down, strict=True))

    def is_worth_taking_back(self, card: Card) -> bool:
        return True


class _KlondikeShortcuts(_Shortcuts):
    """Klondike's shortcuts, which leave so few arrangements that all can be looked at."""

    limit = None

    def __init__(self, rules: Klondike, start: Position) -> None:
        super().__init__(rules, start)
        self._runs_hop = rules.options.runs == "any"
        # A card is taken back only to carry one of these, or to reach such a card under it.
        self._movers = {*within_reach(rules, start)}.union(*map(start.face_up, rules.columns))
        suits_reached = set()
        for card in sorted(each for pile in rules.foundations for each in start.cards(pile)):
            if card.suit in suits_reached or any(rules.builds_on(each, card) for each in self._movers):
                self._movers.add(card)
                suits_reached.add(card.suit)

    def arrangement(self, position: Position) -> Hashable:
        if not self._runs_hop:
            return super().arrangement(position)
        # Which of two twins carries a run does not matter: it can hop whenever the other is free.
        feet = (cards[: down + 1] for cards, down in zip(position.columns, position.down, strict=True))
        return position.foundations, *sorted(feet)

    def is_worth_taking_back(self, card: Card) -> bool:
        return card in self._movers


def is_dead_end(rules: Rules, start: Position) -> bool:
    """Tell whether the stock is empty and no progress can be made. A search that is cut short says no.

    Until a waste card is played, which is progress, draws and the columns do not affect each other. So this
    searches the columns and foundations alone, for a place for any card that draws can bring up.
    """
    if start.stock or start.won:
        return False
    # By exact class: a variant may change the very rule that a shortcut rests on.
    shortcuts = _KlondikeShortcuts(rules, start) if type(rules) is Klondike else _Shortcuts(rules, start)
    offered, home = within_reach(rules, start), start.home
    seen = {shortcuts.arrangement(start)}
    # Progress is nearest where fewest cards have been taken back. Of those the latest comes first, which
    # meets the fewest arrangements twice.
    waiting = [(0, 0, start._replace(waste=()))]
    while waiting:
        position = heappop(waiting)[2]
        if offered and not rules.wanted(position).isdisjoint(offered):
            return False
        for move, after, key in _onward(shortcuts, position):
            if is_progress(position, move, after, home):
                return False
            if key not in seen:
                seen.add(key)
                heappush(waiting, (home - after.home, -len(seen), after))
        if shortcuts.limit and len(seen) > shortcuts.limit:
            return False
    return True


def _onward(shortcuts: _Shortcuts, position: Position) -> Iterator[tuple[Move, Position, Hashable]]:
    """Give each move to try, with the position and the arrangement that it leads to."""
    rules, arrangement = shortcuts.rules, shortcuts.arrangement(position)
    # One empty column stands for all.
    spare = [pile for pile, cards in zip(rules.columns, position.columns, strict=True) if not cards][1:]
    for move in rules.legal_moves(position, but_to=spare):
        if move.source.is_foundation and not shortcuts.is_worth_taking_back(moved_card(position, move)):
            continue
        after = rules.after(position, move)
        yield move, after, (key := shortcuts.arrangement(after))
        if key == arrangement:
            # It will not be searched, but it may have uncovered a card that can go up.
            for up in rules.moves_home(after):
                risen = rules.after(after, up)
                yield up, risen, shortcuts.arrangement(risen)
