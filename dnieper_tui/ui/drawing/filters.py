"""This module has the filters that suit everything on the screen to a limited terminal or font.

The old Windows console shows a box for any character that its font lacks. macOS's Terminal draws blocks
from a font in which they are lower than a line, which leaves a gap above each.
"""

import re
import sys
from collections.abc import Iterator, Mapping
from functools import lru_cache

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from .themes import PALETTE_COLOURS

_IN_ASCII = {
    "♣": "C",
    "♦♢": "D",
    "♥♡": "H",
    "♠": "S",
    "♚": "K",
    "♛": "Q",
    "♞": "J",
    "▁▂": "_",
    "▚▞▀█▇▆▅▄▃■": "#",
    "▏▕▐▌▎▊│┃┤": "|",
    "─━▔╴╶·–": "-",
    "▗▖▝▘┏┓┗┛╭╮╰╯┌┐└┘├┼┬┴": "+",
    "▲↑": "^",
    "▼↓": "v",
    "◂◄←": "<",
    "▸►→": ">",
    "🔎": "> ",
    "★•": "*",
    "●": "@",
    "○◎↻": "o",
    "✕×": "x",
    "Ø": "/",
    "…░": ".",
}
# Borders and scroll bars that are not named above.
_ASCII_TABLE = dict.fromkeys(range(ord("─"), ord("■")), " ") | {
    ord(character): plain for characters, plain in _IN_ASCII.items() for character in characters
}
_DARK_COLOURS = range(8)
# Every stand-in is in Windows Glyph List 4, which Consolas and Lucida Console both cover.
_IN_WGL4 = {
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
# Other makers' terminals set one of these. So does Windows Terminal, but not as the default terminal.
_NEWER_TERMINALS = ("WT_SESSION", "TERM_PROGRAM", "ALACRITTY_WINDOW_ID")
_HIGH_BLOCKS, _OPPOSITES = re.compile("([▀█]+)"), str.maketrans("▀█", "▄ ")


def carries_symbols(encoding: str) -> bool:
    """Tell whether an encoding has the suits and lines that the game is drawn with."""
    symbols = "".join(_IN_ASCII)
    return symbols.encode(encoding, "replace").decode(encoding) == symbols


class StandIns(LineFilter):
    """This filter replaces the characters that a font or an encoding lacks, by a table for `translate`."""

    def __init__(self, table: Mapping[int, str]) -> None:
        super().__init__()
        self._table = table

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(self._table), style, control) for text, style, control in segments]


@lru_cache(maxsize=512)
def _unbold_if_dark(style: Style | None) -> Style | None:
    if not (style and style.bold and style.color):
        return style
    dark = style.color.downgrade(ColorSystem.STANDARD).number in _DARK_COLOURS
    return style + Style(bold=False) if dark else style


class DarkNotBold(LineFilter):
    """This filter serves terminals with 16 colours, most of which would show bold black as grey."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, _unbold_if_dark(style), control) for text, style, control in segments]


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


ASCII_ONLY, WINDOWS_GLYPHS = StandIns(_ASCII_TABLE), StandIns(str.maketrans(_IN_WGL4))
DARK_NOT_BOLD, LOW_BLOCKS = DarkNotBold(), LowBlocks()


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
        WINDOWS_GLYPHS: on_windows and not is_newer,
        # Over SSH, all that tells of macOS's Terminal is its 256 colours.
        LOW_BLOCKS: environment.get("TERM_PROGRAM") == "Apple_Terminal" or colours == PALETTE_COLOURS,
    }
    return [each for each, is_wanted in wanted.items() if is_wanted]
