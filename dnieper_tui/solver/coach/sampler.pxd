cimport cython

from dnieper_tui.solver.coach.lookahead cimport Lookahead
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Layout
from dnieper_tui.solver.search.klondike.search cimport DiveSearch
from dnieper_tui.solver.search.pseudorandom cimport Lehmer

cdef Cards ONE
cdef int WON, NO_BRANCH, CERTAIN, _OPTIMISM, _LIMIT, _WIDE_TURNS, _COUNTED, _SETTLED
cdef long long _SEARCH_NODES, _SEARCH_NODES_A_NODE


@cython.final
cdef class Sampler:
    cdef readonly Lookahead lookahead
    cdef DiveSearch search
    cdef int turns
    cdef long long nodes
    cdef Lehmer random
    cdef int holes[52]
    cdef int cards[52]

    @cython.locals(count=int, place=int, sample=cython.longlong, turn=int)
    cpdef tuple play(self, Layout layout, list unseen, long long first, int samples)
    @cython.locals(game=BitGame)
    cpdef int undrawn(self, Layout layout) except -1
    @cython.locals(ahead=Lookahead, unseen=Cards, place=int, total=int, chance=int, left=int, counted=int, width=int)
    cpdef int played_on(self, Layout layout, int undrawn) except -1
    @cython.locals(search=DiveSearch, won=bint)
    cpdef int solved(self) except -1
    @cython.locals(place=int, other=int)
    cdef _shuffle(self, list unseen, long long seed)
