"""A few cards, to show what they look like."""

from ...engine.cards import BY_CODE
from ..drawing.cells import Sprite
from .card_canvas import CardCanvas
from .faces import Size

_CARDS = [BY_CODE[code] for code in ("AS", "KH", "QC", "JD", "TS", "7H")]


class Sample(CardCanvas):
    def sprites(self, width: int, height: int) -> list[Sprite]:
        faces = self.faces
        size = Size(11, 7) if height >= 7 else Size(9, 5) if height >= 5 else Size(9, 3)
        cards = [faces.back(size), *(faces.face(card, size) for card in _CARDS)]
        pitch = size.width + 2
        cards = cards[: (width + 2) // pitch]
        left = (width + 2 - pitch * len(cards)) // 2
        return [Sprite(left + pitch * n, height - size.height, rows) for n, rows in enumerate(cards)]
