cdef class Space:
    cdef public int count

    cpdef add(self, position)
    cpdef int expand(self, int number) except -1
    cpdef list line_to(self, int number)
    cpdef bint is_won(self, int number) except -1
    cpdef int distance(self, int number) except? -1
    cpdef stage(self, int number)
    cpdef long long fingerprint(self, int number) except? -1
    cpdef int bulk(self) except -1
