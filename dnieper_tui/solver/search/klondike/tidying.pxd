cimport cython

from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Layout, Node
from dnieper_tui.solver.search.klondike.transcript cimport Transcript

cdef Cards ONE, PACK
cdef int CARD, HOME, _NEVER, _NEXT_STOCK_CARD, _HOP


@cython.final
cdef class Tidier:
    cdef object options
    cdef Layout layout
    cdef BitGame table, stock
    cdef Node start, undrawn, trial

    cpdef Transcript transcript(self)
    cpdef int length(self, list steps) except -1
    @cython.locals(draws=int, step=int)
    cdef int _draws(self, Node node, list steps) except -1
    @cython.locals(step=int)
    cdef bint _wins(self, Node start, list steps) except -1
    @cython.locals(node=Node, first=int, before=list)
    cpdef list without_detours(self, list steps)
    @cython.locals(card=int, again=int, step=int, rest=list)
    cdef list _without_detour(self, Node node, list steps, int first)
    @cython.locals(node=Node, stock=Node, place=int, card=int, cost=int)
    cpdef list as_the_cards_come(self, list steps)
    @cython.locals(node=Node, place=int, next_from_stock=int)
    cpdef tuple with_hops_put_off(self, list steps)
    @cython.locals(met=Cards, bit=Cards, place=int, step=int, helps=bint)
    cdef list _ready(self, Node node, list steps)
    @cython.locals(place=int)
    cdef list _cheapest_first(self, Node node, list steps, list costs)


cdef list _brought_forward(list steps, int place)
