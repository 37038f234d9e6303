"""Where the piles lie in relation to each other, and where the arrows take the cursor among them."""

from collections.abc import Collection
from typing import NamedTuple

from ...engine.automatic import best_places
from ...engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from ...engine.moves import DRAW, STOCK, Move, Pile
from ...engine.position import Position
from ...engine.rules.base import Rules

_FOUNDATION_ORDER = (CLUBS, DIAMONDS, SPADES, HEARTS)
_GAP = 2  # columns between two groups of foundations
_PITCH = len(_FOUNDATION_ORDER) + _GAP
_LEAN_RIGHT = 0.25  # of a column, to settle a tie between the piles on either side


def top_row(rules: Rules) -> dict[Pile, int]:
    """Return the piles above the columns, left to right, each with the column that it stands over."""
    places = {pile: place for place, pile in enumerate(rules.stock_piles)}
    groups = rules.foundation_groups
    width = _PITCH * len(groups) - _GAP
    first = rules.column_count - width if places else (rules.column_count - width) // 2
    for number, group in enumerate(groups):
        left = first + _PITCH * number
        places |= {Pile(group.kind, suit): left + n for n, suit in enumerate(_FOUNDATION_ORDER)}
    return places


class Spot(NamedTuple):
    """A spot is some cards from the top of a pile. With no count, the target will settle how many."""

    pile: Pile
    cards: int | None = None


def landing(position: Position, move: Move) -> Pile:
    """Return the pile that a move's cards go to, which for the foundations is their suit's."""
    if move.target.is_foundation:
        return Pile(move.target.kind, position.face_up(move.source)[-1].suit)
    return move.target


def _onward(ring: list[Pile], stops: Collection[Pile], start: Pile, by: int) -> Pile | None:
    """Return the next stop round a ring of piles, which may be the start itself."""
    place = ring.index(start)
    passed = (ring[(place + by * steps) % len(ring)] for steps in range(1, len(ring) + 1))
    return next((pile for pile in passed if pile in stops), None)


def next_target(rules: Rules, targets: Collection[Pile], start: Pile, by: int) -> Spot:
    """Return the next place for the cards in hand, going across the table whichever row it is in."""
    across = top_row(rules) | {pile: pile.slot for pile in rules.columns}
    return Spot(_onward(sorted(across, key=across.__getitem__), targets, start, by) or start, cards=1)


class Stops:
    """The cursor stops at the stock, at cards that can move, and at every card of a `crowded` column."""

    def __init__(self, rules: Rules, position: Position, crowded: Collection[Pile]) -> None:
        self._tops, self._columns = top_row(rules), list(rules.columns)
        counts = {pile: {move.cards for move in best_places(rules, position, pile)} for pile in rules.piles}
        counts |= {pile: set(range(1, len(position.face_up(pile)) + 1)) for pile in crowded}
        if rules.refusal(position, DRAW) is None:
            counts[STOCK] = {1}
        self._counts = {pile: sorted(each) for pile, each in counts.items() if each}

    def next(self, cursor: Spot | None, across: int, down: int) -> Spot | None:
        if not cursor:
            return self._spot(
                next((each for each in (*self._columns, *self._tops) if each in self._counts), None)
            )
        if across:
            row = self._columns if cursor.pile.is_column else list(self._tops)
            pile = _onward(row, self._counts, cursor.pile, across)
            return self._spot(pile if pile != cursor.pile else None) or self._in_other_row(cursor)
        counts, cards = self._counts.get(cursor.pile, []), cursor.cards or 1
        further = (
            [each for each in counts if each < cards][::-1]
            if down > 0
            else [each for each in counts if each > cards]
        )
        return Spot(cursor.pile, further[0]) if further else self._in_other_row(cursor)

    def _in_other_row(self, cursor: Spot) -> Spot:
        across = self._tops | {pile: pile.slot for pile in self._columns}
        others = [pile for pile in self._counts if pile.is_column != cursor.pile.is_column]
        aim = across[cursor.pile] + _LEAN_RIGHT
        nearest = min(others, key=lambda pile: abs(across[pile] - aim), default=None)
        return self._spot(nearest) or cursor

    def _spot(self, pile: Pile | None) -> Spot | None:
        return Spot(pile, self._counts[pile][0]) if pile else None
