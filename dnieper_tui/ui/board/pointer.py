"""This module has the board that the mouse plays on, with clicks, double clicks and drags."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from textual import events
from textual.geometry import Region
from textual.message import Message

from ...engine.moves import STOCK
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...play.table.cursor import Spot
from ...play.table.selection import Gesture
from ..drawing.cells import Sprite
from ..input.ordered import OrderedInputApp
from . import motion
from .geometry import OUT_OF_VIEW, Arrangement, Slot
from .widget import Board

_DOUBLE_CLICK_SECONDS = 0.45
_CARDS_A_PAGE = 5
_MIDDLE_BUTTON, _RIGHT_BUTTON = 2, 3


class _Click(NamedTuple):
    spot: Spot
    position: Position
    time: float


class _Drag:
    """The mouse has gone down on a card. It is `dragging` once it has moved far enough."""

    def __init__(self, spot: Spot, card: Region, start: tuple[int, int]) -> None:
        self.spot, self.card = spot, card  # where the card lay
        self.start = self.pointer = start
        self.dragging = False

    @property
    def carried(self) -> Region:
        (x, y), (start_x, start_y) = self.pointer, self.start
        return self.card.translate((x - start_x, y - start_y))


class PlayableBoard(Board):
    class Pointed(Message):
        """The player has done something with the mouse."""

        def __init__(self, gesture: Gesture) -> None:
            super().__init__()
            self.gesture = gesture

    _drag: _Drag | None = None
    _last_click: _Click | None = None

    def _tell(self, gesture: Gesture) -> None:
        self.post_message(self.Pointed(gesture))

    def cancel_drag(self) -> bool:
        """End any drag, and tell whether there was one."""
        drag, self._drag = self._drag, None
        if drag:
            self.release_mouse()
        return bool(drag and drag.dragging)

    def deal(self, rules: Rules, position: Position) -> None:
        """Show other cards at once, with no glide, and let go of any that the mouse holds."""
        self.cancel_drag()
        self.rules, self.position, self._scrolled = rules, position, {}

    def move_to(self, position: Position, through: Sequence[Position] = (), glide: bool = True) -> None:
        if position != self.position:
            self.cancel_drag()
        super().move_to(position, through, glide)

    def _spot(self, layout: Arrangement, slot: Slot | None, x: int, y: int) -> Spot | None:
        if slot and slot.kind == "card":
            cards = len(self.position.cards(slot.pile)) - slot.place
            return Spot(slot.pile, cards if slot.pile.is_column else 1)
        pile = slot.pile if slot else layout.pile_at(x, y)
        on_label = any(label.contains(x, y) for label in layout.labels.values())
        # Bare felt is a place to put cards down, and no way to pick them up.
        return Spot(pile) if pile and (slot or on_label or self.marks.held) else None

    def pressed(self, event: events.MouseDown) -> None:
        if self.too_small or event.button == _MIDDLE_BUTTON:
            return
        self.cancel_drag()
        layout = self.arranged()
        slot = layout.slot_at(event.x, event.y)
        spot = self._spot(layout, slot, event.x, event.y)
        if slot and slot.kind in OUT_OF_VIEW and not self.marks.held:
            if slot.kind == "fold":
                self.reveal(slot.pile, len(self.position.cards(slot.pile)) - slot.place)
                self.repaint()
            else:
                self.scroll_column(slot.pile, _CARDS_A_PAGE * (1 if slot.kind == "below" else -1))
        elif event.button == _RIGHT_BUTTON and not (slot and slot.pile == STOCK):
            self._tell(Gesture("best", spot if slot and self.position.face_up(slot.pile) else None))
        elif spot and spot.cards and slot and not self.overlay.box:
            home = layout.homes[spot.pile]
            card = layout.slots[spot.pile][-1].box if not spot.pile.is_column else home._replace(y=slot.box.y)
            self._drag = _Drag(spot, card, start=(event.x, event.y))
            self.capture_mouse()
        else:
            self._tell(Gesture("click", spot))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not (drag := self._drag):
            return
        drag.pointer = event.x, event.y
        if drag.dragging:
            self.repaint()
        elif abs(event.x - drag.start[0]) > 1 or event.y != drag.start[1]:
            drag.dragging = True
            self._tell(Gesture("lift", drag.spot))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if not (drag := self._drag):
            return
        self.cancel_drag()
        drag.pointer = event.x, event.y
        layout = self.arranged()
        if drag.dragging or not layout.lane(drag.spot.pile).contains(event.x, event.y):
            if not drag.dragging:  # Some terminals report no movement in between.
                self._tell(Gesture("lift", drag.spot))
            self._tell(Gesture("drop", drag.spot, tuple(layout.piles_under(event.x, event.y, drag.carried))))
            return
        # Textual's own chain of clicks needs the very same cell; the same card is enough.
        time = cast(OrderedInputApp, self.app).input_time
        last, self._last_click = self._last_click, _Click(drag.spot, self.position, time)
        again = last and (last.spot, last.position) == (drag.spot, self.position)
        if last and again and time - last.time < _DOUBLE_CLICK_SECONDS:
            self._last_click = None
            self._tell(Gesture("best", drag.spot))
        else:
            self._tell(Gesture("click", drag.spot))

    def on_resize(self) -> None:
        if self.cancel_drag():
            self._tell(Gesture("drop"))

    def _still(self, layout: Arrangement) -> list[Sprite]:
        self.cards.expect(layout.card)
        if not (drag := self._drag) or not drag.dragging or not self.marks.held:
            return super()._still(layout)
        pile, (x, y, _, _) = drag.spot.pile, drag.carried
        cards = self.position.cards(pile)
        first = len(cards) - (drag.spot.cards or 1)
        rest = motion.without(self.position, [(pile, first)])
        in_hand = motion.carried(cards[first:], x, y, layout, self.faces)
        return [*self._scene(rest, self.arranged(rest), self.marks._replace(held={})), *in_hand]
