"""The coach's network in floating point, with gradient descent on it."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, vstack
from scipy.special import expit

from dnieper_tui.solver.coach.network.features import ROWS, TABLES
from dnieper_tui.solver.coach.network.network import (
    CARD_SUBJECTS,
    HEAD_SIZE,
    HEADS,
    MIX_SCALE,
    POOLS,
    ROWS_SIZE,
    SCALES,
    SCORE_SCALE,
    UNITS,
    WEIGHT_SCALE,
    WIDTH,
    WIDTHS,
)


class Pace(NamedTuple):
    """How one subject's rows learn."""

    rate: float
    noise: float  # the size of a gradient that is mere noise
    first_size: float  # the spread of the weights at the start


CARD_PACE = Pace(rate=0.002, noise=0.002, first_size=0.015)
POSITION_PACE = Pace(rate=0.0007, noise=0.007, first_size=0.001)
FIRST_MIX_SIZE, FIRST_HEAD_SIZE, MIX_NOISE, HEAD_NOISE = 0.03, 0.12, 0.01, 0.014
MIX_RATE, HEAD_RATE, DECAY = 0.0005, 0.0007, 0.0007
ALONE = 0.25  # how fast a row learns by itself, beside its groups
FRESHNESS = 0.1  # how far the momentum moves towards each new gradient
MEMORY = 0.99  # of how large the gradients have been
LAG = 0.25  # how far the network that plays moves towards the one that learns, in a round
BIASES, OUTPUTS = slice(-2 * UNITS, -UNITS), slice(-UNITS, None)  # in a head
HEAD_SCALES = np.full(HEAD_SIZE, WEIGHT_SCALE, np.float32)
HEAD_SCALES[BIASES] = SCORE_SCALE


