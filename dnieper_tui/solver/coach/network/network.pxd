cimport cython

from dnieper_tui.solver.coach.network.features cimport Features

cdef int _HIGHEST
cdef int _CHANCES[751]

cpdef int chance_of(int score) noexcept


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
