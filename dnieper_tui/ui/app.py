"""The app: its look, its screens, and its dealings with the terminal."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual import constants
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.command import Provider
from textual.filter import LineFilter
from textual.screen import Screen
from textual.theme import Theme
from textual.widget import Widget

from ..play.folders import config_folder
from ..play.library import Library
from ..play.session import Session
from ..play.thinker import Thinker
from .ascii_only import AsciiOnly, carries_symbols
from .canvas import Canvas
from .dark_not_bold import DarkNotBold
from .input.keyboard import KeyboardApp
from .palette import WordSearch
from .screens.page import Page
from .screens.table import TableScreen
from .themes import Look, look_for

_ASCII_ONLY, _DARK_NOT_BOLD = AsciiOnly(), DarkNotBold()
_COLOUR_COUNTS = {"standard": 16, "windows": 16, "256": 256}


def _theme(look: Look) -> Theme:
    return Theme(
        name=f"dnieper-{look.felt[1:]}",
        dark=look.dark,
        primary=look.accent,
        foreground=look.text,
        background=look.felt,
        surface=look.bar,
        panel=look.panel,
        success=look.good,
        error=look.bad,
        variables={
            "text-muted": look.faint,
            "block-cursor-foreground": look.on_accent,
            "block-cursor-blurred-background": look.panel,
            "block-cursor-blurred-text-style": "bold",
            "scrollbar": look.faint,
            "scrollbar-background": look.bar,
        },
    )


class DnieperApp(KeyboardApp):
    TITLE = "Dnieper"
    ALLOW_SELECT = False
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {WordSearch}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
        Binding("ctrl+p", "command_palette", priority=True, id="palette"),
    ]

    def __init__(self, library: Library, session: Session | None = None, notice: str = "") -> None:
        self.library, self.session = library, session
        super().__init__(config_folder() / "keys.toml")
        self.thinker = Thinker()
        self._notice = notice
        # Setting the theme in the usual way would parse and paint everything twice at start.
        self.set_reactive(App.theme, self._choose_look())
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def page(self) -> Page:
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, Page))

    @property
    def home(self) -> Screen[object]:
        """The table, or the new-game screen until a game is dealt. Textual's own screen lies under it."""
        return self.screen_stack[1]

    def _choose_look(self) -> str:
        self._colours = _COLOUR_COUNTS.get(self.console.color_system or "", 2**24)
        # Only the driver for terminals writes in the locale's encoding, and it writes to standard error.
        symbols = bool(constants.DRIVER) or not sys.__stderr__ or carries_symbols(sys.__stderr__.encoding)
        self.look = look_for(self.library.settings, 0 if self.no_color else self._colours, symbols)
        self.register_theme(theme := _theme(self.look))
        return theme.name

    def restyle(self) -> None:
        """After a change of settings."""
        self.theme = self._choose_look()
        for screen in self.screen_stack:
            for widget in screen.query(Widget):
                if isinstance(widget, Canvas):
                    widget.restyle()
                else:
                    widget.refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = list(super().get_line_filters())
        if self.look.ascii_only:
            filters.append(_ASCII_ONLY)
        if self._colours == 16:
            filters.append(_DARK_NOT_BOLD)
        return filters

    def _first_page(self) -> Page:
        if self.session:
            return TableScreen(self.session, self._notice)
        from .screens.new_game import NewGameScreen

        return NewGameScreen(self._notice)

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        return self.page.commands()

    def on_load(self) -> None:
        # Textual throws away what is painted during `on_mount`, and waits a frame to paint it again.
        # Asked for now, the first page comes just after that, and still before any key typed ahead.
        self.call_later(self._open)

    def _open(self) -> None:
        self.push_screen(self._first_page())
        self.call_after_refresh(self._collect_garbage_again)

    def on_mount(self) -> None:
        self.app_suspend_signal.subscribe(self, self._leave_table, immediate=True)
        if sys.platform != "win32" and not self.is_headless:
            # Unhandled, these would skip all cleaning up and leave the terminal broken.
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self._on_signal)

    def _collect_garbage_again(self) -> None:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def _on_signal(self) -> None:
        self._leave_table()
        self.exit()

    def _leave_table(self, _: object = None) -> None:
        if self.session:
            self.session.attend(False)

    async def on_unmount(self) -> None:
        self._leave_table()
        await self.thinker.close()

    def go_home(self) -> None:
        while self.screen is not self.home:
            self.pop_screen()

    def visit(self, page: Page) -> None:
        self.go_home()
        self.push_screen(page)

    def sit_down(self, session: Session) -> None:
        self._leave_table()
        self.go_home()
        self.session = session
        self.switch_screen(TableScreen(session))
