"""The stock cards that have been seen, in a strip at the foot of the board."""

from ....engine.stock import SeenCard
from ....play.table.stock_list import SeenStock
from ...drawing.cells import Ink, Sprite, text_row, text_sprite
from ...drawing.themes import Look
from ...widgets.canvas import Canvas

_PITCH = 4  # cells to a card
_WHOLE_STOCK = 24
_ROOMY_HEIGHT = 30  # rows of the window
_END_OF_WASTE, _PLAYABLE = "┃", "•"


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
        """Give only a playable card its face. One that is drawable has bright letters, and the rest faint."""
        look = self.look
        if seen.draws is None:
            return Ink(look.faint, look.bar)
        if seen.fits:
            return Ink(look.suit_colour(seen.card), look.face, bold=True)
        return Ink(look.bad if seen.card.red and not look.colourless else look.text, look.bar, bold=True)

    def _legend(self, width: int) -> Sprite:
        look, stock = self.look, self._seen
        faint, strong = Ink(look.faint, look.bar), Ink(look.text, look.bar, bold=True)
        to_come = (
            f"Stock: {stock.unseen} unseen" if stock.unseen else f"Stock: {len(stock.cards) - stock.in_waste}"
        )
        row = text_row(f"Waste: {stock.in_waste} ", strong) + text_row(_END_OF_WASTE, self._divider)
        row += text_row(f" {to_come}", strong)
        if stock.cards:
            row += text_row("  ", faint) + text_row(
                f"{_PLAYABLE}playable ", Ink(look.black, look.face, bold=True)
            )
            row += text_row(" drawable ", strong) + text_row(" skipped", faint)
        return Sprite(max(0, (width - len(row)) // 2), 0, [row])

    @property
    def _divider(self) -> Ink:
        return Ink(self.look.accent, self.look.bar, bold=True)

    def sprites(self, width: int, height: int) -> list[Sprite]:
        stock, look = self._seen, self.look
        cards, ends_of_draws = stock.cards, stock.ends_of_draws
        # Whole draws of three to a row.
        to_a_row = max(len(cards), 1) if len(cards) * _PITCH < width else _WHOLE_STOCK // 2
        left, sprites = (width - to_a_row * _PITCH + 1) // 2, [self._legend(width)]
        marks, dividers = [], []
        for place, seen in enumerate(cards):
            y, x = divmod(place, to_a_row)
            x, y = left + x * _PITCH, height - 1 if y or to_a_row >= len(cards) else 1
            before, after, is_chosen = x - 1, x + _PITCH - 1, seen.card == stock.chosen
            ink, action = self._ink(seen)._replace(underline=is_chosen), f"draw_to({seen.card.code!r})"
            sprites.append(text_sprite(x, y, f"{seen.card!s:>3}", ink, action))
            if seen.fits and seen.draws is not None:
                marks.append(text_sprite(after - len(str(seen.card)) - 1, y, _PLAYABLE, ink, action))
            if is_chosen:  # Half blocks hug the card, and leave a gap beside its neighbours.
                edge = Ink(look.hint, look.bar)
                sprites += [text_sprite(before, y, "▐", edge), text_sprite(after, y, "▌", edge)]
            elif place + 1 in ends_of_draws:
                sprites.append(
                    text_sprite(after, y, ":" if look.ascii_only else "│", Ink(look.faint, look.bar))
                )
            if place == max(stock.in_waste - 1, 0):
                dividers.append(
                    text_sprite(after if stock.in_waste else before, y, _END_OF_WASTE, self._divider)
                )
        return sprites + marks + dividers
