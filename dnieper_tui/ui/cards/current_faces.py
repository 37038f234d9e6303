"""This module holds the card faces in use, and has the base of every widget that draws with them."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path

from ..compat.painting import is_overlapped
from ..drawing.themes import Look
from ..terminal.detection import PictureRoute
from ..widgets.canvas import Canvas
from .faces import CardSize, Faces
from .text.faces import TextFaces

# Pictures are sent ahead only in a lull, and one at a time, so that no key waits long for them.
_LULL_SECONDS, _PACE_SECONDS = 0.2, 0.008
_CLEAR_SCREEN = "\x1b[2J"


def faces_for(look: Look, route: PictureRoute | None, write: Callable[[str], None], cache: Path) -> Faces:
    if not route or look.colourless:
        return TextFaces(look)
    from .pictures.faces import PictureFaces
    from .pictures.file_cache import FileCache
    from .pictures.kitty import KittyImages
    from .pictures.sixel.images import KonsoleImages, SixelImages

    files = FileCache(cache)
    if route.protocol == "kitty":
        return PictureFaces(look, route.cell, KittyImages(write, through_tmux=bool(route.tmux)), files)
    sixel = SixelImages if route.protocol == "sixel" else KonsoleImages
    return PictureFaces(look, route.cell, sixel(route.cell, route.background, files), files)


class CurrentFaces:
    def __init__(self, write: Callable[[str], None], cache: Path) -> None:
        """Start with text. `write` must reach the terminal in order with the frames."""
        self.faces: Faces = TextFaces(Look())
        self.route: PictureRoute | None = None
        self._write, self._cache = write, cache
        self._replaced: list[Faces] = []
        self._next_sending: asyncio.TimerHandle | None = None

    def choose(self, look: Look, route: PictureRoute | None) -> None:
        """Change the faces. Each card must be drawn again. Old pictures stay until `discard_replaced`."""
        self._stop_sending()
        if self.route and self.route.protocol != "kitty" and not route:
            self._write(_CLEAR_SCREEN)  # Without its painter, text may leave some of a Sixel image.
        self._replaced.append(self.faces)
        self.faces, self.route = faces_for(look, route, self._write, self._cache), route

    def discard_replaced(self) -> None:
        while self._replaced:
            self._replaced.pop().discard()

    def withdraw(self) -> None:
        """Take back every picture, and draw with text until the next choice."""
        self._stop_sending()
        self._replaced.append(self.faces)
        self.faces = TextFaces(self.faces.look)
        self.discard_replaced()

    def expect(self, size: CardSize) -> None:
        """Note that a game has cards of this size, so that their pictures are sent ahead in a lull."""
        # Over a network, sending the whole pack would cost more than it saved. Sixel only draws it.
        if self.route and (self.route.protocol != "kitty" or "SSH_CONNECTION" not in os.environ):
            self._stop_sending()
            self._next_sending = asyncio.get_running_loop().call_later(_LULL_SECONDS, self._send_ahead, size)

    def _send_ahead(self, size: CardSize) -> None:
        if self.faces.prepare(size):
            self._next_sending = asyncio.get_running_loop().call_later(_PACE_SECONDS, self._send_ahead, size)

    def _stop_sending(self) -> None:
        if self._next_sending:
            self._next_sending.cancel()


class CardCanvas(Canvas):
    def __init__(self, cards: CurrentFaces, id: str | None = None) -> None:
        super().__init__(cards.faces.look, id)
        self.cards = cards

    @property
    def faces(self) -> Faces:
        """Give the faces in use. Keep nothing that they draw, for a change of look replaces them."""
        return self.cards.faces

    def may_be_cut(self) -> bool:
        return bool(self.cards.route) and (not self.screen.is_active or is_overlapped(self))
