cimport cython

from dnieper_tui.solver.klondike.bits cimport Cards
from dnieper_tui.solver.klondike.chooser cimport Chooser
from dnieper_tui.solver.klondike.game cimport Game
from dnieper_tui.solver.klondike.layout cimport Layout
from dnieper_tui.solver.klondike.node cimport Node
from dnieper_tui.solver.klondike.seen cimport Seen

cdef Cards PACK
cdef int OPEN, WON, LOST, STEP, _FIRST_DIVE, _DIVE, _NODES_PER_EXTRA_STEP, _MOST_KEPT


@cython.final
cdef class Search:
    cdef readonly Game game
    cdef readonly Chooser chooser
    cdef Seen seen
    cdef Node root, origin, node
    cdef list waiting, pool
    cdef int waiting_count, level, used
    cdef long long luck, dive_end
    cdef readonly long long nodes
    cdef readonly int result

    cpdef load(self, Layout layout)
    cpdef int run(self, long long nodes) except -1
    @cython.locals(game=Game, chooser=Chooser, seen=Seen, node=Node, child=Node)
    cdef int _dive(self, long long end) except -1
    cdef _leave_dive(self)
    @cython.locals(nodes=list)
    cdef _start_dive(self)
