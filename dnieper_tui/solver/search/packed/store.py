"""Packed positions. Each column is stored once and given a number, so a position is a short row of ints."""

from collections.abc import Hashable
from mmap import mmap

from ....engine.moves import DRAW, Move
from ....engine.position import Position
from ....engine.rules.base import Rules
from ..generic.search import MOST_BULK
from ..generic.space import Space
from ..pseudorandom import STIR, WORD
from .cards import FACE_DOWN, NO_CARDS

# A move is three bytes: its source, its target and its cards. A pile is its place among the columns and the
# foundations, and the move 0 is a deal.
_DEAL = 0

# A search looks at its bulk only now and then, so it may go a little past the limit.
_ROOM = MOST_BULK + 50_000
_FIRST_SIZE = 10  # sizes of an index are powers of two; this is the exponent
_NONE = -1


def blank(bytes_each: int, count: int = _ROOM) -> memoryview:
    """Return zeroed bytes, which take up memory only once they are written to."""
    return memoryview(mmap(-1, bytes_each * count))


class Index:
    """Numbers its entries from 0, and finds them by key. Several may have the same key."""

    def __init__(self) -> None:
        self.count = 0
        self.keys = blank(bytes_each=8).cast("Q")
        # Both hold an entry's number plus one, so that 0 is none.
        self.earlier = blank(bytes_each=4).cast("i")
        self.latest = blank(bytes_each=4, count=1 << _FIRST_SIZE).cast("i")
        self.size = _FIRST_SIZE

    def find(self, key: int, after: int) -> int:
        """Return the next entry with a key after the entry `after`, or the first if that is `_NONE`."""
        if after == _NONE:
            entry = self.latest[(key * STIR & WORD) >> 64 - self.size] - 1
        else:
            entry = self.earlier[after] - 1
        while entry != _NONE and self.keys[entry] != key:
            entry = self.earlier[entry] - 1
        return entry

    def add(self, key: int) -> int:
        if self.count >> self.size - 1 and 1 << self.size < _ROOM:
            self.size += 2
            self.latest = blank(bytes_each=4, count=1 << self.size).cast("i")
            for entry in range(self.count):
                self._link(entry)
        self.keys[self.count] = key
        self._link(self.count)
        self.count += 1
        return self.count - 1

    def _link(self, entry: int) -> None:
        bucket = (self.keys[entry] * STIR & WORD) >> 64 - self.size
        self.earlier[entry] = self.latest[bucket]
        self.latest[bucket] = entry + 1


class PackedSpace(Space):
    """A space of packed positions. A game adds its guide's moves and measures, in the same order.

    A column is its top card and the column `under` that. A position is a column for each slot, and one more
    int, the *rest*, for the stock or the foundations.
    """

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.width = rules.column_count
        self.piles = (*rules.columns, *rules.foundations)

        self.columns = Index()
        self.columns.add(0)
        self.top = blank(bytes_each=1)
        self.under = blank(bytes_each=4).cast("i")
        self.marks = blank(bytes_each=8).cast("Q")  # a hash of its cards
        self.obstacles = blank(
            bytes_each=1
        )  # how many of its cards only a move that cannot be undone will clear

        self.positions = Index()
        self.rows = blank(bytes_each=4 * self.width).cast("i")
        self.rests = blank(bytes_each=4).cast("I")
        self.parents = blank(bytes_each=4).cast("i")
        self.moves = blank(bytes_each=4).cast("i")

        # The position being worked on.
        self.row = [0] * 12
        self.rest = 0
        self.parent = _NONE
        self.tried = 0

    def rest_of(self, position: Position) -> int:
        raise NotImplementedError

    def try_moves(self) -> None:
        """Make each move in `row` and `rest`, `meet` the result, and take the move back."""
        raise NotImplementedError

    def is_obstacle(self, under: int, card: int) -> bool:
        """Return whether a card put on this column can be cleared only by a move that cannot be undone."""
        raise NotImplementedError

    def order_counts(self) -> bool:
        """Return whether it matters which column is which."""
        return False

    def add(self, position: Position) -> None:
        for slot, cards in enumerate(position.columns):
            column, down = NO_CARDS, position.down[slot]
            for place, card in enumerate(cards):
                column = self.with_card(column, card + FACE_DOWN if place < down else card)
            self.row[slot] = column
        self.rest = self.rest_of(position)
        self.parent = _NONE
        self.meet(source=0, target=0, cards=0)

    def expand(self, number: int) -> int:
        for slot in range(self.width):
            self.row[slot] = self.rows[number * self.width + slot]
        self.rest = self.rests[number]
        self.parent = number
        self.tried = 0
        self.try_moves()
        return self.tried

    def with_card(self, under: int, card: int) -> int:
        """Return the number of the column that is the column `under` with one more card."""
        key = under << 8 | card
        column = self.columns.find(key, _NONE)
        if column == _NONE:
            column = self.columns.add(key)
            self.top[column] = card
            self.under[column] = under
            mark = (self.marks[under] + card) * STIR & WORD
            self.marks[column] = ((mark ^ mark >> 32) * STIR & WORD) >> 8
            self.obstacles[column] = self.obstacles[under] + self.is_obstacle(under, card)
        return column

    def meet(self, source: int, target: int, cards: int) -> None:
        """Keep the position being worked on, if it is new, with the move that led to it."""
        self.tried += 1
        key, ordered = self.rest, self.order_counts()
        for slot in range(self.width):
            key += self.marks[self.row[slot]] * (slot + 1 if ordered else 1)
        other = self.positions.find(key, _NONE)
        while other != _NONE:
            if self._is_same(other, ordered):
                return
            other = self.positions.find(key, other)
        number = self.positions.add(key)
        for slot in range(self.width):
            self.rows[number * self.width + slot] = self.row[slot]
        self.rests[number] = self.rest
        self.parents[number] = self.parent
        self.moves[number] = source << 16 | target << 8 | cards
        self.count += 1

    def _is_same(self, number: int, ordered: bool) -> bool:
        """Compare a kept position with the one being worked on, whole, so that two are never confused."""
        if self.rests[number] != self.rest:
            return False
        first = number * self.width
        for slot in range(self.width):
            column = self.row[slot]
            if self.rows[first + slot] != column:
                surplus = 0
                for other in range(self.width):
                    surplus += (self.row[other] == column) - (self.rows[first + other] == column)
                if ordered or surplus:
                    return False
        return True

    def line_to(self, number: int) -> list[Move]:
        moves = []
        while self.parents[number] != _NONE:
            moves.append(self._unpacked(self.moves[number]))
            number = self.parents[number]
        return moves[::-1]

    def _unpacked(self, move: int) -> Move:
        if move == _DEAL:
            return DRAW
        return Move(self.piles[move >> 16], self.piles[move >> 8 & 255].group, move & 255)

    def is_won(self, number: int) -> bool:
        return self.rows[number * self.width] == NO_CARDS and self.distance(number) == 0

    def stage(self, number: int) -> Hashable:
        return self.obstacles_in(number)

    def obstacles_in(self, number: int) -> int:
        """Return the number of obstacles in each column of a position, in five bits each."""
        obstacles = 0
        for slot in range(self.width):
            obstacles = obstacles << 5 | self.obstacles[self.rows[number * self.width + slot]] & 31
        return obstacles

    def fingerprint(self, number: int) -> int:
        return self.positions.keys[number] >> 1

    def bulk(self) -> int:
        return self.count + self.columns.count
