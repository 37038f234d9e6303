"""This module makes picture cards. Each is drawn and sent when first asked for, and is cells from then on."""

from collections.abc import Callable, Hashable, Iterator

from ....engine.cards import DECK, SUIT_SYMBOLS, Card
from ...drawing.cells import CLEAR, Ink, blank_rows
from ...drawing.themes import Look
from ..faces import CardSize, CellImage, Highlight, PileSign
from ..text.faces import TextFaces
from .artwork.card_drawing import Drawing, edge_of
from .artwork.svg import document, placed
from .file_cache import FileCache
from .images import Images

_LARGEST_STOCK, _LARGE_PRINT_ROWS = 24, 3


def _png(svg: bytes) -> bytes:
    from resvg_py import svg_to_bytes  # With the results cached, most starts need not import it.

    return svg_to_bytes(svg.decode(), skip_system_fonts=True)


def _inked(art: CellImage, paper: str, cells: list[tuple[int, int]]) -> CellImage:
    rows = [list(row) for row in art]
    for y, x in cells:
        tile, ink = rows[y][x]
        rows[y][x] = tile, ink._replace(paper=paper)
    return tuple(map(tuple, rows))


def _rounded(
    art: CellImage, rows: tuple[int, ...] = (0, -1), columns: tuple[int, ...] = (0, -1)
) -> CellImage:
    """Make the corner cells' paper clear, so that what lies beneath shows round the card's curves."""
    return _inked(art, CLEAR, [(y, x) for y in rows for x in columns])


class PictureFaces(TextFaces):
    """These faces serve one look and one size of cell. A picture that cannot be drawn gives way to text."""

    def __init__(self, look: Look, cell: tuple[int, int], images: Images, cache: FileCache) -> None:
        super().__init__(look)
        self._cell, self._images, self._cache = cell, images, cache
        self.painter = images.paint
        self._made: dict[Hashable, CellImage | None] = {}
        self._ahead: dict[CardSize, Iterator[CellImage]] = {}

    def _once(self, key: Hashable, size: CardSize, make: Callable[[Drawing], CellImage]) -> CellImage | None:
        if (key, size) not in self._made:
            try:
                self._made[key, size] = make(Drawing(self.look, size, self._cell))
            except (ValueError, ImportError):
                self._made[key, size] = None
        return self._made[key, size]

    def _sent(self, drawing: str, size: CardSize, paper: str, x: int = 0, y: int = 0) -> CellImage:
        """Send the part of a drawing that starts at cell x, y, and give the cells that show it."""
        column, row = self._cell
        svg = document(placed(drawing, -x * column, -y * row), size.width * column, size.height * row)
        ink = Ink(self._images.add(self._cache.made_from(svg.encode(), _png), size), paper)
        tile = self._images.tile
        return tuple(tuple((tile(y, x), ink) for x in range(size.width)) for y in range(size.height))

    def _covered(self, drawing: str, size: CardSize, paper: str) -> CellImage:
        art = (
            *_rounded(self._sent(drawing, size, paper), rows=(0,)),
            *blank_rows(size.width, height=1, paper=paper),
        )
        return _inked(art, edge_of(paper), [(-1, 0), (-1, -1)])

    def strip_rows(self, size: CardSize) -> int:
        return _LARGE_PRINT_ROWS if self.look.large_print and size.head > 1 else size.head

    def face(self, card: Card, size: CardSize, highlight: Highlight = "plain") -> CellImage:
        def make(drawing: Drawing) -> CellImage:
            return _rounded(
                self._sent(drawing.face(card, self.paper(highlight)), size, self.paper(highlight))
            )

        return self._once(("face", card, highlight), size, make) or super().face(card, size, highlight)

    def outlined_face(self, card: Card, size: CardSize) -> CellImage:
        return self.face(card, size)

    def strip(
        self, card: Card, size: CardSize, rows: int, depth: int, highlight: Highlight = "plain"
    ) -> CellImage:
        def make(drawing: Drawing) -> CellImage:
            paper = self.paper(highlight)
            return self._covered(drawing.strip(card, rows, paper), size._replace(height=rows), paper)

        made = self._once(("strip", card, rows, highlight), size, make)
        return made or super().strip(card, size, rows, depth, highlight)

    def fanned(self, card: Card, size: CardSize) -> CellImage:
        def make(drawing: Drawing) -> CellImage:
            art = self._sent(drawing.fanned(card), size._replace(width=size.fan), self.look.face)
            [edge] = blank_rows(width=1, height=1, paper=edge_of(self.look.face))
            return tuple(row + edge for row in _rounded(art, columns=(0,)))

        return self._once(("fanned", card), size, make) or super().fanned(card, size)

    def back(self, size: CardSize, count: int = 0) -> CellImage:
        def make(drawing: Drawing) -> CellImage:
            if not count:
                return _rounded(self._sent(drawing.back(count=0), size, self.look.back.ground))
            # Only the middle differs from one count to the next.
            middle = drawing.medallion
            left, top = (size.width - middle.width) // 2, (size.height - middle.height) // 2
            rows = list(self.back(size))
            for y, row in enumerate(
                self._sent(drawing.back(count), middle, self.look.back.ground, left, top), top
            ):
                rows[y] = rows[y][:left] + row + rows[y][left + middle.width :]
            return tuple(rows)

        return self._once(("back", count), size, make) or super().back(size, count)

    def back_strip(self, size: CardSize, count: int = 0) -> CellImage:
        def make(drawing: Drawing) -> CellImage:
            return self._covered(drawing.back_strip(count), size._replace(height=1), self.look.face)

        return self._once(("back strip", count), size, make) or super().back_strip(size, count)

    def empty_pile(self, size: CardSize, sign: PileSign, lit: str | None = None) -> CellImage:
        def make(drawing: Drawing) -> CellImage:
            return self._sent(drawing.empty_pile(sign, lit), size, self.look.felt)

        return self._once(("place", sign, lit), size, make) or super().empty_pile(size, sign, lit)

    def halo(self, size: CardSize, colour: str) -> CellImage:
        def make(drawing: Drawing) -> CellImage:
            around = CardSize(size.width + 2, size.height + 2)
            art = self._sent(drawing.halo(colour), around, self.look.felt, x=-1, y=-1)
            return _inked(art, colour, [(y, x) for y in (1, -2) for x in (1, -2)])

        return self._once(("halo", colour), size, make) or super().halo(size, colour)

    def _pack(self, size: CardSize) -> Iterator[CellImage]:
        """Draw, one at a time, all that ordinary moves need. The order owes nothing to the deal."""
        accent = self.look.accent
        yield self.halo(size, accent)
        yield self.back(size)
        for sign in (PileSign(), PileSign(stock="redeal"), *map(PileSign, range(len(SUIT_SYMBOLS)))):
            yield self.empty_pile(size, sign)
            yield self.empty_pile(size, sign, accent)
        for count in range(_LARGEST_STOCK, 0, -1):
            yield self.back(size, count)
        highlights: tuple[Highlight, ...] = ("plain", "held")
        for highlight in highlights:
            for card in DECK:
                yield self.face(card, size, highlight)
                yield self.strip(card, size, self.strip_rows(size), depth=1, highlight=highlight)
                yield self.fanned(card, size)

    def prepare(self, size: CardSize) -> bool:
        art = next(self._ahead.setdefault(size, self._pack(size)), ())
        self._images.prepare(art)
        return bool(art)

    def discard(self) -> None:
        self._images.delete_all()
        self._made.clear()
        self._ahead.clear()
        self._cache.trim()