def groups_of_rows(subject):
    """Give a matrix of the groups of rows that learn together, so that a rare feature gains from its like.

    A table's rows are a group if they agree in one field, or in all but the first. Last comes each row alone.
    """
    groups, start = [], 1
    for sizes in (list(table.fields.values()) for table in TABLES if table.subject == subject):
        places = np.arange(np.prod(sizes))
        groups += [(field, start + places) for field in np.unravel_index(places, sizes, order="F")]
        groups += [(places // sizes[0], start + places)] * (len(sizes) > 2)
        start += len(places)
    groups.append((np.arange(1, start), np.arange(1, start)))
    parts = [
        csr_array((np.ones(len(rows), np.float32), (group, rows)), shape=(group.max() + 1, start))
        for group, rows in groups
    ]
    return vstack(parts, format="csr")


class Adam:
    """Turns gradients into steps by the Adam method."""

    def __init__(self, noise):
        self.noise = noise
        self.momentum = self.size = self.steps = 0

    def step(self, gradient):
        self.steps += 1
        self.momentum += FRESHNESS * (gradient - self.momentum)
        self.size += (1 - MEMORY) * (gradient**2 - self.size)
        return self.momentum / (np.sqrt(self.size / (1 - MEMORY**self.steps)) + self.noise)


class Subject:
    """Holds one subject's rows and bias. Its groups of rows learn by RMSprop."""

    def __init__(self, number, rng):
        self.rate, self.noise, first_size = CARD_PACE if number < CARD_SUBJECTS else POSITION_PACE
        self.scale = SCALES[number]
        self.groups = groups_of_rows(number)
        self.members = self.groups.T.tocsr()
        self.paces = np.ones(self.groups.shape[0], np.float32)
        self.paces[-ROWS[number] :] = ALONE
        first = rng.normal(0, first_size, (len(self.paces), WIDTHS[number])).astype(np.float32)
        self.rows = self.members @ (first * self.paces[:, None])
        self.bias = np.zeros(WIDTHS[number], np.float32)
        self.for_bias = Adam(2 * self.noise)
        self.size = self.steps = 0

    def descend(self, features, by_sums, rate):
        """Take a step, given the gradient by each sum.

        Only the bias moves a sum's mean. Rows that all moved it at once would switch it off for good.
        """
        if not len(by_sums):
            return
        gradient = self.groups @ (features.T @ (by_sums - by_sums.mean(0)))
        self.steps += 1
        self.size += (1 - MEMORY) * (np.einsum("ij,ij->i", gradient, gradient) / len(self.bias) - self.size)
        sizes = np.sqrt(self.size / (1 - MEMORY**self.steps)) + self.noise
        step = self.members @ (gradient * (self.rate * rate * self.paces / sizes)[:, None])
        self.rows -= step
        self.bias += features.sum(0) @ step / len(by_sums) - self.rate * rate * self.for_bias.step(
            by_sums.sum(0)
        )


class Learner:
    """Holds a network that learns, and a steadier copy that follows it and plays."""

    def __init__(self, seed):
        rng = np.random.default_rng(seed)
        self.subjects = [Subject(number, rng) for number in range(len(ROWS))]
        self.mix = rng.normal(0, FIRST_MIX_SIZE, (WIDTH, POOLS)).astype(np.float32)
        self.heads = np.tile(rng.normal(0, FIRST_HEAD_SIZE, HEAD_SIZE).astype(np.float32), (HEADS, 1))
        # In the order of the file.
        self.parts = [each.rows for each in self.subjects] + [each.bias for each in self.subjects]
        self.parts += [self.mix, self.heads]
        self.scales = [*SCALES, *SCALES, MIX_SCALE, HEAD_SCALES]
        self.playing = [part.copy() for part in self.parts]
        self.for_mix = Adam(MIX_NOISE)
        self.for_each_head, self.for_all_heads = Adam(HEAD_NOISE), Adam(HEAD_NOISE)

    def weights(self):
        """Give the weights of the network that plays, as `Network.load` takes them."""
        scaled = [(part * scale).ravel() for part, scale in zip(self.playing, self.scales, strict=True)]
        rows, rest = np.split(np.rint(np.concatenate(scaled)), [ROWS_SIZE])
        return rows.astype(np.int8).tobytes() + rest.astype("<i2").tobytes()

    def learn(self, examples, rate):
        """Go once through the examples, with steps that are scaled by `rate`."""
        for batch in examples.batches():
            self.learn_batch(batch, rate)
        self.mix *= 1 - DECAY * rate
        for each in self.subjects:
            each.rows *= 1 - DECAY * rate
            np.clip(each.rows, -127 / each.scale, 127 / each.scale, out=each.rows)  # to fit a byte
        for playing, learning in zip(self.playing, self.parts, strict=True):
            playing += LAG * (learning - playing)

    def learn_batch(self, batch, rate):
        """Take a step down the cross-entropy, and give the error in each chance before it."""
        *cards, position = self.subjects
        levels = [np.maximum(batch.features[at] @ each.rows + each.bias, 0) for at, each in enumerate(cards)]
        pools = np.hstack([batch.owners[at] @ each for at, each in enumerate(levels)])
        sums = np.maximum(batch.features[-1] @ position.rows + position.bias + pools @ self.mix.T, 0)
        errors, by_sums, by_heads = self._through_heads(sums, batch.heads, batch.targets)

        for at, by_pool in enumerate(np.hsplit(by_sums @ self.mix, len(cards))):
            cards[at].descend(batch.features[at], (batch.owners[at].T @ by_pool) * (levels[at] > 0), rate)
        position.descend(batch.features[-1], by_sums, rate)
        # As with the rows, the mix leaves the sums' means alone.
        step = MIX_RATE * rate * self.for_mix.step(by_sums.T @ (pools - pools.mean(0)))
        self.mix -= step
        position.bias += step @ pools.mean(0)
        step = self.for_each_head.step(by_heads) + self.for_all_heads.step(by_heads.sum(0))
        self.heads -= HEAD_RATE * rate * step
        return errors

    def _through_heads(self, sums, heads, targets):
        """Give the error in each chance, and the gradients by the sums and by the heads."""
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
