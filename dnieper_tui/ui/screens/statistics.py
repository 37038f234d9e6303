"""This module has the screen of wins, losses, streaks and records, with its filters and its pages."""

import textwrap
import time
from dataclasses import dataclass
from functools import cached_property, partial
from math import ceil
from typing import ClassVar

from rich.align import Align
from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.geometry import Spacing
from textual.widgets import Static

from ...engine.catalogue import GAMES, option_words
from ...engine.words import counted
from ...play.history.reports import NO_GAMES, records_table, summary_notes, summary_table, whole_percent
from ...play.history.statistics import Reviewed, Scope, Statistics
from ...play.reviews.skill import (
    NONE_REVIEWED,
    Habit,
    Skill,
    against_the_coach,
    costliest_habit,
    skill_table,
    won_by_hints,
)
from ...play.table.messages import Choose, Offer, ShowPuzzles
from ..base.context import Context
from ..base.form import ARROWS, Form
from ..base.page import fixed
from ..drawing.themes import Look
from ..widgets import charts
from ..widgets.bars import Button
from ..widgets.choice import Choice

_PAGE_TITLES = {"overview": "Overview", "charts": "Charts", "records": "Records", "skill": "Skill"}
_STREAKS_SHOWN = 5
_SKILL_NAMES, _SKILL_COLUMN = 35, 9  # cells
_LEAST_CHART_ROWS, _MOST_CHART_ROWS = 3, 24
_ROOMY = 29  # rows in which the charts fit under the overview and the records
_WIDE_TABLE, _NUMERAL_WIDTH, _HEADLINE_ROWS = 72, 5, 4
_RECENT = "Recent results: "
_MOST_PERIODS, _LONGEST_BAR = 6, 24
_RESET, _TAKE_BACK = Offer("reset", "Count from now"), Offer("take_back", "Count every game again")
_NARROWEST, _WIDEST, _MARGINS, _INDENT = 40, 116, 3, 8
_OTHER_ROWS = 7  # the top line, the filters, the gaps and the key bar
_REDRAW_SECONDS = 3


def _fits_one_page(statistics: Statistics, height: int) -> bool:
    return height >= _ROOMY and statistics.tally(Scope()).finished < charts.FEWEST_GAMES


def page_names(statistics: Statistics, height: int) -> list[str]:
    """List the pages that have something on them. The charts have their own only where rows are few."""
    tally = statistics.tally(Scope())
    if _fits_one_page(statistics, height):
        return ["overview"]
    filled = {
        "overview": True,
        "charts": tally.won and tally.finished >= charts.FEWEST_GAMES and height < _ROOMY,
        "records": tally.won,
        "skill": tally.finished,
    }
    return [name for name, is_filled in filled.items() if is_filled]


