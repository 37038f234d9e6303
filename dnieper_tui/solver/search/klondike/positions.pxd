cimport cython

from dnieper_tui.solver.search.klondike.bits cimport Cards


@cython.final
cdef class Layout:
    cdef public int count, waste, pass_number
    cdef public int cards[52]
    cdef public int heights[7]
    cdef public int down[7]
    cdef public Cards home


@cython.final
cdef class Node:
    cdef public Cards home, hidden, bases, built, crossed, stock, reach, this_pass, spare, opened
    cdef public Cards firsts, seconds, last
    cdef public int empty, waste, redeals, depth, step, untried
    cdef public Node parent
    cdef int choices[40]

    cpdef void copy(self, Node other) noexcept
