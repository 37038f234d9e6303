"""This module draws cards as SVG, fitted to their size in pixels."""

from typing import NamedTuple

from .....engine.cards import ACE, JACK, SPADES, Card
from ....drawing.cells import blended
from ....drawing.themes import Look
from ...design import COUNT_IN_SCENES, GOLD, pip_places
from ...faces import CardSize, PileSign
from . import backs, courts, figures, shapes
from .shapes import centred_lettering, lettering, lettering_width, pip
from .svg import disc, outlined, panel, placed

# The middle of a card needs this many rows each way for a figure, the Ace of Spades' emblem, or all its pips.
_COURT_ROWS, _EMBLEM_ROWS, _PIPS_ROWS = 1.5, 3, 3.8
# The proportions of a card. These are shares of its width,
_CORNER_RADIUS, _MARGIN, _BORDER, _TALLEST_INDEX = 0.075, 0.055, 0.035, 0.25
# these of the height of a row of cells,
_INDEX_IN_ITS_ROWS, _WIDEST_BORDER, _LEAST_HALF_TILE = 0.79, 0.2, 0.45
# and these of the area below its index.
_EMBLEM, _LONE_PIP, _LOW_LONE_PIP, _AIR_ABOVE_PIPS, _AIR_BESIDE_PIPS = 0.9, 0.68, 0.8, 0.04, 0.06
_PENS_IN_A_ROW, _HALF_TILES_ACROSS, _LEAST_EDGE_PIXELS, _LARGE_PILE_PIXELS = 22, 11, 2, 100
_TEN_AND_SUIT, _INDEX_PIP = 2.15, 1.04  # widths, in heights of the index
# The room that pips need across and down, in pips: three or fewer to a side, or four.
_THREE_A_SIDE, _FOUR_A_SIDE, _WIDEST_SPREAD = (3.1, 4.1), (3.3, 4.55), 1.12
_MOST_WITH_THREE_A_SIDE, _THINNEST_LINE_PIXELS = 8, 0.6
_HALO_RINGS = {"30": 1, "58": 0.78, "ff": 0.55}  # how far each reaches, by its opacity


class _LargePrint(NamedTuple):
    """A way to lay out a large rank and suit in a line. Each value is a share of the room along that line."""

    size: float
    rank_offset: float
    suit_offset: float


_ABREAST = _LargePrint(size=0.44, rank_offset=0.24, suit_offset=0.27)
_STACKED = _LargePrint(size=0.47, rank_offset=0.25, suit_offset=0.26)
_LARGE_PRINT_FILL = 0.8  # of the room across the line


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def side(self) -> float:
        """Give the side of the largest square that fits in the area."""
        return min(self.width, self.height)


def pip_layout(rank: int, area: Area) -> tuple[float, list[tuple[float, float]]]:
    """Give the pips' size and their centres. The size is that at which the Ten's just keep apart."""
    across, down = _THREE_A_SIDE if rank <= _MOST_WITH_THREE_A_SIDE else _FOUR_A_SIDE
    size = min(area.width / across, area.height / down)
    spread = min((area.width - size) / 2, size * _WIDEST_SPREAD)
    middle, top = area.centre[0], area.y + size / 2
    return size, [
        (middle + side * spread, top + down * (area.height - size)) for side, down in pip_places(rank)
    ]


def edge_of(paper: str) -> str:
    return blended(paper, figures.INK, share=0.36)


