cimport cython

from dnieper_tui.solver.coach.branch cimport Branch
from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.layout cimport Layout
from dnieper_tui.solver.search.klondike.node cimport Node

cdef Cards ONE


@cython.final
cdef class HiddenCards:
    cdef BitGame game

    @cython.locals(game=BitGame, node=Node)
    cdef void load(self, Layout layout, Cards unseen, Branch branch) noexcept
    @cython.locals(gone=Cards)
    cdef void note_turning(self, Cards bases, Branch branch) noexcept
    cdef void show(self, Branch branch) noexcept
    @cython.locals(game=BitGame, node=Node, top=Cards, start=int, end=int, place=int)
    cdef void _draw(self, Branch branch) noexcept
