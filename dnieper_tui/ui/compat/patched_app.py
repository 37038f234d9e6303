"""This module works round the faults of Textual's `App`, and reaches what that has no public way to."""

import logging
import sys
from collections.abc import Mapping
from functools import partial
from typing import Any, cast

from rich.color import ColorSystem
from rich.console import RenderableType
from rich.text import Text
from textual import constants, events
from textual.actions import ActionParseResult
from textual.app import App
from textual.await_complete import AwaitComplete
from textual.css.query import NoMatches
from textual.dom import DOMNode
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen
from textual.theme import Theme
from textual.widget import Widget
from textual.worker import WorkerFailed, active_worker

from ..terminal.link import Link
from .input_parser import patch_parser

_LONGEST_PASTE = 100
_CRASHED = "Dnieper had to stop, but your moves are saved."
_log = logging.getLogger(__name__)


class TerminalAnswered(Message):
    """The terminal has said something new about itself, which is in the app's `link.answers`."""


def is_palette(screen: Screen[Any]) -> bool:
    """Tell whether a screen is the command palette, without importing that."""
    return screen.has_class("--textual-command-palette")


class _UnseenScreen(Screen[None]):
    """Textual starts on a screen of its own, which is never seen here, and so needs no rack for toasts."""

    def _extend_compose(self, widgets: list[Widget]) -> None:
        pass


class PatchedApp(App[None], inherit_bindings=False):
    """This app logs a crash in place of printing it. It leaves Ctrl+Q, on which Textual quits, to players."""

    def __init__(self) -> None:
        # Textual asks for the driver at once, and that needs the link.
        self.link = Link(on_news=lambda: self.post_message(TerminalAnswered()))
        super().__init__()
        self._usual_colours = self.console._color_system
        self.error_console.quiet = True
        self._disable_tooltips = True  # There are none, and each screen would mount a widget for them.

    def get_default_screen(self) -> Screen[None]:
        return _UnseenScreen()

    @property
    def is_ending(self) -> bool:
        """Tell whether the app has been told to exit, or has crashed."""
        return self.return_code is not None

    def use_exact_colours(self, exact: bool) -> None:
        """Write 24-bit colours, or else those that the environment says that the terminal has."""
        self.console._color_system = ColorSystem.TRUECOLOR if exact else self._usual_colours

    def use_theme(self, theme: Theme) -> None:
        """Change to a theme. Before the start, Textual's own way would parse and paint everything twice."""
        self.register_theme(theme)
        if self.is_running:
            self.theme = theme.name
        else:
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())
            self._watch_ansi_color(None)

    def write_to_terminal(self, text: str) -> None:
        """Write text as it is, in order with the frames."""
        if self._driver:
            self._driver.write(text)

    def get_driver_class(self) -> type[Driver]:
        patch_parser()
        if constants.DRIVER:
            return super().get_driver_class()
        if sys.platform == "win32":
            from .windows_driver import AnsweredWindowsDriver as OurDriver
        else:
            from .posix_driver import PosixDriver as OurDriver
        return cast("type[Driver]", partial(OurDriver, self.link))

    def _handle_exception(self, error: Exception) -> None:
        """Log a crash, and end the app. A screen that Textual is taking apart cannot crash it.

        Textual stops mounting widgets as soon as it is told to exit, but goes on handling messages. It also
        lets a closed screen's workers outlive its widgets. Either way, code misses widgets that it counts on.
        """
        cause, worker = error.error if isinstance(error, WorkerFailed) else error, active_worker.get(None)
        outlived_screen = isinstance(cause, NoMatches) and worker and worker.node not in self.screen_stack
        if not (self.is_ending or outlived_screen):
            _log.error(_CRASHED, exc_info=cause)
            super()._handle_exception(error)

    def panic(self, *renderables: RenderableType) -> None:
        """Log a crash of the input thread, and exit with status 1 where Textual would give 0."""
        if not self.is_ending:
            with self.console.capture() as report:
                self.console.print(*renderables)
            _log.error(f"{_CRASHED}\n%s", Text.from_ansi(report.get()).plain)
            self.exit(return_code=1)
        super().panic(*renderables)

    async def on_event(self, event: events.Event) -> None:
        """Tidy a paste, for an `Input` takes only its first line, even if blank, and crawls on a long one."""
        if isinstance(event, events.Paste):
            words = " ".join(event.text.split())[:_LONGEST_PASTE]
            event.text = "".join(filter(str.isprintable, words))
        await super().on_event(event)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Ignore Page Up and Down while a list has no room, as in a tiny window, for they would crash it."""
        if "page_up" in action or "page_down" in action:
            from textual.widgets import OptionList

            if any(
                each.options and not each.scrollable_content_region for each in self.screen.query(OptionList)
            ):
                return True
        return await super().run_action(action, default_namespace, namespaces)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Let the palette's own key be typed into the open palette, where Textual would swallow it."""
        return not (action == "command_palette" and is_palette(self.screen))

    def action_command_palette(self) -> None:
        """Open the palette with no id, for Textual's would clash with that of one that is still closing."""
        from textual.command import CommandPalette as TextualsPalette

        class CommandPalette(TextualsPalette):
            def dismiss(self, result: None = None) -> AwaitComplete:
                # A choice can arrive after the palette has closed, and Textual would then close the table.
                return super().dismiss(result) if self.is_active else AwaitComplete()

        self.push_screen(CommandPalette())
