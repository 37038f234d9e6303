"""This module has the parts of the court cards' figures, such as faces, robes and things to hold.

A figure stands between x = -50 and 50, and from y = 0 down to 110. Its eyes are at y = 48.
"""

from ...design import GOLD
from .svg import both, disc, dots, line, patch, path, placed

WIDTH, HEIGHT, DOWN_TO_THE_COLLAR, DOWN_TO_THE_FACE = 100, 110, 88, 47
HALO_RADIUS, OUTLINE = 39, 0.9
INK, WHITE, STEEL, WOOD = "#2b2133", "#fffdf7", "#cdd6e2", "#96602f"
PALE_GOLD, DARK_GOLD = "#f8dc85", "#b57d1c"
CRIMSON, WINE, ROSE, FLAME = "#c81e3a", "#8a1430", "#ef8a98", "#e2582a"
NAVY, BLUE, SKY, VIOLET = "#222f63", "#2f5cb5", "#8db9ee", "#54408f"
GREEN, PINE, LEAF = "#23805a", "#14523f", "#5aa552"
FAIR, TANNED, BROWN = "#fbdcc0", "#f0c197", "#d9a070"

_ROD_OUTLINE, _PEARL_OUTLINE = 1.8, 1.4
_JEWEL_SLIMNESS, _FLOWER_RADIUS, _SUNFLOWER_PETALS = 0.8, 9, 10

SHOULDERS = "M-45 110C-45 90-37 80-11 74H11C37 80 45 90 45 110Z"
SLENDER = "M-41 110C-41 92-35 82-9 76H9C35 82 41 92 41 110Z"


def rod(course: str, colour: str, width: float) -> str:
    """Draw a thick line with an outline."""
    return line(course, INK, width + _ROD_OUTLINE) + line(course, colour, width)


def neck(skin: str) -> str:
    return path("M-7 62V76L0 84 7 76V62Z", skin) + patch("M-6.5 66V71Q0 76 6.5 71V66Z", "#a0502833")


def neckline(skin: str) -> str:
    return path("M-5.5 62V73Q-8 77-19 79Q-14 93 0 93T19 79Q8 77 5.5 73V62Z", skin) + patch(
        "M-5 66V70Q0 74.5 5 70V66Z", "#a0502833"
    )


def _eyes(gaze: float, lid: float) -> str:
    return (
        both(patch("M3 48.5Q6.8 44 11 48.3Q7 51.3 3 48.5Z", WHITE))
        + dots(INK, (gaze - 6.9, 48), (gaze + 6.9, 48), width=3.7)
        + both(line("M3 48.3Q6.8 43.8 11.4 48", INK, lid))
    )


def man(skin: str, brows: str, gaze: float) -> str:
    return (
        both(path("M14 46C20 43 20 55 14 56Z", skin))
        + path("M-15 42C-15 24 15 24 15 42V52C15 63 8 70 0 70S-15 63-15 52Z", skin)
        + dots("#e8604a30", (-9, 56), (9, 56), width=7)
        + _eyes(gaze, lid=1)
        + both(line("M3 43Q7.5 40.5 12 42.8", brows, width=1.8))
        + line("M1.5 49Q1.5 53 3.2 55.8Q1 58-2.2 56.8", "#96583a", width=1)
        + line("M-4.5 61.7Q0 64.5 4.5 61.7", "#a8323c", width=1.5)
    )


def woman(skin: str, brows: str, gaze: float) -> str:
    return (
        path("M-14.5 42C-14.5 24 14.5 24 14.5 42V50C14.5 61 6 69 0 69S-14.5 61-14.5 50Z", skin)
        + dots("#ee506040", (-8.5, 56), (8.5, 56), width=7)
        + _eyes(gaze, lid=1.4)
        + both(line("M3.5 42.7Q8 39.8 12 42.7", brows, width=1))
        + line("M1 51Q1.2 54 2 55.4Q.5 57-1.6 56.2", "#b06c4a", width=0.9)
        + patch("M-4.8 61Q-2 58.8 0 60Q2 58.8 4.8 61Q0 67-4.8 61Z", CRIMSON)
    )


def moustache(colour: str) -> str:
    return both(path("M0 57.5C4 55.5 8 59 13 58C11 64 3 63 0 60Z", colour))


def ermine() -> str:
    tails = "M19 82v3M29 86v3M21 92v3M12 95v3"
    return both(path("M9 73C22 75 33 79 39 88C32 98 16 104 0 103V86Z", WHITE), line(tails, INK, width=1.8))


def pearls(*places: tuple[float, float], size: float = 3) -> str:
    return dots(INK, *places, width=size + _PEARL_OUTLINE) + dots(WHITE, *places, width=size)


def jewel(x: float, y: float, size: float, colour: str) -> str:
    across = size * _JEWEL_SLIMNESS
    return path(f"M{x} {y - size}l{across} {size} {-across} {size} {-across} {-size}Z", colour)


