cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Node

cdef Cards KINGS, ONE, PACK
cdef int CARD, CROSSED, HOME, STRAIGHT, _LEAD_PER_STEP

cdef int _kind(int step) noexcept


@cython.final
cdef class MoveOrder:
    cdef BitGame game
    cdef int lead[128]
    cdef Cards needed, fitting, due
    cdef int least_rank
    cdef public int base_home, stock_home, built_home, per_rank_ahead, successor_is_base, successor_is_stock
    cdef public int child_is_stuck, frees_place_for_twin
    cdef public int turn_up, per_card_buried, shows_playable, empty_column, king_waits
    cdef public int stock_to_column, per_place_in_stock, per_card_in_waste, redeal, take_back, leads_to_turn_up
    cdef public int child_is_base, child_is_hidden, child_is_stock, could_go_home, king_from_stock, king_base
    cdef public int hop, hop_frees_due, covers_due, twin_is_stuck, twin_buries_parent

    cdef void prepare(self, Node node, Cards due, Cards fitting, Cards needed) noexcept
    @cython.locals(score=int)
    cdef int score(self, Node node, int step) noexcept
    @cython.locals(score=int)
    cdef int _homeward(self, Node node, int card) noexcept
    @cython.locals(score=int)
    cdef int _to_column(self, Node node, int step) noexcept
    @cython.locals(place=int)
    cdef follow(self, list line)
