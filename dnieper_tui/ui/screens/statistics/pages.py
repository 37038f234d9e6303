"""This module lays out each page of the statistics."""

import textwrap
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from rich.align import Align
from rich.console import RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.geometry import Spacing

from ....engine.catalogue import GAMES
from ....engine.words import counted
from ....play.history.reports import NO_GAMES, records_table, summary_notes, summary_table, whole_percent
from ....play.history.statistics import Reviewed, Scope, Statistics
from ....play.reviews.skill import (
    NONE_REVIEWED,
    Habit,
    Skill,
    against_the_coach,
    costliest_habit,
    skill_table,
    won_by_hints,
)
from ...drawing.themes import Look
from ...widgets import charts

_STREAKS_SHOWN = 5
_SKILL_NAMES, _SKILL_COLUMN = 35, 9  # cells
_LEAST_CHART_ROWS, _MOST_CHART_ROWS = 3, 24
_ROOMY = 29  # rows in which the charts fit under the overview and the records
_WIDE_TABLE, _NUMERAL_WIDTH, _HEADLINE_ROWS = 72, 5, 4
_RECENT = "Recent results: "
_MOST_PERIODS, _LONGEST_BAR = 6, 24
_SHORT_HEADS = {"Unfinished": "Open", "Win rate": "Rate"}


def _fits_one_page(statistics: Statistics, height: int) -> bool:
    return height >= _ROOMY and statistics.tally(Scope()).finished < charts.FEWEST_GAMES


def page_names(statistics: Statistics, height: int) -> list[str]:
    """List the pages that have something on them. The charts have their own only where rows are few."""
    tally = statistics.tally(Scope())
    if _fits_one_page(statistics, height):
        return ["overview"]
    filled = {
        "overview": True,
        "charts": tally.finished >= charts.FEWEST_GAMES and height < _ROOMY,
        "records": tally.won,
        "skill": tally.finished,
    }
    return [name for name, is_filled in filled.items() if is_filled]


@dataclass(frozen=True)
class Pages:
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
        heads = [_SHORT_HEADS.get(head, head) if narrow else head for head in rows[0]]
        style, padding = f"not bold {self.look.faint}", Spacing(left=1 if narrow else 2)
        table = Table(box=None, header_style=style, expand=True, padding=padding, pad_edge=False)
        for place, head in enumerate(heads):
            table.add_column(head, justify="left" if place < left else "right", no_wrap=place > 0)
        for number, row in enumerate(rows[1:]):
            table.add_row(*map(Text, row), style="bold" if total and not number else "")
        return table

    def _headlines(self) -> Table:
        tally = self.statistics.tally(self.scope)
        current, best = self.statistics.current_and_best(self.scope.game)
        narrowed = "" if self.scope == Scope(self.scope.game) else " (all deals and rules)"
        figures = {
            "% won": str(whole_percent(tally.win_rate or 0)),
            "win" if tally.won == 1 else "wins": str(tally.won),
            f"streak{narrowed}": str(current),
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
        rows, notes = summary_table(self.statistics, self.scope), summary_notes(self.statistics, self.scope)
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
            return [Text(f"A chart takes {charts.FEWEST_GAMES} of these games.", self.look.faint)]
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
