"""This module draws cards as rows of characters."""

from collections.abc import Sequence
from functools import lru_cache

from ....engine.cards import ACE, JACK, SUIT_SYMBOLS, Card
from ...drawing.cells import (
    Ink,
    Row,
    Sprite,
    blended,
    first_that_fits,
    flattened,
    frame,
    text_row,
    text_sprite,
)
from ...drawing.themes import Look
from ..design import pip_places
from ..faces import CardSize, CellImage, Faces, Highlight, PileSign
from . import backs, dot_layouts, dots
from .dots import PORTRAIT_COLOURS, Placed

# Where a real pack's pips would not fall on whole rows. They are by the number of rows, and then by rank.
_CROWDED: dict[int, dict[int, tuple[str, ...]]] = {
    3: {
        7: (" x x ", "x x x", " x x "),
        8: ("x x x", " x x ", "x x x"),
        9: ("x x x", "x x x", "x x x"),
        10: ("x x x", "x x x x", "x x x"),
    },
    5: {
        9: ("x   x", "x   x", "  x  ", "x   x", "x   x"),
        10: ("x   x", " x x ", "x   x", " x x ", "x   x"),
    },
}
_FEWEST_PIP_ROWS, _LEAST_PIP_SPREAD, _SPREADS_ACROSS = 3, 2, 4
_STOCK_SIGNS = {"redeal": "↻", "spent": "Ø"}
_WIDE = 7  # A card that is this wide has room for a second suit, or for pips.
_NARROWEST_FAN = 4  # It holds only a Ten's name and the edge.
_NARROW = 9  # A card of this width has room for an index in dots only if it is tall.
_STRIP_ROWS, _DEEP_STRIP_ROWS, _DEEP_STRIP_WIDTH = 3, 4, 19
_LARGE_SIGN_ROWS, _SIGN_DOTS, _SIGN_ROWS = 8, 7, 4
_SHADE = 0.4  # how much of the edge's colour a shaded card takes


def _drawn(size: CardSize, paper: str, sprites: list[Sprite]) -> CellImage:
    return tuple(map(tuple, flattened(*size, paper, sprites)))


