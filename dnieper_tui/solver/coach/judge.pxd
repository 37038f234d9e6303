cimport cython

from dnieper_tui.solver.klondike cimport bits
from dnieper_tui.solver.klondike.bits cimport Cards
from dnieper_tui.solver.klondike.game cimport Game
from dnieper_tui.solver.klondike.node cimport Node

cdef Cards KINGS, ONE
cdef int HOME, STRAIGHT, _ROW


@cython.locals(count=int)
cdef int _count(Cards cards) noexcept


@cython.final
cdef class Judge:
    cdef Game game
    cdef int weights[224]
    cdef long long place, total

    @cython.locals(game=Game, kind=int)
    cdef int merit(self, Node node, Node after, int card, int target, Cards wanted) noexcept
    cdef inline void _weigh(self, int trait) noexcept
    @cython.locals(onward=Cards)
    cdef void _weigh_card(self, Node node, int card, Cards wanted) noexcept
    cdef void _weigh_going_home(self, Node node, Cards bit) noexcept
    @cython.locals(parents=Cards, earlier=Cards, lower=Cards)
    cdef void _weigh_building(self, Node node, Cards bit, int target) noexcept
    cdef void _weigh_uncovering(self, Node node, int card) noexcept
    cdef void _weigh_drawing(self, Node node, Node after, Cards wanted) noexcept
