cimport cython

from dnieper_tui.solver.klondike cimport bits
from dnieper_tui.solver.klondike.bits cimport Cards
from dnieper_tui.solver.klondike.bit_game cimport BitGame
from dnieper_tui.solver.klondike.node cimport Node

cdef Cards KINGS, ONE, PACK
cdef int HOME, STRAIGHT

cdef int _of_pair(Cards cards) noexcept
cdef int _balance(Cards gained, Cards lost, Cards among) noexcept


@cython.final
cdef class TraitWeights:
    cdef public int constant, per_four_ranks, is_king, twin_is_stuck, twin_is_hidden, twin_is_stock
    cdef public int twin_is_built, child_is_stuck, per_child_hidden, per_child_in_stock, successor_is_base
    cdef public int successor_is_hidden, is_wanted, suit_leads_to_base, per_empty_column, king_waits
    cdef public int per_grandchild_unplaced, successor_is_stock, strands_child, child_is_built
    cdef public int per_two_ranks_ahead, parent_is_due, parent_is_stuck, no_earlier_card_hidden
    cdef public int per_card_buried, one_card_buried, king_is_stock, per_king_hidden, carries_child
    cdef public int per_four_in_waste, per_playable_gained, per_wanted_gained, per_due_soon_gained
    cdef public int per_four_gained, leaves_two_over, per_redeal, per_two_drawn


@cython.final
cdef class Evaluator:
    cdef BitGame game
    cdef TraitWeights turn_up_home, turn_up_across, last_card_home, last_card_across
    cdef TraitWeights stock_card_home, stock_card_across, other_card_home, other_card_across

    @cython.locals(weights=TraitWeights, score=int)
    cdef int score(self, Node node, Node after, int card, int target, Cards wanted) noexcept
    @cython.locals(onward=Cards)
    cdef int _card(self, TraitWeights weights, Node node, int card, Cards wanted) noexcept
    cdef int _going_home(self, TraitWeights weights, Node node, int card) noexcept
    @cython.locals(parents=Cards, earlier=Cards)
    cdef int _building(self, TraitWeights weights, Node node, int card, int target) noexcept
    cdef int _uncovering(self, TraitWeights weights, Node node, int card) noexcept
    cdef int _drawing(self, TraitWeights weights, Node node, Node after, Cards wanted) noexcept
