"""This module has the top line and the key bar."""

from collections.abc import Sequence
from typing import NamedTuple

from ..drawing.cells import Ink, Sprite, shortened, text_row, text_sprite
from ..drawing.themes import Look
from .canvas import BarCanvas

_GAP = 2


class Button(NamedTuple):
    key: str
    label: str
    action: str = ""
    rank: int = 0  # the highest are the first to go when room is short

    @property
    def width(self) -> int:
        return len(f"{self.key} {self.label}")

    def sprite(self, x: int, y: int, look: Look, margin: str = "") -> Sprite:
        key = text_row(margin + self.key, Ink(look.accent, look.bar, bold=True))
        return Sprite(x, y, [key + text_row(f" {self.label}{margin}", Ink(look.text, look.bar))], self.action)


class Bar(BarCanvas):
    DEFAULT_CSS = "Bar { height: 1; }"


class TopLine(Bar):
    """The top line is given wordings, the fullest first, and shows the first that fits."""

    def __init__(self, look: Look, title: str = "") -> None:
        super().__init__(look)
        self._wordings: Sequence[tuple[str, str]] = [(title, "")]

    def show(self, *wordings: tuple[str, str]) -> None:
        if wordings != self._wordings:
            self._wordings = wordings
            self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        ink = Ink(self.look.text, self.paper)
        fitting = (each for each in self._wordings if len(each[0]) + len(each[1]) + 2 * _GAP <= width)
        title, facts = next(fitting, self._wordings[-1])
        return [
            text_sprite(1, 0, shortened(title, width - len(facts) - 3), ink._replace(bold=True)),
            text_sprite(width - len(facts) - 1, 0, facts, ink),
        ]


class KeyBar(Bar):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._offered: Sequence[Button] = ()

    def show(self, buttons: Sequence[Button]) -> None:
        if buttons != self._offered:
            self._offered = buttons
            self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        buttons = list(self._offered)
        while buttons and sum(button.width + _GAP for button in buttons) > width + 1:
            buttons.remove(max(reversed(buttons), key=lambda button: button.rank))
        sprites, x = [], 1
        for button in buttons:
            sprites.append(button.sprite(x, y=0, look=self.look))
            x += button.width + _GAP
        return sprites
