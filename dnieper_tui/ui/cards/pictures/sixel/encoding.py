"""This module reduces a picture to the few colours that Sixel can carry, and writes parts of it as Sixel.

A picture is cut into bands of six rows. A band is painted once for each of its colours, by a character for
each column whose six bits say which pixels take that colour. Each step of that handles the whole picture at
once, as one integer with a byte for each column of each band, because a loop over pixels would be too slow.

https://vt100.net/docs/vt3xx-gp/chapter14.html
"""

import io
import re
import zlib
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...faces import CardSize

Rgb = bytes  # red, green and blue
BAND, _BITS, _NO_PIXELS = 6, 8, ord("?")
_CHARACTERS = bytes((_NO_PIXELS + bits) % 256 for bits in range(256))
# Most runs are blank, and a pattern with no group to repeat finds them far sooner.
_BLANKS, _REPEATS = re.compile(r"(\?\?\?\?+)"), re.compile(r"([@-~])\1\1\1+")
# The commonest colours are kept exactly. Averaged, each card's paper would be of a slightly different shade.
_EXACT, _AVERAGED = 12, 64
_SAMPLED = 7  # One pixel in so many is counted.
_COLOURS, _CHANNELS, _OPAQUE = _EXACT + _AVERAGED, 4, 255
# Pillow needs a colour for each coarse part of the colour cube that is in use, or some pixels go far wrong.
_COARSELY, _FINE_SHADES = [level // 64 for level in range(256)] * _CHANNELS, 6
_AFTER_THE_EXACT = bytes((number + _EXACT) % 256 for number in range(256))


def _planes(rows: Sequence[bytearray]) -> list[int]:
    """Give, for each bit of a colour's number, the pixels that have it set."""
    width = len(rows[0])
    filled = [*rows, *[bytearray(width)] * (-len(rows) % BAND)]
    ones = int.from_bytes(b"\x01" * (width * len(filled) // BAND))
    by_place = [int.from_bytes(b"".join(filled[place::BAND])) for place in range(BAND)]
    return [sum((each >> bit & ones) << place for place, each in enumerate(by_place)) for bit in range(_BITS)]


def _by_colour(everything: int, planes: Sequence[int]) -> dict[int, int]:
    """Split some pixels by one bit of their numbers after another. Give the pixels of each number in use."""
    groups = {0: everything}
    for bit, plane in enumerate(planes):
        halves = [(number, pixels, pixels & plane) for number, pixels in groups.items()]
        groups = {number: pixels ^ having for number, pixels, having in halves if having != pixels}
        groups |= {number | 1 << bit: having for number, _, having in halves if having}
    return groups


def _shortened(sixels: str) -> str:
    """Write each run of one character as a count."""
    parts = _BLANKS.split(sixels)
    parts[1::2] = [f"!{len(run)}?" for run in parts[1::2]]
    return _REPEATS.sub(lambda run: f"!{len(run[0])}{run[1]}", "".join(parts))


def encoded(rows: Sequence[bytearray]) -> tuple[str, list[int]]:
    """Give the bands for rows of pixels, each a colour's number, and the numbers that they use.

    The result is shortest if 0 is the commonest.
    """
    width, height = len(rows[0]), len(rows)
    # The pixels that exist in a column of each band. The last band may be short.
    columns = [2 ** min(BAND, height - top) - 1 for top in range(0, height, BAND)]
    everything = int.from_bytes(b"".join(bytes([column]) * width for column in columns))
    groups = _by_colour(everything, _planes(rows))
    # Colour 0 goes under all the others, which takes one run a band.
    bands = [[f"#0!{width}{chr(_NO_PIXELS + column)}"] for column in columns]
    groups.pop(0, None)
    for number, pixels in groups.items():
        characters = pixels.to_bytes(width * len(bands)).translate(_CHARACTERS).decode()
        for start, band in zip(range(0, len(characters), width), bands, strict=True):
            if painted := characters[start : start + width].rstrip("?"):
                band.append(f"#{number}{painted}")
    return _shortened("-".join(map("$".join, bands))), [0, *groups]


def definition(number: int, colour: Rgb) -> str:
    return "#{};2;{};{};{}".format(number, *(round(part * 100 / 255) for part in colour))


def image(width: int, height: int, definitions: str, bands: str) -> str:
    """Give a whole image, to be written with the cursor at its top left."""
    # The first 1 leaves unpainted pixels alone, such as those of the last band that lie below the picture.
    return f'\x1bP0;1;0q"1;1;{width};{height}{definitions}{bands}\x1b\\'


def reduced(png: bytes) -> bytes:
    """Give a picture's few colours as RGBA, and then a colour's number for each pixel, all compressed."""
    from PIL import Image, PngImagePlugin  # With the results cached, most starts need not import it.

    picture = PngImagePlugin.PngImageFile(io.BytesIO(png)).convert("RGBA")
    needed = len(picture.point(_COARSELY).getcolors() or ()) + _FINE_SHADES
    averaged = picture.quantize(min(needed, _AVERAGED), Image.Quantize.FASTOCTREE)
    pixels = array("I", picture.tobytes())
    exact = {
        colour: number for number, (colour, _) in enumerate(Counter(pixels[::_SAMPLED]).most_common(_EXACT))
    }
    numbers = bytes(map(exact.get, pixels, averaged.tobytes().translate(_AFTER_THE_EXACT)))
    palette = _padded(array("I", exact).tobytes(), _EXACT) + _padded(
        averaged.getpalette("RGBA") or (), _AVERAGED
    )
    return zlib.compress(palette + numbers, level=1)


def _padded(palette: Sequence[int], colours: int) -> bytes:
    return bytes(palette[: colours * _CHANNELS]).ljust(colours * _CHANNELS, b"\xff")


@lru_cache(maxsize=4096)
def _mixed(number: int, colour: bytes, paper: Rgb) -> str:
    """Define a number as a partly clear colour that lies over a paper."""
    *parts, alpha = colour
    pairs = zip(parts, paper, strict=True)
    return definition(number, bytes(under + (part - under) * alpha // _OPAQUE for part, under in pairs))


class Part(NamedTuple):
    """A part is a rectangle of a picture's cells, wherever it is shown."""

    column: int
    row: int
    width: int
    height: int
    odd_cells: tuple[tuple[int, int], ...]  # those on another paper than most, such as a card's corners


class Stamp(NamedTuple):
    """A stamp is a part of a picture as Sixel, but for the colours that depend on its papers."""

    width: int
    height: int
    bands: str
    definitions: str  # of the opaque colours
    clear: list[tuple[int, bytes, int]]  # each other colour's number, its RGBA, and which paper it lies on

    def on(self, papers: Sequence[Rgb]) -> str:
        """Give the image, on the part's usual paper and then those of its odd cells."""
        mixed = [_mixed(number, colour, papers[which]) for number, colour, which in self.clear]
        return image(self.width, self.height, self.definitions + "".join(mixed), self.bands)


class Bitmap:
    """A bitmap is a picture that `reduced` has made ready, which covers so many cells."""

    def __init__(self, compressed: bytes, size: CardSize, cell: tuple[int, int]) -> None:
        self._compressed, self._size, self._cell = compressed, size, cell

    def stamp(self, part: Part) -> Stamp:
        """Encode a part. Sixel has no partly clear colours, so each gets a new number in each odd cell."""
        data, (across, down) = zlib.decompress(self._compressed), self._cell
        pitch, width, height = self._size.width * across, part.width * across, part.height * down
        first = _COLOURS * _CHANNELS + part.row * down * pitch + part.column * across
        rows = [bytearray(data[at : at + width]) for at in range(first, first + height * pitch, pitch)]
        palette = [(data[n * _CHANNELS : (n + 1) * _CHANNELS], 0) for n in range(_COLOURS)]
        clear = bytes(number for number, (colour, _) in enumerate(palette) if colour[-1] != _OPAQUE)
        for which, (x, y) in enumerate(part.odd_cells, 1):
            renumbering = bytes.maketrans(clear, bytes(range(len(palette), len(palette) + len(clear))))
            palette += [(palette[number][0], which) for number in clear]
            cell = slice(x * across, (x + 1) * across)
            for pixels in rows[y * down : (y + 1) * down]:
                pixels[cell] = pixels[cell].translate(renumbering)
        bands, numbers = encoded(rows)
        used = [(number, *palette[number]) for number in numbers]
        opaque = [definition(number, colour[:-1]) for number, colour, _ in used if colour[-1] == _OPAQUE]
        return Stamp(width, height, bands, "".join(opaque), [each for each in used if each[1][-1] != _OPAQUE])
