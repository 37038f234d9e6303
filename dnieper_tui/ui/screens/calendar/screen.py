"""The calendar's screen, which has the choice of game, a month, its badge, and the streak."""

import calendar
from datetime import date, timedelta
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalGroup
from textual.widgets import Static

from ....engine.catalogue import GAMES
from ....play import clock
from ....play.history.dailies import Dailies, Day, day_in_a_sentence, standing
from ...base.context import Context
from ...base.form import ARROWS, Form
from ...base.page import fixed
from ...widgets.bars import Button
from ...widgets.choice import Choice
from .badges import FRAMED_ROWS, Badges
from .month import HEAD_ROWS, WEEKS, Month, Shown

_FIRST_DAY = date(2000, 1, 1)
_OTHER_ROWS = 7  # the top line, the game and a gap, the note, the streak, a gap and the key bar
_ROOMY = 36  # rows
_TALLEST_WEEK, _WEEK_ROW_WIDTH = 5, 24  # The sheet is so many cells wide for each row that a week takes.


class CalendarScreen(Form):
    screen_name = "calendar"
    NOTE_IN_BODY = True
    DEFAULT_CSS = """
    CalendarScreen Month, CalendarScreen Badges { margin-top: 1; }
    CalendarScreen Static { text-align: center; }
    CalendarScreen #note { height: 1; padding: 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = fixed(enter="play", pageup="month(-1)", pagedown="month(1)")

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Daily deals")
        names, self._day = {rules.name: game for game, rules in GAMES.items()}, clock.today()
        self._game = Choice(self.look, "Game", names, next(iter(GAMES)), "game", indent=8)
        self._days: dict[date, Day] = {}
        self._month, self._summary = Month(self.look, self._shown()), Static(id="summary")
        self._badges = Badges(self.look)
        self._in_any_game: Dailies | None = None
        self._sheet = VerticalGroup(
            self._game, self._month, self.note, self._summary, self._badges, classes="sheet"
        )

    def body(self) -> ComposeResult:
        yield Vertical(self._sheet, classes="middle")

    def on_mount(self) -> None:
        self.offer(ARROWS, Button("Enter", "Play", "play"), Button("PgUp", "Earlier", "month(-1)", rank=4))
        self.set_focus(self._month)
        with self.refusals():
            self._game.show(self.library.daily_game)
            self._in_any_game = Dailies(self.library)
            self._read()
        self.on_resize()

    def on_resize(self) -> None:
        height = self.app.size.height
        any_earned = self._in_any_game and self._in_any_game.badges
        self._badges.styles.height = rows = 1 if not any_earned else FRAMED_ROWS if height >= _ROOMY else 2
        week = max(1, min(_TALLEST_WEEK, (height - _OTHER_ROWS - HEAD_ROWS - rows) // WEEKS))
        self._month.styles.height = HEAD_ROWS + WEEKS * week
        self._sheet.styles.max_width = _WEEK_ROW_WIDTH * max(week, 3)

    def _read(self) -> None:
        dailies = Dailies(self.library, self._game.value)
        self._days = dailies.days
        # Any game's deal keeps up the streak, and counts for the badge.
        if self._in_any_game:
            self._summary.update(Text(standing(self._in_any_game, dailies)))
        self._go_to(self._day)

    def _shown(self) -> Shown:
        return Shown(self._game.value, self._days, self._day, clock.today(), clock.latest_day())

    def _go_to(self, day: date) -> None:
        self._day = max(_FIRST_DAY, min(day, clock.latest_day()))
        self._month.show(self._shown())
        if self._in_any_game:
            self._badges.show(self._in_any_game.badge(self._day), self._in_any_game.badges)
        self.say(day_in_a_sentence(self._game.value, self._day, self._days.get(self._day)), "text")

    def on_choice_changed(self) -> None:
        with self.refusals():
            self.library.change_settings(daily_game=self._game.value)
            self._read()

    def action_field(self, by: int) -> None:
        """Move a week. Up from a month's first week goes to the choice of game."""
        day = self._day + timedelta(weeks=by)
        if self.focused is self._month and (by > 0 or day.month == self._day.month):
            self._go_to(day)
        else:
            super().action_field(by)

    def action_value(self, by: int) -> None:
        if self.focused is self._month:
            self._go_to(self._day + timedelta(days=by))
        else:
            super().action_value(by)

    def action_month(self, by: int) -> None:
        year, month = divmod(self._day.year * 12 + self._day.month - 1 + by, 12)
        self._go_to(date(year, month + 1, min(self._day.day, calendar.monthrange(year, month + 1)[1])))

    def action_show_month(self, ordinal: int) -> None:
        self._go_to(date.fromordinal(ordinal))

    def action_pick_day(self, ordinal: int) -> None:
        """Choose a day that was clicked, or play it if it was chosen already."""
        self.set_focus(self._month)
        if (day := date.fromordinal(ordinal)) == self._day:
            self.action_play()
        else:
            self._go_to(day)

    def action_play(self) -> None:
        self.router.deal_daily(self._game.value, self._day)
