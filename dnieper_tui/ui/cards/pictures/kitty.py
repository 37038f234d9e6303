"""This module speaks kitty's graphics protocol, with Unicode placeholders.

An image is sent once, under a number. After that it shows in any cell that holds the placeholder character:
the cell's colour gives three bytes of the number, and combining marks give the row, the column and the fourth
byte. So images overlap, move and are repainted exactly as text is.

https://sw.kovidgoyal.net/kitty/graphics-protocol/#unicode-placeholders
"""

import random
from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import cache

from rich.console import Console
from textual import geometry

from ...compat.painting import Writing, as_text
from ...drawing.cells import ImageTile
from ..faces import CardSize
from .images import Images

PLACEHOLDER = "\U0010eeee"
# The marks for 0, 1, 2 and so on. The protocol has more, but no card needs them.
MARKS = (
    "\u0305\u030d\u030e\u0310\u0312\u033d\u033e\u033f\u0346\u034a\u034b\u034c\u0350\u0351\u0352"
    "\u0357\u035b\u0363\u0364\u0365\u0366\u0367\u0368\u0369\u036a\u036b\u036c\u036d\u036e\u036f"
)
_CHUNK = 4096
_COLOURS = 2**24


@cache
def _tile(row: int, column: int, high_byte: int) -> ImageTile:
    tile = ImageTile(PLACEHOLDER + MARKS[row] + MARKS[column] + MARKS[high_byte])
    tile.left = _tile(row, column - 1, high_byte) if column else None
    tile.short = PLACEHOLDER
    return tile


class KittyImages(Images):
    """This sends images to the terminal, and remembers them so that it can delete them."""

    def __init__(self, write: Callable[[str], None], through_tmux: bool) -> None:
        self._write, self._through_tmux = write, through_tmux
        # All programs in a terminal share its numbers. Ours start at random, above those that a colour
        # alone can name, and then count up: a number says nothing of its picture.
        self._high_byte = random.randrange(1, len(MARKS))
        self._next = random.randrange(_COLOURS)
        self._sent: list[int] = []
        self._last_frame = ""

    def _command(self, keys: str, payload: str = "") -> str:
        # `q=2` stops the terminal answering, which would look like typing.
        command = f"\x1b_G{keys},q=2;{payload}\x1b\\"
        if self._through_tmux:
            return "\x1bPtmux;" + command.replace("\x1b", "\x1b\x1b") + "\x1b\\"
        return command

    def add(self, png: bytes, size: CardSize) -> str:
        colour, self._next = self._next, (self._next + 1) % _COLOURS
        number = self._high_byte * _COLOURS + colour
        self._sent.append(number)
        data = b64encode(png).decode()
        commands, keys = [], f"a=T,U=1,f=100,i={number},c={size.width},r={size.height},"
        for start in range(0, len(data), _CHUNK):
            more = int(start + _CHUNK < len(data))
            commands.append(self._command(f"{keys}m={more}", data[start : start + _CHUNK]))
            keys = ""
        self._write("".join(commands))
        return f"#{colour:06x}"

    def tile(self, row: int, column: int) -> ImageTile:
        return _tile(row, column, self._high_byte)

    def paint(self, frame: Iterable[Writing], window: geometry.Size, console: Console) -> str:
        """Write tiles as the text that they are. A frame that Textual repeats is left out."""
        before, self._last_frame = self._last_frame, as_text(frame, console)
        return "" if self._last_frame == before else self._last_frame

    def delete_all(self) -> None:
        """Delete our images one by one, because the command to delete all would take other programs' too."""
        if self._sent:
            self._write("".join(self._command(f"a=d,d=I,i={number}") for number in self._sent))
            self._sent.clear()
