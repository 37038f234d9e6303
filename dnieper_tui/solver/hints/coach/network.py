"""A small neural network that rates a position from its facts. It works in whole numbers, so builds agree.

Each fact adds a row of 64 numbers to a *base*, to make the *sums*. One of 15 *heads*, chosen by the stage of
the game, then turns the sums that are above zero into a *score*: the log of the odds of winning, in 256ths.
"""

import struct
from math import exp

from .facts import Facts

ROWS, WIDTH, HEADS, UNITS = 16_384, 64, 15, 16
ZERO = 128  # what a row's byte holds for 0
# A head has WIDTH weights for each unit and for the score itself, then each unit's bias, then its weight.
HEAD_SIZE = (UNITS + 1) * WIDTH + 2 * UNITS
SCORE_SCALE, WEIGHT_SCALE = 256, 1024
_HIGHEST = 3_000  # score
CERTAIN = 10_000  # chances are in parts of this

# For every eighth score, from the lowest.
_CHANCES = [0] * 751
for _place in range(751):
    _CHANCES[_place] = round(CERTAIN / (1 + exp((_HIGHEST - 8 * _place) / SCORE_SCALE)))


def chance_of(score: int) -> int:
    return _CHANCES[score + _HIGHEST >> 3]


class Network:
    def __init__(self, weights: bytes) -> None:
        self.sums = [0] * 64
        self.load(weights)

    def load(self, weights: bytes) -> None:
        """The rows, a byte for each number, and then the base and the heads, as little-endian shorts."""
        rest = struct.unpack(f"<{WIDTH + HEADS * HEAD_SIZE}h", weights[ROWS * WIDTH :])
        self.base = rest[:WIDTH]
        self.heads = rest[WIDTH:]
        self.rows = weights[: ROWS * WIDTH]

    def score(self, facts: Facts) -> int:
        # The sizes are spelt out here so that a compiler can work on many numbers at once.
        self._add_up(facts)
        start = facts.head * (17 * 64 + 2 * 16)
        biases = start + 17 * 64
        total = self._weighed(start + 16 * 64)
        for unit in range(16):
            level = (self._weighed(start + unit * 64) >> 10) + self.heads[biases + unit]
            if level > 0:
                total += level * self.heads[biases + 16 + unit]
        return max(-_HIGHEST, min(_HIGHEST, total >> 10))

    def _add_up(self, facts: Facts) -> None:
        rows = self.rows
        sums = [0] * 64
        for index in range(facts.count, facts.count + 4):
            facts.rows[index] = 0
        index = 0
        while facts.rows[index]:  # With a counted loop here, GCC merges the two and is five times slower.
            a, b = facts.rows[index] * 64, facts.rows[index + 1] * 64
            c, d = facts.rows[index + 2] * 64, facts.rows[index + 3] * 64
            for place in range(64):
                sums[place] += rows[a + place] + rows[b + place] + rows[c + place] + rows[d + place] - 4 * 128
            index += 4
        for place in range(64):
            self.sums[place] = max(0, sums[place] + self.base[place])

    def _weighed(self, start: int) -> int:
        total = 0
        for place in range(64):
            total += self.sums[place] * self.heads[start + place]
        return total
