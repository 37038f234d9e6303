cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Node
from dnieper_tui.solver.search.pseudorandom cimport Lehmer

cdef Cards KINGS, ONE, PACK
cdef int CROSSED, HOME, STRAIGHT, _CARDS_AHEAD, _HOME_TOO_SOON, _NO_STEP, _PASSES_OVER


cdef class Playouts:
    cdef BitGame game
    cdef Lehmer random
    cdef readonly Node start

    cpdef list win(self)
    @cython.locals(stock_seen=Cards)
    cpdef int next_step(self, Node node) noexcept
    cdef Cards _base_to_move(self, Cards bases) noexcept
    cdef int _other_step(self, Node node, Cards fitting, Cards homeward) noexcept
    cdef int _step(self, Node node, Cards card, Cards homeward) noexcept
    @cython.locals(card=Cards, count=int)
    cdef Cards _any_of(self, Cards cards) noexcept


cdef class CasualPlayouts(Playouts):
    cdef int _other_step(self, Node node, Cards fitting, Cards homeward) noexcept
    cdef Cards _next_to_come(self, Cards cards) noexcept


cdef class CarefulPlayouts(Playouts):
    @cython.locals(deepest=Cards, depth=int)
    cdef Cards _base_to_move(self, Cards bases) noexcept
    cdef int _other_step(self, Node node, Cards fitting, Cards homeward) noexcept
    cdef Cards _to_build_on(self, Node node, Cards playable) noexcept
    cdef Cards _to_send_home(self, Node node, Cards playable) noexcept
