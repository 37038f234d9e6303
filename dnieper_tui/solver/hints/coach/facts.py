"""What the network is told of a position. Each fact picks a row of its first layer.

No fact depends on where an unseen card lies. Change one, and the networks must be trained again.
"""

from array import array

from ...klondike import bits
from ...klondike.bit_game import BitGame
from ...klondike.cards import CROSSED, KINGS, ONE, PACK, STRAIGHT
from ...klondike.node import Node
from .branch import Branch
from .forecast import Forecast
from .packets import Packets

_FIELDS = 5
_STRIDES = [0] * 160  # for each table: its first row, then how far apart the values of its later fields lie
SIZES: list[tuple[int, ...]] = []
STARTS = [1]  # Row 0 is all zeros, for padding.


def _table(*sizes: int) -> int:
    """Set aside a row for each way to fill in fields that have so many values."""
    table, stride = len(SIZES), 1
    for field, size in enumerate(sizes):
        _STRIDES[table * _FIELDS + field] = stride if field else STARTS[table]
        stride *= size
    SIZES.append(sizes)
    STARTS.append(STARTS[table] + stride)
    return table


# Of a stock card
_REACH = _table(4, 7, 3, 4, 2)
_PACKET = _table(8, 3, 4, 3, 3)
_PLACE = _table(4, 13, 6, 3)
_COVER = _table(4, 5, 3, 3, 2)
_SMOTHERS = _table(12, 2, 3, 5, 4)
_NEEDS = _table(4, 10, 10, 4)
_HOPE = _table(4, 4, 4, 3, 4)
_KIN = _table(4, 9, 9, 4)
# Of a base
_DEPTH = _table(7, 13, 2, 4)
_EXITS = _table(4, 4, 3, 4, 4)
_PUT_OFF = _table(6, 4, 4, 4)
_BLOCKED = _table(4, 4, 4, 5)
# Of an unseen card, a pair of twins, and a foundation
_USE = _table(3, 4, 3, 3, 5)
_TWINS = _table(36, 39)
_RANK = _table(13, 36)
_FOUNDATION = _table(13, 8, 8)
# Of the whole position
_RULES = _table(4, 2, 2, 3)
_FACE_DOWN = _table(4, 22, 3)
_STOCK = _table(4, 25, 3)
_TO_DRAW = _table(4, 25, 4)
_TURNING = _table(4, 8, 8)
_SPACES = _table(4, 5, 5, 3)
_LUCK = _table(12, 6, 3)
_CHOICES = _table(4, 4, 4, 4)
_LEFT = _table(4, 13, 8)
_LEFT_WITH_LUCK = _table(4, 8, 8)
_FREEABLE = _table(4, 5, 5, 2)

# Where a card is.
_HOME, _UNSEEN, _ON_THE_FLOOR, _STUCK, _BUILT, _THIS_PASS, _NEXT_PASS, _OUT_OF_REACH = range(8)
# How badly a card needs a parent. Those from 2 to 5 are in the stock.
_NEVER, _PLACED, _PLAYED_SOON, _PLAYED_LATER, _COVERED, _PLACELESS, _UNKNOWN, _FREED, _TRAPPED = range(9)
_NO_CARD = 63


def _up_to(most: int, cards: int) -> int:
    """How many, of at most 2 or 3."""
    others = cards & cards - 1
    return (cards != 0) + (others != 0) + (most > 2 and others & others - 1 != 0)


def _missed(bit: int, first: int, second: int, third: int) -> int:
    """How many of the sets the card is not in."""
    return (bit & first == 0) + (bit & second == 0) + (bit & third == 0)


def _pair(one: int, other: int) -> int:
    """Two places as one number, whichever comes first."""
    high = max(one, other)
    return (high * (high + 1) >> 1) + min(one, other)


