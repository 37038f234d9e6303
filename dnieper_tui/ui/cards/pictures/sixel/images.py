"""This module turns the tiles in each frame into Sixel images.

Tiles pass through Textual as characters of a private plane, and never reach the terminal. The changed tiles
of each picture are gathered into blocks, and each block is sent as one image. Text that is written over an
image erases it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, groupby
from operator import itemgetter, sub
from typing import TypeVar

from rich.color import Color
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual import geometry
from textual.strip import Strip

from ....compat.painting import Writing, as_text, cursor_to
from ....drawing.cells import Ink
from ...faces import CardSize, CellImage
from ..file_cache import FileCache
from ..images import Images
from .changes import UNKNOWN, Block, Changes, ShownCell, ShownCells, Stretch, gathered
from .encoding import BAND, Bitmap, Rgb, reduced

_FIRST_TILE, _TILES_A_ROW = "\U00100000", 64
_KEPT_STAMPS = 1500  # about 5 MB; a pack takes 350, and drags cut the rest
_Look = TypeVar("_Look")
_numbers = count(1)  # A tile that is left over from other images names none of these.
# Konsole's cursor ends below an image. These let only the top two rows scroll, so the screen holds still.
_HOLD_STILL, _LET_SCROLL = "\x1b[1;2r", "\x1b[r"


def _is_tile(cell: ShownCell) -> bool:
    return cell[0] >= _FIRST_TILE


def _shows_a_character(cell: ShownCell) -> bool:
    text, _ = cell
    return text != " " and not _is_tile(cell)


def _text_of(cells: Iterable[ShownCell]) -> str:
    return "".join([text if text < _FIRST_TILE else " " for text, _ in cells])


def _spans(columns: Iterable[int]) -> Iterator[range]:
    """Give the spans that some columns make up."""
    ordered = sorted(columns)
    first = 0
    for _, alike in groupby(map(sub, ordered, count())):
        width = len(list(alike))
        yield range(ordered[first], ordered[first] + width)
        first += width


def _adjoining(cells: Sequence[tuple[str, _Look]], span: range) -> Iterator[tuple[int, int, int, _Look, int]]:
    """Give the x, column, row, look and width of each stretch of adjoining tiles that look alike."""
    x = span.start
    keys = [
        text >= _FIRST_TILE and (ord(text[0]) - at, look)
        for at, (text, look) in enumerate(cells[x : span.stop], x)
    ]
    for key, alike in groupby(keys):
        width = len(list(alike))
        if key:
            row, column = divmod(key[0] + x - ord(_FIRST_TILE), _TILES_A_ROW)
            yield x, column, row, key[1], width
        x += width


class SixelImages(Images):
    def __init__(self, cell: tuple[int, int], background: str, cache: FileCache) -> None:
        """Serve a terminal with cells of so many pixels, and this colour where the theme sets none."""
        self._cell, self._cache = cell, cache
        self._background = bytes.fromhex(background[1:])
        self._bitmaps: dict[str, Bitmap] = {}
        self._shown = ShownCells(geometry.Size())
        self._stamp = lru_cache(_KEPT_STAMPS)(Bitmap.stamp)

    def add(self, png: bytes, size: CardSize) -> str:
        colour = f"#{next(_numbers) % 2**24:06x}"
        self._bitmaps[colour] = Bitmap(self._cache.made_from(png, reduced), size, self._cell)
        return colour

    def tile(self, row: int, column: int) -> str:
        return chr(ord(_FIRST_TILE) + row * _TILES_A_ROW + column)

    def prepare(self, art: CellImage) -> None:
        def paper(ink: Ink) -> Rgb:
            return bytes.fromhex(ink.paper[1:]) if ink.paper.startswith("#") else self._background

        stretches = (
            Stretch(x, y, ink.colour, column, row, paper(ink), width)
            for y, cells in enumerate(art)
            for x, column, row, ink, width in _adjoining(cells, range(len(cells)))
        )
        for block in gathered(stretches):
            self._image(block)

    def delete_all(self) -> None:
        self._bitmaps.clear()
        self._stamp.cache_clear()

    def paint(self, frame: Iterable[Writing], window: geometry.Size, console: Console) -> str:
        if self._shown.size != window:
            self._shown = ShownCells(window)
        changes = self._changes(frame)
        blocks = gathered(self._stretches(changes))
        # Images go first, and straight over the old ones, so that a card in motion is never missing.
        images = (as_text(self._erasures(block, changes), console) + self._image(block) for block in blocks)
        return "".join(images) + as_text(self._texts(changes, blocks), console)

    def _changes(self, frame: Iterable[Writing]) -> Changes:
        changes, last_row = self._shown.update(frame), self._shown.rows[-1]
        # An image on the last row would scroll the screen.
        for x in changes.get(self._shown.size.height - 1, ()):
            if _is_tile(last_row[x]):
                last_row[x] = " ", last_row[x][1]
        return changes

    def _paper(self, style: Style | None) -> Rgb:
        exact = style and style.bgcolor and style.bgcolor.triplet
        return bytes(exact) if exact else self._background

    def _text_style(self, style: Style | None) -> Style | None:
        return style

    def _stretches(self, changes: Changes) -> Iterator[Stretch]:
        for y in sorted(changes):
            for span in _spans(changes[y]):
                for x, column, row, style, width in _adjoining(self._shown.rows[y], span):
                    if style and style.color and style.color.name in self._bitmaps:
                        yield Stretch(x, y, style.color.name, column, row, self._paper(style), width)

    def _image(self, block: Block) -> str:
        (x, y, picture, *_), (part, papers) = block.first, block.part_and_papers()
        return cursor_to(x, y) + self._stamp(self._bitmaps[picture], part).on(papers)

    def _erasures(self, block: Block, changes: Changes) -> Iterator[Writing]:
        """Give spaces for the characters that an image is to cover, which some terminals would show."""
        for y in block.rows:
            if lettered := [x for x in block.columns if _shows_a_character(changes[y][x])]:
                yield from self._written(y, lettered)

    def _texts(self, changes: Changes, blocks: list[Block]) -> Iterator[Writing]:
        """Give the changed cells that no image has covered."""
        columns = {y: set(changed) for y, changed in changes.items()}
        for block in blocks:
            for y in block.rows:
                columns[y].difference_update(block.columns)
        for y, each in columns.items():
            yield from self._written(y, each)

    def _written(self, y: int, columns: Iterable[int]) -> Iterator[Writing]:
        """Give some cells of a row as text, with a space for each tile."""
        row = self._shown.rows[y]
        for span in _spans(columns):
            start = span.start if row[span.start][0] else span.start - 1  # A wide character is written whole.
            segments = [
                Segment(_text_of(cells), self._text_style(style))
                for style, cells in groupby(row[start : span.stop], itemgetter(1))
            ]
            yield Writing(start, y, Strip(segments))


@lru_cache(maxsize=512)
def _opaque(style: Style | None, paper: Rgb) -> Style:
    red, green, blue = paper
    return Style.chain(style or Style(), Style.from_color(bgcolor=Color.from_rgb(red, green, blue ^ 1)))


class KonsoleImages(SixelImages):
    """Konsole keeps images behind the text instead of in its cells.

    It clears an image's cells to its own background, and shows an image through any cell of that colour. So
    text hides an image and does not erase it. Images are dropped only once later ones cover them.
    """

    def _changes(self, frame: Iterable[Writing]) -> Changes:
        """Add the cells that an image spoils: those on its right, and those that its last band runs into."""
        changes, (width, height), rows = super()._changes(frame), self._shown.size, self._shown.rows
        overhangs = self._cell[1] % BAND
        for y in range(height - 1):
            for x in [x for x in changes.get(y, ()) if _is_tile(rows[y][x])]:
                spoilt = [(x + 1, y), (x, y + 1), (x + 1, y + 1)] if overhangs else [(x + 1, y)]
                for across, down in spoilt:
                    cell = rows[down][across] if across < width else UNKNOWN
                    # A cell that has only been cleared still shows its image.
                    if cell is not UNKNOWN and (across == x or not _is_tile(cell)):
                        changes.setdefault(down, {}).setdefault(across, cell)
        return changes

    def _image(self, block: Block) -> str:
        image = super()._image(block)
        return _HOLD_STILL + image + _LET_SCROLL if block.rows.stop == self._shown.size.height - 1 else image

    def _text_style(self, style: Style | None) -> Style | None:
        """Give text that is on Konsole's own background the nearest other colour, to hide old images."""
        named = style and style.bgcolor and style.bgcolor.number is not None
        return style if named or self._paper(style) != self._background else _opaque(style, self._background)
