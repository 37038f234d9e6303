"""The stock cards that have been seen, in a strip at the foot of the board."""

from ....engine.stock import SeenCard
from ....play.table.stock_list import SeenStock
from ...drawing.cells import Ink, Sprite, text_row
from ...drawing.themes import Look
from ...widgets.canvas import Canvas

_PITCH = 4  # cells to a card
_WHOLE_STOCK = 24
_ROOMY_HEIGHT = 30  # rows of the window


class StockStrip(Canvas):
    # A row is left under it for the key bar.
    DEFAULT_CSS = "StockStrip { layer: over; dock: bottom; margin-bottom: 1; display: none; }"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._seen = SeenStock()
        self.rows = 0

    @property
    def paper(self) -> str:
        return self.look.bar

    def show(self, seen: SeenStock | None) -> None:
        if self.display != bool(seen):
            self.display = bool(seen)
        self.rows = self._rows_for(seen) if seen else 0
        if seen:
            self._seen, self.styles.height = seen, self.rows
            self.repaint()

    def _rows_for(self, seen: SeenStock) -> int:
        """Count the rows for a legend, the cards, and a gap between two rows of them if there is room."""
        width, height = self.screen.size
        if not seen.cards:
            return 1
        if len(seen.cards) * _PITCH < width:
            return 2
        return 4 if height >= _ROOMY_HEIGHT else 3

    def _ink(self, seen: SeenCard) -> Ink:
        look = self.look
        if seen.draws is None:
            return Ink(look.faint, look.bar)
        return Ink(look.suit_colour(seen.card), look.held_face if seen.fits else look.face, bold=True)

    def _legend(self, width: int) -> Sprite:
        look, (cards, unseen, _) = self.look, self._seen
        faint = Ink(look.faint, look.bar)
        count = f"Stock: {len(cards)} seen" + (f", {unseen} unseen" if unseen else "")
        row = text_row(count, Ink(look.text, look.bar, bold=True)) + text_row("   ", faint)
        if cards:
            row += text_row(" playable ", Ink(look.black, look.held_face)) + text_row(" ", faint)
            row += text_row(" drawable ", Ink(look.black, look.face)) + text_row("  skipped", faint)
        return Sprite(max(0, (width - len(row)) // 2), 0, [row])

    def sprites(self, width: int, height: int) -> list[Sprite]:
        cards, look = self._seen.cards, self.look
        # Whole draws of three to a row.
        to_a_row = max(len(cards), 1) if len(cards) * _PITCH < width else _WHOLE_STOCK // 2
        left, sprites = (width - to_a_row * _PITCH + 1) // 2, [self._legend(width)]
        for place, seen in enumerate(cards):
            y, x = divmod(place, to_a_row)
            x, y = left + x * _PITCH, height - 1 if y or to_a_row >= len(cards) else 1
            sprites.append(
                Sprite(x, y, [text_row(f"{seen.card!s:>3}", self._ink(seen))], f"draw_to({seen.card.code!r})")
            )
            if seen.card == self._seen.chosen:
                pointer = Ink(look.accent, look.bar, bold=True)
                sprites += [
                    Sprite(x - 1, y, [text_row("►", pointer)]),
                    Sprite(x + 3, y, [text_row("◄", pointer)]),
                ]
        return sprites
