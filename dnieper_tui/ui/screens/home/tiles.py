"""This module draws the home screen's tiles, two to a row. Each has a card and a few words."""

import textwrap
from collections.abc import Sequence

from ...cards.card_canvas import CardCanvas
from ...cards.current_faces import CurrentFaces
from ...cards.faces import Size
from ...drawing.cells import Ink, Sprite, blank_rows, shortened, text_row
from .tile_contents import Tile

ACROSS = 2
_LEADING_ROWS = 2  # Those below have smaller cards.
_BESIDE_A_CARD, _MARGIN = 25, 3  # cells for a tile's words and margins, and for the margins alone
_HUGE, _LARGE = Size(width=13, height=9), Size(width=11, height=7)
_MEDIUM, _SMALL = Size(width=9, height=5), Size(width=5, height=3)
_VAST = Size(width=19, height=13)
# The sizes of the leading cards and of the others.
_SIZES = ((_VAST, _HUGE), (_HUGE, _LARGE), (_LARGE, _MEDIUM), (_MEDIUM, _SMALL), (_SMALL, _SMALL))


class TileGrid(CardCanvas, can_focus=True):
    def __init__(self, cards: CurrentFaces) -> None:
        super().__init__(cards)
        self.tiles: Sequence[Tile] = ()
        self.place = 0

    @property
    def chosen(self) -> Tile:
        return self.tiles[self.place]

    def show(self, tiles: Sequence[Tile]) -> None:
        self.tiles = tiles
        self.repaint()

    def fit(self, room: int) -> None:
        """Take as much of the room, in rows, as is needed by the largest cards that fit."""
        self.styles.height = sum(height + 1 for _, height in self._card_sizes(room))

    def _card_sizes(self, room: int) -> list[Size]:
        rows = range(-(-len(self.tiles) // ACROSS))
        widest = self.app.size.width // ACROSS - _BESIDE_A_CARD
        sizes = (each for each in _SIZES if each[0].width <= widest)
        choices = ([leading if row < _LEADING_ROWS else rest for row in rows] for leading, rest in sizes)
        fitting = (each for each in choices if sum(height + 1 for _, height in each) <= room)
        return next(fitting, [_SMALL] * len(rows))

    def sprites(self, width: int, height: int) -> list[Sprite]:
        sprites, y, sizes = [], 1, self._card_sizes(height)
        for row, size in enumerate(sizes):
            for column, tile in enumerate(self.tiles[ACROSS * row : ACROSS * (row + 1)]):
                x = column * width // ACROSS
                sprites += self._tile(tile, x, y, width // ACROSS - 1, size, indent=sizes[0].width)
            y += size.height + 1
        return sprites

    def _tile(self, tile: Tile, x: int, y: int, width: int, size: Size, indent: int) -> list[Sprite]:
        look, height = self.look, size.height
        chosen = tile is self.chosen and self.screen.focused is self
        paper = look.panel if chosen else look.felt
        card = self.faces.face(tile.card, size) if tile.card else self.faces.back(size)
        left, room = x + indent + _MARGIN, max(1, width - indent - _MARGIN)
        lines = [part for line in tile.lines for part in textwrap.wrap(line, room)]
        if len(lines) >= height and len(tile.lines) > 1:
            lines = [shortened(line, room) for line in tile.lines]
        elif len(lines) >= height:
            lines = lines[: height - 1]
        title = text_row(f"{tile.key} " if tile.key else "", Ink(look.accent, paper, bold=True))
        title += text_row(tile.title, Ink(look.text, paper, bold=True))
        words = [title, *(text_row(line, Ink(look.text if chosen else look.faint, paper)) for line in lines)]
        pointer = [text_row("►" if chosen else " ", Ink(look.accent, look.felt, bold=True))]
        return [
            Sprite(x + 1, y, blank_rows(width, height, paper), tile.action),
            Sprite(x, y + height // 2, pointer),
            Sprite(x + 1 + (indent - size.width) // 2, y, card),
            Sprite(left, y + max(0, (height - len(words)) // 2), words),
        ]
