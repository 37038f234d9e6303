"""This module has the board, which shows a position and knows nothing of the game behind it."""

from collections.abc import Callable, Sequence
from math import inf
from time import monotonic
from typing import NamedTuple

from textual import events
from textual.message import Message
from textual.timer import Timer

from ...engine.moves import Pile
from ...engine.position import Position
from ...engine.rules.base import Rules
from ..cards.current_faces import CardCanvas, CurrentFaces
from ..drawing.cells import Ink, Sprite, text_sprite
from . import motion, notices
from .geometry import LEAST_HEIGHT, LEAST_WIDTH, OUT_OF_VIEW, Arrangement, arrange
from .notices import Notice
from .scene import Marks, Scene, face_down_piles

_GLIDE_SECONDS, _FASTEST_GLIDE_SECONDS, _LONGEST_RUN_SECONDS = 0.13, 0.04, 2.0
_GLIDE_FRAME_SECONDS, _CASCADE_FRAME_SECONDS = 1 / 60, 1 / 24
_HEAD_START = 0.1  # The first frame of a glide already shows the cards this far on their way.
_CARDS_A_NOTCH = 2


class Overlay(NamedTuple):
    """An overlay is everything that lies over the cards."""

    message: Notice | None = None
    banner: Notice | None = None
    box: Notice | None = None
    hidden: bool = False  # paused
    cascade: bool = False  # at a win; the box waits for it to end
    covered: int = 0  # rows at the foot, by the stock list
    bare: bool = False  # only the felt lies under it


