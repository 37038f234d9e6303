cimport cython

from dnieper_tui.solver.coach.branch cimport Branch
from dnieper_tui.solver.coach.network.features cimport Features
from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Node

ctypedef unsigned long long Word

cdef Word WORD, STIR, _SCORE
cdef int NO_WAY_ON, _HIGHEST, _SIZE, _ZERO
cdef int _CHANCES[751]

cpdef int chance_of(int score) noexcept
cdef Word _stirred(Word key, Word number) noexcept


@cython.final
cdef class Network:
    cdef signed char[::1] rows
    cdef Py_ssize_t starts[5]
    cdef short biases[160]
    cdef short mix[6144]
    cdef short heads[16800]
    cdef short pools[96]
    cdef short sums[64]

    @cython.locals(index=Py_ssize_t, subject=Py_ssize_t, place=Py_ssize_t, start=int, biases=int, unit=int)
    @cython.locals(width=int, units=int, shift=int)
    @cython.locals(level=cython.longlong, total=cython.longlong)
    cpdef int score(self, Features features) noexcept
    @cython.locals(pool=cython.short[32], sums=cython.short[32], start=Py_ssize_t, place=Py_ssize_t, _=int)
    cdef Py_ssize_t _pool(self, Features features, Py_ssize_t subject, Py_ssize_t index) noexcept
    @cython.locals(sums=cython.short[64], start=Py_ssize_t, place=Py_ssize_t)
    cdef void _add_up(self, Features features, Py_ssize_t index) noexcept
    @cython.locals(total=int, place=Py_ssize_t)
    cdef int _mixed(self, Py_ssize_t start) noexcept
    @cython.locals(total=int, place=Py_ssize_t)
    cdef int _weighed(self, Py_ssize_t start) noexcept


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
