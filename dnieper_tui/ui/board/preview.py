"""This module shows a position in a small space."""

from ...engine.cards import Card
from ...engine.moves import STOCK, Pile
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...play.table.cursor import top_row
from ..cards.faces import Size
from ..cards.text.faces import TextFaces, corner
from ..drawing.cells import Ink, Row, Sprite, text_row
from .stacking import stacked
from .widget import Board

_NARROWEST_PITCH, _WIDEST_PITCH = 3, 5  # cells from one pile to the next
_COLUMNS_TOP, _LEAST_ROOM = 2, 6


class Preview(Board):
    """A preview is the real board where that fits. Otherwise it gives each card a few cells of one row."""

    blank = True

    def show(self, rules: Rules, position: Position) -> None:
        self.rules, self.position, self.blank = rules, position, False
        self._scrolled.clear()
        self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        if self.blank:
            return []
        if not self.too_small:
            return super().sprites(width, height)
        count = self.rules.column_count
        pitch = min(_WIDEST_PITCH, max(_NARROWEST_PITCH, (width + 1) // count))
        left = max(0, (width + 1 - pitch * count) // 2)
        room = max(_LEAST_ROOM, height - _COLUMNS_TOP)
        sprites = [
            Sprite(left + pitch * n, 0, [self._top(pile, pitch - 1)])
            for pile, n in top_row(self.rules).items()
        ]
        return sprites + [
            Sprite(left + pitch * pile.slot, _COLUMNS_TOP, self._column(pile, pitch - 1, room))
            for pile in self.rules.columns
        ]

    def _card(self, card: Card, width: int) -> Row:
        look = self.look
        index = corner(card, look, look.face)
        if len(index) > width:
            index = (("T", index[0][1]), index[-1])
        return text_row(" " * (width - len(index)), Ink(look.face, look.face)) + index

    def _top(self, pile: Pile, width: int) -> Row:
        look, cards = self.look, self.position.cards(pile)
        if not cards:
            return text_row("·".center(width), Ink(look.faint, look.panel))
        if pile == STOCK:
            return text_row(f"{len(cards):^{width}}", Ink(look.back.light, look.back.ground))
        return self._card(cards[-1], width)

    def _column(self, pile: Pile, width: int, room: int) -> list[Row]:
        look, cards = self.look, self.position.cards(pile)
        back, mark = Ink(look.back.thread, look.back.ground), Ink(look.faint, look.panel)
        rows, down, size = [], self.position.down[pile.slot], Size(width, height=1)
        for kind, place, count, _ in stacked(self.rules, cards, down, size, room, scroll=None):
            if kind == "card":
                rows.append(self._card(cards[place], width))
            elif kind == "down":
                rows.extend(TextFaces(look).back_strip(size))
            elif kind == "count":
                digit = text_row(str(count)[-1], Ink(look.back.light, look.back.ground))
                rows.append(text_row("▚" * (width - 1), back) + digit)
            else:
                rows.append(text_row(f"{count or '·':^{width}}", mark))
        return rows
