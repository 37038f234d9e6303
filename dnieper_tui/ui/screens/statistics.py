"""Statistics."""

import time
from collections.abc import Callable
from typing import ClassVar

from rich.console import Group
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widgets import Static

from ...engine.catalogue import GAMES
from ...play.statistics import Scope, Statistics
from ..bars import Button
from ..choice import Choice
from .dialog import Answer, Dialog
from .form import ARROWS, Form
from .page import fixed
from .statistics_pages import Pages

_WIDEST = 116
_REDRAW_SECONDS = 3


class StatisticsScreen(Form):
    DEFAULT_CSS = f"""
    StatisticsScreen .filters {{ align-horizontal: center; }}
    StatisticsScreen .sheet {{ max-width: {_WIDEST + 2}; }}
    StatisticsScreen #page {{ margin-top: 1; }}
    StatisticsScreen #deals {{ width: 32; }}
    StatisticsScreen #rules {{ width: 1fr; }}
    StatisticsScreen #note {{ min-height: 0; }}
    """
    BINDINGS: ClassVar[list[BindingType]] = fixed(x="reset", pageup="scroll(-10)", pagedown="scroll(10)")

    def __init__(self) -> None:
        super().__init__("Statistics")
        self._statistics = Statistics(self.library)
        pages = {name.capitalize(): name for name in ("overview", "charts", "calendar", "records")}
        self._show = Choice("Show", pages, "overview", "show", indent=8)
        games = {"all": None} | {rules.name: game for game, rules in GAMES.items()}
        self._game = Choice("Game", games, None, "game", indent=8)
        self._deals = Choice(
            "Deals", {"all": None, "random": False, "winnable": True}, None, "deals", indent=8
        )
        self._rules = Choice("Rules", {"all": None}, None, "rules", indent=8)
        self._page = Static(id="page", classes="sheet")

    def body(self) -> ComposeResult:
        with VerticalGroup(classes="filters"), VerticalGroup(classes="sheet"):
            yield self._show
            yield self._game
            with HorizontalGroup():
                yield self._deals
                yield self._rules
        with VerticalScroll(classes="centred", can_focus=False):
            yield self._page

    def on_mount(self) -> None:
        self._rules.display = False
        self.set_focus(self._show)
        self._draw()
        self.call_after_refresh(lambda: self.run_worker(self._fill_in_verdicts()))

    def on_resize(self, event: events.Resize) -> None:
        if self._drawn_for != self.app.size:
            self._draw()

    def _draw(self) -> None:
        width, height = self._drawn_for = self.app.size
        scope = Scope(self._game.value, self._rules.value, self._deals.value)
        pages = Pages(
            self._statistics, scope, self.dnieper.look, max(40, min(width - 3, _WIDEST)), height - 7
        )
        with self.refusals():
            self._page.update(Group(*getattr(pages, self._show.value)()))
        reset = Button("x", "Take back reset" if self._statistics.since else "Reset", "reset")
        self.offer(ARROWS, Button("PgDn", "More", "scroll(10)", 6), reset, self.button("games", 2))

    def _recount(self) -> None:
        self._statistics = Statistics(self.library)
        self._draw()

    async def _fill_in_verdicts(self) -> None:
        drawn, changed = time.monotonic(), False
        while await self.dnieper.thinker.fill_in_verdict(self.library):
            changed = True
            if time.monotonic() - drawn > _REDRAW_SECONDS and self._show.value == "overview":
                self._recount()
                drawn = time.monotonic()
        if changed:
            self._recount()

    def choice_changed(self, choice: Choice) -> None:
        if choice is self._game:
            with self.refusals():
                sets = self._statistics.rule_sets(Scope(choice.value)) if choice.value else {}
                self._rules.show(
                    None,
                    {"all": None} | {name.partition(" · ")[2]: each.options for name, each in sets.items()},
                )
                self._rules.display = len(sets) > 1
        self._draw()

    def _change_count(self, change: Callable[[], None]) -> None:
        with self.refusals():
            change()
        self._recount()

    def action_reset(self) -> None:
        library = self.library
        answers = [Answer("enter", "Count from now", lambda: self._change_count(library.reset_statistics))]
        if self._statistics.since:
            again = Answer(
                "enter", "Count every game again", lambda: self._change_count(library.take_back_reset)
            )
            answers.insert(0, again)
        self.app.push_screen(Dialog("Reset the statistics", "No game is deleted. You can go back.", answers))
