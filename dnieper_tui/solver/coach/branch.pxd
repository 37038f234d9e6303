cimport cython

from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.node cimport Node


@cython.final
cdef class Branch:
    cdef readonly Node node
    cdef Cards turning, put_off_home, put_off_straight, put_off_crossed
    cdef bint drawing, put_off_draw
    cdef readonly int parent, step, score
    cdef readonly bint rejoins

    cdef void copy(self, Branch other) noexcept
    cpdef bint is_end(self) noexcept
    cdef void put_nothing_off(self) noexcept
