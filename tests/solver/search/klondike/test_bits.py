from itertools import product

from dnieper_tui.engine.cards import DECK, card
from dnieper_tui.engine.catalogue import rules_for
from dnieper_tui.engine.moves import FOUNDATIONS, Move, column
from dnieper_tui.engine.position import Position
from dnieper_tui.solver.search.klondike import bits
from dnieper_tui.solver.search.klondike.cards import BY_NUMBER, PACK, number
from tests.support.builds import uncompiled_only

RULES = rules_for("dnieper")


def as_set(cards):
    return sum(1 << number(each) for each in cards)


@uncompiled_only
def test_every_card_has_its_own_bit():
    assert as_set(DECK) == PACK
    assert [BY_NUMBER[bits.lowest(as_set([each]) | 1 << 55)] for each in DECK] == list(DECK)


@uncompiled_only
def test_shifts_find_the_relatives_that_the_engine_knows():
    for one in DECK:
        bit = as_set([one])
        assert bits.parents(bit) & PACK == as_set(each for each in DECK if RULES.builds_on(one, each))
        assert bits.children(bit) == as_set(each for each in DECK if RULES.builds_on(each, one))
        assert bits.twins(bit) == as_set([card(one.rank, 3 - one.suit)])
        assert bits.successors(bit) & PACK == as_set(each for each in DECK if each == one + 4)
        assert bits.predecessors(bit) == as_set(each for each in DECK if each == one - 4)


@uncompiled_only
def test_the_safe_cards_are_those_that_auto_play_sends_up():
    for take_back, heights, suit in product((False, True), product(range(5), repeat=4), range(4)):
        home = as_set(each for each in DECK if each.rank <= heights[each.suit])
        due = card(heights[suit] + 1, suit)
        position = Position(((due,),), (0,), foundations=heights)
        is_safe = rules_for("dnieper", take_back=take_back).is_safe(position, Move(column(0), FOUNDATIONS))
        assert bool(bits.due(home) & bits.safe(home, take_back) & as_set([due])) == is_safe
