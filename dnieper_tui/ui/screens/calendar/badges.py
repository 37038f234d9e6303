"""The progress towards a month's badge, over the badges that have been earned."""

from collections.abc import Sequence

from ....play.history.dailies import DAYS_FOR_A_BADGE, Badge
from ...drawing.cells import Ink, Sprite, frame, text_row
from ...drawing.themes import Look
from ...widgets.canvas import Canvas

FRAMED_ROWS = 5  # the progress, a gap, and badges with frames


class Badges(Canvas):
    """One row has the progress alone. More have the latest badges too, and a click goes to one's month."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._shown: Badge | None = None
        self._earned: Sequence[Badge] = ()

    def show(self, badge: Badge, earned: Sequence[Badge]) -> None:
        self._shown, self._earned = badge, earned
        self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        if not (badge := self._shown):
            return []
        look, won = self.look, min(badge.days_won, DAYS_FOR_A_BADGE)
        words = Ink(look.accent if badge.earned else look.text, look.felt, bold=badge.earned)
        bar = text_row("■" * won, Ink(look.accent, look.felt))
        bar += text_row("·" * (DAYS_FOR_A_BADGE - won), Ink(look.faint, look.felt))
        row = text_row(badge.in_words, words)
        if len(row) + len(bar) < width:
            row += text_row(" ", words) + bar
        return [
            Sprite((width - len(row)) // 2, 0, [row]),
            *(self._shelf(width, height) if height > 1 else ()),
        ]

    def _shelf(self, width: int, height: int) -> list[Sprite]:
        look, framed = self.look, height >= FRAMED_ROWS
        gold, face = Ink(look.accent, look.felt), Ink(look.on_accent, look.accent, bold=True)
        pitch = len(" Mar 2027 ") + (3 if framed else 1)
        shown = self._earned
        if len(shown) * pitch > width:
            shown = shown[-(width // pitch - 1) :]
        earlier = len(self._earned) - len(shown)
        more = text_row(f"{earlier} more " if earlier else "", gold)
        x, sprites = (width + 1 + len(more) - len(shown) * pitch) // 2, []
        if earlier:
            sprites.append(Sprite(x - len(more), height - 1 - framed, [more]))
        for badge in shown:
            rows = [text_row(f" {badge.month:%b %Y} ", face)]
            if framed:
                top, side, foot = (text_row(line, gold) for line in frame(pitch - 1, 3))
                rows = [top, side[:1] + rows[0] + side[-1:], foot]
            sprites.append(Sprite(x, height - len(rows), rows, f"show_month({badge.month.toordinal()})"))
            x += pitch
        return sprites
