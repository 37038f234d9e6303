"""The card faces in use. They change with the look and the window, and those who draw cards ask each time."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path

from ..themes import Look
from .faces import Faces, Size
from .terminals import Graphics, faces_for
from .text.faces import TextFaces

# In seconds. Pictures are sent ahead only in a lull, and one at a time, so that no key waits long for them.
_LULL, _PACE = 0.2, 0.008


class CardSupply:
    def __init__(self, write: Callable[[str], None], cache: Path) -> None:
        """`write` must reach the terminal in order with the frames, and their colours must be left alone."""
        self.faces: Faces = TextFaces(Look())
        self.graphics: Graphics | None = None
        self._write, self._cache = write, cache
        self._replaced: list[Faces] = []
        self._next_sending: asyncio.TimerHandle | None = None

    def choose(self, look: Look, graphics: Graphics | None) -> None:
        """Every card must then be asked for again. Until they have been, the old pictures stay."""
        self._stop_sending()
        self._replaced.append(self.faces)
        self.faces, self.graphics = faces_for(look, graphics, self._write, self._cache), graphics

    def discard_replaced(self) -> None:
        while self._replaced:
            self._replaced.pop().discard()

    def withdraw(self) -> None:
        """Take back every picture, and draw with text until the next choice."""
        self._stop_sending()
        self._replaced.append(self.faces)
        self.faces = TextFaces(self.faces.look)
        self.discard_replaced()

    def expect(self, size: Size) -> None:
        """A game is being played with cards of this size."""
        # Over a network, sending the whole pack would cost the player more than it saved.
        if self.graphics and "SSH_CONNECTION" not in os.environ:
            self._stop_sending()
            self._next_sending = asyncio.get_running_loop().call_later(_LULL, self._send_ahead, size)

    def _send_ahead(self, size: Size) -> None:
        if self.faces.prepare(size):
            self._next_sending = asyncio.get_running_loop().call_later(_PACE, self._send_ahead, size)

    def _stop_sending(self) -> None:
        if self._next_sending:
            self._next_sending.cancel()
