"""This module works out where each card lies on a board of a given size.

A column that is too long for its rows tightens its cards, then folds its runs, and then scrolls.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from textual.geometry import Region

from ...engine.cards import KING
from ...engine.moves import STOCK, WASTE, Pile
from ...engine.position import Cards, Position
from ...engine.rules.base import Rules
from ...play.table.cursor import top_row
from ..cards.faces import CardSize

# `count` is face-down cards folded together, `fold` the inside of a run, and `above` and `below` are
# cards scrolled out of view.
SlotKind = Literal["empty", "card", "down", "count", "fold", "above", "below"]
OUT_OF_VIEW = ("fold", "above", "below")
# The board needs a window of 60x20. The top line and the key bar take two rows, a move log one column.
LEAST_WIDTH, LEAST_HEIGHT = 59, 18
# On a board this tall, the last row is too far from the cards for a message to be noticed there.
_TALL = 32
_LOW_CARD, _TALLEST_CARD, _USUAL_CARD_WIDTH = 3, 18, 9
_BAR_ROWS, _LABEL_ROWS, _MESSAGE_ROWS, _LABEL_WIDTH = 2, 2, 2, 3


class Band(NamedTuple):
    """A band is the rows of a column that show one card, or a mark that stands for several."""

    kind: SlotKind
    place: int
    cards: int = 1
    rows: int = 1


def _rows(bands: list[Band]) -> int:
    return sum(band.rows for band in bands)


def least_rows(position: Position, pile: Pile) -> int:
    """Count a row for each face-up card of a column, and one for all its face-down cards."""
    return len(position.face_up(pile)) + min(1, position.down[pile.slot])


def stacked(
    rules: Rules,
    cards: Cards,
    down: int,
    card: CardSize,
    room: int,
    scroll: int | None,
    strip_rows: int = 1,
) -> list[Band]:
    """Give a column's bands. A covered card has `strip_rows` while there is room."""
    size, card_height = len(cards), card.height
    if not size:
        return [Band("empty", place=0, cards=0, rows=card_height)]
    backs = [Band("down", place) for place in range(down)]
    count = [Band("count", place=0, cards=down)] if down else []
    covered = [Band("card", place) for place in range(down, size - 1)]
    top = Band("card", size - 1, rows=card_height)
    if down == size:  # Only while the cards from it are in the air.
        return [*backs[:-1], top._replace(kind="down")] if down + card_height <= room else count
    spare = room - len(backs) - len(covered) - card_height
    # On a small board, folding early keeps the last rows clear for a long message.
    if spare >= (_MESSAGE_ROWS if card.head == 1 else 0):
        return [*backs, *_spread(covered, spare, strip_rows), top]
    under = [*count, *covered]
    if len(under) >= room and scroll is None:
        under = [*count, *_folded(rules, cards, down, len(under) + 2 - room)]
    if len(under) >= room:
        under = [*count, *_window(covered, room - len(count) - 1, scroll)]
    return [*under, top._replace(rows=min(card_height, room - len(under)))]