@dataclass(frozen=True)
class StatisticsPages:
    """The pages for some of the games, each a method that is named in `page_names`."""

    statistics: Statistics
    scope: Scope
    look: Look
    width: int
    height: int

    def _chart_rows(self, rows_above: int) -> int:
        """Give the height of the bars that fit under so many rows and a gap."""
        return min(_MOST_CHART_ROWS, self.height - rows_above - 1 - charts.FRAME_ROWS)

    def _table(self, rows: list[list[str]], left: int = 1, total: bool = False) -> Table:
        narrow = self.width < _WIDE_TABLE
        style, padding = f"not bold {self.look.faint}", Spacing(left=1 if narrow else 2)
        table = Table(box=None, header_style=style, expand=True, padding=padding, pad_edge=False)
        for place, head in enumerate(rows[0]):
            table.add_column(head, justify="left" if place < left else "right", no_wrap=place > 0)
        for number, row in enumerate(rows[1:]):
            table.add_row(*map(Text, row), style="bold" if total and not number else "")
        return table

    def _headlines(self) -> Table:
        tally = self.statistics.tally(self.scope)
        current, best = self.statistics.current_and_best(self.scope.game)
        streak = "streak" if self.scope == Scope(self.scope.game) else "streak (all deals and rules)"
        figures = {
            "% won": str(whole_percent(tally.win_rate or 0)),
            "win" if tally.won == 1 else "wins": str(tally.won),
            streak: str(current),
            "best streak": str(best),
        }
        grid = Table.grid(expand=True)
        for _ in figures:
            grid.add_column(justify="center", ratio=1)
        widest = _NUMERAL_WIDTH * max(map(len, figures.values()))
        small = not self.look.block_art or widest > self.width // len(figures)
        large = (Align.center(charts.large_number(each, self.look.accent)) for each in figures.values())
        grid.add_row(*((Text(each, "bold") for each in figures.values()) if small else large))
        grid.add_row(*(Text(caption, self.look.faint) for caption in figures))
        return grid

    def overview(self) -> list[RenderableType]:
        rows = summary_table(self.statistics, self.scope, brief=self.width < _WIDE_TABLE)
        notes = summary_notes(self.statistics, self.scope)
        parts: list[RenderableType] = [self._table(rows, total=True) if rows else Text(NO_GAMES), ""]
        if not (recent := self.statistics.recent(self.scope, (self.width + 1 - len(_RECENT)) // 2)):
            return [*parts, *map(Text, notes)]
        strip = Text.assemble((_RECENT, self.look.faint), charts.result_marks(recent, self.look))
        parts = [self._headlines(), "", *parts, strip, *map(Text, notes)]
        if _fits_one_page(self.statistics, self.height):
            parts += ["", *(self.records() if "won" in recent else ()), *self.skill()]
        elif self.height >= _ROOMY:
            parts += ["", *self._win_rate(self._chart_rows(_HEADLINE_ROWS + len(rows) + len(notes) + 3))]
        return parts

    def _win_rate(self, rows: int) -> list[Text]:
        results = self.statistics.wins_over_time(self.scope)
        return charts.win_rate_over_time(results, self.width, max(_LEAST_CHART_ROWS, rows), self.look)

    def _winning_times(self, rows: int) -> list[Text]:
        times = self.statistics.winning_times(self.scope)
        return charts.winning_times(times, self.width, max(_LEAST_CHART_ROWS, rows), self.look)

    def charts(self) -> list[RenderableType]:
        times = self._winning_times(self._chart_rows(self.height // 2))
        if not (rates := self._win_rate(self._chart_rows(len(times)))):
            return [Text(f"A chart takes {charts.FEWEST_GAMES} of these games, and a win.", self.look.faint)]
        return [*rates, "", *times]

    def records(self) -> list[RenderableType]:
        if not (rows := records_table(self.statistics, self.scope)):
            return [Text("Win one of these games to set a record.", self.look.faint)]
        parts: list[RenderableType] = [charts.heading("Records", self.look), self._table(rows, left=2)]
        streaks = [
            [counted(each.length, "win"), each.first_on, "still going" if each.open else each.last_on]
            for each in self.statistics.streaks(self.scope.game, _STREAKS_SHOWN)
            if each.length > 1
        ]
        if streaks:
            games = GAMES[self.scope.game].name if self.scope.game else "all games"
            streaks.insert(0, ["Length", "From", "To"])
            parts += ["", charts.heading("Longest streaks", self.look, games), self._table(streaks, left=3)]
        if self.height >= _ROOMY:
            parts += ["", *self._winning_times(self._chart_rows(len(rows) + len(streaks) + 3))]
        return parts

    @cached_property
    def _reviewed(self) -> list[Reviewed]:
        return self.statistics.reviewed(self.scope)

    @property
    def habit(self) -> Habit | None:
        return costliest_habit(self._reviewed)

    def _habit_to_work_on(self) -> list[Text]:
        if not (habit := self.habit):
            return []
        look, heading = self.look, charts.heading("The habit to work on", self.look)
        button = Text.assemble((" Enter", f"bold {look.accent}"), " Puzzles on it ")
        button.stylize(Style(bgcolor=look.bar, meta={"@click": "screen.practise"}))
        return [heading + button, Text(habit.advice, "bold"), Text(habit.evidence, look.faint), Text()]

    def skill(self) -> list[RenderableType]:
        heading = charts.heading("Skill", self.look, "with the luck of the deal taken out")
        if not (games := self._reviewed):
            return [heading, Text(NONE_REVIEWED, self.look.faint)]
        skill = Skill.of(games)
        rows = skill_table(games, min(_MOST_PERIODS, (self.width - _SKILL_NAMES) // _SKILL_COLUMN - 1), skill)
        lines = [*self._habit_to_work_on(), heading]
        lines += map(Text, textwrap.wrap(against_the_coach(skill), self.width))
        parts: list[RenderableType] = [*lines, "", self._with_bars(rows, skill)] if rows[1:] else [*lines]
        if skill.mistakes and (bars := self._chart_rows(len(lines) + 1 + len(rows))) >= _LEAST_CHART_ROWS:
            mistakes = [(len(each.mistakes), each.day) for each in reversed(games) if not won_by_hints(each)]
            parts += ["", *charts.mistakes_over_time(mistakes, self.width, bars, self.look)]
        return parts

    def _with_bars(self, rows: list[list[str]], skill: Skill) -> Table:
        """Lay out the table of skill, with a bar beside each kind of mistake where there is room."""
        table = self._table(rows)
        table.expand = False
        used = sum(max(map(len, column)) + 2 for column in zip(*rows, strict=True))
        spare, most = min(_LONGEST_BAR, self.width - used), max(skill.mistakes.values(), default=1)
        bars = ["■" * ceil(spare * skill.mistakes[kind] / most) for kind in skill.kinds]
        beside = Text("\n".join([""] * (len(rows) - len(bars)) + bars), self.look.hint)
        grid = Table.grid(padding=(0, 2))
        grid.add_row(table, *([beside] if spare > 2 and bars[1:] else []))
        return grid


class StatisticsScreen(Form):
    screen_name = "statistics"
    DEFAULT_CSS = f"""
    StatisticsScreen .filters {{ align-horizontal: center; }}
    StatisticsScreen .sheet {{ max-width: {_WIDEST + 2}; }}
    StatisticsScreen #page {{ margin-top: 1; }}
    StatisticsScreen #deals {{ width: 1fr; }}
    StatisticsScreen #rules {{ width: 1fr; }}
    StatisticsScreen #note {{ min-height: 0; }}
    """
    BINDINGS: ClassVar[list[BindingType]] = fixed(
        enter="practise", pageup="scroll(-10)", pagedown="scroll(10)", **{"0": "reset"}
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Statistics")
        self._statistics = Statistics(self.library)
        choice = partial(Choice, self.look, values={"all": None}, indent=_INDENT)
        self._show, self._game = choice("Show", id="show"), choice("Game", id="game")
        self._deals, self._rules = choice("Deals", id="deals"), choice("Rules", id="rules")
        self._page = Static(id="page", classes="sheet")
        self._page.auto_links = False
        self._scroller = VerticalScroll(self._page, classes="centred", can_focus=False)
        self._habit: Habit | None = None  # the one on the page

    def body(self) -> ComposeResult:
        with VerticalGroup(classes="filters"), VerticalGroup(classes="sheet"):
            yield self._show
            yield self._game
            with HorizontalGroup():
                yield self._deals
                yield self._rules
        yield self._scroller

    def on_mount(self) -> None:
        self._draw()
        self.watch(self._scroller, "show_vertical_scrollbar", self._offer_keys, init=False)

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self.start_work, self._catch_up)

    def on_resize(self, event: events.Resize) -> None:
        if self._drawn_for != self.app.size:
            self._draw()

    def _draw(self) -> None:
        width, height = self._drawn_for = self.app.size
        width, height = max(_NARROWEST, min(width - _MARGINS, _WIDEST)), height - _OTHER_ROWS
        with self.refusals():
            self._show.offer({_PAGE_TITLES[name]: name for name in page_names(self._statistics, height)})
            pages = StatisticsPages(self._statistics, self._narrowed(), self.look, width, height)
            self._page.update(Group(*getattr(pages, self._show.value)()))
            self._habit = pages.habit if self._show.value == "skill" else None
        if not (self.focused and self.focused.display):
            self.set_focus(next((each for each in self.query(Choice) if each.display), None))
        self._offer_keys()

    def _narrowed(self) -> Scope:
        """Offer in each filter only what the games left by those before it have, and give what they pick."""
        statistics = self._statistics
        games = statistics.games_played(Scope())
        self._game.offer_as_filter({GAMES[game].name: game for game in games})
        scope = Scope(self._game.value)
        self._deals.offer_as_filter({kind: kind for kind in statistics.deal_kinds(scope)})
        scope = scope._replace(deals=self._deals.value)
        sets = statistics.rule_sets(scope) if scope.game or len(games) == 1 else []
        self._rules.offer_as_filter({" · ".join(option_words(rules)): part.options for rules, part in sets})
        return next((part for _, part in sets if part.options == self._rules.value), scope)

    def _offer_keys(self) -> None:
        take_back = "Take back reset"
        reset = Button("0", take_back if self._statistics.since else "Reset", "reset", room=len(take_back))
        more = Button("PgDn", "More", "scroll(10)", rank=4, enabled=self._scroller.show_vertical_scrollbar)
        arrows = ARROWS._replace(enabled=any(each.display for each in self.query(Choice)))
        self.offer(arrows, more, self.button("games", rank=2), self.button("calendar", rank=6), reset)

    def _recount(self) -> None:
        self._statistics = Statistics(self.library)
        self._draw()

    async def _catch_up(self) -> None:
        drawn, changed = time.monotonic(), False
        while await self.context.review_queue.do_a_piece(self.context.solver):
            changed = True
            if time.monotonic() - drawn > _REDRAW_SECONDS and self._show.value in ("overview", "skill"):
                self._recount()
                drawn = time.monotonic()
        if changed:
            self._recount()

    def on_choice_changed(self) -> None:
        self._draw()
        self._scroller.scroll_home(animate=False)

    def action_practise(self) -> None:
        if self._habit:
            self.router.show(ShowPuzzles(habit=self._habit.kind))

    def action_reset(self) -> None:
        answers = (_TAKE_BACK, _RESET) if self._statistics.since else (_RESET,)
        question = Choose("Reset the statistics", "No game is deleted. You can go back.", answers)
        self.router.ask(question, self._reset)

    def _reset(self, answer: str) -> None:
        with self.refusals():
            if answer == _RESET.action:
                self.library.reset_statistics()
            else:
                self.library.take_back_reset()
        self._recount()