def _centred(width: int, y: int, lines: Sequence[str], ink: Ink) -> list[Sprite]:
    return [text_sprite((width - len(line) + 1) // 2, y + n, line, ink) for n, line in enumerate(lines)]


def _symbol(card: Card, look: Look) -> str:
    # With no colour, red suits are the hollow ones.
    return ("♣♢♡♠" if look.colourless else SUIT_SYMBOLS)[card.suit]


def corner(card: Card, look: Look, paper: str) -> Row:
    """Give a card's rank and suit. With no colour, a red card's are light on dark."""
    inverted = look.colourless and card.red
    ink = Ink(paper, look.black, bold=True) if inverted else Ink(look.suit_colour(card), paper, bold=True)
    return text_row(card.index + _symbol(card, look), ink)


def _indent(index: Row, width: int) -> int:
    return 1 if width > len(index) + 1 else 0


def _head(card: Card, width: int, look: Look, paper: str) -> list[Sprite]:
    index = corner(card, look, paper)
    pip = [Sprite(x=width - 2, y=0, rows=[index[-1:]])] if width >= _WIDE else []
    return [Sprite(x=_indent(index, width), y=0, rows=[index]), *pip]


def _symbols(card: Card, size: CardSize, look: Look, paper: str) -> list[Sprite]:
    """Draw what lies below the first row of a card that is too small for dots, or is in ASCII."""
    (width, height), index = size, corner(card, look, paper)
    symbol, ink = _symbol(card, look), Ink(look.suit_colour(card), paper, bold=True)
    foot = [Sprite(width - len(index) - _indent(index, width), height - 1, [index])]
    rows = height - 2
    if rows < _FEWEST_PIP_ROWS or width < _WIDE:
        return foot + _centred(width, (rows + 1) // 2, [symbol] if rows else [], ink)
    if card.rank >= JACK:
        return foot + _centred(width, rows // 2, ["╭───╮", f"│ {'♞♛♚'[card.rank - JACK]} │", "╰───╯"], ink)
    # Pips need an odd number of rows. Rather than be crowded into the fewest, they take the foot's.
    if rows == _FEWEST_PIP_ROWS + 1:
        rows, foot = rows + 1, []
    elif rows % 2 == 0:
        rows -= 1
    if crowded := _CROWDED.get(rows, {}).get(card.rank):
        return foot + _centred(width, y=1, lines=[line.replace("x", symbol) for line in crowded], ink=ink)
    spread = max(_LEAST_PIP_SPREAD, width // _SPREADS_ACROSS)
    return foot + [
        text_sprite(width // 2 + side * spread, 1 + round(down * (rows - 1)), symbol, ink)
        for side, down in pip_places(card.rank)
    ]


def _in_dots(card: Card, size: CardSize, drawn: list[Placed], look: Look, paper: str, top: int = 0) -> Sprite:
    """Give drawings as a sprite that covers a card from its row `top` down."""
    if look.colourless and card.red:
        drawn = [
            each._replace(dots=dots.hollow(each.dots)) if dots.is_suit(each.dots) else each for each in drawn
        ]
    colours = PORTRAIT_COLOURS | {"S": look.suit_colour(card), ".": paper}
    return Sprite(x=0, y=top, rows=dots.in_cells(drawn, colours, size.width, size.height - top))


def _has_large_index(size: CardSize, look: Look) -> bool:
    return not look.ascii_only and (size.width > _NARROW or (size.width == _NARROW and size.head > 1))


def _indexed(card: Card, size: CardSize, drawn: list[Placed], look: Look, paper: str) -> list[Sprite]:
    """Draw an index and whatever follows it in `drawn`. If it has no suit in dots, it gets a small one."""
    sprites = [_in_dots(card, size, drawn, look, paper)]
    if sum(each.y == drawn[0].y for each in drawn) == 1:
        sprites.append(Sprite(x=size.width - 2, y=0, rows=[corner(card, look, paper)[-1:]]))
    return sprites


def _large_face(card: Card, size: CardSize, look: Look, paper: str) -> list[Sprite]:
    """Draw a card with its index in dots, a picture below that, and its name at its foot."""
    (width, height), name = size, corner(card, look, paper)
    if not (index := dot_layouts.index(card, width, 2 * height - 1)):
        return []
    top = index[0].y + len(index[0].dots) + 1
    picture = dot_layouts.picture(card, width, 2 * height, top, look.block_art)
    x = width - 1 - len(name)
    if any(each.x + len(each.dots[-1].rstrip(".")) > x for each in picture):  # A shoulder is in the way.
        x += 1
    return [*_indexed(card, size, index + picture, look, paper), Sprite(x, height - 1, [name])]


@lru_cache(maxsize=512)
def _face(card: Card, size: CardSize, look: Look, paper: str) -> CellImage:
    width, height = size
    below: list[Placed] = []
    if look.large_print:
        if whole := dot_layouts.large_print(card, width, 2 * height):
            return _drawn(size, paper, [_in_dots(card, size, whole, look, paper)])
        below = dot_layouts.low_print(card, width, 2 * height - 2)
    if not below and _has_large_index(size, look) and (sprites := _large_face(card, size, look, paper)):
        return _drawn(size, paper, sprites)
    if not (below or look.ascii_only) and (card.rank == ACE or (card.rank >= JACK and look.block_art)):
        below = dot_layouts.picture(card, width, 2 * height - 2, top=0, with_portrait=True)
    sprites = _head(card, width, look, paper)
    if below:
        sprites.append(_in_dots(card, size, below, look, paper, top=1))
    elif height > 1:
        sprites += _symbols(card, size, look, paper)
    return _drawn(size, paper, sprites)


@lru_cache(maxsize=512)
def _strip(card: Card, size: CardSize, look: Look, paper: str, shaded: bool) -> CellImage:
    width, rows = size
    if rows > 1:
        index = dot_layouts.index(card, width, 2 * rows)
        sprites = _indexed(card, size, index, look, paper) if index else _head(card, width, look, paper)
        *above, last = _drawn(size, paper, sprites)
        edge = "▁", Ink(look.edge, paper)
        return (*above, tuple(edge if cell[0] == " " else cell for cell in last))
    # A line of characters would break at the rank. Every other card is shaded instead, or all are underlined.
    if look.block_art:
        paper = blended(paper, look.edge, _SHADE) if shaded else paper
        return _drawn(size, paper, _head(card, width, look, paper))
    blank = text_sprite(x=0, y=0, text=" " * width, ink=Ink(look.suit_colour(card), paper, bold=True))
    (row,) = _drawn(size, paper, [blank, *_head(card, width, look, paper)])
    return (tuple((character, ink._replace(underline=True)) for character, ink in row),)


@lru_cache(maxsize=256)
def _fanned(card: Card, size: CardSize, look: Look) -> CellImage:
    (width, height), name = size, corner(card, look, look.face)
    indent = 1 if width > _NARROWEST_FAN else 0
    drawn = [] if look.ascii_only else dot_layouts.fanned(card, width, 2 * height)
    sprites = [_in_dots(card, size, drawn, look, look.face)] if drawn else []
    if len(drawn) < 2:  # It has no suit in dots.
        sprites.append(Sprite((width - 1) // 2, height // 2, [name[-1:]]))
    sprites.append(Sprite(indent, height - 1 if drawn else 0, [name]))
    edge = Sprite(x=width - 1, y=0, rows=[text_row("▕", Ink(look.edge, look.face))] * height)
    return _drawn(size, look.face, [*sprites, edge])


@lru_cache(maxsize=128)
def _empty_pile(size: CardSize, sign: PileSign, look: Look, lit: str | None) -> CellImage:
    width, height = size
    ink, lines = Ink(lit or look.faint, look.felt, bold=bool(lit)), frame(width, height)
    if lit:
        lines = ["█" + "▀" * (width - 2) + "█", *["█" + " " * (width - 2) + "█"] * (height - 2)]
        lines.append("█" + "▄" * (width - 2) + "█")
    sprites = _centred(width, y=0, lines=lines, ink=ink)
    if sign.stock:
        letters, drawn = _STOCK_SIGNS[sign.stock], dots.STOCK_SIGNS[sign.stock].split()
    elif sign.suit is not None:
        letters, drawn = sign.rank + SUIT_SYMBOLS[sign.suit], dots.suit(sign.suit, _SIGN_DOTS)
    else:
        return _drawn(size, look.felt, sprites)
    if look.ascii_only or height < _LARGE_SIGN_ROWS:
        sprites += _centred(width, height // 2, [letters], ink)
    else:
        colours = {"S": ink.colour, ".": look.felt}
        rows = dots.in_cells([Placed(x=0, y=0, dots=drawn)], colours, _SIGN_DOTS, _SIGN_ROWS)
        sprites += [
            text_sprite(x=2, y=1, text=sign.rank, ink=ink),
            Sprite((width - _SIGN_DOTS) // 2, (height + 1 - _SIGN_ROWS) // 2, rows),
        ]
    return _drawn(size, look.felt, sprites)


class TextFaces(Faces):
    def strip_rows(self, size: CardSize) -> int:
        # Narrow columns of large ranks run together, so those are only for players who need them.
        if not _has_large_index(size, self.look) or (size.width == _NARROW and not self.look.large_print):
            return size.head
        return _DEEP_STRIP_ROWS if size.width >= _DEEP_STRIP_WIDTH else _STRIP_ROWS

    def face(self, card: Card, size: CardSize, highlight: Highlight = "plain") -> CellImage:
        return _face(card, size, self.look, self.paper(highlight))

    def outlined_face(self, card: Card, size: CardSize) -> CellImage:
        (width, height), look = size, self.look
        rows = [list(row) for row in self.face(card, size)]
        lines = [(x, y, line) for x in range(width) for y, line in ((0, "▔"), (height - 1, "▁"))]
        lines += [(x, y, line) for y in range(height) for x, line in ((0, "▏"), (width - 1, "▕"))]
        for x, y, line in reversed(lines):
            if rows[y][x][0] == " ":
                rows[y][x] = line, Ink(look.edge, look.face)
        return tuple(map(tuple, rows))

    def strip(
        self, card: Card, size: CardSize, rows: int, depth: int, highlight: Highlight = "plain"
    ) -> CellImage:
        return _strip(
            card,
            CardSize(size.width, rows),
            self.look,
            self.paper(highlight),
            shaded=rows == 1 and depth % 2 == 1,
        )

    def fanned(self, card: Card, size: CardSize) -> CellImage:
        return _fanned(card, CardSize(size.fan, size.height), self.look)

    def back(self, size: CardSize, count: int = 0) -> CellImage:
        return backs.back(size, self.look.back, count, self.look.ascii_only)

    def back_strip(self, size: CardSize, count: int = 0) -> CellImage:
        look, width = self.look, size.width
        if not count:
            return (text_row("▁" * width, Ink(look.back.thread, look.back.ground)),)
        words = first_that_fits([f"{count} down", str(count)], width)
        return (text_row(words.center(width), Ink(look.back.light, look.back.ground)),)

    def empty_pile(self, size: CardSize, sign: PileSign, lit: str | None = None) -> CellImage:
        return _empty_pile(size, sign, self.look, lit)

    def halo(self, size: CardSize, colour: str) -> CellImage:
        width, height = size
        lines = [f"▗{'▄' * width}▖", *[f"▐{' ' * width}▌"] * height, f"▝{'▀' * width}▘"]
        if self.look.colourless:  # Blocks would merge with the card.
            lines = [f"┏{'━' * width}┓", *[f"┃{' ' * width}┃"] * height, f"┗{'━' * width}┛"]
        return tuple(text_row(line, Ink(colour, self.look.felt)) for line in lines)
