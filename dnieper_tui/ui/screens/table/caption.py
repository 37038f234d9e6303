"""A table's words in rows of their own under the board, as a puzzle has them."""

from ....play.table.messages import Display
from ...board.geometry import spare_rows
from ...widgets.commentary import Comment, Commentary

_MOST_ROWS = 4
_ROWS_FOR_THE_STOCK = 3


class Caption(Commentary):
    """The caption of a table's display, with the stock's seen cards above it."""

    _stock_wanted: bool | None = None  # until the player says, the stock shows if it covers nothing

    @property
    def rows(self) -> int:
        """The rows that the board must leave free."""
        return min(_MOST_ROWS, spare_rows(self.app.size.height))

    @property
    def _stock_shown(self) -> bool:
        return self.rows >= _ROWS_FOR_THE_STOCK if self._stock_wanted is None else self._stock_wanted

    def toggle_stock(self) -> None:
        self._stock_wanted = not self._stock_shown

    def show_display(self, display: Display, clickable: bool) -> None:
        words = [(display.caption.text, display.caption.tone)] if display.caption else []
        stock = display.stock.cards if display.stock and self._stock_shown else ()
        self.show(Comment(words, stock, display.named, clickable), self.app.size.width, self.rows)
