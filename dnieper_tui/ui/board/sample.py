"""A few cards, to show what they look like."""

from ...engine.cards import BY_CODE
from ..cells import Sprite
from ..widgets.canvas import Canvas
from . import art

_CARDS = [BY_CODE[code] for code in ("AS", "KH", "QC", "JD", "TS", "7H")]


class Sample(Canvas):
    def sprites(self, width: int, height: int) -> list[Sprite]:
        look = self.look
        size = (11, 7) if height >= 7 else (9, 5) if height >= 5 else (9, 3)
        cards = [art.back(*size, look), *(art.face(card, *size, look, look.face) for card in _CARDS)]
        pitch = size[0] + 2
        cards = cards[: (width + 2) // pitch]
        left = (width + 2 - pitch * len(cards)) // 2
        return [Sprite(left + pitch * n, height - size[1], rows) for n, rows in enumerate(cards)]
