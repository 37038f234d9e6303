"""This module has the top line and the key bar."""

from collections.abc import Sequence
from typing import NamedTuple

from ..drawing.cells import Ink, Sprite, blended, cut_short, text_row, text_sprite
from ..drawing.themes import TERMINALS_OWN, Look
from .canvas import BarCanvas

_GAP, _MOST_BUTTONS = 2, 9
_FADE = 0.4  # the share of the bar's colour in a button that is not enabled


def faded(look: Look) -> Ink:
    """Give the faintest ink that still shows on a bar."""
    fades = look.block_art and look.bar != TERMINALS_OWN
    return Ink(blended(look.faint, look.bar, _FADE) if fades else look.faint, look.bar)


class Button(NamedTuple):
    key: str
    label: str
    action: str = ""
    rank: int = 0  # the highest are the first to go when room is short
    enabled: bool = True  # otherwise it is faint, and takes no click
    room: int = 0  # cells that the key bar keeps for the label, if a longer one may follow

    @property
    def width(self) -> int:
        return len(self.key) + 1 + max(len(self.label), self.room)

    def sprite(self, x: int, y: int, look: Look, margin: str = "") -> Sprite:
        label = f" {self.label:{self.room or 1}}{margin}"
        if not self.enabled:
            return text_sprite(x, y, margin + self.key + label, faded(look))
        key = text_row(margin + self.key, Ink(look.accent, look.bar, bold=True))
        return Sprite(x, y, [key + text_row(label, Ink(look.text, look.bar))], self.action)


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
            text_sprite(1, 0, cut_short(title, width - len(facts) - 3), ink._replace(bold=True)),
            text_sprite(width - len(facts) - 1, 0, facts, ink),
        ]


class KeyBar(Bar):
    """The buttons at the foot of a screen. They stay put, so a second click never lands on another one.

    The first buttons that the bar is shown fix its places, so they should include those that are not yet
    `enabled`. Later, one that is left out stays as a faint word, a label is cut to its place, and a new
    button gets only the room that is left at the end. However wide the bar, it shows at most nine.
    """

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._places: dict[str, Button] = {}  # by action, with the room and rank that each first had

    def show(self, buttons: Sequence[Button]) -> None:
        before, offered = self._places, {button.action or button.key: button for button in buttons}
        places = {name: button._replace(enabled=False) for name, button in before.items()}
        for name, button in offered.items():
            if name in places:
                room, rank = places[name].room, places[name].rank
            else:
                room = max(button.room, len(button.label))
                rank = 1 + max(each.rank for each in places.values()) if before else button.rank
            places[name] = button._replace(label=cut_short(button.label, room), room=room, rank=rank)
        if places != before:
            self._places = places
            self.repaint()

    def start_afresh(self) -> None:
        """Let the next buttons fix the places anew. This is for a resize, which moves them all anyway."""
        self._places = {}

    def sprites(self, width: int, height: int) -> list[Sprite]:
        buttons = list(self._places.values())
        while len(buttons) > _MOST_BUTTONS or sum(button.width + _GAP for button in buttons) > width:
            buttons.remove(max(reversed(buttons), key=lambda button: button.rank))
        sprites, x = [], 1
        for button in buttons:
            sprites.append(button.sprite(x, y=0, look=self.look))
            x += button.width + _GAP
        return sprites
