"""The top line and the key bar."""

from collections.abc import Sequence
from typing import NamedTuple

from ..drawing.cells import Ink, Sprite, shortened, text_row
from ..drawing.themes import Look
from .canvas import Canvas


class Button(NamedTuple):
    key: str
    label: str
    action: str = ""
    rank: int = 0  # the highest are the first to go when room is short

    @property
    def width(self) -> int:
        return len(f"{self.key} {self.label}")

    def sprite(self, x: int, y: int, key: Ink, label: Ink, margin: str = "") -> Sprite:
        return Sprite(
            x, y, [text_row(margin + self.key, key) + text_row(f" {self.label}{margin}", label)], self.action
        )


class Bar(Canvas):
    DEFAULT_CSS = "Bar { height: 1; }"

    @property
    def paper(self) -> str:
        return self.look.bar


class TopLine(Bar):
    """Of the wordings offered, fullest first, it shows the first that fits."""

    def __init__(self, look: Look, title: str = "") -> None:
        super().__init__(look)
        self._wordings: Sequence[tuple[str, str]] = [(title, "")]

    def show(self, *wordings: tuple[str, str]) -> None:
        if wordings != self._wordings:
            self._wordings = wordings
            self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look = self.look
        fitting = (each for each in self._wordings if len(each[0]) + len(each[1]) + 4 <= width)
        title, facts = next(fitting, self._wordings[-1])
        return [
            Sprite(
                1, 0, [text_row(shortened(title, width - len(facts) - 3), Ink(look.text, look.bar, True))]
            ),
            Sprite(width - len(facts) - 1, 0, [text_row(facts, Ink(look.text, look.bar))]),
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
        look, buttons = self.look, list(self._offered)
        while buttons and sum(button.width + 2 for button in buttons) > width + 1:
            buttons.remove(max(reversed(buttons), key=lambda button: button.rank))
        sprites, x = [], 1
        for button in buttons:
            sprites.append(button.sprite(x, 0, Ink(look.accent, look.bar, True), Ink(look.text, look.bar)))
            x += button.width + 2
        return sprites
