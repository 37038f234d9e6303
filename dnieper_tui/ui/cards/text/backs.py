"""This module draws the backs of text cards.

In the dots, "." is a back's ground, "S" its thread, "H" halfway between them, and "L" a pale thread.
"""

from collections.abc import Callable
from functools import lru_cache
from math import atan2, cos, hypot

from ...drawing.cells import Ink, Row, blended, text_row
from ...drawing.themes import Back, Motif
from ..design import COUNT_IN_SCENES, DARK_PETAL, GOLD, LEAF, PETAL, RIVER, SEEDS, SUN
from ..faces import CardSize, CellImage
from .dots import Dots, Placed, in_cells

_COLOURS = {"G": GOLD, "P": PETAL, "D": DARK_PETAL, "K": SEEDS, "F": LEAF, "U": SUN, "R": RIVER}
# Each repeats from the middle of the card, where its top left dot lies.
_TILES: dict[Motif, str] = {
    "embroidery": "L..S.. ..S.S. .S...S S..G.. .S...S ..S.S.",
    "stars": "L..... ...... ...S.. ..SGS. ...S.. ......",
    "quatrefoils": "G.S.S. .SS.SS SS...S ...L.. SS...S .SS.SS",
    "waves": "SS...S ..SSS. ...... LL...L ..LLL. ......",
    "scales": "S..G.. .S...S ..SSS. G..S.. ..S.S. SS...S",
    "lattice": "S... .S.S ..S. .S.S",
    "tartan": "SSHHHS SSHHHS HH...H HH.G.H HH...H SSHHHS",
}
_SMALL_STARS = "★... ..★."  # in characters, for a card that is too small to hold stars made of dots
_ASCII_TILES: dict[Motif, str] = {
    "embroidery": "x+ +x",
    "stars": "*... ..*.",
    "quatrefoils": "o% %o",
    "waves": "~",
    "scales": "u_ _u",
    "lattice": "#",
    "tartan": "#= |.",
    "sunflower": "@' '@",
    "sunset": "= -",
}
# The scenes are measured from the middle of the card, in halves of its shorter side.
_HEART, _PETAL_GAPS, _PETAL_TIPS, _STEM_WIDTH = 0.46, 0.72, 0.98, 0.06
_PETALS = 8
_SUN_RADIUS, _HORIZON, _REFLECTION_TAPER = 0.58, 0.4, 0.25
_SKY_RINGS = {"U": _SUN_RADIUS, "S": 0.85, "H": 1.12}
# The count lies on a plain plate, which on a roomy card reaches above and below it.
_PLATE_WIDTH, _PLATE_DOTS, _ROOMY_ROWS = 5, 4, 7


def _sunflower(x: float, y: float, line: int) -> str:
    reach, petal = hypot(x, y), abs(cos(atan2(y, x) * _PETALS / 2))
    if reach < _HEART:
        return "K"
    if reach < _PETAL_GAPS + (_PETAL_TIPS - _PETAL_GAPS) * petal:
        return "P" if petal > 1 / 2 else "D"
    return "F" if y > 0 and abs(x) < _STEM_WIDTH else "."


def _sunset(x: float, y: float, line: int) -> str:
    if y > _HORIZON:
        glitters = line % 2 and abs(x) < _SUN_RADIUS - (y - _HORIZON) * _REFLECTION_TAPER
        return "G" if glitters else "R"
    return next((dot for dot, radius in _SKY_RINGS.items() if hypot(x, y) < radius), ".")


# Each gives the dot at a place, in a line of dots that is counted from the top.
_SCENES: dict[Motif, Callable[[float, float, int], str]] = {"sunflower": _sunflower, "sunset": _sunset}


def _tiled(tile: str, width: int, height: int, middle: int) -> Dots:
    rows = tile.split()
    lines = [rows[(y - middle) % len(rows)] for y in range(height)]
    return ["".join(line[(x - width // 2) % len(line)] for x in range(width)) for line in lines]


def _scene(motif: Motif, size: CardSize, count_row: int) -> Placed:
    """Draw a scene round the row that has the count, out to the edges of the card."""
    width, height, middle = size.width, 2 * size.height, 2 * count_row + 1
    scene, unit = _SCENES[motif], min(width, height) / 2
    dots = [
        "".join(scene((x - width // 2) / unit, (y + 1 / 2 - middle) / unit, y) for x in range(width))
        for y in range(height)
    ]
    return Placed(x=0, y=0, dots=dots)


def _counted(rows: list[Row], row: int, words: str, ink: Ink) -> CellImage:
    """Write the count, if there is one, in the middle of a row."""
    cells, left = rows[row], (len(rows[row]) - len(words) + 1) // 2
    return (*rows[:row], cells[:left] + text_row(words, ink) + cells[left + len(words) :], *rows[row + 1 :])


@lru_cache(maxsize=128)
def back(size: CardSize, design: Back, count: int, ascii_only: bool) -> CellImage:
    """Draw a face-down card, with the count of cards in its middle unless that is 0."""
    (width, height), (motif, ground, thread, light) = size, design
    count_row, ink = (height - 1) // 2, Ink(light, ground, bold=True)
    plate = str(count).center(min(_PLATE_WIDTH, width)) if count else ""
    if ascii_only:
        lines = ["", *_tiled(_ASCII_TILES[motif], width - 2, height - 2, count_row), ""][:height]
        return _counted(
            [text_row(line.center(width), Ink(thread, ground)) for line in lines], count_row, plate, ink
        )
    if motif == "stars" and height < _ROOMY_ROWS:
        sky = [line.replace(".", " ") for line in _tiled(_SMALL_STARS, width - 2, height, count_row)]
        gold = Ink(GOLD, ground)
        return _counted([text_row(line.center(width), gold) for line in sky], count_row, plate, ink)
    halfway, pale = blended(ground, thread, share=0.5), blended(thread, light, share=0.6)
    colours = _COLOURS | {".": ground, "S": thread, "H": halfway, "L": pale}
    if motif in _SCENES:
        ink = Ink(*COUNT_IN_SCENES[motif], bold=True)
        rows = in_cells([_scene(motif, size, count_row)], colours, width, height)
        return _counted(rows, count_row, plate.strip(), ink)
    drawn = [Placed(x=1, y=1, dots=_tiled(_TILES[motif], width - 2, 2 * height - 2, middle=2 * count_row))]
    if count and height >= _ROOMY_ROWS:
        drawn.append(
            Placed((width - _PLATE_WIDTH) // 2, 2 * count_row - 1, ["." * _PLATE_WIDTH] * _PLATE_DOTS)
        )
    return _counted(in_cells(drawn, colours, width, height), count_row, plate, ink)
