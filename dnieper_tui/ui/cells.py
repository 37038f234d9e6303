"""Pictures as rows of cells."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Ink(NamedTuple):
    colour: str
    paper: str
    bold: bool = False


Cell = tuple[str, Ink]
Row = tuple[Cell, ...]


class Sprite(NamedTuple):
    x: int
    y: int
    rows: Sequence[Row]
    action: str = ""  # what a click on it runs

    def covers(self, x: int, y: int) -> bool:
        return 0 <= y - self.y < len(self.rows) and 0 <= x - self.x < len(self.rows[0])


def written(text: str, ink: Ink) -> Row:
    return tuple((character, ink) for character in text)


def block(width: int, height: int, paper: str) -> list[Row]:
    return [((" ", Ink(paper, paper)),) * width] * height


def frame(width: int, height: int) -> list[str]:
    inside = width - 2
    return [f"╭{'─' * inside}╮", *[f"│{' ' * inside}│"] * (height - 2), f"╰{'─' * inside}╯"]


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 1)] + "…"


def painted(width: int, height: int, paper: str, sprites: Iterable[Sprite]) -> list[list[Cell]]:
    """Later sprites cover earlier ones, and whatever overhangs is cut off."""
    picture = [list(row) for row in block(width, height, paper)]
    for x, top, rows, _ in sprites:
        if x >= width:
            continue
        left = max(x, 0)
        for y, row in enumerate(rows, top):
            if 0 <= y < height:
                part = row[left - x : width - x]
                picture[y][left : left + len(part)] = part
    return picture
