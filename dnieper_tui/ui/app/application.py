"""This module has the app, which gives the screens what they need and has the routes between them."""

import gc
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from ...engine.catalogue import rules_for
from ...engine.rules.base import Rules
from ...play.failures import FAILURES
from ...play.folders import keys_file
from ...play.library import Library
from ...play.session import Session
from ...play.settings import Deals
from ...play.solver_process import SolverProcess
from ...play.table.game_table import GameTable
from ...play.table.messages import Choose, ShowCoach, ShowPuzzles, ShowReplay, ShowWin
from ..base.context import Context, ScreenName, ShowRequest
from ..base.page import Page
from ..input.keyboard import KeyboardApp
from ..screens.table.screen import TableScreen
from .appearance import StyledApp
from .dealer import Dealer

if TYPE_CHECKING:
    from textual.command import Provider

_FAILURE_SECONDS = 30


def _palette_search() -> "type[Provider]":
    from .palette import WordSearch

    return WordSearch


def screen_for(route: ScreenName | ShowRequest, context: Context, warning: str = "") -> Page:
    """Make the screen for a route. All but the table are imported only now, for a quicker start."""
    match route:
        case "new_game":
            from ..screens.home.screen import HomeScreen

            return HomeScreen(context, warning)
        case "games":
            from ..screens.games import GamesScreen

            return GamesScreen(context)
        case "calendar":
            from ..screens.calendar import CalendarScreen

            return CalendarScreen(context)
        case "statistics":
            from ..screens.statistics import StatisticsScreen

            return StatisticsScreen(context)
        case "puzzles":
            return screen_for(ShowPuzzles(), context)
        case ShowPuzzles(rules, level, habit):
            from ...play.table.puzzle_table import PuzzleTable

            table = PuzzleTable(context.library, context.review_queue, rules, level, habit)
            return TableScreen(context, table, "puzzles")
        case "settings":
            from ..screens.settings import SettingsScreen

            return SettingsScreen(context)
        case "help" | "tips":
            from ..screens.help import HelpScreen

            return HelpScreen(context, on_tips=route == "tips")
        case "lesson" | "welcome":
            from ..screens.table.lesson_screen import LessonScreen

            return LessonScreen(context, welcoming=route == "welcome")
        case ShowReplay():
            from ..screens.watching.replay import ReplayScreen

            return ReplayScreen(context, route)
        case ShowWin():
            from ..screens.watching.demonstrations import ShowMeScreen

            return ShowMeScreen(context, route)
        case ShowCoach():
            from ..screens.watching.demonstrations import CoachScreen

            return CoachScreen(context, route.game)


