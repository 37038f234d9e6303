cimport cython

from dnieper_tui.solver.search.packed.store cimport PackedSpace

cdef int CARD_IN_COLUMN, COLUMN_IN_USE, KING, NO_CARDS, _FOUNDATIONS, _NOWHERE
cdef unsigned int _ONE
cdef int _BELOW[56]
cdef int _ABOVE[56]
cdef int _URGENCY[3]

cdef int _card_on(int foundation, int height) noexcept


cdef class PackedNation(PackedSpace):
    cdef int takers[56]
    cdef int urgency[56]
    cdef unsigned int urgency_for
    cdef int[::1] burdens
    cdef unsigned int[::1] burdened_by

    cdef unsigned int rest_of(self, position) except? 0
    cdef bint is_obstacle(self, int under, int card) noexcept
    @cython.locals(space=int, slot=int, top=int)
    cdef try_moves(self)
    @cython.locals(foundation=int, height=int, slots=int, target=int)
    cdef _place(self, int card, int source, int space)
    cdef _build(self, int card, int source, int target)
    @cython.locals(distance=int, foundations=cython.uint)
    cpdef int distance(self, int number) except? -1
    @cython.locals(height=int)
    cdef void _rate_cards(self, unsigned int foundations) noexcept
    @cython.locals(depth=int, buried=int)
    cdef int _burden(self, int column) noexcept
