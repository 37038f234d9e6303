cimport cython

cdef long long _MODULUS, _MULTIPLIER


@cython.final
cdef class Lehmer:
    cdef long long state

    cdef void reset(self) noexcept
    @cython.locals(state=cython.longlong)
    cdef void seed(self, long long number) noexcept
    cdef int below(self, int limit) noexcept