class DnieperApp(KeyboardApp, StyledApp):
    """The app opens at a table, or else on the home screen with any `warning`. `run` starts it.

    The screen that `opens_on` names, such as the lesson, lies over that first one.

    >>> from contextlib import closing
    >>> with closing(Library()) as library:
    ...     DnieperApp(library).title
    'Dnieper'
    """

    TITLE = "Dnieper"
    ALLOW_SELECT = False
    COMMANDS: ClassVar["set[type[Provider] | Callable[[], type[Provider]]]"] = {_palette_search}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
        Binding("ctrl+p", "command_palette", priority=True, id="palette"),
    ]

    def __init__(
        self,
        library: Library,
        table: GameTable | None = None,
        warning: str = "",
        opens_on: ScreenName | ShowPuzzles | None = None,
    ) -> None:
        super().__init__(keys_file())
        look = self.take_on_look(library.settings)
        self.context = Context(self, library, SolverProcess(), self.keys, look, self.cards, table)
        self._warning, self._dealer, self._opens_on = warning, Dealer(), opens_on

    @property
    def pages(self) -> list[Page]:
        """Give the open pages from the bottom, which is the table, or the home screen before any deal."""
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    @property
    def columns_in_view(self) -> int:
        return self.screen.table.game.rules.column_count if isinstance(self.screen, TableScreen) else 0

    def on_load(self) -> None:
        # Textual throws away what is painted during `on_mount`, and waits a frame to paint it again.
        # Asked for now, the first page comes just after that, and still before any key typed ahead.
        self.call_later(self._open)

    def _open(self) -> None:
        self.suit_terminal()
        context, table = self.context, self.context.table
        first = TableScreen(context, table) if table else screen_for("new_game", context, self._warning)
        self.push_screen(first)
        if self._opens_on:
            self.push_screen(screen_for(self._opens_on, context))
        self.call_after_refresh(self._finish_starting)

    def _finish_starting(self) -> None:
        FAILURES.on_notice = partial(self.call_later, self._show_failures)
        self._show_failures()
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def on_mount(self) -> None:
        self.app_suspend_signal.subscribe(self, self._stop_clock, immediate=True)

    def _show_failures(self) -> None:
        if not self.is_ending:  # Otherwise they are printed once the terminal is back.
            for notice in FAILURES.take_notices():
                self.notify(notice, severity="error", timeout=_FAILURE_SECONDS, markup=False)

    def on_exit_app(self) -> None:
        self._stop_clock()

    def _stop_clock(self, _: object = None) -> None:
        if self.context.table:
            self.context.table.session.attend(attended=False)

    async def on_unmount(self) -> None:
        FAILURES.on_notice = None
        self._stop_clock()
        await self.context.solver.close()

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        from .palette import commands

        if any(each.is_modal for each in self.screen_stack[:-1]):
            return [SystemCommand("Quit; the game is saved", "", self.exit)]  # A question is waiting.
        return commands(self.pages[-1])

    def restyle(self) -> None:
        self.context.look = self.take_on_look(self.context.library.settings)
        for page in self.pages:
            page.restyle()

    def _close_pages(self, down_to: Page | None = None) -> None:
        self._dealer.stop()
        while self.screen is not (down_to or self.pages[0]):
            self.pop_screen()

    def action_visit(self, place: ScreenName) -> None:
        """Open a screen over the first page, in place of any others. A lesson waits under all but home."""
        if place != self.pages[-1].screen_name:
            lessons = (page for page in self.pages if page.screen_name == "lesson" and place != "new_game")
            self._close_pages(down_to=(under := next(lessons, self.pages[0])))
            if place != under.screen_name:
                self.push_screen(screen_for(place, self.context))

    def show(self, showing: ShowRequest) -> None:
        self.push_screen(screen_for(showing, self.context))

    def ask(self, choose: Choose, then: Callable[[str], None]) -> None:
        from ..screens.dialog import Dialog

        self.push_screen(Dialog(choose, self.keys), lambda answer: then(answer) if answer else None)

    def sit_down(self, session: Session) -> None:
        self._stop_clock()
        self._close_pages()
        table = self.context.table = GameTable(self.context.library, session)
        self.switch_screen(TableScreen(self.context, table))

    def deal(self, rules: Rules, number: int | None = None, level: Deals | None = None) -> None:
        self._dealer.deal(self.pages[-1], rules, number, level)

    def deal_daily(self, game: str, day: date | None = None) -> None:
        self._dealer.deal_daily(self.pages[-1], game, day)

    @property
    def is_dealing(self) -> bool:
        return self._dealer.is_searching

    def action_palette(self) -> None:
        self.action_command_palette()

    async def action_quit(self) -> None:
        if self.context.table:
            self.context.table.settle()
        self.exit()

    def action_change_look(self, changes: dict[str, object]) -> None:
        with self.pages[-1].refusals():
            self.context.library.change_settings(**changes)
            self.restyle()

    def action_deal_at_level(self, level: Deals) -> None:
        with self.pages[-1].refusals():
            self.context.library.change_settings(deals=level)
            self.deal(self.context.library.settings.rules())

    def action_deal_with(self, game: str, options: dict[str, object]) -> None:
        """Deal a game. Any options that are given hold for this deal and the next."""
        library = self.context.library
        with self.pages[-1].refusals():
            if options:
                library.choose_rules(rules_for(game, **options))
            self.deal(library.settings.rules(game))

    def action_deal_daily(self, game: str) -> None:
        self.deal_daily(game)
