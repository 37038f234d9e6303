cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.layout cimport Layout
from dnieper_tui.solver.search.klondike.lehmer cimport Lehmer
from dnieper_tui.solver.search.klondike.node cimport Node

cdef Cards KINGS, ONE, PACK
cdef int CROSSED, HOME, STRAIGHT, _NO_STEP, _PASSES_OVER


@cython.final
cdef class Playouts:
    cdef readonly BitGame game
    cdef Lehmer random

    cpdef list wins(self, Layout layout, int games)
    cpdef int next_step(self, Node node) noexcept
    cdef int _step(self, Node node, Cards card, Cards homeward) noexcept
    cdef Cards _next_to_come(self, Cards cards) noexcept
    @cython.locals(card=Cards, count=int)
    cdef Cards _any_of(self, Cards cards) noexcept
