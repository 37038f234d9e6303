cimport cython

from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Layout, Node

cdef Cards ONE


@cython.final
cdef class Branch:
    cdef readonly Node node
    cdef Cards turning, put_off_home, put_off_straight, put_off_crossed
    cdef bint drawing, put_off_draw
    cdef readonly int parent, step, score
    cdef readonly bint rejoins

    cdef void copy(self, Branch other) noexcept
    cpdef bint is_end(self) noexcept
    cdef void put_nothing_off(self) noexcept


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
