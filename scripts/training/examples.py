"""Positions for the coach's network to learn from."""

from array import array
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from dnieper_tui.solver.coach.network.features import ROWS

BATCH = 2048


class Batch(NamedTuple):
    features: list  # for each subject, a matrix: the rows that each card picks, or each position
    owners: list  # for each subject, a matrix: the cards of each position
    heads: np.ndarray
    targets: np.ndarray


class Examples:
    """Collects positions as their features, each with the chance that it should be rated at."""

    def __init__(self):
        self._forget()

    def _forget(self):
        self.rows, self.counts, self.heads, self.targets = array("H"), [], [], []

    def add(self, features):
        """Add the position that was read last, and give its place in `targets`."""
        start = len(self.rows)
        self.rows.frombytes(bytes(features.count * self.rows.itemsize))  # The copy checks no bounds.
        features.copy_rows(self.rows, start)
        self.counts.append([*features.cards, 1])
        self.heads.append(features.head)
        self.targets.append(0)
        return len(self.heads) - 1

    def batches(self):
        """Yield batches that each have some of every game, and forget the examples."""
        rows = np.frombuffer(self.rows, np.uint16).astype(np.int32)
        starts = np.append(0, np.flatnonzero(rows == 0) + 1).astype(np.int32)
        # A lot is the rows of one card, or of one position.
        lots = csr_array((np.ones(len(rows), np.float32), rows, starts), shape=(len(starts) - 1, max(ROWS)))
        counts, heads, targets = np.array(self.counts), np.array(self.heads), np.float32(self.targets)
        firsts = counts.cumsum().reshape(counts.shape) - counts
        self._forget()
        batches = -(-len(heads) // BATCH)
        for number in range(batches):
            chosen = slice(number, None, batches)
            parts = [
                _part(lots, *each) for each in zip(firsts[chosen].T, counts[chosen].T, ROWS, strict=True)
            ]
            yield Batch(*zip(*parts, strict=True), heads[chosen], targets[chosen])


def _part(lots, firsts, counts, rows):
    """Give one subject's features and owners. Each position owns a count of the `lots`, from a first."""
    starts, cards = np.append(0, counts.cumsum()), np.arange(counts.sum())
    features = lots[cards + np.repeat(firsts - starts[:-1], counts)]
    features = csr_array((features.data, features.indices, features.indptr), shape=(len(cards), rows))
    return features, csr_array(
        (np.ones(len(cards), np.float32), cards, starts), shape=(len(counts), len(cards))
    )