class Board(CardCanvas):
    DEFAULT_CSS = "Board { width: 1fr; height: 1fr; }"

    class CascadeEnded(Message):
        """The last card of a win's cascade has left the board."""

    def __init__(
        self, cards: CurrentFaces, key_for: Callable[[Pile], str], rules: Rules, position: Position
    ) -> None:
        super().__init__(cards)
        self._key_for = key_for
        self.rules, self.position = rules, position
        self.marks, self.overlay = Marks(), Overlay()
        self._scrolled: dict[Pile, int] = {}
        self._route: list[Position] = []  # still to glide through, from the one being left
        self._left_at, self._pace = 0.0, _GLIDE_SECONDS
        self._cascade_began: float | None = None
        self._cascade_over = False
        self._cascade: tuple[object, list[tuple[float, Sprite]]] = (None, [])
        self._frames: Timer | None = None

    @property
    def too_small(self) -> bool:
        width, height = self.size
        return width < LEAST_WIDTH or height < LEAST_HEIGHT

    @property
    def celebrating(self) -> bool:
        """Whether a win's last cards or its cascade are moving, with nothing over them yet."""
        return self.overlay.cascade and self.look.motion and not self._cascade_over

    @property
    def cascade_seconds(self) -> float:
        """How long the cascade has been playing."""
        return 0 if self._cascade_began is None else monotonic() - self._cascade_began

    def end_cascade(self) -> None:
        """Go straight to the cascade's last picture, and the box over it."""
        self._cascade_over, self._route = True, []

    def arranged(self, position: Position | None = None) -> Arrangement:
        size = self.size
        width, height = max(size.width, LEAST_WIDTH), max(size.height, LEAST_HEIGHT)
        position, strip_rows = position or self.position, self.faces.strip_rows
        return arrange(self.rules, position, width, height, self._scrolled, strip_rows, self.overlay.covered)

    def move_to(self, position: Position, through: Sequence[Position] = (), glide: bool = True) -> None:
        """Glide to a position. A glide under way is cut short, so the board is never behind the player."""
        route = [self.position, *through, position]
        moved = position != self.position
        if moved:
            same = (pile for pile in self._scrolled if position.cards(pile) == self.position.cards(pile))
            self._scrolled = {pile: self._scrolled[pile] for pile in same}
        self.position = position
        self._route = route if moved and self.look.motion else []
        if self._route and not glide:
            self._route = self._route[1:]
        self._left_at = monotonic()
        self._pace = max(_FASTEST_GLIDE_SECONDS, min(_GLIDE_SECONDS, _LONGEST_RUN_SECONDS / len(route)))

    def reveal(self, pile: Pile, cards: int) -> None:
        """Scroll a long column, if need be, to show this many cards from its top."""
        place = len(self.position.cards(pile)) - cards
        if not pile.is_column or place < 0 or (layout := self.arranged()).slot_of(pile, place):
            return
        shown = [slot.place for slot in layout.slots[pile][:-1] if slot.kind == "card"]
        further_down = pile in self._scrolled and shown and place > shown[-1]
        self._scrolled[pile] = place - len(shown) + 2 if further_down else place

    def crowded_columns(self) -> list[Pile]:
        """Give the columns that have face-up cards out of view."""
        slots = self.arranged().slots
        return [pile for pile in slots if any(slot.kind in OUT_OF_VIEW for slot in slots[pile])]

    def scroll_column(self, pile: Pile, by: int) -> None:
        if pile in self.crowded_columns():
            self._scrolled.setdefault(pile, len(self.position.cards(pile)))
            first = next(slot.place for slot in self.arranged().slots[pile] if slot.kind == "card")
            self._scrolled[pile] = first + by
            self.repaint()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._turn_wheel(event, -_CARDS_A_NOTCH)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._turn_wheel(event, _CARDS_A_NOTCH)

    def _turn_wheel(self, event: events.MouseEvent, by: int) -> None:
        if (pile := self.arranged().pile_at(event.x, event.y)) and pile.is_column:
            self.scroll_column(pile, by)

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, overlay = self.look, self.overlay
        if self.too_small:
            self._run_frames(wanted=False)
            window = self.screen.size
            lines = ["The board needs 60x20.", f"This window is {window.width}x{window.height}."]
            ink = Ink(look.text, look.felt)
            return [
                text_sprite(max(0, (width - len(line)) // 2), height // 2 - 1 + n, line, ink)
                for n, line in enumerate(lines)
            ]
        layout = self.arranged()
        if overlay.hidden:
            self._route = []  # A glide that is not drawn would never end, and a box waits for it.
            sprites = [] if overlay.bare else face_down_piles(layout, self.faces)
        else:
            sprites = self._gliding(layout) or self._still(layout)
        if not overlay.cascade:
            self._cascade_began, self._cascade_over = None, False
        elif not self._route:
            sprites += self._cascading(layout)
        if overlay.box and not self._route and not self.celebrating:
            sprites += notices.box(overlay.box, width, height, look)
            if overlay.message:
                sprites += notices.message_under_box(overlay.message, width, layout.bottom + 1, look)
        else:
            sprites += notices.message_and_banner(overlay.message, overlay.banner, layout, width, look)
        self._run_frames(bool(self._route) or self.celebrating)
        return sprites

    def _scene(self, position: Position, layout: Arrangement, marks: Marks) -> list[Sprite]:
        return Scene(self.rules, position, layout, self.faces, marks).sprites(self._key_for)

    def _still(self, layout: Arrangement) -> list[Sprite]:
        return self._scene(self.position, layout, self.marks)

    def _gliding(self, final: Arrangement) -> list[Sprite]:
        now = monotonic()
        while len(self._route) > 1:
            before, after = self._route[:2]
            flying = motion.flights(self.rules, before, after)
            if flying and now - self._left_at < self._pace:
                rest = motion.without(after, [flight.end for flight in flying])
                progress = min(1, _HEAD_START + (now - self._left_at) / self._pace)
                end = final if after is self.position else self.arranged(after)
                cards = motion.gliding(flying, self.arranged(before), end, progress, self.faces)
                return [*self._scene(rest, self.arranged(rest), Marks(cursor=self.marks.cursor)), *cards]
            if flying:
                self._left_at += self._pace
            del self._route[0]
        self._route = []
        return []

    def _cascading(self, layout: Arrangement) -> list[Sprite]:
        """Give the cascade so far."""
        faces = self.faces
        if self._cascade[0] != (key := (self.size, faces)):
            self._cascade = key, motion.cascade(self.rules, self.position, layout, self.size.width, faces)
        stamps = self._cascade[1]
        self._cascade_began = self._cascade_began or monotonic()
        if self.celebrating and self.cascade_seconds > stamps[-1][0]:
            self.post_message(self.CascadeEnded())
            self.end_cascade()
        self._cascade_over |= not self.look.motion  # Turning motion on later does not play it.
        elapsed = inf if self._cascade_over else self.cascade_seconds
        return [sprite for when, sprite in stamps if when <= elapsed]

    def _run_frames(self, wanted: bool) -> None:
        if wanted and not self._frames:
            seconds = _GLIDE_FRAME_SECONDS if self._route else _CASCADE_FRAME_SECONDS
            self._frames = self.set_interval(seconds, self._next_frame)
        elif self._frames and not wanted:
            self._frames.stop()
            self._frames = None

    def _next_frame(self) -> None:
        if self.screen.is_current:
            self.repaint()
