"""The features of a position: all that the network is told of it, card by card.

A feature picks one row of weights from a table, by the values of the table's fields. No feature depends on
where an unseen card lies. After any change to one, the networks must be trained again.
"""

from array import array
from math import prod
from typing import NamedTuple

from ...search.klondike import bits
from ...search.klondike.bit_game import BitGame
from ...search.klondike.cards import KINGS, ONE
from ...search.klondike.positions import Node
from ..branch import Branch
from .survey import OTHER_STATES, STOCK_STATES, Survey, missed

# What a feature is about. Each subject has its own tables, and numbers their rows from 1.
STOCK_CARD, BASE, UNSEEN_CARD, POSITION = range(4)


class FeatureTable(NamedTuple):
    subject: int
    fields: dict[str, int]  # how many values each has


TABLES: list[FeatureTable] = []
ROWS = [1, 1, 1, 1]  # how many each subject has

_FIELDS = 5  # the most that a table has
_STRIDES = [0] * 400  # for each table: its first row, then how far apart the values of its later fields lie
_EARLIER = prod(STOCK_STATES.values())  # is added to the state of a neighbour that comes first in the stock


def _table(subject: int, **fields: int) -> int:
    """Set aside a row for each way to fill in the fields, and give the new table's number."""
    table, sizes = len(TABLES), list(fields.values())
    for field in range(len(sizes)):
        _STRIDES[table * _FIELDS + field] = prod(sizes[:field]) if field else ROWS[subject]
    TABLES.append(FeatureTable(subject, fields))
    ROWS[subject] += prod(sizes)
    return table


def _neighbour(subject: int, ordered: bool = False) -> int:
    """Set aside a row for each state that a related card can be in, and give the first row."""
    first = ROWS[subject]
    _table(subject, **OTHER_STATES)
    _table(subject, **STOCK_STATES, **({"earlier": 2} if ordered else {}))
    return first


# In every table, `Survey` explains the fields that it has too. A count stops at its field's last value.
# `above` counts the cards of a packet that lie on this one, and `lower` those below it in its suit.

# These are for any card, by its subject.
_SETTING = [0] * 3
_PARENT = [0] * 3
_CHILD = [0] * 3
_TWIN = [0] * 3
_PREDECESSOR = [0] * 3
_SUCCESSOR = [0] * 3
for _subject in range(POSITION):
    _SETTING[_subject] = _table(_subject, stage=5, moment=3, face_down_in_threes=8)
    _PARENT[_subject] = _neighbour(_subject, ordered=_subject == STOCK_CARD)
    _CHILD[_subject] = _neighbour(_subject, ordered=_subject == STOCK_CARD)
    _TWIN[_subject] = _neighbour(_subject, ordered=_subject == STOCK_CARD)
    _PREDECESSOR[_subject] = _neighbour(_subject, ordered=_subject == STOCK_CARD)
    _SUCCESSOR[_subject] = _neighbour(_subject, ordered=_subject == STOCK_CARD)

# A stock card's *cover* is the next card in the stock, which a draw may lay on it.
_NEXT = _neighbour(STOCK_CARD)
_NEXT_BUT_ONE = _neighbour(STOCK_CARD)
_PREVIOUS = _neighbour(STOCK_CARD)
_REACH = _table(STOCK_CARD, phase=4, timing=7, above=3, nearness_or_due=4, wanted=2)
_PACKET = _table(STOCK_CARD, phase_and_in_waste=8, above=3, earlier_plays=4, nearness=3, cover_nearness=3)
_PLACE = _table(STOCK_CARD, phase=4, rank=13, place_in_fours=6, unplayed_fate=3)
_COVER = _table(STOCK_CARD, phase=4, relation=5, above=3, cover_nearness=3, in_waste=2)
_SMOTHERS = _table(STOCK_CARD, phase_and_when=12, on_lower=2, on_parents=3, way_out=5, detail=4)
_NEEDS = _table(STOCK_CARD, phase=4, way_home=10, way_across=10, fate=4)
_HOPE = _table(STOCK_CARD, phase=4, played_with_luck=4, shown_with_luck=4, rank_in_fours=3, fate=4)
_KIN = _table(STOCK_CARD, phase=4, child_need=9, twin_need=9, fate=4)
# Each earlier card that is played moves this one up a place in its packet.
_SHIFT = _table(STOCK_CARD, above=3, plays_soon=4, plays_later=4, lucky_plays_soon=4, lucky_plays_in_twos=4)

