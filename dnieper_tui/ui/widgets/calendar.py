"""This module shows the days played, a column to a week, with a cursor for choosing an earlier day's deal."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from ...engine.words import counted
from ..drawing.cells import Ink, Sprite, first_that_fits, text_row, text_sprite
from ..drawing.themes import Look
from .canvas import Canvas

_MARGIN = 4  # for the weekdays' names
# For 1, 2, 4 and 8 games or more. All are light enough for the one dark ink of the marks.
_SHADES_ON_DARK = ("#58a873", "#76c48c", "#9be0aa", "#d2f8d6")
_SHADES_ON_LIGHT = ("#b2dfb4", "#86cf8f", "#5cbb6e", "#36a556")
_WIDE, _MOST_WEEKS, _LEGEND_ROW = 110, 53, 9
_MARK_INK = "#000000"
_FIRST_DAY = date(year=2000, month=1, day=1)


class Days(NamedTuple):
    today: date
    played: Mapping[str, int]  # games, by ISO date
    won: Collection[str]
    dailies: Mapping[date, bool]  # whether each was won


class Calendar(Canvas, can_focus=True):
    DEFAULT_CSS = "Calendar { height: 10; }"

    def __init__(self, look: Look, days: Days) -> None:
        super().__init__(look)
        self.days, self.day = days, days.today

    def show(self, days: Days) -> None:
        self.days = days
        self.repaint()

    def go_to(self, day: date) -> None:
        self.day = max(_FIRST_DAY, min(day, self.days.today))
        self.repaint()

    @property
    def day_in_words(self) -> str:
        day, days = self.day, self.days
        games = days.played.get(day.isoformat(), 0)
        daily = {True: "won", False: "played", None: "not played"}[days.dailies.get(day)]
        played = counted(games, "game") if games else "no games"
        return f"{day:%a} {day.day} {day:%b %Y}: {played}, daily deal {daily}."

    @property
    def _shades(self) -> tuple[str, ...]:
        return self.look.heat or (_SHADES_ON_DARK if self.look.dark else _SHADES_ON_LIGHT)

    def _mark(self, day: date) -> tuple[str, Ink]:
        look, days = self.look, self.days
        games = days.played.get(day.isoformat(), 0)
        no_daily = "+" if day.isoformat() in days.won else " "
        sign = {True: "★", False: "◎", None: no_daily}[days.dailies.get(day)]
        if day == self.day and self.screen.focused is self:
            return sign.strip() or "▸", Ink(look.on_accent, look.accent, bold=True)
        if not games and day not in days.dailies:
            return "·", Ink(look.faint, look.felt)
        return sign, Ink(_MARK_INK, self._shades[min(len(self._shades), max(1, games.bit_length())) - 1])

    def sprites(self, width: int, height: int) -> list[Sprite]:
        today, faint = self.days.today, Ink(self.look.faint, self.look.felt)
        cell = 3 if width >= _WIDE else 2
        weeks = max(1, min(_MOST_WEEKS, (width - _MARGIN) // cell))
        this_monday = today - timedelta(days=today.weekday())
        # It turns back a whole page at a time, to keep the cursor in view.
        pages_back = (this_monday - self.day + timedelta(days=6)).days // 7 // weeks
        first = this_monday - timedelta(weeks=weeks * (pages_back + 1) - 1)
        sprites = [text_sprite(0, 1 + n, f"{first + timedelta(n):%a}", faint) for n in range(7)]
        for day in (first + timedelta(n) for n in range(min(7 * weeks, (today - first).days + 1))):
            x, (sign, ink) = _MARGIN + (day - first).days // 7 * cell, self._mark(day)
            sprites.append(
                text_sprite(x, 1 + day.weekday(), sign.center(cell), ink, f"pick_day({day.toordinal()})")
            )
            if not day.weekday() and day.day <= 7 and x + 4 <= width:
                sprites.append(text_sprite(x, 0, f"{day:%Y}" if day.month == 1 else f"{day:%b}", faint))
        shades = sum((text_row("  ", Ink(shade, shade)) for shade in self._shades), ())
        wordings = (
            " 1, 2, 4, 8+ games   + a win   ◎ daily deal   ★ daily deal won",
            " 1 to 8+ games  + win  ◎ daily  ★ daily won",
        )
        words = first_that_fits(wordings, width - _MARGIN - len(shades))
        return [*sprites, Sprite(_MARGIN, _LEGEND_ROW, [shades + text_row(words, faint)])]
