"""This module builds pictures from rows of cells, and finds what has changed between two of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import ne
from typing import NamedTuple


class Ink(NamedTuple):
    colour: str
    paper: str
    bold: bool = False
    underline: bool = False


class ImageTile(str):
    """A tile is one cell's share of an image. It has a short form for use after the tile on its left."""

    left: "ImageTile | None"
    short: str


# As the paper of a row's first or last cell, this leaves the paper that was there.
CLEAR = "clear"
Cell = tuple[str, Ink]
Row = tuple[Cell, ...]
# In a byte for each cell, 1 if it has changed. Changes less than a card apart are written together.
_CHANGES = re.compile(rb"\x01+(?:\x00{1,12}\x01+)*")


class Sprite(NamedTuple):
    x: int
    y: int
    rows: Sequence[Row]
    action: str = ""  # what a click on it runs

    def covers(self, x: int, y: int) -> bool:
        return 0 <= y - self.y < len(self.rows) and 0 <= x - self.x < len(self.rows[0])


@lru_cache(maxsize=512)
def text_row(text: str, ink: Ink) -> Row:
    return tuple((character, ink) for character in text)


def text_sprite(x: int, y: int, text: str, ink: Ink, action: str = "") -> Sprite:
    """Give one line of text as a sprite."""
    return Sprite(x, y, [text_row(text, ink)], action)


@lru_cache(maxsize=1024)
def cell_of(character: str, colour: str, paper: str) -> Cell:
    """Give a cell in plain ink. Equal ones are the same object, which is the quickest to compare."""
    return character, Ink(colour, paper)


def blank_rows(width: int, height: int, paper: str) -> list[Row]:
    return [(cell_of(" ", paper, paper),) * width] * height


def frame(width: int, height: int) -> list[str]:
    inside = width - 2
    return [f"╭{'─' * inside}╮", *[f"│{' ' * inside}│"] * (height - 2), f"╰{'─' * inside}╯"]


def cut_short(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 1)] + "…"


def first_that_fits(wordings: Sequence[str], width: int) -> str:
    """Give the first wording that fits the width, or else the last."""
    return next((each for each in wordings if len(each) <= width), wordings[-1])


def flattened(width: int, height: int, paper: str, sprites: Iterable[Sprite]) -> list[list[Cell]]:
    """Paint sprites on a paper. Later sprites cover earlier ones, and whatever overhangs is cut off."""
    picture = [list(row) for row in blank_rows(width, height, paper)]
    for x, top, rows, _ in sprites:
        if x >= width:
            continue
        left = max(x, 0)
        for y, row in enumerate(rows, top):
            if 0 <= y < height and (part := row[left - x : width - x]):
                if CLEAR in (part[0][1].paper, part[-1][1].paper):
                    part = _seen_through(part, picture[y], left)
                picture[y][left : left + len(part)] = part
    return picture


def _seen_through(part: Row, line: list[Cell], left: int) -> Row:
    cells = list(part)
    for x in (0, len(part) - 1):
        character, ink = part[x]
        if ink.paper == CLEAR:
            cells[x] = character, Ink(ink.colour, line[left + x][1].paper)
    return tuple(cells)


def runs(row: Sequence[Cell], whole: bool = True) -> list[tuple[str, Ink]]:
    """Give a row as text in as few inks as will do, because colour codes are most of the output.

    It is `whole` unless a dialog may cover part of it. Then any tile may lose the one on its left, so none is
    short; and each ends a run, because Rich would cut one between its character and its marks.
    """
    found, text = [], ""
    before, ink = "", row[0][1]
    last = None
    for cell in row:
        if cell is last and type(before) is str:  # Most cells repeat the one before.
            text += before
            continue
        last = cell
        character, next_ink = cell
        written_as = character
        if (
            whole
            and type(character) is ImageTile
            and character.left is before
            and next_ink.colour == ink.colour
        ):
            written_as = character.short
        if not whole and type(before) is ImageTile:
            found.append((text, ink))
            text, ink = "", next_ink
        elif next_ink is not ink and next_ink != ink:
            # A space shows only its paper, so it joins any run on that.
            if next_ink.paper != ink.paper or next_ink.underline or ink.underline:
                found.append((text, ink))
                text, ink = "", next_ink
            elif character != " ":
                if not text.isspace():
                    found.append((text, ink))
                    text = ""
                ink = next_ink
        text += written_as
        before = character
    return [*found, (text, ink)]


def changed_spans(old: Sequence[Cell], new: Sequence[Cell]) -> Iterator[range]:
    """Give the stretches of a row that must be written again."""
    for changed in _CHANGES.finditer(bytes(map(ne, old, new))):
        start, end = changed.span()
        # The tile after a change may have lost the one on its left.
        yield range(start, end + 1 if end < len(new) and type(new[end][0]) is ImageTile else end)


def blended(colour: str, other: str, share: float) -> str:
    """Mix a `share` of another colour into a colour. Both are written `#rrggbb`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()
