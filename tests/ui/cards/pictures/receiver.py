"""Picture cards with the tests' own decoder at the other end."""

import io

import pytest
from PIL import Image

from dnieper_tui.ui.cards.pictures.faces import PictureFaces
from dnieper_tui.ui.cards.pictures.file_cache import FileCache
from dnieper_tui.ui.cards.pictures.kitty import KittyImages
from dnieper_tui.ui.drawing.cells import runs
from dnieper_tui.ui.drawing.themes import THEMES

pytest.importorskip("termios")

from tests.support.kitty import PLACEHOLDER, Graphics


class Receiver(Graphics):
    def __init__(self, cache, look=THEMES["felt"], cell=(9, 18)):
        super().__init__()
        self.faces = PictureFaces(look, cell, KittyImages(self._hear, through_tmux=False), FileCache(cache))

    def _hear(self, text):
        assert self.take(text) == ""

    def shown(self, rows, whole=True):
        """What a terminal makes of rows of cells, written as the canvas writes them."""
        return [self.pieces(written_cells(row, whole)) for row in rows]

    def pixels(self, art):
        return opened(self.shown(art)[0][0].image.png)


def written_cells(row, whole=True):
    cells = []
    for text, ink in runs(row, whole):
        for character in text:
            if cells and cells[-1][0].startswith(PLACEHOLDER) and "\u0300" <= character < "\u0370":
                cells[-1][0] += character
            else:
                cells.append([character, ink.colour[1:]])
    return cells


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGBA")
