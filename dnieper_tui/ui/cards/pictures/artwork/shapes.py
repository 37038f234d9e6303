"""This module draws ranks and suits as paths, because no font can be counted on."""

from .....engine.cards import SPADES
from ...design import GOLD
from .svg import both, disc, dots, line, patch, placed

# By suit, each in a square from -50 to 50.
_SUITS = (
    "M-13-7A23 23 0 1 1 13-7Q9-3 7 2Q10-2 14-5.5A22 22 0 1 1 9 25Q6 21 3.5 15C4 32 9 44 18 50H-18"
    "C-9 44-4 32-3.5 15Q-6 21-9 25A22 22 0 1 1-14-5.5Q-10-2-7 2Q-9-3-13-7Z",
    "M0-50Q18-22 40 0Q18 22 0 50Q-18 22-40 0Q-18-22 0-50Z",
    "M0 48C-9 30-48 8-48-20C-48-37-37-46-24-46C-12-46-3-38 0-26C3-38 12-46 24-46C37-46 48-37 48-20"
    "C48 8 9 30 0 48Z",
    "M0-50C9-31 44-13 44 12C44 26 35 33 24 33C15 33 7 28 3.5 20C4 34 9 44 17 50H-17C-9 44-4 34-3.5 20"
    "C-7 28-15 33-24 33C-35 33-44 26-44 12C-44-13-9-31 0-50Z",
)
# Each character's width, and the course of the pen that writes it 20 high.
_LETTERS = {
    "A": (15, "M0 20 7.5 0 15 20M2.8 14H12.2"),
    "J": (10, "M4.5 0H10V14C10 22 0 22 0 14.8"),
    "Q": (16, "M7.5 0C-2.5 0-2.5 20 7.5 20S17.5 0 7.5 0M9 14 16 20.5"),
    "K": (13, "M0 0V20M12.5 0 0 12.5M4.8 8.2 13 20"),
    "0": (11, "M5.5 0C-1.8 0-1.8 20 5.5 20S12.8 0 5.5 0"),
    "1": (3, "M-.5 2.8 3 0V20"),
    "2": (13, "M.6 4.6C1.5-1.7 12.4-1.7 12.4 5.4C12.4 10.5 4 14 .5 20H13"),
    "3": (13, "M.8 3.2C3.5-1.6 12-1 12 4.8Q12 9.5 5.5 9.5Q13 9.5 13 14.5C13 21 3 22 0 16.5"),
    "4": (14, "M10.5 20V0L0 14.3H14"),
    "5": (13, "M11.8 0H2.5L1.3 9.3C6 5.5 13 7.5 13 13.5C13 21 3 22 .3 16.8"),
    "6": (13, "M11.3 1.6C6-2.4 0 1 0 11.5Q0 20 6.7 20C15 20 15 7.8 6.9 7.8Q1.5 7.8 .1 13"),
    "7": (13, "M0 0H13C8.5 6 5.5 12 4.8 20"),
    "8": (13, "M6.5 9.2C-1 9.2-1 0 6.5 0S14 9.2 6.5 9.2C-2.2 9.2-2.2 20 6.5 20"
          "S15.2 9.2 6.5 9.2"),
    "9": (13, "M1.7 18.4C7 22.4 13 19 13 8.5Q13 0 6.3 0C-2 0-2 12.2 6.1 12.2Q11.5 12.2 12.9 7"),
}  # fmt: skip
_PEN, _SPACING = 3.9, 6.4
_COURSE_HEIGHT = 20
_LETTER_HEIGHT = _COURSE_HEIGHT + _PEN
_SQUARE, _EMBLEM_SQUARE = 100, 112  # the sides of the squares that the shapes are drawn in


def pip(suit: int, x: float, y: float, size: float, colour: str, upside_down: bool = False) -> str:
    """Draw a suit's pip, centred on a point."""
    return placed(patch(_SUITS[suit], colour), x, y, size / _SQUARE, turn=180 if upside_down else 0)


def lettering_width(text: str, height: float) -> float:
    units = sum(_LETTERS[letter][0] for letter in text) + _SPACING * (len(text) - 1) + _PEN
    return units * height / _LETTER_HEIGHT


def lettering(text: str, left: float, top: float, height: float, colour: str) -> str:
    strokes, x = "", _PEN / 2
    for letter in text:
        width, course = _LETTERS[letter]
        strokes += placed(line(course, colour, _PEN), x, _PEN / 2)
        x += width + _SPACING
    return placed(strokes, left, top, height / _LETTER_HEIGHT)


def centred_lettering(text: str, x: float, y: float, height: float, colour: str) -> str:
    return lettering(text, x - lettering_width(text, height) / 2, y - height / 2, height, colour)


def ace_of_spades(x: float, y: float, size: float, colour: str, paper: str) -> str:
    """Draw a spade with the sun rising over the river in it, between two ears of wheat."""
    grain = patch("M0 0C-3-3-2.5-7 0-11C2.5-7 3-3 0 0Z", GOLD)
    stalk = ((33, 50), (41, 45), (48, 38), (53, 29), (56, 20), (56.5, 10))
    first_turn, bend, splay, between_rays = 66, -14, 28, 25  # in degrees
    ear = "".join(
        placed(grain, *at, turn=first_turn + bend * n + side)
        for n, at in enumerate(stalk)
        for side in (-splay, splay)
    )
    rays = "".join(
        placed(line("M0-12V-17", GOLD, width=1.6), x=0, y=3, turn=between_rays * n)
        for n in (-3, -2, -1, 0, 1, 2, 3)
    )
    emblem = (
        both(line("M21 53C44 49 59 30 56 2", GOLD, width=1.2), ear, placed(grain, x=56, y=2, turn=-10))
        + patch(_SUITS[SPADES], colour)
        + both(line("M0-39C11-24 39-9 39 12C39 23 32 28 24 28C14 28 6 22 0 10", paper, width=1.3))
        + rays
        + patch("M-9 3A9 9 0 0 1 9 3Z", GOLD)
        + both(line("M0 6q4 3.5 8 0q4 3.5 8 0q4 3.5 8 0q4 3.5 8 0", paper, width=1.4))
        + both(line("M9 13q4 3.5 8 0q4 3.5 8 0q4 3.5 8 0M17 20q4 3.5 8 0q2 2 5 1.5", paper, width=1.4))
        + dots(GOLD, (0, -22), (0, -28), width=2.4)
        + disc(x=0, y=43, radius=2, fill=GOLD)
    )
    return placed(emblem, x, y, size / _EMBLEM_SQUARE)


def river(x: float, y: float, radius: float, colour: str) -> str:
    """Draw three ripples that fit in a circle."""
    ripples = "".join(f"M-24 {down}q6-8 12 0t12 0t12 0t12 0" for down in (-14, 0, 14))
    return placed(line(ripples, colour, width=4), x, y, scale=radius / 42)


def redeal(x: float, y: float, size: float, colour: str) -> str:
    arrow = line("M36 12A38 38 0 1 1 22-31", colour, width=11) + patch("M43-11 8-17 35-47Z", colour)
    return placed(arrow, x, y, size / _SQUARE)


def spent(x: float, y: float, size: float, colour: str) -> str:
    """Draw a ring with a stroke through it, for a stock that cannot be dealt again."""
    ring = "M38 0A38 38 0 0 1-38 0A38 38 0 0 1 38 0"
    return placed(line(ring + "M26-26-26 26", colour, width=11), x, y, size / _SQUARE)
