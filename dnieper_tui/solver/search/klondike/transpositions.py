"""The positions that a search has met: a hash table of whole keys, so two are never mistaken for one."""

from array import array

from ..pseudorandom import STIR, WORD
from . import bits
from .bit_game import BitGame
from .positions import Node

_FIRST_SIZE = 10  # sizes are powers of two; this is the exponent
_PROBES = 12
# The low bits of an entry's first word say how far the drawing has got.
_CLOCK, _LANE, _END_OF_PASS = 0x3FF, 0xC00, 63


class TranspositionTable:
    """A table that grows to `2 ** limit` entries of 16 bytes. Then it forgets some, which costs time."""

    def __init__(self, game: BitGame, limit: int) -> None:
        self.game = game
        self.limit = limit
        self.words = array("Q", [0]) * (2 << _FIRST_SIZE)
        self.size = _FIRST_SIZE
        self.count = 0

    def clear(self) -> None:
        """Start again as a small table, at the cost of wiping only that much."""
        self.size = _FIRST_SIZE
        if self.count:
            self.count = 0
            for index in range(2 << _FIRST_SIZE):
                self.words[index] = 0

    def add(self, node: Node) -> bool:
        """Note a position. Return False if it, or the same with more stock in reach, was here before."""
        if self.count * 2 > 1 << self.size and self.size < self.limit:
            self._grow()
        # A card is in at most one of the sets that are joined here, and it is known which.
        cards = node.stock | node.hidden | node.bases
        return self._add(cards << 12 | self._drawn(node), bits.due(node.home) | bits.successors(node.crossed))

    def _drawn(self, node: Node) -> int:
        """Pack the stock's state as a lane, which drawing keeps, and a clock, which drawing runs on."""
        game = self.game
        lane = node.waste % game.draw
        if not node.this_pass & (node.this_pass - 1) or not (lane or game.passes):
            return (8 - node.redeals) << 6 | _END_OF_PASS
        return lane << 10 | (8 - node.redeals) << 6 | node.waste

    def _add(self, first: int, second: int) -> bool:
        start = ((first >> 12) * STIR + second & WORD) * STIR & WORD
        start >>= 64 - self.size
        last = (1 << self.size) - 1
        index = 0
        for probe in range(_PROBES):
            index = (start + probe & last) * 2
            other = self.words[index]
            if self.words[index + 1] == second and other >> 12 == first >> 12:
                if _leads_to(other, first):
                    return False
                if _leads_to(first, other):
                    break
            elif not self.words[index + 1]:
                self.count += 1
                break
        self.words[index] = first
        self.words[index + 1] = second
        return True

    def _grow(self) -> None:
        old, used = self.words, 2 << self.size
        self.size = min(self.size + 2, self.limit)
        self.words = array("Q", [0]) * (2 << self.size)
        self.count = 0
        for index in range(0, used, 2):
            if old[index + 1]:
                self._add(old[index], old[index + 1])


def _leads_to(earlier: int, later: int) -> bool:
    """Return whether the earlier state of the stock has in reach all that the later one has."""
    if earlier & _CLOCK > later & _CLOCK:
        return False
    if later & _END_OF_PASS == _END_OF_PASS:
        return True
    redealt = earlier & _CLOCK & ~_END_OF_PASS != later & _CLOCK & ~_END_OF_PASS
    return later & _LANE == (0 if redealt else earlier & _LANE)
