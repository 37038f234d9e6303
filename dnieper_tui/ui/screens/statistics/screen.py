"""This module shows the statistics' filters, above one of their pages."""

import time
from functools import partial
from typing import ClassVar

from rich.console import Group
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widgets import Static

from ....engine.catalogue import GAMES, option_words
from ....play.history.statistics import DEAL_KINDS, Scope, Statistics
from ....play.table.messages import Choose, Offer
from ...base.context import Context
from ...base.form import ARROWS, Form
from ...base.page import fixed
from ...widgets.bars import Button
from ...widgets.choice import Choice
from .pages import Pages

_RESET, _TAKE_BACK = Offer("reset", "Count from now"), Offer("take_back", "Count every game again")
_NARROWEST, _WIDEST, _MARGINS, _INDENT = 40, 116, 3, 8
_OTHER_ROWS = 7  # the top line, the filters, the gaps and the key bar
_REDRAW_SECONDS = 3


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
        pageup="scroll(-10)", pagedown="scroll(10)", **{"0": "reset"}
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Statistics")
        self._statistics = Statistics(self.library)
        choice = partial(Choice, self.look, indent=_INDENT)
        pages = {name.capitalize(): name for name in ("overview", "charts", "records", "skill")}
        games = {rules.name: game for game, rules in GAMES.items()}
        self._show = choice("Show", pages, "overview", "show")
        self._game = choice("Game", {"all": None} | games, None, "game")
        self._deals = choice("Deals", {"all": None} | {kind: kind for kind in DEAL_KINDS}, None, "deals")
        self._rules = choice("Rules", {"all": None}, None, "rules")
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
        self._draw()
        self.set_focus(self._show)

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self.start_work, self._catch_up)

    def on_resize(self, event: events.Resize) -> None:
        if self._drawn_for != self.app.size:
            self._draw()

    def _draw(self) -> None:
        width, height = self._drawn_for = self.app.size
        scope = Scope(self._game.value, self._rules.value, self._deals.value)
        width = max(_NARROWEST, min(width - _MARGINS, _WIDEST))
        pages = Pages(self._statistics, scope, self.look, width, height - _OTHER_ROWS)
        with self.refusals():
            self._page.update(Group(*getattr(pages, self._show.value)()))
        self._offer_keys()

    def _offer_keys(self) -> None:
        take_back = "Take back reset"
        reset = Button("0", take_back if self._statistics.since else "Reset", "reset", room=len(take_back))
        more = Button("PgDn", "More", "scroll(10)", rank=6)
        self.offer(ARROWS, more, self.button("games", rank=2), self.button("calendar", rank=4), reset)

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

    def on_choice_changed(self, event: Choice.Changed) -> None:
        if event.choice is self._game:
            with self.refusals():
                sets = self._statistics.rule_sets(Scope(self._game.value)) if self._game.value else []
                names = {" · ".join(option_words(rules)): scope.options for rules, scope in sets}
                self._rules.show(None, {"all": None} | names)
                self._rules.display = len(sets) > 1
        self._draw()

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
