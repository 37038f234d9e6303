"""Cards, as rows of cells."""

from functools import lru_cache

from ...engine.cards import ACE, JACK, SUIT_SYMBOLS, Card
from ..cells import Ink, Row, Sprite, frame, painted, written
from ..themes import Look
from .portraits import portrait

Art = tuple[Row, ...]
# How far down the card the pairs of pips lie, and how far down the ones in the middle.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    1: ((), (1 / 2,)),
    2: ((), (0, 1)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}
# In three rows the high cards need their own patterns.
_CROWDED = {
    7: (" x x ", "x x x", " x x "),
    8: ("x x x", " x x ", "x x x"),
    9: ("x x x",) * 3,
    10: ("x x x", "x x x x", "x x x"),
}


def _drawn(width: int, height: int, paper: str, sprites: list[Sprite]) -> Art:
    return tuple(map(tuple, painted(width, height, paper, sprites)))


def _centred(width: int, y: int, lines: list[str] | tuple[str, ...], ink: Ink) -> list[Sprite]:
    return [Sprite((width - len(line) + 1) // 2, y + n, [written(line, ink)]) for n, line in enumerate(lines)]


def _symbol(card: Card, look: Look) -> str:
    # With no colour, red suits are the hollow ones.
    return ("♣♢♡♠" if look.colourless else SUIT_SYMBOLS)[card.suit]


def corner(card: Card, look: Look, paper: str) -> Row:
    """Rank and suit. With no colour, a red card's are also light on dark."""
    inverted = look.colourless and card.red
    ink = Ink(paper, look.black, True) if inverted else Ink(look.suit_colour(card), paper, True)
    return written(card.index + _symbol(card, look), ink)


def _middle(card: Card, width: int, rows: int, look: Look, ink: Ink) -> list[Sprite]:
    symbol = _symbol(card, look)
    if rows == 1:
        return _centred(width, 1, [symbol], ink)
    if look.pictures and rows >= 5 and not ACE < card.rank < JACK:
        picture = portrait(card, rows, ink.colour, ink.paper)
        return [Sprite((width - len(picture[0])) // 2, 1, picture)]
    if card.rank >= JACK:
        return _centred(width, rows // 2, ["╭───╮", f"│ {'♞♛♚'[card.rank - JACK]} │", "╰───╯"], ink)
    if rows == 3 and card.rank in _CROWDED:
        return _centred(width, 1, [line.replace("x", symbol) for line in _CROWDED[card.rank]], ink)
    pairs, singles = _PIPS[card.rank]
    spread = max(2, width // 4)
    places = [(0, down) for down in singles] + [(side, down) for down in pairs for side in (-spread, spread)]
    return [
        Sprite(width // 2 + x, 1 + round(down * (rows - 1)), [written(symbol, ink)]) for x, down in places
    ]


def _head(card: Card, width: int, look: Look, paper: str) -> list[Sprite]:
    index = corner(card, look, paper)
    pip = [Sprite(width - 2, 0, [index[-1:]])] if width >= 7 else []
    return [Sprite(int(width > len(index) + 1), 0, [index]), *pip]


@lru_cache(maxsize=512)
def face(card: Card, width: int, height: int, look: Look, paper: str) -> Art:
    index = corner(card, look, paper)
    foot = Sprite(width - len(index) - (width > len(index) + 1), height - 1, [index])
    middle = _middle(card, width, height - 2, look, Ink(look.suit_colour(card), paper, True))
    return _drawn(width, height, paper, [*_head(card, width, look, paper), *middle, foot])


def edged(card: Card, width: int, height: int, look: Look) -> Art:
    """A face with a line round it, to stand out against other cards."""
    rows = [list(row) for row in face(card, width, height, look, look.face)]
    lines = [(x, y, line) for x in range(width) for y, line in ((0, "▔"), (height - 1, "▁"))]
    lines += [(x, y, line) for y in range(height) for x, line in ((0, "▏"), (width - 1, "▕"))]
    for x, y, line in reversed(lines):
        if rows[y][x][0] == " ":
            rows[y][x] = line, Ink(look.edge, look.face)
    return tuple(map(tuple, rows))


@lru_cache(maxsize=512)
def covered(card: Card, width: int, rows: int, look: Look, paper: str) -> Art:
    """The strip of a card that shows above the next one."""
    edge = Sprite(0, rows - 1, [written("▁" * width, Ink(look.edge, paper))])
    return _drawn(width, rows, paper, [edge, *_head(card, width, look, paper)])


@lru_cache(maxsize=256)
def fanned(card: Card, width: int, height: int, look: Look, paper: str) -> Art:
    """The strip of a waste card that shows beside the next one."""
    index = corner(card, look, paper)
    edge = Sprite(width - 1, 0, [written("▕", Ink(look.edge, paper))] * height)
    x = int(width > len(index) + 1)
    return _drawn(
        width, height, paper, [edge, Sprite(x, 0, [index]), Sprite(x + 1, height // 2, [index[-1:]])]
    )


@lru_cache(maxsize=128)
def back(width: int, height: int, look: Look, count: int = 0, caption: str = "") -> Art:
    weave = [written("▚" * (width - 2), Ink(look.back_pattern, look.back))] * (height - 2)
    heading = _centred(width, height // 2, [f" {count} "] * bool(count), Ink(look.back_text, look.back, True))
    foot = _centred(width, height - 1, [caption], Ink(look.back_text, look.back))
    return _drawn(width, height, look.back, [Sprite(1, 1, weave), *heading, *foot])


@lru_cache(maxsize=32)
def covered_back(width: int, look: Look) -> Art:
    return (written("▁" * width, Ink(look.back_pattern, look.back)),)


def mark(width: int, wordings: list[str], ink: Ink) -> Art:
    """One row that stands for several cards, in the first wording that fits."""
    text = next((each for each in wordings if len(each) <= width), wordings[-1])
    return (written(text.center(width)[:width], ink),)


@lru_cache(maxsize=128)
def outline(width: int, height: int, colour: str, look: Look, text: str = "") -> Art:
    ink, lines = Ink(colour, look.felt), frame(width, height)
    return _drawn(
        width,
        height,
        look.felt,
        [*_centred(width, 0, lines, ink), *_centred(width, height // 2, [text], ink)],
    )
