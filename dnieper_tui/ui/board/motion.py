"""This module draws the cards that are moving, as they glide, are dragged, or cascade after a win."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from textual.geometry import Region

from ...engine.cards import UNSEEN, Card
from ...engine.moves import STOCK, Pile
from ...engine.position import Cards, Position, foundation_index
from ...engine.rules.base import Rules
from ..cards.faces import Faces
from ..drawing.cells import Sprite
from .geometry import Arrangement, card_filling

CardPlace = tuple[Pile, int]
_CARDS_A_SECOND, _STAMPS_A_SECOND, _CASCADE_CARDS = 3, 14, 16
# A cascading card's speed for each stamp: across in card widths, and at first downwards in rows.
_SPEEDS_ACROSS, _FIRST_FALLS = (0.35, 0.5), (-0.4, 0.4)
_ROWS_FOR_UNIT_GRAVITY = 40  # On a taller board, cards fall faster.
_BOUNCE = 0.75  # A card keeps this share of its speed.


class Flight(NamedTuple):
    card: Card
    start: CardPlace
    end: CardPlace


def _shared(before: tuple[Card, ...], after: tuple[Card, ...]) -> int:
    pairs = enumerate(zip(before, after, strict=False))
    return next((place for place, (old, new) in pairs if old != new), min(len(before), len(after)))


def flights(rules: Rules, before: Position, after: Position) -> list[Flight]:
    """Give the cards that go face up to a column or a foundation. Draws are left out, to be instant."""
    if before.columns == after.columns and before.foundations == after.foundations:
        return []
    left: dict[Card, CardPlace] = {}
    arrived = []
    for pile in rules.piles:
        old, new = before.cards(pile), after.cards(pile)
        kept = _shared(old, new)
        left |= {card: (pile, place) for place, card in enumerate(old[kept:], kept)}
        if pile not in rules.stock_piles:
            first = max(kept, after.down[pile.slot]) if pile.is_column else kept
            arrived += [(card, (pile, place)) for place, card in enumerate(new[first:], first)]
    return [Flight(card, left[card], end) for card, end in arrived if card in left and card != UNSEEN]


def without(position: Position, flying: list[CardPlace]) -> Position:
    """Give the position with some cards, and any that lie on them, taken off the table."""
    columns, foundations, waste = list(position.columns), list(position.foundations), position.waste
    for pile, place in flying:
        if pile.is_column:
            columns[pile.slot] = columns[pile.slot][:place]
        elif pile.is_foundation:
            index = foundation_index(pile, pile.slot)
            foundations[index] = min(foundations[index], place)
        elif pile != STOCK:
            waste = waste[:place]
    return position._replace(columns=tuple(columns), foundations=tuple(foundations), waste=waste)


def _box(arrangement: Arrangement, place: CardPlace) -> Region:
    slots = arrangement.slots[place[0]]
    return next((slot for slot in slots if slot.place + slot.cards > place[1]), slots[-1]).box


def gliding(
    flying: list[Flight], start: Arrangement, end: Arrangement, progress: float, faces: Faces
) -> Iterator[Sprite]:
    eased = 1 - (1 - progress) ** 2
    for card, origin, (pile, place) in flying:
        a, b = _box(start, origin), _box(end, (pile, place))
        depth = end.slots[pile][-1].place - place
        if pile.is_column and depth:
            rows = faces.strip(card, end.card, b.height, depth)
        else:
            rows = faces.face(card, card_filling(end.slots[pile][-1].box))
        yield Sprite(round(a.x + (b.x - a.x) * eased), round(a.y + (b.y - a.y) * eased), rows)


def carried(cards: Cards, x: int, y: int, arrangement: Arrangement, faces: Faces) -> list[Sprite]:
    """Draw the cards that the mouse is dragging."""
    size, last = arrangement.card, len(cards) - 1
    rows = faces.strip_rows(size)
    covered = [
        Sprite(x, y + n * rows, faces.strip(card, size, rows, last - n, "held"))
        for n, card in enumerate(cards[:-1])
    ]
    return [*covered, Sprite(x, y + last * rows, faces.face(cards[-1], size, "held"))]


def cascade(
    rules: Rules, won: Position, arrangement: Arrangement, width: int, faces: Faces
) -> list[tuple[float, Sprite]]:
    """Bounce cards away from the foundations. Give each stamp of their trail, after its time in seconds."""
    chance, stamps, size = random.Random(width), [], arrangement.card
    floor = arrangement.bottom + 1 - size.height
    for number in range(_CASCADE_CARDS):
        depth, which = divmod(number, len(rules.foundations))
        pile = rules.foundations[which]
        rows = faces.outlined_face(won.cards(pile)[-1 - depth], size)
        x, y = map(float, arrangement.homes[pile].offset)
        across = chance.choice((-1, -1, 1)) * chance.uniform(*_SPEEDS_ACROSS) * size.width
        fall, when = chance.uniform(*_FIRST_FALLS), number / _CARDS_A_SECOND
        while -size.width < x < width:
            x, y, fall, when = (
                x + across,
                y + fall,
                fall + floor / _ROWS_FOR_UNIT_GRAVITY,
                when + 1 / _STAMPS_A_SECOND,
            )
            if y > floor:
                y, fall = floor, -fall * _BOUNCE
            stamps.append((when, Sprite(round(x), round(y), rows)))
    return sorted(stamps, key=lambda each: each[0])
