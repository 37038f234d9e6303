"""This module has the filters that suit everything on the screen to a limited terminal."""

from functools import lru_cache

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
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
    "…░": ".",
}
# Borders and scroll bars that are not named above.
_TABLE = dict.fromkeys(range(ord("─"), ord("■")), " ") | {
    ord(character): plain for characters, plain in _STAND_INS.items() for character in characters
}
_DARK_COLOURS = range(8)


def carries_symbols(encoding: str) -> bool:
    """Tell whether an encoding has the suits and lines that the game is drawn with."""
    symbols = "".join(_STAND_INS)
    return symbols.encode(encoding, "replace").decode(encoding) == symbols


class AsciiOnly(LineFilter):
    """This filter serves fonts and encodings that have no suits or lines."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_TABLE), style, control) for text, style, control in segments]


@lru_cache(maxsize=512)
def _restyled(style: Style | None) -> Style | None:
    if not (style and style.bold and style.color):
        return style
    dark = style.color.downgrade(ColorSystem.STANDARD).number in _DARK_COLOURS
    return style + Style(bold=False) if dark else style


class DarkNotBold(LineFilter):
    """This filter serves terminals with 16 colours, most of which would show bold black as grey."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, _restyled(style), control) for text, style, control in segments]
