"""Compares positions on the same samples, and spends the most on those that stay in the running."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from ....engine.position import Position
from ....engine.rules.klondike import Klondike
from ...verdict import Stop
from .trials import batch_size, normalized, trial

_SURE = 2.5  # standard errors
_TOO_SMALL_TO_MATTER = 0.006
_FEWEST_SAMPLES, _MOST_SAMPLES = 160, 10_000
_FIELDS = ((2 / 3, 5), (1 / 3, 3))  # with under this share of the nodes left, at most so many run on


@dataclass
class Runner:
    position: Position
    won: int = 0  # a bit for each sample
    samples: int = 0
    behind: float = 0  # in share of wins, when last compared with the leader

    @property
    def wins(self) -> int:
        return self.won.bit_count()

    def run(self, rules: Klondike, batch: int) -> tuple[int, bool]:
        """Add a batch. Gives the nodes used, and whether there is no more to learn."""
        won, samples, nodes, complete = trial(rules, self.position, batch)
        self.won = self.won << samples | won
        self.samples += samples
        return nodes, complete or self.samples >= _MOST_SAMPLES

    def doubt(self, other: "Runner") -> float:
        """The share of wins by which luck could have parted the two. Only samples won by just one count."""
        return _SURE * sqrt((self.won ^ other.won).bit_count() + 0.5) / self.samples


def shares(rules: Klondike, positions: Iterable[Position], nodes: int, stop: Stop) -> list[float]:
    """The share of samples won from each position. Their order has no bearing on it."""
    entries = [normalized(rules.options, position) for position in positions]
    runners = {position: Runner(position) for position in sorted(entries)}
    running = list(runners.values())
    leader, batch, done, budget = running[0], 0, False, nodes
    while not done:
        before = nodes
        for runner in running:
            if stop():
                return [0.0] * len(entries)
            used, done = runner.run(rules, batch)
            nodes -= used
        batch += 1
        leader = max(running, key=lambda runner: runner.wins)
        for runner in running:
            runner.behind = (leader.wins - runner.wins) / runner.samples
        running = [
            runner
            for runner in running
            if runner is leader or runner.doubt(leader) - runner.behind > _TOO_SMALL_TO_MATTER
        ]
        # As the nodes run low, the rest go to the few in front.
        for left, most in _FIELDS:
            if nodes < left * budget:
                running = sorted(running, key=lambda runner: runner.behind)[:most]
        next_round = (before - nodes) * batch_size(batch) // batch_size(batch - 1)
        spent = nodes <= next_round // 2
        done = done or spent or (len(running) == 1 and leader.samples >= _FEWEST_SAMPLES)
    return [max(0, leader.wins / leader.samples - runners[position].behind) for position in entries]
