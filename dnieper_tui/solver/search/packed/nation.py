"""The Nation on packed positions, whose `rest` has the number of cards on each foundation in four bits."""

from ....engine.cards import KING
from ....engine.position import Position
from ....engine.rules.base import Rules
from ..generic.nation import CARD_IN_COLUMN, COLUMN_IN_USE, URGENCY
from .cards import ABOVE, BELOW, NO_CARDS
from .store import PackedSpace, blank

_BELOW = list(BELOW)
_ABOVE = list(ABOVE)
_URGENCY = list(URGENCY)
_FOUNDATIONS = 8
_NOWHERE = -1
_ONE = 1


def _card_on(foundation: int, height: int) -> int:
    """Return the card at a height of a foundation, counted from 1, if it has one there."""
    if not 1 <= height <= KING:
        return NO_CARDS
    return (height if foundation < 4 else KING + 1 - height) * 4 + foundation % 4


class PackedNation(PackedSpace):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.takers = [0] * 56  # for each card, the slots that it fits on, with a bit for each
        # A column's burden depends on the foundations. It is kept, with those that it was worked out for.
        self.burdens = blank(bytes_each=4).cast("i")
        self.burdened_by = blank(bytes_each=4).cast("I")
        self.urgency = [0] * 56
        self.urgency_for = 0
        self._rate_cards(foundations=0)

    def rest_of(self, position: Position) -> int:
        return sum([height << 4 * place for place, height in enumerate(position.foundations)])

    def is_obstacle(self, under: int, card: int) -> bool:
        return under != NO_CARDS and self.top[under] != _BELOW[card] and self.top[under] != _ABOVE[card]

    def try_moves(self) -> None:
        space = _NOWHERE
        for slot in range(self.width - 1, -1, -1):
            top = self.top[self.row[slot]]
            self.takers[_BELOW[top]] |= 1 << slot
            self.takers[_ABOVE[top]] |= 1 << slot
            if top == NO_CARDS:
                space = slot
        for slot in range(self.width):
            column = self.row[slot]
            if column != NO_CARDS:
                self.row[slot] = self.under[column]
                self._place(self.top[column], slot, _NOWHERE if self.row[slot] == NO_CARDS else space)
                self.row[slot] = column
        for foundation in range(_FOUNDATIONS):
            top = _card_on(foundation, self.rest >> 4 * foundation & 15)
            if top != NO_CARDS:
                self.rest -= _ONE << 4 * foundation
                self._place(top, self.width + foundation, space)
                self.rest += _ONE << 4 * foundation
        for slot in range(self.width):
            top = self.top[self.row[slot]]
            self.takers[_BELOW[top]] = self.takers[_ABOVE[top]] = 0

    def _place(self, card: int, source: int, space: int) -> None:
        """Try a lifted card wherever it fits."""
        for foundation in range(4 + card % 4, -1, -4):
            height = self.rest >> 4 * foundation & 15
            if _card_on(foundation, height + 1) == card and self.width + foundation != source:
                self.rest += _ONE << 4 * foundation
                self.meet(source, self.width + foundation, cards=1)
                self.rest -= _ONE << 4 * foundation
        slots, target = self.takers[card], 0
        while slots:
            if slots & 1:
                self._build(card, source, target)
            slots >>= 1
            target += 1
        if space != _NOWHERE:
            self._build(card, source, space)

    def _build(self, card: int, source: int, target: int) -> None:
        column = self.row[target]
        self.row[target] = self.with_card(column, card)
        self.meet(source, target, cards=1)
        self.row[target] = column

    def distance(self, number: int) -> int:
        foundations, distance = self.rests[number], 0
        for slot in range(self.width):
            column = self.rows[number * self.width + slot]
            if column != NO_CARDS and (self.burdened_by[column] != foundations or not self.burdens[column]):
                if self.urgency_for != foundations:
                    self._rate_cards(foundations)
                self.burdens[column] = self._burden(column)
                self.burdened_by[column] = foundations
            distance += self.burdens[column]
        return distance

    def _rate_cards(self, foundations: int) -> None:
        self.urgency_for = foundations
        for card in range(56):
            self.urgency[card] = 0
        for foundation in range(_FOUNDATIONS):
            height = foundations >> 4 * foundation & 15
            for ahead in range(3):
                self.urgency[_card_on(foundation, height + 1 + ahead)] += _URGENCY[ahead]

    def _burden(self, column: int) -> int:
        depth = buried = 0
        while column != NO_CARDS:
            buried += depth * self.urgency[self.top[column]]
            column = self.under[column]
            depth += 1
        return COLUMN_IN_USE + CARD_IN_COLUMN * depth + buried // 4
