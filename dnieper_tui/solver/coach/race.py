"""Compares positions on the same samples, and spends the most on those that stay in the running."""

from dataclasses import dataclass, field
from math import dist, hypot

from ...engine.position import Position
from ..results.verdict import Stop
from .coach import Coach
from .network.network import CERTAIN
from .trials import batch_size, has_few_unseen, normalized, trial

# The network's rating counts as so many samples. Between two positions it is out by about so much.
_RATING_SAMPLES, _RATING_ERROR = 8, 0.04
_SURE = 2.5  # standard errors
_TOO_SMALL_TO_MATTER = 0.0015
_FEWEST_SAMPLES, _MOST_SAMPLES = 42, 3_000
_FIELDS = ((2 / 3, 5), (1 / 3, 3))  # with under this share of the nodes left, at most so many run on


@dataclass
class Runner:
    coach: Coach
    position: Position
    rating: float
    samples: list[int] = field(default_factory=list)
    total: int = 0  # of the samples
    complete: bool = False  # they are every order of the unseen cards, so the rating does not count
    behind: float = 0  # in chance, when last compared with the leader

    def __post_init__(self) -> None:
        self.position = normalized(self.coach.rules.options, self.position)
        if has_few_unseen(self.coach, self.position):
            self.run(0)

    @property
    def chance(self) -> float:
        if self.complete:
            return self.total / CERTAIN / len(self.samples)
        return (self.total / CERTAIN + _RATING_SAMPLES * self.rating) / (len(self.samples) + _RATING_SAMPLES)

    def run(self, batch: int) -> int:
        """Add a batch. Gives the nodes used."""
        chances, nodes, self.complete = trial(self.coach, self.position, batch)
        self.samples += chances
        self.total += sum(chances)
        return nodes

    def doubt(self, other: "Runner") -> float:
        """How far luck could have parted the two chances."""
        if self.complete:
            return 0
        spread = hypot(dist(self.samples, other.samples) / CERTAIN, _RATING_SAMPLES * _RATING_ERROR)
        return _SURE * spread / (len(self.samples) + _RATING_SAMPLES)


def race(runners: list[Runner], nodes: int, stop: Stop) -> list[float]:
    """The chance from each. They have the same unseen cards."""
    running, batch, budget = runners, 0, nodes
    leader = _lead(running)
    done = leader.complete or not nodes
    while not done:
        before = nodes
        for runner in running:
            if stop():
                return [0.0] * len(runners)
            nodes -= runner.run(batch)
        batch += 1
        leader = _lead(running)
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
        enough = _FEWEST_SAMPLES if len(running) == 1 else _MOST_SAMPLES
        done = nodes <= next_round // 2 or len(leader.samples) >= enough
    return [max(0, leader.chance - runner.behind) for runner in runners]


def _lead(running: list[Runner]) -> Runner:
    """Gives the leader, and tells the others how far they are behind."""
    leader = max(running, key=lambda runner: runner.chance)
    for runner in running:
        runner.behind = leader.chance - runner.chance
    return leader
