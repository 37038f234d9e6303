"""A small neural network that rates a position from its features. It uses whole numbers, so builds agree.

1. Each feature of a card adds its row to a bias. What is above zero goes into its subject's *pool*.
2. Each feature of the position adds its row to a bias, as does a *mix* of the pools. These are the *sums*.
3. One of the *heads*, chosen by the stage of the game, turns the sums that are above zero into a *score*: the
   log of the odds of winning, in 256ths.
"""

import struct
from array import array
from itertools import accumulate
from math import exp
from operator import mul

from ...search.klondike import bits
from ...search.klondike.bit_game import BitGame
from ...search.pseudorandom import STIR, WORD
from ..branch import NO_WAY_ON, Branch
from .features import ROWS, TABLES, Features

CARD_WIDTH, WIDTH = 32, 64  # how many weights a row has, for a card and for the position
CARD_SUBJECTS = len(ROWS) - 1  # all but the last, which is the position
POOLS = CARD_SUBJECTS * CARD_WIDTH
HEADS, UNITS = 15, 16  # a head for each of five stages at three moments, and the hidden units of each
# A head has WIDTH weights for each unit and for the score itself, then each unit's bias, then its weight.
HEAD_SIZE = (UNITS + 1) * WIDTH + 2 * UNITS
# A whole number is the trainer's fraction times one of these.
CARD_SCALE, SCORE_SCALE, MIX_SCALE, WEIGHT_SCALE = 64, 256, 4096, 1024
# For each subject's rows and bias.
WIDTHS = (CARD_WIDTH,) * CARD_SUBJECTS + (WIDTH,)
SCALES = (CARD_SCALE,) * CARD_SUBJECTS + (SCORE_SCALE,)
STARTS = list(accumulate(map(mul, ROWS, WIDTHS), initial=0))  # of each subject's rows
ROWS_SIZE = STARTS[len(ROWS)]
# All that decides what a trained network's numbers mean.
ARCHITECTURE = (TABLES, WIDTHS, HEADS, UNITS, SCALES, MIX_SCALE, WEIGHT_SCALE)

_HIGHEST = 3_000  # score
CERTAIN = 10_000  # chances are in parts of this

# For every eighth score, from the lowest.
_CHANCES = [0] * 751
for _place in range(751):
    _CHANCES[_place] = round(CERTAIN / (1 + exp((_HIGHEST - 8 * _place) / SCORE_SCALE)))

# The cache of ratings, which pays because samples and lines often meet the same positions.
_SIZE = 18  # bits of a key that pick an entry; the entry holds the rest of them, and then a score
_SCORE, _ZERO = 0xFFFF, 0x8000


def chance_of(score: int) -> int:
    """Turn a score into a chance to win, in parts of `CERTAIN`."""
    return _CHANCES[score + _HIGHEST >> 3]


class Network:
    """Scores positions with a set of trained weights.

    Its loops spell out `CARD_WIDTH` (32), `WIDTH` (64) and `POOLS` (96), because a compiler can work on many
    numbers at once only if it knows how many there are.
    """

    def __init__(self, weights: bytes) -> None:
        self.starts = STARTS
        self.pools = [0] * 96
        self.sums = [0] * 64
        self.load(weights)

    def load(self, weights: bytes) -> None:
        """Take on weights: the rows as signed bytes, then biases, mix and heads as little-endian shorts."""
        biases, mix = POOLS + WIDTH, POOLS * WIDTH
        rest = struct.unpack(f"<{biases + mix + HEADS * HEAD_SIZE}h", weights[ROWS_SIZE:])
        self.biases = rest[:biases]
        self.mix = rest[biases : biases + mix]
        self.heads = rest[biases + mix :]
        self.rows = array("b", weights[:ROWS_SIZE])

    def score(self, features: Features) -> int:
        index, width, units, shift = 0, 64, 16, 10  # The shift divides by `WEIGHT_SCALE`.
        for subject in range(3):
            index = self._pool(features, subject, index)
        self._add_up(features, index)
        for place in range(width):
            self.sums[place] = max(0, self.sums[place] + (self._mixed(place * 96) >> shift))
        start = features.head * ((units + 1) * width + 2 * units)
        biases = start + (units + 1) * width
        total = self._weighed(start + units * width)
        for unit in range(units):
            level = (self._weighed(start + unit * width) >> shift) + self.heads[biases + unit]
            total += max(0, level) * self.heads[biases + units + unit]
        return max(-_HIGHEST, min(_HIGHEST, total >> shift))

    def _pool(self, features: Features, subject: int, index: int) -> int:
        """Fill a subject's pool from the cards whose rows start at `index`, and give the index after them."""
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


def _stirred(key: int, number: int) -> int:
    key = (key ^ number) * STIR & WORD
    return key ^ key >> 29


class Ratings:
    """Scores branches with a network, and keeps each score under a 64-bit hash of all that decides it."""

    def __init__(self, game: BitGame, network: Network) -> None:
        self.game = game
        self.network = network
        self.features = Features(game)
        self.entries = array("Q", [0]) * (1 << _SIZE)

    def score(self, branch: Branch) -> int:
        key = self._key(branch)
        place, check = key >> 64 - _SIZE, key << 16 & WORD
        if self.entries[place] & ~_SCORE != check:
            score = self.network.score(self.features) if self.features.read(branch) else NO_WAY_ON
            self.entries[place] = check | score + _ZERO
        score = self.entries[place] & _SCORE
        return score - _ZERO

    def _key(self, branch: Branch) -> int:
        game, node = self.game, branch.node
        turning = 0
        if branch.turning & branch.turning - 1:
            turning = 63
        elif branch.turning:
            turning = game.buried[bits.lowest(branch.turning)] + 1
        key = _stirred(0, node.home << 12 | node.waste << 6 | turning)
        key = _stirred(key, node.built << 12 | node.redeals << 2 | branch.drawing << 1 | branch.put_off_draw)
        key = _stirred(key, (node.hidden | game.undrawn) << 6 | bits.count(game.undrawn))
        key = _stirred(key, node.crossed << 6 | node.empty)
        key = _stirred(key, branch.put_off_home)
        key = _stirred(key, branch.put_off_straight | branch.put_off_crossed)
        bases = node.bases
        while bases:
            card = bits.lowest(bases)
            bases &= bases - 1
            key = _stirred(key, game.buried[card] << 6 | card)
        order, seen = 1, node.stock & ~game.undrawn
        for place in range(game.order_size):
            if game.order[place] & seen:
                order = order * STIR + game.cards[place] & WORD
        return _stirred(_stirred(key, order), 0)
