cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Node

cdef Cards ACES, KINGS, ONE
cdef int CROSSED, STRAIGHT, _LAST, _ENDLESS


@cython.final
cdef class Packets:
    cdef BitGame game
    cdef int cards[52]
    cdef int above_next[52]
    cdef int above_now[52]
    cdef int seen, size, waste

    @cython.locals(game=BitGame, seen=int, known=Cards, place=int, index=int, above=int)
    cdef void read(self, Node node) noexcept


@cython.final
cdef class Forecast:
    cdef BitGame game
    cdef Packets packets
    cdef Cards shown[3]
    cdef Cards moved[3]
    cdef Cards welcome[3]
    cdef Cards home, due, fitting, holders, came_up, loose, waiting

    @cython.locals(game=BitGame, packets=Packets, index=int, passes=int, going_on=bint)
    cdef void run(self, Node node, bint drawing, Cards given) noexcept
    cdef void _record(self, int stage, Node node) noexcept
    @cython.locals(packets=Packets, waiting=Cards, slack=int, index=int)
    cdef bint _next_pass(self, Node node) noexcept
    cdef void _turn_to(self, Node node, int index) noexcept
    @cython.locals(placed=Cards)
    cdef void _spread(self, Node node) noexcept
