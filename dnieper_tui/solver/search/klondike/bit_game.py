"""Klondike played on nodes: loading a position, making a step, and the steps that need no thought."""

from ....engine.options import Options
from . import bits
from .cards import ACES, CARD, CROSSED, EMPTY_COLUMN, HOME, KINGS, ONE, WHOLE_STOCK
from .positions import Layout, Node

_ENDLESS = 1000  # passes


class BitGame:
    """Plays Klondike's rules on nodes, and holds the part of a position that no step changes.

    Only the first `drawn` cards of the stock have to be drawn. The rest are *at hand*: they can be played at
    any time, in any order. With unlimited passes in draw one, that is true of them all.
    """

    def __init__(self, options: Options, drawn: int = WHOLE_STOCK) -> None:
        self.draw = options.draw
        self.passes = options.passes or 0
        self.whole = options.runs == "whole"
        self.take_back = options.take_back
        self.drawn = 0 if options.draw == 1 and options.passes is None else drawn

        self.under = [0] * 52  # the face-down card directly under each, as a set
        self.buried = [0] * 52  # how many lie under each
        self.over_parent = 0  # the cards that bury one of their own parents
        self.floor = 0  # the cards dealt with nothing under them
        self.at_hand = 0
        self.order = [0] * 52  # the other cards of the waste and the stock, a set for each
        self.cards = [0] * 52  # the same, a number for each
        self.order_size = 0
        self.place = [0] * 52  # each card's in `order`
        self.up_to = [0] * 52  # for each of those cards, the set of it and all before it
        # For play that must not peek: no step turns a card up, or draws one of the `undrawn` cards.
        self.blind = False
        self.undrawn = 0
        self.forced: list[int] | None = None  # give a list to be told the steps that `settle` makes

    def count_every_draw(self) -> None:
        """Have no card at hand and none spare, as if passes were limited. Call it before `load`."""
        self.drawn = WHOLE_STOCK
        self.passes = self.passes or _ENDLESS

    def load(self, layout: Layout, node: Node) -> None:
        node.hidden = node.bases = node.built = node.crossed = node.stock = node.opened = 0
        self.floor = self.over_parent = self.at_hand = self.undrawn = 0
        node.home = layout.home
        node.empty = 0
        first = 0
        for column in range(7):
            self._load_column(layout, column, first, node)
            first += layout.heights[column]
        node.redeals = self.passes - layout.pass_number if self.passes else 0
        self._load_stock(layout, first, node)

    def _load_stock(self, layout: Layout, first: int, node: Node) -> None:
        self.order_size = min(layout.count - first, self.drawn)
        node.waste = min(layout.waste, self.order_size)
        node.firsts = node.seconds = node.last = top = later = 0
        for place in range(layout.count - first):
            card = layout.cards[first + place]
            bit = ONE << card
            node.stock |= bit
            if place >= self.order_size:
                self.at_hand |= bit
                continue
            self.order[place] = node.last = bit
            self.cards[place], self.place[card], self.up_to[card] = card, place, node.stock
            if place % 3 == 0:
                node.firsts |= bit
            elif place % 3 == 1:
                node.seconds |= bit
            if place < node.waste:
                top = bit
            else:
                later |= bit
        self.look_through_stock(node, top, later)

    def _load_column(self, layout: Layout, column: int, first: int, node: Node) -> None:
        node.empty += layout.heights[column] == 0
        below = pile = 0
        for place in range(layout.heights[column]):
            card = layout.cards[first + place]
            bit = ONE << card
            if place > layout.down[column]:
                node.built |= bit
                if self.whole and below != bit << 4:
                    node.crossed |= bit
            else:
                self.under[card] = below
                self.buried[card] = place
                if pile & bits.parents(bit):
                    self.over_parent |= bit
                pile |= bit
                if place == 0:
                    self.floor |= bit
                node.hidden |= bit
                if place == layout.down[column]:
                    self.turn_up(node, bit)
            below = bit

    def turn_up(self, node: Node, bit: int) -> None:
        node.hidden ^= bit
        if bit & self.floor & KINGS:
            node.built |= bit
        else:
            node.bases |= bit

    def take_from_stock(self, node: Node, card: int) -> None:
        """Draw until the card is on top of the waste, and remove it."""
        bit = ONE << card
        node.stock ^= bit
        if bit & self.at_hand:
            node.reach ^= bit
            node.spare ^= bit
            return
        if self.passes and not bit & node.this_pass:
            node.redeals -= 1
        waste = self.up_to[card] & node.stock
        later = node.stock & ~(waste | self.at_hand)
        # Each later card moves up a place in its packet of three.
        thirds = later & ~(node.firsts | node.seconds)
        node.firsts = node.firsts & waste | node.seconds & later
        node.seconds = node.seconds & waste | thirds
        top = ONE << self.last_of(waste, self.place[card]) if waste else 0
        if bit == node.last:
            node.last = top
        node.waste = bits.count(waste)
        self.look_through_stock(node, top, later)

    def draws_to(self, node: Node, card: int) -> int:
        """Count the draws that bring up a card that is within reach. A redeal counts as one."""
        top, extra = bits.count(self.up_to[card] & node.stock), self.draw - 1
        if ONE << card & node.this_pass:
            return (top - node.waste + extra) // self.draw
        return (bits.count(node.stock) - node.waste + extra) // self.draw + 1 + (top + extra) // self.draw

    def look_through_stock(self, node: Node, top: int, later: int) -> None:
        """Work out the reach. `top` is the waste's top card, as a set, and `later` the cards after it."""
        if self.undrawn:
            node.this_pass = node.reach = top
            node.spare = 0
            return
        next_pass = node.stock & ~self.at_hand
        if self.draw == 3:
            next_pass &= ~(node.firsts | node.seconds)
            lane = node.waste % 3
            later &= next_pass if lane == 0 else node.firsts if lane == 1 else node.seconds
        node.this_pass = top | later | node.last
        node.spare = node.stock & self.at_hand
        node.reach = node.this_pass | node.spare
        if node.redeals or not self.passes:
            node.reach |= next_pass
        if not (self.passes or node.this_pass & ~(next_pass | node.last)):
            node.spare |= node.last

    def first_of(self, cards: int) -> int:
        """Return the earliest in the stock's `order` of some cards that are in it."""
        place = 0
        while not self.order[place] & cards:
            place += 1
        return self.cards[place]

    def last_of(self, cards: int, end: int) -> int:
        """Return the latest in the stock's `order` of some cards, all of which lie before the place `end`."""
        place = end - 1
        while not self.order[place] & cards:
            place -= 1
        return self.cards[place]

    def play(self, node: Node, step: int, child: Node) -> None:
        """Make `child` the position after a legal step and all that is then forced."""
        child.copy(node)
        child.step = step
        child.opened = 0
        self.move(child, step)
        bit = ONE << (step & CARD)
        if step & ~CARD != HOME:
            if bit & node.bases & self.floor:
                child.opened = EMPTY_COLUMN
            elif bit & node.stock & self.at_hand:
                child.opened = bit
        if not child.opened:
            self.settle(child, bit & (node.bases | node.stock) != 0)

    def move(self, node: Node, step: int) -> None:
        """Make a legal step, and no more."""
        bit = ONE << (step & CARD)
        if bit & node.stock:
            self.take_from_stock(node, step & CARD)
        elif bit & node.bases:
            node.bases ^= bit
            if bit & self.floor:
                node.empty += 1
            elif not self.blind:
                self.turn_up(node, self.under[step & CARD])
        elif bit & node.built:
            node.built ^= bit
            node.crossed &= ~bit
            node.empty += bit & KINGS != 0
        else:
            node.home ^= bit
        if step & ~CARD == HOME:
            node.home |= bit
        else:
            node.built |= bit
            node.empty -= bit & KINGS != 0
            if step & CROSSED:
                node.crossed |= bit

    def uncovered(self, node: Node) -> int:
        """Return the column cards that have nothing on them, or whose run can hop to their twin."""
        face_up = node.bases | node.built
        if self.whole:
            return face_up & ~((node.built ^ node.crossed | bits.twins(node.crossed)) << 4)
        return face_up & (bits.with_room(face_up, node.built) << 4 | ACES)

    def settle(self, node: Node, progress: bool) -> None:
        """Send home every card that loses nothing by going. `progress` is a step that cannot be undone."""
        while True:
            cards = bits.due(node.home) & (node.bases | node.built | node.spare)
            if cards:
                # What can come straight back goes too, so that equal positions look alike.
                returnable = node.built if self.take_back and progress else 0
                cards &= bits.safe(node.home, self.take_back) | returnable
            if cards:
                cards &= self.uncovered(node) | node.spare
            if not cards:
                return
            step = HOME | bits.lowest(cards)
            self.move(node, step)
            if self.forced is not None:
                self.forced.append(step)

    def room(self, node: Node, target: int) -> int:
        """Return the cards that would fit at a target, if they were free to move."""
        if target == HOME:
            return bits.due(node.home)
        if self.whole:
            cards = self.uncovered(node) >> 4
            if target == CROSSED:
                return bits.twins(cards)
        elif target == CROSSED:
            return 0
        else:
            cards = bits.with_room(node.bases | node.built, node.built)
        return cards | KINGS if node.empty else cards

    def allows(self, node: Node, step: int) -> bool:
        target = step & ~CARD
        free = node.reach | self.uncovered(node)
        if target != HOME:
            free = (free if self.whole else node.reach) | node.bases
            if self.take_back:
                free |= node.home & ~bits.predecessors(node.home)
        return free & self.room(node, target) & ONE << (step & CARD) != 0
