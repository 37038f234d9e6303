"""This module has the base of our widgets, which draws sprites and repaints only what has changed."""

from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events, on
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ..compat.painting import patch_partial_updates
from ..drawing.cells import Cell, Ink, Sprite, changed_spans, flattened, runs
from ..drawing.themes import Look

patch_partial_updates()
_LEFT_BUTTON = 1


@lru_cache(maxsize=512)
def _style(ink: Ink, blank: bool) -> Style:
    if blank:
        return Style(bgcolor=ink.paper)
    return Style(color=ink.colour, bgcolor=ink.paper, bold=ink.bold or None, underline=ink.underline or None)


def _strip(row: list[Cell], whole: bool) -> Strip:
    segments = [
        Segment(text, _style(ink, text.isspace() and not ink.underline)) for text, ink in runs(row, whole)
    ]
    return Strip(segments, len(row))


class Canvas(Widget):
    """A canvas paints its whole region with `sprites`, so it takes a margin but no border or padding."""

    class Pressed(Message):
        """A sprite with an action has been clicked."""

        def __init__(self, action: str) -> None:
            super().__init__()
            self.action = action

    def __init__(self, look: Look, id: str | None = None) -> None:
        super().__init__(id=id)
        self.look = look
        self._picture: list[list[Cell]] = []
        self._strips: dict[int, Strip] = {}
        self._strips_made_for: tuple[bool, Sequence[LineFilter]] | None = None
        self._buttons: list[Sprite] = []

    @property
    def paper(self) -> str:
        return self.look.felt

    def sprites(self, width: int, height: int) -> list[Sprite]:
        raise NotImplementedError

    def _paint(self) -> None:
        width, height = self.size
        sprites = self.sprites(width, height) if width and height else []
        self._buttons = [sprite for sprite in sprites if sprite.action]
        self._picture = flattened(width, height, self.paper, sprites)

    def _fits(self) -> bool:
        return bool(self._picture) and (len(self._picture[0]), len(self._picture)) == self.size

    @on(events.Focus)
    @on(events.Blur)
    def repaint(self) -> None:
        if not self._fits():
            self.refresh()  # `render_lines` paints afresh at a new size.
            return
        before, changed = self._picture, []
        self._paint()
        for y, (old, new) in enumerate(zip(before, self._picture, strict=True)):
            if old != new:
                self._strips.pop(y, None)
                changed += [Region(span.start, y, len(span), height=1) for span in changed_spans(old, new)]
        if changed:
            self.refresh(*changed)

    def may_be_cut(self) -> bool:
        """Tell whether the canvas shows pictures that a dialog or a toast may be lying across."""
        return False

    def render_lines(self, crop: Region) -> list[Strip]:
        """Give the lines as they are. Textual's own method would go over each for borders and tints."""
        if not self._fits():
            self._paint()
            self._strips.clear()
        # Inks are exact colours already.
        filters = [each for each in self.get_line_filters() if not isinstance(each, ANSIToTruecolor)]
        whole = not self.may_be_cut()
        if self._strips_made_for != (whole, filters):
            self._strips_made_for = whole, filters
            self._strips.clear()
        width = self.size.width
        for y in crop.line_range:
            if y not in self._strips:
                row = self._picture[y] if y < len(self._picture) else []
                strip = _strip(row, whole) if row else Strip.blank(width)
                for line_filter in filters:
                    strip = strip.apply_filter(line_filter, self.background_colors[1])
                self._strips[y] = strip
        strips = [self._strips[y] for y in crop.line_range]
        return strips if crop.width == width else [strip.crop(crop.x, crop.right) for strip in strips]

    def restyle(self, look: Look) -> None:
        _style.cache_clear()  # A style keeps its codes, and the terminal may now have more colours.
        self.look, self._picture = look, []
        self.refresh()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # Not `Click`, which also fires at the end of a drag.
        if not self.screen.is_active:
            return
        button = next((each for each in reversed(self._buttons) if each.covers(event.x, event.y)), None)
        if not button:
            self.pressed(event)
        elif event.button == _LEFT_BUTTON:
            self.post_message(self.Pressed(button.action))

    def pressed(self, event: events.MouseDown) -> None:
        """Handle the mouse going down on anything but a button."""


class BarCanvas(Canvas):
    """This canvas has the colour of the bars behind it, in place of the felt."""

    @property
    def paper(self) -> str:
        return self.look.bar
