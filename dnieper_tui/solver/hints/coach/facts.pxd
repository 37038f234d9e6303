cimport cython

from dnieper_tui.solver.hints.coach.branch cimport Branch
from dnieper_tui.solver.hints.coach.forecast cimport Forecast
from dnieper_tui.solver.hints.coach.packets cimport Packets
from dnieper_tui.solver.klondike cimport bits
from dnieper_tui.solver.klondike.bit_game cimport BitGame
from dnieper_tui.solver.klondike.bits cimport Cards
from dnieper_tui.solver.klondike.node cimport Node

cdef Cards KINGS, ONE, PACK
cdef int CROSSED, STRAIGHT, _FIELDS, _NO_CARD
cdef int _STRIDES[160]
cdef int _REACH, _PACKET, _PLACE, _COVER, _SMOTHERS, _NEEDS, _HOPE, _KIN, _DEPTH, _EXITS, _PUT_OFF, _BLOCKED
cdef int _USE, _TWINS, _RANK, _FOUNDATION, _RULES, _FACE_DOWN, _STOCK, _TO_DRAW, _TURNING, _SPACES, _LUCK
cdef int _CHOICES, _LEFT, _LEFT_WITH_LUCK, _FREEABLE
cdef int _HOME, _UNSEEN, _ON_THE_FLOOR, _STUCK, _BUILT, _THIS_PASS, _NEXT_PASS, _OUT_OF_REACH
cdef int _NEVER, _PLACED, _PLAYED_SOON, _PLAYED_LATER, _COVERED, _PLACELESS, _UNKNOWN, _FREED, _TRAPPED

cdef int _up_to(int most, Cards cards) noexcept
cdef int _missed(Cards bit, Cards first, Cards second, Cards third) noexcept
cdef int _pair(int one, int other) noexcept


@cython.final
cdef class Facts:
    cdef BitGame game
    cdef Packets packets
    cdef Forecast known, lucky
    cdef unsigned short rows[640]
    cdef readonly int count, head
    cdef int phase, moment
    cdef Cards unseen, stock, stuck, tops, due, fitting, wanted, freeable, put_off
    cdef int where[64]
    cdef int need[64]

    @cython.locals(game=BitGame, node=Node, known=Forecast)
    cpdef bint read(self, Branch branch) noexcept
    @cython.locals(index=int)
    cpdef int copy_rows(self, int[::1] into, int start) noexcept
    cdef inline void _note(self, int table, int a, int b, int c=*, int d=*, int e=*) noexcept
    @cython.locals(game=BitGame, wanted=Cards, fresh=Cards, cards=Cards)
    cdef void _survey(self, Branch branch, Node node) noexcept
    @cython.locals(known=Forecast, card=int, where=int, need=int)
    cdef void _place_cards(self, Node node) noexcept
    cdef int _nearness(self, int card) noexcept
    @cython.locals(packets=Packets, index=int, playable=int, beneath_now=Cards, beneath_next=Cards, in_waste=int, now=int)
    cdef void _drawn_cards(self, bint drawing, bint comes_round) noexcept
    cdef int _tie(self, int card, Cards other) noexcept
    @cython.locals(way_out=int)
    cdef void _smothers(self, int card, Cards beneath, int kind, int detail) noexcept
    @cython.locals(earlier=Cards, cards=Cards, index=int)
    cdef void _stock_cards(self, Node node) noexcept
    @cython.locals(lucky=Forecast, child=int)
    cdef void _stock_card(self, Node node, int card, Cards earlier) noexcept
    cdef int _way_home(self, Node node, int card, Cards earlier) noexcept
    cdef int _way_across(self, int card, Cards earlier) noexcept
    @cython.locals(known=Forecast, bases=Cards, buried=int, unplayed=int, lower_stuck=int)
    cdef void _bases(self, Node node) noexcept
    @cython.locals(known=Forecast, cards=Cards, placeless=Cards, bases=int, stock=int)
    cdef void _unseen_cards(self, Node node) noexcept
    @cython.locals(pair=int, parents=int, other_parents=int, due=Cards)
    cdef void _twins(self, Node node) noexcept
    @cython.locals(game=BitGame, known=Forecast, turning=int, drawing=int, face_down=int, size=int)
    cdef void _totals(self, Branch branch, Node node) noexcept
