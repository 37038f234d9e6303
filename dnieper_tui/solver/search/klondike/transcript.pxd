cimport cython

from dnieper_tui.solver.search.klondike.positions cimport Layout

cdef int CARD, CROSSED, HOME, STRAIGHT, _IN_STOCK, _AT_HOME, _FIRST_KING, _NO_CARD


@cython.final
cdef class Transcript:
    cdef int draw, waste
    cdef bint exact
    cdef readonly list moves
    cdef list columns, stock
    cdef int where[52]
    cdef int down[7]

    cdef bint in_stock(self, int step) noexcept
    cdef bint needs_hop(self, int step) except -1
    @cython.locals(top=int, cards=list)
    cpdef make(self, int step, list steps, int place)
    @cython.locals(target=int, step=int, crossed=bint, is_hop=bint)
    cpdef list follow(self, tuple moves)
    @cython.locals(cards=list, card=int)
    cdef int _card_of(self, move) except -1
    @cython.locals(size=int)
    cdef _draw(self)
    @cython.locals(cards=list, moved=list, left=int)
    cdef _move(self, int card, int target)
    @cython.locals(cards=list)
    cdef int _depth(self, int card) except -1
    @cython.locals(cards=list)
    cdef int _top(self, int slot) except? -1
    cdef bint _is_free(self, int card) except -1
    @cython.locals(later=int)
    cdef int _slot_for(self, int step, list steps, int place) except -1
