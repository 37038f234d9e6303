cimport cython

from dnieper_tui.solver.search.packed.store cimport PackedSpace, Word

cdef int FACE_DOWN, NO_CARDS, KING, _ACES, _KINGS, _NOWHERE
cdef int COLUMN_IN_USE, FACE_DOWN_CARD, NEXT_IN_SAME_COLUMN, STOCK_CARD, UNJOINED_CARD
cdef int _PARENTS[64]
cdef unsigned int _COLUMNS
cdef Word _ONE


cdef class PackedDnipro(PackedSpace):
    cdef int stock[52]
    cdef int lifted[52]
    cdef int slot_under[64]
    cdef int before_deal[7]
    cdef int[::1] burdens

    cdef unsigned int rest_of(self, position) except? 0
    cdef bint is_obstacle(self, int under, int card) noexcept
    cdef bint order_counts(self) noexcept
    cdef try_moves(self)
    @cython.locals(column=int, left=int, suit=int, card=int)
    cdef bint _clear_run(self, int slot) except -1
    @cython.locals(dealt=int)
    cdef _deal(self)
    @cython.locals(left=int, face_up=int, cards=int, target=int)
    cdef _move_groups(self, int source)
    @cython.locals(left=int, built=int, place=int)
    cdef _move(self, int source, int target, int cards)
    cdef int _turned_up(self, int column) except -1
    cpdef stage(self, int number)
    @cython.locals(distance=int)
    cpdef int distance(self, int number) except? -1
    @cython.locals(burden=int, cards=Word, unjoined=Word, card=int)
    cdef int _burden(self, int column) noexcept