class Facts:
    def __init__(self, game: BitGame) -> None:
        self.game = game
        self.packets = Packets(game)
        self.known = Forecast(game, self.packets)  # with the seen cards alone
        self.lucky = Forecast(game, self.packets)  # with every unseen card too
        self.rows = [0] * 640
        self.count = 0
        self.head = 0  # which of the network's heads reads the rows

        # Of the position being read.
        self.phase = 0  # the redeals left, where they are counted
        self.moment = 0  # 1 when a card is being turned up, 2 when unseen ones are being drawn
        self.unseen = self.stock = self.stuck = self.tops = self.due = self.fitting = 0
        self.wanted = 0  # the cards that lead to a place for a stuck base
        self.freeable = 0  # the stuck bases that may yet move, by a step that is not put off
        self.put_off = 0
        self.where = [0] * 64
        self.need = [0] * 64

    def read(self, branch: Branch) -> bool:
        """False, with nothing noted, if no card can be made to show from here."""
        game, node, known = self.game, branch.node, self.known
        self.packets.read(node)
        known.run(node, branch.drawing, 0)
        self._survey(branch, node)
        if not (self.moment or self.freeable or game.undrawn):
            return False
        self.lucky.run(node, branch.drawing, self.unseen)
        self.count = 0
        stage = self.phase if game.passes else min(3, bits.count(node.hidden) // 5)
        self.head = (4 if game.undrawn else stage) * 3 + self.moment
        self._place_cards(node)
        self._drawn_cards(branch.drawing, not game.passes or node.redeals > 0)
        self._stock_cards(node)
        self._bases(node)
        self._unseen_cards(node)
        self._twins(node)
        self._totals(branch, node)
        return True

    def copy_rows(self, into: "array[int]", start: int) -> int:
        """For training. Gives the place after the last."""
        for index in range(self.count):
            into[start + index] = self.rows[index]
        return start + self.count

    def _note(self, table: int, a: int, b: int, c: int = 0, d: int = 0, e: int = 0) -> None:
        at = table * _FIELDS
        later = b * _STRIDES[at + 1] + c * _STRIDES[at + 2] + d * _STRIDES[at + 3] + e * _STRIDES[at + 4]
        self.rows[self.count] = _STRIDES[at] + a + later
        self.count += 1

    def _survey(self, branch: Branch, node: Node) -> None:
        game = self.game
        self.phase = min(3, node.redeals)
        self.moment = 1 if branch.turning else 2 if branch.drawing else 0
        self.unseen = node.hidden | game.undrawn
        self.stock = node.stock & ~game.undrawn
        self.stuck = node.bases & ~game.floor
        self.tops, self.due = game.uncovered(node), bits.due(node.home) & PACK
        self.fitting = game.room(node, STRAIGHT) | game.room(node, CROSSED)

        across = (branch.put_off_straight | branch.put_off_crossed) & self.fitting
        homeward = branch.put_off_home & self.due & self.tops
        self.put_off = across | homeward
        self.freeable = self.stuck & (self.known.fitting & ~across | self.known.home & ~homeward)

        wanted, fresh = 0, bits.parents(self.stuck & ~self.fitting)
        while fresh:
            wanted |= fresh
            fresh = bits.parents(fresh & self.stock & ~self.fitting) & ~wanted
        cards = self.stuck
        while cards:
            lower = bits.LOWER_IN_SUIT[bits.lowest(cards)]
            cards &= cards - 1
            if not lower & self.unseen:
                wanted |= lower
        self.wanted = wanted

    def _place_cards(self, node: Node) -> None:
        """Fill in `where` and `need`. A stock card is within reach until `_drawn_cards` says not."""
        known = self.known
        for card in range(52):
            bit = ONE << card
            if bit & node.home:
                where, need = _HOME, _NEVER
            elif bit & self.unseen:
                where, need = _UNSEEN, _UNKNOWN
            elif bit & node.built:
                where, need = _BUILT, _PLACED
            elif bit & node.bases:
                where = _STUCK if bit & self.stuck else _ON_THE_FLOOR
                need = _FREED if bit & known.moved[2] else _TRAPPED
            elif bit & known.moved[2]:
                where, need = _THIS_PASS, _PLAYED_SOON if bit & known.moved[0] else _PLAYED_LATER
            else:
                where, need = _THIS_PASS, _PLACELESS if bit & known.shown[2] else _COVERED
            self.where[card], self.need[card] = where, need

    def _nearness(self, card: int) -> int:
        """0 if it has a place now, 1 if the seen cards may make one, and otherwise 2."""
        bit = ONE << card
        return (bit & (self.due | self.fitting) == 0) + (bit & self.known.welcome[2] == 0)

    def _drawn_cards(self, drawing: bool, comes_round: bool) -> None:
        """What follows from the order of the stock."""
        packets, phase = self.packets, self.phase
        waste = packets.waste
        playable = beneath_now = beneath_next = 0
        for index in range(packets.seen):
            card = packets.cards[index]
            bit, above, near = ONE << card, packets.above_next[index], self._nearness(card)
            in_waste = index < waste
            now = 3 + min(3, waste - 1 - index + drawing) if in_waste else packets.above_now[index]
            if now != 0 and now != 3:
                self.where[card] = _NEXT_PASS if comes_round and not above else _OUT_OF_REACH
            cover = packets.cards[index + 1] if index + 1 < packets.seen else _NO_CARD
            near_cover, fate = self._nearness(cover), max(0, self.need[card] - _PLAYED_LATER)
            self._note(_REACH, phase, now, above, 3 if bit & self.due else near, bit & self.wanted != 0)
            self._note(_PACKET, phase * 2 + in_waste, above, min(3, playable), near, near_cover)
            self._note(_PLACE, phase, card >> 2, min(5, index >> 2), fate)
            playable += bit & self.known.moved[1] != 0

            tie = self._tie(card, ONE << cover)
            if tie:
                self._note(_COVER, phase, tie - 1, above, near_cover, in_waste)
            if comes_round:
                self._smothers(card, beneath_next, 0, min(3, index // 3))
            if self.game.passes:
                lower_unseen = _up_to(3, bits.LOWER_IN_SUIT[card] & self.unseen)
                self._smothers(card, beneath_now, 1 + in_waste, lower_unseen)
            beneath_next = beneath_next | bit if above else 0
            beneath_now = beneath_now | bit if now and index + 1 != waste else 0

    def _tie(self, card: int, other: int) -> int:
        """How a card is related to another, which is given as a set. 0 for not at all."""
        if other & bits.PARENTS[card]:
            return 1
        if other & bits.CHILDREN[card]:
            return 2
        if other & bits.LOWER_IN_SUIT[card]:
            return 3
        if other & bits.HIGHER_IN_SUIT[card]:
            return 4
        return 5 if other & bits.TWIN[card] else 0

    def _smothers(self, card: int, beneath: int, kind: int, detail: int) -> None:
        """Note a card that lies on ones that it needs, in order to be played."""
        lower, parents = bits.LOWER_IN_SUIT[card] & beneath, bits.PARENTS[card]
        if lower or parents & beneath:
            others = parents & ~beneath
            if ONE << card & self.known.fitting:
                way_out = 0
            elif others & self.unseen:
                way_out = _up_to(2, others & self.unseen)
            else:
                way_out = 3 if others & self.stock else 4
            covered = _up_to(2, parents & beneath)
            self._note(_SMOTHERS, self.phase * 3 + kind, lower != 0, covered, way_out, detail)

    def _stock_cards(self, node: Node) -> None:
        """What each needs, and what needs it."""
        earlier = 0
        for index in range(self.packets.seen):
            self._stock_card(node, self.packets.cards[index], earlier)
            earlier |= ONE << self.packets.cards[index]
        cards = self.stock & self.game.at_hand
        while cards:
            self._stock_card(node, bits.lowest(cards), 0)
            cards &= cards - 1

    def _stock_card(self, node: Node, card: int, earlier: int) -> None:
        bit, lucky, fate = ONE << card, self.lucky, self.need[card] - _PLAYED_SOON
        self._note(
            _NEEDS, self.phase, self._way_home(node, card, earlier), self._way_across(card, earlier), fate
        )
        played = _missed(bit, lucky.moved[0], lucky.moved[1], lucky.moved[2])
        shown = _missed(bit, lucky.shown[0], lucky.shown[1], lucky.shown[2])
        self._note(_HOPE, self.phase, played, shown, min(2, card >> 4), fate)
        child = max(self.need[card - 4], self.need[card - 4 ^ 1]) if card >= 4 else _NEVER
        self._note(_KIN, self.phase, child, self.need[card ^ 1], fate)

    def _way_home(self, node: Node, card: int, earlier: int) -> int:
        """The worst that can be said of the cards that must go home first."""
        lower = bits.LOWER_IN_SUIT[card] & ~node.home
        covered, later = lower & self.stock & ~self.known.shown[2], lower & self.stock & ~earlier
        if covered:
            return 2 if covered & earlier else 1
        if lower & self.unseen:
            return 1 + 2 * _up_to(2, lower & self.unseen) + (later != 0)
        return 7 if later else 8 if lower & self.stock else 9 if lower else 0

    def _way_across(self, card: int, earlier: int) -> int:
        """The best that can be said of its parents."""
        bit, parents = ONE << card, bits.PARENTS[card]
        if bit & self.fitting:
            return 0
        if parents & self.stock & self.known.holders:
            return 1 if parents & earlier & self.known.holders else 2
        if bit & KINGS:
            return 3
        if parents & self.unseen:
            return 5 if parents & self.stock else 4 if parents & ~self.unseen else 6
        return 7 if parents & earlier else 8 if parents & self.stock else 9

    def _bases(self, node: Node) -> None:
        known, bases = self.known, node.bases
        covered = self.stock & ~known.shown[2]
        while bases:
            card = bits.lowest(bases)
            bases &= bases - 1
            bit, parents, lower = ONE << card, bits.PARENTS[card], bits.LOWER_IN_SUIT[card]
            buried = min(6, self.game.buried[card])
            depth = buried + 1 >> 1
            wait = _missed(bit, self.fitting | self.due & self.tops, known.moved[0], known.moved[2])
            self._note(_DEPTH, buried, card >> 2, bit & self.tops != 0, wait)
            lower_unseen, lower_stock = _up_to(3, lower & self.unseen), _up_to(3, lower & self.stock)
            self._note(_EXITS, depth, wait, _up_to(2, parents & self.unseen), lower_unseen, lower_stock)
            if buried and bit & self.put_off:
                self._note(_PUT_OFF, buried - 1, wait, 2 + (bit & self.freeable != 0), self.phase)
            elif buried:
                self._note(_PUT_OFF, buried - 1, wait, bits.TWIN[card] & self.stuck != 0, self.phase)
            if wait == 3:
                unplayed = _up_to(2, parents & self.stock & ~known.moved[2]) + (parents & covered != 0)
                lower_stuck = 4 if bit & KINGS else _up_to(3, lower & self.stuck)
                self._note(_BLOCKED, depth, unplayed, _up_to(3, lower & covered), lower_stuck)

    def _unseen_cards(self, node: Node) -> None:
        """Whether each would have a place, and what it would do for the bases and for the stock."""
        known, cards = self.known, self.unseen
        placeless = self.stock & ~known.welcome[2]
        for_stock = bits.parents(placeless) | bits.predecessors(placeless)
        placeless &= known.shown[2]
        for_shown = bits.parents(placeless) | bits.predecessors(placeless)
        for_bases = bits.parents(self.stuck & ~self.fitting) | bits.predecessors(self.stuck)
        for_trapped = bits.parents(self.stuck & ~known.moved[2])
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            bit = ONE << card
            wait = _missed(bit, self.due | self.fitting, known.welcome[0], known.welcome[2])
            bases = (bit & for_bases != 0) + (bit & for_trapped != 0)
            stock = (bit & for_stock != 0) + (bit & for_shown != 0)
            self._note(_USE, self.moment, wait, bases, stock, (card >> 2) // 3)

    def _twins(self, node: Node) -> None:
        """Where each pair is beside its parents, from the Kings down. Then the foundations' next cards."""
        parents = other_parents = 36 + min(2, node.empty)
        for pair in range(25, -1, -1):
            places = _pair(self.where[2 * pair], self.where[2 * pair + 1])
            if places:
                self._note(_TWINS, places, parents)
                self._note(_RANK, pair >> 1, places)
            parents, other_parents = other_parents, places
        due = self.due
        while due:
            card = bits.lowest(due)
            due &= due - 1
            second = bits.SUCCESSOR[card] & PACK
            self._note(
                _FOUNDATION, card >> 2, self.where[card], self.where[bits.lowest(second)] if second else _HOME
            )

    def _totals(self, branch: Branch, node: Node) -> None:
        game, known, phase, stock = self.game, self.known, self.phase, self.stock
        face_down, size = min(21, bits.count(node.hidden)), min(24, bits.count(stock | game.undrawn))
        waste, welcome = self.packets.waste, self.due | self.fitting
        self._note(_RULES, phase, game.whole, game.take_back, min(2, max(0, node.redeals - 3)))
        self._note(_FACE_DOWN, phase, face_down, self.moment)
        self._note(_STOCK, phase, size, waste % 3)
        drawing = 3 if branch.drawing else 1 + branch.put_off_draw if game.undrawn else 0
        self._note(_TO_DRAW, phase, max(0, size - waste), drawing)
        turning = 0
        if branch.turning:
            several = branch.turning & branch.turning - 1
            turning = 7 if several else min(6, game.buried[bits.lowest(branch.turning)] + 1)
        self._note(_TURNING, phase, turning, (face_down + 2) // 3)
        kings_unseen, kings_in_stock = bits.count(KINGS & self.unseen), bits.count(KINGS & stock)
        self._note(_SPACES, min(3, node.empty), kings_unseen, kings_in_stock, _up_to(2, KINGS & node.bases))
        placeable, wanted = bits.count(self.unseen & welcome), bits.count(self.unseen & self.wanted)
        self._note(_LUCK, min(11, placeable), min(5, wanted), self.moment)
        ready, soon = welcome & stock, node.this_pass | node.spare
        later = _up_to(3, ready & node.reach & ~soon)
        self._note(_CHOICES, phase, _up_to(3, ready & soon), later, _up_to(3, ready & ~node.reach))
        left, covered = bits.count(stock & ~known.moved[2]), bits.count(stock & ~known.shown[2])
        self._note(_LEFT, phase, min(12, left), min(7, covered))
        left, covered = bits.count(stock & ~self.lucky.moved[2]), bits.count(stock & ~self.lucky.shown[2])
        self._note(_LEFT_WITH_LUCK, phase, min(7, left), min(7, covered))
        trapped = bits.count(self.stuck & ~known.moved[2])
        self._note(_FREEABLE, phase, min(4, bits.count(self.freeable)), min(4, trapped), self.moment != 0)
