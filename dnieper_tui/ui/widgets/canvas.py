"""A widget that draws sprites, and repaints only what has changed."""

from dataclasses import dataclass
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ..cells import Cell, Ink, Sprite, painted
from ..themes import Look


@lru_cache(maxsize=512)
def _style(ink: Ink, blank: bool) -> Style:
    return (
        Style(bgcolor=ink.paper)
        if blank
        else Style(color=ink.colour, bgcolor=ink.paper, bold=ink.bold or None)
    )


def _strip(row: list[Cell]) -> Strip:
    """Colour codes are most of the output. A space shows only its paper, so it joins any run on that."""
    runs, text, ink = [], "", row[0][1]
    for character, next_ink in row:
        if next_ink is not ink and (next_ink.paper != ink.paper or (character != " " and next_ink != ink)):
            if next_ink.paper != ink.paper or not text.isspace():
                runs.append((text, ink))
                text = ""
            ink = next_ink
        text += character
    return Strip([Segment(text, _style(ink, text.isspace())) for text, ink in [*runs, (text, ink)]], len(row))


class Canvas(Widget):
    @dataclass
    class Pressed(Message):
        """A sprite with an action has been clicked."""

        action: str

    def __init__(self, look: Look, id: str | None = None) -> None:
        super().__init__(id=id)
        self.look = look
        self._picture: list[list[Cell]] = []
        self._strips: dict[int, Strip] = {}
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
        self._picture = painted(width, height, self.paper, sprites)

    def _fits(self) -> bool:
        return bool(self._picture) and (len(self._picture[0]), len(self._picture)) == self.size

    def repaint(self) -> None:
        if not self._fits():
            self.refresh()  # `render_line` paints afresh at a new size.
            return
        before, changed = self._picture, []
        self._paint()
        for y, (old, new) in enumerate(zip(before, self._picture, strict=True)):
            if old != new:
                self._strips.pop(y, None)
                # Textual writes a line from the widget's left edge, so only the last change matters.
                end = next(x for x in range(len(new), 0, -1) if old[x - 1] != new[x - 1])
                changed.append(Region(0, y, end, 1))
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        if not self._fits():
            self._paint()
            self._strips.clear()
        if y not in self._strips:
            if y >= len(self._picture) or not self._picture[y]:
                return Strip.blank(self.size.width)
            self._strips[y] = _strip(self._picture[y])
        return self._strips[y]

    def on_focus(self) -> None:
        self.repaint()

    def on_blur(self) -> None:
        self.repaint()

    def restyle(self, look: Look) -> None:
        self.look, self._picture = look, []
        self.refresh()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # Not `Click`, which also fires at the end of a drag.
        if not self.screen.is_active:
            return
        button = next((each for each in reversed(self._buttons) if each.covers(event.x, event.y)), None)
        if not button:
            self.pressed(event)
        elif event.button == 1:
            self.post_message(self.Pressed(button.action))

    def pressed(self, event: events.MouseDown) -> None:
        """The mouse went down on anything but a button."""
