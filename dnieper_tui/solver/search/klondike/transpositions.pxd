cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.positions cimport Node

ctypedef unsigned long long Word

cdef Word WORD, STIR, _CLOCK, _LANE, _END_OF_PASS
cdef int _FIRST_SIZE, _PROBES


@cython.final
cdef class TranspositionTable:
    cdef BitGame game
    cdef Word[::1] words
    cdef int limit, size, count

    cdef void clear(self) noexcept
    cdef int add(self, Node node) except -1
    cdef Word _drawn(self, Node node) noexcept
    @cython.locals(index=Py_ssize_t)
    cdef bint _add(self, Word first, Word second) noexcept
    @cython.locals(old=Word[::1], used=Py_ssize_t, index=Py_ssize_t)
    cdef _grow(self)


@cython.locals(redealt=bint)
cdef bint _leads_to(Word earlier, Word later) noexcept
