"""This module has each theme's pattern for the backs of text cards."""

from ...drawing.themes import Motif
from .dots import Dots

# Each repeats from the middle of the card, where its top left dot lies.
_TILES: dict[Motif, str] = {
    "embroidery": "S..S.. ..S.S. .S...S S..S.. .S...S ..S.S.",
    "stars": "SS...S S..... ...S.. ..SSS. ...S.. S.....",
    "quatrefoils": ".SS.SS S.S.S. SS...S ...S.. SS...S S.S.S.",
    "waves": "SS...S ..SSS. ......",
    "lattice": "S... .S.S ..S. .S.S",
    "scales": "S..... .S...S ..SSS. ...S.. ..S.S. SS...S",
}


def pattern(motif: Motif, width: int, height: int) -> Dots:
    tile = _TILES[motif].split()
    lines = [tile[(y - height // 2) % len(tile)] for y in range(height)]
    return ["".join(line[(x - width // 2) % len(line)] for x in range(width)) for line in lines]
