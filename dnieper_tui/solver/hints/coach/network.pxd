cimport cython

from dnieper_tui.solver.hints.coach.facts cimport Facts

cdef int _HIGHEST
cdef int _CHANCES[751]

cpdef int chance_of(int score) noexcept


@cython.final
cdef class Network:
    cdef bytes rows
    cdef short base[64]
    cdef short heads[16800]
    cdef short sums[64]

    @cython.locals(start=int, biases=int, unit=int, level=cython.longlong, total=cython.longlong)
    cdef int score(self, Facts facts) noexcept
    @cython.locals(a=Py_ssize_t, b=Py_ssize_t, c=Py_ssize_t, d=Py_ssize_t, place=Py_ssize_t, index=int)
    @cython.locals(rows=cython.p_uchar, sums=cython.short[64])
    cdef void _add_up(self, Facts facts) noexcept
    @cython.locals(total=int, place=Py_ssize_t)
    cdef int _weighed(self, Py_ssize_t start) noexcept
