cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.node cimport Node


@cython.final
cdef class Packets:
    cdef BitGame game
    cdef int cards[52]
    cdef int above_next[52]
    cdef int above_now[52]
    cdef int seen, size, waste

    @cython.locals(game=BitGame, seen=int, known=Cards, place=int, index=int, above=int)
    cdef void read(self, Node node) noexcept
