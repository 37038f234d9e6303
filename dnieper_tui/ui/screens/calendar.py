"""This module has the calendar, where a player sees how each day's deal went, and plays any of them."""

import calendar
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalGroup
from textual.widgets import Static

from ...engine.catalogue import GAMES
from ...play import clock
from ...play.history.dailies import DAYS_FOR_A_BADGE, Badge, Dailies, Day, day_in_a_sentence, standing
from ...play.history.marks import FIRST_TRY, NOT_WON, WON
from ...solver.dailies import level_of_day
from ..base.context import Context
from ..base.form import ARROWS, Form
from ..base.page import fixed
from ..drawing.cells import Ink, Sprite, blank_rows, frame, text_row, text_sprite
from ..drawing.themes import Look
from ..widgets.bars import Button
from ..widgets.canvas import Canvas
from ..widgets.choice import Choice

_LEGEND = f"{FIRST_TRY} first try   {WON} won   {NOT_WON} not won"
WEEKS, HEAD_ROWS = 6, 3  # The head has the month, the weekdays and their levels.
FRAMED_ROWS = 5  # the progress, a gap, and badges with frames
_FIRST_DAY = date(2000, 1, 1)
_OTHER_ROWS = 7  # the top line, the game and a gap, the note, the streak, a gap and the key bar
_ROOMY = 36  # rows
_TALLEST_WEEK, _WEEK_ROW_WIDTH = 5, 24  # The sheet is so many cells wide for each row that a week takes.


class MonthView(NamedTuple):
    game: str
    days: Mapping[date, Day]
    chosen: date
    today: date
    latest: date  # the last day whose deal can be played


class Month(Canvas, can_focus=True):
    """The month of the chosen day. Its cells grow with its height."""

    def __init__(self, look: Look, shown: MonthView) -> None:
        super().__init__(look)
        self._shown = shown

    def show(self, shown: MonthView) -> None:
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
                top, side, foot = (text_row(line, gold) for line in frame(pitch - 1, height=3))
                rows = [top, side[:1] + rows[0] + side[-1:], foot]
            sprites.append(Sprite(x, height - len(rows), rows, f"show_month({badge.month.toordinal()})"))
            x += pitch
        return sprites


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
        self._game = Choice(self.look, "Game", names, value=next(iter(GAMES)), id="game", indent=8)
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

    def _shown(self) -> MonthView:
        return MonthView(self._game.value, self._days, self._day, clock.today(), clock.latest_day())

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
