"""What is where at a given size."""

from collections.abc import Mapping
from typing import NamedTuple

from ...engine.moves import STOCK, WASTE, Pile
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...play.table.places import top_row
from .stacking import Band, Kind, stacked

# The board needs a window of 60x20. The top line and the key bar take two rows, a move log one column.
LEAST_WIDTH, LEAST_HEIGHT = 59, 18
# A card's width and height, and the rows and card width that they call for.
_SIZES = ((15, 9, 46, 13), (11, 7, 34, 9), (9, 5, 27, 7), (9, 3, 0, 0))


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def covers(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def overlap(self, other: "Box") -> int:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(0, across) * max(0, down)


class Slot(NamedTuple):
    """The visible part of one card, or a mark that stands for several."""

    pile: Pile
    kind: Kind
    place: int  # in the pile, from its bottom card
    cards: int
    box: Box


class Layout(NamedTuple):
    card_width: int
    card_height: int
    homes: dict[Pile, Box]  # where each pile's first card lies
    labels: dict[Pile, Box]  # by the pile that a key names
    slots: dict[Pile, list[Slot]]
    bottom: int  # the first row below the columns' room

    def slot_at(self, x: int, y: int) -> Slot | None:
        return next((slot for slots in self.slots.values() for slot in slots if slot.box.covers(x, y)), None)

    def slot_of(self, pile: Pile, place: int) -> Slot | None:
        """Where a card is, if it is in view."""
        return next((slot for slot in self.slots[pile] if slot.place == place and slot.kind == "card"), None)

    def lane(self, pile: Pile) -> Box:
        """All that counts as this pile to the pointer: its label and, for a column, the felt below it."""
        home, last = self.homes[pile], self.slots[pile][-1].box
        height = self.bottom - home.y if pile.is_column else home.height
        return Box(home.x, home.y - 1, last.x + last.width - home.x, height + 1)

    def pile_at(self, x: int, y: int) -> Pile | None:
        named = (pile for pile, label in self.labels.items() if label.covers(x, y))
        return next(named, None) or next((pile for pile in self.homes if self.lane(pile).covers(x, y)), None)

    def piles_under(self, x: int, y: int, card: Box) -> list[Pile]:
        """Where a dragged card may be meant to go: under the pointer, then by how much of it is over each."""
        touched = [
            pile for pile in self.homes if self.lane(pile).overlap(card) or self.lane(pile).covers(x, y)
        ]
        return sorted(
            touched, key=lambda pile: (not self.lane(pile).covers(x, y), -self.lane(pile).overlap(card))
        )


def card_size(columns: int, width: int, height: int) -> tuple[int, int]:
    room = (width + 1) // columns - 1
    # An odd width has a middle for the pips.
    room -= room > 5 and room % 2 == 0
    return next((min(w, room), h) for w, h, rows, narrowest in _SIZES if height >= rows and room >= narrowest)


def lay_out(
    rules: Rules, position: Position, width: int, height: int, scrolled: Mapping[Pile, int]
) -> Layout:
    """The last row is left for messages. `scrolled` has the first face-up card to show of a long column."""
    count = rules.column_count
    card_width, card_height = card_size(count, width, height)
    gap = max(1, min((width - 2 - count * card_width) // (count - 1), 1 + card_width // 5))
    pitch = card_width + gap
    left = (width - count * pitch + gap + 1) // 2
    air = int(card_height >= 7)
    top = 1 + air
    columns_top = top + card_height + 1 + (card_height >= 5)
    homes = {pile: Box(left + pitch * n, top, card_width, card_height) for pile, n in top_row(rules).items()}
    slots = {pile: _top_slots(rules, position, pile, home, pitch) for pile, home in homes.items()}
    labels = {pile: _label(homes[pile], homes[pile]) for pile in rules.stock_piles}
    for group in rules.foundation_groups:
        boxes = [home for pile, home in homes.items() if pile.group == group]
        labels[group] = _label(boxes[0], boxes[-1])
    for pile in rules.columns:
        home = homes[pile] = Box(left + pitch * pile.slot, columns_top, card_width, card_height)
        labels[pile] = _label(home, home)
        slots[pile] = _column_slots(
            pile,
            home,
            stacked(rules, position, pile, card_height, height - 1 - columns_top, scrolled.get(pile)),
        )
    return Layout(card_width, card_height, homes, labels, slots, height - 1)


def _label(first: Box, last: Box) -> Box:
    return Box((first.x + last.x + last.width - 3) // 2, first.y - 1, 3, 1)


def _top_slots(rules: Rules, position: Position, pile: Pile, home: Box, pitch: int) -> list[Slot]:
    size = len(position.cards(pile))
    if not size:
        return [Slot(pile, "empty", 0, 0, home)]
    shown = min(size, rules.fan) if pile == WASTE else 1
    step = min(pitch // 2, home.width // 2 + 1)
    slots = [
        Slot(pile, "card", size - shown + n, 1, home._replace(x=home.x + step * n, width=step))
        for n in range(shown - 1)
    ]
    last = home._replace(x=home.x + step * (shown - 1))
    return [*slots, Slot(pile, "down" if pile == STOCK else "card", size - 1, 1, last)]


def _column_slots(pile: Pile, home: Box, bands: list[Band]) -> list[Slot]:
    slots, y = [], home.y
    for kind, place, cards, rows in bands:
        slots.append(Slot(pile, kind, place, cards, Box(home.x, y, home.width, rows)))
        y += rows
    return slots
