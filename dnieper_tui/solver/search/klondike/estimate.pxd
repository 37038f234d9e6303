cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Node

cdef Cards ONE
cdef int CROSSED, STRAIGHT


@cython.final
cdef class Estimate:
    cdef BitGame game
    cdef Cards across
    cdef int burdens[52]
    cdef public int per_card_out, per_rank_behind, per_empty_column, per_stuck, per_card_buried
    cdef public int per_rank_buried, buries_own_suit, buries_parent, buries_both, per_base_placeable
    cdef public int per_base_due, per_base_twin_built, per_stock_card, per_undrawn, waste_is_used
    cdef public int per_waste_over_own_suit, per_undrawn_before_own_suit, per_stock_rank
    cdef public int per_playable_this_pass, per_playable_next_pass, per_due_in_waste, per_redeal_used

    cdef void load(self, Node node) noexcept
    @cython.locals(game=BitGame, pile=Cards, cards=Cards, burden=int, ranks=int, own_suit=bint, parent=bint)
    cdef Cards _weigh(self, int card) noexcept
    cdef int least(self, Node node) noexcept
    @cython.locals(game=BitGame, score=int)
    cdef int score(self, Node node) noexcept
    @cython.locals(game=BitGame, earlier=Cards, waste=Cards, size=int, ranks=int, over=int, before=int)
    cdef int _stock(self, Node node, Cards due, Cards fitting) noexcept
