"""This module shows words about the position, with the stock's cards where they matter."""

import textwrap
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.stock import SeenCard
from ...play.table.messages import Tone
from ..drawing.cells import Ink, Sprite, text_sprite
from ..drawing.themes import Look
from .bars import Button
from .canvas import BarCanvas

_CARD, _GAP = 3, 2  # cells
_GROUP, _MOST_TO_A_ROW = 3, 12  # cards
_LABEL = "Stock "


class Comment(NamedTuple):
    parts: Sequence[tuple[str, Tone]] = ()
    button: Button | None = None  # It follows the words, and a click on them presses it too.
    stock: Sequence[SeenCard] = ()
    named: Collection[Card] = ()


class Commentary(BarCanvas):
    """The commentary never cuts a word. It takes as many rows as its words need."""

    DEFAULT_CSS = "Commentary { height: 0; }"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._comment = Comment()

    def show(self, comment: Comment, width: int, least_rows: int) -> int:
        """Show a comment, and return how many rows it takes."""
        self._comment = comment
        rows = max(least_rows, len(self._words(width)) + len(self._stock_rows(width)))
        if not self.styles.height or self.styles.height.value != rows:
            self.styles.height = rows
        self.repaint()
        return rows

    def _words(self, width: int) -> list[tuple[str, Tone]]:
        """Wrap the comment, each part on lines of its own, and leave room on the last for the button."""
        room, button = max(1, width - 2), self._comment.button
        lines = [
            (line, tone)
            for text, tone in self._comment.parts
            for line in textwrap.wrap(text, room, break_on_hyphens=False)
        ]
        return [*lines, ("", "text")] if button and len(lines[-1][0]) + _GAP + button.width > room else lines

    def _stock_rows(self, width: int) -> list[Sequence[SeenCard]]:
        cards = self._comment.stock
        to_a_row = max(1, (width - 1 - len(_LABEL)) // (_CARD * _GROUP + 1) * _GROUP)
        if len(cards) > to_a_row:
            to_a_row = min(to_a_row, _MOST_TO_A_ROW)
        return [cards[first : first + to_a_row] for first in range(0, len(cards), to_a_row)]

    def _ink(self, seen: SeenCard) -> Ink:
        look = self.look
        if seen.card in self._comment.named:
            return Ink(look.suit_colour(seen.card), look.held_face, bold=True, underline=look.colourless)
        return (
            Ink(look.faint, look.bar) if seen.draws is None else Ink(look.suit_colour(seen.card), look.face)
        )

    def sprites(self, width: int, height: int) -> list[Sprite]:
        comment, rows, sprites = self._comment, self._stock_rows(width), []
        longest = len(rows[0]) if rows else 0
        # Where there is no room for a gap after each card, there is one after each three.
        to_a_gap = 1 if len(_LABEL) + longest * (_CARD + 1) < width else _GROUP
        if rows:
            sprites.append(text_sprite(1, 0, _LABEL, Ink(self.look.faint, self.paper)))
        for y, row in enumerate(rows):
            for place, seen in enumerate(row):
                x = 1 + len(_LABEL) + place * _CARD + place // to_a_gap
                sprites.append(text_sprite(x, y, f"{seen.card!s:>{_CARD}}", self._ink(seen)))
        button, line = comment.button, ""
        for y, (line, tone) in enumerate(self._words(width), len(rows)):
            ink = Ink(getattr(self.look, tone), self.paper)
            sprites.append(text_sprite(1, y, line, ink, button.action if button else ""))
        if button:
            sprites.append(button.sprite(1 + len(line) + _GAP * bool(line), y, self.look))
        return sprites
