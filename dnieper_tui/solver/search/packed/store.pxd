cimport cython

from dnieper_tui.solver.search.generic.space cimport Space

ctypedef unsigned long long Word

cdef Word WORD, STIR
cdef int FACE_DOWN, NO_CARDS, _DEAL, _ROOM, _FIRST_SIZE, _NONE


@cython.final
cdef class Index:
    cdef int count, size
    cdef Word[::1] keys
    cdef int[::1] earlier, latest

    @cython.locals(entry=int)
    cdef int find(self, Word key, int after) noexcept
    @cython.locals(entry=int)
    cdef int add(self, Word key) except -1
    cdef void _link(self, int entry) noexcept


cdef class PackedSpace(Space):
    cdef int width, parent, tried
    cdef tuple piles
    cdef Index columns, positions
    cdef unsigned char[::1] top, obstacles
    cdef int[::1] under, rows, parents, moves
    cdef Word[::1] marks
    cdef unsigned int[::1] rests
    cdef int row[12]
    cdef unsigned int rest

    cdef unsigned int rest_of(self, position) except? 0
    cdef try_moves(self)
    cdef bint is_obstacle(self, int under, int card) noexcept
    cdef bint order_counts(self) noexcept
    @cython.locals(slot=int, column=int, down=int, place=int, card=int)
    cpdef add(self, position)
    cpdef int expand(self, int number) except -1
    @cython.locals(key=Word, mark=Word)
    cdef int with_card(self, int under, int card) except -1
    @cython.locals(key=Word, ordered=bint)
    cdef meet(self, int source, int target, int cards)
    @cython.locals(surplus=int)
    cdef bint _is_same(self, int number, bint ordered) noexcept
    cpdef list line_to(self, int number)
    cdef _unpacked(self, int move)
    cpdef bint is_won(self, int number) except -1
    cpdef stage(self, int number)
    @cython.locals(obstacles=Word)
    cdef Word obstacles_in(self, int number) noexcept
    cpdef long long fingerprint(self, int number) except? -1
    cpdef int bulk(self) except -1
