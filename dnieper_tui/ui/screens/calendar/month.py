"""One month of dates, each marked with how its daily deal went."""

import calendar
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ....play.history.dailies import Day
from ....play.history.marks import FIRST_TRY, NOT_WON, WON
from ....solver.dailies import level_of_day
from ...drawing.cells import Ink, Sprite, blank_rows, text_row, text_sprite
from ...drawing.themes import Look
from ...widgets.canvas import Canvas

_LEGEND = f"{FIRST_TRY} first try   {WON} won   {NOT_WON} not won"
WEEKS, HEAD_ROWS = 6, 3  # The head has the month, the weekdays and their levels.


class Shown(NamedTuple):
    game: str
    days: Mapping[date, Day]
    chosen: date
    today: date
    latest: date  # the last day whose deal can be played


class Month(Canvas, can_focus=True):
    """The month of the chosen day. Its cells grow with its height."""

    def __init__(self, look: Look, shown: Shown) -> None:
        super().__init__(look)
        self._shown = shown

    def show(self, shown: Shown) -> None:
        self._shown = shown
        self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        chosen, across, down = self._shown.chosen, width // 7, max(1, (height - HEAD_ROWS) // WEEKS)
        left = (width - 7 * across + 1) // 2
        weeks = calendar.Calendar().monthdatescalendar(chosen.year, chosen.month)
        sprites = [self._title(width), *self._arrows(left, 7 * across - 1)]
        for column, day in enumerate(next(week for week in weeks if chosen in week)):
            level = level_of_day(self._shown.game, day) or ""
            for y, text, colour in ((1, f"{day:%a}", self.look.text), (2, level, self.look.faint)):
                ink = Ink(colour, self.look.felt)
                sprites.append(text_sprite(left + column * across, y, text.center(across - 1), ink))
        for row, week in enumerate(weeks):
            for column, day in enumerate(week):
                if day.month == chosen.month:
                    sprites += self._day(
                        day, left + column * across, HEAD_ROWS + row * down, across - 1, down
                    )
        # A sixth week has at most two days, which leaves room beside them.
        x, y = left + 7 * across - 1 - len(_LEGEND), HEAD_ROWS + (WEEKS - 1) * down
        return [*sprites, text_sprite(x, y, _LEGEND, Ink(self.look.faint, self.look.felt))]

    def _title(self, width: int) -> Sprite:
        title = f"{self._shown.chosen:%B %Y}"
        return text_sprite(
            (width - len(title)) // 2, 0, title, Ink(self.look.accent, self.look.felt, bold=True)
        )

    def _arrows(self, left: int, width: int) -> list[Sprite]:
        look, shown = self.look, self._shown
        has_next = shown.chosen.replace(day=1) < shown.latest.replace(day=1)
        ink = Ink(look.accent, look.felt, bold=True)
        earlier = text_sprite(left, 0, "  ◂  ", ink, "month(-1)")
        return (
            [earlier, text_sprite(left + width - 5, 0, "  ▸  ", ink, "month(1)")] if has_next else [earlier]
        )

    def _day(self, day: date, x: int, y: int, width: int, pitch: int) -> list[Sprite]:
        look, shown = self.look, self._shown
        height, result = max(1, pitch - 1), shown.days.get(day)
        paper = look.felt if pitch == 1 else look.panel if day <= shown.latest else look.bar
        number = Ink(look.text if day <= shown.latest else look.faint, paper)
        mark = "" if not result else FIRST_TRY if result.first_try else WON if result.won else NOT_WON
        colour = {FIRST_TRY: look.accent, WON: look.good}.get(mark, look.text)
        if day == shown.chosen:
            paper, colour = look.accent, look.on_accent
            number = Ink(colour, paper, bold=True)
        if day == shown.today:
            number = number._replace(bold=True, underline=True)
        rows = [text_row(str(day.day), number), text_row(mark, Ink(colour, paper, bold=True))]
        action = f"pick_day({day.toordinal()})" if day <= shown.latest else ""
        cell, middle = Sprite(x, y, blank_rows(width, height, paper), action), x + width // 2
        if height > 1:
            top = y + (height - 2) // 2
            return [cell, Sprite(middle + 1 - len(rows[0]), top, rows[:1]), Sprite(middle, top + 1, rows[1:])]
        return [cell, Sprite(middle - len(rows[0]), y, rows[:1]), Sprite(middle + 1, y, rows[1:])]
