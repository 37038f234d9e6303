"""This module has the filters that suit everything on the screen to two terminals' fonts.

The old Windows console shows a box for any character that its font lacks. macOS's Terminal draws blocks
from a font in which they are lower than a line, which leaves a gap above each.
"""

import re
import sys
from collections.abc import Iterator, Mapping
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from .themes import PALETTE_COLOURS

# Every stand-in is in Windows Glyph List 4, which Consolas and Lucida Console both cover.
_STAND_INS = {
    **dict(zip("╭╮╰╯┏┓┗┛━┃", "┌┐└┘╔╗╚╝═║", strict=True)),
    **dict(zip("♢♡♞♛♚◂▸★◎✕↻▔", "♦♥JQK◄►*○×O¯", strict=True)),
    **dict.fromkeys("╴╶╸╺", "─"),
    **dict.fromkeys("▁▂", "_"),
    **dict.fromkeys("▃▅", "▄"),
    **dict.fromkeys("▆▇▊▉", "█"),
    **dict.fromkeys("▎▍▋", "▌"),
    **dict.fromkeys("▏▕", "│"),
    **dict.fromkeys("▚▞", "▒"),
    **dict.fromkeys("▗▖▝▘", " "),
    "🔎": "> ",
}
_WINDOWS_TABLE = str.maketrans(_STAND_INS)
# Other makers' terminals set one of these. So does Windows Terminal, but not as the default terminal.
_NEWER_TERMINALS = ("WT_SESSION", "TERM_PROGRAM", "ALACRITTY_WINDOW_ID")
_HIGH_BLOCKS, _OPPOSITES = re.compile("([▀█]+)"), str.maketrans("▀█", "▄ ")


class WindowsGlyphs(LineFilter):
    """This filter replaces the characters that the fonts of the old Windows console lack."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_WINDOWS_TABLE), style, control) for text, style, control in segments]


@lru_cache(maxsize=512)
def _reversed(style: Style | None) -> Style:
    style = style or Style.null()
    return style + Style(reverse=not style.reverse)


def _lowered(segment: Segment) -> Iterator[Segment]:
    for number, text in enumerate(_HIGH_BLOCKS.split(segment.text)):
        if number % 2:
            yield Segment(text.translate(_OPPOSITES), _reversed(segment.style))
        elif text:
            yield segment._replace(text=text)


class LowBlocks(LineFilter):
    """This filter draws each block that should reach the top of its cell as its opposite, in reverse.

    The top of the cell is then background, which has no gaps. Where blocks are exact, it looks the same.
    """

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [part for segment in segments for part in _lowered(segment)]


_WINDOWS_GLYPHS, _LOW_BLOCKS = WindowsGlyphs(), LowBlocks()


def font_filters(
    environment: Mapping[str, str], colours: int, has_pictures: bool = False
) -> list[LineFilter]:
    """Give the filters for a terminal with so many colours. In doubt it gets them, for they do no harm.

    >>> [type(each).__name__ for each in font_filters({"TERM_PROGRAM": "Apple_Terminal"}, colours=256)]
    ['LowBlocks']
    """
    on_windows = sys.platform == "win32" or "WSL_DISTRO_NAME" in environment
    is_newer = has_pictures or any(name in environment for name in _NEWER_TERMINALS)
    wanted = {
        _WINDOWS_GLYPHS: on_windows and not is_newer,
        # Over SSH, all that tells of macOS's Terminal is its 256 colours.
        _LOW_BLOCKS: environment.get("TERM_PROGRAM") == "Apple_Terminal" or colours == PALETTE_COLOURS,
    }
    return [each for each, is_wanted in wanted.items() if is_wanted]
