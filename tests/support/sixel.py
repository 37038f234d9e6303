"""A window that shows Sixel. It does what terminals do, and shares no code with the game."""

import re
from functools import lru_cache

from tests.support.window import PixelWindow

_IMAGE = re.compile(r"\x1bP([\d;]*)q([^\x1b]*)\x1b\\")
_UNFINISHED = re.compile(r"\x1b(?:P[^\x1b]*\x1b?)?\Z")
_COMMAND = re.compile(r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|([$-])|(.)", re.DOTALL)
_COVERED = "\ufffc"
BACKGROUND = (32, 36, 48)


@lru_cache(maxsize=4096)
def decoded(body):
    """Give an image's rows of RGB bytes, and its colour 0. Every pixel must be painted, and none outside."""
    size = re.match(r'"1;1;(\d+);(\d+)', body)
    width, height = int(size[1]), int(size[2])
    rows, colours = [[None] * width for _ in range(height)], {}
    x = top = 0
    for number, red, green, blue, count, sixel, move, stray in _COMMAND.findall(body, size.end()):
        assert not stray
        if number:
            assert int(number) < 256
            if red:
                colours[number] = bytes(round(int(part) * 2.55) for part in (red, green, blue))
            colour = colours[number]
        elif move:
            x, top = 0, top + 6 * (move == "-")
        else:
            count, bits = int(count or 1), ord(sixel) - 63
            for place in range(bits.bit_length()):
                if bits >> place & 1:
                    rows[top + place][x : x + count] = [colour] * count
            x += count
            assert x <= width
    assert top < height, "The cursor would go below the image"
    return [b"".join(row) for row in rows], colours["0"]


class SixelScreen:
    """This lays images on a screen of pyte's. Text that is written over an image erases it."""

    def __init__(self, screen, feed, cell):
        self.screen, self.cell, self._feed = screen, cell, feed
        self.pixels = {}  # by column and row
        self.count = 0  # of images, ever
        self._held_back = ""

    def feed(self, text):
        text = self._held_back + text
        unfinished = _UNFINISHED.search(text, max(0, text.rfind("\x1bP")))
        end = unfinished.start() if unfinished else len(text)
        self._held_back = text[end:]
        first, *rest = _IMAGE.split(text[:end])
        self._feed(first)
        for options, body, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            assert options.split(";")[1] == "1", "The rest of the last band would be filled in"
            self.count += 1
            self._place(*decoded(body))
            self._feed(after)

    def _place(self, rows, colour_0):
        (across, down), cursor = self.cell, self.screen.cursor
        columns, lines = len(rows[0]) // 3 // across, len(rows) // down
        if (columns * across * 3, lines * down) != (len(rows[0]), len(rows)):
            return  # It was made for another font, and is about to be painted over.
        for y in range(lines):
            for x in range(columns):
                beneath = self.screen.buffer[cursor.y + y][cursor.x + x].data
                assert beneath in (" ", "", _COVERED), (
                    f"Some terminals would show {beneath!r} through the image"
                )
                part = [row[3 * across * x : 3 * across * (x + 1)] for row in rows[down * y : down * (y + 1)]]
                self.pixels[cursor.x + x, cursor.y + y] = b"".join(part)
        self._cover(cursor.x, cursor.y, columns, lines, colour_0)

    def _cover(self, left, top, columns, lines, _):
        for y in range(top, top + lines):
            for x in range(left, left + columns):
                self.screen.buffer[y][x] = self.screen.buffer[y][x]._replace(data=_COVERED)
        self._line_feeds(lines)

    def _line_feeds(self, count):
        for _ in range(count):
            self.screen.index()

    def _shows_image(self, cell):
        return cell.data == _COVERED

    @property
    def shown(self):
        """Give each cell's RGB bytes, or None where it shows text."""
        screen = self.screen
        return [
            [
                self.pixels.get((x, y)) if self._shows_image(screen.buffer[y][x]) else None
                for x in range(screen.columns)
            ]
            for y in range(screen.lines)
        ]


class KonsoleScreen(SixelScreen):
    """Konsole 22.12 keeps images behind the text, fills their last band, and clears a column too many."""

    def _cover(self, left, top, columns, lines, colour_0):
        across, down = self.cell
        if spilt := colour_0 * across * (-lines * down % 6):
            for x in range(left, left + columns):
                under = self.pixels.get((x, top + lines), bytes(3 * across * down))
                self.pixels[x, top + lines] = spilt + under[len(spilt) :]
            lines += 1
        for y in range(top, top + lines):
            for x in range(left, left + columns + 1):
                self.screen.buffer[y][x] = self.screen.default_char
        self._line_feeds(lines)

    def _line_feeds(self, count):
        margins = self.screen.margins
        if not margins or self.screen.cursor.y <= margins.bottom:
            super()._line_feeds(count)

    def _shows_image(self, cell):
        return cell.bg in ("default", bytes(BACKGROUND).hex())


class SixelWindow(PixelWindow):
    """It answers as foot does, unless it is given another `name`. Windows Terminal has none."""

    attributes = "62;4;22"

    def __init__(self, *command, name="foot(1.13.1)", **how):
        super().__init__(*command, name=name, **how)
        self.replies["]11;?\x1b\\"] = "\x1b]11;rgb:{0:02x}{0:02x}/{1:02x}{1:02x}/{2:02x}{2:02x}\x1b\\".format(
            *BACKGROUND
        )
        kind = KonsoleScreen if name.startswith("Konsole") else SixelScreen
        self._sixel = kind(self._screen, self._feed, self.cell)
        self._feed = self._sixel.feed

    def resize(self, *size):
        super().resize(*size)
        self._sixel.cell = self.cell

    @property
    def sixel(self):
        _ = self.screen  # Looking at it takes in the output so far.
        return self._sixel
