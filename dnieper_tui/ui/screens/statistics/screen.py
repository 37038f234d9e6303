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
from ....play.history.statistics import Scope, Statistics
from ....play.reviews.skill import Habit
from ....play.table.messages import Choose, Offer, ShowPuzzles
from ...base.context import Context
from ...base.form import ARROWS, Form
from ...base.page import fixed
from ...widgets.bars import Button
from ...widgets.choice import Choice
from .pages import Pages, page_names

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
        enter="practise", pageup="scroll(-10)", pagedown="scroll(10)", **{"0": "reset"}
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Statistics")
        self._statistics = Statistics(self.library)
        choice = partial(Choice, self.look, values={"all": None}, value=None, indent=_INDENT)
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
            self._show.offer({name.capitalize(): name for name in page_names(self._statistics, height)})
            pages = Pages(self._statistics, self._narrowed(), self.look, width, height)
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
