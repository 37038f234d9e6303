"""Workarounds for Textual's `App`. These and their neighbours lean on its insides, so its version is held."""

import sys
from collections.abc import Mapping

from rich.console import RenderableType
from textual import constants, events
from textual.actions import ActionParseResult
from textual.app import App
from textual.command import CommandPalette
from textual.css.query import NoMatches
from textual.dom import DOMNode
from textual.driver import Driver
from textual.widgets import OptionList
from textual.worker import WorkerFailed, active_worker

from .key_parser import patch_parser

_LONGEST_PASTE = 100


# Fault: the inherited bindings would quit on Ctrl+Q, whatever the player has given that key to.
class PatchedApp(App[None], inherit_bindings=False):
    def get_driver_class(self) -> type[Driver]:
        patch_parser()
        if sys.platform != "win32" and not constants.DRIVER:
            from .posix_driver import PosixDriver

            return PosixDriver
        return super().get_driver_class()

    def panic(self, *renderables: RenderableType) -> None:
        """Fault: a crash in the input thread exits with status 0."""
        self._return_code = 1
        super().panic(*renderables)

    def _handle_exception(self, error: Exception) -> None:
        """Fault: a closing screen's workers outlive its widgets, so the palette's can crash."""
        worker = active_worker.get(None)
        too_late = isinstance(error, WorkerFailed) and isinstance(error.error, NoMatches)
        if not (too_late and worker and worker.node not in self.screen_stack):
            super()._handle_exception(error)

    async def on_event(self, event: events.Event) -> None:
        # Fault: an `Input` takes only a paste's first line, though it be blank, and crawls on a long one.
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
        """Fault: a list crashes on Page Up or Down in a tiny window, or before it has been laid out."""
        if ("page_up" in action or "page_down" in action) and any(
            each.options and not each.scrollable_content_region for each in self.screen.query(OptionList)
        ):
            return True
        return await super().run_action(action, default_namespace, namespaces)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Fault: if the palette's key is a character, the open palette cannot have that typed into it."""
        return not (action == "command_palette" and isinstance(self.screen, CommandPalette))

    def action_command_palette(self) -> None:
        """Fault: Textual gives the palette an id, which clashes with that of one that is still closing."""
        self.push_screen(CommandPalette())
