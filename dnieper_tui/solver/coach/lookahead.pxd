cimport cython

from dnieper_tui.solver.coach.branch cimport Branch, HiddenCards
from dnieper_tui.solver.coach.network.network cimport Network, Ratings, chance_of
from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.move_generator cimport MoveGenerator
from dnieper_tui.solver.search.klondike.positions cimport Layout, Node
from dnieper_tui.solver.search.klondike.transpositions cimport TranspositionTable

cdef Cards ONE
cdef int CARD, CROSSED, HOME, STRAIGHT, DRAW_STEP, NO_BRANCH, NO_WAY_ON, _ROOM, _MOST_STEPS, _UNRATED


@cython.final
cdef class Lookahead:
    cdef readonly BitGame game
    cdef MoveGenerator generator
    cdef HiddenCards hidden_cards
    cdef readonly Ratings ratings
    cdef TranspositionTable seen
    cdef Node start
    cdef Branch root
    cdef list tree
    cdef readonly int size
    cdef int best, open_count
    cdef int open[4096]
    cdef int promise[4096]
    cdef readonly long long nodes

    cpdef void load(self, Layout layout, Cards unseen) noexcept
    @cython.locals(root=Branch, hope=int)
    cpdef int search(self, int optimism, int limit) except -2
    cpdef Branch branch(self, int number)
    cpdef int chance(self, int number) except -1
    cpdef go_to(self, int number)
    @cython.locals(kept=Branch)
    cpdef tuple bookmark(self, int number)
    cpdef resume(self, Branch branch, Cards undrawn)
    cpdef bint all_is_known(self) noexcept
    @cython.locals(top=int, place=int)
    cdef int _most_promising(self) noexcept
    @cython.locals(game=BitGame, branch=Branch, child=Branch, node=Node, choice=int, put_off=Cards)
    cdef _open(self, int number)
    @cython.locals(cards=Cards, choice=int)
    cdef Cards _offered(self, Node node, int target) noexcept
    @cython.locals(child=Branch)
    cdef Branch _child(self, int parent, int step)
    cdef _add(self, Branch branch, bint rated)
