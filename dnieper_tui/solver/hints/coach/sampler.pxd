cimport cython

from dnieper_tui.solver.hints.coach.player cimport QuickPlayer
from dnieper_tui.solver.klondike.layout cimport Layout
from dnieper_tui.solver.klondike.lehmer cimport Lehmer

cdef long long _LOADING


@cython.final
cdef class Sampler:
    cdef readonly QuickPlayer player
    cdef Lehmer random
    cdef int holes[52]
    cdef int cards[52]

    @cython.locals(player=QuickPlayer, count=int, place=int, turn=int, other=int, won=object)
    cpdef tuple play(self, Layout layout, list unseen, long long seed, int shuffles)
