ctypedef unsigned long long Cards

cdef Cards ACES, FIRST_PAIRS, FIRST_TWINS
cdef int _EXPONENTS[67]

cdef int lowest(Cards cards) noexcept
cdef Cards twins(Cards cards) noexcept
cdef Cards parents(Cards cards) noexcept
cdef Cards children(Cards cards) noexcept
cdef Cards successors(Cards cards) noexcept
cdef Cards predecessors(Cards cards) noexcept
cdef Cards due(Cards home) noexcept
cdef Cards with_room(Cards holders, Cards built) noexcept
cdef Cards safe(Cards home, bint take_back) noexcept
