"""This module fits a column into its rows. It tightens the cards, then folds runs, and then scrolls."""

from itertools import groupby
from typing import Literal, NamedTuple

from ...engine.moves import Pile
from ...engine.position import Cards, Position
from ...engine.rules.base import Rules
from ..cards.faces import Size

# `count` is face-down cards folded together, `fold` the inside of a run, and `above` and `below` are
# cards scrolled out of view.
Kind = Literal["empty", "card", "down", "count", "fold", "above", "below"]
OUT_OF_VIEW = ("fold", "above", "below")
_MESSAGE_ROWS = 2


class Band(NamedTuple):
    """A band is the rows of a column that show one card, or a mark that stands for several."""

    kind: Kind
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
    card: Size,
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
