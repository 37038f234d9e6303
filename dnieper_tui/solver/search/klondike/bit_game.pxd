cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Layout, Node

cdef Cards ACES, EMPTY_COLUMN, KINGS, ONE
cdef int CARD, CROSSED, HOME, _ENDLESS


@cython.final
cdef class BitGame:
    cdef readonly int draw, passes, drawn
    cdef readonly bint whole, take_back
    cdef bint blind
    cdef Cards floor, at_hand, over_parent
    cdef readonly Cards undrawn
    cdef int place[52]
    cdef Cards under[52]
    cdef Cards order[52]
    cdef Cards up_to[52]
    cdef int cards[52]
    cdef int buried[52]
    cdef int order_size
    cdef public list forced

    cpdef count_every_draw(self)
    cpdef void load(self, Layout layout, Node node) noexcept
    @cython.locals(top=Cards, later=Cards, bit=Cards)
    cdef void _load_stock(self, Layout layout, int first, Node node) noexcept
    @cython.locals(below=Cards, pile=Cards)
    cdef void _load_column(self, Layout layout, int column, int first, Node node) noexcept
    cdef void turn_up(self, Node node, Cards bit) noexcept
    @cython.locals(waste=Cards, later=Cards, thirds=Cards, top=Cards)
    cpdef void take_from_stock(self, Node node, int card) noexcept
    cpdef int draws_to(self, Node node, int card) noexcept
    @cython.locals(next_pass=Cards)
    cdef void look_through_stock(self, Node node, Cards top, Cards later) noexcept
    @cython.locals(place=int)
    cdef int first_of(self, Cards cards) noexcept
    @cython.locals(place=int)
    cdef int last_of(self, Cards cards, int end) noexcept
    cpdef void play(self, Node node, int step, Node child) noexcept
    cpdef void move(self, Node node, int step) noexcept
    cdef Cards uncovered(self, Node node) noexcept
    cpdef void settle(self, Node node, bint progress) noexcept
    cdef Cards room(self, Node node, int target) noexcept
    cpdef bint allows(self, Node node, int step) noexcept
