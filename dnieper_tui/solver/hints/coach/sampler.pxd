cimport cython

from dnieper_tui.solver.hints.coach.player cimport QuickPlayer
from dnieper_tui.solver.klondike.layout cimport Layout
from dnieper_tui.solver.klondike.lehmer cimport Lehmer
from dnieper_tui.solver.klondike.search cimport DiveSearch

cdef int WON
cdef long long _LOADING, _SEARCH_NODES


@cython.final
cdef class Sampler:
    cdef readonly QuickPlayer player
    cdef DiveSearch search
    cdef long long nodes
    cdef Lehmer random
    cdef int holes[52]
    cdef int cards[52]

    @cython.locals(count=int, place=int, sample=cython.longlong, turn=int, won=object)
    cpdef tuple play(self, Layout layout, list unseen, long long first, int samples)
    @cython.locals(place=int, other=int)
    cdef _shuffle(self, list unseen, long long seed)
    @cython.locals(won=bint)
    cdef bint _wins(self, Layout layout) except -1
