"""This module handles input strictly in order, so that keys typed ahead all count, on the right screen.

Textual gives each widget its own queue, so a key can otherwise overtake the one before it.
"""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import cached_property

from textual import events
from textual.widget import Widget
from textual.worker import WorkerError

from ..compat.patched_app import PatchedApp, is_palette

_Ordered = events.Key | events.Paste | events.MouseDown | events.MouseUp
_NEVER_HELD = ("escape", "ctrl+c", "ctrl+z")
_PATIENCE_SECONDS = 1


async def _wait_briefly(awaited: Awaitable[object]) -> None:
    # A widget that is removed meanwhile never answers.
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await awaited


async def _drain(widget: Widget) -> None:
    """Wait until a widget has handled every message that is now in its queue."""
    done = asyncio.Event()
    if widget.is_running and widget.call_later(done.set):
        await _wait_briefly(done.wait())


class OrderedInputScreen(Widget, inherit_bindings=False):
    """Input waits for such a screen to mount. List it after `Screen`, as styles come from the first base."""

    @cached_property
    def ready(self) -> asyncio.Event:
        return asyncio.Event()

    def on_mount(self) -> None:
        self.ready.set()


class OrderedInputApp(PatchedApp, inherit_bindings=False):
    # When the input that is being handled came in. A widget gets a copy of a mouse event, with a later time.
    input_time = 0.0
    _held: list[events.Key] | None = None
    _awaited: asyncio.Future[None] | None = None

    def hold_keys(self, until: asyncio.Future[None]) -> None:
        """Hold keys back until something is done. They are dropped if it is cancelled, as Esc does."""
        held: list[events.Key] = []
        self._held, self._awaited = held, until
        until.add_done_callback(lambda task: self.call_next(self._release, held, task.cancelled()))

    async def _release(self, held: list[events.Key], drop: bool) -> None:
        if self._held is held:
            self._held = None
        if not drop:
            for key in held:
                await self.on_event(key)

    def must_wait(self, key: str) -> bool:
        """Tell whether a key is held back with the others. Those that stop something never are."""
        return key not in _NEVER_HELD

    def translate_key(self, key: events.Key) -> events.Key:
        """Give the key to deliver for one that was pressed. This is asked once its screen is ready."""
        return key

    async def on_event(self, event: events.Event) -> None:
        key = event.key if isinstance(event, events.Key) else None
        if isinstance(event, _Ordered) and not self.screen_stack:
            return  # A key can still be rising from its screen when the app has closed.
        if not isinstance(event, _Ordered) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Key) and self._held is not None and self.must_wait(event.key):
            self._held.append(event)
        elif key == "escape" and self._awaited and self._awaited.cancel():
            # The keys that come next are not to be dropped with those that waited.
            await _wait_briefly(asyncio.wait([self._awaited]))
            self._held = None
            await _drain(self.screen)
        elif not self.is_ending:
            await self._deliver(event)

    async def _deliver(self, event: _Ordered) -> None:
        screen = self.screen
        if isinstance(screen, OrderedInputScreen) and not screen.ready.is_set():
            await _wait_briefly(screen.ready.wait())
        elif is_palette(screen):
            await self._wait_for_search(screen)
            if isinstance(event, events.Key) and event.key == "escape":
                # Left to rise from its input, it would come after the keys typed since.
                await screen.run_action("escape")
                return
        if isinstance(event, events.Key):
            event = self.translate_key(event)
        handlers, self.input_time = self._handlers(event), event.time
        await super().on_event(event)
        for widget in handlers:
            if screen is self.screen:
                await _drain(widget)
        if screen.is_modal and screen is not self.screen:
            await _drain(self.screen)  # It may have been told the dialog's answer.

    def _handlers(self, event: _Ordered) -> list[Widget]:
        """Give the widgets that must finish with an event, and with what rises from it, before the next."""
        screen, target = self.screen, self.focused
        if isinstance(event, events.MouseEvent):
            under_mouse = (widget for widget, _ in screen.get_widgets_at(event.x, event.y))
            target = self.mouse_captured or next(under_mouse, None)
        elif isinstance(event, events.Paste):
            target = target or screen
        return [node for node in target.ancestors_with_self if isinstance(node, Widget)] if target else []

    async def _wait_for_search(self, palette: Widget) -> None:
        """Wait for the palette's search, or Enter would run what an earlier search had found."""
        await _drain(palette)
        for worker in [each for each in self.workers if each.node is palette]:
            with suppress(WorkerError):
                await _wait_briefly(worker.wait())
