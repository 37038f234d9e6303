"""Dealing with input strictly in turn, so that keys typed ahead all count, on the right screen."""

import asyncio
from collections.abc import Awaitable, Mapping
from contextlib import suppress

from textual import events
from textual.actions import ActionParseResult
from textual.app import App
from textual.command import CommandPalette
from textual.dom import DOMNode
from textual.widget import Widget
from textual.widgets import OptionList
from textual.worker import WorkerError

from .screens.page import Page

_NEVER_HELD = ("escape", "ctrl+c", "ctrl+z")
# What Textual makes of Esc with a digit hard on its heels.
_AFTER_ESCAPE = dict(zip("¡™£¢∞§¶•ªº", "1234567890", strict=True))


async def _briefly(awaited: Awaitable[object]) -> None:
    # A widget that is removed meanwhile never answers.
    with suppress(TimeoutError):
        async with asyncio.timeout(1):
            await awaited


async def _caught_up(widget: Widget | None) -> None:
    done = asyncio.Event()
    if widget and widget.is_running and widget.call_later(done.set):
        await _briefly(done.wait())


def _apart(key: events.Key) -> list[events.Key]:
    """A terminal sends Esc and then a key just as it sends that key with Alt, which is never used here."""
    character = key.character or ""
    if character and (key.key.startswith("alt+") or character in _AFTER_ESCAPE):
        character = _AFTER_ESCAPE.get(character, character)
        return [events.Key("escape", None), events.Key(character, character)]
    return [key]


class InTurnApp(App[None]):
    _held: list[events.Key] | None = None

    def hold_keys(self, until: asyncio.Task[None]) -> None:
        """Keys wait for a task to end, and are dropped if it is cancelled."""
        held: list[events.Key] = []
        self._held = held
        until.add_done_callback(lambda task: self.call_next(self._release, held, task.cancelled()))

    async def _release(self, held: list[events.Key], drop: bool) -> None:
        if self._held is held:
            self._held = None
        for key in () if drop else held:
            await self.on_event(key)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.MouseDown | events.MouseUp) or event.is_forwarded:
            await super().on_event(event)
        elif not isinstance(event, events.Key):
            await self._deliver(event)
        elif self._held is not None and event.key not in _NEVER_HELD:
            self._held.append(event)
        else:
            for key in _apart(event):
                await self._deliver(key)

    async def _deliver(self, event: events.InputEvent) -> None:
        if not self.screen_stack:
            return
        screen = self.screen
        if isinstance(screen, Page) and not screen.ready.is_set():
            await _briefly(screen.ready.wait())
        elif isinstance(screen, CommandPalette):
            await self._palette_settled(screen)
            if isinstance(event, events.Key) and event.key == "escape":
                # Left to rise from its input, it would come after the keys typed since.
                await screen.run_action("escape")
                return
        taker = self.focused
        if isinstance(event, events.MouseEvent):
            taker = self.mouse_captured or next(
                (each for each, _ in screen.get_widgets_at(event.x, event.y)), None
            )
        await super().on_event(event)
        if screen is self.screen:
            await _caught_up(taker)
        if isinstance(screen, CommandPalette) and screen is self.screen:
            # Its list and its input answer with messages, which rise to it through their parents.
            for node in taker.ancestors if taker else ():
                await _caught_up(node if isinstance(node, Widget) else None)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        # Textual's list crashes on Page Up or Down in a tiny window, or before it has been laid out.
        if ("page_up" in action or "page_down" in action) and any(
            each.options and not each.scrollable_content_region for each in self.screen.query(OptionList)
        ):
            return True
        return await super().run_action(action, default_namespace, namespaces)

    def action_command_palette(self) -> None:
        # Textual's own gives it an id, which clashes with that of a palette that is still closing.
        if not isinstance(self.screen, CommandPalette):
            self.push_screen(CommandPalette())

    async def _palette_settled(self, palette: CommandPalette) -> None:
        """Else Enter would run what an earlier search had found."""
        await _caught_up(palette)
        for worker in [each for each in self.workers if each.node is palette]:
            with suppress(WorkerError):
                await _briefly(worker.wait())