def _spread(covered: list[Band], spare: int, most: int) -> list[Band]:
    """Share out the spare rows. The cards at the bottom of the pile tighten first, so it never jumps."""
    return [
        band._replace(rows=min(most, 1 + (spare + number) // len(covered)))
        for number, band in enumerate(covered)
    ]


def _folded(rules: Rules, cards: Cards, first: int, excess: int) -> list[Band]:
    """Give the covered cards from `first`, with the insides of runs folded until `excess` rows are saved."""

    def is_inside_run(place: int) -> bool:
        under, card, over = cards[place - 1], cards[place], cards[place + 1]
        # Only a steady run: its two ends then tell what lies between.
        steady = card.rank - under.rank == over.rank - card.rank
        return place > first and steady and rules.builds_on(card, under) and rules.builds_on(over, card)

    bands = []
    for inside, group in groupby(range(first, len(cards) - 1), is_inside_run):
        places = list(group)
        hidden = min(len(places), excess + 1) if inside else 0
        if hidden > 1:
            bands.append(Band("fold", places[0], hidden))
            places, excess = places[hidden:], excess - hidden + 1
        bands += [Band("card", place) for place in places]
    return bands


def _window(covered: list[Band], rows: int, scroll: int | None) -> list[Band]:
    """Give the covered cards that fit, from place `scroll` or else the last, with marks for the rest."""
    first = covered[0].place
    last_start = len(covered) - (rows - 1)
    start = last_start if scroll is None else max(0, min(scroll - first, last_start))
    above = [Band("above", first, start)] if start else []
    if start == last_start:
        return [*above, *covered[start:]]
    end = start + rows - len(above) - 1
    return [*above, *covered[start:end], Band("below", first + end, len(covered) - end)]


@lru_cache(maxsize=256)
def card_filling(box: Region) -> CardSize:
    """Give the size of the card that fills a box."""
    return CardSize(box.width, box.height)


class Slot(NamedTuple):
    """A slot is the visible part of one card, or a mark that stands for several."""

    pile: Pile
    kind: SlotKind
    place: int  # in the pile, from its bottom card
    cards: int
    box: Region


class Arrangement(NamedTuple):
    card: CardSize
    homes: dict[Pile, Region]  # where each pile's first card lies
    labels: dict[Pile, Region]  # by the pile that a key names
    slots: dict[Pile, list[Slot]]
    bottom: int  # the first row below the columns' room
    message_rows: range  # above the columns, and only on a tall board

    def slot_at(self, x: int, y: int) -> Slot | None:
        return next(
            (slot for slots in self.slots.values() for slot in slots if slot.box.contains(x, y)), None
        )

    def slot_of(self, pile: Pile, place: int) -> Slot | None:
        """Give the slot of the card at a place in a pile, or None if that card is out of view."""
        return next((slot for slot in self.slots[pile] if slot.place == place and slot.kind == "card"), None)

    def lane(self, pile: Pile) -> Region:
        """Give all that counts as a pile to the mouse, with its label and any felt below a column."""
        home, last = self.homes[pile], self.slots[pile][-1].box
        height = self.bottom - home.y if pile.is_column else home.height
        return Region(home.x, home.y - 1, last.right - home.x, height + 1)

    def pile_at(self, x: int, y: int) -> Pile | None:
        named = (pile for pile, label in self.labels.items() if label.contains(x, y))
        return next(named, None) or next(
            (pile for pile in self.homes if self.lane(pile).contains(x, y)), None
        )

    def piles_under(self, x: int, y: int, card: Region) -> list[Pile]:
        """Give the piles that a dragged card touches: the one under the mouse, then the most covered."""
        lanes = {pile: self.lane(pile) for pile in self.homes}
        claims = {pile: (lane.contains(x, y), lane.intersection(card).area) for pile, lane in lanes.items()}
        return sorted((pile for pile in claims if any(claims[pile])), key=claims.__getitem__, reverse=True)


def spare_rows(window_height: int) -> int:
    """Count a window's rows beyond those of the smallest board, the top line and the key bar."""
    return max(0, window_height - _BAR_ROWS - LEAST_HEIGHT)


def card_size(columns: int, width: int, height: int) -> CardSize:
    """Give the largest card that leaves room for long columns, if a cell is twice as high as it is wide."""
    room = (width + 1) // columns - 1
    if room > 5 and room % 2 == 0:
        room -= 1  # An odd width has a middle for the pips.
    rows = min((height + 3) // 4 if height >= _TALL else height // 4, _TALLEST_CARD)
    across = min(room, max(_USUAL_CARD_WIDTH, rows * 3 // 2 | 1))
    return CardSize(across, min(rows, (across + 1) * 7 // 10))


def _top_row_height(rules: Rules, position: Position, card: CardSize, rows: int) -> int:
    """Give the height of the top row's cards, which give way to the columns if the shared `rows` are few."""
    spare = rows - card.height - _LOW_CARD
    if spare >= KING:
        return card.height
    # Without a waste all the cards lie in the columns, which would be forever passing the limit.
    if WASTE not in rules.piles:
        return _LOW_CARD
    longest = max(least_rows(position, pile) for pile in rules.columns)
    return card.height if longest - 1 <= spare else _LOW_CARD


def arrange(
    rules: Rules,
    position: Position,
    width: int,
    height: int,
    scrolled: Mapping[Pile, int],
    strip_rows: Callable[[CardSize], int] = lambda card: card.head,
    covered: int = 0,
) -> Arrangement:
    """Lay out a position. The last `covered` rows and one more are left free, without shrinking the cards.

    `scrolled` has the first face-up card to show of each long column. `strip_rows` is the faces' own.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> arrange(GAMES["dnieper"], GAMES["dnieper"].deal(1), width=80, height=22, scrolled={}).card
    CardSize(width=9, height=5)
    """
    count, bottom = rules.column_count, height - covered - 1
    card = card_size(count, width, height)
    gap = max(1, min((width - 2 - count * card.width) // (count - 1), 1 + card.width // 4))
    pitch = card.width + gap
    left = (width - count * pitch + gap + 1) // 2
    between = _MESSAGE_ROWS if height >= _TALL else 0
    top_height = _top_row_height(rules, position, card, bottom - _LABEL_ROWS - between)
    message_rows = range(1 + top_height, 1 + top_height + between)
    columns_top = message_rows.stop + 1
    homes = {pile: Region(left + pitch * n, 1, card.width, top_height) for pile, n in top_row(rules).items()}
    slots = {pile: _top_slots(rules, position, pile, home) for pile, home in homes.items()}
    labels = {pile: _label(homes[pile], homes[pile]) for pile in rules.stock_piles}
    if has_pass_limit(rules, position) and not message_rows:
        labels[STOCK] = labels[STOCK]._replace(x=left - 1)  # The passes go beside it.
    for group in rules.foundation_groups:
        boxes = [home for pile, home in homes.items() if pile.group == group]
        labels[group] = _label(boxes[0], boxes[-1])
    strip = strip_rows(card)
    for pile in rules.columns:
        home = homes[pile] = Region(left + pitch * pile.slot, columns_top, *card)
        labels[pile] = _label(home, home)
        cards, down, room = position.cards(pile), position.down[pile.slot], bottom - columns_top
        slots[pile] = _column_slots(rules, pile, cards, down, home, room, scrolled.get(pile), strip)
    return Arrangement(card, homes, labels, slots, bottom, message_rows)


def has_pass_limit(rules: Rules, position: Position) -> bool:
    return WASTE in rules.piles and rules.redeals_left(position) is not None


@lru_cache(maxsize=64)
def _label(first: Region, last: Region) -> Region:
    return Region((first.x + last.right - _LABEL_WIDTH) // 2, first.y - 1, _LABEL_WIDTH, height=1)


def _top_slots(rules: Rules, position: Position, pile: Pile, home: Region) -> list[Slot]:
    size = len(position.cards(pile))
    if not size:
        return [Slot(pile, "empty", place=0, cards=0, box=home)]
    shown = min(size, rules.fan) if pile == WASTE else 1
    step = card_filling(home).fan
    slots = [
        Slot(pile, "card", size - shown + n, cards=1, box=home._replace(x=home.x + step * n, width=step))
        for n in range(shown - 1)
    ]
    last = home._replace(x=home.x + step * (shown - 1))
    return [*slots, Slot(pile, "down" if pile == STOCK else "card", size - 1, cards=1, box=last)]


@lru_cache(maxsize=64)
def _column_slots(
    rules: Rules,
    pile: Pile,
    cards: Cards,
    down: int,
    home: Region,
    room: int,
    scroll: int | None,
    strip: int,
) -> list[Slot]:
    """Give a column's slots. They are cached, for most columns are the same from one frame to the next."""
    slots, y = [], home.y
    for kind, place, count, rows in stacked(rules, cards, down, card_filling(home), room, scroll, strip):
        slots.append(Slot(pile, kind, place, count, Region(home.x, y, home.width, rows)))
        y += rows
    return slots
