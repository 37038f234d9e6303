"""This module has one line of a form, with a label and the values to pick from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from textual import events
from textual.message import Message

from ..drawing.cells import Ink, Sprite, cut_short, text_sprite
from ..drawing.themes import Look
from .canvas import Canvas

ON_OFF = {"off": False, "on": True}
_ARROWS_WIDTH = 8


class Choice(Canvas, can_focus=True):
    DEFAULT_CSS = "Choice { height: 1; }"

    @dataclass
    class Changed(Message):
        """The player has picked another value."""

        choice: "Choice"

    def __init__(
        self,
        look: Look,
        label: str,
        values: Mapping[str, Any],
        *,
        id: str,
        value: Any = None,
        about: str = "",
        indent: int = 14,
    ) -> None:
        super().__init__(look, id)
        self.label, self.about, self._indent = label, about, indent
        self.values, self.value = values, value
        self._spots: list[tuple[Sprite, Any]] = []

    def show(self, value: Any, values: Mapping[str, Any] | None = None) -> None:
        self.value, self.values = value, values or self.values
        self.repaint()

    def offer(self, values: Mapping[str, Any]) -> None:
        """Take these values, and keep the one picked if it is among them. A line with only one is hidden."""
        self.display = len(values) > 1
        self.show(self.value if self.value in values.values() else next(iter(values.values())), values)

    def offer_as_filter(self, values: Mapping[str, Any]) -> None:
        """Offer "all", whose value is None, and these values, unless one of them would be all there is."""
        self.offer({"all": None, **(values if len(values) > 1 else {})})

    def neighbour(self, by: int) -> Any:
        values = list(self.values.values())
        return values[(values.index(self.value) + by) % len(values)] if self.value in values else values[0]

    def step(self, by: int) -> None:
        self._pick(self.neighbour(by))

    def _pick(self, value: Any) -> None:
        if value != self.value:
            self.show(value)
            self.post_message(self.Changed(self))

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, focused = self.look, self.screen.focused is self
        picked = (
            Ink(look.on_accent, look.accent, bold=True) if focused else Ink(look.text, look.panel, bold=True)
        )
        other = Ink(look.faint, look.felt)
        shown = [(f" {name} ", value) for name, value in self.values.items()]
        if sum(len(text) for text, _ in shown) > width - self._indent:
            name = next((name for name, value in self.values.items() if value == self.value), "")
            # Every name takes the same room, so that the arrows stay under the mouse.
            room = min(max(map(len, self.values)), width - self._indent - _ARROWS_WIDTH)
            name = cut_short(name, room).center(room)
            shown = [(" ◂ ", self.neighbour(-1)), (f" {name} ", self.value), (" ▸ ", self.neighbour(1))]
        self._spots, x = [], self._indent
        for text, value in shown:
            self._spots.append((text_sprite(x, 0, text, picked if value == self.value else other), value))
            x += len(text)
        label = f"{'▸' if focused else ' '} {self.label}"
        ink = Ink(look.accent, look.felt, bold=True) if focused else Ink(look.text, look.felt)
        return [text_sprite(0, 0, label, ink), *(sprite for sprite, _ in self._spots)]

    def pressed(self, event: events.MouseDown) -> None:
        for value in [value for sprite, value in self._spots if sprite.covers(event.x, event.y)]:
            self._pick(value)