class Drawing:
    """This draws cards of one size. Each method gives SVG elements, from the card's top left corner."""

    def __init__(self, look: Look, size: CardSize, cell: tuple[int, int]) -> None:
        self._look, self._size = look, size
        self._column, self._row = cell
        self._width, self._height = size.width * self._column, size.height * self._row
        self._pen = max(1, round(self._row / _PENS_IN_A_ROW))
        # Only the corner cells show what lies beneath, so the curve has to stay inside them.
        self._radius = min(self._width * _CORNER_RADIUS, self._column, self._row / 2)
        self._margin = max(_LEAST_EDGE_PIXELS, round(self._width * _MARGIN))

    def _blank(self, paper: str, height: int = 0) -> str:
        box = Area(x=0, y=0, width=self._width, height=height or self._height)
        return panel(*box, self._radius, paper, edge_of(paper), self._pen)

    def _index_height(self, rows: int) -> int:
        tallest = self._row * rows * _INDEX_IN_ITS_ROWS
        if rows == 2:  # It is also a whole card's, where it must leave room for the pips.
            tallest = min(tallest, self._width * _TALLEST_INDEX)
        # The ten and its suit must fit side by side.
        return round(min(tallest, (self._width - 2 * self._margin) / _TEN_AND_SUIT))

    def _index_top(self, rows: int) -> int:
        return (rows * self._row + self._pen - self._index_height(rows) + 1) // 2

    def _head(self, card: Card, rows: int) -> str:
        colour, height, top = self._look.suit_colour(card), self._index_height(rows), self._index_top(rows)
        x = self._width - self._margin - height / 2
        return lettering(card.index, self._margin, top, height, colour) + pip(
            card.suit, x, top + height / 2, height * _INDEX_PIP, colour
        )

    def face(self, card: Card, paper: str) -> str:
        rows = self._size.head
        drawing = self._blank(paper) + self._head(card, rows)
        if self._size.height == 1:
            return drawing
        top, margin = rows * self._row + self._pen, self._margin
        body = Area(margin, top, self._width - 2 * margin, self._height - top - margin)
        return drawing + self._body(card, body, paper)

    def _body(self, card: Card, area: Area, paper: str) -> str:
        colour = self._look.suit_colour(card)
        if self._look.large_print:
            return self._large_print(card, area)
        if card.rank >= JACK and area.side >= _COURT_ROWS * self._row:
            return self._court(card, area, paper)
        if (card.rank, card.suit) == (ACE, SPADES) and area.side >= _EMBLEM_ROWS * self._row:
            return shapes.ace_of_spades(*area.centre, area.side * _EMBLEM, colour, paper)
        if not ACE < card.rank < JACK or area.side < _PIPS_ROWS * self._row:
            return pip(
                card.suit,
                *area.centre,
                area.side * (_LONE_PIP if self._size.head > 1 else _LOW_LONE_PIP),
                colour,
            )
        above, beside = area.height * _AIR_ABOVE_PIPS, area.width * _AIR_BESIDE_PIPS
        field = Area(
            area.x + beside, area.y + above, area.width * (1 - 2 * _AIR_BESIDE_PIPS), area.height - 2 * above
        )
        size, places = pip_layout(card.rank, field)
        return "".join(pip(card.suit, x, y, size, colour, y > field.centre[1] + 1) for x, y in places)

    def _large_print(self, card: Card, area: Area) -> str:
        colour, (x, y) = self._look.suit_colour(card), area.centre
        height = min(area.height * _LARGE_PRINT_FILL, area.width * _ABREAST.size)
        if area.height * _STACKED.size <= height:
            rank = centred_lettering(card.index, x - area.width * _ABREAST.rank_offset, y, height, colour)
            return rank + pip(card.suit, x + area.width * _ABREAST.suit_offset, y, height, colour)
        height = min(area.height * _STACKED.size, area.width * _LARGE_PRINT_FILL)
        rank = centred_lettering(card.index, x, y - area.height * _STACKED.rank_offset, height, colour)
        return rank + pip(card.suit, x, y + area.height * _STACKED.suit_offset, height, colour)

    def _court(self, card: Card, area: Area, paper: str) -> str:
        # A low frame shows less of the robe, so that the face stays large.
        scale = min(area.width / figures.WIDTH, area.height / figures.DOWN_TO_THE_COLLAR)
        x, bottom = area.centre[0], area.y + area.height
        top = max(area.y, bottom - figures.HEIGHT * scale)
        # On a small card the outlines would thin away to nothing.
        figure = outlined(
            courts.figure(card), figures.INK, width=max(figures.OUTLINE, _THINNEST_LINE_PIXELS / scale)
        )
        radius, edge = self._radius / 2, self._height - self._pen
        # A held or hinted card is tinted all over.
        backdrop = courts.BACKDROPS[card.suit] if paper == self._look.face else paper
        return (
            panel(*area, radius, backdrop)
            + disc(
                x,
                top + figures.DOWN_TO_THE_FACE * scale,
                radius=min(figures.HALO_RADIUS * scale, area.height / 2),
                fill="#ffffff90",
            )
            + placed(figure, x, top, scale)
            # These two cover the rest of the robe, for less than clipping costs.
            + panel(area.x, edge, area.width, self._pen, radius=0, fill=edge_of(paper))
            + panel(area.x, bottom, area.width, edge - bottom, radius=0, fill=paper)
            + panel(*area, radius, "none", self._look.suit_colour(card) + "aa", self._pen)
        )

    def strip(self, card: Card, rows: int, paper: str) -> str:
        return self._blank(paper, (rows + 1) * self._row) + self._head(card, rows)

    def fanned(self, card: Card) -> str:
        """Draw a waste card, with its suit under its rank, where the next card leaves it in view."""
        colour, rows = self._look.suit_colour(card), self._size.head
        room = self._size.fan * self._column - self._margin - self._pen
        height = min(self._index_height(rows), room / lettering_width("10", height=1))
        top = self._index_top(rows)
        widest, tallest = room * 0.9, height * 1.3
        size = min(widest, tallest)
        return (
            self._blank(self._look.face)
            + lettering(card.index, self._margin, top, height, colour)
            + pip(
                card.suit,
                x=self._margin + size * 0.46,
                y=top + height * 1.25 + size / 2,
                size=size,
                colour=colour,
            )
        )

    def _patterned(self, height: int) -> str:
        """Draw a back's design in its border, down to a height."""
        back, width = self._look.back, self._width
        border = max(_LEAST_EDGE_PIXELS, round(min(width * _BORDER, self._row * _WIDEST_BORDER)))
        if back.motif in backs.SCENES:
            fill = backs.scene_fill(back, width, self._height, self._medallion_radius)
        else:
            pitch = 2 * round(max(self._row * _LEAST_HALF_TILE, width / _HALF_TILES_ACROSS))
            fill = backs.tiled_fill(back, pitch, (width - pitch) // 2, (self._height - pitch) // 2)
        inside, radius = Area(border, border, width - 2 * border, height - 2 * border), self._radius * 0.6
        return (
            fill
            + self._blank(self._look.face, height)
            + panel(*inside, radius, "url(#motif)")
            + panel(*inside, radius, "none", back.ground, pen=2 * self._pen)
        )

    @property
    def _medallion_radius(self) -> float:
        in_proportion = min(self._width, self._height) * 0.23
        readable, widest = self._row * 0.8, self._width * 0.36
        return max(in_proportion, min(readable, widest))

    @property
    def medallion(self) -> CardSize:
        """Give the cells in the middle of a back that hold its count. They never include a corner."""
        (width, height), reach = self._size, self._medallion_radius * 0.85
        beside = max(1, int((self._width / 2 - reach) / self._column))
        return CardSize(width - 2 * beside, height - 2 * max(0, int((self._height / 2 - reach) / self._row)))

    def back(self, count: int) -> str:
        back, x, y = self._look.back, self._width / 2, self._height / 2
        radius, drawing = self._medallion_radius, self._patterned(self._height)
        if back.motif in backs.SCENES:
            (ink, _), emblem = COUNT_IN_SCENES[back.motif], ""
        else:
            drawing += disc(x, y, radius + 2 * self._pen, back.ground)
            drawing += outlined(disc(x, y, radius, back.ground), GOLD, width=1.5 * self._pen)
            ink, emblem = back.light, shapes.river(x, y, radius, back.light)
        return drawing + (
            centred_lettering(str(count), x, y, height=radius * 0.92, colour=ink) if count else emblem
        )

    def back_strip(self, count: int) -> str:
        drawing = self._patterned(height=2 * self._row)
        if not count:
            return drawing
        back, row, x = self._look.back, self._row, self._width / 2
        plate_width = row * 1.6
        plate = Area(x=round(x - plate_width / 2), y=2 * self._pen, width=round(plate_width), height=row)
        number = centred_lettering(str(count), x, y=row * 0.58, height=row * 0.66, colour=back.light)
        return drawing + panel(*plate, radius=0, fill=back.ground) + number

    def empty_pile(self, sign: PileSign, lit: str | None) -> str:
        x, y, side = self._width / 2, self._height / 2, min(self._width, self._height)
        box, colour = Area(x=0, y=0, width=self._width, height=self._height), lit or self._look.faint
        if lit:
            drawing, ink = (
                panel(
                    *box, self._radius, lit + "55", lit, pen=max(_LEAST_EDGE_PIXELS, round(self._column / 2))
                ),
                lit,
            )
        else:
            ink = colour + "a0"
            drawing = panel(
                *box,
                self._radius,
                colour + "18",
                ink,
                pen=self._pen * (2 if side > _LARGE_PILE_PIXELS else 1),
            )
        if sign.stock:
            shape = shapes.redeal if sign.stock == "redeal" else shapes.spent
            return drawing + shape(x, y, side / 2, colour)
        if sign.suit is None:
            return drawing
        if sign.rank:
            inset = self._margin + self._pen
            drawing += lettering(sign.rank, inset, inset, self._index_height(rows=1), colour)
        return drawing + pip(sign.suit, x, y, size=side * 0.44, colour=ink)

    def halo(self, colour: str) -> str:
        """Draw a solid ring with a glow round it, which reaches less than a cell from the card."""
        reach = min(self._column, self._row)
        return "".join(
            panel(
                -out, -out, self._width + 2 * out, self._height + 2 * out, self._radius + out, colour + alpha
            )
            for out, alpha in ((round(reach * share), alpha) for alpha, share in _HALO_RINGS.items())
        )
