"""This module lays out each page of the statistics."""

from dataclasses import dataclass
from math import ceil

from rich.align import Align
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual.geometry import Spacing

from ....engine.catalogue import GAMES
from ....engine.words import counted
from ....play.history.reports import records_table, summary_notes, summary_table, whole_percent
from ....play.history.statistics import Scope, Statistics
from ....play.reviews.skill import Skill, against_the_coach, skill_table
from ...drawing.themes import Look
from ...widgets import charts

_STREAKS_SHOWN = 5
_SKILL_NAMES, _SKILL_COLUMN = 35, 9  # cells
_SKILL_OTHER_ROWS = 11  # the heading's three, and four around each chart
_OVERVIEW_OTHER_ROWS, _CHARTS_OTHER_ROWS = 11, 7
_LEAST_CHART_ROWS, _MOST_CHART_ROWS, _OVERVIEW_CHART_ROWS = 3, 14, range(5, 13)
_WIDE_TABLE, _NUMERAL_WIDTH = 72, 5
_RECENT = "Recent results: "
_MOST_PERIODS, _LONGEST_BAR = 6, 24
_SHORT_HEADS = {"Unfinished": "Open", "Win rate": "Rate"}


@dataclass(frozen=True)
class Pages:
    statistics: Statistics
    scope: Scope
    look: Look
    width: int
    height: int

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
            "% won": "-" if tally.win_rate is None else str(whole_percent(tally.win_rate)),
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
        recent = self.statistics.recent(self.scope, (self.width + 1 - len(_RECENT)) // 2)
        strip = charts.result_marks(recent, self.look) if recent else Text("none yet", self.look.faint)
        rows = summary_table(self.statistics, self.scope)
        notes = summary_notes(self.statistics, self.scope)
        parts: list[RenderableType] = [self._headlines(), "", self._table(rows, total=True), ""]
        parts += [Text.assemble((_RECENT, self.look.faint), strip), *map(Text, notes)]
        spare = self.height - len(rows) - len(notes) - _OVERVIEW_OTHER_ROWS
        if recent and (chart_rows := min(spare, max(_OVERVIEW_CHART_ROWS))) in _OVERVIEW_CHART_ROWS:
            results = self.statistics.wins_over_time(self.scope)
            parts += ["", *charts.win_rate_over_time(results, self.width, chart_rows, self.look)]
        return parts

    def charts(self) -> list[RenderableType]:
        rows = max(_LEAST_CHART_ROWS, min(_MOST_CHART_ROWS, (self.height - _CHARTS_OTHER_ROWS) // 2))
        results, times = self.statistics.wins_over_time(self.scope), self.statistics.winning_times(self.scope)
        rates = charts.win_rate_over_time(results, self.width, rows, self.look)
        return [*rates, "", *charts.winning_times(times, self.width, rows, self.look)]

    def records(self) -> list[RenderableType]:
        rows = records_table(self.statistics, self.scope)
        streaks = [
            [counted(each.length, "win"), each.first_on, "still going" if each.open else each.last_on]
            for each in self.statistics.streaks(self.scope.game, _STREAKS_SHOWN)
        ]
        games = GAMES[self.scope.game].name if self.scope.game else "all games"
        none = Text("Win a game to set one.", self.look.faint)
        return [
            charts.heading("Records", self.look),
            self._table(rows, left=2) if rows[1:] else none,
            "",
            charts.heading("Longest streaks", self.look, games),
            self._table([["Length", "From", "To"], *streaks], left=3) if streaks else none,
        ]

    def skill(self) -> list[RenderableType]:
        games = self.statistics.reviewed(self.scope)
        heading = charts.heading("Skill", self.look, "with the luck of the deal taken out")
        if not games:
            return [heading, Text("Finish a game, and it is reviewed here.", self.look.faint)]
        skill = Skill.of(games)
        rows = skill_table(games, min(_MOST_PERIODS, (self.width - _SKILL_NAMES) // _SKILL_COLUMN - 1))
        table = self._table(rows)
        table.expand = False
        spare = min(_LONGEST_BAR, self.width - _SKILL_NAMES - _SKILL_COLUMN * len(rows[0][1:]))
        most = max(skill.mistakes.values(), default=1)
        bars = ["■" * ceil(spare * skill.mistakes[kind] / most) for kind in skill.kinds]
        beside = Text("\n".join([""] * (len(rows) - len(bars)) + bars), self.look.hint)
        grid = Table.grid(padding=(0, 2))
        grid.add_row(table, *([beside] if spare > 2 else []))
        parts: list[RenderableType] = [heading, Text(against_the_coach(skill)), "", grid]
        compared = [each for each in reversed(games) if each.coach_won is not None]
        chart_rows = (self.height - len(rows) - _SKILL_OTHER_ROWS) // 2
        if compared and chart_rows >= _LEAST_CHART_ROWS:
            yours = [(each.won, each.day) for each in compared]
            coachs = [(bool(each.coach_won), each.day) for each in compared]
            for title, results in (("Your win rate", yours), ("The coach's, on the same deals", coachs)):
                parts += ["", *charts.win_rate_over_time(results, self.width, chart_rows, self.look, title)]
        return parts