_DEPTH = _table(BASE, buried=7, rank=13, uncovered=2, wait=4)
_EXITS = _table(BASE, buried_in_twos=4, wait=4, parents_unseen=3, lower_unseen=4, lower_in_stock=4)
_PUT_OFF = _table(BASE, buried_less_one=6, wait=4, put_off_or_twin_stuck=4, phase=4)
_BLOCKED = _table(BASE, buried_in_twos=4, parents_unplayed=4, lower_covered=4, lower_stuck_or_king=5)

_USE = _table(UNSEEN_CARD, moment=3, wait=4, helps_bases=3, helps_stock=3, rank_in_threes=5)
_WAY_UP = _table(UNSEEN_CARD, rank=13, lower_unseen=4, lower_in_stock=4)

_PAIRS = 36  # the ways for two twins to lie in the eight places that `Survey.where` tells apart
_TWINS = _table(POSITION, places=_PAIRS, parents_places_or_empty_columns=_PAIRS + 3)
_RANK = _table(POSITION, rank=13, places=_PAIRS)
_FOUNDATION = _table(POSITION, rank_due=13, where=8, where_successor=8)
_RULES = _table(POSITION, phase=4, whole_runs=2, take_back=2, redeals_over_three=3)
_FACE_DOWN = _table(POSITION, phase=4, face_down=22, moment=3)
_STOCK = _table(POSITION, phase=4, size=25, waste_over_packets=3)
_TO_DRAW = _table(POSITION, phase=4, left_to_draw=25, drawing=4)
_TURNING = _table(POSITION, phase=4, depth_turning=8, face_down_in_threes=8)
_SPACES = _table(POSITION, empty_columns=4, kings_unseen=5, kings_in_stock=5, kings_as_bases=3)
_LUCK = _table(POSITION, unseen_with_a_place=12, unseen_wanted=6, moment=3)
_CHOICES = _table(POSITION, phase=4, ready_soon=4, ready_later=4, ready_out_of_reach=4)
_LEFT = _table(POSITION, phase=4, never_played=13, never_shown=8)
_LEFT_WITH_LUCK = _table(POSITION, phase=4, never_played=8, never_shown=8)
_FREEABLE = _table(POSITION, phase=4, freeable=5, trapped=5, card_showing=2)


def _up_to(most: int, cards: int) -> int:
    """Count a set of cards, but only as far as `most`, which is 2 or 3."""
    others = cards & cards - 1
    return (cards != 0) + (others != 0) + (most > 2 and others & others - 1 != 0)


def _pair(one: int, other: int) -> int:
    """Give two places as one number, which is the same whichever comes first."""
    high = max(one, other)
    return (high * (high + 1) >> 1) + min(one, other)


