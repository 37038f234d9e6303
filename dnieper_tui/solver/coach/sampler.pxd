cimport cython

from dnieper_tui.solver.coach.player cimport Player
from dnieper_tui.solver.klondike.layout cimport Layout

cdef long long _PRIME, _ROOT, _LOADING


@cython.final
cdef class Sampler:
    cdef readonly Player player
    cdef int holes[52]
    cdef int cards[52]

    @cython.locals(player=Player, luck=cython.longlong, count=int, place=int, turn=int, other=int, won=object)
    cpdef tuple play(self, Layout layout, list unseen, long long seed, int shuffles)
