cimport cython

from dnieper_tui.solver.search.generic.space cimport Space

cdef int _BULK_OF_A_STAGE, _MOVES_BETWEEN_POLLS, _POSITIONS_BETWEEN_POLLS, _NUMBER_BITS, _LAST_NUMBER


@cython.final
@cython.no_gc
cdef class StageQueue:
    cdef list waiting
    cdef long long turns

    @cython.locals(best=cython.longlong)
    cdef long long entry(self) noexcept


@cython.final
cdef class BestFirstSearch:
    cdef readonly long long nodes
    cdef readonly list line
    cdef Space space
    cdef dict stages
    cdef list stage_of, queue

    @cython.locals(space=Space, stage=StageQueue, entry=cython.longlong, next_poll=cython.longlong, number=int)
    cpdef run(self, nodes, stop)
    @cython.locals(stage=StageQueue, distance=cython.longlong, entry=cython.longlong, best=cython.longlong)
    cdef _meet(self, int number)


@cython.locals(near=Space, space=Space, number=int, on_line=int)
cpdef list shortest_near(new_space, list line, long long nodes, stop)
