"""For terminals with 16 colours, most of which show a bold dark colour as its bright twin: black as grey."""

from functools import lru_cache

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_DARK_COLOURS = range(8)
_NOT_BOLD = Style(bold=False)


@lru_cache(maxsize=512)
def _restyled(style: Style | None) -> Style | None:
    if not (style and style.bold and style.color):
        return style
    dark = style.color.downgrade(ColorSystem.STANDARD).number in _DARK_COLOURS
    return style + _NOT_BOLD if dark else style


class DarkNotBold(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, _restyled(style), control) for text, style, control in segments]