def flower(x: float, y: float, size: float, petals: str, heart: str) -> str:
    outline = "M-3-4A3.7 3.7 0 1 1 3-4A3.7 3.7 0 1 1 4.8 1.6A3.7 3.7 0 1 1 0 5"
    outline += "A3.7 3.7 0 1 1-4.8 1.6A3.7 3.7 0 1 1-3-4Z"
    return placed(path(outline, petals) + dots(heart, (0, 0), width=5), x, y, size / _FLOWER_RADIUS)


def hand(skin: str, cuff: str) -> str:
    """Draw a hand that is closed round something upright at x = 0."""
    return (
        path("M-7 110-5.5 99H5.5L7 110Z", cuff)
        + path("M-5 90Q0 87.5 5 90Q7.5 96 5 101Q0 103-5 101Q-7.5 96-5 90Z", skin)
        + line("M-5.5 93.5H1M-5.5 97.3H1", "#96583a", width=0.8)
    )


SWORD = (
    path("M-3.5 82V20L0 10 3.5 20V82Z", STEEL)
    + line("M0 22V80", "#8792a8", width=0.9)
    + rod("M-9 82Q0 87 9 82M0 85V92", GOLD, width=2.8)
)
SCEPTRE = (
    rod("M0 44V92", GOLD, width=2.6)
    + rod("M-3.5 47H3.5M-2.5 68H2.5", PALE_GOLD, width=2)
    + path("M0 45C-3 40-9 37-9 32C-9 26-2 25 0 30C2 25 9 26 9 32C9 37 3 40 0 45Z", CRIMSON)
    + line("M-6 32Q-6 29.5-4 29.5", ROSE, width=1.2)
)
AXE = (
    rod("M0 27V92", WOOD, width=2.8)
    + path("M-2 33Q5 34 9 26C14 35 14 47 8 56Q6 44-2 43L-8 38Z", STEEL)
    + line("M9.3 32Q12 41 9 50", WHITE, width=1.1)
    + path("M-2.5 28 0 17 2.5 28Z", GOLD)
)
MACE = (
    rod("M0 52V92", DARK_GOLD, width=2.8)
    + rod("M-3 56H3M0 31V36", GOLD, width=2.4)
    + disc(x=0, y=44, radius=9, fill=GOLD)
    + line("M0 35Q-8 44 0 53Q8 44 0 35M-9 44H9", DARK_GOLD, width=1)
    + jewel(x=0, y=44, size=3.4, colour=GREEN)
)
_STEM = rod("M0 92Q-2 76 0 62", LEAF, width=1.4) + path("M-1 82Q0 73 9 71Q8 81-1 82Z", LEAF)
A_ROSE = (
    _STEM
    + flower(x=0, y=59, size=10, petals=CRIMSON, heart=CRIMSON)
    + line("M0 59q2-1 2 1c-1 4-7 1-5-3s9-2 8 3", WINE, width=1.1)
)
SUNFLOWER = (
    _STEM
    + "".join(
        placed(path("M0-3Q-4-8 0-12Q4-8 0-3Z", "#f7c52b"), x=0, y=58, turn=360 // _SUNFLOWER_PETALS * n)
        for n in range(_SUNFLOWER_PETALS)
    )
    + disc(x=0, y=58, radius=4.8, fill="#5a3418")
)
LILY = (
    _STEM
    + both(path("M0 67C1 58 5 51 11 55C7 56 7 65 0 67Z", WHITE))
    + path("M0 67C-6 59-4 52 0 46C4 52 6 59 0 67Z", WHITE)
    + line("M0 63V55", GOLD, width=1.3)
)
FAN = (
    path("M0 91-15 71Q0 57 13 72Z", WHITE)
    + path("M-15 71Q0 57 13 72L10 76.5Q0 65-11.5 75.7Z", CRIMSON)
    + line("M0 91-8 72M0 91-2 70.5M0 91 4.5 71.5", DARK_GOLD, width=0.8)
)
SPEAR = (
    path("M0 30H11L7 37 11 44H0Z", BLUE)
    + rod("M0 26V92", WOOD, width=2.4)
    + path("M0 5C5 15 5 21 0 28C-5 21-5 15 0 5Z", STEEL)
)
BOW = line("M-7 26V110", INK, width=0.7) + rod("M-8 23Q-8 30-3 37C8 54 7 76 0 92", WOOD, width=2.6)
SABRE = path("M-3 83C-1 62-2 44-7 26C5 40 6 64 3 83Z", STEEL) + rod(
    "M-7 86Q-6 82 0 84T7 82M0 85V92", GOLD, width=2.4
)
LUTE = (
    rod("M-5 52H5M-5 57H5", PALE_GOLD, width=1.6)
    + path("M-2.7 84V48Q0 44 2.7 48V84Z", "#5a3418")
    + path("M-2.7 74C-5 84-13 88-13 99Q-13 106-8 110H7Q12 106 12 99C12 88 5 84 2.7 74Z", "#e0a256")
    + disc(x=0, y=93, radius=4, fill="#5a3418")
    + line("M-1.2 51V104M1.2 51V104", PALE_GOLD, width=0.5)
    + line("M-4.5 104H4.5", INK, width=1.8)
)
