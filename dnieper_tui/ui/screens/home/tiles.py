"""This module draws the home screen's tiles, two to a row. Each has a card and a few words."""

import textwrap
from collections.abc import Sequence

from ...cards.card_canvas import CardCanvas
from ...cards.current_faces import CurrentFaces
from ...cards.faces import Size
from ...drawing.cells import Ink, Sprite, blank_rows, shortened, text_row
from .tile_contents import Tile

ACROSS = 2
_BESIDE_A_CARD, _MARGIN = 25, 3  # cells for a tile's words and margins, and for the margins alone
_SIZES = (Size(19, 13), Size(13, 9), Size(11, 7), Size(9, 5), Size(7, 4), Size(5, 3))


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
        self.styles.height = self._rows * (self._card_size(room).height + 1)

    @property
    def _rows(self) -> int:
        return -(-len(self.tiles) // ACROSS)

    def _card_size(self, room: int) -> Size:
        widest = self.app.size.width // ACROSS - _BESIDE_A_CARD
        fitting = (each for each in _SIZES if each.width <= widest and self._rows * (each.height + 1) <= room)
        return next(fitting, _SIZES[-1])

    def sprites(self, width: int, height: int) -> list[Sprite]:
        sprites, size = [], self._card_size(height)
        for place, tile in enumerate(self.tiles):
            row, column = divmod(place, ACROSS)
            x, y = column * width // ACROSS, 1 + row * (size.height + 1)
            sprites += self._tile(tile, x, y, width // ACROSS - 1, size)
        return sprites

    def _tile(self, tile: Tile, x: int, y: int, width: int, size: Size) -> list[Sprite]:
        look, height = self.look, size.height
        chosen = tile is self.chosen and self.screen.focused is self
        paper = look.panel if chosen else look.felt
        card = self.faces.face(tile.card, size) if tile.card else self.faces.back(size)
        left, room = x + size.width + _MARGIN, max(1, width - size.width - _MARGIN)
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
            Sprite(x, y + (height - 1) // 2, pointer),
            Sprite(x + 1, y, card),
            Sprite(left, y + max(0, (height - len(words)) // 2), words),
        ]
