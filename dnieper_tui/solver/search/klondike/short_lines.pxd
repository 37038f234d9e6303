cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.estimate cimport Estimate
from dnieper_tui.solver.search.klondike.positions cimport Layout, Node

ctypedef unsigned long long Word

cdef Cards KINGS, ONE, PACK
cdef Word WORD, STIR, _MOVES
cdef int CARD, CROSSED, HOME, STEP, STRAIGHT, _MOVE, _PLACE_BITS, _STEP_BITS, _LINK, _ENTRIES_FOR_EACH_KEPT


@cython.final
cdef class BeamSearch:
    cdef bint splits
    cdef BitGame game
    cdef Layout layout
    cdef Estimate estimate
    cdef Node trial
    cdef Word[::1] table
    cdef int size
    cdef list candidates
    cdef readonly long long nodes
    cdef readonly int fewest

    @cython.locals(level=list, spare=list, count=int, place=int, node=Node)
    cpdef list shorter(self, list known, int start, int width, long long nodes, stop)
    @cython.locals(node=Node, first=Node)
    cdef Node _set_out(self, list known, int start)
    cdef void _make(self, Node node, int step, Node child) noexcept
    @cython.locals(game=BitGame)
    cdef _offer(self, Node node, int place)
    @cython.locals(child=Node, score=cython.longlong)
    cdef _rate(self, Node node, int place, Cards cards, int target)
    @cython.locals(count=int, candidate=cython.longlong, link=int)
    cdef int _keep(self, list level, list kept, int width, links) except -1
    @cython.locals(mark=Word, entry=Word)
    cdef bint _is_new(self, Node node) noexcept
