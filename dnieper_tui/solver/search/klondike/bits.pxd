ctypedef unsigned long long Cards

cdef Cards ACES, FIRST_PAIRS, FIRST_TWINS, ONE
cdef Cards TWIN[52]
cdef Cards PARENTS[52]
cdef Cards CHILDREN[52]
cdef Cards SUCCESSOR[52]
cdef Cards PREDECESSOR[52]
cdef Cards LOWER_IN_SUIT[52]
cdef Cards HIGHER_IN_SUIT[52]
cdef int _EXPONENTS[67]
cdef unsigned char _COUNTS[8192]

cdef int lowest(Cards cards) noexcept
cdef int count(Cards cards) noexcept
cdef Cards twins(Cards cards) noexcept
cdef Cards parents(Cards cards) noexcept
cdef Cards children(Cards cards) noexcept
cdef Cards successors(Cards cards) noexcept
cdef Cards predecessors(Cards cards) noexcept
cdef Cards due(Cards home) noexcept
cdef Cards with_room(Cards holders, Cards built) noexcept
cdef Cards safe(Cards home, bint take_back) noexcept
