cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.move_order cimport MoveOrder
from dnieper_tui.solver.search.klondike.positions cimport Node

cdef Cards EMPTY_COLUMN, KINGS, ONE, PACK
cdef int CROSSED, HOME, STEP, STRAIGHT


@cython.final
cdef class MoveGenerator:
    cdef BitGame game
    cdef MoveOrder order

    @cython.locals(game=BitGame, crossed=Cards, homeward=Cards, beyond=Cards)
    cdef void generate(self, Node node) noexcept
    @cython.locals(game=BitGame, beyond=Cards)
    cdef Cards _beyond_safe_cards(self, Node node, Cards due) noexcept
    @cython.locals(game=BitGame, holders=Cards, waste=Cards, top=int, fresh=Cards)
    cdef bint _is_deadlocked(self, Node node) noexcept
    @cython.locals(game=BitGame, helpers=Cards)
    cdef Cards _movers(self, Node node, Cards tops, Cards due, Cards fitting) noexcept
    @cython.locals(wanted=Cards)
    cdef Cards _helpers(self, Node node, Cards movers, Cards helpers, Cards blocked, Cards fitting) noexcept
    cdef Cards _whole_helpers(self, Node node, Cards movers, Cards helpers, Cards tops, Cards blocked) noexcept
    @cython.locals(cards=Cards)
    cdef Cards _leading_to(self, Cards ends, Cards among) noexcept
    cdef void _offer(self, Node node, Cards cards, int target) noexcept
