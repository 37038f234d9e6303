cimport cython

from dnieper_tui.solver.klondike cimport bits
from dnieper_tui.solver.klondike.bits cimport Cards
from dnieper_tui.solver.klondike.game cimport Game
from dnieper_tui.solver.klondike.node cimport Node

cdef Cards EMPTY_COLUMN, KINGS, ONE
cdef int CROSSED, HOME, STRAIGHT
cdef int W[40]


@cython.final
cdef class Chooser:
    cdef Game game
    cdef bint hasty
    cdef Cards needed

    @cython.locals(crossed=Cards, homeward=Cards)
    cdef void choose(self, Node node) noexcept
    @cython.locals(wanted=Cards)
    cdef Cards _helpers(self, Node node, Cards movers, Cards helpers, Cards blocked, Cards placeable) noexcept
    cdef Cards _whole_helpers(
        self, Node node, Cards movers, Cards helpers, Cards tops, Cards blocked, Cards placeable
    ) noexcept
    @cython.locals(cards=Cards)
    cdef Cards _leading_to(self, Node node, Cards face_up) noexcept
    cdef void _offer(self, Node node, Cards cards, int target) noexcept
    cdef int _merit(self, Node node, int card, int target) noexcept
