"""Dnipro on packed positions, whose `rest` is the number of cards in the stock."""

from collections.abc import Hashable

from ....engine.cards import ACE, KING
from ....engine.position import Position
from ....engine.rules.base import Rules
from ..generic.dnipro import (
    COLUMN_IN_USE,
    FACE_DOWN_CARD,
    NEXT_IN_SAME_COLUMN,
    STOCK_CARD,
    UNJOINED_CARD,
)
from .cards import FACE_DOWN, NO_CARDS, PARENTS
from .store import PackedSpace, blank

_PARENTS = list(PARENTS)
_ACES, _KINGS = ACE * 4, KING * 4  # the first card of each
_COLUMNS = 7
_NOWHERE = -1
_ONE = 1


class PackedDnipro(PackedSpace):
    """A space for one deal of Dnipro: all its positions have what is left of the first one's stock."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.stock = [0] * 52  # the last card to be dealt first
        self.burdens = blank(bytes_each=4).cast("i")  # by column, or 0 until it is wanted
        self.lifted = [0] * 52  # the cards being moved, top one first
        self.slot_under = [0] * 64  # for each top card, its slot plus one
        self.before_deal = [0] * 7

    def rest_of(self, position: Position) -> int:
        for place, card in enumerate(reversed(position.stock)):
            self.stock[place] = card
        return len(position.stock)

    def is_obstacle(self, under: int, card: int) -> bool:
        return card >= FACE_DOWN

    def order_counts(self) -> bool:
        return self.rest != 0

    def try_moves(self) -> None:
        for slot in range(self.width):
            if self._clear_run(slot):
                return
        if self.rest:
            self._deal()
        for slot in range(self.width):
            self.slot_under[self.top[self.row[slot]]] = slot + 1
        for slot in range(self.width):
            self._move_groups(slot)
        for slot in range(self.width):
            self.slot_under[self.top[self.row[slot]]] = 0

    def _clear_run(self, slot: int) -> bool:
        column = left = self.row[slot]
        suit = self.top[column] & 3
        for card in range(_ACES + suit, _KINGS + 4, 4):
            if self.top[left] != card:
                return False
            left = self.under[left]
        self.row[slot] = self._turned_up(left)
        self.meet(slot, self.width + suit, cards=KING)
        self.row[slot] = column
        return True

    def _deal(self) -> None:
        dealt = min(self.rest, _COLUMNS)
        for slot in range(dealt):
            self.before_deal[slot] = self.row[slot]
            self.rest -= 1
            self.row[slot] = self.with_card(self.row[slot], self.stock[self.rest])
        self.meet(source=0, target=0, cards=0)
        self.rest += dealt
        for slot in range(dealt):
            self.row[slot] = self.before_deal[slot]

    def _move_groups(self, source: int) -> None:
        """Try moving each face-up card of a column with those on it, the deepest first."""
        left, face_up = self.row[source], 0
        while left != NO_CARDS and self.top[left] < FACE_DOWN:
            self.lifted[face_up] = self.top[left]
            left = self.under[left]
            face_up += 1
        for cards in range(face_up, 0, -1):
            target = self.slot_under[_PARENTS[self.lifted[cards - 1]]] - 1
            if target != _NOWHERE and target != source:
                self._move(source, target, cards)
            if self.rest or cards < face_up or left != NO_CARDS:
                for target in range(self.width):
                    if self.row[target] == NO_CARDS:
                        self._move(source, target, cards)
                        if not self.rest:
                            break

    def _move(self, source: int, target: int, cards: int) -> None:
        left = was_source = self.row[source]
        built = was_target = self.row[target]
        for place in range(cards - 1, -1, -1):
            left = self.under[left]
            built = self.with_card(built, self.lifted[place])
        self.row[source], self.row[target] = self._turned_up(left), built
        self.meet(source, target, cards)
        self.row[source], self.row[target] = was_source, was_target

    def _turned_up(self, column: int) -> int:
        if self.top[column] < FACE_DOWN:
            return column
        return self.with_card(self.under[column], self.top[column] - FACE_DOWN)

    def stage(self, number: int) -> Hashable:
        return self.obstacles_in(number) << 6 | self.rests[number]

    def distance(self, number: int) -> int:
        distance = STOCK_CARD * self.rests[number]
        for slot in range(self.width):
            column = self.rows[number * self.width + slot]
            if column != NO_CARDS and not self.burdens[column]:
                self.burdens[column] = self._burden(column)
            distance += self.burdens[column]
        return distance

    def _burden(self, column: int) -> int:
        burden = COLUMN_IN_USE + FACE_DOWN_CARD * self.obstacles[column]
        cards = unjoined = 0  # sets, with a bit for each card
        while column != NO_CARDS:
            card = self.top[column] % FACE_DOWN
            column = self.under[column]
            cards |= _ONE << card
            if self.top[column] != card + 4:
                unjoined |= _ONE << card
                burden += UNJOINED_CARD
        unjoined &= cards >> 4
        while unjoined:
            unjoined &= unjoined - 1
            burden += NEXT_IN_SAME_COLUMN
        return burden
