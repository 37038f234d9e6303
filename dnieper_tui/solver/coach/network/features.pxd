cimport cython

from dnieper_tui.solver.coach.branch cimport Branch
from dnieper_tui.solver.coach.network.forecast cimport Forecast, Packets
from dnieper_tui.solver.coach.network.survey cimport Survey, missed
from dnieper_tui.solver.search.klondike cimport bits
from dnieper_tui.solver.search.klondike.bit_game cimport BitGame
from dnieper_tui.solver.search.klondike.bits cimport Cards
from dnieper_tui.solver.search.klondike.positions cimport Node

cdef Cards KINGS, ONE
cdef int STOCK_CARD, BASE, UNSEEN_CARD, POSITION, _FIELDS, _EARLIER, _PAIRS
cdef int _STRIDES[400]
cdef int _SETTING[3]
cdef int _PARENT[3]
cdef int _CHILD[3]
cdef int _TWIN[3]
cdef int _PREDECESSOR[3]
cdef int _SUCCESSOR[3]
cdef int _NEXT, _NEXT_BUT_ONE, _PREVIOUS, _REACH, _PACKET, _PLACE, _COVER, _SMOTHERS, _NEEDS, _HOPE, _KIN, _SHIFT
cdef int _DEPTH, _EXITS, _PUT_OFF, _BLOCKED, _USE, _WAY_UP, _TWINS, _RANK, _FOUNDATION, _RULES, _FACE_DOWN
cdef int _STOCK, _TO_DRAW, _TURNING, _SPACES, _LUCK, _CHOICES, _LEFT, _LEFT_WITH_LUCK, _FREEABLE

cdef int _up_to(int most, Cards cards) noexcept
cdef int _pair(int one, int other) noexcept


@cython.final
cdef class Features:
    cdef BitGame game
    cdef Survey survey
    cdef unsigned short rows[1300]
    cdef readonly int cards[3]
    cdef readonly Py_ssize_t count
    cdef readonly int head
    cdef int face_down, setting

    @cython.locals(game=BitGame, survey=Survey, node=Node, stage=int)
    cpdef bint read(self, Branch branch) noexcept
    @cython.locals(index=Py_ssize_t)
    cpdef int copy_rows(self, unsigned short[::1] into, int start) noexcept
    cdef inline void _add(self, int row) noexcept
    cdef inline void _note(self, int table, int a, int b, int c=*, int d=*, int e=*) noexcept
    cdef inline void _beside(self, int first, int neighbour, Cards earlier) noexcept
    @cython.locals(parent=int, child=int)
    cdef inline void _finish(self, int subject, int card, Cards earlier) noexcept
    @cython.locals(packets=Packets, known=Forecast, lucky=Forecast, index=int, cards=Cards)
    @cython.locals(earlier=Cards, beneath_now=Cards, beneath_next=Cards)
    @cython.locals(soon=int, playable=int, soon_with_luck=int, playable_with_luck=int)
    cdef void _stock_cards(self, Survey survey, Node node) noexcept
    @cython.locals(packets=Packets, in_waste=int, near=int, near_cover=int)
    cdef void _in_its_packet(self, Survey survey, int index, int playable) noexcept
    cdef int _relation(self, int card, Cards other) noexcept
    @cython.locals(way_out=int)
    cdef void _smothers(self, Survey survey, int card, Cards beneath, int when, int detail) noexcept
    @cython.locals(lucky=Forecast, child=int)
    cdef void _stock_card(self, Survey survey, Node node, int card, Cards earlier) noexcept
    cdef int _way_home(self, Survey survey, Node node, int card, Cards earlier) noexcept
    cdef int _way_across(self, Survey survey, int card, Cards earlier) noexcept
    @cython.locals(known=Forecast, bases=Cards, buried=int, unplayed=int, lower_stuck=int)
    cdef void _bases(self, Survey survey, Node node) noexcept
    @cython.locals(known=Forecast, cards=Cards, placeless=Cards, bases=int, stock=int)
    cdef void _unseen_cards(self, Survey survey) noexcept
    @cython.locals(pair=int, parents=int, other_parents=int, due=Cards, second=int)
    cdef void _twins(self, Survey survey, Node node) noexcept
    @cython.locals(game=BitGame, known=Forecast, lucky=Forecast, turning=int, drawing=int, size=int)
    cdef void _totals(self, Survey survey, Branch branch, Node node) noexcept
