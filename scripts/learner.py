"""The coach's network in floating point, and gradient descent on it."""

from array import array

import numpy as np
from scipy.sparse import csr_array, vstack
from scipy.special import expit

from dnieper_tui.solver.hints.coach.facts import SIZES, STARTS
from dnieper_tui.solver.hints.coach.network import (
    HEAD_SIZE,
    HEADS,
    ROWS,
    SCORE_SCALE,
    UNITS,
    WEIGHT_SCALE,
    WIDTH,
    ZERO,
)

BATCH = 1024
ROW_RATE, HEAD_RATE, DECAY = 0.0005, 0.0005, 0.001
MEMORY = 0.99  # of how large the gradients have been
LAG = 0.25  # how far the network that plays moves towards the one that learns, in a round
LARGEST = (ZERO - 1) / SCORE_SCALE
BIASES, OUTPUTS = slice(-2 * UNITS, -UNITS), slice(-UNITS, None)  # in a head
HEAD_SCALES = np.full(HEAD_SIZE, WEIGHT_SCALE, np.float32)
HEAD_SCALES[BIASES] = SCORE_SCALE


class Examples:
    """Positions as their rows, each with the chance that it should be rated at."""

    def __init__(self):
        self.rows = array("i", [0]) * 10_000_000
        self.starts, self.heads, self.targets = [0], [], []

    def add(self, facts):
        """Gives its number, for setting the target."""
        self.starts.append(facts.copy_rows(self.rows, self.starts[-1]))
        self.heads.append(facts.head)
        self.targets.append(0)
        return len(self.heads) - 1

    def batches(self):
        """Each has some of every game. The examples are then forgotten."""
        rows = np.frombuffer(self.rows, np.int32, self.starts[-1])
        starts = np.array(self.starts, np.int32)
        facts = csr_array((np.ones(len(rows), np.float32), rows, starts), shape=(len(self.heads), ROWS))
        heads, targets = np.array(self.heads), np.array(self.targets, np.float32)
        self.starts, self.heads, self.targets = [0], [], []
        count = -(-len(heads) // BATCH)
        for first in range(count):
            yield facts[first::count], heads[first::count], targets[first::count]


def kinds_of_rows():
    """The groups of rows that learn together, as a matrix. So a rare fact gains from those like it.

    Each row is a group. So are a table's rows that agree in one field, or in all but the first.
    """
    groups = []
    for sizes, start in zip(SIZES, STARTS, strict=False):
        places = np.arange(np.prod(sizes), dtype=np.int32)
        fields = np.unravel_index(places, sizes, order="F")
        for group in (places, *fields, places // sizes[0])[: None if len(sizes) > 2 else -1]:
            ones, where = np.ones(len(places), np.float32), (group.astype(np.int32), start + places)
            groups.append(csr_array((ones, where), shape=(group.max() + 1, ROWS)))
    return vstack(groups, format="csr")


class Adam:
    def __init__(self):
        self.momentum = self.size = self.steps = 0

    def step(self, gradient):
        self.steps += 1
        self.momentum += 0.1 * (gradient - self.momentum)
        self.size += (1 - MEMORY) * (gradient**2 - self.size)
        return self.momentum / (np.sqrt(self.size / (1 - MEMORY**self.steps)) + 0.01)


class RowwiseRMSprop:
    def __init__(self):
        self.size = self.steps = 0

    def step(self, gradient, rate):
        self.steps += 1
        self.size += (1 - MEMORY) * (np.einsum("ij,ij->i", gradient, gradient) / WIDTH - self.size)
        gradient *= (rate / (np.sqrt(self.size / (1 - MEMORY**self.steps)) + 0.005))[:, None]
        return gradient


class Learner:
    def __init__(self, seed, weights=None):
        if weights:
            self.rows = (np.frombuffer(weights, np.uint8, ROWS * WIDTH) - np.float32(ZERO)) / SCORE_SCALE
            self.rows = self.rows.reshape(ROWS, WIDTH)
            rest = np.frombuffer(weights, "<i2", offset=ROWS * WIDTH)
            self.base = rest[:WIDTH] / np.float32(SCORE_SCALE)
            self.heads = rest[WIDTH:].reshape(HEADS, -1) / HEAD_SCALES
        else:
            rng = np.random.default_rng(seed)
            self.rows, self.base = np.zeros((ROWS, WIDTH), np.float32), np.zeros(WIDTH, np.float32)
            self.rows[1 : STARTS[-1]] = rng.uniform(-0.004, 0.004, (STARTS[-1] - 1, WIDTH))
            self.heads = np.tile(rng.normal(0, 0.12, HEAD_SIZE).astype(np.float32), (HEADS, 1))
        self.playing = [self.rows.copy(), self.base.copy(), self.heads.copy()]
        self.kinds = kinds_of_rows()
        self.members = self.kinds.T.tocsr()
        self.for_rows, self.for_base, self.for_each_head, self.for_all_heads = (
            RowwiseRMSprop(),
            Adam(),
            Adam(),
            Adam(),
        )

    def weights(self):
        """Of the network that plays, as `Network.load` takes them."""
        rows, base, heads = self.playing
        rows = (rows * SCORE_SCALE + (ZERO + 0.5)).astype(np.uint8)
        rest = np.append(base * SCORE_SCALE, heads * HEAD_SCALES)
        return rows.tobytes() + np.rint(rest).astype("<i2").tobytes()

    def learn(self, examples, rate):
        for facts, heads, targets in examples.batches():
            _, by_sums, by_heads = self.gradients(facts, heads, targets)
            self.descend(facts, by_sums, by_heads, rate)
        self.rows *= 1 - DECAY * rate
        np.clip(self.rows, -LARGEST, LARGEST, out=self.rows)
        for playing, learning in zip(self.playing, (self.rows, self.base, self.heads), strict=True):
            playing += LAG * (learning - playing)

    def gradients(self, facts, heads, targets):
        """The error in each chance, and the gradients of the cross-entropy by the sums and by the heads."""
        sums = np.maximum(facts @ self.rows + self.base, 0)
        all_errors, by_sums, by_heads = np.empty_like(targets), np.empty_like(sums), np.zeros_like(self.heads)
        for number in np.unique(heads):
            head, chosen = self.heads[number], heads == number
            weights, inputs = head[: BIASES.start].reshape(-1, WIDTH), sums[chosen]
            weighed = inputs @ weights.T
            levels = np.maximum(weighed[:, :UNITS] + head[BIASES], 0)
            errors = all_errors[chosen] = expit(levels @ head[OUTPUTS] + weighed[:, UNITS]) - targets[chosen]
            by_levels = errors[:, None] * head[OUTPUTS] * (levels > 0)
            by_weighed = np.column_stack([by_levels, errors])
            by_weights = (by_weighed.T @ inputs).ravel()
            by_heads[number] = np.concatenate([by_weights, by_levels.sum(0), errors @ levels])
            by_sums[chosen] = by_weighed @ weights * (inputs > 0)
        return all_errors, by_sums, by_heads

    def descend(self, facts, by_sums, by_heads, rate):
        """Only the base moves a sum's mean. Rows that all moved it at once would switch it off for good."""
        by_rows = facts.T @ (by_sums - by_sums.mean(0))
        step = self.members @ self.for_rows.step(self.kinds @ by_rows, ROW_RATE * rate)
        self.rows -= step
        self.base += facts.sum(0) @ step / len(by_sums) - HEAD_RATE * rate * self.for_base.step(
            by_sums.sum(0)
        )
        self.heads -= (
            HEAD_RATE * rate * (self.for_each_head.step(by_heads) + self.for_all_heads.step(by_heads.sum(0)))
        )
