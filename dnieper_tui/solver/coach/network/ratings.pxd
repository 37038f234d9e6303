cimport cython

from dnieper_tui.solver.coach.branch cimport Branch
from dnieper_tui.solver.coach.network.features cimport Features
from dnieper_tui.solver.coach.network.network cimport Network
from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.node cimport Node

ctypedef unsigned long long Word

cdef Word WORD, STIR, _SCORE
cdef int NO_WAY_ON, _SIZE, _ZERO

cdef Word _stirred(Word key, Word number) noexcept


@cython.final
cdef class Ratings:
    cdef BitGame game
    cdef Network network
    cdef readonly Features features
    cdef Word[::1] entries

    @cython.locals(place=Py_ssize_t, check=Word, score=int)
    cdef int score(self, Branch branch) noexcept
    @cython.locals(game=BitGame, node=Node, turning=int, bases=Cards, order=Word, seen=Cards, place=int)
    cdef Word _key(self, Branch branch) noexcept
