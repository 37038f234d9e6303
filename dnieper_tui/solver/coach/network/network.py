"""A small neural network that rates a position from its features. It works in whole numbers, so builds agree.

1. Each feature of a card adds 32 numbers to a bias. What is above zero goes into its subject's *pool*.
2. The position's features each add a row of 64 to a bias, as does a *mix* of the pools. These are the *sums*.
3. One of 15 *heads*, chosen by the stage of the game, turns the sums that are above zero into a *score*: the
   log of the odds of winning, in 256ths.
"""

import struct
from array import array
from itertools import accumulate
from math import exp
from operator import mul

from .features import ROWS, Features

WIDTHS, SCALES = (32, 32, 32, 64), (64, 64, 64, 256)  # of each subject's rows and bias
POOLS, WIDTH, HEADS, UNITS = 3 * 32, 64, 15, 16
# A head has WIDTH weights for each unit and for the score itself, then each unit's bias, then its weight.
HEAD_SIZE = (UNITS + 1) * WIDTH + 2 * UNITS
SCORE_SCALE, MIX_SCALE, WEIGHT_SCALE = 256, 4096, 1024
STARTS = list(accumulate(map(mul, ROWS, WIDTHS), initial=0))  # of each subject's rows
_HIGHEST = 3_000  # score
CERTAIN = 10_000  # chances are in parts of this

# For every eighth score, from the lowest.
_CHANCES = [0] * 751
for _place in range(751):
    _CHANCES[_place] = round(CERTAIN / (1 + exp((_HIGHEST - 8 * _place) / SCORE_SCALE)))


def chance_of(score: int) -> int:
    return _CHANCES[score + _HIGHEST >> 3]


class Network:
    """The sizes are spelt out in its loops, so that a compiler can work on many numbers at once."""

    def __init__(self, weights: bytes) -> None:
        self.starts = STARTS
        self.pools = [0] * 96
        self.sums = [0] * 64
        self.load(weights)

    def load(self, weights: bytes) -> None:
        """The rows, as signed bytes. Then the biases, the mix and the heads, as little-endian shorts."""
        biases, mix = POOLS + WIDTH, POOLS * WIDTH
        rest = struct.unpack(f"<{biases + mix + HEADS * HEAD_SIZE}h", weights[STARTS[4] :])
        self.biases = rest[:biases]
        self.mix = rest[biases : biases + mix]
        self.heads = rest[biases + mix :]
        self.rows = array("b", weights[: STARTS[4]])

    def score(self, features: Features) -> int:
        index = 0
        for subject in range(3):
            index = self._pool(features, subject, index)
        self._add_up(features, index)
        for place in range(64):
            self.sums[place] = max(0, self.sums[place] + (self._mixed(place * 96) >> 10))
        start = features.head * (17 * 64 + 2 * 16)
        biases = start + 17 * 64
        total = self._weighed(start + 16 * 64)
        for unit in range(16):
            level = (self._weighed(start + unit * 64) >> 10) + self.heads[biases + unit]
            total += max(0, level) * self.heads[biases + 16 + unit]
        return max(-_HIGHEST, min(_HIGHEST, total >> 10))

    def _pool(self, features: Features, subject: int, index: int) -> int:
        """Of the cards whose features start at an index. Gives the index after them."""
        pool = [0] * 32
        sums = [0] * 32
        for _ in range(features.cards[subject]):
            for place in range(32):
                sums[place] = self.biases[subject * 32 + place]
            while features.rows[index]:  # With a counted loop here, GCC merges the two and is much slower.
                start = self.starts[subject] + features.rows[index] * 32
                for place in range(32):
                    sums[place] += self.rows[start + place]
                index += 1
            index += 1
            for place in range(32):
                pool[place] += max(0, sums[place])
        for place in range(32):
            self.pools[subject * 32 + place] = pool[place]
        return index

    def _add_up(self, features: Features, index: int) -> None:
        sums = [0] * 64
        while features.rows[index]:
            start = self.starts[3] + features.rows[index] * 64
            for place in range(64):
                sums[place] += self.rows[start + place]
            index += 1
        for place in range(64):
            self.sums[place] = sums[place] + self.biases[96 + place]

    def _mixed(self, start: int) -> int:
        total = 0
        for place in range(96):
            total += self.pools[place] * self.mix[start + place]
        return total

    def _weighed(self, start: int) -> int:
        total = 0
        for place in range(64):
            total += self.sums[place] * self.heads[start + place]
        return total
