"""This module finds the cells that a frame has changed, and gathers their tiles into rectangles.

Each rectangle is sent as one image, and no picture is sent to where it already is.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, compress, repeat
from operator import ne
from typing import NamedTuple

from rich.cells import split_graphemes
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from ....compat.painting import Writing
from .encoding import Part, Rgb

# The cell after a wide character has no text.
ShownCell = tuple[str, Style | None]
UNKNOWN: ShownCell = ("\0", None)
# What was in each cell that has changed, by row and then by column.
Changes = dict[int, dict[int, ShownCell]]


def _cells(strip: Strip) -> list[ShownCell]:
    cells: list[ShownCell] = []
    for text, style, _ in strip:
        cells += zip(text, repeat(style))
    if len(cells) == strip.cell_length:
        return cells
    cells = []
    for text, style, _ in strip:
        for start, end, width in split_graphemes(text)[0]:
            cells += [(text[start:end], style), ("", style)][:width]
    return cells


class ShownCells:
    def __init__(self, size: Size) -> None:
        """Start with a window of which nothing is known."""
        self.size = size
        self.rows = [[UNKNOWN] * size.width for _ in range(size.height)]

    def update(self, frame: Iterable[Writing]) -> Changes:
        """Take in a frame, and give the cells that it has changed."""
        changed: Changes = {}
        for x, y, strip in frame:
            new = _cells(strip)[: self.size.width - x]
            old = self.rows[y][x : x + len(new)]
            if old != new:
                self.rows[y][x : x + len(new)] = new
                earlier = changed.get(y, {})
                changed[y] = dict(compress(enumerate(old, x), map(ne, old, new))) | earlier
        return changed


class Stretch(NamedTuple):
    """A stretch is some cells in a row of the window that show adjoining cells of a picture, on one paper."""

    x: int
    y: int
    picture: str
    column: int
    row: int
    paper: Rgb
    width: int


class Block(NamedTuple):
    first: Stretch  # at its top left
    papers: list[list[Rgb]]  # of all its cells, by row

    @property
    def columns(self) -> range:
        return range(self.first.x, self.first.x + len(self.papers[0]))

    @property
    def rows(self) -> range:
        return range(self.first.y, self.first.y + len(self.papers))

    def part_and_papers(self) -> tuple[Part, list[Rgb]]:
        """Give the part of its picture that this shows, and the usual paper followed by the odd cells'."""
        [(usual, _)] = Counter(chain.from_iterable(self.papers)).most_common(1)
        odd = {
            (x, y): paper
            for y, row in enumerate(self.papers)
            for x, paper in enumerate(row)
            if paper != usual
        }
        part = Part(self.first.column, self.first.row, len(self.columns), len(self.rows), tuple(odd))
        return part, [usual, *odd.values()]


def _source(stretch: Stretch) -> tuple[str, int, int]:
    """Give a stretch's picture, and where that picture's top left corner lies in the window."""
    return stretch.picture, stretch.x - stretch.column, stretch.y - stretch.row


def _lines(stretches: Iterable[Stretch]) -> list[Block]:
    """Join the stretches that differ only in their papers into blocks of one row."""
    lines: list[Block] = []
    adjoining = None
    for stretch in stretches:
        if adjoining != (_source(stretch), stretch.x, stretch.y):
            lines.append(Block(stretch, [[]]))
        lines[-1].papers[0].extend([stretch.paper] * stretch.width)
        adjoining = _source(stretch), stretch.x + stretch.width, stretch.y
    return lines


def gathered(stretches: Iterable[Stretch]) -> list[Block]:
    """Gather stretches, which come in reading order, into lines, and then stack the lines that match."""
    blocks: list[Block] = []
    by_next_line: dict[object, Block] = {}
    for line in _lines(stretches):
        shape = _source(line.first), line.columns
        if block := by_next_line.pop((shape, line.first.y), None):
            block.papers.extend(line.papers)
        else:
            blocks.append(block := line)
        by_next_line[shape, line.first.y + 1] = block
    return blocks
