cimport cython

from dnieper_tui.solver.hints.coach.evaluator cimport Evaluator
from dnieper_tui.solver.klondike cimport bits
from dnieper_tui.solver.klondike.bits cimport Cards
from dnieper_tui.solver.klondike.bit_game cimport BitGame
from dnieper_tui.solver.klondike.layout cimport Layout
from dnieper_tui.solver.klondike.node cimport Node

cdef Cards KINGS, ONE, PACK
cdef int CARD, CROSSED, HOME, STRAIGHT, _ROW, _END, _NO_WAY, _SIGHT, _TURN_UP, _FREE_TURN_UP


@cython.final
cdef class QuickPlayer:
    cdef BitGame game
    cdef Evaluator evaluator
    cdef Node root
    cdef list ahead
    cdef int far_sight
    cdef bint hunting, cut_short
    cdef int lines[64]
    cdef long long nodes

    @cython.locals(game=BitGame, node=Node, place=int)
    cpdef bint wins(self, Layout layout) noexcept
    cpdef list first_steps(self, Layout layout)
    @cython.locals(sight=int)
    cdef bint _choose(self, Node node) noexcept
    @cython.locals(means=bint)
    cdef bint _make(self, Node node, int step) noexcept
    @cython.locals(game=BitGame, returnable=Cards, runs=Cards, useful=Cards, crossed=Cards, tops=Cards, best=int)
    cdef int _best(self, Node node, int level, int sight, Cards homeward, Cards movers) noexcept
    @cython.locals(child=Node, here=int, score=int, sight=int, place=int)
    cdef int _try(self, Node node, int level, int sight, Cards cards, int target, Cards wanted, int best) noexcept
    @cython.locals(onward=int)
    cdef int _onward(self, Node node, Node child, int level, int sight, int step, Cards wanted) noexcept


@cython.locals(wanted=Cards, fresh=Cards)
cdef Cards _leading_to(Cards runs, Cards blocked, Cards helpers, Cards placeable) noexcept
