cimport cython

from dnieper_tui.solver.search.klondike.bits cimport Cards


@cython.final
cdef class Node:
    cdef public Cards home, hidden, bases, built, crossed, stock, reach, this_pass, spare, opened
    cdef public Cards firsts, seconds, last
    cdef public int empty, waste, redeals, depth, step, untried
    cdef public Node parent
    cdef int choices[40]

    cpdef void copy(self, Node other) noexcept