class Features:
    """Holds the features of the position that it read last, as the numbers of their rows."""

    def __init__(self, game: BitGame) -> None:
        self.game = game
        self.survey = Survey(game)
        # Each card's rows, subject by subject, and then the position's. A 0 follows each card, and the last.
        self.rows = [0] * 1300
        self.count = 0  # how much of that list is in use
        self.cards = [0] * 3  # how many there are of each subject
        self.head = 0  # which of the network's heads rates the position

        self.face_down = 0
        self.setting = 0  # the row of `_SETTING`, from its first

    def read(self, branch: Branch) -> bool:
        """Note a branch's features. If no card can be made to show from it, note none and give False."""
        game, survey, node = self.game, self.survey, branch.node
        if not survey.read(branch):
            return False
        self.count = self.cards[STOCK_CARD] = self.cards[BASE] = self.cards[UNSEEN_CARD] = 0
        self.face_down = min(21, bits.count(node.hidden))
        # The stage is 4 while the stock is unseen. Then it follows the passes left, or the face-down cards.
        stage = 4 if game.undrawn else survey.phase if game.passes else min(3, self.face_down // 5)
        self.head = stage * 3 + survey.moment
        self.setting = stage + 5 * (survey.moment + 3 * ((self.face_down + 2) // 3))
        self._stock_cards(survey, node)
        self._bases(survey, node)
        self._unseen_cards(survey)
        self._twins(survey, node)
        self._totals(survey, branch, node)
        self._add(0)
        return True

    def copy_rows(self, into: "array[int]", start: int) -> int:
        """Copy the rows into the trainer's array from `start` on, and give the place after the last."""
        for index in range(self.count):
            into[start + index] = self.rows[index]
        return start + self.count

    def _add(self, row: int) -> None:
        self.rows[self.count] = row
        self.count += 1

    def _note(self, table: int, a: int, b: int, c: int = 0, d: int = 0, e: int = 0) -> None:
        """Add the row of a table whose fields have these values, in the order that the table names them."""
        at = table * _FIELDS
        later = b * _STRIDES[at + 1] + c * _STRIDES[at + 2] + d * _STRIDES[at + 3] + e * _STRIDES[at + 4]
        self._add(_STRIDES[at] + a + later)

    def _beside(self, first: int, neighbour: int, earlier: int) -> None:
        """Add the row for a related card's state. `earlier` is the set that comes first in the stock."""
        self._add(first + self.survey.state[neighbour] + _EARLIER * (earlier >> neighbour & 1))

    def _finish(self, subject: int, card: int, earlier: int) -> None:
        """End a card's features with those that every card has."""
        self._add(_STRIDES[_SETTING[subject] * _FIELDS] + self.setting)
        # A card's number ^ 1 is its twin's, and ^ 2 is how its suit lies in the next rank up or down.
        parent, child = card + 4, card - 4
        self._beside(_PARENT[subject], parent, earlier)
        self._beside(_PARENT[subject], parent ^ 1, earlier)
        self._beside(_TWIN[subject], card ^ 1, earlier)
        if child >= 0:
            self._beside(_CHILD[subject], child, earlier)
            self._beside(_CHILD[subject], child ^ 1, earlier)
            self._beside(_PREDECESSOR[subject], child ^ 2, earlier)
        if parent < 52:  # A King has no successor.
            self._beside(_SUCCESSOR[subject], parent ^ 2, earlier)
        self._add(0)
        self.cards[subject] += 1

    def _stock_cards(self, survey: Survey, node: Node) -> None:
        packets, known, lucky = survey.packets, survey.known, survey.lucky
        earlier = beneath_now = beneath_next = 0
        # The earlier cards that could be played in this pass, and by the end of the next; and so with luck.
        soon = playable = soon_with_luck = playable_with_luck = 0
        for index in range(packets.seen):
            card, above = packets.cards[index], packets.above_next[index]
            bit = ONE << card
            self._in_its_packet(survey, index, playable)
            if survey.comes_round:
                later, luckier = min(3, playable - soon), min(3, playable_with_luck >> 1)
                self._note(_SHIFT, above, min(3, soon), later, min(3, soon_with_luck), luckier)
                self._smothers(survey, card, beneath_next, when=0, detail=min(3, index // 3))
            if self.game.passes:
                lower_unseen = _up_to(3, bits.LOWER_IN_SUIT[card] & survey.unseen)
                self._smothers(
                    survey, card, beneath_now, when=1 + (index < packets.waste), detail=lower_unseen
                )
            self._stock_card(survey, node, card, earlier)

            earlier |= bit
            beneath_next = beneath_next | bit if above else 0
            beneath_now = beneath_now | bit if survey.timing[card] and index + 1 != packets.waste else 0
            soon += bit & known.moved[0] != 0
            playable += bit & known.moved[1] != 0
            soon_with_luck += bit & lucky.moved[0] & ~known.moved[0] != 0
            playable_with_luck += bit & lucky.moved[1] & ~known.moved[1] != 0
        cards = survey.stock & self.game.at_hand
        while cards:
            self._stock_card(survey, node, bits.lowest(cards), earlier=0)
            cards &= cards - 1

    def _in_its_packet(self, survey: Survey, index: int, playable: int) -> None:
        """Note what follows from a card's place in the order of the stock."""
        packets, phase = survey.packets, survey.phase
        card, above, in_waste = packets.cards[index], packets.above_next[index], index < packets.waste
        bit, near, near_cover = ONE << card, survey.nearness[card], 2
        if index:
            self._beside(_PREVIOUS, packets.cards[index - 1], earlier=0)
        if index + 2 < packets.seen:
            self._beside(_NEXT_BUT_ONE, packets.cards[index + 2], earlier=0)
        if index + 1 < packets.seen:
            cover = packets.cards[index + 1]
            self._beside(_NEXT, cover, earlier=0)
            near_cover, relation = survey.nearness[cover], self._relation(card, ONE << cover)
            if relation:
                self._note(_COVER, phase, relation - 1, above, near_cover, in_waste)
        self._note(_PACKET, phase * 2 + in_waste, above, min(3, playable), near, near_cover)
        near = 3 if bit & survey.due else near
        self._note(_REACH, phase, survey.timing[card], above, near, bit & survey.wanted != 0)
        self._note(_PLACE, phase, card >> 2, min(5, index >> 2), max(0, survey.fate[card] - 1))

    def _relation(self, card: int, other: int) -> int:
        """Number the way that a card is related to another, given as a set. It is 0 if they are not."""
        if other & bits.PARENTS[card]:
            return 1
        if other & bits.CHILDREN[card]:
            return 2
        if other & bits.LOWER_IN_SUIT[card]:
            return 3
        if other & bits.HIGHER_IN_SUIT[card]:
            return 4
        return 5 if other & bits.TWIN[card] else 0

    def _smothers(self, survey: Survey, card: int, beneath: int, when: int, detail: int) -> None:
        """Note a card that lies on ones that it needs, in order to be played.

        `when` is 0 if it will do so in the next pass, 1 if later in this one, and 2 if it does now.
        """
        lower, parents = bits.LOWER_IN_SUIT[card] & beneath, bits.PARENTS[card]
        if lower or parents & beneath:
            others = parents & ~beneath
            if ONE << card & survey.known.fitting:
                way_out = 0
            elif others & survey.unseen:
                way_out = _up_to(2, others & survey.unseen)
            else:
                way_out = 3 if others & survey.stock else 4
            covered = _up_to(2, parents & beneath)
            self._note(_SMOTHERS, survey.phase * 3 + when, lower != 0, covered, way_out, detail)

    def _stock_card(self, survey: Survey, node: Node, card: int, earlier: int) -> None:
        """Note what a stock card needs, and what needs it."""
        bit, lucky, phase, fate = ONE << card, survey.lucky, survey.phase, survey.fate[card]
        way_home = self._way_home(survey, node, card, earlier)
        self._note(_NEEDS, phase, way_home, self._way_across(survey, card, earlier), fate)
        played = missed(bit, lucky.moved[0], lucky.moved[1], lucky.moved[2])
        shown = missed(bit, lucky.shown[0], lucky.shown[1], lucky.shown[2])
        self._note(_HOPE, phase, played, shown, min(2, card >> 4), fate)
        child = max(survey.need[card - 4], survey.need[card - 4 ^ 1]) if card >= 4 else 0
        self._note(_KIN, phase, child, survey.need[card ^ 1], fate)
        self._finish(STOCK_CARD, card, earlier)

    def _way_home(self, survey: Survey, node: Node, card: int, earlier: int) -> int:
        """Number the worst that can be said of the cards that must go home before this one.

        It is 1 or 2 if one never shows, 3 to 6 if some are unseen, 7 or 8 if one is in the stock, 9 if
        all are in the columns, and 0 if there are none. Within those, the order of the stock counts too.
        """
        lower = bits.LOWER_IN_SUIT[card] & ~node.home
        covered, later = lower & survey.stock & ~survey.known.shown[2], lower & survey.stock & ~earlier
        if covered:
            return 2 if covered & earlier else 1
        if lower & survey.unseen:
            return 1 + 2 * _up_to(2, lower & survey.unseen) + (later != 0)
        return 7 if later else 8 if lower & survey.stock else 9 if lower else 0

    def _way_across(self, survey: Survey, card: int, earlier: int) -> int:
        """Number the best that can be said of a card's parents.

        It is 0 if one is free now, 1 or 2 if one will come from the stock, 3 for a King, 4 to 6 if one is
        unseen, 7 or 8 if one stays in the stock, and otherwise 9.
        """
        bit, parents = ONE << card, bits.PARENTS[card]
        if bit & survey.fitting:
            return 0
        if parents & survey.stock & survey.known.holders:
            return 1 if parents & earlier & survey.known.holders else 2
        if bit & KINGS:
            return 3
        if parents & survey.unseen:
            return 5 if parents & survey.stock else 4 if parents & ~survey.unseen else 6
        return 7 if parents & earlier else 8 if parents & survey.stock else 9

    def _bases(self, survey: Survey, node: Node) -> None:
        known, bases, unseen, stock = survey.known, node.bases, survey.unseen, survey.stock
        covered = stock & ~known.shown[2]
        while bases:
            card = bits.lowest(bases)
            bases &= bases - 1
            bit, parents, lower = ONE << card, bits.PARENTS[card], bits.LOWER_IN_SUIT[card]
            buried, wait = min(6, self.game.buried[card]), survey.wait[card]
            depth = buried + 1 >> 1
            self._note(_DEPTH, buried, card >> 2, bit & survey.tops != 0, wait)
            lower_unseen, lower_stock = _up_to(3, lower & unseen), _up_to(3, lower & stock)
            self._note(_EXITS, depth, wait, _up_to(2, parents & unseen), lower_unseen, lower_stock)
            if buried and bit & survey.put_off:
                self._note(_PUT_OFF, buried - 1, wait, 2 + (bit & survey.freeable != 0), survey.phase)
            elif buried:
                self._note(_PUT_OFF, buried - 1, wait, bits.TWIN[card] & survey.stuck != 0, survey.phase)
            if wait == 3:
                unplayed = _up_to(2, parents & stock & ~known.moved[2]) + (parents & covered != 0)
                lower_stuck = 4 if bit & KINGS else _up_to(3, lower & survey.stuck)
                self._note(_BLOCKED, depth, unplayed, _up_to(3, lower & covered), lower_stuck)
            self._finish(BASE, card, earlier=0)

    def _unseen_cards(self, survey: Survey) -> None:
        """Note whether each unseen card would have a place, and what it would do for the bases and stock."""
        known, stuck, cards = survey.known, survey.stuck, survey.unseen
        placeless = survey.stock & ~known.welcome[2]
        for_stock = bits.parents(placeless) | bits.predecessors(placeless)
        placeless &= known.shown[2]
        for_shown = bits.parents(placeless) | bits.predecessors(placeless)
        for_bases = bits.parents(stuck & ~survey.fitting) | bits.predecessors(stuck)
        for_trapped = bits.parents(stuck & ~known.moved[2])
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            bit, lower = ONE << card, bits.LOWER_IN_SUIT[card]
            bases = (bit & for_bases != 0) + (bit & for_trapped != 0)
            stock = (bit & for_stock != 0) + (bit & for_shown != 0)
            self._note(_USE, survey.moment, survey.wait[card], bases, stock, (card >> 2) // 3)
            self._note(_WAY_UP, card >> 2, _up_to(3, lower & survey.unseen), _up_to(3, lower & survey.stock))
            self._finish(UNSEEN_CARD, card, earlier=0)

    def _twins(self, survey: Survey, node: Node) -> None:
        """Note where each pair of twins lies beside its parents, and then the foundations' next cards."""
        parents = other_parents = _PAIRS + min(2, node.empty)
        for pair in range(25, -1, -1):  # from the Kings down
            places = _pair(survey.where[2 * pair], survey.where[2 * pair + 1])
            if places:
                self._note(_TWINS, places, parents)
                self._note(_RANK, pair >> 1, places)
            parents, other_parents = other_parents, places
        due = survey.due
        while due:
            card = bits.lowest(due)
            due &= due - 1
            second = survey.where[card + 4 ^ 2] if card < 48 else 0
            self._note(_FOUNDATION, card >> 2, survey.where[card], second)

    def _totals(self, survey: Survey, branch: Branch, node: Node) -> None:
        game, known, lucky = self.game, survey.known, survey.lucky
        phase, moment, stock, unseen = survey.phase, survey.moment, survey.stock, survey.unseen
        size, waste = min(24, bits.count(stock | game.undrawn)), survey.packets.waste
        welcome = survey.due | survey.fitting
        self._note(_RULES, phase, game.whole, game.take_back, min(2, max(0, node.redeals - 3)))
        self._note(_FACE_DOWN, phase, self.face_down, moment)
        self._note(_STOCK, phase, size, waste % 3)
        drawing = 3 if branch.drawing else 1 + branch.put_off_draw if game.undrawn else 0
        self._note(_TO_DRAW, phase, max(0, size - waste), drawing)
        turning = 0
        if branch.turning:
            several = branch.turning & branch.turning - 1
            turning = 7 if several else min(6, game.buried[bits.lowest(branch.turning)] + 1)
        self._note(_TURNING, phase, turning, (self.face_down + 2) // 3)
        kings_unseen, kings_in_stock = bits.count(KINGS & unseen), bits.count(KINGS & stock)
        self._note(_SPACES, min(3, node.empty), kings_unseen, kings_in_stock, _up_to(2, KINGS & node.bases))
        placeable, wanted = bits.count(unseen & welcome), bits.count(unseen & survey.wanted)
        self._note(_LUCK, min(11, placeable), min(5, wanted), moment)
        ready, soon = welcome & stock, node.this_pass | node.spare
        later = _up_to(3, ready & node.reach & ~soon)
        self._note(_CHOICES, phase, _up_to(3, ready & soon), later, _up_to(3, ready & ~node.reach))
        left, covered = bits.count(stock & ~known.moved[2]), bits.count(stock & ~known.shown[2])
        self._note(_LEFT, phase, min(12, left), min(7, covered))
        left, covered = bits.count(stock & ~lucky.moved[2]), bits.count(stock & ~lucky.shown[2])
        self._note(_LEFT_WITH_LUCK, phase, min(7, left), min(7, covered))
        trapped = bits.count(survey.stuck & ~known.moved[2])
        self._note(_FREEABLE, phase, min(4, bits.count(survey.freeable)), min(4, trapped), moment != 0)
