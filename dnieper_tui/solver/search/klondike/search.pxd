cimport cython

from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.move_generator cimport MoveGenerator
from dnieper_tui.solver.search.klondike.positions cimport Layout, Node
from dnieper_tui.solver.search.klondike.transpositions cimport TranspositionTable
from dnieper_tui.solver.search.pseudorandom cimport Lehmer

cdef Cards PACK
cdef int OPEN, WON, LOST, STEP, _FIRST_DIVE, _DIVE, _NODES_PER_EXTRA_STEP, _MOST_KEPT


@cython.final
cdef class DiveSearch:
    cdef readonly BitGame game
    cdef MoveGenerator generator
    cdef TranspositionTable seen
    cdef Node root, origin, node
    cdef list waiting, pool
    cdef int waiting_count, level, used
    cdef Lehmer random
    cdef long long dive_end
    cdef readonly long long nodes
    cdef readonly int result

    cpdef load(self, Layout layout)
    cpdef follow(self, list line)
    cdef start_from(self, Node node)
    cpdef int run(self, long long nodes) except -1
    @cython.locals(game=BitGame, generator=MoveGenerator, seen=TranspositionTable, node=Node, child=Node)
    cdef int _dive(self, long long end) except -1
    cdef _leave_dive(self)
    @cython.locals(nodes=list)
    cdef _start_dive(self)
