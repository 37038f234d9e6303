cimport cython

from dnieper_tui.solver.coach.branch cimport Branch
from dnieper_tui.solver.coach.network.forecast cimport Forecast, Packets
from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Node

cdef Cards KINGS, ONE, PACK
cdef int CROSSED, STRAIGHT
cdef int _HOME, _UNSEEN, _ON_THE_FLOOR, _STUCK, _BUILT, _THIS_PASS, _NEXT_PASS, _OUT_OF_REACH
cdef int _NEVER, _PLACED, _PLAYED_SOON, _PLAYED_LATER, _COVERED, _PLACELESS, _UNKNOWN, _FREED, _TRAPPED
cdef int _A_KIND, _FIRST_IN_STOCK, _AN_ABOVE, _A_NEARNESS, _A_FATE

cpdef int missed(Cards bit, Cards first, Cards second, Cards third) noexcept


@cython.final
cdef class Survey:
    cdef BitGame game
    cdef Packets packets
    cdef Forecast known, lucky
    cdef int phase, moment
    cdef bint comes_round
    cdef Cards unseen, stock, stuck, tops, due, fitting, wanted, freeable, put_off
    cdef int where[52]
    cdef int need[52]
    cdef int state[56]
    cdef int wait[52]
    cdef int fate[52]
    cdef int nearness[52]
    cdef int timing[52]

    @cython.locals(node=Node)
    cdef bint read(self, Branch branch) noexcept
    @cython.locals(game=BitGame)
    cdef void _sort_cards(self, Branch branch, Node node) noexcept
    @cython.locals(wanted=Cards, fresh=Cards, cards=Cards)
    cdef void _find_wanted(self) noexcept
    @cython.locals(known=Forecast, card=int, where=int, need=int, state=int)
    cdef void _place_cards(self, Node node) noexcept
    @cython.locals(packets=Packets, index=int, timing=int)
    cdef void _time_cards(self, bint drawing) noexcept
