cimport cython

from dnieper_tui.solver.search.klondike.bits cimport Cards


@cython.final
cdef class Layout:
    cdef public int count, waste, pass_number
    cdef public int cards[52]
    cdef public int heights[7]
    cdef public int down[7]
    cdef public Cards home
