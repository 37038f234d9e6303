"""For fonts and encodings that have no suits or lines."""

from rich.segment import Segment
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
    "★●•": "*",
    "○◎↻": "o",
    "✕×": "x",
    "…": ".",
}
# Borders and scroll bars that are not named above.
_TABLE = dict.fromkeys(range(0x2500, 0x25A0), " ") | {
    ord(character): plain for characters, plain in _STAND_INS.items() for character in characters
}


def carries_symbols(encoding: str) -> bool:
    symbols = "".join(_STAND_INS)
    return symbols.encode(encoding, "replace").decode(encoding) == symbols


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_TABLE), style, control) for text, style, control in segments]
